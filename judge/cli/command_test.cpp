#include "cli/command.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::cli {
namespace {

Arguments with_x(const std::string& value) {
    return Arguments({{"--x", std::vector{value}}});
}

TEST(Arguments, TheLastValueCountsAndAnAbsentOneFallsBack) {
    const Arguments arguments({{"--x", {"1", "2"}}, {"--y", {}}});
    EXPECT_EQ(arguments.text("--x"), "2");
    EXPECT_FALSE(arguments.has("--y"));
    EXPECT_EQ(arguments.text("--y", "usual"), "usual");
    EXPECT_EQ(arguments.integer("--z", 1, 9, 5), 5);
    EXPECT_FALSE(arguments.duration("--z"));
}

TEST(Arguments, ReadsTypedValues) {
    EXPECT_EQ(with_x("9").integer("--x", 1, 9, 5), 9);
    EXPECT_EQ(with_x("1e-3").real("--x"), 1e-3);
    EXPECT_EQ(with_x("2ms").duration("--x").value().count(), 2000);
    EXPECT_EQ(with_x("2KiB").bytes("--x").value().count, 2048U);
    EXPECT_EQ(with_x("OFF").choice(choice_option("-x,--x", "X", "", {"on", "off"})), "off");
}

TEST(Arguments, RefusesWrongValues) {
    for (const char* text : {"0", "10", "", "1.5"})
        EXPECT_THROW(with_x(text).integer("--x", 1, 9, 5), UserError);
    EXPECT_THROW(with_x("-1").real("--x"), UserError);
    EXPECT_THROW(with_x("2").duration("--x"), UserError);
    EXPECT_THROW(with_x("2").bytes("--x"), UserError);
    EXPECT_THROW(with_x("of").choice(choice_option("--x", "X", "", {"on", "off"})), UserError);
}

TEST(Arguments, RepeatsEachValueForAnotherJudge) {
    const Arguments arguments({{"--x", {"a=b", "-c"}}, {"--quick", {"true"}}, {"--other", {"1"}}});
    const Options options{{"-x,--x", "X", ""}, {"--quick", "", ""}, {"--absent", "N", ""}};
    EXPECT_EQ(join(arguments.repeated(options), " "), "--x=a=b --x=-c --quick");
}

TEST(Commands, ExplainEachOptionAndHaveNoneTwice) {
    for (const Subcommand& command : all_commands()) {
        std::set<std::string> keys;
        for (const Option& option : command.options) {
            EXPECT_TRUE(keys.insert(option.key()).second) << command.name << " " << option.names;
            EXPECT_NE(option.help, "") << command.name << " " << option.names;
        }
    }
}

}  // namespace
}  // namespace judge::cli
