#include "report/class_summary.hpp"

#include "report/samples.hpp"

namespace judge::samples {
namespace {

TEST(ClassSummary, AListIsEscapedAndCut) {
    EXPECT_EQ(format_list("Late", {}, plain), "");
    EXPECT_EQ(format_list("Late", {"a\n\x1b"}, plain), "Late (1)\n  a\\n\\x1b\n");

    const std::string text = format_list("Late", std::vector<std::string>(43, "x"), plain);
    EXPECT_EQ(occurrences(text, "  x\n"), 40);
    EXPECT_TRUE(text.ends_with("  ... and 3 more\n"));
}

TEST(ClassSummary, ShowsTheTableAndWhatNeedsALook) {
    ClassResults results = class_of({right_program(), wrong_program(), unrun_program(Verdict::SKIP, "")});
    results.late_penalty = Exact(1) / 10;
    results.students[1].late = true;
    results.students[2].files = {flagged_file("s3/A.class")};
    results.stray_files = {flagged_file("B.class")};
    results.notices = {"a notice"};
    EXPECT_EQ(format_class_summary(results, plain),
              "    sum          total of 100\n"
              "s1  AC  100      100\n"
              "s2  WA  40       36\n"
              "s3  -   ?        ?\n"
              "Flagged (2)\n"
              "  s3: s3/A.class: compiled code, not its source\n"
              "  B.class: compiled code, not its source\n"
              "Left without a grade; mend the cause, or state an override (1)\n"
              "  s3\n"
              "Late, less 10% (1)\n"
              "  s2\n"
              "Notices (1)\n"
              "  a notice\n");
}

TEST(ClassSummary, SaysHowOutputIsCompared) {
    ClassResults results = class_of({});
    results.problems[0].comparisons = {{.mode = ComparisonMode::bytes}};
    EXPECT_HAS(format_class_summary(results, plain), "\nOutput is compared byte for byte.\n");

    results.problems.push_back({.name = "maze", .decided_by = "talk.py"});
    EXPECT_HAS(format_class_summary(results, plain),
               "\nOutput of maze is compared by the program talk.py.\n"
               "Output of sum is compared byte for byte.\n");
}

TEST(ClassSummary, ALargeClassHasNoTable) {
    ClassResults results = class_of(std::vector(41, right_program()));
    results.students[0].late = true;
    EXPECT_EQ(format_class_summary(results, plain), "Late, with no penalty stated (1)\n  s1\n");
}

}  // namespace
}  // namespace judge::samples
