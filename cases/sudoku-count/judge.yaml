title: Counting small Sudokus
reference: ../../reference/sudoku-count.cpp
limits: {time: 1s, memory: 256MiB}

input:
  - grid: {rows: 4, columns: 4, of: ".1234"}

groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: empty, input: "....\n....\n....\n....\n", output: "288"}
      - {name: first-row, input: "1234\n....\n....\n....\n", output: "12"}
  - name: few-givens
    points: 50
    cases:
      - {name: last-cell, input: "....\n....\n....\n...4\n", output: "72"}
      # Each clash breaks one rule only.
      - {name: row-clash, input: "1..1\n....\n....\n....\n", output: "0"}
      - {name: column-clash, input: "...2\n....\n....\n...2\n", output: "0"}
      - {name: box-clash, input: "....\n....\n..3.\n...3\n", output: "0"}
      - {name: touching-across-boxes, input: "....\n.4..\n..4.\n....\n"}
      # No givens clash, yet no digit fits the top right cell.
      - {name: dead-end, input: "123.\n....\n...4\n....\n", output: "0"}
      - {random: 8, where: {grid: {".": 9, "1": 1, "2": 1, "3": 1, "4": 1}}, answer: {not: "0"}}
  - name: many-givens
    points: 50
    cases:
      - {name: finished, input: "1234\n3412\n2143\n4321\n", output: "1"}
      - {name: one-gap, input: "4321\n2143\n3412\n123.\n", output: "1"}
      - {name: two-ways, input: ".2.4\n.4.2\n2143\n4321\n", output: "2"}
      # With nothing left to fill, only a check of the givens finds the fault.
      - {name: finished-but-for-boxes, input: "1234\n2341\n3412\n4123\n", output: "0"}
      - {name: finished-but-for-columns, input: "1234\n3412\n1234\n3412\n", output: "0"}
      - {name: finished-but-for-rows, input: "1313\n2424\n3131\n4242\n", output: "0"}
      - {name: last-given-clashes, input: "1234\n3412\n2143\n4322\n", output: "0"}
      - {name: lower-half, input: "....\n....\n2143\n4321\n", output: "4"}
      - {name: left-half, input: "12..\n34..\n23..\n41..\n", output: "2"}

solutions:
  solutions/by_row_permutations.py: AC
  solutions/ignores_boxes.cpp: WA
  solutions/trusts_the_givens.py: WA
