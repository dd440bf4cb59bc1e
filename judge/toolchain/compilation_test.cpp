#include "toolchain/compilation.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "toolchain/testing.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

const std::string killed_part = "g++: fatal error: Killed signal terminated program cc1plus\n";

/// What comes of a compiler that always ends so: "built", "fault", or the compile error.
std::string meaning_of(const Outcome& outcome) {
    Script script;
    script.on_run = [&](const Execution& /*execution*/) { return outcome; };
    ScriptedRunner runner(script);
    try {
        const Outcome last = run_compiler(runner, compiler_run({}));
        return last.exit_code() == 0 ? "built" : in_words(compile_error(last));
    } catch (const Fault&) {
        return "fault";
    }
}

Outcome under_ulimit(Outcome outcome) {
    outcome.inherited_limit = InheritedLimit::address_space;
    return outcome;
}

TEST(Compilation, AnErrorQuotesBothStreamsWithinBounds) {
    Outcome outcome = exiting(1, "errors\n");
    outcome.output = Blob("output\n");
    EXPECT_EQ(meaning_of(outcome), "output\nerrors");
    EXPECT_LT(meaning_of(exiting(1, std::string(50'000, 'x'))).size(), 7000U);
}

TEST(Compilation, ASilentFailureIsStillAnError) {
    EXPECT_TRUE(contains(meaning_of(exiting(4, " \n")), "exit code 4"));
}

TEST(Compilation, ASourceThatExhaustsTheCompilerIsAnErrorUnlessTheMachineWasBusy) {
    Outcome outcome = killed_by(SIGKILL);
    outcome.stop = Stop::memory;
    EXPECT_TRUE(meaning_of(outcome).starts_with("the compiler used more than"));
    outcome.stop = Stop::wall;
    outcome.starved = true;
    EXPECT_EQ(meaning_of(outcome), "fault");
}

TEST(Compilation, ACompilerThatIsKilledOrCannotStartIsAFault) {
    EXPECT_EQ(meaning_of(killed_by(SIGKILL)), "fault");
    EXPECT_EQ(meaning_of(exiting(1, killed_part + "compilation terminated.\n")), "fault");
    EXPECT_EQ(meaning_of(exiting(1, "{standard input}: Error: open CFI at the end\n" + killed_part)),
              "fault");

    Outcome missing;
    missing.exec_error = ENOENT;
    EXPECT_EQ(meaning_of(missing), "fault");
}

TEST(Compilation, ASourceThatQuotesAKillIsStillItsAuthorsError) {
    EXPECT_TRUE(meaning_of(exiting(1, "a.cpp:1: error: no\n" + killed_part)).starts_with("a.cpp"));
    EXPECT_EQ(meaning_of(exiting(0, killed_part)), "built");
}

TEST(Compilation, IsTriedAgainAfterAPartWasKilled) {
    Script script;
    script.on_run = [&](const Execution& /*execution*/) {
        return script.executions().size() == 1 ? exiting(1, killed_part) : exiting(0);
    };
    ScriptedRunner runner(script);
    EXPECT_EQ(run_compiler(runner, {}).exit_code(), 0);
}

TEST(Compilation, UnderAnInheritedLimitOnlyAShortageIsAFault) {
    EXPECT_EQ(meaning_of(under_ulimit(exiting(1, "virtual memory exhausted"))), "fault");
    EXPECT_EQ(meaning_of(under_ulimit(killed_by(SIGSEGV))), "fault");
    EXPECT_EQ(meaning_of(under_ulimit(exiting(1, "a.c:1: error: no"))), "a.c:1: error: no");
    EXPECT_EQ(meaning_of(exiting(1, "array is too large")), "array is too large");
}

TEST(Compilation, HintsAreTheFirstTellingWarningOfEachKind) {
    const std::vector<Hint> hints = hints_from_warnings(
        "/usr/include/vector:1:1: warning: theirs [-Wuninitialized]\n"
        "a.c:1:1: warning: return type defaults to 'int' [-Wreturn-type]\n"
        "a.c:2:1: warning: unused [-Wunused]\n"
        "text [-Wreturn-type]: warning: out of order\n"
        "a.c:3:1: warning: no return [-Wreturn-type]\n"
        "a.c:4:1: warning: x may be unset [-Wmaybe-uninitialized]\n"
        "a.c:5:1: warning: y is unset [-Wuninitialized]\n");
    ASSERT_EQ(hints.size(), 2U);
    EXPECT_TRUE((hints[0] == Hint{HintKind::missing_return, {"a.c:3:1", "no return"}}));
    EXPECT_TRUE((hints[1] == Hint{HintKind::unset_variable, {"a.c:4:1", "x may be unset"}}));
}

}  // namespace
}  // namespace judge
