#include "base/units.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

#include "base/text.hpp"

namespace judge {
namespace {

struct Unit {
    std::string_view spellings;
    double size;
};

std::optional<int64_t> parse_quantity(std::string_view text, std::initializer_list<Unit> units, double most) {
    text = trim(text);
    size_t end = text.size();
    while (end > 0 && is_letter(text[end - 1])) --end;
    const auto number = parse_real(trim(text.substr(0, end)));
    const std::string spelling = " " + lowercase(text.substr(end)) + " ";
    for (const auto& unit : units) {
        if (!number || !contains(unit.spellings, spelling)) continue;
        const double value = *number * unit.size;
        if (value >= 1 && value <= most) return std::llround(value);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
    const auto count = parse_quantity(
        text,
        {{" ms ", 1e3}, {" s sec second seconds ", 1e6}, {" m min minute minutes ", 6e7}, {" h ", 36e8}},
        864e8);
    return count ? std::optional(Duration(*count)) : std::nullopt;
}

std::optional<Bytes> parse_bytes(std::string_view text) {
    const auto count = parse_quantity(
        text, {{" b bytes ", 1}, {" k kb kib ", 0x1p10}, {" m mb mib ", 0x1p20}, {" g gb gib ", 0x1p30}},
        0x1p42);
    return count ? std::optional(Bytes{static_cast<uint64_t>(*count)}) : std::nullopt;
}

std::string to_string(Duration duration) {
    const double ms = in_milliseconds(duration);
    return ms < 999.5 ? fmt::format("{:.3g} ms", ms < 1 ? std::round(ms * 10) / 10 : ms)
                      : fmt::format("{:g} s", std::round(ms / 10) / 100);
}

std::string to_string(Bytes bytes) {
    auto value = static_cast<double>(bytes.count);
    for (const char* unit : {"B", "KiB", "MiB"}) {
        if (value < 1024) return fmt::format("{:g} {}", std::round(value * 10) / 10, unit);
        value /= 1024;
    }
    return fmt::format("{:g} GiB", std::round(value * 10) / 10);
}

}  // namespace judge
