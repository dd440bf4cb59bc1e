#include "compare/compare.hpp"

#include <gtest/gtest.h>

#include "compare/naive.hpp"
#include "compare/squeeze.hpp"
#include "input/random.hpp"

namespace judge {
namespace {

constexpr std::array<std::string_view, 16> pieces{
    " ", " ", "\n", "\r\n", "\t",  "\r", "1", "1.05",
    "0", "-", "e",  "E",    "nan", "a",  "A", "12345678901234567"};

std::string random_text(input::Random& random, size_t count) {
    std::string text;
    while (count-- > 0) text += pieces[random.index(pieces.size())];
    return text;
}

/// Mostly the same text, so that both outcomes are common.
std::string edited(std::string text, input::Random& random) {
    for (int64_t edits = random.below(3); edits > 0; --edits) {
        const size_t at = random.index(text.size() + 1);
        const size_t length = random.index(2);
        text.replace(at, length, random_text(random, random.index(2)));
    }
    return text;
}

TEST(Comparator, AgreesWithTheNaiveOne) {
    input::Random random(1);
    const std::vector<Comparison> comparisons = every_comparison();
    std::array<int, 2> outcomes{};
    for (size_t round = 0; round < 60'000; ++round) {
        const Comparison& comparison = comparisons[round % comparisons.size()];
        const std::string expected = random_text(random, random.index(round % 101 == 0 ? 200 : 8));
        const std::string actual = edited(expected, random);
        const bool equal = naively_equal(expected, actual, comparison);
        ++outcomes[equal ? 1 : 0];
        ASSERT_EQ(!find_mismatch(Blob(expected), Blob(actual), comparison), equal)
            << round << " [" << printable_line(expected) << "] [" << printable_line(actual) << "]";
    }
    EXPECT_GT(std::min(outcomes[0], outcomes[1]), 10'000);
}

TEST(Comparator, AgreesAcrossTheBuffersOfFiles) {
    const TemporaryFolder folder(fs::temp_directory_path());
    input::Random random(2);
    for (const Comparison& comparison : every_comparison()) {
        std::string expected;
        std::string actual;
        while (expected.size() < BlobReader::window_size - 30) {
            expected += "10.25 3\n";
            actual += comparison.has_tolerance() ? "10.3 3.0\r\n" : "10.25 3\r\n";
        }
        const std::string tail = random_text(random, 30);
        write_file(folder.path() / "expected", expected += tail);
        write_file(folder.path() / "actual", actual += edited(tail, random));
        ASSERT_EQ(!find_mismatch(Blob::of_file(folder.path() / "expected"),
                                 Blob::of_file(folder.path() / "actual"), comparison),
                  naively_equal(expected, actual, comparison));
    }
}

TEST(Comparator, AgreesOnLongRunsOfNumbers) {
    input::Random random(3);
    const Comparison comparison{.absolute = 1e-3, .relative = 1e-6};
    for (int round = 0; round < 3000; ++round) {
        std::array<std::string, 2> texts;
        for (int i = 0; i < 12; ++i) {
            const double value =
                static_cast<double>(random.near(0, {-1'000'000'000'000, 1'000'000'000'000})) / 1e5;
            const double error = static_cast<double>(random.within({-110, 110})) / 1e5;
            texts[0] += std::to_string(value) + "\n";
            const std::string other = std::to_string(value + error);
            texts[1] += other.substr(0, other.size() - random.index(3));
            texts[1] += std::string(random.index(3) * 4, '1') + "\n";
        }
        ASSERT_EQ(!find_mismatch(Blob(texts[0]), Blob(texts[1]), comparison),
                  naively_equal(texts[0], texts[1], comparison))
            << texts[0] << texts[1];
    }
}

TEST(Tolerance, PassesOnlyFiniteNumbers) {
    const Comparison comparison{.absolute = 1e-6, .relative = 1e-6};
    EXPECT_TRUE(within_tolerance("1", "1.000001", comparison));
    EXPECT_TRUE(within_tolerance("1e9", "+1000000500", comparison));
    for (const char* wrong : {"1.0000011", "nan", "inf", "0x1", "1,0", "1x"})
        EXPECT_FALSE(within_tolerance("1", wrong, comparison)) << wrong;
    EXPECT_FALSE(within_tolerance("12345678901234567890", "12345678901234567891", comparison));
}

TEST(Squeeze, EveryVersionAgreesWithTheDefinition) {
    input::Random random(4);
    for (int round = 0; round < 2000; ++round) {
        std::string text = random_text(random, random.index(150));
        text.insert(random.index(text.size() + 1), 1, static_cast<char>(round));
        std::string wanted;
        for (const char c : text) {
            if (!is_space(c) || (!wanted.empty() && wanted.back() != ' ')) wanted += is_space(c) ? ' ' : c;
        }
        for (const Squeeze squeeze : available_squeezes()) {
            std::string out(text.size() + squeeze_overrun, '\0');
            bool after_space = true;
            out.resize(squeeze(text, after_space, out.data()));
            ASSERT_EQ(out, wanted);
        }
    }
}

}  // namespace
}  // namespace judge
