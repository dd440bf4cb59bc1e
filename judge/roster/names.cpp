#include "roster/names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t npos = std::string_view::npos;

bool is_number(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// {Full Name}_{id}_assignsubmission_{plugin}[_{file}]
std::optional<PlatformName> parse_moodle(std::string_view text) {
    constexpr std::string_view marker = "_assignsubmission_";
    const size_t at = text.find(marker);
    const size_t id_start = at == npos ? npos : text.substr(0, at).rfind('_');
    if (id_start == npos || !is_number(text.substr(id_start + 1, at - id_start - 1))) return std::nullopt;
    const size_t plugin_end = text.find('_', at + marker.size());
    return PlatformName{.platform = Platform::moodle,
                        .name = std::string(text.substr(0, id_start)),
                        .id = std::string(text.substr(id_start + 1, at - id_start - 1)),
                        .file = std::string(plugin_end == npos ? "" : text.substr(plugin_end + 1)),
                        .moodle_folder = std::string(text.substr(0, at + marker.size())) +
                                         (plugin_end == npos ? "file" : "file_")};
}

/// {Assignment}_{user}_attempt_{YYYY-MM-DD-HH-MM-SS}(_{file}|.txt)
std::optional<PlatformName> parse_blackboard(std::string_view text) {
    constexpr std::string_view marker = "_attempt_";
    constexpr size_t time_length = 19;
    const size_t at = text.find(marker);
    if (at == npos || text.size() <= at + marker.size() + time_length) return std::nullopt;
    const std::string time = replace_all(text.substr(at + marker.size(), time_length), "-", "");
    const auto rest = text.substr(at + marker.size() + time_length);
    if (time.size() != 14 || !is_number(time) || (rest[0] != '_' && rest != ".txt")) return std::nullopt;
    return PlatformName{.platform = Platform::blackboard,
                        .name = std::string(text.substr(0, at)),
                        .file = std::string(rest == ".txt" ? "" : rest.substr(1)),
                        .attempt = time};
}

/// {name}_[LATE_]{user}_{attachment}_{file}, or [LATE_]anon_{id}_{attachment}_{file}
std::optional<PlatformName> parse_canvas(std::string_view text) {
    const auto parts = split(text, '_');
    const auto offset_of = [&](size_t part) { return static_cast<size_t>(parts[part].data() - text.data()); };
    const size_t anonymous_id = text.starts_with("anon_") ? 1 : text.starts_with("LATE_anon_") ? 2 : 0;
    for (size_t id = 1; id + 1 < parts.size(); ++id) {
        const bool is_entry =
            id + 2 == parts.size() && (parts[id + 1] == "text.html" || parts[id + 1] == "link.html");
        if ((!is_number(parts[id]) && id != anonymous_id) ||
            !(is_entry || (is_number(parts[id + 1]) && id + 2 < parts.size())))
            continue;
        const bool late = id > 1 && (parts[id - 1] == "LATE" || parts[id - 1] == "late");
        return PlatformName{.platform = Platform::canvas,
                            .name = id == anonymous_id
                                        ? "anon_" + std::string(parts[id])
                                        : std::string(text.substr(0, offset_of(late ? id - 1 : id) - 1)),
                            .id = std::string(parts[id]),
                            .file = std::string(text.substr(offset_of(is_entry ? id + 1 : id + 2))),
                            .upload = std::string(is_entry ? "" : parts[id + 1]),
                            .late = late || anonymous_id == 2};
    }
    return std::nullopt;
}

}  // namespace

std::string to_string(Platform platform) {
    return std::array{
        "plain", "canvas", "moodle", "blackboard", "github-classroom", "lemon"}[static_cast<size_t>(
        platform)];
}

std::optional<PlatformName> parse_platform_name(std::string_view name) {
    for (const auto parse : {parse_moodle, parse_blackboard, parse_canvas}) {
        if (auto parsed = parse(name)) return parsed;
    }
    return std::nullopt;
}

std::string without_copy_number(std::string_view file) {
    for (size_t dot = file.find('.'); dot != npos; dot = file.find('.', dot + 1)) {
        const auto stem = file.substr(0, dot);
        const bool bracketed = stem.ends_with(')');
        const size_t mark = stem.rfind(bracketed ? '(' : '-');
        if (mark == npos || mark == 0 || stem[mark - 1] == '/') continue;
        const auto number = stem.substr(mark + 1, stem.size() - mark - (bracketed ? 2 : 1));
        if (is_number(number) && number.size() <= 2)
            return std::string(trim(stem.substr(0, mark))) + std::string(file.substr(dot));
    }
    return std::string(file);
}

}  // namespace judge
