#!/bin/sh
# Runs a testlib checker or interactor as a Kattis output validator.
here=$(dirname "$0")
role='@ROLE@'
score_file='@SCORE_FILE@'
input=$1 answer=$2 feedback=$3
shift 3

if [ "$role" = checker ]; then cat >"${feedback}output"; fi
@INTERPRETER@ "$here/@PROGRAM@" "$input" "${feedback}output" "$answer" "$@" 2>"${feedback}judgemessage.txt"
status=$?

said=$(head -n 1 "${feedback}judgemessage.txt")
case $said in
"partially correct ("*)
    percent=${said#*(}
    echo "${percent%%)*}e-2" >"${feedback}score_multiplier.txt"
    exit 42
    ;;
Traceback*) exit 1 ;;
esac
case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) exit 43 ;;
7)
    points=${said#points }
    echo "${points%% *}" >"$feedback$score_file"
    exit 42
    ;;
*) exit 1 ;;
esac
