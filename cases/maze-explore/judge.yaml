title: Explore the maze
reference: ../../reference/maze-explore.cpp
interactor: {source: interact.cpp, protocol: kattis}
limits: {time: 1s, memory: 128MiB}

# Only the interactor reads this.
input:
  - line: {n: 1..30, m: 2..30}
  - line: {start_row: 1..n, start_column: 1..m, exit_row: 1..n, exit_column: 1..m}
    require: start_row != exit_row or start_column != exit_column
  - grid: {rows: n, columns: m, of: {".": 7, "#": 3}}

groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: around-the-corner, input: "2 2\n1 1 2 2\n..\n#.\n"}
      - {name: walled-in, input: "1 3\n1 1 1 3\n.#.\n"}
  - name: small
    points: 40
    where: {n: 1..6, m: 2..6}
    cases:
      - {name: dead-ends, input: "5 5\n3 3 5 5\n##.##\n##.##\n.....\n##.#.\n##.#.\n"}
      # The exit is far from every wall, so a hand on the wall never finds it.
      - {name: in-the-open, input: "5 5\n1 1 3 3\n.....\n.....\n.....\n.....\n.....\n"}
      - {name: one-step-down, input: "2 2\n1 1 2 1\n..\n..\n"}
      - random: 14
  - name: large
    points: 60
    cases:
      - {random: 3, where: {n: 30, m: 30, grid: "."}}
      - {random: 10, where: {n: 20..30, m: 20..30}}

solutions:
  solutions/by_explicit_stack.py: AC
  solutions/never_walks_back.py: WA
  solutions/forgets_to_flush.c: TLE
