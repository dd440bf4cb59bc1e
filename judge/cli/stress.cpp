#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/common.hpp"
#include "engine/judging.hpp"
#include "engine/search.hpp"
#include "problem/add_cases.hpp"
#include "report/html.hpp"

namespace judge::cli {
namespace {

void show_failure(const Arguments& arguments, const Console& console, const Suite& suite,
                  const StressOutcome& outcome, const Counterexample& example) {
    const Style& style = console.style();
    const std::string shrunk =
        example.input.size() < outcome.size_before
            ? fmt::format(", shrunk from {} to {}", to_string(Bytes{outcome.size_before}),
                          to_string(Bytes{example.input.size()}))
            : "";
    console.print(fmt::format("{} {}: {} after {}{}\n", style.verdict(example.verdict),
                              style.bold(printable_line(arguments.text("CANDIDATE"))),
                              in_words(example.verdict), count_of(outcome.tried, "input"), shrunk));
    console.print(format_counterexample(example, style));
    if (!can_search(suite))
        console.print(
            "This is the smallest failing case of the suite. With an 'input:' description it would be "
            "shrunk.\n");
    std::string again = fmt::format("judge stress {} {} --seed {}", shell_quote(arguments.text("PROBLEM")),
                                    shell_quote(arguments.text("CANDIDATE")), arguments.text("--seed", "1"));
    for (const char* option : {"--time", "--time-limit", "--memory-limit"}) {
        if (arguments.has(option))
            again += fmt::format(" {} {}", option, shell_quote(arguments.text(option)));
    }
    console.print(fmt::format("To reproduce: {}\n", printable_line(again)));
    if (!arguments.has("--save") && !arguments.has("--out"))
        console.print(style.dim("--out FILE writes the input, and --save adds it to the problem.") + "\n");
}

void keep_failure(const Arguments& arguments, const Console& console, const Suite& suite,
                  const FailedCase& failure) {
    if (arguments.has("--out")) write_atomically(arguments.text("--out"), failure.test.input.text());
    if (!arguments.has("--save")) return;
    for (const TestCase& test : suite.cases) {
        if (test.input.digest() == failure.test.input.digest())
            return console.print(fmt::format("The problem already has this input, as case {}.\n", test.name));
    }
    const auto names =
        add_cases(suite.problem, "stress",
                  {{failure.test.input.text(), "breaks " + base_name(arguments.text("CANDIDATE"))}});
    console.print(fmt::format("Saved as case {} in {}\n", names[0],
                              printable_line(suite.problem.origin.file.string())));
}

int stress(const Arguments& arguments) {
    const Console console(arguments);
    const Duration time = arguments.duration("--time").value_or(10s);
    const auto seed =
        static_cast<uint64_t>(arguments.integer("--seed", 0, std::numeric_limits<int64_t>::max(), 1));
    Session session(read_session_options(arguments));
    const auto suite =
        prepare_suite(session, load_problem_argument(arguments, session), Preparation::searches);
    Judging judging(session, *suite,
                    {.name = arguments.text("CANDIDATE"), .path = arguments.text("CANDIDATE")},
                    StopRule::never);
    judging.build(session.worker());
    SubmissionResult result = judging.finish();
    std::optional<FailedCase> failure;
    if (judging.program()) {
        const StressOutcome outcome = judge::stress(session, *suite, *judging.program(), seed, time);
        failure = outcome.failure;
        if (!failure && !can_search(*suite)) {
            throw UserError(
                fmt::format("the program passes the cases of {}, and there is no way to make more",
                            suite->problem.name),
                "stress needs an 'input:' description and a reference");
        }
        // A search is one test, passed or failed.
        result.verdict = failure ? failure->result.verdict : Verdict::AC;
        result.score = failure ? 0 : result.max_score;
        result.groups = {{"", result.verdict, *result.score, result.max_score}};
        result.cases.clear();
        if (failure) {
            CaseResult& shown = result.cases.emplace_back(failure->result);
            shown.name = "counterexample";
            shown.group = 0;
            result.counterexample =
                describe_counterexample(session.worker(), *suite, judging.sources(), *failure);
            show_failure(arguments, console, *suite, outcome, *result.counterexample);
        } else {
            result.message = fmt::format("none in {}", count_of(outcome.tried, "input"));
            console.print(
                fmt::format("Failures of {}: {}. That does not prove it right; --time searches longer.\n",
                            printable_line(result.submission), result.message));
        }
    } else {
        console.print(format_result(result, console.style(), false));
    }
    write_reports(arguments, session.tier(), {result});
    write_report(arguments, "--html",
                 [&] { return run_page(to_string(session.tier()), {result}, {judging.sources().files}); });
    if (failure) keep_failure(arguments, console, *suite, *failure);
    return exit_status_of({result});
}

}  // namespace

Subcommand stress_command() {
    return {"stress", "Find an input that breaks a program, and shrink it",
            "judge stress elevator mine.cpp --time 30s",
            Options{problem_argument(),
                    {"CANDIDATE", "", "A source file, a folder of sources, or an executable",
                     Option::Count::required},
                    {"--time", "TIME", "How long to search, and at most how long to shrink (default: 10s)"},
                    {"--seed", "N", "Chooses the sequence of inputs (default: 1)"},
                    {"--out", "FILE", "Write the failing input to this file"},
                    {"--save", "", "Add the failing input to the problem's judge.yaml"}} +
                limit_options() + report_options({"--json", "--junit", "--html"}) + session_options(),
            stress};
}

}  // namespace judge::cli
