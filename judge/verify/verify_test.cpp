#include "verify/checklist.hpp"
#include "verify/repeatability.hpp"
#include "verify/testing.hpp"

namespace judge {
namespace {

using Verifying = VerifiedProblem;

TEST_F(Verifying, ASoundProblemPasses) {
    verify(described_sum + "cases: [input: 0 0, input: 50 50]");
    EXPECT_EQ(verification.worst(), CheckStatus::passed);
    EXPECT_EQ(said_on("cases"), "passed: 2 cases, all valid");
    EXPECT_EQ(said_on("reference"), "passed: AC, as expected");
    EXPECT_EQ(said_on("lock"), "");
    EXPECT_EQ(verification.checks.at(0).detail.file, package.folder() / "judge.yaml");
}

TEST_F(Verifying, WhatGoesWrongBeforeJudgingIsACheck) {
    verify(two_cases + "colour: red");
    EXPECT_EQ(verification.worst(), CheckStatus::invalid);
    verify(described_sum + "cases: [input: 99 0]");
    EXPECT_TRUE(holds(said_on("cases"), "failed: case 01 is not a valid input"));
    write_program("sum.py", always(exiting(1)));
    verify(two_cases);
    EXPECT_TRUE(holds(said_on("cases"), "failed: the reference sum.py failed"));
}

TEST(Checklists, AFaultOfTheMachineIsNotTheProblems) {
    Checklist list;
    list.attempt("fine", [] {});
    list.add("weak", CheckStatus::warning, "");
    EXPECT_FALSE(list.has_failed());

    list.attempt("language", [] { throw MissingToolchain("no java"); });
    list.attempt("helper", [] { throw HelperLost("gone"); });
    list.attempt("library", [] { throw std::runtime_error("odd"); });
    EXPECT_EQ((Verification{"", list.checks()}.count(CheckStatus::error)), 3U);
    EXPECT_TRUE(list.has_failed());
}

TEST_F(Verifying, TheLockHoldsTheDataToWhatItWas) {
    verify(two_cases, true);
    verify(two_cases);
    EXPECT_EQ(said_on("lock"), "passed: the data matches judge.lock");

    verify(two_cases + "program_args: [1]");
    EXPECT_TRUE(
        holds(said_on("lock"), "failed: the data differs from the lock file:\n01 has another answer"));
}

TEST_F(Verifying, NoLockIsWrittenAfterAFailure) {
    verify(two_cases + "solutions: {sum.py: WA}", true);
    EXPECT_TRUE(holds(said_on("lock"), "skipped"));
    EXPECT_FALSE(fs::exists(package.folder() / "judge.lock"));
}

TEST_F(Verifying, ALockWithoutTheInteractorsAnswersStillHolds) {
    behaviours["sum.py"] = always({});
    verify(two_cases, true);
    write_program("talk.py", {});
    bench.script.on_converse = [](const Execution& /*candidate*/, const Execution& /*interactor*/) {
        return Conversation{.interactor = leaving({}, "output", "3")};
    };
    verify(two_cases + "interactor: talk.py");
    EXPECT_TRUE(holds(said_on("lock"), "passed"));
}

TEST_F(Verifying, AGeneratorMustRepeatItself) {
    write_program("make.py", in_turn({printing("1"), printing("1"), printing("2")}));
    prepare("reference: sum.py\ncases: [generator: make.py]");
    Checklist list;
    const std::time_t long_ago = 0;
    check_generators(bench.session(), *suite, long_ago, list);
    check_generators(bench.session(), *suite, long_ago, list);
    EXPECT_EQ(outline_of(list.checks().at(0)), "passed: 1 case came out the same again");
    EXPECT_TRUE(holds(outline_of(list.checks().at(1)), "failed: make.py is not deterministic"));
}

using Weaknesses = VerifiedProblem;

TEST_F(Weaknesses, CasesAreDuplicatesIfTheyAreJudgedAlike) {
    verify("reference: sum.py\ncases: [input: 1, {input: 1, weight: 2}, {input: 1, limits: {time: 2s}}]");
    EXPECT_EQ(said_on("duplicates"), "warning: case 02 is a duplicate of 01");
    verify(described_sum + "cases: [input: 0 0, {random: 1, where: {a: 0, b: 0}}]");
    EXPECT_EQ(said_on("duplicates"), "");
}

TEST_F(Weaknesses, ABoundThatNoCaseReaches) {
    verify(described_sum + "cases: [input: 0 0, input: 50 49]");
    EXPECT_EQ(verification.count(CheckStatus::warning), 1U);
    EXPECT_TRUE(holds(said_on("bounds"), "50"));
}

TEST_F(Weaknesses, FourInFiveCasesWithOneAnswer) {
    const std::string cases = "reference: sum.py\ncases: [input: 0 3, input: 1 2, input: 2 1, input: 3 0";
    verify(cases + ", input: 4]");
    EXPECT_TRUE(holds(said_on("answers"), "warning: one answer dominates: 4 of the 5 cases"));
    for (const char* ending : {"]", ", input: 4, input: 5]"}) {
        verify(cases + ending);
        EXPECT_EQ(said_on("answers"), "");
    }
}

}  // namespace
}  // namespace judge
