// One breadth-first search from the knight gives the distance of every square.
#include <array>
#include <iomanip>
#include <iostream>

#include "search/breadth_first.hpp"
#include "search/grid.hpp"

using search::Cell;

constexpr std::array<Cell, 8> jumps{{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

int main() {
    std::ios::sync_with_stdio(false);
    search::Grid board{};
    Cell knight{};
    std::cin >> board.rows >> board.columns >> knight.row >> knight.column;

    const auto moves = [&](Cell from, auto offer) { board.for_each_neighbour(from, jumps, offer); };
    const auto distance = search::distances(board, knight - Cell{1, 1}, moves);

    std::cout << std::left;
    for (int row = 0; row < board.rows; ++row) {
        for (int column = 0; column < board.columns; ++column) {
            std::cout << std::setw(5) << distance[{row, column}];
        }
        std::cout << '\n';
    }
}
