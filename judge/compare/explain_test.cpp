#include <gtest/gtest.h>

#include "compare/compare.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

using enum ComparisonMode;

struct Explained {
    Cause cause;
    Evidence evidence;
};

Explained explained(const std::string& answer, const std::string& output, Comparison::Mode mode) {
    const Blob expected(answer);
    const Blob actual(output);
    const Comparison comparison{.mode = mode};
    Explained result;
    const Mismatch mismatch = find_mismatch(expected, actual, comparison).value();
    result.cause = explain_mismatch(expected, actual, mismatch, comparison, result.evidence);
    return result;
}

std::string explanation(const std::string& answer, const std::string& output, Comparison::Mode mode) {
    return in_words(explained(answer, output, mode).cause);
}

TEST(Explanation, NamesWholeTokens) {
    EXPECT_EQ(explanation("1\n2 34\n", "1\n2 35\n", tokens), "line 2, column 4: expected 34, found 35");
    EXPECT_EQ(explanation("12\n", "1\n", exact), "line 1, column 2: expected 12, found 1");
    EXPECT_EQ(explanation("a", "\x1b", tokens), "line 1, column 1: expected a, found \\x1b");
}

TEST(Explanation, NamesWhatCannotBeSeenByTerms) {
    EXPECT_EQ(explained("1 2", "1", tokens).cause,
              (Cause{CauseKind::mismatch, {"1", "2", "2", Term::end_of_output}}));
    EXPECT_EQ(explained("1\r\n2", "1 2", exact).cause,
              (Cause{CauseKind::mismatch, {"1", "2", Term::end_of_line, Term::a_space}}));
    EXPECT_EQ(explanation("1 2", "1\t2", lines), "line 1, column 2: expected a space, found \\t");
    EXPECT_EQ(explanation("1", "1 1", tokens), "line 1, column 3: expected the end of the output, found 1");
}

TEST(Explanation, CountsCharactersAndPointsAtTheirStart) {
    EXPECT_EQ(explanation("中文 a", "中文 b", tokens), "line 1, column 4: expected a, found b");
    EXPECT_EQ(explained("a é", "a è", tokens).evidence.caret, (std::pair<size_t, size_t>{2, 2}));
}

TEST(Explanation, ShowsALongLineAroundTheDifference) {
    const std::string side(100, 'x');
    const Evidence evidence = explained(side + "1" + side, side + "2" + side, tokens).evidence;
    EXPECT_EQ(evidence.actual, "..." + std::string(36, 'x') + "2" + std::string(35, 'x') + "...");
    EXPECT_EQ(evidence.expected.at(evidence.caret.value().first), '1');
}

TEST(Explanation, ShowsCarriageReturnsAndMarksWhereBytesCount) {
    EXPECT_EQ(explanation("1\n", "1\r\n", bytes),
              "line 1, column 2: expected the end of the line, found \\r");
    EXPECT_EQ(explanation("1\r\n", "1\r2", bytes), "line 1, column 3: expected the end of the line, found 2");
    EXPECT_EQ(explanation("1\r", "1", bytes), "line 1, column 2: expected \\r, found the end of the output");
    EXPECT_EQ(explanation("1", "\uFEFF1", bytes), "line 1, column 1: expected 1, found \\ufeff1");
    EXPECT_EQ(explained("1\n", "1\r\n", bytes).evidence.actual, "1\r");
}

TEST(Explanation, ShowsBinaryDataInHexadecimal) {
    const auto [cause, evidence] = explained({'\0', '\x80', '\x81', '\n'}, {'\0', '\x80', '\x82'}, bytes);
    EXPECT_EQ(in_words(cause), "line 1, column 3: expected 0x81, found 0x82");
    EXPECT_EQ(evidence.expected, "00 80 81 0a ");
    EXPECT_EQ(evidence.actual.substr(evidence.caret.value().second), "82 ");
    EXPECT_EQ(explanation(std::string(99, '\0'), std::string(50, '\0'), bytes),
              "line 1, column 51: expected 0x00, found the end of the output");
    EXPECT_EQ(explanation("\u00E9", "e\u0301", bytes), "line 1, column 1: expected 0xc3, found 0x65");
}

}  // namespace
}  // namespace judge
