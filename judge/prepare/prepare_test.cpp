#include "prepare/testing.hpp"

namespace judge {
namespace {

using Preparing = ScriptedProblem;

TEST_F(Preparing, CasesGetTheirNamesGroupsPointsAndAnswers) {
    prepare(R"(
reference: sum.py
groups:
  - {name: small, points: 40, cases: [input: 1 2]}
  - {name: large, points: 60, scoring: each, cases: [{input: 10 20, weight: 2}, input: 30 40]}
)");
    Texts outlines;
    for (const TestCase& test : suite->cases) {
        outlines.push_back(
            join({test.name, std::to_string(test.group), to_string(test.points), test.answer.text()}, " "));
    }
    EXPECT_EQ(outlines, (Texts{"small/01 0 40 3\n", "large/01 1 40 30\n", "large/02 1 20 70\n"}));
}

TEST_F(Preparing, AnUnknownLanguageIsAMistake) {
    const std::string yaml = "reference: sum.py\nlanguages: {pyton: {time_multiplier: 2}}\ncases: [input: 1]";
    EXPECT_TRUE(holds(user_error_of([&] { prepare(yaml); }), "unknown language 'pyton'"));
}

TEST_F(Preparing, ASettersProgramThatDoesNotCompileIsAFault) {
    write_program("check.py", comparing);
    bench.on_compiler = [](const Execution& run) {
        return run.files.at(0).name == "check.py" ? exiting(1, "testlib.h: No such file")
                                                  : Outcome{{}, run.files};
    };
    const std::string fault =
        fault_of([&] { prepare("reference: sum.py\nchecker: check.py\ncases: [input: 1]"); });
    EXPECT_TRUE(holds(fault, "the checker check.py does not compile"));
    EXPECT_TRUE(holds(fault, "put testlib.h beside it"));
}

TEST_F(Preparing, APackagesProgramsAreBuiltOnlyIfNeededAndItsAnswersStand) {
    write_program("valid.py", always(exiting(0)));
    Problem problem = load("reference: sum.py\nvalidator: valid.py\ncases: [{input: 1 2, output: 4}]");
    problem.reference_checks_answers = false;
    EXPECT_FALSE(prepare(problem).reference);
    EXPECT_TRUE(bench.script.executions().empty());

    EXPECT_EQ(prepare(problem, Preparation::validators).validators.size(), 1U);
    EXPECT_TRUE(suite->cases.empty());

    EXPECT_TRUE(prepare(problem, Preparation::searches).reference);
    EXPECT_EQ(suite->cases.at(0).answer.text(), "4\n");
}

/// With the language table's signs of a crash.
class CrashSigns : public ScriptedProblem {
protected:
    CrashSigns() {
        write_program("check.py", comparing);
        prepare("reference: sum.py\nchecker: check.py\ncases: [input: 1 2]");
    }

    /// The checker exits with 1.
    Verdict verdict_if(const std::string& printed, const std::string& checkers_words) {
        behaviours["sum.py"] = always(printing(printed));
        behaviours["check.py"] = always(exiting(1, checkers_words));
        return judge_case(bench.worker(), trial_of(*suite, *suite->reference, suite->cases[0]))
            .result.verdict;
    }

    const Texts crashes{
        "Traceback (most recent call last):\n  File \"check.py\", line 1, in <module>\nNameError: x",
        "Exception in thread \"main\" java.lang.NullPointerException\n\tat Check.main(Check.java:3)",
        "ReferenceError: x is not defined\n    at Object.<anonymous> (check.js:1:1)",
        "check.sh: line 2: x: unbound variable",
        "check.sh: 2: x: parameter not set",
        "==1==ERROR: AddressSanitizer: heap-buffer-overflow",
    };
};

TEST_F(CrashSigns, ACrashedCheckerIsAJudgeErrorInEveryLanguage) {
    for (const std::string& crash : crashes) EXPECT_EQ(verdict_if("3", crash), Verdict::JE) << crash;
    EXPECT_EQ(verdict_if("4", "wrong answer: expected 3, found 4"), Verdict::WA);
}

TEST_F(CrashSigns, ACandidateCannotImitateOneThroughAQuotation) {
    for (const std::string& crash : crashes) EXPECT_EQ(verdict_if(crash, crash), Verdict::WA) << crash;
}

TEST_F(CrashSigns, NorIfTheCheckerTrimsWhatItQuotesOrStartsALineWithIt) {
    for (const std::string& crash : crashes) EXPECT_EQ(verdict_if(" " + crash, crash), Verdict::WA) << crash;
    EXPECT_EQ(verdict_if("  at x:1:1", "found:\n  at x:1:1"), Verdict::WA);
}

class DerivedLimits : public ScriptedProblem {
protected:
    Duration derived() {
        Problem problem = load("cases: [{input: 1 2, output: 3}]\nsolutions: {sum.py: AC, slow.py: TLE}");
        problem.solutions.at(0).bounds_time_limit = is_bounded;
        problem.derived_time_limit = {.multiplier = 2, .resolution = 500ms};
        return prepare(problem).cases.at(0).settings->limits.time;
    }

    void SetUp() override { write_program("slow.py", always(taking(20s, printing("3")))); }

    bool is_bounded = true;
};

TEST_F(DerivedLimits, AreAMultipleOfTheBoundingSolutionsTimeRoundedUp) {
    for (const auto& [time, limit] : {std::pair{0ms, 500ms}, {750ms, 1500ms}, {751ms, 2000ms}}) {
        write_program("sum.py", always(taking(time, printing("3"))));
        EXPECT_EQ(derived(), limit);
    }
    EXPECT_EQ(suite->problem.defaults->limits.time, 2s);
}

TEST_F(DerivedLimits, OneMachineKeepsOneLimit) {
    behaviours["sum.py"] = in_turn({taking(1s, printing("3")), taking(3s, printing("3"))});
    EXPECT_EQ(derived(), 2s);
    EXPECT_EQ(derived(), 2s);
}

TEST_F(DerivedLimits, NeedASolutionThatCanBeTimed) {
    behaviours["sum.py"] = [](const Execution& /*run*/) -> Outcome { throw Fault("broken"); };
    EXPECT_TRUE(holds(fault_of([&] { derived(); }), "cannot derive the time limit"));
    is_bounded = false;
    EXPECT_TRUE(holds(user_error_of([&] { derived(); }), "states no time limit"));
}

}  // namespace
}  // namespace judge
