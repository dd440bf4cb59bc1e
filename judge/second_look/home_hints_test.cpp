#include "second_look/home_hints.hpp"

#include <gtest/gtest.h>

#include "judging/judging.hpp"
#include "second_look/testing.hpp"
#include "session/testing.hpp"

namespace judge {
namespace {

class HomeHintsTest : public testing::Test {
protected:
    HomeHintsTest() {
        suite_.problem.groups = {{.points = 100}};
        suite_.cases = {{.input = Blob("1\n"),
                         .answer = Blob("2\n"),
                         .settings = suite_.problem.defaults,
                         .points = 100}};
    }

    std::vector<Hint> hints_for(const Sources& sources) {
        Judging judging(bench_.session(), suite_, "mine", sources, StopRule::group);
        const SubmissionResult strict = judge_in_turn(bench_.worker(), suite_, judging);
        return home_hints(bench_.worker(), suite_, sources, StopRule::group, strict);
    }

    static Outcome printing_and_failing(const std::string& output, const std::string& errors = "") {
        Outcome outcome = exiting(1, errors);
        outcome.output = Blob(output);
        return outcome;
    }

    static std::vector<Hint> naming(const std::string& cause) { return {{HintKind::works_at_home, {cause}}}; }

    Bench bench_;
    Suite suite_;
};

TEST_F(HomeHintsTest, NameTheCauseOnlyIfTheProgramIsOtherwiseRight) {
    bench_.on_program = [](const Execution& /*run*/) { return printing_and_failing("2\n"); };
    EXPECT_EQ(hints_for(program_of("a.c", "void main() {}")), naming("void_main"));
    bench_.on_program = [](const Execution& /*run*/) { return printing_and_failing("3\n"); };
    EXPECT_TRUE(hints_for(program_of("a.c", "void main() {}")).empty());
}

TEST_F(HomeHintsTest, SeeThroughAClosingPause) {
    bench_.on_program = [](const Execution& run) {
        const std::string output = "2\nPress Enter to exit";
        return run.input.text() == "1\n" ? printing_and_failing(output, "EOFError") : printing(output);
    };
    EXPECT_EQ(hints_for(program_of("a.py", "input('Press Enter to exit')")), naming("press_enter"));
}

TEST_F(HomeHintsTest, CostNoRunForAProgramThatPasses) {
    bench_.on_program = [](const Execution& /*run*/) { return printing("2\n"); };
    EXPECT_TRUE(hints_for(program_of("a.c", "void main() {}")).empty());
    EXPECT_EQ(bench_.runs(), 1U);
}

TEST_F(HomeHintsTest, DoNotRepeatThatALibraryIsMissing) {
    bench_.on_program = [](const Execution& /*run*/) {
        return exiting(1, "ModuleNotFoundError: No module named 'numpy'");
    };
    EXPECT_TRUE(hints_for(program_of("a.py", "import numpy")).empty());
}

TEST_F(HomeHintsTest, AreLeftOutAfterAFault) {
    bench_.on_program = [&](const Execution& /*run*/) {
        if (bench_.runs() > 1) throw Fault("the disk is full");
        return printing_and_failing("2\n");
    };
    EXPECT_TRUE(hints_for(program_of("a.c", "void main() {}")).empty());
    EXPECT_GT(bench_.runs(), 1U);
}

}  // namespace
}  // namespace judge
