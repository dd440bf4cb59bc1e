// Decides whether an output is right: by comparison, or by a checker or interactor in either protocol.
#pragma once

#include "engine/suite.hpp"

namespace judge {

struct Ruling {
    Verdict verdict = Verdict::AC;  ///< AC or WA.
    Exact credit = 1;
    std::string message{};
    std::optional<Blob> next_input{};  ///< For another pass.
    std::optional<std::string> student_message{};
};

/// The folder in which a checker or interactor works on one case. It lasts through all passes.
class CheckerFolder {
public:
    CheckerFolder(Worker& worker, const Suite& suite, const TestCase& test);

    Command command(const Tool& tool, const Program& program, const Blob& input);
    /// Reads the tool's exit code and files. Throws Fault if it failed.
    Ruling ruling(const Tool& tool, const Command& command, const RunResult& result) const;
    Ruling check(const Blob& input, const Blob& output);
    /// What a testlib interactor wrote for the checker.
    Blob interactor_output() const;

private:
    Ruling kattis_ruling(int exit_code, std::string message) const;
    std::string feedback(const char* name) const;

    Worker& worker_;
    const Suite& suite_;
    const TestCase& test_;
    TemporaryFolder folder_;
};

bool is_accepting_exit(Protocol protocol, const RunResult& result);

/// Judges one pass's output, and notes a difference in `evidence`. Throws Fault if the checker fails.
Ruling check_output(Worker& worker, const Suite& suite, const TestCase& test, const Blob& output,
                    Evidence& evidence);

}  // namespace judge
