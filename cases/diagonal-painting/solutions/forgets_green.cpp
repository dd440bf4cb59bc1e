// Wrong: wipes a green cell clean with the first stroke through it, though it needs two.
#include <iostream>

int n, m;
char picture[52][53];

int wipe(char colour, int shift) {
    int strokes = 0;
    for (int row = 1; row <= n; ++row) {
        for (int column = 1; column <= m; ++column) {
            int r = row, c = column;
            for (; picture[r][c] == colour || picture[r][c] == 'G'; ++r, c += shift) picture[r][c] = 'X';
            if (r > row) ++strokes;
        }
    }
    return strokes;
}

int main() {
    std::cin >> n >> m;
    for (int i = 0; i < n * m; ++i) std::cin >> picture[1 + i / m][1 + i % m];
    const int blue = wipe('B', -1);
    std::cout << blue + wipe('Y', 1) << '\n';
}
