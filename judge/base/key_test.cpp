#include "base/key.hpp"

#include <gtest/gtest.h>

#include "base/key_testing.hpp"

namespace judge {
namespace {

struct SampleMachine {
    std::string name{};
};
JUDGE_FIELDS(SampleMachine, name);

}  // namespace

template <>
inline constexpr bool describes_machine<SampleMachine> = true;

namespace {

struct SampleWork {
    enum class Mode { quick, careful };
    Mode mode = Mode::quick;
    std::optional<double> tolerance{};
    Exact points{};
    Duration time{};
    std::vector<NamedBlob> files{};
    Keyed<SampleMachine> machine{};
};
JUDGE_FIELDS(SampleWork, mode, tolerance, points, time, files, machine);

TEST(Keys, HoldEveryKindOfField) {
    EXPECT_EQ(flaws_of_keys(change_each_field(SampleWork())), "");
}

TEST(Keys, TheirFlawsAreNamed) {
    EXPECT_EQ(flaws_of_keys({{".a", false, false, false}, {".b", true, true, true}}),
              "the key misses .a\nthe portable key misses .a\nthe portable key holds .b\n");
}

TEST(Keys, AreEqualForEqualValues) {
    EXPECT_EQ(key_of("word"), key_of(std::string("word")));
    EXPECT_EQ(key_of(Exact(1) / 2), key_of(Exact(2) / 4));
    EXPECT_EQ(key_of(Blob()), key_of(Blob("")));
    EXPECT_EQ(Keyed<SampleWork>().key(), key_of(SampleWork()));
}

TEST(Keys, SeeWhereOneValueEndsAndTheNextStarts) {
    using Words = std::vector<std::string>;
    EXPECT_NE(key_of("ab", "c"), key_of("a", "bc"));
    EXPECT_NE(key_of(Words{"a"}, Words{}), key_of(Words{}, Words{"a"}));
    EXPECT_NE(key_of(Words{"a", "b"}), key_of(Words{"b", "a"}));

    const std::optional<int> none;
    const std::optional<int> zero = 0;
    EXPECT_NE(key_of(none, zero), key_of(zero, none));

    using Table = std::map<std::string, int>;
    EXPECT_NE(key_of(Table{{"a", 1}}), key_of(Table{{"a", 2}}));
    EXPECT_NE(key_of(Table{{"a", 1}}), key_of(Table{{"b", 1}}));
}

TEST(Keys, RoundNothing) {
    EXPECT_NE(key_of(1e-9), key_of(2e-9));
    EXPECT_NE(key_of(Exact(1) / 3), key_of(Exact(333'333) / 1'000'000));
}

TEST(Keys, StartFromTheJudgesBehaviour) {
    const std::string behaviour(1, static_cast<char>(judge_behaviour));
    EXPECT_EQ(key_of("word", 300), Hasher().bytes(behaviour + "\4word\xAC\2").hex());
}

TEST(Keys, APortableOneIsTheSameOnEveryMachine) {
    const Keyed here(SampleWork{.machine = Keyed(SampleMachine{"here"})});
    const Keyed there(SampleWork{.machine = Keyed(SampleMachine{"there"})});
    EXPECT_NE(key_of(here), key_of(there));
    EXPECT_EQ(portable_key_of(here), portable_key_of(there));
}

}  // namespace
}  // namespace judge
