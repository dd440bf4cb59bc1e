#include "input/testing.hpp"

namespace judge::input {
namespace {

constexpr const char* summed_tests = "[line: {t: 1..2}, {repeat: t, sum: {n: 3}, line: {n: 1..3}}]";
constexpr const char* queries =
    "[line: {q: 1..9}, {repeat: q, one_of: [line: {k: [add], x: 1..9}, line: {k: [ask], l: 1..9, r: l..9}]}]";

TEST(Repeat, BoundsASumOverItsRows) {
    EXPECT_EQ(listed(summed_tests),
              (Texts{"1\n1\n", "1\n2\n", "1\n3\n", "2\n1\n1\n", "2\n1\n2\n", "2\n2\n1\n"}));
    EXPECT_EQ(checked(summed_tests, "2\n2\n2\n"), "3:1 this does not hold: the sum of n is at most 3");
}

TEST(Repeat, ExplainsByTheKindOfRowThatGotFurthest) {
    EXPECT_EQ(checked(queries, "2\nask 1 2\nadd 3\n"), "valid");
    EXPECT_EQ(checked(queries, "1\nadd 0\n"), "2:5 x is 0, but must be at least 1 (1..9)");
    EXPECT_EQ(checked(queries, "1\nask 5 4\n"), "2:7 r is 4, but must be at least l = 5 (l..9)");
}

TEST(Repeat, GoesBackWhenKindsStartAlike) {
    EXPECT_EQ(checked("[one_of: [line: {k: 1}, line: {k: 1, x: 2}]]", "1 2\n"), "valid");
}

TEST(Repeat, KeepsRowsDistinct) {
    const char* yaml = "[{repeat: 2, distinct: true, line: {x: 1..2}}]";
    EXPECT_EQ(listed(yaml), (Texts{"1\n2\n", "2\n1\n"}));
    EXPECT_EQ(checked(yaml, "1\n1 \n"), "2:1 '1' is here again, but these must be distinct");
    expect_valid_draws("[{repeat: 20, distinct: true, line: {x: 1..20}}]");
}

TEST(Repeat, KeepsAListOfStringsOnOneLine) {
    EXPECT_EQ(listed("[line: {w: {each: {length: 1..2, of: a}, count: 2, distinct: true}, end: 0}]"),
              (Texts{"a aa 0\n", "aa a 0\n"}));
}

TEST(Repeat, GivesUpOnEndlessEmptyRows) {
    EXPECT_EQ(checked("[{repeat: 10^7, block: [{repeat: 0, line: {x: 1}}]}]", ""),
              "1:1 the input ends too soon");
}

TEST(Repeat, ShrinksToTheRowThatMatters) {
    EXPECT_EQ(shrunk_keeping("ask", queries, "3\nadd 4\nask 3 8\nadd 9\n"), "1\nask 1 1\n");
}

TEST(Repeat, ReportsMistakes) {
    EXPECT_EQ(mistake_in("[repeat: 3]"), "there is nothing to repeat");
    EXPECT_EQ(mistake_in("[{repeat: 3, require: 1 < 2}]"), "there is nothing to repeat");
    EXPECT_EQ(mistake_in("[{one_of: [line: {a: 1}], line: {b: 1}}]"), "'line' cannot stand beside 'one_of'");
    EXPECT_EQ(mistake_in("[{repeat: 3, sum: {x: 5}, line: {x: 0.5}}]"),
              "only whole numbers can have a bounded sum");
}

}  // namespace
}  // namespace judge::input
