// One run of a compiler, and what its end means: a program, the author's mistake, or the machine's.
#pragma once

#include "model/cause.hpp"
#include "model/hint.hpp"
#include "runner/runner.hpp"

namespace judge {

struct Compilation {
    Cause error{};              ///< None if there is a program.
    std::vector<Hint> hints{};  ///< From warnings that often explain a failure.

    bool succeeded() const { return !error; }
};
JUDGE_FIELDS(Compilation, error, hints);

inline constexpr Resources compiler_resources{
    .cpu = 60s, .wall = 75s, .memory = mebibytes(2048), .scratch = mebibytes(512), .processes = 32};

/// The run that makes a build. It brings back every file of its folder.
Execution compiler_run(const Build& build);

/// Runs a compiler, again if it was disturbed. Throws Fault if the machine, not the source, made it fail.
Outcome run_compiler(Runner& runner, const Execution& execution);

/// All that the compiler printed, as far as it was kept.
std::string compiler_messages(const Outcome& outcome);

/// Why a compiler that failed did so, for the source's author.
Cause compile_error(const Outcome& outcome);

/// The first warning about a variable that is not set, and the first about a missing return.
std::vector<Hint> hints_from_warnings(std::string_view messages);

}  // namespace judge
