/* Synthetic student's program. */
#include <stdio.h>

char image[1002][1002];

void erase(int r, int c) {
    if (image[r][c] != '1') return;
    image[r][c] = '0';
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++)
            if (dr != 0 || dc != 0) erase(r + dr, c + dc);
}

int main(void) {
    int n, groups = 0;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) scanf("%s", image[r] + 1);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (image[r][c] == '1') {
                groups++;
                erase(r, c);
            }
    printf("%d\n", groups);
    return 0;
}
