// Wrong: doubles the left half of the first row, including an odd board's middle column.
#include <cstdio>

int n;
bool in_column[13], in_rising[26], in_falling[26];

int count_from(int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int c = 0; c < (row == 0 ? (n + 1) / 2 : n); ++c) {
        if (in_column[c] || in_rising[row + c] || in_falling[row - c + n]) continue;
        in_column[c] = in_rising[row + c] = in_falling[row - c + n] = true;
        ways += count_from(row + 1);
        in_column[c] = in_rising[row + c] = in_falling[row - c + n] = false;
    }
    return ways;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    std::printf("%d\n", 2 * count_from(0));
}
