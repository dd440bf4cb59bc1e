# Too slow: copies the whole way at every step, which is quadratic in a long corridor.
from collections import deque

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
pending: deque[tuple[int, int, list[str]]] = deque([(0, 0, [])])
while pending:
    row, column, way = pending.popleft()
    if not (0 <= row < n and 0 <= column < m) or maze[row][column] == "#":
        continue
    if (row, column) == (n - 1, m - 1):
        print(len(way), "".join(way), sep="\n")
        break
    maze[row][column] = "#"
    for letter, down, right in ("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1):
        pending.append((row + down, column + right, way + [letter]))
else:
    print(-1)
