#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/watch.hpp"
#include "engine/judging.hpp"
#include "report/html.hpp"

namespace judge::cli {
namespace {

/// Keeps the cases that match. They are scored as if their groups had no others.
void keep_only(Suite& suite, const std::vector<std::string>& patterns) {
    const auto is_picked_by = [](const TestCase& test, const std::string& pattern) {
        return matches_path(pattern, test.name) || test.name.ends_with("/" + pattern);
    };
    for (const auto& pattern : patterns) {
        if (std::any_of(suite.cases.begin(), suite.cases.end(),
                        [&](const TestCase& test) { return is_picked_by(test, pattern); }))
            continue;
        std::vector<std::string_view> names;
        for (size_t i = 0; i < std::min<size_t>(suite.cases.size(), 60); ++i)
            names.push_back(suite.cases[i].name);
        throw UserError(fmt::format("no case is called '{}'", pattern), suggest(pattern, names));
    }

    std::erase_if(suite.cases, [&](const TestCase& test) {
        return std::none_of(patterns.begin(), patterns.end(),
                            [&](const std::string& pattern) { return is_picked_by(test, pattern); });
    });
    for (Group& group : suite.problem.groups) {
        group.points = 0;
        group.depends.clear();
    }
    for (const TestCase& test : suite.cases) {
        Group& group = suite.problem.groups[test.group];
        group.points = test.points + (group.scoring == Scoring::each ? group.points : 0);
    }
}

int judge_once(const Arguments& arguments) {
    const Console console(arguments);
    Session session(read_session_options(arguments));
    Problem problem = load_problem_argument(arguments, session);
    std::vector<ProgramSource> candidates;
    for (const auto& path : arguments.list("CANDIDATE")) {
        // Before the slow work, so that a mistyped name is reported at once.
        if (!fs::exists(path))
            throw UserError("no such file: " + path,
                            "name a source file, a folder of sources or an executable");
        candidates.push_back({.name = path, .path = path});
        session.toolchain().hide(path);
    }

    std::vector<SubmissionResult> results;
    std::vector<std::vector<NamedBlob>> sources(candidates.size());
    const SubmissionResult on_fault = judge_error("", problem, "");
    try {
        const auto suite = prepare_suite(session, std::move(problem));
        if (arguments.has("--case")) keep_only(*suite, arguments.list("--case"));
        std::deque<Judging> judgings;
        for (size_t i = 0; i < candidates.size(); ++i) {
            sources[i] =
                judgings
                    .emplace_back(session, *suite, candidates[i],
                                  arguments.has("--fail-fast") ? StopRule::submission : StopRule::never)
                    .sources()
                    .files;
        }
        results = judge_all(session, *suite, judgings);
    } catch (const Fault& fault) {
        for (const auto& candidate : candidates) {
            results.push_back(on_fault);
            results.back().submission = candidate.name;
            results.back().message = fault.what();
        }
    }
    for (size_t i = 0; i < results.size(); ++i)
        console.print((i > 0 ? "\n" : "") +
                      format_result(results[i], console.style(),
                                    arguments.has("--verbose") || arguments.has("--case")));
    write_reports(arguments, session.tier(), results);
    write_report(arguments, "--html", [&] { return run_page(to_string(session.tier()), results, sources); });
    return exit_status_of(results);
}

int run(const Arguments& arguments) {
    if (!arguments.has("--watch")) return judge_once(arguments);
    std::vector<std::string> paths = arguments.list("CANDIDATE");
    paths.push_back(arguments.text("PROBLEM"));
    watch(paths, {arguments.text("--json"), arguments.text("--junit"), arguments.text("--html")},
          Console(arguments), [&] { judge_once(arguments); });
}

}  // namespace

Subcommand run_command() {
    return {"run", "Judge programs on a problem's cases", "judge run elevator mine.cpp --json report.json",
            Options{problem_argument(),
                    {"CANDIDATE", "", "A source file, a folder of sources, or an executable",
                     Option::Count::one_or_more},
                    {"--case", "NAME", "Judge only this case or group; * is a wildcard; may be repeated",
                     Option::Count::any},
                    {"--fail-fast", "", "Skip a program's cases after its first failure"},
                    {"-v,--verbose", "", "List every case"},
                    {"--watch", "", "Judge again whenever a candidate or the problem is saved"}} +
                limit_options() + comparison_options() + report_options({"--json", "--junit", "--html"}) +
                session_options(),
            run};
}

}  // namespace judge::cli
