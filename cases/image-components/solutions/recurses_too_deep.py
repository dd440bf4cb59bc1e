# Crashes: one call for each pixel of a group passes Python's recursion limit.
n = int(input())
image = [list(input()) for _ in range(n)]


def erase(row: int, column: int) -> bool:
    if not (0 <= row < n and 0 <= column < n) or image[row][column] == "0":
        return False
    image[row][column] = "0"
    for down in -1, 0, 1:
        for right in -1, 0, 1:
            erase(row + down, column + right)
    return True


print(sum(erase(row, column) for row in range(n) for column in range(n)))
