#include "engine/checker.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compare/compare.hpp"
#include "engine/execute.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

constexpr size_t longest_message = 500;

Exact parse_score(std::string_view text, const Exact& full) {
    const auto words = split_words(text);
    const auto score = words.empty() ? std::nullopt : Exact::parse(words[0]);
    if (score && full == 0) return 1;  // Nothing is at stake, as in a sample.
    // A third of 100 points cannot be written out in full.
    if (!score || *score < 0 || full + full / 1'000'000 < *score) {
        throw Fault(fmt::format("it gave the score '{}', which is not a number from 0 to {}",
                                abbreviate(trim(text), 40), to_string(full)));
    }
    return std::min(*score / full, Exact(1));
}

/// Nothing if the exit code means that the checker itself failed.
std::optional<Ruling> testlib_ruling(int exit_code, const std::string& message, Tool::Points meaning,
                                     const Exact& case_points) {
    const auto partial = [&](const Exact& credit) {
        return Ruling{credit == 1 ? Verdict::AC : Verdict::WA, credit, message};
    };
    // This comes with an exit code that may be any of the others.
    constexpr std::string_view percent = "partially correct (";
    if (message.starts_with(percent))
        return partial(parse_score(replace_all(message.substr(percent.size()), ")", " "), 100));
    switch (exit_code) {
        case 0:
            return Ruling{Verdict::AC, 1, message};
        case 1:  // Wrong answer
        case 2:  // Presentation error
        case 4:  // Extra output
        case 8:  // Output ended too soon
            // Python and Java also exit with 1 on an uncaught exception.
            if (contains("\n" + message, "\nTraceback (most recent call last)") ||
                contains("\n" + message, "\nException in thread \""))
                return std::nullopt;
            return Ruling{Verdict::WA, 0, message};
        case 7: {
            const std::string score = message.starts_with("points") ? message.substr(6) : message;
            if (meaning == Tool::Points::absolute) return partial(parse_score(score, case_points));
            const bool is_percent =
                meaning == Tool::Points::percent && Exact(1) / 100 < parse_score(score, 100);
            return partial(parse_score(score, is_percent ? 100 : 1));
        }
        default:
            return std::nullopt;
    }
}

}  // namespace

bool is_accepting_exit(Protocol protocol, const RunResult& result) {
    return protocol == Protocol::kattis ? result.exit_code() == 42
                                        : result.exit_code() == 0 || result.exit_code() == 7;
}

CheckerFolder::CheckerFolder(Worker& worker, const Suite& suite, const TestCase& test)
    : worker_(worker), suite_(suite), test_(test), folder_(worker.session().store().scratch()) {
    fs::create_directory(folder_.path() / "feedback");
    test.answer.save(folder_.path() / "answer");
}

Command CheckerFolder::command(const Tool& tool, const Program& program, const Blob& input) {
    const auto path = [&](const char* name) { return (folder_.path() / name).string(); };
    input.save(path("input"));
    fs::remove(path("feedback/nextpass.in"));
    std::vector<std::string> arguments = tool.protocol == Protocol::kattis
                                             ? std::vector{path("input"), path("answer"), path("feedback/")}
                                             : std::vector{path("input"), path("output"), path("answer")};
    arguments.insert(arguments.end(), test_.settings->checker_args.begin(),
                     test_.settings->checker_args.end());
    Command command = tool_command(program, suite_.problem.checking.time, arguments);
    command.folder = folder_.path();
    command.resources.scratch.count += input.size() + test_.answer.size() + command.output_limit.count;
    return command;
}

std::string CheckerFolder::feedback(const char* name) const {
    return std::string(
        trim(take_file(folder_.path() / "feedback" / name).value_or(Blob()).read(0, 4 * longest_message)));
}

Blob CheckerFolder::interactor_output() const {
    const auto written = take_file(folder_.path() / "output");
    fs::remove(folder_.path() / "output");
    return written.value_or(Blob());
}

Ruling CheckerFolder::kattis_ruling(int exit_code, std::string message) const {
    for (const char* name : {"teammessage.txt", "judgemessage.txt"}) {
        if (auto text = feedback(name); !text.empty()) message = std::move(text);
    }
    Ruling ruling{exit_code == 42 ? Verdict::AC : Verdict::WA, exit_code == 42 ? 1 : 0, message};
    // In a package, only teammessage.txt is meant for students.
    if (!feedback("teammessage.txt").empty() || suite_.problem.origin.file.empty())
        ruling.student_message = feedback("teammessage.txt");
    const auto has = [&](const char* name) { return fs::exists(folder_.path() / "feedback" / name); };
    if (has("nextpass.in") && suite_.problem.checking.passes > 1) {
        if (exit_code != 42) throw Fault("it rejected the output but asked for another pass");
        ruling.next_input = take_file(folder_.path() / "feedback/nextpass.in");
    }
    if (exit_code == 42 && has("score_multiplier.txt"))
        ruling.credit = parse_score(feedback("score_multiplier.txt"), 1);
    if (exit_code == 42 && has("score.txt")) ruling.credit = parse_score(feedback("score.txt"), test_.points);
    return ruling;
}

Ruling CheckerFolder::ruling(const Tool& tool, const Command& command, const RunResult& result) const try {
    const int code = result.exit_code().value_or(-1);
    const std::string said(
        trim(result.error_head.empty() ? result.output.read(0, longest_message) : result.error_head));
    std::optional<Ruling> ruling;
    if (tool.protocol == Protocol::testlib && code >= 0)
        ruling = testlib_ruling(code, said, tool.points, test_.points);
    if (tool.protocol == Protocol::kattis && (code == 42 || code == 43)) ruling = kattis_ruling(code, said);
    if (!ruling)
        throw Fault(describe_failure(result, command) +
                    (feedback("judgemessage.txt").empty() ? "" : "\n" + feedback("judgemessage.txt")));
    ruling->message = abbreviate(ruling->message, longest_message);
    if (ruling->message.empty() && ruling->verdict == Verdict::WA)
        ruling->message = "rejected by " + tool.source.name;
    return *ruling;
} catch (const Fault& fault) {
    throw Fault(fmt::format(
        "the {} {} failed: {}",
        suite_.interactor && &tool == &*suite_.problem.checking.interactor ? "interactor" : "checker",
        tool.source.name, fault.what()));
}

Ruling CheckerFolder::check(const Blob& input, const Blob& output) {
    const Tool& tool = suite_.problem.checking.checker.value();
    const Command checking = command(tool, *suite_.checker, input);
    const Blob clean = normalize_newlines(output, Mark::keep, worker_.session().store().scratch());
    if (tool.protocol == Protocol::testlib) clean.save(folder_.path() / "output");
    return ruling(tool, checking,
                  worker_.run_tool(checking, tool.protocol == Protocol::kattis ? clean : Blob()));
}

Ruling check_output(Worker& worker, const Suite& suite, const TestCase& test, const Blob& output,
                    Evidence& evidence) {
    if (suite.checker) return CheckerFolder(worker, suite, test).check(test.input, output);
    const auto mismatch = find_mismatch(test.answer, output, test.settings->comparison);
    if (!mismatch) return {};
    return {Verdict::WA, 0,
            in_words(explain_mismatch(test.answer, output, *mismatch, test.settings->comparison, evidence))};
}

}  // namespace judge
