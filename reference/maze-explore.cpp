// A depth-first search on foot: to return from a dead end, the explorer must walk back.
#include <iostream>
#include <set>
#include <string>
#include <utility>

#include "search/grid.hpp"

namespace {

// In the order of search::side_steps, where opposite steps stand at opposite ends.
constexpr std::string_view letters = "ULRD";

std::string step(std::size_t direction) {
    std::cout << letters[direction] << '\n' << std::flush;
    std::string reply;
    std::cin >> reply;
    return reply;
}

/// Returns whether the exit was reached. If not, the explorer is back at `here`.
bool explore(search::Cell here, std::set<std::pair<int, int>>& known) {
    for (std::size_t direction = 0; direction < letters.size(); ++direction) {
        const search::Cell next = here + search::side_steps[direction];
        if (!known.emplace(next.row, next.column).second) continue;
        const std::string reply = step(direction);
        if (reply == "wall") continue;
        if (reply != "moved" || explore(next, known)) return true;
        step(letters.size() - 1 - direction);
    }
    return false;
}

}  // namespace

int main() {
    std::set<std::pair<int, int>> known{{0, 0}};
    if (!explore({0, 0}, known)) std::cout << "trapped\n";
}
