// What the name of a file or folder says by itself: whether it is a program's, a section's or a person's.
#pragma once

#include <optional>

#include "roster/rules.hpp"

namespace judge {

/// Without the "-1" that Canvas, or the " (1)" that a browser, adds to a name that it has seen before.
std::string without_copy_number(std::string_view file);

/// Without the extension; ".tar.gz" counts as one.
std::string stem_of(std::string_view file);
/// What a folder is called: an archive that counts as one loses its extension.
std::string folder_title(std::string_view name);
/// Whether it is one or more digits.
bool is_number(std::string_view text);

bool is_problem_name(std::string_view name, const RosterRules& rules);
/// A problem's name, "main", "solution" or "src".
bool is_program_name(std::string_view name, const RosterRules& rules);
/// Also what else people call their work and its parts, such as "lab3", "tests" and "final_v2".
bool is_work_name(std::string_view name, const RosterRules& rules);
/// Such as "Monday", "section-2" and "3班".
bool is_section_name(std::string_view name);

/// The name without its last word, if that may tell one person's files apart: "ana_2", "ana (1)",
/// "ana-final".
std::optional<std::string> without_last_label(std::string_view name, const RosterRules& rules);

struct NameAndProblem {
    std::string name;
    std::string problem;  ///< As it is spelt there.
};

/// "ana_elevator" and "elevator-ana" are Ana's.
std::optional<NameAndProblem> split_off_problem(std::string_view stem, const RosterRules& rules);

}  // namespace judge
