#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::cli {
namespace {

template <typename Parse>
auto parsed(const Arguments& arguments, const std::string& key, Parse parse, const std::string& hint)
    -> decltype(parse("")) {
    if (!arguments.has(key)) return std::nullopt;
    auto value = parse(arguments.text(key));
    if (!value) throw UserError(fmt::format("{} cannot be '{}'", key, arguments.text(key)), hint);
    return value;
}

}  // namespace

std::vector<Subcommand> all_commands() {
    return {run_command(),   gen_command(),    compare_command(), validate_command(), stress_command(),
            grade_command(), merge_command(),  verify_command(),  mutate_command(),   export_command(),
            new_command(),   manual_command(), doctor_command(),  cache_command()};
}

std::vector<std::string> Arguments::list(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(const std::string& key, const std::string& fallback) const {
    return has(key) ? list(key).back() : fallback;
}

int64_t Arguments::integer(const std::string& key, int64_t least, int64_t most, int64_t fallback) const {
    const auto parse = [&](std::string_view text) {
        const auto value = parse_integer(text);
        return value && *value >= least && *value <= most ? value : std::nullopt;
    };
    return parsed(*this, key, parse, fmt::format("give a whole number from {} to {}", least, most))
        .value_or(fallback);
}

std::optional<double> Arguments::real(const std::string& key) const {
    return parsed(
        *this, key,
        [](std::string_view text) { return text.starts_with('-') ? std::nullopt : parse_real(text); },
        "give a number of at least 0");
}

std::optional<Duration> Arguments::duration(const std::string& key) const {
    return parsed(*this, key, parse_duration, "give a time with a unit, such as 10s or 500ms");
}

std::optional<Bytes> Arguments::bytes(const std::string& key) const {
    return parsed(*this, key, parse_bytes, "give a size with a unit, such as 256MiB");
}

std::optional<size_t> Arguments::choice(const std::string& key,
                                        const std::vector<std::string_view>& options) const {
    const auto parse = [&](std::string_view text) -> std::optional<size_t> {
        const auto found = std::find(options.begin(), options.end(), lowercase(text));
        return found == options.end() ? std::nullopt
                                      : std::optional(static_cast<size_t>(found - options.begin()));
    };
    return parsed(*this, key, parse, "choose " + join({options.begin(), options.end()}, ", "));
}

}  // namespace judge::cli
