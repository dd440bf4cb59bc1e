# Accepted: no backtracking; extends all placements of the first rows by one row at a time.
n = int(input())
# A prefix has its columns, and three masks of the squares that it attacks in the next row.
prefixes: list[tuple[tuple[int, ...], int, int, int]] = [((), 0, 0, 0)]
squares = [(column, 1 << column) for column in range(1, n + 1)]
for _ in range(n):
    prefixes = [
        ((*columns, column), down | bit, (left | bit) >> 1, (right | bit) << 1)
        for columns, down, left, right in prefixes
        for column, bit in squares
        if not bit & (down | left | right)
    ]
print(len(prefixes))
for prefix in prefixes:
    print(*prefix[0])
