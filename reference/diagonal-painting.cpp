// The colours are independent, and each needs one stroke for every unbroken run along its diagonals.
#include <iostream>

#include "search/depth_first.hpp"
#include "search/grid.hpp"

using search::Cell;

int main() {
    search::Grid canvas{};
    std::cin >> canvas.rows >> canvas.columns;
    const auto picture = search::read_characters(std::cin, canvas);

    const auto strokes = [&](char colour, Cell direction) {
        const auto has_colour = [&](Cell cell) { return picture[cell] == colour || picture[cell] == 'G'; };
        const auto along_diagonal = [&](Cell cell, auto offer) {
            for (const Cell next : {cell + direction, cell - direction}) {
                if (canvas.contains(next)) offer(next);
            }
        };
        return search::count_components(canvas, has_colour, along_diagonal);
    };
    std::cout << strokes('B', {1, -1}) + strokes('Y', {1, 1}) << '\n';
}
