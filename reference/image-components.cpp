// Each flood fill from an unfilled 1 uses up one group.
#include <iostream>

#include "search/depth_first.hpp"
#include "search/grid.hpp"

using search::Cell;

int main() {
    int side = 0;
    std::cin >> side;
    const search::Grid image{side, side};
    const auto pixels = search::read_characters(std::cin, image);

    const auto is_set = [&](Cell cell) { return pixels[cell] == '1'; };
    const auto touching = [&](Cell cell, auto offer) {
        image.for_each_neighbour(cell, search::side_and_corner_steps, offer);
    };
    std::cout << search::count_components(image, is_set, touching) << '\n';
}
