// Times and sizes as Hydro writes them.
#include "base/text.hpp"
#include "problem/hydro.hpp"

namespace judge {
namespace {

/// A whole number with no unit is in milliseconds.
std::optional<Duration> read_hydro_time(const Yaml& node) {
    if (!parse_integer(node.text())) return node.duration();
    return std::chrono::milliseconds(node.integer(1, most_stated_milliseconds, 1));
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
