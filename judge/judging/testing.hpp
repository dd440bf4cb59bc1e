// For the unit tests of judging and of what builds on it: outcomes for scripts, and a suite made by hand.
#pragma once

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "judging/judging.hpp"
#include "model/scoring.hpp"
#include "session/testing.hpp"

namespace judge {

inline std::ostream& operator<<(std::ostream& out, Verdict verdict) {
    return out << name_of(verdict);
}

inline std::ostream& operator<<(std::ostream& out, const Exact& number) {
    return out << number.ratio();
}

/// The text of a file that the run starts with, or "(none)".
inline std::string file_in(const Execution& run, const std::string& name) {
    const auto found = std::ranges::find(run.files, name, &NamedBlob::name);
    return found == run.files.end() ? "(none)" : found->content.text();
}

inline Outcome leaving(Outcome outcome, const std::string& file, std::string text) {
    outcome.files.push_back({file, Blob(std::move(text))});
    return outcome;
}

inline Outcome taking(Duration cpu, Outcome outcome) {
    outcome.cpu = cpu;
    return outcome;
}

inline Outcome stopped_for(Stop reason, Duration cpu = {}) {
    Outcome outcome;
    outcome.stop = reason;
    outcome.cpu = cpu;
    return outcome;
}

inline Outcome starved(Outcome outcome) {
    outcome.starved = true;
    return outcome;
}

inline Bench::Behaviour always(Outcome outcome) {
    return [outcome = std::move(outcome)](const Execution& /*run*/) { return outcome; };
}

/// The last one repeats. For one thread.
inline Bench::Behaviour in_turn(std::vector<Outcome> outcomes) {
    return [outcomes = std::move(outcomes), next = size_t{0}](const Execution& /*run*/) mutable {
        return outcomes[std::min(next++, outcomes.size() - 1)];
    };
}

inline ProgramSource source_named(const std::string& file, const std::string& text) {
    return {.name = file, .files = {{file, Blob(text)}}};
}

/// A suite of one case, whose input is "1 2" and whose answer is "3", and a candidate for it.
class OneCase : public testing::Test {
protected:
    OneCase() {
        suite.problem.groups = {{.points = 10}};
        suite.cases = {{.input = Blob("1 2\n"), .answer = Blob("3\n"), .settings = settings, .points = 10}};
        bench.on_program = [this](const Execution& run) {
            return source_of(run) == "referee" ? on_checker(run) : on_candidate(run);
        };
    }

    Program built(const std::string& file, const std::string& text) {
        Toolchain& toolchain = bench.session().toolchain();
        const Sources sources =
            gather_sources(toolchain.languages(), source_named(file, text), Role::tool, suite.problem);
        Program described = toolchain.describe(file, sources, suite.problem.building);
        bench.worker().build(described);
        return described;
    }

    void use_checker(Protocol protocol) {
        suite.problem.checking.checker = Tool{.source = {.name = "check.py"}, .protocol = protocol};
        suite.checker = built("check.py", "referee");
    }

    void use_interactor(Protocol protocol) {
        suite.problem.checking.interactor = Tool{.source = {.name = "talk.py"}, .protocol = protocol};
        suite.interactor = built("talk.py", "referee");
    }

    Trial trial() const { return trial_of(suite, program, suite.cases[0], leniency); }
    CaseResult judged() { return judge_case(bench.worker(), trial()).result; }
    CaseResult judged_after(Outcome outcome) {
        on_candidate = always(std::move(outcome));
        return judged();
    }

    Bench bench;
    Bench::Behaviour on_candidate = always(printing("3\n"));
    Bench::Behaviour on_checker = always(exiting(0));
    std::shared_ptr<CaseSettings> settings = std::make_shared<CaseSettings>();
    Suite suite;
    Program program = built("sum.py", "candidate");
    Leniency leniency;
};

/// The words of a checker or of a fault.
inline std::string quoted_in(const Cause& cause) {
    return cause.kind == CauseKind::quoted ? std::get<std::string>(cause.details.at(0)) : "(not quoted)";
}

}  // namespace judge
