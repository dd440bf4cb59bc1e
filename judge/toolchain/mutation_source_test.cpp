#include "toolchain/mutation_source.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

size_t index_of_token(const MutationSource& source, std::string_view text) {
    size_t i = 0;
    while (i < source.size() && source.text(i) != text) ++i;
    return i;
}

TEST(MutationSource, TellsTemplatesFromComparisons) {
    const MutationSource source("bitset<8> b; x = i < n && j > 0;", Syntax::c);
    EXPECT_TRUE(source.is_template_punctuation(1));
    EXPECT_TRUE(source.is_capacity(2));
    EXPECT_FALSE(source.is_template_punctuation(index_of_token(source, "i") + 1));
}

TEST(MutationSource, FindsOperandsAcrossBrackets) {
    const MutationSource source("if (f(a, b) > 0 && c[1]) g();", Syntax::c);
    const size_t joint = index_of_token(source, "&&");
    EXPECT_EQ(source.text(source.operand_start(joint - 1), joint - 1), "f(a, b) > 0");
    EXPECT_EQ(source.text(joint + 1, source.operand_end(joint + 1)), "c[1]");
    EXPECT_EQ(source.text(1, source.condition_end(0)), "(f(a, b) > 0 && c[1])");
}

TEST(MutationSource, KnowsTwinsAndTheirScope) {
    const MutationSource source("void f(int n, int m) { g(n); } int a[9], b;", Syntax::c);
    const size_t m = index_of_token(source, "m");
    EXPECT_EQ(source.text(source.introduced_beside(m)), "n");
    EXPECT_EQ(source.text(source.scope_end(m)), "}");
    EXPECT_EQ(source.introduced_beside(index_of_token(source, "b")), MutationSource::none);
}

TEST(MutationSource, KnowsWhatNoAnswerDependsOn) {
    const MutationSource source("{ int n = 0; scanf(s, &n); assert(n < 9); f(); }", Syntax::c);
    EXPECT_TRUE(source.is_overwritten_by_input(index_of_token(source, "0")));
    EXPECT_TRUE(source.is_inert(index_of_token(source, "9")));
    EXPECT_FALSE(source.is_inert(index_of_token(source, "f")));
}

}  // namespace
}  // namespace judge
