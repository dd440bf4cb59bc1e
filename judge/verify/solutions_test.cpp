#include "verify/solutions.hpp"

#include "verify/testing.hpp"

namespace judge {
namespace {

class Solutions : public VerifiedProblem {
protected:
    static Bench::Behaviour adding_in(Duration time) {
        return [=](const Execution& run) { return taking(time, adding(run)); };
    }
};

TEST_F(Solutions, EachMustGetWhatItsAuthorSaid) {
    write_program("three.py", always(printing("3")));
    write_program("seven.py", always(printing("7")));
    package.add({{"old.cob", "DISPLAY 3."}});
    verify(two_cases + "solutions: {three.py: WA, seven.py: TLE, old.cob: AC}");
    EXPECT_EQ(said_on("three.py"), "passed: WA, as expected");
    EXPECT_TRUE(holds(said_on("seven.py"), "failed: expected TLE, got WA on 01"));
    EXPECT_TRUE(holds(said_on("old.cob"), "skipped"));
}

TEST_F(Solutions, TheReferenceIsRunAfresh) {
    verify(two_cases);
    behaviours["sum.py"] = always(printing("0"));
    verify(two_cases);
    EXPECT_TRUE(holds(said_on("reference"), "failed: expected AC, got WA"));
}

TEST_F(Solutions, RunOnlyAsFarAsTheirExpectationsNeed) {
    write_program("seven.py", always(printing("7")));
    verify(two_cases + "solutions: {seven.py: WA}");
    EXPECT_EQ(runs_of("seven.py"), 1U);
    verify(two_cases + "solutions: {seven.py: {score: 50}}");
    EXPECT_EQ(said_on("seven.py"), "passed: WA, as expected");

    Problem problem = load(
        "reference: sum.py\ngroups: [{name: g, cases: [input: 1, input: 7]}]\nsolutions: {seven.py: WA}");
    problem.solutions.at(0).expectations = {{.required = {Verdict::AC}}};
    prepare(problem);
    Checklist list;
    EXPECT_EQ(check_solutions(bench.session(), *suite, list).value().name, "sum.py");
    EXPECT_FALSE(list.has_failed());
}

TEST_F(Solutions, OneThatWouldWorkAtHomeGetsAHint) {
    package.add({{"exits.c", "int main() { return 5; }"}});
    behaviours["int main() { return 5; }"] = [](const Execution& run) {
        Outcome outcome = exiting(5);
        outcome.output = adding(run).output;
        return outcome;
    };
    verify(two_cases + "solutions: {exits.c: AC}");
    EXPECT_TRUE(holds(said_on("exits.c"), "failed: expected AC, got RE"));
    EXPECT_NE(std::ranges::find(verification.checks, "exits.c", &Check::name)->detail.hint, "");
}

TEST_F(Solutions, WithoutAnyTheAnswersStayUnchecked) {
    verify("cases: [{input: 1 2, output: 3}]");
    EXPECT_TRUE(holds(said_on("solutions"), "skipped"));
    EXPECT_EQ(said_on("time limit"), "");
}

TEST_F(Solutions, TheReferenceMayTakeHalfTheLimit) {
    write_program("fast.py", adding_in(10ms));
    behaviours["sum.py"] = adding_in(500ms);
    verify(two_cases + "solutions: {fast.py: AC}");
    EXPECT_TRUE(holds(said_on("time limit"), "passed: sum.py takes 500 ms"));
    EXPECT_TRUE(holds(said_on("time limit"), "the suggested limit is " + to_string(Duration(2s))));

    behaviours["sum.py"] = adding_in(501ms);
    verify(two_cases + "solutions: {fast.py: AC}");
    EXPECT_TRUE(holds(said_on("time limit"), "failed: sum.py takes 501 ms"));
}

TEST_F(Solutions, WithoutAReferenceTheFastestIsHeldToThat) {
    write_program("fast.py", adding_in(10ms));
    behaviours["sum.py"] = adding_in(900ms);
    verify("cases: [{input: 1 2, output: 3}]\nsolutions: {sum.py: AC, fast.py: AC}");
    EXPECT_TRUE(holds(said_on("time limit"), "passed: fast.py takes"));
}

}  // namespace
}  // namespace judge
