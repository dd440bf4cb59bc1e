// Wrong: tests each cell that it steps onto, but not the one that it starts from.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>

constexpr int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
char maze[1002][1002];
int last_move[1002][1002];

int main() {
    std::ios::sync_with_stdio(false);
    int n = 0, m = 0;
    std::cin >> n >> m;
    for (int i = 0; i < n * m; ++i) std::cin >> maze[1 + i / m][1 + i % m];

    std::queue<std::pair<int, int>> pending;
    maze[1][1] = '+';
    for (pending.emplace(1, 1); !pending.empty(); pending.pop()) {
        for (int k = 0; k < 4; ++k) {
            const int row = pending.front().first + down[k], column = pending.front().second + right[k];
            if (maze[row][column] != '.') continue;
            maze[row][column] = '+';
            last_move[row][column] = k;
            pending.emplace(row, column);
        }
    }
    if (maze[n][m] != '+') {
        std::cout << "-1\n";
        return 0;
    }
    std::string way;
    while (n > 1 || m > 1) {
        const int k = last_move[n][m];
        way += "UDLR"[k];
        n -= down[k];
        m -= right[k];
    }
    std::reverse(way.begin(), way.end());
    std::cout << way.size() << '\n' << way << '\n';
}
