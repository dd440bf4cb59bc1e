#include "input/domain.hpp"

#include "input/random.hpp"
#include "input/testing.hpp"

namespace judge::input {
namespace {

TEST(Domain, PrintsEveryDecimalPlace) {
    const Domain hundredths{.places = 2};
    EXPECT_EQ(hundredths.show(0), "0.00");
    EXPECT_EQ(hundredths.show(-5), "-0.05");
    EXPECT_EQ(hundredths.show(99), "0.99");
    EXPECT_EQ(hundredths.show(12345), "123.45");
    EXPECT_EQ(Domain().show(INT64_MIN), "-9223372036854775808");
}

TEST(Domain, ParsesWhatItPrints) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const Domain domain{.places = round % 5};
        const int64_t value = random.near(0, {INT64_MIN, INT64_MAX});
        ASSERT_EQ(domain.parse(domain.show(value)), value);
    }
}

TEST(Domain, TakesOnlyPlainNumbers) {
    for (const char* token : {"", "-", "+1", "01", "-0", "1e3", "1.0", "9223372036854775808"}) {
        EXPECT_FALSE(parse_plain_number(token)) << token;
    }
    for (const char* token : {".5", "1.", "1.234", "-0.00", "00.5", "1.-5"}) {
        EXPECT_FALSE(parse_plain_number(token, 2)) << token;
    }
    EXPECT_EQ(parse_plain_number("1.5", 2), 150);
    EXPECT_EQ(parse_plain_number("-3", 2), -300);
}

TEST(Domain, ReadsSpansOfCharacters) {
    EXPECT_EQ(listed("[line: {s: {length: 1, of: a-cx}}]"), (Texts{"a\n", "b\n", "c\n", "x\n"}));
    EXPECT_EQ(listed("[line: {s: {length: 1, of: '+-*+'}}]"), (Texts{"+\n", "-\n", "*\n"}));
}

TEST(Domain, IsNarrowedByWhere) {
    EXPECT_EQ(listed("[line: {n: 1..9}]", "{n: 8..20}"), (Texts{"8\n", "9\n"}));
    EXPECT_EQ(listed("[line: {x: 0.0..2.0}]", "{x: 1.9..3}"), (Texts{"1.9\n", "2.0\n"}));
    EXPECT_EQ(listed("[line: {w: [A, B, C]}]", "{w: [C, A]}"), (Texts{"C\n", "A\n"}));
    EXPECT_EQ(listed("[line: {s: {length: 1..9, of: a-z}}]", "{s: q, len(s): 2}"), Texts{"qq\n"});
}

TEST(Domain, ReportsMistakesInRanges) {
    EXPECT_EQ(mistake_in("[line: {n: 1-100}]"), "'1-100' would be a subtraction");
    EXPECT_EQ(mistake_in("[line: {n: 5..1}]"), "no value of 'n' is in 5..1");
    EXPECT_EQ(mistake_in("[line: {n: 1..10^19}]"), "1..10^19 does not fit in 64 bits");
    EXPECT_EQ(mistake_in("[line: {n: 1..5}]", "{n: 7}"), "no value of 'n' is in 1..5 and in 7");
    EXPECT_EQ(mistake_in("[line: {n: 1..5}]", "{n: 1.5}"), "'n' has 0 decimal places");
}

TEST(Domain, ReportsMistakesInSymbols) {
    EXPECT_EQ(mistake_in("[line: {w: []}]"), "a choice needs 1 to 1000 words");
    EXPECT_EQ(mistake_in("[line: {w: [a b]}]"), "a word or character cannot be empty or hold white space");
    EXPECT_EQ(mistake_in("[line: {w: [A]}]", "{w: B}"), "'w' cannot hold 'B'");
    EXPECT_EQ(mistake_in("[line: {s: {length: 1, of: ''}}]"), "the alphabet is empty");
    EXPECT_EQ(mistake_in("[line: {s: {length: 1, of: é}}]"), "an alphabet must be ASCII");
}

}  // namespace
}  // namespace judge::input
