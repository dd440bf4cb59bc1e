// `judge run`: some programs on the cases of one problem.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/input_guard.hpp"
#include "cli/options.hpp"
#include "cli/reports.hpp"
#include "cli/watch.hpp"
#include "judging/judging.hpp"
#include "prepare/prepare.hpp"
#include "report/terminal.hpp"
#include "second_look/home_hints.hpp"

namespace judge::cli {
namespace {

bool is_picked_by(const TestCase& test, const std::string& pattern) {
    return matches_path(pattern, test.name) || test.name.ends_with("/" + pattern);
}

void require_case_called(const std::string& pattern, const std::vector<TestCase>& cases) {
    if (std::ranges::any_of(cases, [&](const TestCase& test) { return is_picked_by(test, pattern); })) return;
    constexpr size_t most_suggested = 60;
    std::vector<std::string_view> names;
    for (size_t i = 0; i < std::min(cases.size(), most_suggested); ++i) names.push_back(cases[i].name);
    throw UserError(fmt::format("no case is called '{}'", pattern), suggest(pattern, names));
}

/// Keeps the cases that match. They are scored as if their groups had no others.
void keep_only(Suite& suite, const std::vector<std::string>& patterns) {
    for (const std::string& pattern : patterns) require_case_called(pattern, suite.cases);
    std::erase_if(suite.cases, [&](const TestCase& test) {
        return std::ranges::none_of(patterns,
                                    [&](const std::string& pattern) { return is_picked_by(test, pattern); });
    });

    for (Group& group : suite.problem.groups) {
        group.points = 0;
        group.depends.clear();
    }
    for (const TestCase& test : suite.cases) {
        Group& group = suite.problem.groups[test.group];
        group.points = group.scoring == Scoring::each ? group.points + test.points : test.points;
    }
}

/// Before the slow work, so that a mistyped name is reported at once.
std::vector<ProgramSource> read_candidates(const Arguments& arguments) {
    std::vector<ProgramSource> candidates;
    for (const std::string& path : arguments.list("CANDIDATE")) {
        if (!fs::exists(path))
            throw UserError("no such file: " + path,
                            "name a source file, a folder of sources or an executable");
        candidates.push_back({.name = path, .path = path});
    }
    return candidates;
}

/// One of each for every candidate.
struct JudgedCandidates {
    std::vector<SubmissionResult> results{};
    std::vector<std::vector<NamedBlob>> sources{};
};

JudgedCandidates judge_candidates(Session& session, const Suite& suite,
                                  const std::vector<ProgramSource>& candidates, StopRule rule) {
    JudgedCandidates judged;
    std::deque<Judging> judgings;
    for (const ProgramSource& candidate : candidates) {
        judged.sources.push_back(judgings.emplace_back(session, suite, candidate, rule).sources().files);
    }
    judged.results = judge_all(session, suite, judgings);

    session.for_each("explaining", judgings.size(), [&](Worker& worker, size_t i) {
        SubmissionResult& result = judged.results[i];
        for (Hint& hint : home_hints(worker, suite, judgings[i].sources(), rule, result))
            result.hints.push_back(std::move(hint));
    });
    return judged;
}

JudgedCandidates prepare_and_judge(const Arguments& arguments, Session& session, Problem problem,
                                   const std::vector<ProgramSource>& candidates) {
    SubmissionResult on_fault = judge_error("", problem, "");
    try {
        const auto suite = prepare_suite(session, std::move(problem));
        if (arguments.has("--case")) keep_only(*suite, arguments.list("--case"));
        return judge_candidates(session, *suite, candidates,
                                arguments.has("--fail-fast") ? StopRule::submission : StopRule::never);
    } catch (const Fault& fault) {
        on_fault.cause = quoted_cause(fault.what());
    }
    JudgedCandidates failed;
    for (const ProgramSource& candidate : candidates) {
        on_fault.submission = candidate.name;
        failed.results.push_back(on_fault);
        failed.sources.emplace_back();
    }
    return failed;
}

int judge_once(const Arguments& arguments) {
    const Console console(arguments);
    Session session(read_session_options(arguments));
    Problem problem = load_problem_argument(arguments, session);
    const std::vector<ProgramSource> candidates = read_candidates(arguments);
    for (const ProgramSource& candidate : candidates) session.toolchain().hide(candidate.path);
    guard_inputs(arguments, problem).check_reports(arguments);
    for (const std::string& note : notes_on(problem, arguments))
        console.print(console.style().warning("note: " + printable_line(note)) + "\n");

    const auto [results, sources] = prepare_and_judge(arguments, session, std::move(problem), candidates);
    const bool lists_every_case = arguments.has("--verbose") || arguments.has("--case");
    std::vector<std::string> shown;
    for (const SubmissionResult& result : results)
        shown.push_back(format_result(result, console.style(), lists_every_case));
    console.print(join(shown, "\n"));
    write_run_reports(arguments, to_string(session.tier()), results, sources);
    return exit_status_of(results);
}

int run(const Arguments& arguments) {
    if (!arguments.has("--watch")) return judge_once(arguments);
    std::vector<std::string> paths = arguments.list("CANDIDATE");
    paths.push_back(arguments.text("PROBLEM"));
    const std::vector<std::string> reports{arguments.text("--json"), arguments.text("--junit"),
                                           arguments.text("--html")};
    watch(paths, reports, Console(arguments), [&] { judge_once(arguments); });
}

}  // namespace

Subcommand run_command() {
    const Options own{problem_argument(),
                      candidate_argument(Option::Count::one_or_more),
                      {"--case", "NAME", "Judge only this case or group; * is a wildcard; may be repeated",
                       Option::Count::any},
                      {"--fail-fast", "", "Skip a program's cases after its first failure"},
                      {"-v,--verbose", "", "List every case"},
                      {"--watch", "", "Judge again whenever a candidate or the problem is saved"}};
    return {.name = "run",
            .summary = "Judge programs on a problem's cases",
            .example = "judge run elevator mine.cpp --json report.json",
            .options = own + limit_options() + comparison_options() + report_options() + session_options(),
            .run = run};
}

}  // namespace judge::cli
