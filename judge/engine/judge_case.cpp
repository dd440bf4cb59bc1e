#include "engine/judge_case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/text.hpp"
#include "compare/compare.hpp"
#include "engine/checker.hpp"
#include "engine/execute.hpp"
#include "sandbox/dialogue.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

/// A program may run this far past its time limit. One that ends in between may have been slowed by others.
constexpr double doubtful_margin = 1.5;
constexpr size_t longest_shown_input = 300;

struct Failure {
    Verdict verdict;
    std::string message;
};

/// One try at one case, through all its passes.
class Trial {
public:
    Trial(Worker& worker, const Suite& suite, const Program& program, const TestCase& test, bool alone)
        : worker_(worker),
          suite_(suite),
          program_(program),
          test_(test),
          alone_(alone),
          limits_(program.adjusted(test.settings->limits)),
          command_(program.command(test.settings->limits, test.settings->program_args)) {
        command_.resources.cpu = scaled(limits_.time, doubtful_margin) + 5ms;
    }

    void run(CaseResult& result) {
        std::optional<CheckerFolder> folder;
        Ruling ruling{.next_input = test_.input};
        for (int pass = 1; ruling.next_input; ++pass) {
            if (pass > suite_.problem.checking.passes)
                throw Fault(
                    fmt::format("the checker asked for more than {} passes", suite_.problem.checking.passes));
            if (!folder && (suite_.checker || suite_.interactor)) folder.emplace(worker_, suite_, test_);
            const Blob input = *ruling.next_input;
            ruling = suite_.interactor ? interact(*folder, input) : run_batch(folder, input);
            result.cpu = std::max(result.cpu, run_.cpu);
            result.wall = std::max(result.wall, run_.wall);
            result.memory = std::max(result.memory, memory_used());
        }
        result.time_limit = limits_.time;
        result.verdict = ruling.verdict;
        result.credit = ruling.credit;
        result.message = ruling.message;
        result.student_message = ruling.student_message;
        result.refused_call = run_.refused_call_name();
        if (result.verdict != Verdict::AC) explain(result);
    }

    /// Whether the machine, and not the program, may be to blame.
    bool is_doubtful() const {
        if (suite_.interactor && run_.starved) return true;
        return (run_.stop == Stop::none && run_.cpu > limits_.time) ||
               (run_.stop == Stop::wall && run_.starved) || run_.signal() == SIGKILL;
    }

    const Blob& output() const { return run_.output; }

private:
    Bytes memory_used() const {
        return limits_.static_arrays_in_full ? std::max(run_.memory, program_.static_size) : run_.memory;
    }

    bool ran_out_of_memory() const {
        const std::string errors = run_.errors();
        const auto& signs = program_.language.out_of_memory;
        // The kernel would not even load such arrays, so the program never got to use any memory.
        const bool never_loaded = program_.static_size > limits_.memory &&
                                  program_.static_size > mebibytes(4096) && run_.memory < mebibytes(2);
        return run_.allocation_refused || never_loaded ||
               std::any_of(signs.begin(), signs.end(),
                           [&](const std::string& sign) { return contains(errors, sign); });
    }

    /// What is wrong with the run itself, whatever it printed.
    std::optional<Failure> failure() const {
        const Bytes stated_memory = test_.settings->limits.memory;
        const bool crashed = run_.stop == Stop::none && run_.exit_code() != 0;
        if (run_.inherited_limit != InheritedLimit::none)
            throw Fault("'ulimit " + ulimit_flag(run_.inherited_limit) + "' may have made the program fail");
        if (memory_used() > limits_.memory) {
            const bool by_arrays = run_.memory <= limits_.memory;
            return Failure{Verdict::MLE, fmt::format("{} more than {} of memory",
                                                     by_arrays ? "its static arrays take" : "used",
                                                     to_string(stated_memory))};
        }
        if (run_.stop == Stop::output)
            return Failure{Verdict::OLE, "printed more than " + to_string(limits_.output)};
        if (run_.stop == Stop::scratch) return Failure{Verdict::OLE, run_.describe_end(command_.resources)};
        if (run_.signal() == SIGXFSZ)
            return Failure{Verdict::OLE, "wrote a file larger than " + to_string(command_.resources.scratch)};
        if (crashed && ran_out_of_memory())
            return Failure{Verdict::MLE,
                           fmt::format("asked for more than {} of memory", to_string(stated_memory))};
        if (run_.cpu > limits_.time)
            return Failure{Verdict::TLE,
                           fmt::format("used more than {} of CPU time", to_string(limits_.time))};
        if (run_.stop == Stop::wall) {
            if (alone_ && !suite_.interactor && run_.starved && run_.wall > 3 * command_.resources.wall)
                throw Fault("the machine is too busy to time this case");
            return Failure{Verdict::TLE, run_.describe_end(command_.resources)};
        }
        if (!crashed) return std::nullopt;
        if (run_.exec_error != 0 && run_.exec_error != ENOEXEC)
            throw Fault("the program " + run_.describe_end(command_.resources));
        if (program_.language.name == "executable" && run_.exit_code() == 127 &&
            contains(run_.error_head, "error while loading shared libraries")) {
            throw Fault(
                std::string(first_line(run_.error_head)) +
                "\n  hint: link it statically, or add the library's folder to 'read' in the language table");
        }
        return Failure{Verdict::RE, run_.describe_end(command_.resources)};
    }

