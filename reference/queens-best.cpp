// Branch and bound: no placement can gain more than the heaviest square of each row still empty.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

#include "search/backtrack.hpp"

namespace {

using Weights = std::vector<std::vector<int>>;

struct WeightedQueens {
    using Choice = std::size_t;

    const Weights& weights;
    std::size_t row = 0;
    int total = 0;
    // The columns and both kinds of diagonal that hold a queen, numbered as in lines_through.
    unsigned long long taken_lines = 0;

    bool complete() const { return row == weights.size(); }

    // n columns, then 2n places for each kind of diagonal: at most 55 bits.
    unsigned long long lines_through(std::size_t column) const {
        const std::size_t n = weights.size();
        return (1ULL | 1ULL << (n + row) | 1ULL << (4 * n - row)) << column;
    }

    void for_each_choice(auto offer) const {
        const std::size_t n = weights.size();
        const unsigned long long attacked =
            taken_lines | taken_lines >> (n + row) | taken_lines >> (4 * n - row);
        for (std::size_t column = 0; column < n; ++column) {
            if ((attacked >> column & 1) == 0) offer(column);
        }
    }

    void choose(std::size_t column) {
        taken_lines += lines_through(column);
        total += weights[row][column];
        ++row;
    }
    void undo(std::size_t column) {
        --row;
        total -= weights[row][column];
        taken_lines -= lines_through(column);
    }
};

}  // namespace

int main() {
    std::size_t size = 0;
    std::cin >> size;
    Weights weights(size, std::vector<int>(size));
    for (auto& row : weights) {
        for (int& weight : row) std::cin >> weight;
    }

    std::vector<int> most_from_row(size + 1);
    for (std::size_t row = size; row-- > 0;) {
        most_from_row[row] =
            most_from_row[row + 1] + *std::max_element(weights[row].begin(), weights[row].end());
    }

    const auto score = [](const WeightedQueens& queens) { return queens.total; };
    const auto bound = [&](const WeightedQueens& queens) { return queens.total + most_from_row[queens.row]; };
    const auto best = search::best_solution(WeightedQueens{weights}, score, bound);
    std::cout << (best ? best->total : -1) << '\n';
}
