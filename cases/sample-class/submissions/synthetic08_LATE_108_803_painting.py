# Synthetic student's program.
BLUE = "BG"
YELLOW = "YG"
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
strokes = 0
for r in range(n):
    for c in range(m):
        if rows[r][c] in BLUE and (r == 0 or c == m - 1 or rows[r - 1][c + 1] not in BLUE):
            strokes += 1
        if rows[r][c] in YELLOW and (r == 0 or c == 0 or rows[r - 1][c - 1] not in YELLOW):
            strokes += 1
print(strokes)
