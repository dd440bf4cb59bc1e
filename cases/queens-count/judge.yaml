title: "Queens: how many placements?"
reference: ../../reference/queens-count.cpp
limits: {time: 2s, memory: 256MiB}

input:
  - line: {n: 1..13}

# Every valid input appears once.
groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: four, input: "4", output: "2"}
      - {name: eight, input: "8", output: "92"}
  - name: small
    points: 40
    where: {n: 1..7}
    cases:
      - {exhaustive: true, where: {n: 1..3}}
      - {exhaustive: true, where: {n: 5..7}}
  - name: large
    points: 60
    where: {n: 9..13}
    cases:
      # First, so that a slow search fails here and not on a borderline size.
      - {name: largest, input: "13", output: "73712"}
      - {exhaustive: true, where: {n: 9..12}}

solutions:
  solutions/by_mirror_symmetry.c: AC
  solutions/doubles_the_middle_column.cpp: WA
  solutions/forgets_to_undo.py: WA
  solutions/rescans_earlier_rows.py: TLE
