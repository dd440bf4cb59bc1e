// Wrong: checks rows and columns only, and so counts Latin squares.
#include <cstdio>

char grid[4][5];
bool in_row[4][4], in_column[4][4];

int count_from(int cell) {
    if (cell == 16) return 1;
    const int row = cell / 4, column = cell % 4;
    int ways = 0;
    for (int digit = 0; digit < 4; ++digit) {
        if (grid[row][column] != '.' && grid[row][column] != '1' + digit) continue;
        if (in_row[row][digit] || in_column[column][digit]) continue;
        in_row[row][digit] = in_column[column][digit] = true;
        ways += count_from(cell + 1);
        in_row[row][digit] = in_column[column][digit] = false;
    }
    return ways;
}

int main() {
    if (std::scanf("%4s %4s %4s %4s", grid[0], grid[1], grid[2], grid[3]) != 4) return 1;
    std::printf("%d\n", count_from(0));
}
