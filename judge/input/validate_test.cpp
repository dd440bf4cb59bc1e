#include "input/testing.hpp"

namespace judge::input {
namespace {

constexpr const char* two_lines = "[line: {a: 1..9, b: 1..9}, line: {c: 1..9}]";

TEST(Validate, ForgivesOnlyTrailingWhiteSpace) {
    EXPECT_EQ(checked(two_lines, "1 2 \t\n3\n\n \n"), "valid");
    EXPECT_EQ(checked(two_lines, "1 2\n3"), "valid");
    EXPECT_EQ(checked(two_lines, " 1 2\n3\n"), "1:1 expected a, found an extra space or a tab");
    EXPECT_EQ(checked(two_lines, "1  2\n3\n"), "1:3 expected b, found an extra space or a tab");
    EXPECT_EQ(checked(two_lines, "1\t2\n3\n"), "1:2 expected b, found an extra space or a tab");
    EXPECT_EQ(checked(two_lines, "1 2\n\n3\n"), "2:1 expected c, found the end of the line");
}

TEST(Validate, WantsLinesAndTheInputToEndInTheirPlace) {
    EXPECT_EQ(checked(two_lines, "1 2\n"), "2:1 expected c, found the end of the input");
    EXPECT_EQ(checked(two_lines, "1 2 3\n"), "1:5 the line should end here, but goes on with '3'");
    EXPECT_EQ(checked(two_lines, "1 2\n3\n\n4\n"), "4:1 the input should end here, but goes on with '4'");
}

TEST(Validate, ShowsControlCharactersSafely) {
    EXPECT_EQ(checked("[line: {w: [A]}]", "\x1b\n"), "1:1 w is '\\x1b', but must be one of A");
}

TEST(BoundsReached, NamesWhatNoInputHasReached) {
    const Description description = described(
        "- line: {n: 2..3, w: [A, B]}\n"
        "- {repeat: 1, tree: {nodes: n, weight: 5..7}}\n");
    BoundsReached reached(description);
    ASSERT_FALSE(validate(description, "2 A\n1 2 7\n", nullptr, &reached));
    const Diagnostics warnings = reached.unreached(description.block);
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_EQ(warnings[0].message, "no case has n = 3, the upper bound of 2..3");
    EXPECT_EQ(warnings[1].message, "no case has weight = 5, the lower bound of 5..7");
    EXPECT_EQ(warnings[1].hint, "add {random: 1, where: {weight: 5}}");
    EXPECT_EQ(warnings[1].line, 2);

    ASSERT_FALSE(validate(description, "3 A\n1 2 5\n1 3 6\n", nullptr, &reached));
    EXPECT_TRUE(reached.unreached(description.block).empty());
}

}  // namespace
}  // namespace judge::input
