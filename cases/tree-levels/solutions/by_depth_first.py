# Accepted: a preorder walk also meets the nodes of each level from left to right.
import sys

numbers = [int(word) for word in sys.stdin.read().split()]
levels: list[list[str]] = []
stack = [(1, 0)]
while stack:
    node, depth = stack.pop()
    if depth == len(levels):
        levels.append([])
    levels[depth].append(str(node))
    for child in numbers[2 * node], numbers[2 * node - 1]:
        if child:
            stack.append((child, depth + 1))
print("\n".join(map(" ".join, levels)))
