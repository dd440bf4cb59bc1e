#include <gtest/gtest.h>

#include "compare/compare.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

using enum Comparison::Mode;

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

}  // namespace
}  // namespace judge
