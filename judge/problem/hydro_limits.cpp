// Times and sizes as Hydro writes them.
#include "base/text.hpp"
#include "problem/hydro.hpp"

namespace judge {
namespace {

/// Hydro lets the "s" of a unit be left out, so "500m" is half a second and not 500 minutes.
std::optional<Duration> parse_short_hydro_time(std::string_view written) {
    std::string text = lowercase(trim(written));
    if (text.ends_with('s')) text.pop_back();
    if (text.ends_with('m')) return parse_duration(text + "s");
    if (!text.ends_with('u')) return std::nullopt;
    text.pop_back();
    return parse_duration(text + "e-3ms");
}

/// A whole number with no unit is in milliseconds.
std::optional<Duration> read_hydro_time(const Yaml& node) {
    const std::string text = node.text();
    if (parse_integer(text)) return std::chrono::milliseconds(node.integer(1, most_stated_milliseconds, 1));
    if (const auto time = parse_short_hydro_time(text)) return time;
    return node.duration();
}

/// A whole number with no unit is in MiB.
std::optional<Bytes> read_hydro_memory(const Yaml& node) {
    if (!parse_integer(node.text())) return node.bytes();
    return mebibytes(static_cast<uint64_t>(node.integer(1, most_stated_mebibytes, 1)));
}

}  // namespace

Limits read_hydro_limits(const Yaml& node, Limits limits) {
    limits.time = read_hydro_time(node["time"]).value_or(limits.time);
    limits.memory = read_hydro_memory(node["memory"]).value_or(limits.memory);
    return limits;
}

}  // namespace judge
