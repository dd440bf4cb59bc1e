#include "input/testing.hpp"

namespace judge::input {
namespace {

TEST(Scalar, NamesTheBoundThatIsBroken) {
    const char* yaml = "[line: {n: 1..9, k: 2..n}]";
    EXPECT_EQ(checked(yaml, "3 1\n"), "1:3 k is 1, but must be at least 2 (2..n)");
    EXPECT_EQ(checked(yaml, "3 4\n"), "1:3 k is 4, but must be at most n = 3 (2..n)");
    EXPECT_EQ(checked(yaml, "6 2\n", "{n: 1..5}"), "1:1 n is 6, but must be at most 5 (where 1..5)");
}

TEST(Scalar, SaysHowItMustBeSpelt) {
    EXPECT_EQ(checked("[line: {n: 1..9}]", "+1\n"),
              "1:1 n is '+1', but must be a whole number in 1..9, written plainly");
    EXPECT_EQ(
        checked("[line: {x: 0.00..1}]", "0.125\n"),
        "1:1 x is '0.125', but must be a number of at most 2 decimal places in 0.00..1, written plainly");
    EXPECT_EQ(checked("[line: {w: [YES, NO]}]", "yes\n"), "1:1 w is 'yes', but must be one of YES, NO");
}

TEST(Scalar, BlamesItselfForABoundWithoutAValue) {
    EXPECT_EQ(checked("[line: {a: 0, b: 0..9/a}]", "0 1\n"), "1:2 b: division by zero");
    EXPECT_EQ(dead_end_of("[line: {a: 0, b: 0..9/a, c: 1}]"), "a: division by zero");
}

TEST(Scalar, ExplainsAnEmptyRange) {
    EXPECT_EQ(dead_end_of("[line: {a: 5, b: a+1..3}]"), "b needs a value in a+1..3 (here 6..3)");
}

TEST(Condition, IsMetExactlyByTheLargestInput) {
    const Description description =
        described("[{line: {n: 7, m: 1..10^6}, require: n * m <= 100}, grid: {rows: n, columns: m, of: x}]");
    EXPECT_TRUE(generate(description, {"any", 0}).starts_with("7 14\n"));
}

TEST(Condition, IsQuotedWhenItFails) {
    const char* yaml = "[{line: {a: 1..2, b: 1..2}, require: a != b}]";
    EXPECT_EQ(listed(yaml), (Texts{"1 2\n", "2 1\n"}));
    EXPECT_EQ(checked(yaml, "2 2\n"), "1:3 this does not hold: a != b");
    EXPECT_EQ(dead_end_of("[{line: {a: 1..2}, require: a > 2}]"), "this never holds: a > 2");
}

}  // namespace
}  // namespace judge::input
