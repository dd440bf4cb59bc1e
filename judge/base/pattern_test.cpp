#include "base/pattern.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace judge {
namespace {

TEST(Pattern, FindsTheFirstGroupThatTookPart) {
    const Pattern pattern(R"(a(\d*);|b(\d+);|c;)");
    EXPECT_EQ(pattern.find_in("- a1; a2;"), "1");
    EXPECT_EQ(pattern.find_in("- b22;"), "22");
    EXPECT_EQ(pattern.find_in("- a;"), "");
    EXPECT_EQ(pattern.find_in("- c;"), "c;");
    EXPECT_FALSE(pattern.is_in("- d;"));
}

TEST(Pattern, MatchesAnyBytes) {
    EXPECT_TRUE(Pattern("^a..z$").is_in(std::string("a\xFF\0z", 4)));
    EXPECT_TRUE(Pattern("中").is_in("\xFF中"));
    EXPECT_TRUE(Pattern("^$").is_in({}));
}

TEST(Pattern, ReplacesEveryMatch) {
    EXPECT_EQ(Pattern(R"((\d+)px)").replaced_in("1px, 20px", R"(<\1>)"), "<1>, <20>");
}

TEST(Pattern, RefusesWhatIsNotInItsSyntax) {
    EXPECT_THROW(Pattern("(open"), UserError);
    EXPECT_THROW(Pattern(R"((a)\1)"), UserError);
}

}  // namespace
}  // namespace judge
