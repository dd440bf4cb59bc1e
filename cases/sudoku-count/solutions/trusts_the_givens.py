# Wrong: checks the digits that it places, but never the givens against each other.
def ways(grid: str) -> int:
    if "." not in grid:
        return 1
    cell = grid.index(".")
    row, column = divmod(cell, 4)
    box = row // 2 * 8 + column // 2 * 2
    used = grid[row * 4:row * 4 + 4] + grid[column::4] + grid[box:box + 2] + grid[box + 4:box + 6]
    return sum(ways(grid.replace(".", digit, 1)) for digit in "1234" if digit not in used)


print(ways("".join(input() for _ in range(4))))
