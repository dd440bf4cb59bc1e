#include "search/space.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <sstream>

#include "search/grid.hpp"

namespace search {
namespace {

template <Space S>
void expect_numbered_in_order(const S& space, std::size_t size) {
    std::size_t expected = 0;
    space.for_each_state([&](auto state) {
        EXPECT_TRUE(space.contains(state));
        EXPECT_EQ(space.index(state), expected++);
    });
    EXPECT_EQ(expected, size);
    EXPECT_EQ(space.size(), size);
}

TEST(Space, NumbersItsStatesWithoutGaps) {
    expect_numbered_in_order(Interval{-2, 3}, 6);
    expect_numbered_in_order(Interval{1, 0}, 0);
    expect_numbered_in_order(Grid{3, 5}, 15);
    expect_numbered_in_order(Grid{0, 5}, 0);
}

TEST(Space, ExcludesWhatLiesJustOutside) {
    for (const int number : {-3, 4}) EXPECT_FALSE((Interval{-2, 3}.contains(number)));
    for (const Cell cell : {Cell{-1, 0}, {0, -1}, {3, 0}, {0, 5}}) EXPECT_FALSE((Grid{3, 5}.contains(cell)));
}

TEST(Table, KeepsAValueForEachState) {
    Table<Interval, bool> flags({-1, 1}, true);
    flags[0] = false;
    EXPECT_TRUE(flags[-1]);
    EXPECT_FALSE(flags[0]);
    EXPECT_TRUE(flags[1]);
}

TEST(Visited, ReportsEachStateAsNewOnce) {
    Visited visited(Grid{2, 2});
    EXPECT_TRUE(visited.insert({0, 1}));
    EXPECT_TRUE(visited.insert({1, 0}));
    EXPECT_FALSE(visited.insert({0, 1}));
}

TEST(ReadCharacters, SkipsLineEndsOfEitherKind) {
    std::istringstream input("\r\nabc\r\ndef\n");
    const auto characters = read_characters(input, {2, 3});
    EXPECT_FALSE(input.fail());
    EXPECT_EQ((characters[{0, 2}]), 'c');
    EXPECT_EQ((characters[{1, 0}]), 'd');
}

TEST(ReadCharacters, FailsTheStreamOnShortInput) {
    std::istringstream input("abc\nde");
    read_characters(input, {2, 3});
    EXPECT_TRUE(input.fail());
}

}  // namespace
}  // namespace search
