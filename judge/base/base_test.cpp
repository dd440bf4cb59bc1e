#include <gtest/gtest.h>

#include <random>

#include "base/exact.hpp"
#include "base/store.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"

namespace judge {
namespace {

std::string random_bytes(std::mt19937& random) {
    constexpr std::string_view likely = "\r\n\"\\ #:\xE4\xB8\xAD\xEF\xBB\xBF\x1b";
    std::string text(random() % 12, '\0');
    for (char& c : text)
        c = random() % 2 == 0 ? likely[random() % likely.size()] : static_cast<char>(1 + random() % 255);
    return text;
}

TEST(Text, AnyBytesBecomeSafeToShow) {
    std::mt19937 random(1);
    for (int round = 0; round < 20'000; ++round) {
        const std::string shown = printable_line(random_bytes(random));
        ASSERT_TRUE(is_utf8(shown));
        ASSERT_TRUE(std::none_of(shown.begin(), shown.end(),
                                 [](char c) { return static_cast<unsigned char>(c) < ' '; }));
        ASSERT_TRUE(is_utf8(abbreviate(shown, random() % 12)));
    }
}

TEST(Text, BothFormsOfTheNewlinePolicyAgree) {
    std::mt19937 random(2);
    for (int round = 0; round < 5000; ++round) {
        const std::string text = (round % 3 == 0 ? std::string(byte_order_mark) : "") + random_bytes(random);
        ASSERT_EQ(normalize_newlines(Blob(text), Mark::drop, fs::temp_directory_path()).text(),
                  normalize_text(text));
    }
}

TEST(Text, NumbersInNamesSortByValue) {
    std::vector<std::string> names{"10", "a10", "2", "a9", "1"};
    std::sort(names.begin(), names.end(), natural_less);
    EXPECT_EQ(join(names, " "), "1 2 10 a9 a10");
}

TEST(Yaml, QuotedTextReadsBack) {
    std::mt19937 random(3);
    for (int round = 0; round < 5000; ++round) {
        const std::string text = random_bytes(random);
        if (!is_utf8(text)) continue;
        Diagnostics mistakes;
        ASSERT_EQ(Yaml::parse("key: " + yaml_quote(text), "test", mistakes)["key"].text(), text);
    }
}

TEST(Units, NeedAUnit) {
    EXPECT_EQ(parse_duration("1.5 s"), 1500ms);
    EXPECT_EQ(parse_bytes("64 MB"), mebibytes(64));
    for (const char* wrong : {"1", "-1s", "s", "nans", "1e99s"})
        EXPECT_FALSE(parse_duration(wrong) || parse_bytes(wrong)) << wrong;
}

TEST(Exact, RoundsOnceAndHalvesAwayFromZero) {
    const Exact third = Exact(100) / 3;
    EXPECT_EQ(third + third + third, 100);
    EXPECT_EQ(Exact::parse(third.ratio()), third);
    EXPECT_EQ(to_string(Exact::parse("1.005").value()), "1.01");
    EXPECT_FALSE(Exact::parse("1/0"));
}

TEST(Store, TrimsOnlyWhenAlone) {
    const TemporaryFolder folder(fs::temp_directory_path());
    Store store(folder.path());
    store.put("key", Blob("bytes"));
    {
        const Store other(folder.path());
        EXPECT_FALSE(store.trim({}));
        EXPECT_EQ(other.find("key").value().text(), "bytes");
    }
    EXPECT_TRUE(store.trim({}));
    EXPECT_FALSE(store.find("key"));
}

}  // namespace
}  // namespace judge
