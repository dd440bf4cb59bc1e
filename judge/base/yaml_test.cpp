#include "base/yaml.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace judge {
namespace {

class YamlValues : public testing::Test {
protected:
    Yaml read(const std::string& text) { return Yaml::parse(text, "test", mistakes_); }
    Diagnostics mistakes_;
};

TEST_F(YamlValues, HaveTypes) {
    EXPECT_TRUE(read("Yes").boolean());
    EXPECT_FALSE(read("off").boolean(true));
    EXPECT_EQ(read("7").integer(1, 7, 0), 7);
    EXPECT_EQ(read("1e-6").real(), 1e-6);
    EXPECT_EQ(read("1.5").factor(), 1.5);
    EXPECT_EQ(read("1/3").points(), Exact(1) / 3);
    EXPECT_EQ(read("2 s").duration(), 2s);
    EXPECT_EQ(read("1k").bytes(), kibibytes(1));
    EXPECT_EQ(read("Lines").choice({"tokens", "lines"}), 1U);
    EXPECT_EQ(join(read("-O2 -g").words(), "|"), "-O2|-g");
    EXPECT_EQ(join(read("[a b, c]").words(), "|"), "a b|c");
    EXPECT_EQ(join(read("a b").texts(), "|"), "a b");
    EXPECT_EQ(read("a: 1")["b"]["c"].integer(0, 9, 5), 5);
    EXPECT_TRUE(mistakes_.empty());
}

TEST_F(YamlValues, EveryMistakeIsReportedWithItsLine) {
    const Yaml root = read("tmie: 8\nlist: [1]\nminus: -1\n");
    root.allow_keys({"time", "list", "minus"});
    EXPECT_EQ(root["tmie"].integer(1, 7, 3), 3);
    EXPECT_EQ(root["list"].text("fallback"), "fallback");
    EXPECT_TRUE(root["list"].entries().empty());
    EXPECT_TRUE(root["minus"].items().empty());
    EXPECT_FALSE(root["minus"].points());
    EXPECT_EQ(root["minus"].choice({"a", "b"}), 0U);
    EXPECT_FALSE(root.required("name"));

    std::string lines;
    for (const Diagnostic& mistake : mistakes_) lines += std::to_string(mistake.line);
    ASSERT_EQ(lines, "11223331");
    EXPECT_EQ(to_string(mistakes_[0]), "test:1: unknown key 'tmie'\n  hint: did you mean 'time'?");
    EXPECT_TRUE(root.has_errors());
}

TEST_F(YamlValues, MistakesAreBounded) {
    const Yaml value = read("word");
    for (int i = 0; i < 2000; ++i) value.boolean();
    ASSERT_EQ(mistakes_.size(), 1001U);
    EXPECT_EQ(mistakes_.back().message, "further mistakes are not shown");
}

TEST_F(YamlValues, CanonicalFormIgnoresOnlyLayout) {
    EXPECT_EQ(read("a: [1, '2'] # c").canonical(), read("a:\n- 1\n- 2").canonical());
    EXPECT_NE(read("[a, b]").canonical(), read("{a: b}").canonical());
}

}  // namespace
}  // namespace judge
