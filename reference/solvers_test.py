"""Tests each solver against a brute force that shares no code with it, or published counts."""

import functools
import itertools
import random
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import pytest

REFERENCE = Path(__file__).parent
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
SIDE_STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# OEIS A000170, from n = 1.
QUEENS_COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]

Cell = tuple[int, int]
Solver = Callable[..., str]


@pytest.fixture
def solve(request: pytest.FixtureRequest, tmp_path: Path) -> Solver:
    """Compiles the solver that the test is named after. Each argument of a call is a line."""
    name = request.node.name.removeprefix("test_").replace("_", "-")
    program = tmp_path / name
    # The assertions turn an index out of range into a crash.
    flags = ["-std=c++20", "-O2", "-D_GLIBCXX_ASSERTIONS", *WARNINGS]
    subprocess.run(["g++", *flags, REFERENCE / f"{name}.cpp", "-o", program], check=True)

    def run(*lines: object) -> str:
        text = "".join(f"{line}\n" for line in lines)
        return subprocess.check_output([program], input=text, text=True, timeout=20)

    return run


def seeded(count: int = 150) -> Iterator[random.Random]:
    return (random.Random(seed) for seed in range(count))


def spaced(*values: object) -> str:
    return " ".join(map(str, values))


def random_grid(rng: random.Random, rows: int, columns: int, alphabet: str) -> list[str]:
    return ["".join(rng.choices(alphabet, k=columns)) for _ in range(rows)]


def cells_with(grid: Sequence[str], characters: str) -> set[Cell]:
    return {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x in characters}


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in SIDE_STEPS.values()]


def relax(sources: Iterable[Cell], edges: Sequence[tuple[Cell, Cell]]) -> dict[Cell, int]:
    """Bellman-Ford: the distance of everything that can be reached."""
    distance = dict.fromkeys(sources, 0)
    while True:
        before = dict(distance)
        for a, b in edges:
            if a in distance and (b not in distance or distance[a] + 1 < distance[b]):
                distance[b] = distance[a] + 1
        if distance == before:
            return distance


def is_placement(columns: Sequence[int], n: int) -> bool:
    pairs = itertools.combinations(enumerate(columns), 2)
    return sorted(columns) == list(range(1, n + 1)) and all(
        j - i != abs(a - b) for (i, a), (j, b) in pairs
    )


@functools.cache
def placements(n: int) -> list[tuple[int, ...]]:
    return [p for p in itertools.permutations(range(1, n + 1)) if is_placement(p, n)]


def test_sudoku_count(solve: Solver) -> None:
    units = [range(column, 16, 4) for column in range(4)]
    boxes = [[corner + offset for offset in (0, 1, 4, 5)] for corner in (0, 2, 8, 10)]
    rows = ["".join(row) for row in itertools.permutations("1234")]
    solutions = [
        grid
        for grid in map("".join, itertools.permutations(rows, 4))
        if all(len({grid[cell] for cell in unit}) == 4 for unit in [*units, *boxes])
    ]
    assert int(solve(*["...."] * 4)) == len(solutions) == 288
    for rng in seeded():
        grid = random_grid(rng, 4, 4, "1234" + "." * rng.randint(8, 30))
        givens = [(cell, digit) for cell, digit in enumerate("".join(grid)) if digit != "."]
        expected = sum(all(full[cell] == digit for cell, digit in givens) for full in solutions)
        assert int(solve(*grid)) == expected, grid


def test_queens_exists(solve: Solver) -> None:
    for n in range(1, 26):
        lines = solve(n).splitlines()
        if n in (2, 3):
            assert lines == ["NO"]
        else:
            verdict, columns = lines
            assert verdict == "YES" and is_placement([int(c) for c in columns.split()], n)


def test_queens_count(solve: Solver) -> None:
    assert [int(solve(n)) for n in range(1, 14)] == QUEENS_COUNTS


def test_queens_all(solve: Solver) -> None:
    for n in range(1, 11):
        count, *lines = solve(n).splitlines()
        listed = [tuple(map(int, line.split(" "))) for line in lines]
        assert int(count) == len(listed) == QUEENS_COUNTS[n - 1]
        assert listed == sorted(set(listed))
        assert all(is_placement(placement, n) for placement in listed)


def test_queens_best(solve: Solver) -> None:
    for rng in seeded():
        n, heaviest = rng.randint(1, 8), rng.choice([0, 1, 5, 99])
        weights = [[rng.randint(0, heaviest) for _ in range(n)] for _ in range(n)]
        totals = [sum(row[c - 1] for row, c in zip(weights, p)) for p in placements(n)]
        lines = [spaced(*row) for row in weights]
        assert int(solve(n, *lines)) == max(totals, default=-1), lines


