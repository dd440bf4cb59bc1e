# Wrong: never frees a queen's lines when it takes her back.
n = int(input())
taken: set[tuple[str, int]] = set()


def count_from(row: int) -> int:
    if row == n:
        return 1
    ways = 0
    for column in range(n):
        lines = {("|", column), ("/", row + column), ("\\", row - column)}
        if taken.isdisjoint(lines):
            taken.update(lines)
            ways += count_from(row + 1)
    return ways


print(count_from(0))
