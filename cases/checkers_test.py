"""Tests that the bundled checkers accept every right answer, and blame the right party."""

import subprocess
from pathlib import Path

import pytest

ACCEPTED, REJECTED, JURY_ERROR = 42, 43, 1
MAZE = "3 3\n..#\n#..\n...\n"
MALFORMED = ["", "\n", "garbage", "\x00\xff", "9" * 100, "-"]

# The input, the jury's answer, the output, the exit status, and a part of the feedback.
Check = tuple[str, str, str, int, str]
CHECKS: dict[str, list[Check]] = {
    "queens-exists": [
        ("4", "YES 2 4 1 3", "YES\r\n3 1 4 2\r\n", ACCEPTED, ""),
        ("3", "NO", "NO\n", ACCEPTED, ""),
        ("4", "YES 2 4 1 3", "NO", REJECTED, "a placement exists"),
        ("4", "YES 2 4 1 3", "YES 2 4 1", REJECTED, "row 4: the column is missing"),
        ("4", "YES 2 4 1 3", "YES 2 4 1 3 1", REJECTED, "extra text"),
        ("4", "YES 2 4 1 3", "YES 2 4 1 3x", REJECTED, "from 1 to 4"),
        ("4", "YES 2 4 1 3", "YES 1 3 0 2", REJECTED, "from 1 to 4"),
        ("4", "YES 2 4 1 3", "YES 1 3 5 2", REJECTED, "from 1 to 4"),
        ("4", "YES 2 4 1 3", "YES " + "9" * 30, REJECTED, "from 1 to 4"),
        ("4", "YES 2 4 1 3", "YES 2 4 2 4", REJECTED, "row 3: attacked by the queen in row 1"),
        ("2", "NO", "YES 1 2", REJECTED, "attacked"),
        ("2", "NO", "YES 2 1", REJECTED, "attacked"),
        ("2", "NO", "NO NO", REJECTED, "extra text"),
        ("4", "NO", "YES 2 4 1 3", JURY_ERROR, "is valid"),
        ("4", "YES 1 2 3 4", "YES 2 4 1 3", JURY_ERROR, "answer is bad"),
        *(("3", "NO", text, REJECTED, "expected YES or NO") for text in MALFORMED),
    ],
    "maze-path": [
        (MAZE, "4 RDDR", "4\r\nRDRD\r\n", ACCEPTED, ""),
        ("1 1\n.\n", "0\n\n", "0", ACCEPTED, ""),
        ("1 1\n#\n", "-1", "-1\n", ACCEPTED, ""),
        ("1 1\n#\n", "-1", "0", REJECTED, "the start is a wall"),
        ("1 1\n#\n", "-1", "-1 R", REJECTED, "extra text"),
        (MAZE, "4 RDDR", "-1", REJECTED, "expected 4 steps, found -1"),
        (MAZE, "4 RDDR", "6 RLRDDR", REJECTED, "expected 4 steps, found 6"),
        (MAZE, "4 RDDR", "4", REJECTED, "expected 4 moves, found 0"),
        (MAZE, "4 RDDR", "4 RDD", REJECTED, "expected 4 moves, found 3"),
        (MAZE, "4 RDDR", "4 RDDR R", REJECTED, "extra text"),
        (MAZE, "4 RDDR", "4 RDDr", REJECTED, "move 4 is not one of UDLR"),
        (MAZE, "4 RDDR", "4 RRDD", REJECTED, "move 2 runs into a wall"),
        (MAZE, "4 RDDR", "4 RDDL", REJECTED, "ends in row 3, column 1"),
        *(
            (MAZE, "4 RDDR", f"4 {moves}", REJECTED, "leaves the maze")
            for moves in ("UDRD", "LRRD", "RDDD", "RDRR")
        ),
        (MAZE, "-1", "4 RDDR", JURY_ERROR, "is valid"),
        (MAZE, "6 RLRDDR", "4 RDDR", JURY_ERROR, "is valid"),
        (MAZE, "4 RRDD", "4 RDDR", JURY_ERROR, "answer is bad"),
        *(("1 1\n#\n", "-1", text, REJECTED, "number of steps") for text in [*MALFORMED, "-2"]),
    ],
}


@pytest.mark.parametrize("problem", CHECKS)
def test_checker(problem: str, tmp_path: Path) -> None:
    source = Path(__file__).parent / problem / "check.cpp"
    checker, feedback = tmp_path / "check", tmp_path / "judgemessage.txt"
    flags = ["-std=c++20", "-D_GLIBCXX_ASSERTIONS"]
    subprocess.run(["g++", *flags, source, "-o", checker], check=True)
    for given, answer, output, status, message in CHECKS[problem]:
        (tmp_path / "input").write_text(given)
        (tmp_path / "answer").write_text(answer)
        feedback.write_text("")
        result = subprocess.run(
            [checker, "input", "answer", "./"], input=output.encode("latin-1"), cwd=tmp_path
        )
        assert result.returncode == status, (given, answer, output)
        assert message in feedback.read_text(), (given, answer, output)