def test_knight_distances(solve: Solver) -> None:
    for rng in seeded():
        n, m = rng.randint(1, 8), rng.randint(1, 8)
        knight = rng.randint(1, n), rng.randint(1, m)
        squares = list(itertools.product(range(1, n + 1), range(1, m + 1)))
        pairs = itertools.permutations(squares, 2)
        jumps = [(a, b) for a, b in pairs if abs((a[0] - b[0]) * (a[1] - b[1])) == 2]
        distance = relax([knight], jumps)
        expected = "".join(f"{distance.get(s, -1):<5}" + "\n" * (s[1] == m) for s in squares)
        assert solve(spaced(n, m, *knight)) == expected, (n, m, knight)


def test_elevator(solve: Solver) -> None:
    for rng in seeded(300):
        n = rng.randint(1, 12)
        a, b = rng.randint(1, n), rng.randint(1, n)
        k = [rng.randint(0, min(n, 4)) for _ in range(n)]
        floors, presses = {a}, 0
        while b not in floors and presses <= n:
            floors = {j for i in floors for j in range(1, n + 1) if abs(i - j) == k[i - 1]}
            presses += 1
        assert int(solve(spaced(n, a, b), spaced(*k))) == (presses if b in floors else -1), k


def escape_time(meteors: Sequence[tuple[int, int, int]]) -> int:
    def hits(point: Cell) -> list[int]:
        return [t for x, y, t in meteors if abs(x - point[0]) + abs(y - point[1]) <= 1]

    points = {(0, 0)}
    for time in itertools.count():
        points = {p for p in points if min(p) >= 0 and all(time < t for t in hits(p))}
        if not points:
            break
        if any(not hits(point) for point in points):
            return time
        points = {neighbour for point in points for neighbour in beside(point)}
    return -1


def test_meteor_shower(solve: Solver) -> None:
    for rng in seeded(300):
        count = rng.randint(1, 12)
        meteors = [(rng.randint(0, 3), rng.randint(0, 3), rng.randint(0, 9)) for _ in range(count)]
        assert int(solve(count, *(spaced(*m) for m in meteors))) == escape_time(meteors), meteors


def fewest_strokes(cells: set[Cell], slope: int) -> int:
    """Tries every set of strokes, the smallest sets first."""
    lines = [
        {(row + i, column + slope * i) for i in range(length)}
        for row, column in cells
        for length in range(1, 5)
    ]
    strokes = [line for line in lines if line <= cells]
    return next(
        count
        for count in itertools.count()
        if any(set().union(*chosen) == cells for chosen in itertools.combinations(strokes, count))
    )


def test_diagonal_painting(solve: Solver) -> None:
    for rng in seeded():
        n, m = rng.randint(1, 4), rng.randint(1, 4)
        grid = random_grid(rng, n, m, "XBYG")
        blue, yellow = cells_with(grid, "BG"), cells_with(grid, "YG")
        expected = fewest_strokes(blue, -1) + fewest_strokes(yellow, 1)
        assert int(solve(spaced(n, m), *grid)) == expected, grid


def test_image_components(solve: Solver) -> None:
    for rng in seeded():
        n = rng.randint(1, 8)
        grid = random_grid(rng, n, n, rng.choice(["01", "001", "0001"]))
        ones = cells_with(grid, "1")
        pairs = itertools.permutations(ones, 2)
        touching = [(a, b) for a, b in pairs if abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1]
        groups = {min(relax([cell], touching)) for cell in ones}
        assert int(solve(n, *grid)) == len(groups), grid


def test_maze_path(solve: Solver) -> None:
    for rng in seeded(300):
        n, m = rng.randint(1, 9), rng.randint(1, 9)
        grid = random_grid(rng, n, m, "....#")
        floor, cell = cells_with(grid, "."), (0, 0)
        distance = relax(floor & {cell}, [(a, b) for a in floor for b in beside(a) if b in floor])
        steps, *way = solve(spaced(n, m), *grid).splitlines()
        assert int(steps) == distance.get((n - 1, m - 1), -1), grid
        if steps != "-1":
            for move in way[0]:
                cell = cell[0] + SIDE_STEPS[move][0], cell[1] + SIDE_STEPS[move][1]
                assert cell in floor, grid
            assert (cell, len(way[0])) == ((n - 1, m - 1), int(steps)), grid


def test_tree_levels(solve: Solver) -> None:
    for rng in seeded():
        n = rng.randint(1, 20)
        # Nodes are keyed by their turns from the root, so sorting the keys orders each level.
        nodes = {"": 1}
        for node in rng.sample(range(2, n + 1), n - 1):
            free = [key + turn for key in nodes for turn in "LR" if key + turn not in nodes]
            nodes[rng.choice(free)] = node
        by_number = sorted(nodes, key=nodes.__getitem__)
        lines = [spaced(nodes.get(key + "L", 0), nodes.get(key + "R", 0)) for key in by_number]
        levels = itertools.groupby(sorted(sorted(nodes), key=len), key=len)
        expected = [spaced(*(nodes[key] for key in level)) for _, level in levels]
        assert solve(n, *lines).splitlines() == expected, lines
