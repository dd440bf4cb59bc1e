"""Prints a shower that forces a long run.

Usage: storm.py blanket TIME | storm.py lane x|y | storm.py winding|winding-along-y STEPS
"""

import sys

EDGE, LATEST, MOST = 300, 1000, 50000
Meteor = tuple[int, int, int]


def blanket(time: int) -> list[Meteor]:
    """The most meteors allowed. At the given time they destroy everything within 301 steps."""
    points = [(x, y) for x in range(EDGE + 1) for y in range(EDGE + 1)]
    return [(x, y, time) for x, y in sorted(points, key=sum)[:MOST]]


def lane(axis: str) -> list[Meteor]:
    """A walled lane along one axis, whose nearest safe point has the coordinate 302."""
    meteors = [(i, 0, LATEST) for i in range(EDGE + 1)] + [(i, 2, 0) for i in range(EDGE + 1)]
    meteors.append((EDGE, 1, LATEST))
    return meteors if axis == "x" else [(y, x, time) for x, y, time in meteors]


def winding(steps: int) -> list[Meteor]:
    """A walled corridor that runs to and fro, and is safe only from the given step on."""
    end = EDGE - 2
    walls = [(EDGE, y, 0) for y in range(EDGE + 1)]
    corridor: list[tuple[int, int]] = []
    for turn, y in enumerate(range(0, EDGE - 4, 4)):
        xs = list(range(end + 1))[::-1 if turn % 2 else 1]
        corridor += [(x, y) for x in xs] + [(xs[-1], y + rise) for rise in (1, 2, 3)]
        walls += [(x, y + 2, 0) for x in xs[:-2]]
    return walls + [(x, y, LATEST) for x, y in corridor[:steps - 1]]


def main(shape: str, argument: str) -> None:
    if shape == "lane":
        meteors = lane(argument)
    elif shape == "blanket":
        meteors = blanket(int(argument))
    elif shape == "winding":
        meteors = winding(int(argument))
    else:
        meteors = [(y, x, time) for x, y, time in winding(int(argument))]
    print(len(meteors))
    print("\n".join(f"{x} {y} {time}" for x, y, time in meteors))


main(*sys.argv[1:])
