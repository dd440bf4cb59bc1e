// Stops at the first placement. Three sets of taken lines make the test of a square O(1).
#include <cstdint>
#include <iostream>
#include <vector>

#include "search/backtrack.hpp"

namespace {

struct Queens {
    using Choice = unsigned;

    std::size_t size = 0;
    std::vector<unsigned> columns;
    // One bit a line: row + column is constant along `/`, and column - row along `\`.
    std::uint64_t taken_columns = 0;
    std::uint64_t taken_rising = 0;
    std::uint64_t taken_falling = 0;

    bool complete() const { return columns.size() == size; }

    void for_each_choice(auto offer) const {
        const std::size_t row = columns.size();
        const std::uint64_t attacked = taken_columns | taken_rising >> row | taken_falling >> (size - row);
        for (unsigned column = 0; column < size; ++column) {
            if ((attacked >> column & 1) == 0) offer(column);
        }
    }

    void toggle_lines(unsigned column) {
        const std::size_t row = columns.size();
        const std::uint64_t square = std::uint64_t{1} << column;
        taken_columns ^= square;
        taken_rising ^= square << row;
        taken_falling ^= square << (size - row);
    }

    void choose(unsigned column) {
        toggle_lines(column);
        columns.push_back(column);
    }
    void undo(unsigned column) {
        columns.pop_back();
        toggle_lines(column);
    }
};

}  // namespace

int main() {
    Queens empty;
    std::cin >> empty.size;

    const auto solution = search::first_solution(empty);
    if (!solution) {
        std::cout << "NO\n";
        return 0;
    }
    std::cout << "YES";
    char separator = '\n';
    for (const unsigned column : solution->columns) {
        std::cout << separator << column + 1;
        separator = ' ';
    }
    std::cout << '\n';
}
