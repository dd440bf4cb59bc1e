// The problem.yaml and the statement of an exported Kattis package.
#include "problem/export_kattis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "problem/reading.hpp"

namespace judge {
namespace {

/// The format has one set of limits for all cases.
Limits most_generous_limits(const Exportable& source, Package& package) {
    Limits most = source.cases[0].settings->limits;
    for (const TestCase& test : source.cases) {
        const Limits& own = test.settings->limits;
        if (own.time != most.time || own.memory != most.memory) {
            package.lose("limits by group or case: the most generous hold for all");
        }
        most.time = std::max(most.time, own.time);
        most.memory = std::max(most.memory, own.memory);
        most.output = std::max(most.output, own.output);
    }
    return most;
}

uint64_t mebibytes_rounded_up(Bytes size) {
    const uint64_t unit = mebibytes(1).count;
    return (size.count + unit - 1) / unit;
}

std::string kattis_limit_lines(const Problem& problem, const Limits& limits) {
    const double seconds = in_milliseconds(limits.time) / 1000;
    // The limit must be a multiple of the resolution.
    const bool is_whole_seconds = limits.time % 1s == 0s;
    std::string text = "limits:\n";
    text += fmt::format("  time_limit: {}\n", seconds);
    text += fmt::format("  time_resolution: {}\n", is_whole_seconds ? 1 : seconds);
    text += fmt::format("  memory: {}\n", mebibytes_rounded_up(limits.memory));
    text += fmt::format("  output: {}\n", mebibytes_rounded_up(limits.output));
    if (problem.checking.passes > 1)
        text += fmt::format("  validation_passes: {}\n", problem.checking.passes);
    if (const auto& code = problem.building.code_limit)
        text += fmt::format("  code: {}\n", whole_kibibytes(*code));
    return text;
}

/// A UUID of version 8, which is the same at each export.
std::string kattis_uuid(const Problem& problem) {
    const std::string hash = Hasher().field(problem.name).field(problem.title).hex();
    return fmt::format("{}-{}-8{}-8{}-{}", hash.substr(0, 8), hash.substr(8, 4), hash.substr(12, 3),
                       hash.substr(15, 3), hash.substr(18, 12));
}

std::string kattis_problem_yaml(const Problem& problem, const Limits& limits) {
    std::vector<std::string> type{is_scored_on_kattis(problem) ? "scoring" : "pass-fail"};
    if (problem.checking.interactor) type.emplace_back("interactive");
    if (problem.checking.passes > 1) type.emplace_back("multi-pass");
    std::vector<std::string> languages;
    for (const auto& name : problem.building.allowed_languages) {
        languages.push_back(name == "python" ? "python3" : name);
    }

    std::string text = "problem_format_version: 2025-09\n";
    text += "type: " + yaml_list(type) + "\n";
    text += "name: " + yaml_quote(problem.title) + "\n";
    text += "uuid: " + kattis_uuid(problem) + "\n";
    text += kattis_limit_lines(problem, limits);
    if (!languages.empty()) text += "languages: " + yaml_list(languages) + "\n";
    return text;
}

std::string kattis_statement(const Problem& problem) {
    const fs::path file = problem.origin.folder / "statement.md";
    return fs::exists(file) ? read_file(file) : problem.title + "\n";
}

}  // namespace

bool is_scored_on_kattis(const Problem& problem) {
    const bool may_give_parts = problem.checking.checker || problem.checking.interactor;
    if (may_give_parts || problem.groups.size() > 1) return true;
    const Group& only = problem.groups[0];
    return only.scoring != Scoring::all || only.points != usual_total_points;
}

std::string kattis_file_name(std::string name) {
    constexpr size_t longest = 200;
    std::ranges::replace_if(
        name, [](char c) { return !is_word_character(c) && c != '-'; }, '_');
    return name.substr(0, longest);
}

Package export_kattis(const Exportable& source) {
    Package package;
    lose_common_features(source, package);
    package.lose_if(source.uses_file_streams(),
                    "file input and output: programs must use the standard streams");
    add_kattis_data(source, package);
    const Limits limits = most_generous_limits(source, package);
    package.add("problem.yaml", kattis_problem_yaml(source.problem, limits));
    add_kattis_validators(source, package);
    add_kattis_submissions(source, package);
    package.add("statement/problem.en.md", kattis_statement(source.problem));
    return package;
}

}  // namespace judge
