# Wrong: an index of -1 reads the last row or column in place of a blank.
n, m = map(int, input().split())
picture = [input() for _ in range(n)]


def has(row: int, column: int, colour: str) -> bool:
    return column < m and picture[row][column] in (colour, "G")


print(
    sum(
        has(row, column, colour) and not has(row - 1, column + shift, colour)
        for row in range(n)
        for column in range(m)
        for colour, shift in (("B", 1), ("Y", -1))
    )
)
