# Wrong: looks for the goal only after a press, so it never answers 0.
from collections import deque


def fewest_presses(start: int, goal: int, k: list[int]) -> int:
    pending, seen = deque([(start, 0)]), {start}
    while pending:
        floor, presses = pending.popleft()
        for target in floor + k[floor - 1], floor - k[floor - 1]:
            if 1 <= target <= len(k) and target not in seen:
                if target == goal:
                    return presses + 1
                seen.add(target)
                pending.append((target, presses + 1))
    return -1


_, a, b = map(int, input().split())
print(fewest_presses(a, b, [int(word) for word in input().split()]))
