"""Prints a board that misleads a bound or a greedy choice. Usage: board.py SHAPE N"""

import sys
from collections.abc import Callable

shape, n = sys.argv[1], int(sys.argv[2])
SHAPES: dict[str, Callable[[int, int], int]] = {
    # Every row promises 99 and only one can deliver, so bounds by row prune little.
    "heavy-column": lambda row, column: 99 if column == 0 else (row * column) % 3,
    "heavy-diagonal": lambda row, column: 99 if row == column else (row + 2 * column) % 5,
    # For a prime n, the squares of 99 are a placement that begins in the last column.
    "late-winner": lambda row, column: 99 if column == (n - 1 - 2 * row) % n else 98,
}
print(n)
for row in range(n):
    print(*(SHAPES[shape](row, column) for column in range(n)))
