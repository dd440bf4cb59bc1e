// Times and sizes as types of their own, and as people write and read them.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Duration = std::chrono::microseconds;
using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;
using namespace std::chrono_literals;

struct Bytes {
    uint64_t count = 0;
    auto operator<=>(const Bytes&) const = default;
    Bytes operator+(Bytes other) const { return {count + other.count}; }
};

constexpr Bytes kibibytes(uint64_t count) {
    return {count << 10U};
}
constexpr Bytes mebibytes(uint64_t count) {
    return {count << 20U};
}

inline Duration elapsed_since(Clock::time_point start) {
    return std::chrono::duration_cast<Duration>(Clock::now() - start);
}
inline Duration scaled(Duration duration, double factor) {
    return std::chrono::duration_cast<Duration>(duration * factor);
}
inline double in_milliseconds(Duration duration) {
    return static_cast<double>(duration.count()) / 1e3;
}

/// "1s", "1.5 s", "250ms", "2min", "1h". Nothing without a unit, or unless positive and within a day.
std::optional<Duration> parse_duration(std::string_view text);
/// "128MiB", "64 MB", "512k". As in contest statements, MB means MiB. Nothing without a unit.
std::optional<Bytes> parse_bytes(std::string_view text);

/// Rounded for people: "0.4 ms", "250 ms", "1.25 s"; "512 B", "1.5 MiB".
std::string to_string(Duration duration);
std::string to_string(Bytes bytes);

}  // namespace judge
