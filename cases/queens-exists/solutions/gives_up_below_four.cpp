// Wrong: remembers that small boards have no placement, and forgets the board of one square.
#include <cstdio>

int n, queen_in_row[25];

bool extend(int row, unsigned down, unsigned left, unsigned right) {
    for (int column = 0; column < n; ++column) {
        const unsigned bit = 1U << column;
        if (bit & (down | left | right)) continue;
        queen_in_row[row] = column + 1;
        if (extend(row + 1, down | bit, (left | bit) >> 1, (right | bit) << 1)) return true;
    }
    return row == n;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    if (n < 4 || !extend(0, 0, 0, 0)) {
        std::puts("NO");
        return 0;
    }
    std::printf("YES\n%d", queen_in_row[0]);
    for (int row = 1; row < n; ++row) std::printf(" %d", queen_in_row[row]);
    std::puts("");
}
