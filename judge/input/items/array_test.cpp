#include "input/testing.hpp"

namespace judge::input {
namespace {

TEST(Array, ListsEachOrder) {
    EXPECT_EQ(listed("[line: {a: {each: 0..1, count: 2}}]"), (Texts{"0 0\n", "0 1\n", "1 0\n", "1 1\n"}));
    EXPECT_EQ(listed("[line: {a: {each: 0..1, count: 2, sorted: true}}]"),
              (Texts{"0 0\n", "0 1\n", "1 1\n"}));
    EXPECT_EQ(listed("[line: {s: {length: 2, of: a-c, distinct: true, sorted: descending}}]"),
              (Texts{"ba\n", "ca\n", "cb\n"}));
    EXPECT_EQ(listed("[line: {p: {permutation: 3, first: 0}}]"),
              (Texts{"0 1 2\n", "0 2 1\n", "1 0 2\n", "1 2 0\n", "2 0 1\n", "2 1 0\n"}));
}

TEST(Array, NamesTheCellThatIsWrong) {
    EXPECT_EQ(checked("[line: {p: {permutation: 3}}]", "2 1 2\n"),
              "1:5 p[3] is 2 again, but the values must be distinct");
    EXPECT_EQ(checked("[line: {a: {each: 1..9, count: 3, sorted: true}}]", "2 5 4\n"),
              "1:5 a[3] is 4, but the values must be sorted");
    EXPECT_EQ(checked("[matrix: {rows: 2, columns: 2, each: 0..5}]", "1 2\n7 3\n"),
              "2:1 matrix[2][1] is 7, but must be at most 5 (0..5)");
}

TEST(Array, ChecksTheCharactersOfGridsAndStrings) {
    const char* grid = "[grid: {rows: 2, columns: 3, of: '.#'}]";
    EXPECT_EQ(checked(grid, "...\n.x.\n"), "2:2 grid[2][2] is 'x', but must be one of .#");
    EXPECT_EQ(checked(grid, "...\n..\n"), "2:1 grid has 2 characters here, but must have 3 = 3");
    EXPECT_EQ(checked("[line: {n: 1, s: {length: 1..2, of: a}}]", "1 aaa\n"),
              "1:3 len(s) is 3, but must be at most 2 (1..2)");
}

TEST(Array, MayBeEmpty) {
    EXPECT_EQ(listed("[line: {s: {length: 0..1, of: a}}]"), (Texts{"\n", "a\n"}));
    EXPECT_EQ(listed("[matrix: {rows: 2, columns: 0, each: 1}]"), Texts{"\n\n"});
}

TEST(Array, OffersItsFactsToLaterBounds) {
    const char* yaml = "[matrix: {rows: 1, columns: 2, each: 1..9, name: m}, line: {x: max(m)..sum(m)}]";
    EXPECT_EQ(checked(yaml, "3 4\n8\n"), "2:1 x is 8, but must be at most sum(m) = 7 (max(m)..sum(m))");
}

TEST(Array, DrawsDistinctCellsFromCrowdedAndRoomyDomains) {
    expect_valid_draws("[line: {n: 1..50}, line: {a: {each: 1..20, count: n, distinct: true}}]");
    expect_valid_draws("[line: {a: {each: -10^18..10^18, count: 20, distinct: true}}]");
    expect_valid_draws("[line: {n: 1..9}, grid: {rows: n, columns: 2, of: a-f, distinct: true}]");
    EXPECT_EQ(dead_end_of("[line: {a: {each: [x, y], count: 3, distinct: true}}]"),
              "a needs 3 distinct values in x y");
}

TEST(Array, ShrinksBothSidesOfAGrid) {
    const char* yaml = "[line: {n: 1..9, m: 1..9}, grid: {rows: n, columns: m, of: '.#'}]";
    EXPECT_EQ(shrunk_keeping("#", yaml, "3 4\n....\n..#.\n....\n"), "1 1\n#\n");
}

TEST(Array, StaysAPermutationAsItShrinks) {
    const char* yaml = "[line: {n: 1..9}, line: {p: {permutation: n}}]";
    EXPECT_EQ(shrunk_keeping("2 1", yaml, "5\n4 5 2 1 3\n"), "2\n2 1\n");
}

}  // namespace
}  // namespace judge::input
