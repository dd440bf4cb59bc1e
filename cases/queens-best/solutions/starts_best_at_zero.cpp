// Wrong: the best total starts at 0, which it also prints when there is no placement.
#include <iostream>

int n, weights[11][11], best = 0;

void place(int row, int total, int down, int left, int right) {
    if (row == n && total > best) best = total;
    for (int column = 0; column < n; ++column) {
        const int bit = 1 << column;
        if (bit & (down | left | right)) continue;
        place(row + 1, total + weights[row][column], down | bit, (left | bit) >> 1, (right | bit) << 1);
    }
}

int main() {
    std::cin >> n;
    for (int i = 0; i < n * n; ++i) std::cin >> weights[i / n][i % n];
    place(0, 0, 0, 0, 0);
    std::cout << best << '\n';
}
