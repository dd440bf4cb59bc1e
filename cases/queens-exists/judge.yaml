title: "Queens: is there a placement?"
reference: ../../reference/queens-exists.cpp
limits: {time: 1s, memory: 256MiB}
checker: {source: check.cpp, protocol: kattis}

input:
  - line: {n: 1..25}

# Every valid input appears once.
groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: four, input: "4"}
      - {name: three, input: "3", output: "NO"}
  - name: small
    points: 40
    where: {n: 1..10}
    cases:
      - {exhaustive: true, where: {n: 1..2}}
      - {exhaustive: true, where: {n: 5..10}}
  - name: large
    points: 60
    where: {n: 11..25}
    cases:
      # First, so that a search without pruning fails here and not on a borderline size.
      - {name: largest, input: "25"}
      - {exhaustive: true, where: {n: 11..24}}

solutions:
  solutions/by_formula.py: AC
  solutions/checks_one_diagonal.cpp: WA
  solutions/gives_up_below_four.cpp: WA
  solutions/tries_every_permutation.cpp: TLE
