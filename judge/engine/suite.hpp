// A problem made ready for judging: its programs built, its cases generated, validated and answered.
#pragma once

#include "engine/session.hpp"
#include "model/result.hpp"

namespace judge {

/// Cases point into `problem`, so a suite stays where it is.
struct Suite {
    Problem problem;
    std::shared_ptr<const Program> reference;  ///< Null if there is none, or if nothing needed it.
    std::shared_ptr<const Program> checker;
    std::shared_ptr<const Program> interactor;
    std::vector<std::shared_ptr<const Program>> validators;
    std::vector<TestCase> cases;
    /// Of the programs and settings that decide every case's verdict.
    std::string judging_key;
};

enum class Preparation {
    validators,  ///< Only what validate_input() needs.
    cases,
    searches,  ///< The reference too, even where the answers are given.
};

/// Throws UserError for a mistake in the description, and Fault if one of the setter's programs fails.
std::unique_ptr<Suite> prepare_suite(Session& session, Problem problem,
                                     Preparation preparation = Preparation::cases);

/// Throws Fault, which names its `role`, unless it compiles.
std::shared_ptr<const Program> build_setter_program(Worker& worker, const Problem& problem,
                                                    const ProgramSource& source, std::string_view role);

/// Why the description or a validator rejects the input, or nothing.
std::optional<std::string> validate_input(Worker& worker, const Suite& suite,
                                          const input::Description* description, const TestCase& test);

/// Runs the reference afresh, under generous limits. Throws Fault if it fails.
Blob run_reference(Worker& worker, const Suite& suite, const TestCase& test);

/// Of all that decides a program's verdict on this case.
std::string fingerprint(const Suite& suite, const TestCase& test);

/// For generators, validators and checkers.
Command tool_command(const Program& tool, Duration time, const std::vector<std::string>& arguments);

/// "exit code 1", with the end of standard error.
std::string describe_failure(const RunResult& result, const Command& command);

}  // namespace judge
