#include <set>

#include "input/testing.hpp"

namespace judge::input {
namespace {

constexpr const char* signed_list = "[line: {n: 1..9}, line: {a: {each: -99..99, count: n}}]";

TEST(Shrink, LeavesAnInvalidInputAlone) {
    EXPECT_EQ(shrunk_keeping("5", signed_list, "3\n5 5\n"), "3\n5 5\n");
}

TEST(Shrink, TriesNothingAfterTheDeadline) {
    const auto always_fails = [](const std::string& /*text*/) { return true; };
    EXPECT_EQ(shrink(described(signed_list), "2\n5 6\n", always_fails, Deadline::min()), "2\n5 6\n");
}

TEST(Shrink, OffersEachCandidateOnce) {
    std::set<std::string> offered;
    const auto never_fails = [&](const std::string& text) {
        EXPECT_TRUE(offered.insert(text).second) << text;
        return false;
    };
    const std::string input = "5\n9 9 -4 30 9\n";
    EXPECT_EQ(shrink(described(signed_list), input, never_fails, Deadline::max()), input);
    EXPECT_TRUE(offered.contains("1\n9\n"));
}

TEST(Shrink, MovesNumbersToTheEdgeOfTheBug) {
    const auto is_below_minus_36 = [](const std::string& text) { return std::stoi(text) < -36; };
    EXPECT_EQ(shrink(described("[line: {x: -999..999}]"), "-870\n", is_below_minus_36, Deadline::max()),
              "-37\n");
}

TEST(Shrink, LowersEqualNumbersTogether) {
    const auto are_equal = [](const std::string& text) {
        const Texts words = split_words(text);
        return words[0] == words[1];
    };
    EXPECT_EQ(shrink(described("[line: {a: 1..99, b: 1..99}]"), "73 73\n", are_equal, Deadline::max()),
              "1 1\n");
}

}  // namespace
}  // namespace judge::input
