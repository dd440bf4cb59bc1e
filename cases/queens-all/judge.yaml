title: "Queens: every placement"
reference: ../../reference/queens-all.cpp
limits: {time: 2s, memory: 256MiB}

input:
  - line: {n: 1..10}

# Every valid input appears once.
groups:
  - name: samples
    points: 0
    visible: true
    cases:
      - {name: four, input: "4", output: "2\n2 4 1 3\n3 1 4 2\n"}
      - {name: three, input: "3", output: "0"}
  - name: small
    points: 40
    where: {n: 1..7}
    cases:
      - {exhaustive: true, where: {n: 1..2}}
      - {exhaustive: true, where: {n: 5..7}}
  - name: large
    points: 60
    where: {n: 8..10}
    cases:
      # Only 10 tells numeric order from the order of text.
      - {exhaustive: true}

solutions:
  solutions/by_extending_prefixes.py: AC
  solutions/counts_columns_from_zero.py: WA
  solutions/sorts_as_text.js: WA
