title: A knight's distances
reference: ../../reference/knight-distances.cpp
limits: {time: 1s, memory: 256MiB}

input:
  - line: {n: 1..400, m: 1..400, x: 1..n, y: 1..m}

groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: corner, input: "3 3 1 1", output: "0 3 2\n3 -1 1\n2 1 4\n"}
      - {name: two-rows, input: "2 3 2 1", output: "-1 -1 1\n0 -1 -1\n"}
  - name: small
    points: 40
    where: {n: 1..12, m: 1..12}
    cases:
      - {name: one-square, input: "1 1 1 1", output: "0"}
      - {name: one-row, input: "1 5 1 3"}
      - {name: one-column, input: "5 1 5 1"}
      - {name: stuck-in-the-centre, input: "3 3 2 2"}
      - {name: all-eight-moves, input: "5 5 3 3"}
      # Every square can be reached, unlike on 3 by 3.
      - {name: three-by-four, input: "3 4 1 4"}
      # The edges make the square diagonally beside a corner cost 4 moves, not 2.
      - {name: four-by-four, input: "4 4 4 4"}
      - {random: 6, where: {n: 6..12, m: 6..12}}
  - name: large
    points: 60
    cases:
      # Distances pass 255 only near opposite corners of the largest boards.
      - {name: first-corner, input: "400 400 1 1"}
      - {name: last-corner, input: "400 400 400 400"}
      - {name: off-centre, input: "399 400 137 262"}
      - {name: longest-row, input: "1 400 1 400"}
      - {name: longest-column, input: "400 1 200 1"}
      - {name: two-long-rows, input: "2 400 1 1"}
      - {name: two-long-columns, input: "400 2 400 1"}
      - {name: three-long-rows, input: "3 400 2 399"}
      - {random: 4, where: {n: 13..120, m: 13..120}}

solutions:
  solutions/by_relaxation.cpp: AC
  solutions/keeps_first_depth_first_visit.py: WA
  solutions/leaves_unreachable_at_zero.c: WA
  solutions/swaps_x_and_y.py: WA
