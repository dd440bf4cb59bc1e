#include "base/exact.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Exact, RoundsOnceAndHalvesAwayFromZero) {
    const Exact third = Exact(100) / 3;
    EXPECT_EQ(third + third + third, 100);
    EXPECT_EQ(Exact::parse(third.ratio()), third);
    EXPECT_EQ(to_string(Exact::parse("1.005").value()), "1.01");
    EXPECT_EQ(to_string(Exact::parse("-1.005").value()), "-1.01");
    EXPECT_EQ(to_string(third * 3 - 50), "50");
    EXPECT_TRUE(Exact() < third);
}

TEST(Exact, ReadsDecimalsAndRatios) {
    for (const auto& [text, ratio] : {std::pair{"010", "10"},
                                      {"-.25", "-1/4"},
                                      {"5.", "5"},
                                      {"2.5e+1", "25"},
                                      {"25E-2", "1/4"},
                                      {" 1 / 0.3 ", "10/3"}}) {
        EXPECT_EQ(Exact::parse(text).value().ratio(), ratio);
    }
    for (const char* wrong : {"1/0", "", ".", "-", "--1", "1.2.3", "1e", "e1", "1e401", "1/2/3", "0x10"}) {
        EXPECT_FALSE(Exact::parse(wrong)) << wrong;
    }
    EXPECT_FALSE(Exact::parse(std::string(401, '1')));
}

}  // namespace
}  // namespace judge
