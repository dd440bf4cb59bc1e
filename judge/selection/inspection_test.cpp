#include "selection/inspection.hpp"

#include "selection/testing.hpp"

namespace judge {
namespace {

class InspectionTest : public SelectionTest {
protected:
    size_t questions() const {
        const auto is_question = [](const Execution& run) { return run.collected.empty(); };
        return static_cast<size_t>(std::ranges::count_if(bench_.script.executions(), is_question));
    }
};

TEST_F(InspectionTest, ReadsWhatNmPrints) {
    Outline outline;
    read_symbols(
        "0000000000000000 T main\n"
        "0000000000000010 T math::add(int, std::string const&)\n"
        "0000000000000000 B counter\n"
        "0000000000000000 W std::max<int>(int, int)\n"
        "                 U operator new(unsigned long)\n"
        "                 w __gmon_start__\n",
        outline);
    EXPECT_TRUE(outline.may_start);
    EXPECT_EQ(outline.offers,
              (Outline::Names{"math::add(int, std::string const&)", "counter", "std::max<int>(int, int)"}));
    EXPECT_EQ(outline.defines, (Outline::Names{"add", "counter"}));
    EXPECT_EQ(outline.wants, Outline::Names{"operator new(unsigned long)"});
}

TEST_F(InspectionTest, TheCompilerSaysWhichFileHasMain) {
    const SubmittedFile disabled = c_file("add.c", "T add", "#ifdef DEMO\nint main() {}\n#endif");
    EXPECT_EQ(select({disabled, c_file("run.c", "T main,U add")}), "run.c add.c");
}

TEST_F(InspectionTest, KeepsAnswersAndNotFailures) {
    const std::vector files{c_file("main.c", "T main"), c_file("draft.c", "broken")};
    select(files);
    EXPECT_EQ(questions(), 2U);
    bench_.restart();
    EXPECT_EQ(select(files), "main.c");
    EXPECT_EQ(questions(), 3U);
}

TEST_F(InspectionTest, TheScanStandsIfPythonGivesNoAnswer) {
    bench_.on_compiler = [](const Execution& /*run*/) { return exiting(1); };
    EXPECT_EQ(select({python_file("util.py", ""), python_file("run.py", "wants util")}), "run.py util.py");
}

TEST_F(InspectionTest, AFailureOfTheMachineIsNotTakenForABrokenFile) {
    bench_.on_compiler = [](const Execution& /*run*/) -> Outcome { throw Fault("the disk is full"); };
    EXPECT_THROW(select({c_file("main.c", "T main,U add"), c_file("add.c", "T add")}), Fault);
}

}  // namespace
}  // namespace judge
