#!/bin/sh
# What a teacher would write: naive_grader.sh CASES SOURCE prints how many cases the source passes.
g++ -std=gnu++20 -O2 -o "$2.out" "$2" || exit 0
passed=0
for input in "$1"/*.in; do
    if timeout 2 "$2.out" <"$input" | diff -qw - "${input%.in}.ans" >/dev/null; then passed=$((passed + 1)); fi
done
echo "$passed"
