"""Prints a building whose jumps repeat a pattern. Usage: repeating.py N A B JUMP..."""

import sys

n, start, goal, *pattern = map(int, sys.argv[1:])
print(n, start, goal)
print(*(pattern[floor % len(pattern)] for floor in range(n)))
