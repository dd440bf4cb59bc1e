# Accepted: counts the cells whose paint does not continue from the row above.
n, m = map(int, input().split())
above = "X" * (m + 2)
strokes = 0
for _ in range(n):
    row = f"X{input()}X"
    for column in range(1, m + 1):
        strokes += row[column] in "BG" and above[column + 1] not in "BG"
        strokes += row[column] in "YG" and above[column - 1] not in "YG"
    above = row
print(strokes)
