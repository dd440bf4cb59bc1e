// Points are only ever lost, so the earliest visit to each is the only one worth exploring.
#include <iostream>
#include <limits>

#include "search/breadth_first.hpp"
#include "search/grid.hpp"

using search::Cell;

constexpr int never = std::numeric_limits<int>::max();
// Meteors destroy coordinates up to 301, so 302 is safe and nobody needs to run further.
constexpr search::Grid field{303, 303};

int main() {
    std::ios::sync_with_stdio(false);
    search::Table<search::Grid, int> destroyed_at(field, never);
    int meteors = 0;
    for (std::cin >> meteors; meteors > 0; --meteors) {
        Cell impact{};
        int time = 0;
        std::cin >> impact.row >> impact.column >> time;
        const auto destroy = [&](Cell point) {
            if (field.contains(point) && time < destroyed_at[point]) destroyed_at[point] = time;
        };
        destroy(impact);
        for (const Cell step : search::side_steps) destroy(impact + step);
    }

    const Cell start{0, 0};
    if (destroyed_at[start] == 0) {
        std::cout << "-1\n";
        return 0;
    }
    const auto moves = [&](Cell from, int arrival, auto offer) {
        for (const Cell step : search::side_steps) {
            const Cell next = from + step;
            if (field.contains(next) && arrival < destroyed_at[next]) offer(next);
        }
    };
    const auto is_safe = [&](Cell point) { return destroyed_at[point] == never; };
    std::cout << search::earliest_arrival(field, start, moves, is_safe).value_or(-1) << '\n';
}
