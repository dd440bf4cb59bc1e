#include "base/reflection.hpp"

#include <gtest/gtest.h>

#include <string>

namespace judge {
namespace {

JUDGE_ENUM(Shade, light, light_grey,  // A comment is no part of a name.
           dark);

struct Extent {
    int width = 1;
    int height = 2;
};
JUDGE_FIELDS(Extent, width, height);

static_assert(HasFields<Extent> && !HasFields<std::string>);

TEST(Reflection, NamesTheValuesOfAnEnum) {
    EXPECT_EQ(names_in<Shade>.size(), 3U);
    EXPECT_EQ(name_of(Shade::light_grey), "light_grey");
    EXPECT_EQ(value_named<Shade>("light"), Shade::light);
    EXPECT_EQ(value_named<Shade>("dark"), Shade::dark);
    for (const char* wrong : {"", "Dark", "light_"}) EXPECT_FALSE(value_named<Shade>(wrong)) << wrong;
}

TEST(Reflection, VisitsFieldsInOrderAndMayChangeThem) {
    Extent extent;
    for_each_field(extent, [](std::string_view /*name*/, int& field) { field *= 10; });

    std::string seen;
    const Extent& fixed = extent;
    for_each_field(fixed, [&](std::string_view name, int field) {
        seen += std::string(name) + "=" + std::to_string(field) + ";";
    });
    EXPECT_EQ(seen, "width=10;height=20;");
}

}  // namespace
}  // namespace judge
