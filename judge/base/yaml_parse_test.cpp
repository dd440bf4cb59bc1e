#include "base/yaml.hpp"

#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/text_testing.hpp"

namespace judge {
namespace {

std::string yaml_refusal(const std::string& text) {
    Diagnostics mistakes;
    Yaml::parse(text, "test", mistakes);
    return mistakes.empty() ? "" : mistakes[0].message;
}

TEST(Yaml, QuotedTextReadsBack) {
    std::mt19937 random(3);
    for (int round = 0; round < 5000; ++round) {
        const std::string text = awkward_text(random);
        if (!is_utf8(text)) continue;
        Diagnostics mistakes;
        ASSERT_EQ(Yaml::parse("key: " + yaml_quote(text), "test", mistakes)["key"].text(), text);
    }
}

TEST(Yaml, ReadsAlikeWithAnyLineEnd) {
    const std::string clean = "# note\ninput: |\n  1\n  2\nempty:\nlast: null\n";
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
        Diagnostics mistakes;
        const Yaml root = Yaml::parse(replace_all(clean, "\n", line_end), "test", mistakes);
        EXPECT_EQ(root["input"].text(), "1\n2\n");
        EXPECT_EQ(root["empty"].line(), 5);
        EXPECT_EQ(root["last"].text(), "null");
        EXPECT_TRUE(mistakes.empty());
    }
}

TEST(Yaml, ReadsUtf16) {
    Diagnostics mistakes;
    EXPECT_EQ(Yaml::parse(std::string("\xFF\xFEk\0:\0 \0v\0", 10), "test", mistakes)["k"].text(), "v");
}

TEST(Yaml, OwnKeysWinOverMergedOnes) {
    Diagnostics mistakes;
    const Yaml root = Yaml::parse("a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}", "test", mistakes);
    EXPECT_EQ(root["b"]["x"].text(), "3");
    EXPECT_EQ(root["b"]["y"].text(), "2");
}

TEST(Yaml, RefusesWhatIsAmbiguousOrEndless) {
    EXPECT_EQ(yaml_refusal("a: 1\na: 2"), "duplicate key 'a'");
    EXPECT_PRED2(contains, yaml_refusal("a: 1\n---\nb: 2"), "second document");
    EXPECT_PRED2(contains, yaml_refusal("&a [*a]"), "refers to itself");
    EXPECT_PRED2(contains, yaml_refusal(std::string(65, '[') + std::string(65, ']')), "more than 64 deep");

    std::string doubling = "- &n0 x\n";
    for (int i = 0; i < 30; ++i) {
        const std::string previous = "*n" + std::to_string(i);
        doubling += "- &n" + std::to_string(i + 1) + " [" + join({previous, previous}, ", ") + "]\n";
    }
    EXPECT_PRED2(contains, yaml_refusal(doubling), "aliases expand");
}

TEST(Yaml, RefusesAFileByItsSize) {
    const TemporaryFolder folder(fs::temp_directory_path());
    const fs::path file = folder.path() / "a.yaml";
    Diagnostics mistakes;
    EXPECT_FALSE(Yaml::load(file, mistakes));
    write_file(file, "a: 1");
    EXPECT_TRUE(Yaml::load(file, mistakes));
    fs::resize_file(file, mebibytes(64).count + 1);
    EXPECT_FALSE(Yaml::load(file, mistakes));
    ASSERT_EQ(mistakes.size(), 2U);
    EXPECT_EQ(mistakes[1].message, "larger than 64 MiB");
}

}  // namespace
}  // namespace judge
