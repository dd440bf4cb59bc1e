# Wrong: takes x for the column and y for the row, as on a graph.
n, m, x, y = map(int, input().split())
JUMPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
board = [[-1] * m for _ in range(n)]
wave, depth = {(y - 1, x - 1)}, 0
while wave := {(r, c) for r, c in wave if 0 <= r < n and 0 <= c < m and board[r][c] < 0}:
    for r, c in wave:
        board[r][c] = depth
    wave, depth = {(r + a, c + b) for r, c in wave for a, b in JUMPS}, depth + 1
for row in board:
    print(*row)
