# Wrong: prints its list indices, which start at 0, as column numbers.
from collections.abc import Iterator


def placements(rising: list[int], falling: list[int], columns: list[int]) -> Iterator[list[int]]:
    row = len(columns)
    if row == n:
        yield columns
    for c in range(n):
        if c not in columns and row + c not in rising and row - c not in falling:
            yield from placements(rising + [row + c], falling + [row - c], columns + [c])


n = int(input())
found = list(placements([], [], []))
print(len(found))
for placement in found:
    print(*placement)
