#include "input/testing.hpp"

namespace judge::input {
namespace {

TEST(Parse, ReportsMistakesInItems) {
    EXPECT_EQ(mistake_in("[]"), "there is nothing here");
    EXPECT_EQ(mistake_in("[lines: {n: 1}]"), "unknown key 'lines'");
    EXPECT_EQ(mistake_in("[line: {}]"), "a line needs named values");
    EXPECT_EQ(mistake_in("[line: {2n: 1}]"), "'2n' is not a name");
    EXPECT_EQ(mistake_in("[line: {a: {count: 3}}]"), "'each' is missing");
    EXPECT_EQ(mistake_in("[line: {s: {of: ab}}]"), "'length' is missing");
    EXPECT_EQ(mistake_in("[grid: 5]"), "expected keys and values");
}

TEST(Parse, FindsEveryMistakeInOnePass) {
    Diagnostics mistakes;
    parse_for_test("- line: {n: 9..1}\n- line: {m: 1}\n- tree: {}\n", "", mistakes);
    ASSERT_EQ(mistakes.size(), 2U);
    EXPECT_EQ(mistakes[0].line, 1);
    EXPECT_EQ(mistakes[1].line, 3);
}

TEST(Parse, ReportsMistakesInNames) {
    EXPECT_EQ(mistake_in("[line: {n: 1}, line: {n: 2}]"), "the name 'n' is already in use");
    EXPECT_EQ(mistake_in("[line: {n: 1..n}]"), "in 'n': 'n' is not an earlier value");
    EXPECT_EQ(mistake_in("[line: {w: [A], n: w}]"), "in 'w': 'w' is not a number");
    EXPECT_EQ(mistake_in("[line: {x: 0.5, a: {each: 1, count: x}}]"), "a count must be a whole number");
    EXPECT_EQ(mistake_in("[line: {n: 1}]", "{m: 1}"), "unknown key 'm'");
}

TEST(Parse, KeepsTheNamesOfARowInside) {
    EXPECT_EQ(mistake_in("[{repeat: 2, line: {x: 1}}, line: {x: 2}]"), "none");
    EXPECT_EQ(mistake_in("[{repeat: 2, line: {x: 1}}, line: {y: x}]"), "in 'x': 'x' is not an earlier value");
}

TEST(Parse, GivesAnIdentityThatIgnoresOnlyLayout) {
    const std::string identity = described("[line: {n: 1..9}]").identity;
    EXPECT_EQ(described("- line:\n    n: '1..9'  # a size\n").identity, identity);
    EXPECT_NE(described("[line: {n: 1..8}]").identity, identity);
    EXPECT_NE(described("[line: {n: 1..9}]", "{n: 1}").identity, identity);
}

}  // namespace
}  // namespace judge::input
