// How course platforms name what they hand out.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

enum class Platform { plain, canvas, moodle, blackboard, github_classroom, lemon };

std::string to_string(Platform platform);

/// What a platform's name for a file or folder says.
struct PlatformName {
    Platform platform = Platform::plain;
    std::string
        name{};  ///< For Blackboard: the assignment and the user name, which one file cannot tell apart.
    std::string id{};
    std::string file{};  ///< The student's own name for it. Empty for a folder, and for Blackboard's receipt.
    std::string attempt{};  ///< Blackboard's time, as YYYYMMDDhhmmss.
    std::string upload{};   ///< Canvas's attachment id, which grows with time.
    std::string moodle_folder{};
    bool late = false;
};

std::optional<PlatformName> parse_platform_name(std::string_view name);

/// Without the "-1" that Canvas, or the " (1)" that a browser, adds to a name that it has seen before.
std::string without_copy_number(std::string_view file);

}  // namespace judge
