// The floors are the states and the presses are the moves of a breadth-first search.
#include <iostream>

#include "search/breadth_first.hpp"

int main() {
    search::Interval floors{.first = 1, .last = 0};
    int start = 0;
    int goal = 0;
    std::cin >> floors.last >> start >> goal;
    search::Table<search::Interval, int> jump(floors);
    floors.for_each_state([&](int floor) { std::cin >> jump[floor]; });

    const auto presses = [&](int floor, auto offer) {
        for (const int next : {floor + jump[floor], floor - jump[floor]}) {
            if (floors.contains(next)) offer(next);
        }
    };
    const auto is_goal = [&](int floor) { return floor == goal; };
    std::cout << search::fewest_moves(floors, start, presses, is_goal).value_or(-1) << '\n';
}
