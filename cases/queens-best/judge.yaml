title: "Queens: the best placement"
reference: ../../reference/queens-best.cpp
limits: {time: 1s, memory: 256MiB}

input:
  - line: {n: 1..11}
  - matrix: {rows: n, columns: n, each: 0..99}

groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: four, input: "4\n9 1 2 9\n3 9 9 1\n1 9 9 4\n9 5 1 9\n", output: "14"}
      - {name: two, input: "2\n1 2\n3 4\n", output: "-1"}
  - name: small
    points: 40
    where: {n: 1..7}
    cases:
      # A total of 0 is not the same as no placement.
      - {name: one-weightless, input: "1\n0\n", output: "0"}
      - {name: one-heaviest, input: "1\n99\n", output: "99"}
      - {name: three, input: "3\n99 0 99\n0 99 0\n99 0 99\n", output: "-1"}
      - {name: weight-out-of-reach, input: "4\n99 0 0 99\n0 99 99 0\n0 99 99 0\n99 0 0 99\n", output: "0"}
      # The second placement trails until its last queen, so a bound that is 1 too low loses it.
      - {name: won-on-the-last-row, input: "4\n0 98 0 0\n0 0 0 0\n0 0 0 0\n0 99 0 0\n", output: "99"}
      - {name: won-on-the-first-row, input: "4\n0 0 1 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", output: "1"}
      - {name: first-placement-wins, input: "4\n0 7 6 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", output: "7"}
      - {random: 6, where: {n: 5..7}}
  - name: large
    points: 60
    where: {n: 8..11}
    cases:
      - {name: heavy-column, generator: board.py, args: [heavy-column, 11]}
      - {name: heavy-diagonal, generator: board.py, args: [heavy-diagonal, 11]}
      - {name: late-winner, generator: board.py, args: [late-winner, 11]}
      - {random: 5, where: {n: 8..10}}
      - {random: 3, where: {n: 11}}

solutions:
  solutions/by_listing_placements.rs: AC
  solutions/starts_best_at_zero.cpp: WA
  solutions/takes_heaviest_square_first.py: WA
