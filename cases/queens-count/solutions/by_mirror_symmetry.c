// Accepted: counts the placements whose first queen is in the left half, and mirrors them.
#include <stdio.h>

static long completions(unsigned open, unsigned left, unsigned right, unsigned allowed) {
    if (open == 0) return 1;
    long ways = 0;
    for (unsigned safe = allowed & open & ~(left | right); safe != 0; safe &= safe - 1) {
        const unsigned queen = safe & -safe;
        ways += completions(open ^ queen, (left | queen) << 1, (right | queen) >> 1, ~0U);
    }
    return ways;
}

int main(void) {
    int n = 0;
    if (scanf("%d", &n) != 1) return 1;
    const unsigned board = (1U << n) - 1, middle = 1U << n / 2;
    long ways = 2 * completions(board, 0, 0, middle - 1);
    if (n % 2 == 1) ways += completions(board, 0, 0, middle);
    printf("%ld\n", ways);
    return 0;
}
