#include "base/narrow.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Prefer, NarrowsButNeverToNothing) {
    std::vector<int> options{4, 1, 2, 3};
    prefer(options, [](int option) { return option % 2 == 0; });
    EXPECT_EQ(options, (std::vector{4, 2}));
    prefer(options, [](int option) { return option > 9; });
    EXPECT_EQ(options, (std::vector{4, 2}));
}

TEST(Prefer, LetsTheTestReadAllTheOptions) {
    std::vector<int> options{1, 2, 3, 5};
    prefer(options, [&](int option) { return std::ranges::count(options, option - 1) > 0; });
    EXPECT_EQ(options, (std::vector{2, 3}));
}

}  // namespace
}  // namespace judge
