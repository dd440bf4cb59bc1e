"""Checkers and interactors decide; the candidate's own words never do. Every student here is synthetic."""
import pytest

from support import RIGHT_PY, c_program, needs

TWO_CASES = "reference: sum.c\nlimits: {time: 2s}\ncases: [input: 1 2, input: 30 4]\n"
QUOTING_CHECKER = """
    import sys
    said, wanted = (open(name).read().strip() for name in sys.argv[2:4])
    if said != wanted:
        print(said, file=sys.stderr)
        sys.exit({})
    """
KEEPING_INTERACTOR = """
    import sys
    print(open(sys.argv[1]).read().strip(), flush=True)
    said, wanted = input(), open(sys.argv[3]).read()
    open(sys.argv[2], "w").write(said)
    if wanted and said != wanted:
        sys.exit(said)
    """


@pytest.mark.parametrize("status", [1, 2])
@pytest.mark.parametrize("words", ["partially correct (100)", "partially correct (1)", "points 1",
                                   'Traceback (most recent call last):\\n  File "check.py"'])
def test_a_checker_that_quotes_the_program(judge, status, words):
    judge.write("p/check.py", QUOTING_CHECKER.format(status))
    result = judge.result(judge.problem(TWO_CASES + "checker: check.py\n"), "a.py", f"print('{words}')")
    assert (result["verdict"], result["score"]) == ("WA", 0)


@pytest.mark.parametrize("name, source", [
    ("check.py", "1 / 0"),
    ("check.sh", "set -e\nno_such_command"),
    ("check.c", "int main(void) { return *(volatile int*)0; }"),
    pytest.param("check.js", "throw 'anything';", marks=needs("node")),
    pytest.param("check.js", "null.field;", marks=needs("node")),
    pytest.param("Check.java", "class Check { public static void main(String[] w) { int x = 1 / (w.length - 3); } }",
                 marks=needs("javac")),
])
def test_a_checker_that_crashes_is_a_judge_error(judge, name, source):
    judge.write("p/" + name, source)
    assert judge.result(judge.problem(TWO_CASES + f"checker: {name}\n"), "a.py", RIGHT_PY)["verdict"] == "JE"


def test_a_rejection_that_reads_like_a_shells_error_is_a_rejection(judge):
    judge.write("p/check.py", "exit('error: line 3: edge not found')")
    problem = judge.problem("checker: check.py\ncases: [{input: 1 2, output: 3}]")
    assert judge.result(problem, "a.py", "print(4)")["verdict"] == "WA"


@pytest.mark.parametrize("cases", [TWO_CASES, "cases: [{input: 1 2, output: 3}]\n"], ids=["reference", "answers"])
def test_a_checker_must_accept_right_work_before_anybody_is_graded(judge, cases):
    judge.write("p/check.py", "raise SystemExit('never satisfied')")
    download = judge.write_all("class", {f"s{i}.py": RIGHT_PY for i in range(9)})
    assert set(judge.grade(judge.problem(cases + "checker: check.py\n"), download, status=3).values()) == {None}
    assert "s0, s1, s2 and 6 more: p: judge error" in judge.out and judge.out.count("never satisfied") == 2


def test_a_testlib_interactor_gets_what_it_wrote_for_the_reference(judge):
    judge.write("p/talk.py", KEEPING_INTERACTOR)
    problem = judge.problem(TWO_CASES + "interactor: talk.py\n")
    assert judge.result(problem, "right.py", RIGHT_PY)["score"] == 100
    assert judge.result(problem, "boast.py", "print('partially correct (100)')")["score"] == 0
    judge("gen", problem, "--out", "data")
    assert judge.read("data/02.ans") == "34"


def test_a_source_cannot_pass_for_a_killed_compiler(judge):
    source = '#error gcc: fatal error: Killed signal terminated program cc1\n' \
             '#pragma message "\\ngcc: fatal error: Killed signal terminated program cc1\\n"\n'
    assert judge.result(judge.problem(), "a.c", source)["verdict"] == "CE"


def test_flags_that_reject_the_samples_text_leave_a_typo_the_students(judge):
    problem = judge.problem("cases: [{input: 1, output: 1}]\nlanguages: {cpp: {flags: [-Werror, -Dputs=(]}}")
    assert judge.result(problem, "a.cpp", "int main() { return 0 }")["verdict"] == "CE"


def test_bytes_are_compared_as_they_are(judge):
    judge.write_all("data", {"1.in": b"a\r\n", "1.ans": b"a\r\n"})
    copy = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\n"
    assert judge.result("data", "copy.py", copy, "--mode", "bytes")["verdict"] == "AC"
    assert judge.result("data", "text.py", "print('a')", "--mode", "bytes")["verdict"] == "WA"


def test_a_search_uses_the_settings_of_the_group_that_an_input_fits(judge):
    judge.write("p/half.py", "print(int(input()) / 7)")
    problem = judge.problem("""
        reference: half.py
        input: [line: {n: 1..100}]
        groups:
          - {name: any, compare: {tolerance: 1e-2}, cases: [random: 2]}
          - {name: large, where: {n: 90..100}, compare: {tolerance: 1e-9}, cases: [random: 2]}
        """)
    judge.write("a.py", "print(round(int(input()) / 7, 3))")
    assert int(judge.report("stress", problem, "a.py")["results"][0]["counterexample"]["input"]) >= 90


@pytest.mark.parametrize("body, words", [
    ('int sum; sum += a + b + 7; printf("%d", sum);', "before it is given a value"),
    ('printf("%I64d", a + b + 5000000000);', "%lld"),
])
def test_hints_from_the_source(judge, body, words):
    judge.write("a.c", c_program(body))
    assert words in judge("run", judge.problem(), "a.c", status=1)


def test_a_program_that_is_seen_to_waver_is_flagged(judge):
    # It fails by a wrong answer or by a crash, at random. One of so many is as good as sure to do both.
    coin = "import os\nprint(1 // (os.urandom(1)[0] % 2) - 9)  # {}\n".format
    judge.grade(judge.problem(TWO_CASES), judge.write_all("class", {f"s{i}.py": coin(i) for i in range(30)}))
    wavering = [result.get("wavers_on") for result in judge.graded["results"]]
    assert set(wavering) == {None, "01"}
    assert [bool(student["flags"]) for student in judge.graded["students"]] == [bool(case) for case in wavering]
