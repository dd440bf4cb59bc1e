"""Prints a maze with a long or misleading way. Usage: maze.py SHAPE N M"""

import sys
from collections.abc import Callable

shape, n, m = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])


def snake(across: int, along: int, length: int) -> bool:
    """Open lines with walls between them, joined at alternate ends."""
    return across % 2 == 0 or along == (length - 1 if across % 4 == 1 else 0)


IS_OPEN: dict[str, Callable[[int, int], bool]] = {
    "row-snake": lambda row, column: snake(row, column, m),
    "column-snake": lambda row, column: snake(column, row, n),
    "sealed-exit": lambda row, column: row + column != n + m - 3,
}
print(n, m)
for row in range(n):
    print("".join("." if IS_OPEN[shape](row, column) else "#" for column in range(m)))
