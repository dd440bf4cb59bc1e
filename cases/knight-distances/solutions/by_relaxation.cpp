// Accepted: no queue; sweeps the board in alternate directions until no distance improves.
#include <algorithm>
#include <cstdio>
#include <iterator>

constexpr int far = 1'000'000, margin = 2;
int distance[400 + 2 * margin][400 + 2 * margin];

bool improve(int row, int column) {
    const int before = distance[row][column];
    for (const int down : {-2, -1, 1, 2}) {
        for (const int right : {2 / down, -2 / down}) {
            distance[row][column] = std::min(distance[row][column], distance[row + down][column + right] + 1);
        }
    }
    return distance[row][column] < before;
}

int main() {
    int n = 0, m = 0, x = 0, y = 0;
    if (std::scanf("%d %d %d %d", &n, &m, &x, &y) != 4) return 1;
    for (auto& row : distance) std::fill(std::begin(row), std::end(row), far);
    distance[margin + x - 1][margin + y - 1] = 0;

    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < n * m; ++i) improved |= improve(margin + i / m, margin + i % m);
        for (int i = n * m - 1; i >= 0; --i) improved |= improve(margin + i / m, margin + i % m);
    }
    for (int i = 0; i < n * m; ++i) {
        const int moves = distance[margin + i / m][margin + i % m];
        std::printf("%d%c", moves == far ? -1 : moves, i % m == m - 1 ? '\n' : ' ');
    }
}
