// Hydro and Luogu, which both take numbered pairs of files and a testlib checker in one folder.
#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "problem/export.hpp"

namespace judge {

extern const char* const kattis_as_testlib;
extern const char* const compare_tokens;

namespace {

/// Adds the tool as STEM and an extension. Returns that name, and then those of the headers that it needs.
std::vector<std::string> add_testlib_tool(const Exportable& source, const Tool& tool, const std::string& stem,
                                          Package& package) {
    auto files = source.files_of(tool.source);
    const std::string extension = extension_of(files[0].name);
    const bool is_c = is_one_of(extension, ".c .cc .cpp .cxx");
    if (tool.protocol == Protocol::kattis) {
        if (!is_c)
            throw UserError(tool.source.name + " cannot be adapted to the testlib protocol",
                            "that works for C and C++");
        files[0].content = Blob(fmt::format("#define IS_INTERACTOR {}\n{}\n{}", stem == "interactor" ? 1 : 0,
                                            kattis_as_testlib, files[0].content.text()));
    }
    package.lose_if(tool.points == Tool::Points::absolute,
                    "'points: absolute': there, a checker's points are a share of the case's");
    const fs::path home = fs::path(files[0].name).parent_path();
    files[0].name = stem + (is_c && extension != ".c" ? ".cpp" : extension);
    std::vector<std::string> names;
    for (const auto& file : files) {
        if (!home.empty() || contains(file.name, "/"))
            throw UserError(tool.source.name + " uses files from another folder, and this format has one",
                            "put them beside it");
        names.push_back(file.name);
    }
    package.add_below("", files);
    return names;
}

std::string token_checker(const Comparison& comparison) {
    return fmt::format("#define IGNORE_CASE {}\n#define ABSOLUTE ({})\n#define RELATIVE ({})\n{}",
                       comparison.ignore_case, comparison.absolute.value_or(-1),
                       comparison.relative.value_or(-1), compare_tokens);
}

/// Returns the first case's comparison, which then holds for all.
Comparison add_numbered_cases(const Exportable& source, Package& package) {
    const CaseSettings& first = *source.cases[0].settings;
    lose_common_features(source, package);
    if (source.problem.checking.passes > 1)
        throw UserError("this format has no problems of several passes", "export it as kattis");
    package.lose_if(source.problem.reference || !source.problem.solutions.empty(),
                    "the reference and the listed solutions");
    package.lose_if(!source.problem.validation.validators.empty(), "input validators");
    package.lose_if(source.any_case([](const CaseSettings& own) { return own.visible; }),
                    "which cases are visible");
    package.lose_if(
        source.any_case([&](const CaseSettings& own) { return own.comparison != first.comparison; }),
        "comparison by group or case: the first case's holds for all");
    package.lose_if(source.any_case([](const CaseSettings& own) {
        return !own.program_args.empty() || !own.checker_args.empty();
    }),
                    "arguments for programs and checkers");
    package.lose_if(
        source.any_case([](const CaseSettings& own) { return own.limits.output != Limits().output; }),
        "the output limit");
    for (size_t i = 0; i < source.cases.size(); ++i)
        package.add_below(std::to_string(i + 1),
                          {{".in", source.cases[i].input}, {".out", source.cases[i].answer}});
    return first.comparison;
}

bool is_lenient(const Comparison& comparison) {
    return comparison.has_tolerance() || comparison.ignore_case;
}

std::string decimal(const Exact& number) {
    return fmt::format("{:.12g}", (number * 1'000'000).rounded() / 1e6);
}

std::string hydro_judging(const Exportable& source, const Comparison& comparison, Package& package) {
    const Problem& problem = source.problem;
    if (problem.checking.interactor && problem.checking.checker)
        throw UserError("a Hydro problem cannot have both an interactor and a checker",
                        "let the interactor give the verdict");
    if (const auto& tool =
            problem.checking.interactor ? problem.checking.interactor : problem.checking.checker) {
        const auto names =
            add_testlib_tool(source, *tool, problem.checking.interactor ? "interactor" : "checker", package);
        return fmt::format(
            "{}: {}\njudge_extra_files: {}\n",
            problem.checking.interactor ? "type: interactive\ninteractor" : "checker_type: testlib\nchecker",
            names[0], yaml_list({names.begin() + 1, names.end()}));
    }
    if (!is_lenient(comparison) && comparison.mode != Comparison::Mode::tokens)
        return comparison.mode == Comparison::Mode::exact ? "checker_type: strict\n"
                                                          : "checker_type: default\n";
    package.lose_if(comparison.mode != Comparison::Mode::tokens,
                    "the layout of the output: it is compared by tokens");
    package.add("checker.cpp", token_checker(comparison));
    return "checker_type: testlib\nchecker: checker.cpp\n";
}

}  // namespace

Package export_hydro(const Exportable& source) {
    const Problem& problem = source.problem;
    Package package;
    std::string config = hydro_judging(source, add_numbered_cases(source, package), package);
    if (const std::string stem = fs::path(problem.streams.input).stem();
        problem.streams.input == stem + ".in" && problem.streams.output == stem + ".out")
        config += "filename: " + yaml_quote(stem) + "\n";
    else
        package.lose_if(!problem.streams.input.empty() || !problem.streams.output.empty(),
                        "file input and output, other than NAME.in with NAME.out");
    std::vector<std::string> extra_names;
    for (const auto& file : problem.defaults->extra_files) extra_names.push_back(file.name);
    package.add_below("", problem.defaults->extra_files);
    if (!extra_names.empty()) config += "user_extra_files: " + yaml_list(extra_names) + "\n";
    package.lose_if(source.any_case([&](const CaseSettings& own) {
        return own.extra_files.size() != extra_names.size();
    }),
                    "extra files for a group or case");
    package.lose_if(!problem.building.allowed_languages.empty(), "the list of allowed languages");

    config += "subtasks:\n";
    Exact total;
    for (size_t index = 0; index < problem.groups.size(); ++index) {
        const Group& group = problem.groups[index];
        total = total + group.points;
        std::vector<std::string> required;
        for (const size_t earlier : group.depends) required.push_back(std::to_string(earlier + 1));
        config += fmt::format("  - id: {}  # {}\n    score: {}\n    type: {}\n    if: [{}]\n    cases:\n",
                              index + 1, printable_line(group.name), decimal(group.points),
                              std::array{"min", "sum", "max", "sum"}[static_cast<size_t>(group.scoring)],
                              join(required, ", "));
        for (const TestCase* test : source.cases_of(index)) {
            config += fmt::format(
                "      - {{input: {0}.in, output: {0}.out, time: {1}ms, memory: {2}k{3}}}\n",
                test - source.cases.data() + 1, std::llround(in_milliseconds(test->settings->limits.time)),
                test->settings->limits.memory.count >> 10U,
                group.scoring == Scoring::each ? ", score: " + decimal(test->points) : "");
        }
    }
    package.lose_if(total < 100 && std::any_of(problem.groups.begin(), problem.groups.end(),
                                               [](const Group& group) { return group.points == 0; }),
                    "groups of no points: Hydro gives them what is left of 100");
    package.add("config.yaml", config);
    return package;
}

Package export_luogu(const Exportable& source) {
    const Problem& problem = source.problem;
    if (problem.checking.interactor)
        throw UserError("interactive problems cannot be exported for Luogu", "export it as hydro or kattis");
    Package package;
    const Comparison comparison = add_numbered_cases(source, package);
    if (problem.checking.checker) {
        if (add_testlib_tool(source, *problem.checking.checker, "checker", package)[0] != "checker.cpp")
            throw UserError("Luogu takes only a checker in C++",
                            "rewrite " + problem.checking.checker->source.name);
    } else if (is_lenient(comparison)) {
        package.add("checker.cpp", token_checker(comparison));
    } else {
        package.lose_if(comparison.mode != Comparison::Mode::lines,
                        "the comparison: Luogu compares lines, without spaces at their ends");
    }
    package.lose_if(problem.checking.checker || is_lenient(comparison),
                    "that there is a checker: tag the problem 'Special Judge' on the site");
    package.lose_if(!problem.streams.input.empty() || !problem.streams.output.empty(),
                    "file input and output: programs must use the standard streams");
    package.lose_if(source.any_case([](const CaseSettings& own) { return !own.extra_files.empty(); }),
                    "extra files");
    std::string config;
    for (size_t i = 0; i < source.cases.size(); ++i) {
        const TestCase& test = source.cases[i];
        const Group& group = problem.groups[test.group];
        const int64_t score = std::llround(test.points.rounded());
        package.lose_if(test.points != score, "points that are not whole numbers: they are rounded");
        package.lose_if(!group.depends.empty(), "dependencies between groups");
        package.lose_if(group.scoring != Scoring::each,
                        fmt::format("how subtask {} is scored: set it to the {} on the site", test.group,
                                    group.scoring == Scoring::all ? "minimum" : "maximum"));
        config += fmt::format("{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n",
                              i + 1, std::llround(in_milliseconds(test.settings->limits.time)),
                              test.settings->limits.memory.count >> 10U, score, test.group);
    }
    package.add("config.yml", config);
    return package;
}

}  // namespace judge