    Ruling run_batch(std::optional<CheckerFolder>& folder, const Blob& input) {
        run_ = execute(worker_, suite_.problem, command_, test_, input, alone_);
        if (const auto failed = failure()) return {failed->verdict, 0, failed->message};
        return folder ? folder->check(input, run_.output)
                      : check_output(worker_, suite_, test_, run_.output, evidence_);
    }

    /// The first to fail decides.
    Ruling interact(CheckerFolder& folder, const Blob& input) {
        const Tool& tool = suite_.problem.checking.interactor.value();
        Command interactor = folder.command(tool, *suite_.interactor, input);
        Command candidate = command_;
        const auto working_folder = prepare_folder(worker_, test_.settings->extra_files, candidate);
        Dialogue dialogue;
        worker_.with_sandboxes(alone_, [&](Sandbox& main, Sandbox& tools) {
            dialogue = run_dialogue(main, candidate, tools, interactor, [&](const RunResult& result) {
                return is_accepting_exit(tool.protocol, result);
            });
        });
        run_ = dialogue.candidate;
        evidence_.dialogue += dialogue.transcript;
        const auto failed = failure();
        if (failed && dialogue.candidate_ended_first) return {failed->verdict, 0, failed->message};
        Ruling ruling = folder.ruling(tool, interactor, dialogue.interactor);
        if (!is_accepting_exit(tool.protocol, dialogue.interactor)) return ruling;
        if (failed) return {failed->verdict, 0, failed->message};
        return suite_.checker && ruling.verdict == Verdict::AC && !ruling.next_input
                   ? folder.check(input, folder.interactor_output())
                   : ruling;
    }

    std::string hint(Verdict verdict) const {
        const Problem& problem = suite_.problem;
        if (run_.stop == Stop::wall) {
            return suite_.interactor
                       ? "Both sides were waiting. Flush the output after each line."
                       : "The program was waiting, not computing: look for a sleep or a deadlock.";
        }
        if (run_.output.size() == 0 && !suite_.interactor) {
            if (!problem.streams.output.empty())
                return fmt::format(
                    "Nothing was written to {}. This problem uses files, not the standard streams.",
                    problem.streams.output);
            if (program_.reopens_streams)
                return "The program calls freopen. Remove that call: this problem uses standard input and "
                       "output.";
        }
        if (verdict != Verdict::WA || suite_.interactor || (suite_.checker && run_.output.size() > 0))
            return "";
        return in_words(hint_for(test_.answer, run_.output, test_.settings->comparison));
    }

    void explain(CaseResult& result) {
        if (!result.refused_call.empty())
            result.message += fmt::format("; the sandbox refused the system call {}", result.refused_call);
        result.hint = hint(result.verdict);
        evidence_.input_is_whole = test_.input.size() <= longest_shown_input;
        evidence_.input =
            evidence_.input_is_whole ? test_.input.text() : abbreviate(test_.input.read(0, 200), 120);
        evidence_.errors = replace_all(last_lines(run_.errors(), 10), program_.folder.string() + "/", "");
        if (result.verdict == Verdict::WA && !evidence_.caret && !suite_.interactor) {
            evidence_.expected = abbreviate(test_.answer.read(0, 300), 200);
            evidence_.actual = abbreviate(run_.output.read(0, 300), 200);
        }
        result.evidence = std::make_shared<const Evidence>(std::move(evidence_));
    }

    Worker& worker_;
    const Suite& suite_;
    const Program& program_;
    const TestCase& test_;
    bool alone_;
    Limits limits_;
    Command command_;
    RunResult run_;
    Evidence evidence_;
};

}  // namespace

CaseResult judge_case(Worker& worker, const Suite& suite, const Program& program, const TestCase& test,
                      Blob* output) {
    const CaseResult blank{.name = test.name, .visible = test.settings->visible, .group = test.group};
    CaseResult result = blank;
    try {
        for (const bool alone : {false, true}) {
            Trial trial(worker, suite, program, test, alone);
            trial.run(result = blank);
            if (output != nullptr) *output = trial.output();
            if (!trial.is_doubtful()) break;
        }
    } catch (const std::exception& fault) {
        result = blank;
        result.verdict = Verdict::JE;
        result.message = fault.what();
    }
    return result;
}

TestCase with_time_limit(TestCase test, Duration time) {
    auto settings = std::make_shared<CaseSettings>(*test.settings);
    settings->limits.time = time;
    test.settings = std::move(settings);
    return test;
}

}  // namespace judge
