#include "base/units.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <span>

#include "base/text.hpp"

namespace judge {
namespace {

struct Unit {
    std::string_view spellings;
    double size;  ///< In microseconds or in bytes.
};

constexpr std::array<Unit, 4> time_units{{
    {"ms", 1e3},
    {"s sec second seconds", 1e6},
    {"m min minute minutes", 60e6},
    {"h", 3600e6},
}};
constexpr double microseconds_in_a_day = 24 * 3600e6;

constexpr std::array<Unit, 4> size_units{{
    {"b bytes", 1},
    {"k kb kib", 0x1p10},
    {"m mb mib", 0x1p20},
    {"g gb gib", 0x1p30},
}};
constexpr double four_tebibytes = 0x1p42;

/// A number and one of `units`, as a count from 1 to `most`.
std::optional<int64_t> parse_quantity(std::string_view text, std::span<const Unit> units, double most) {
    text = trim(text);
    size_t unit_start = text.size();
    while (unit_start > 0 && is_letter(text[unit_start - 1])) --unit_start;
    const auto number = parse_real(trim(text.substr(0, unit_start)));
    if (!number) return std::nullopt;

    const std::string spelling = lowercase(text.substr(unit_start));
    for (const Unit& unit : units) {
        if (!is_one_of(spelling, unit.spellings)) continue;
        const double count = *number * unit.size;
        if (count >= 1 && count <= most) return std::llround(count);
    }
    return std::nullopt;
}

double to_tenths(double value) {
    return std::round(value * 10) / 10;
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
    const auto count = parse_quantity(text, time_units, microseconds_in_a_day);
    return count ? std::optional(Duration(*count)) : std::nullopt;
}

std::optional<Bytes> parse_bytes(std::string_view text) {
    const auto count = parse_quantity(text, size_units, four_tebibytes);
    return count ? std::optional(Bytes{static_cast<uint64_t>(*count)}) : std::nullopt;
}

std::string to_string(Duration duration) {
    const double ms = in_milliseconds(duration);
    if (ms < 1) return fmt::format("{:.3g} ms", to_tenths(ms));
    // Any more would round to "1e+03 ms".
    if (ms < 999.5) return fmt::format("{:.3g} ms", ms);
    return fmt::format("{:g} s", std::round(ms / 10) / 100);
}

std::string to_string(Bytes bytes) {
    auto value = static_cast<double>(bytes.count);
    for (const char* unit : {"B", "KiB", "MiB"}) {
        if (value < 1024) return fmt::format("{:g} {}", to_tenths(value), unit);
        value /= 1024;
    }
    return fmt::format("{:g} GiB", to_tenths(value));
}

}  // namespace judge
