// Wrong: takes the bound on the meteors' coordinates for a bound on the runner's.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>

constexpr int never = 9999, dx[] = {0, 1, -1, 0, 0}, dy[] = {0, 0, 0, 1, -1};
int lost_at[301][301];
bool seen[301][301];

bool inside(int x, int y) {
    return x >= 0 && y >= 0 && x <= 300 && y <= 300;
}

int escape() {
    std::queue<std::array<int, 3>> pending;
    for (pending.push({0, 0, 0}); !pending.empty(); pending.pop()) {
        const auto [x, y, time] = pending.front();
        if (!inside(x, y) || seen[x][y] || time >= lost_at[x][y]) continue;
        if (lost_at[x][y] == never) return time;
        seen[x][y] = true;
        for (int k = 1; k < 5; ++k) pending.push({x + dx[k], y + dy[k], time + 1});
    }
    return -1;
}

int main() {
    for (auto& row : lost_at) std::fill(row, row + 301, never);
    int meteors = 0;
    std::cin >> meteors;
    for (int x = 0, y = 0, time = 0; std::cin >> x >> y >> time;) {
        for (int k = 0; k < 5; ++k) {
            const int a = x + dx[k], b = y + dy[k];
            if (inside(a, b)) lost_at[a][b] = std::min(lost_at[a][b], time);
        }
    }
    std::cout << escape() << '\n';
}
