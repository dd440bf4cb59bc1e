// A tree's levels are the layers of a breadth-first search that offers the left child first.
#include <array>
#include <iostream>

#include "search/breadth_first.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    constexpr int root = 1;
    int count = 0;
    std::cin >> count;
    const search::Interval nodes{root, count};
    search::Table<search::Interval, std::array<int, 2>> children(nodes);
    nodes.for_each_state([&](int node) { std::cin >> children[node][0] >> children[node][1]; });

    const auto moves = [&](int node, auto offer) {
        for (const int child : children[node]) {
            if (child != 0) offer(child);
        }
    };
    search::for_each_layer(nodes, root, moves, [](const auto& level, int /*depth*/) {
        std::cout << level.front();
        for (auto node = level.begin() + 1; node != level.end(); ++node) std::cout << ' ' << *node;
        std::cout << '\n';
    });
}
