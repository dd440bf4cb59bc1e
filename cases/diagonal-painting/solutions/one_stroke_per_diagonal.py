# Wrong: lets one stroke jump over the gaps in a diagonal.
n, m = map(int, input().split())
cells = [(row, column, paint) for row in range(n) for column, paint in enumerate(input())]
blue = {row + column for row, column, paint in cells if paint in "BG"}
yellow = {row - column for row, column, paint in cells if paint in "YG"}
print(len(blue) + len(yellow))
