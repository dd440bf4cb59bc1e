// Tells from a download's paths alone which platform made it, and whose each path is.
#pragma once

#include <vector>

#include "roster/names.hpp"

namespace judge {

class Layout {
public:
    /// `problem_names` are folded.
    Layout(const std::string& download_name, const std::vector<std::string>& paths,
           std::vector<std::string> problem_names);

    Platform platform() const { return platform_; }
    /// Whether a folder is one student's whole submission.
    bool is_submission(const std::string& folder) const;
    /// With `file` set to the whole path within the submission. Nothing if the path is nobody's.
    std::optional<PlatformName> owner_of(std::string_view path) const;

private:
    bool is_problem(std::string_view name) const;
    void find_root(const std::vector<std::string>& paths);
    PlatformName owner_of_loose_file(const std::string& file) const;

    std::vector<std::string> problem_names_;
    Platform platform_ = Platform::plain;
    std::string root_;    ///< Folders around the students', with a final slash.
    std::string prefix_;  ///< The assignment's name, where it starts every student's.
};

/// Why a path is the litter of an operating system, editor or compiler; or "".
std::string litter_reason(std::string_view path);

}  // namespace judge
