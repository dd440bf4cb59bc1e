// The limits of a Kattis package, and what DOMjudge's own files say over them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "problem/kattis.hpp"

namespace judge {
namespace {

// What the format assumes where a package says nothing.
constexpr int64_t kattis_memory_mebibytes = 2048;
constexpr int64_t kattis_output_mebibytes = 8;
constexpr int64_t kattis_code_kibibytes = 128;
constexpr int64_t kattis_validation_seconds = 60;
constexpr int64_t kattis_passes = 2;
constexpr double kattis_time_multiplier = 2;
constexpr double kattis_legacy_time_multiplier = 5;

Duration duration_of_seconds(double seconds) {
    constexpr double shortest = 0.001;
    constexpr double longest = 86'400;
    constexpr double microseconds_a_second = 1e6;
    return Duration(std::llround(std::clamp(seconds, shortest, longest) * microseconds_a_second));
}

/// A whole number of seconds, KiB or MiB.
uint64_t read_amount(const Yaml& node, int64_t fallback) {
    constexpr int64_t most = 1 << 20;
    return static_cast<uint64_t>(node.integer(1, most, fallback));
}

/// This judge gives its tools and compilers fixed limits, and a package may not ask for more.
void refuse_larger_tool_limits(const Yaml& limits) {
    const auto refuse_above = [&](const char* key, uint64_t most, const char* unit_and_user) {
        if (read_amount(limits[key], 1) > most)
            refuse(limits[key], fmt::format("more than {} {}", most, unit_and_user));
    };
    refuse_above("validation_memory", 2048, "MiB for a validator");
    refuse_above("compilation_memory", 2048, "MiB for a compiler");
    refuse_above("compilation_time", 60, "s for a compiler");
}

DerivedTimeLimit read_time_derivation(const Yaml& limits, bool is_legacy) {
    const Yaml multiplier =
        is_legacy ? limits["time_multiplier"] : limits["time_multipliers"]["ac_to_time_limit"];
    const double usual = is_legacy ? kattis_legacy_time_multiplier : kattis_time_multiplier;
    return {.multiplier = multiplier.factor().value_or(usual),
            .resolution = duration_of_seconds(limits["time_resolution"].real().value_or(1))};
}

struct DomjudgeSettings {
    std::optional<std::string> title;
    std::optional<Duration> time_limit;
};

Duration read_domjudge_time(const KattisPackage& package, const fs::path& file, std::string_view text) {
    const double seconds = parse_real(trim(text)).value_or(0);
    if (seconds <= 0) {
        package.report(file, fmt::format("'{}' is not a time limit", trim(text)),
                       "write it in seconds, like 1.5");
    }
    return duration_of_seconds(seconds);
}

std::string_view without_ini_quotes(std::string_view value) {
    const bool is_quoted = value.size() >= 2 && (value.starts_with('"') || value.starts_with('\''));
    return is_quoted ? value.substr(1, value.size() - 2) : value;
}

DomjudgeSettings read_domjudge_ini(const KattisPackage& package, const fs::path& file) {
    DomjudgeSettings settings;
    if (!fs::exists(file)) return settings;
    const std::string text = normalize_text(read_file(file));
    for (const auto line : split(text, '\n')) {
        const size_t equals = line.find('=');
        if (equals == std::string_view::npos) continue;
        const std::string key = lowercase(trim(line.substr(0, equals)));
        const std::string_view value = without_ini_quotes(trim(line.substr(equals + 1)));
        if (key == "name") settings.title = value;
        if (key == "timelimit") settings.time_limit = read_domjudge_time(package, file, value);
        if (is_one_of(key, "special_run special_compare") && !value.empty()) {
            package.report(file, key + " is not supported: it names a script on a DOMjudge server",
                           "put the script into the package as its output validator");
        }
    }
    return settings;
}

DomjudgeSettings read_domjudge_files(const KattisPackage& package) {
    DomjudgeSettings settings = read_domjudge_ini(package, package.folder / "domjudge-problem.ini");
    if (const fs::path file = package.folder / ".timelimit"; fs::exists(file)) {
        settings.time_limit = read_domjudge_time(package, file, normalize_text(read_file(file)));
    }
    return settings;
}

}  // namespace

void read_kattis_limits(const KattisPackage& package, const Yaml& limits, Problem& problem) {
    limits.allow_keys({"time_multiplier", "time_safety_margin", "time_multipliers", "time_limit",
                       "time_resolution", "memory", "output", "code", "compilation_time",
                       "compilation_memory", "validation_time", "validation_memory", "validation_output",
                       "validation_passes"});
    refuse_larger_tool_limits(limits);
    if (limits["code"])
        problem.building.code_limit = kibibytes(read_amount(limits["code"], kattis_code_kibibytes));
    problem.checking.time =
        std::chrono::seconds(read_amount(limits["validation_time"], kattis_validation_seconds));
    if (package.type.is_multi_pass) {
        problem.checking.passes =
            static_cast<int>(limits["validation_passes"].integer(2, most_passes, kattis_passes));
    }
    Limits usual{.time = duration_of_seconds(limits["time_limit"].real().value_or(1)),
                 .memory = mebibytes(read_amount(limits["memory"], kattis_memory_mebibytes)),
                 .output = mebibytes(read_amount(limits["output"], kattis_output_mebibytes))};
    if (!limits["time_limit"]) problem.derived_time_limit = read_time_derivation(limits, package.is_legacy);

    const DomjudgeSettings domjudge = read_domjudge_files(package);
    if (domjudge.title) problem.title = *domjudge.title;
    if (domjudge.time_limit) {
        usual.time = *domjudge.time_limit;
        problem.derived_time_limit.reset();
    }
    problem.defaults = shared_settings({.limits = usual});
}

}  // namespace judge
