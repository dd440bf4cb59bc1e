# Wrong: counts pixels with no earlier neighbour, though two such groups may meet further down.
n = int(input())
above = "0" * (n + 2)
groups = 0
for _ in range(n):
    row = f"0{input()}0"
    groups += sum(row[i:i + 2] == "01" and above[i:i + 3] == "000" for i in range(n))
    above = row
print(groups)
