#include "grading/testing.hpp"

namespace judge {
namespace {

class RegradingTest : public CourseTest {
protected:
    void change_problem(const char* from, const char* to) const {
        set_problem(replace_all(doubling_problem, from, to));
    }

    /// Every source but the toolchain's sample gets this error.
    void refuse_to_compile(const std::string& error) {
        bench_.on_compiler = [error](const Execution& run) {
            return run.files.at(0).name.starts_with("sample.") ? Outcome{{}, run.files} : exiting(1, error);
        };
    }
    void mend_compiler() {
        bench_.on_compiler = [](const Execution& run) { return Outcome{{}, run.files}; };
    }
};

TEST_F(RegradingTest, RunsAndCompilesNothingThatIsUnchanged) {
    EXPECT_EQ(grade("a.py", "only_small"), "40");
    EXPECT_EQ(judged_.cases_run, 2U);
    const std::string first = to_record(StudentRecord{{}, {}, {entry_}});
    const size_t executions = bench_.script.executions().size();

    fs::remove_all(bench_.folder() / "cache");
    EXPECT_EQ(grade("renamed.py", "only_small"), "40");
    EXPECT_EQ(bench_.script.executions().size(), executions);
    EXPECT_EQ(judged_.judged_now, 0U);
    EXPECT_EQ(to_record(StudentRecord{{}, {}, {entry_}}), first);
}

TEST_F(RegradingTest, ScoresAfreshWithoutRunning) {
    grade("a.py", "only_small");
    change_problem("small, points: 40, visible: true", "tiny, points: 25");
    EXPECT_EQ(grade("a.py", "only_small"), "25");
    EXPECT_EQ(new_runs_, 0U);
    EXPECT_TRUE(entry_.result->cases.at(0).name.starts_with("tiny"));
    EXPECT_FALSE(entry_.result->cases.at(0).visible);
}

TEST_F(RegradingTest, RunsOnlyTheCaseThatChanged) {
    EXPECT_EQ(grade("a.py", "right"), "100");
    change_problem("\"100\"", "\"101\"");
    EXPECT_EQ(grade("a.py", "right"), "40");
    EXPECT_EQ(judged_.cases_run, 1U);
}

TEST_F(RegradingTest, RunsAllAgainAfterAnyChangeThatCouldMatter) {
    for (const char* setting : {"limits: {time: 2s}", "limits: {memory: 64MiB}", "compare: lines",
                                "program_args: [x]", "languages: {c: {flags: [-O1]}}"}) {
        set_problem(doubling_problem);
        grade("a.c", "int main() {}");
        set_problem(doubling_problem + setting);
        EXPECT_EQ(grade("a.c", "int main() {}"), "100");
        EXPECT_EQ(judged_.cases_run, 2U) << setting;
    }
    grade("a.c", "int main() { }");
    EXPECT_EQ(judged_.cases_run, 2U);
}

TEST_F(RegradingTest, RunsWhatALostGroupHadSkipped) {
    change_problem("[{input: \"50\"", "[{input: \"7\", output: \"15\"}, {input: \"50\"");
    EXPECT_EQ(grade("a.py", "right"), "40");
    EXPECT_EQ(judged_.cases_run, 2U);
    set_problem(doubling_problem);
    EXPECT_EQ(grade("a.py", "right"), "100");
    EXPECT_EQ(judged_.cases_run, 1U);
}

TEST_F(RegradingTest, KeepsACompileError) {
    refuse_to_compile("a.c:1:1: error: expected ';'");
    EXPECT_EQ(grade("a.c", "int main() {}"), "0");
    mend_compiler();
    EXPECT_EQ(grade("a.c", "int main() {}"), "0");
    EXPECT_EQ(entry_.result->verdict, Verdict::CE);
    EXPECT_EQ(judged_.judged_now, 0U);
}

TEST_F(RegradingTest, NeverKeepsAJudgeErrorButKeepsTheOtherCases) {
    bench_.on_program = [](const Execution& run) {
        if (run.input.text().starts_with("50")) throw Fault("the disk is full");
        return act_out(run);
    };
    EXPECT_EQ(grade("a.py", "right"), "no grade");
    bench_.on_program = act_out;
    EXPECT_EQ(grade("a.py", "right"), "100");
    EXPECT_EQ(judged_.cases_run, 1U);
}

TEST_F(RegradingTest, NeverKeepsTheFailureOfABrokenCompiler) {
    bench_.on_compiler = [](const Execution& /*run*/) { return exiting(1, "cc1: not found"); };
    EXPECT_EQ(grade("a.c", "int main() {}"), "no grade");
    mend_compiler();
    EXPECT_EQ(grade("a.c", "int main() {}"), "100");
}

TEST_F(RegradingTest, NeverKeepsTheLackOfALibrary) {
    rules_ = "second_look: off";
    EXPECT_EQ(grade("a.py", "import numpy"), "0");
    bench_.on_program = [](const Execution& /*run*/) { return printing("2\n"); };
    EXPECT_EQ(grade("a.py", "import numpy"), "40");

    refuse_to_compile("a.c:1:10: fatal error: gmp.h: No such file or directory");
    EXPECT_EQ(grade("a.c", "int main() {}"), "0");
    mend_compiler();
    EXPECT_EQ(grade("a.c", "int main() {}"), "40");
}

TEST_F(RegradingTest, ARuleOfTheProblemIsNeitherKeptNorOverruledByWhatWasKept) {
    write("double/driver.c", "int main() {}");
    for (int round = 0; round < 2; ++round) {
        set_problem(doubling_problem + "drivers: {c: driver.c}");
        EXPECT_EQ(grade("a.py", "right"), "0");
        set_problem(doubling_problem);
        EXPECT_EQ(grade("a.py", "right"), "100");
    }
}

TEST_F(RegradingTest, TriesOneFailureAgainAndNoSuccess) {
    grade("a.py", "right");
    EXPECT_EQ(new_runs_, 2U);
    grade("a.py", "always_wrong");
    EXPECT_EQ(new_runs_, 3U);
    EXPECT_EQ(entry_.result->wavers_on, "");
}

TEST_F(RegradingTest, AProgramThatWaversKeepsItsFirstScoreAndItsFlag) {
    bench_.on_program = [this](const Execution& run) {
        return bench_.runs() == 2 ? printing("0\n") : act_out(run);
    };
    for (int grading = 0; grading < 2; ++grading) {
        EXPECT_EQ(grade("a.py", "right"), "40");
        EXPECT_EQ(entry_.result->wavers_on, entry_.result->cases.at(1).name);
    }
    EXPECT_EQ(new_runs_, 0U);
}

TEST_F(RegradingTest, KeepsEvidenceForAFewCases) {
    std::string problem = "groups:\n- name: all\n  points: 100\n  scoring: each\n  cases:\n";
    for (int i = 0; i < 10; ++i) problem += "  - {input: '" + std::to_string(i) + "', output: '0'}\n";
    set_problem(problem);
    EXPECT_EQ(grade("a.py", "always_wrong"), "0");
    EXPECT_TRUE(entry_.result->cases.front().evidence);
    EXPECT_FALSE(entry_.result->cases.back().evidence);
}

}  // namespace
}  // namespace judge
