// Wrong: watches the diagonals that fall to the left, but not those that fall to the right.
#include <cstdio>

int n, columns[26];
bool in_column[26], in_diagonal[51];

bool place(int row) {
    if (row > n) return true;
    for (int column = 1; column <= n; ++column) {
        if (in_column[column] || in_diagonal[row + column]) continue;
        in_column[column] = in_diagonal[row + column] = true;
        columns[row] = column;
        if (place(row + 1)) return true;
        in_column[column] = in_diagonal[row + column] = false;
    }
    return false;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    const bool found = place(1);
    std::puts(found ? "YES" : "NO");
    for (int row = 1; found && row <= n; ++row) std::printf("%d%c", columns[row], row < n ? ' ' : '\n');
}
