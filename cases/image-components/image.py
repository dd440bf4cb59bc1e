"""Prints a patterned image. Usage: image.py SHAPE N"""

import sys
from collections.abc import Callable

shape, n = sys.argv[1], int(sys.argv[2])
SHAPES: dict[str, Callable[[int, int], bool]] = {
    "dots": lambda row, column: row % 2 == 0 and column % 2 == 0,
    "chessboard": lambda row, column: (row + column) % 2 == 0,
    "comb": lambda row, column: column % 2 == 0 or row == n - 1,
    "rings": lambda row, column: min(row, column, n - 1 - row, n - 1 - column) % 2 == 0,
    "snake": lambda row, column: row % 2 == 0 or column == (n - 1 if row % 4 == 1 else 0),
}
print(n)
for row in range(n):
    print("".join("1" if SHAPES[shape](row, column) else "0" for column in range(n)))
