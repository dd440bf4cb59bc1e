// Accepted: simulates each second, holding everywhere the runner could be as rows of bits.
#include <array>
#include <bitset>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

constexpr std::size_t side = 320, latest = 1000;
using Field = std::array<std::bitset<side>, side>;

void strike(Field& field, std::size_t x, std::size_t y) {
    field[x][y] = field[x + 1][y] = field[x][y + 1] = true;
    if (x > 0) field[x - 1][y] = true;
    if (y > 0) field[x][y - 1] = true;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::vector<std::vector<std::pair<std::size_t, std::size_t>>> landing_at(latest + 1);
    Field doomed, destroyed, runner;
    int meteors = 0;
    std::cin >> meteors;
    for (std::size_t x = 0, y = 0, time = 0; meteors-- > 0 && std::cin >> x >> y >> time;) {
        landing_at[time].emplace_back(x, y);
        strike(doomed, x, y);
    }

    runner[0][0] = true;
    for (std::size_t time = 0; time <= latest; ++time) {
        for (const auto& [x, y] : landing_at[time]) strike(destroyed, x, y);
        Field next;
        for (std::size_t x = 0; x + 1 < side; ++x) {
            const auto alive = runner[x] & ~destroyed[x];
            if ((alive & ~doomed[x]).any()) {
                std::cout << time << '\n';
                return 0;
            }
            next[x] |= alive << 1 | alive >> 1;
            next[x + 1] |= alive;
            if (x > 0) next[x - 1] |= alive;
        }
        runner = next;
    }
    std::cout << "-1\n";
}
