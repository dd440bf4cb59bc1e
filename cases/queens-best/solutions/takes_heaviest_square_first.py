# Wrong: tries each row's heaviest squares first, and trusts the first placement that it finishes.
n = int(input())
weights = [[int(word) for word in input().split()] for _ in range(n)]


def first_total(columns: list[int]) -> int:
    row = len(columns)
    if row == n:
        return sum(weights[r][c] for r, c in enumerate(columns))
    for column in sorted(range(n), key=lambda c: -weights[row][c]):
        if all(abs(c - column) not in (0, row - r) for r, c in enumerate(columns)):
            total = first_total(columns + [column])
            if total >= 0:
                return total
    return -1


print(first_total([]))
