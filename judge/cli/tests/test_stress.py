"""The input description at work: gen, validate and stress."""
from support import ANSWER, CASES, RIGHT_C, c_program

DESCRIBED = """
# A comment at the top.
reference: sum.c
input:
  - line: {a: 1..10^9, b: 1..a}
groups:
  - name: small   # A comment at the side.
    where: {a: 1..9}
    cases:
      - random: 5

# A comment before a key.
limits: {time: 2s}
"""


def generated(judge, text, out):
    judge("gen", judge.problem(text), "--out", out)
    return [path.read_text() for path in sorted((judge.folder / out).rglob("*.in"))]


def test_adding_a_case_changes_no_other(judge):
    before = generated(judge, DESCRIBED, "before")
    after = generated(judge, DESCRIBED.replace("- random: 5", "- input: 5 5\n      - random: 6"), "after")
    assert len(set(before)) == 5 and after[1:6] == before


def test_listing_and_filtering(judge):
    listed = generated(judge, DESCRIBED.replace("random: 5", "{exhaustive: true, where: {a: 1..2}}"), "all")
    assert listed == ["1 1\n", "2 1\n", "2 2\n"]
    filtered = generated(judge, DESCRIBED.replace("random: 5", "{random: 3, answer: 6}"), "six")
    assert sorted(filtered) == ["3 3\n", "4 2\n", "5 1\n"]


def test_impossible_requests_name_the_cause(judge):
    for entry, words in [("{random: 1, where: {b: 10}}", "b needs a value in 1..a (here 1..9) and in 10"),
                         ("{random: 1, where: {b: 1-5}}", "a range is written 1..5"),
                         ("random: 46", "only 45 of 46"), ("input: 10 1", "must be at most 9 (where 1..9)"),
                         ("{random: 1, where: {c: 1}}", "unknown key 'c'")]:
        assert words in judge("gen", judge.problem(DESCRIBED.replace("random: 5", entry)), "--out", "x", status=2)


def test_validate(judge):
    judge.write("good.in", b"\xef\xbb\xbf3 1 2\r\n1 2 3 \r\n\r\n")
    judge.write("bad.in", "3 1 2\n1 4 3\n")
    text = judge("validate", "elevator", "good.in", "bad.in", status=1)
    assert text == "good.in: valid\nbad.in: line 2, column 3: k[2] is 4, but must be at most n = 3 (0..n)\n"


def test_a_validator_program_checks_every_case(judge):
    judge.write("p/odd.c", c_program('fputs("a is even", stderr); return a % 2 == 0;'))
    judge.problem("reference: sum.c\nvalidator: odd.c\ncases: [{input: 1 2}, {input: 2 2}]")
    assert "case 02 is not a valid input: odd.c rejects it: a is even" in judge("run", "p", "p/sum.c", status=2)


def test_stress_shrinks_and_saves(judge):
    judge.write("bug.c", c_program("if (a > 1000 && b > 20) a++;" + ANSWER))
    result = judge.report("stress", judge.problem(DESCRIBED), "bug.c", "--save", status=1)["results"][0]
    example = result["counterexample"]
    assert (example["input"], example["expected"], example["actual"]) == ("1001 21\n", "1022\n", "1023\n")
    assert "To reproduce: judge stress p bug.c --seed 1" in judge.err
    saved = iter((judge.folder / "p/judge.yaml").read_text().splitlines())
    assert all(line in saved for line in DESCRIBED.strip().splitlines())
    assert judge.report("run", "p", "bug.c")["results"][0]["cases"][-1]["verdict"] == "WA"


def test_stress_starts_from_a_failing_case_of_the_suite(judge):
    judge.write("rare.c", c_program("if (a == 987654321) a++;" + ANSWER))
    judge.problem(DESCRIBED.replace("1..9}", "1..10^9}").replace("random: 5", "input: 987654321 5000"))
    assert judge.report("stress", "p", "rare.c")["results"][0]["counterexample"]["input"] == "987654321 1\n"


def test_finding_nothing_is_not_proof(judge):
    judge.write("right.c", RIGHT_C)
    assert "none in " in judge("stress", judge.problem(DESCRIBED), "right.c", "--time", "300ms")


def test_a_crash_is_traced_to_its_line(judge):
    source = c_program("int* v = malloc(40);\nv[a] = 1; volatile int keep = v[b];\n" + ANSWER)
    judge.write("crash.c", source.replace("int* v", "volatile int* v"))
    example = judge.report("stress", judge.problem(DESCRIBED), "crash.c")["results"][0]["counterexample"]
    line = next(i for i, text in enumerate(source.splitlines(), 1) if text.startswith("v[a]"))
    assert example["verdict"] == "RE" and example["crash_site"].startswith(f"crash.c:{line}: ")


def test_stress_goes_through_the_checker(judge):
    wrong = CASES / "maze-path/solutions/ignores_wall_at_start.cpp"
    example = judge.report("stress", "maze-path", wrong)["results"][0]["counterexample"]
    assert len(example["input"].split()) <= 4 and example["expected"] == "-1\n"
