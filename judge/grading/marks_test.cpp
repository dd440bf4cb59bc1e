#include "grading/testing.hpp"

namespace judge {
namespace {

using MarksTest = CourseTest;

TEST_F(MarksTest, NoProgramIsZeroUnlessAFlaggedFileMayBeIt) {
    const ClassResults results = grade({student_with("a", {}), student_with("b", {{"double.h", ""}})});
    EXPECT_EQ(totals_of(results), (Ledger::Totals{{"a", "0"}, {"b", "no grade"}}));
    EXPECT_EQ(results.students[0].entries[0].result->cause.kind, CauseKind::not_submitted);
    EXPECT_EQ(results.students[1].entries[0].result->cause.kind, CauseKind::no_program_found);
    EXPECT_FALSE(results.has_judge_error());
}

TEST_F(MarksTest, ARivalIsFlaggedOnlyIfTheChosenProgramFails) {
    const ClassResults results =
        grade({student_with("a", {{"double.py", "right()"}, {"final.py", "other()"}}),
               student_with("b", {{"double.py", "only_small()"}, {"final.py", "other()"}})});
    EXPECT_EQ(totals_of(results), (Ledger::Totals{{"a", "100"}, {"b", "40"}}));
    EXPECT_EQ(results.students[0].files.at(1).fate, FileFate::ignored);
    EXPECT_EQ(results.students[1].files.at(1).fate, FileFate::flagged);
}

TEST_F(MarksTest, DoubtsAProblemOnWhichManyGetNothing) {
    std::vector<Student> students;
    for (const char* key : {"a", "b", "c", "d"})
        students.push_back(student_with(key, {{"x.py", "always_wrong"}}));
    EXPECT_TRUE(doubts_about_problems(grade(students)).empty());
    students.push_back(student_with("e", {{"x.py", "always_wrong"}}));
    EXPECT_EQ(doubts_about_problems(grade(students)).size(), 1U);
    students.push_back(student_with("f", {{"x.py", "only_small"}}));
    EXPECT_TRUE(doubts_about_problems(grade(students)).empty());
}

TEST_F(MarksTest, SaysWhoseTotalChanged) {
    const ClassResults results =
        grade({student_with("a", {{"x.py", "right"}}), student_with("b", {}), student_with("c", {})});
    EXPECT_TRUE(changes_since({}, results).empty());
    EXPECT_TRUE(changes_since(totals_of(results), results).empty());
    EXPECT_EQ(join(changes_since({{"a", "40"}, {"b", "0"}, {"d", "5"}}, results), "; "),
              "a: 40 -> 100; c: new -> 0; d: 5 -> no longer in the download");
}

}  // namespace
}  // namespace judge
