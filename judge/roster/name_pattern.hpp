// A layout that the teacher describes with --names, such as '{id}-{name}/*'. Each step between slashes
// matches one file or folder, and whatever lies deeper is the student's too.
#pragma once

#include "roster/name_match.hpp"
#include "roster/owner.hpp"

namespace judge {

class NamePattern {
public:
    /// Throws UserError, which says what is wrong with it.
    explicit NamePattern(std::string_view text);

    /// Nothing if the path does not match. A folder's path ends in a slash. An archive matches where a folder
    /// would. A problem becomes the first folder of `file`, and an id stands in for a missing name.
    std::optional<Owner> owner_of(std::string_view path, const RosterRules& rules) const;

private:
    /// The student's own name for the entry that matched the last step with a field.
    std::optional<std::string> read_last_fields(std::string_view name, bool is_folder, Owner& owner,
                                                const RosterRules& rules) const;

    std::vector<PatternStep> steps_;
    size_t last_with_field_ = 0;
};

}  // namespace judge
