#include "search/backtrack.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <random>
#include <vector>

namespace search {
namespace {

using Columns = std::vector<std::size_t>;

// One square from each row and each column. Squares of negative weight are forbidden.
struct Assignment {
    using Choice = std::size_t;
    static constexpr int heaviest = 3;

    std::vector<std::vector<int>> weights;
    Columns columns = {};

    bool complete() const { return columns.size() == weights.size(); }
    void for_each_choice(auto offer) const {
        for (std::size_t column = 0; column < weights.size(); ++column) {
            const bool taken = std::find(columns.begin(), columns.end(), column) != columns.end();
            if (!taken && weights[columns.size()][column] >= 0) offer(column);
        }
    }
    void choose(std::size_t column) { columns.push_back(column); }
    void undo(std::size_t column) {
        EXPECT_EQ(columns.back(), column);
        columns.pop_back();
    }
};

int score(const Assignment& puzzle) {
    int total = 0;
    for (std::size_t row = 0; row < puzzle.columns.size(); ++row)
        total += puzzle.weights[row][puzzle.columns[row]];
    return total;
}

int bound(const Assignment& puzzle) {
    return score(puzzle) +
           Assignment::heaviest * static_cast<int>(puzzle.weights.size() - puzzle.columns.size());
}

Assignment uniform(std::size_t size, int weight) {
    return {std::vector(size, std::vector(size, weight))};
}

Assignment random_puzzle(unsigned seed) {
    std::mt19937 random(seed);
    Assignment puzzle = uniform(seed % 7, 0);
    for (auto& row : puzzle.weights) {
        for (int& weight : row) weight = Assignment::heaviest - static_cast<int>(random() % 7);
    }
    return puzzle;
}

std::vector<Columns> solve_by_permutations(const Assignment& puzzle) {
    Columns columns(puzzle.weights.size());
    std::iota(columns.begin(), columns.end(), 0U);
    std::vector<Columns> solutions;
    do {
        bool allowed = true;
        for (std::size_t row = 0; row < columns.size(); ++row)
            allowed &= puzzle.weights[row][columns[row]] >= 0;
        if (allowed) solutions.push_back(columns);
    } while (std::next_permutation(columns.begin(), columns.end()));
    return solutions;
}

std::optional<Columns> columns_of(const std::optional<Assignment>& solution) {
    return solution ? std::optional(solution->columns) : std::nullopt;
}

TEST(Backtrack, ListsAndCountsWhatPermutationsFind) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const Assignment puzzle = random_puzzle(seed);
        const auto expected = solve_by_permutations(puzzle);
        std::vector<Columns> listed;
        for_each_solution(puzzle, [&](const Assignment& solution) { listed.push_back(solution.columns); });
        EXPECT_EQ(listed, expected);
        EXPECT_EQ(count_solutions(puzzle), expected.size());
        EXPECT_EQ(columns_of(first_solution(puzzle)),
                  expected.empty() ? std::nullopt : std::optional(expected[0]));
    }
}

TEST(Backtrack, FindsTheFirstBestWithAndWithoutABound) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const Assignment puzzle = random_puzzle(seed);
        std::optional<Columns> expected;
        for (const Columns& columns : solve_by_permutations(puzzle)) {
            if (!expected || score({puzzle.weights, columns}) > score({puzzle.weights, *expected}))
                expected = columns;
        }
        EXPECT_EQ(columns_of(best_solution(puzzle, score)), expected);
        EXPECT_EQ(columns_of(best_solution(puzzle, score, bound)), expected);
    }
}

TEST(Backtrack, StopsAtOnceAndRestoresThePuzzle) {
    Assignment puzzle = uniform(5, 0);
    int entered = 0;
    EXPECT_TRUE(backtrack(puzzle, [&](const Assignment& partial) {
        ++entered;
        return partial.complete() ? Next::stop : Next::descend;
    }));
    EXPECT_EQ(entered, 6);
    EXPECT_TRUE(puzzle.columns.empty());
}

TEST(Backtrack, SkipsBranchesThatCanOnlyTie) {
    int bounded = 0;
    best_solution(uniform(8, Assignment::heaviest), score, [&](const Assignment& partial) {
        ++bounded;
        return bound(partial);
    });
    // Only the siblings along the first branch are looked at.
    EXPECT_EQ(bounded, 7 + 6 + 5 + 4 + 3 + 2 + 1);
}

}  // namespace
}  // namespace search
