// A breadth-first search that remembers where it came from.
#include <cstddef>
#include <iostream>
#include <optional>
#include <string>

#include "search/breadth_first.hpp"
#include "search/grid.hpp"

using search::Cell;

namespace {

char letter_of(Cell step) {
    if (step.row == -1) return 'U';
    if (step.row == 1) return 'D';
    return step.column == -1 ? 'L' : 'R';
}

}  // namespace

int main() {
    search::Grid maze{};
    std::cin >> maze.rows >> maze.columns;
    const auto squares = search::read_characters(std::cin, maze);

    const auto is_open = [&](Cell cell) { return squares[cell] == '.'; };
    const auto moves = [&](Cell from, auto offer) {
        maze.for_each_neighbour(from, search::side_steps, [&](Cell next) {
            if (is_open(next)) offer(next);
        });
    };
    const auto is_exit = [&](Cell cell) { return cell == Cell{maze.rows - 1, maze.columns - 1}; };
    const Cell start{0, 0};
    const auto path = is_open(start) ? search::shortest_path(maze, start, moves, is_exit) : std::nullopt;
    if (!path) {
        std::cout << "-1\n";
        return 0;
    }

    std::string letters;
    for (std::size_t i = 1; i < path->size(); ++i) letters += letter_of((*path)[i] - (*path)[i - 1]);
    std::cout << letters.size() << '\n' << letters << '\n';
}
