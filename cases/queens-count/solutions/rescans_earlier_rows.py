# Too slow: compares every square that it tries with every queen already placed.
def count(queens: list[tuple[int, int]], n: int) -> int:
    row = len(queens)
    if row == n:
        return 1
    return sum(
        count(queens + [(row, column)], n)
        for column in range(n)
        if all(c != column and abs(c - column) != row - r for r, c in queens)
    )


print(count([], int(input())))
