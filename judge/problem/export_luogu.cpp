// Luogu's data folder, with its config.yml.
#include <fmt/format.h>

#include <cmath>

#include "problem/export_flat.hpp"

namespace judge {
namespace {

void add_luogu_checker(const Exportable& source, const Comparison& comparison, Package& package) {
    const auto& checker = source.problem.checking.checker;
    if (!checker && !is_lenient(comparison)) {
        package.lose_if(comparison.mode != Comparison::Mode::lines,
                        "the comparison: Luogu compares lines, without spaces at their ends");
        return;
    }
    if (checker) {
        const FlatToolFiles files = add_testlib_tool(source, *checker, FlatTool::checker, package);
        if (files.main != "checker.cpp") {
            throw UserError("Luogu takes only a checker in C++", "rewrite " + checker->source.name);
        }
    } else {
        add_token_checker(comparison, package);
    }
    package.lose("that there is a checker: tag the problem 'Special Judge' on the site");
}

std::string luogu_case_lines(const Exportable& source, const TestCase& test, Package& package) {
    const Group& group = source.problem.groups[test.group];
    const int64_t score = std::llround(test.points.rounded());
    package.lose_if(test.points != score, "points that are not whole numbers: they are rounded");
    package.lose_if(!group.depends.empty(), "dependencies between groups");
    if (group.scoring != Scoring::each) {
        const char* setting = group.scoring == Scoring::all ? "minimum" : "maximum";
        package.lose(
            fmt::format("how subtask {} is scored: set it to the {} on the site", test.group, setting));
    }
    const Limits& limits = test.settings->limits;
    std::string text = fmt::format("{}.in:\n", source.number_of(test));
    text += fmt::format("  timeLimit: {}\n", whole_milliseconds(limits.time));
    text += fmt::format("  memoryLimit: {}\n", whole_kibibytes(limits.memory));
    text += fmt::format("  score: {}\n", score);
    text += fmt::format("  subtaskId: {}\n", test.group);
    return text;
}

}  // namespace

Package export_luogu(const Exportable& source) {
    if (source.problem.checking.interactor) {
        throw UserError("interactive problems cannot be exported for Luogu", "export it as hydro or kattis");
    }
    Package package;
    const Comparison comparison = add_numbered_cases(source, package);
    add_luogu_checker(source, comparison, package);
    package.lose_if(source.uses_file_streams(),
                    "file input and output: programs must use the standard streams");
    const auto has_extra_files = [](const CaseSettings& own) { return !own.extra_files.empty(); };
    package.lose_if(source.any_case(has_extra_files), "extra files");
    std::string config;
    for (const TestCase& test : source.cases) config += luogu_case_lines(source, test, package);
    package.add("config.yml", config);
    return package;
}

}  // namespace judge
