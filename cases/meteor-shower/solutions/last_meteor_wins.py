# Wrong: a point that is hit twice keeps the time listed last, not the earliest.
def cross(x: int, y: int) -> list[tuple[int, int]]:
    return [(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


lost_at = {}
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    for point in cross(x, y):
        lost_at[point] = t

wave, seen, time = {(0, 0)}, {(0, 0)}, 0
while wave and all(point in lost_at for point in wave):
    wave = {p for point in wave if time < lost_at[point] for p in cross(*point) if min(p) >= 0}
    wave -= seen
    seen |= wave
    time += 1
print(time if wave else -1)
