// Too slow: tests whole permutations, so a clash in the first two rows is met (n - 2)! times.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

bool is_peaceful(const int* columns, int n) {
    for (int a = 0; a < n; ++a) {
        for (int b = 0; b < a; ++b) {
            if (std::abs(columns[a] - columns[b]) == a - b) return false;
        }
    }
    return true;
}

int main() {
    int n = 0, columns[25];
    if (std::scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; ++row) columns[row] = row + 1;
    while (!is_peaceful(columns, n)) {
        if (!std::next_permutation(columns, columns + n)) {
            std::puts("NO");
            return 0;
        }
    }
    std::puts("YES");
    for (int row = 0; row < n; ++row) std::printf("%d%c", columns[row], row + 1 < n ? ' ' : '\n');
}
