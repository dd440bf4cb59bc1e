// Wrong: squares that are never reached keep the 0 that the array began with.
#include <stdio.h>

static int moves[401][401], seen[401][401], rows[160000], columns[160000];

int main(void) {
    static const int down[] = {1, 2, 2, 1, -1, -2, -2, -1}, right[] = {2, 1, -1, -2, -2, -1, 1, 2};
    int n = 0, m = 0;
    if (scanf("%d %d %d %d", &n, &m, &rows[0], &columns[0]) != 4) return 1;
    seen[rows[0]][columns[0]] = 1;
    for (int head = 0, tail = 1; head < tail; ++head) {
        for (int k = 0; k < 8; ++k) {
            const int r = rows[head] + down[k], c = columns[head] + right[k];
            if (r < 1 || r > n || c < 1 || c > m || seen[r][c]) continue;
            seen[r][c] = 1;
            moves[r][c] = moves[rows[head]][columns[head]] + 1;
            rows[tail] = r;
            columns[tail++] = c;
        }
    }
    for (int r = 1; r <= n; ++r) {
        for (int c = 1; c <= m; ++c) printf("%-5d", moves[r][c]);
        putchar('\n');
    }
    return 0;
}
