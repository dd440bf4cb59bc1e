#include "selection/problem_names.hpp"

#include "selection/testing.hpp"

namespace judge {
namespace {

std::string problem_named_by(const char* path) {
    static const Assignment assignment = assignment_of({"sum", "add2", "elevator", "problem1", "a"});
    const auto part = part_named_by(path, assignment).part;
    return part ? assignment.parts[*part].problem.name : "none";
}

TEST(ProblemNames, IgnoreCaseAndCopyNumbers) {
    for (const char* path : {"sum.c", "SUM.c", "sum-1.c", "sum (2).c", "sum.c.txt"})
        EXPECT_EQ(problem_named_by(path), "sum") << path;
    EXPECT_EQ(problem_named_by("add-2.py"), "add2");
}

TEST(ProblemNames, AShortOneIsMentionedOnlyAsAWord) {
    for (const char* path : {"mySum_v2.c", "lab3sum.c", "作业sum.c"})
        EXPECT_EQ(problem_named_by(path), "sum") << path;
    for (const char* path : {"summary.c", "problem12.c", "a_draft.c"})
        EXPECT_EQ(problem_named_by(path), "none") << path;
    EXPECT_EQ(problem_named_by("myelevators.c"), "elevator");
}

TEST(ProblemNames, TheFileComesBeforeItsInnermostFolder) {
    EXPECT_EQ(problem_named_by("elevator/sum.c"), "sum");
    EXPECT_EQ(problem_named_by("elevator/sum/src/main.c"), "sum");
    // A whole name comes before a mention.
    EXPECT_EQ(problem_named_by("elevator/prefix_sum.c"), "elevator");
}

TEST(ProblemNames, TwoAreAsGoodAsNone) {
    EXPECT_EQ(problem_named_by("sum_and_elevator.c"), "none");
}

}  // namespace
}  // namespace judge
