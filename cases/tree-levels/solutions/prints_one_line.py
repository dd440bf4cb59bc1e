# Wrong: has the nodes in the right order, but does not break the line between levels.
children = [input().split() for _ in range(int(input()))]
order = [1]
for node in order:
    order.extend(int(child) for child in children[node - 1] if child != "0")
print(*order)
