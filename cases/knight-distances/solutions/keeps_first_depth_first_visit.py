# Wrong: pop() takes the newest square, so the first visit to a square is not the shortest.
n, m, x, y = map(int, input().split())
moves = {(x, y): 0}
pending = [(x, y)]
while pending:
    row, column = pending.pop()
    for down, right in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
        square = row + down, column + right
        if 1 <= square[0] <= n and 1 <= square[1] <= m and square not in moves:
            moves[square] = moves[row, column] + 1
            pending.append(square)
for row in range(1, n + 1):
    print(*(moves.get((row, column), -1) for column in range(1, m + 1)))
