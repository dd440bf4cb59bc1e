# Accepted: pairs the ways to fill the top half with the ways to fill the bottom half.
import re
from itertools import permutations


def halves(upper: str, lower: str) -> list[tuple[str, str]]:
    rows = ["".join(row) for row in permutations("1234")]
    return [
        (a, b)
        for a in rows
        for b in rows
        if len(set(a[:2] + b[:2])) == 4 and re.match(upper + lower, a + b)
    ]


tops = halves(input(), input())
bottoms = halves(input(), input())
grids = [top + bottom for top in tops for bottom in bottoms]
print(sum(all(len(set(column)) == 4 for column in zip(*grid)) for grid in grids))
