title: Strange elevator
reference: ../../reference/elevator.cpp
limits: {time: 1s, memory: 128MiB}

input:
  - line: {n: 1..200, a: 1..n, b: 1..n}
  - line: {k: {each: 0..n, count: n}}

groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: five-floors, input: "5 1 5\n3 3 1 2 5\n", output: "3"}
      - {name: out-of-reach, input: "3 1 2\n2 1 2\n", output: "-1"}
  - name: small
    points: 40
    where: {n: 1..8}
    cases:
      - {name: one-floor, input: "1 1 1\n0\n", output: "0"}
      # Leaving and coming back would take 2 presses.
      - {name: already-there, input: "3 2 2\n1 1 1\n", output: "0"}
      - {name: stuck-at-the-start, input: "2 1 2\n0 1\n", output: "-1"}
      - {name: goal-has-no-jump, input: "2 2 1\n0 1\n", output: "1"}
      # A jump past either end is not cut short at the last floor.
      - {name: over-the-top, input: "3 2 3\n1 2 1\n", output: "-1"}
      - {name: below-the-ground, input: "3 2 1\n1 2 1\n", output: "-1"}
      # Going up first arrives too, but later.
      - {name: down-is-shorter, input: "5 2 5\n4 1 1 1 0\n", output: "2"}
      - {name: up-is-shorter, input: "5 4 1\n0 1 1 1 4\n", output: "2"}
      - {random: 5, where: {n: 6..8, k: 0..3}, answer: {not: "-1"}}
      - {random: 2, where: {n: 4}, answer: "-1"}
  - name: large
    points: 60
    cases:
      # Each three floors can be passed in two ways, so about 2^66 routes lead to the top.
      - {name: many-routes, generator: repeating.py, args: [200, 2, 200, 4, 1, 2]}
      - {name: every-floor-up, generator: repeating.py, args: [200, 1, 200, 1]}
      - {name: every-floor-down, generator: repeating.py, args: [200, 200, 1, 1]}
      - {name: odd-floors-only, generator: repeating.py, args: [200, 1, 200, 2]}
      - {name: longest-jump, generator: repeating.py, args: [200, 200, 1, 199]}
      - {name: jumps-too-long, generator: repeating.py, args: [200, 1, 200, 200]}
      - {random: 5, where: {n: 200, k: 1..20}, answer: {not: "-1"}}
      - {random: 3, where: {n: 50..199, k: 0..25}, answer: {not: "-1"}}
      - {random: 2, where: {n: 200}, answer: "-1"}

solutions:
  solutions/by_floyd.cpp: AC
  solutions/misses_same_floor.py: WA
  solutions/never_goes_down.cpp: WA
  solutions/tries_every_route.cpp: TLE
