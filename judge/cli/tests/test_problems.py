"""judge.yaml and plain folders: cases, scores, checkers, and the mistakes that authors make."""
import xml.etree.ElementTree as ElementTree

import pytest

from support import ANSWER, RIGHT_C, SUM_PROBLEM, c_program

FAILS_ON_NINE = c_program("if (a == 9) a++;" + ANSWER)


def test_every_kind_of_case(judge):
    judge.write("p/data/10.in", "5 5\n")
    judge.write("p/data/9.in", b"\xef\xbb\xbf4 5\r\n")
    judge.write("p/data/9.out", b"9\r\n")
    judge.problem("""
        reference: sum.c
        groups:
          - name: g
            cases:
              - {name: NO, input: 007 1, output: 8}
              - files: data/*.in
              - {generator: make.py, args: [1_0, 007]}""")
    judge.write("p/make.py", "import sys\nprint(len(sys.argv[1]), sys.argv[2])")
    judge("gen", "p", "--out", "out")
    written = {path.name: path.read_bytes() for path in (judge.folder / "out/g").iterdir()}
    assert written == {"NO.in": b"007 1\n", "NO.ans": b"8\n", "9.in": b"4 5\n", "9.ans": b"9\n",
                       "10.in": b"5 5\n", "10.ans": b"10\n", "04.in": b"3 007\n", "04.ans": b"10\n"}
    names = [case["name"] for case in judge.result("out", "right.c", RIGHT_C)["cases"]]
    assert names == ["g/04", "g/9", "g/10", "g/NO"]


def test_scores_are_exact_and_rounded_once(judge):
    thirds = "{name: %s, points: 1, scoring: each, cases: [{input: 1 1}, {input: 9 1}, {input: 9 2}]}"
    judge.problem(f"""
        reference: sum.c
        groups: [{thirds % 'a'}, {thirds % 'b'}, {thirds % 'c'},
                 {{name: whole, points: 50, cases: [{{input: 2 2}}, {{input: 9 9}}]}}]""")
    result = judge.result("p", "nine.c", FAILS_ON_NINE)
    assert (result["verdict"], result["score"], result["max_score"]) == ("WA", 1, 53)
    assert [group["score"] for group in result["groups"]] == [0.33, 0.33, 0.33, 0]


def test_all_mistakes_are_reported_at_once(judge):
    judge.problem("""
        referense: sum.c
        limits: {time: 1, memory: 64MiB, memory: 32MiB}
        checker: missing.cpp
        cases:
          - {name: a, input: "1", output: "1"}
          - {name: a, input: "2", output: "2"}
          - files: nothing/*.in
          - {name: ../up, input: "3", output: "3"}""")
    text = judge("run", "p", "p/sum.c", status=2)
    for words in ["p/judge.yaml:1: unknown key 'referense'", "did you mean 'reference'?",
                  ":2: '1' is not a time", ":2: duplicate key 'memory'", ":3: no such file: missing.cpp",
                  ":6: duplicate case name 'a'", ":7: 'nothing/*.in' matches no file", ":8: '../up'"]:
        assert words in text


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}]\n" for i in range(40))


@pytest.mark.parametrize("text, words", [
    ("", "no cases"), ("reference: sum.c", "no cases"), ("reference: sum.c\ncases: []", "no cases"),
    ("cases: [{input: x}]", "no reference"), ("format: 2", "format 1"), ("cases: {a", "not usable as YAML"),
    (BOMB, "aliases expand"), ("cases: " + "[" * 100000, "YAML"), ("a: " + "[" * 70 + "]" * 70, "nested"),
    ("cases: &a [*a]", "itself"),
    ("reference: sum.c\ncases: [{input: 1 2, output: 4}]", "stated:    4\n  reference: 3"),
], ids=range(11))
def test_bad_descriptions(judge, text, words):
    assert words in judge("run", judge.problem(text), "p/sum.c", status=2)


def test_files_as_people_save_them(judge):
    text = '\ufeffreference: sum.c\ncompare: Exact\ncases:\n  - input: |\n      1 2\n    output: "3"\n'
    problem = judge.problem(text.replace("\n", "\r\n").encode(), "第一题 [a]")
    windows = c_program('printf("%lld\\r\\n", a + b);').replace("\n", "\r\n")
    assert judge.result(problem, "我的 答案.C", b"\xef\xbb\xbf" + windows.encode())["verdict"] == "AC"


def test_an_input_without_an_answer_is_an_error(judge):
    judge.write("p/1.in", "1 2")
    judge.write("right.c", RIGHT_C)
    assert "has no answer" in judge("run", "p", "right.c", status=2)


def test_a_failing_reference_is_a_judge_error(judge):
    result = judge.result(judge.problem("reference: sum.c\ncases: [{input: x}]"), "right.c", RIGHT_C)
    assert (result["verdict"], result["score"], judge.status) == ("JE", None, 3)
    assert "the reference sum.c failed on case 01: exit code 1" in result["message"]


def test_include_folders_give_headers_only(judge):
    judge.write("p/lib/three.h", '#include "deep/one.h"\n#define THREE (ONE * 3)')
    judge.write("p/lib/deep/one.h", "#define ONE 1")
    judge.problem(SUM_PROBLEM + "include: [lib, .]")
    assert judge.result("p", "a.c", c_program('printf("%d", THREE);', "#include <three.h>"))["verdict"] == "AC"
    assert judge.result("p", "b.c", '#include "sum.c"')["verdict"] == "CE"


TESTLIB = 'int x = 0; fscanf(fopen(argv[2], "r"), "%d", &x);'


@pytest.mark.parametrize("protocol, body, verdict, score, words", [
    ("testlib", TESTLIB + "return x != 3;", "AC", 100, ""),
    ("testlib", 'fputs("too small", stderr); return 1;', "WA", 0, "too small"),
    ("testlib", "return 2;", "WA", 0, ""),
    ("testlib", "return 3;", "JE", None, "exit code 3"),
    ("testlib", 'fputs("points 0.25 close", stderr); return 7;', "WA", 25, "close"),
    ("testlib", 'fputs("partially correct (3) x", stderr); return 3;', "WA", 3, ""),
    ("testlib", 'fputs("points 5", stderr); return 7;', "JE", None, "from 0 to 1"),
    ("testlib", "abort();", "JE", None, "SIGABRT"),
    ("testlib", "sleep(60);", "JE", None, "had not ended"),
    ("kattis", "return a == 3 ? 42 : 43;", "AC", 100, ""),
    ("kattis", 'chdir(argv[3]); fputs("no", fopen("judgemessage.txt", "w")); return 43;', "WA", 0, "no"),
    ("kattis", 'chdir(argv[3]); fputs("0.5", fopen("score_multiplier.txt", "w")); return 42;', "AC", 50, ""),
    ("kattis", 'chdir(argv[3]); fputs("7", fopen("score.txt", "w")); return 42;', "AC", 7, ""),
    ("kattis", "return 0;", "JE", None, "exit code 0"),
], ids=range(14))
def test_checkers(judge, protocol, body, verdict, score, words):
    judge.write("p/check.c", c_program(body))
    judge.problem(SUM_PROBLEM + f"checker: {{source: check.c, protocol: {protocol}}}")
    result = judge.result("p", "right.c", RIGHT_C)
    assert (result["verdict"], result["score"]) == (verdict, score)
    assert words in result["cases"][0]["message"]


def test_a_python_checker_that_raises_is_a_judge_error(judge):
    judge.write("p/check.py", "raise KeyError")
    assert judge.result(judge.problem(SUM_PROBLEM + "checker: check.py"), "r.c", RIGHT_C)["verdict"] == "JE"


def test_failures_explain_themselves_as_text(judge):
    judge.write("<b>&.c", c_program(r'fputs("last\x1b[2J words", stderr); printf("3\x01\xff");'))
    text = judge("run", judge.problem(), "<b>&.c", "--junit", "report.xml", status=1)
    assert r"line 1, column 2: expected 3, found 3\x01\xff" in text
    assert "input     1 2" in text and r"last\x1b[2J words" in text and "\x1b" not in text
    suite = ElementTree.parse(judge.folder / "report.xml").find("testsuite")
    assert (suite.get("name"), suite.get("tests"), suite.get("failures")) == ("p: <b>&.c", "1", "1")


@pytest.mark.parametrize("body, words", [
    ('printf("Enter a and b: ");' + ANSWER, "prompt"),
    ('printf("%d", (int)(a + b));', "overflowed 32 bits"),
    ('freopen("out.txt", "w", stdout);' + ANSWER, "freopen"),
    ('printf(" %lld", a + b);', "only spaces"),
])
def test_hints(judge, body, words):
    judge.problem("reference: sum.c\ncompare: lines\ncases: [{input: 2000000000 2000000000}]")
    assert words in judge.result("p", "a.c", c_program(body))["cases"][0]["hint"]


def test_a_run_can_be_a_page(judge):
    judge.write("nine.c", FAILS_ON_NINE)
    page = judge("run", judge.problem(), "nine.c", "--html", "-")
    assert page.startswith("<!doctype html>") and '"name":"nine.c","text":' in page


def test_one_case_can_be_picked(judge):
    judge.problem(SUM_PROBLEM + '  - {name: nine, input: "9 1"}')
    assert judge.result("p", "nine.c", FAILS_ON_NINE, "--case", "01")["verdict"] == "AC"
    assert "did you mean 'nine'" in judge("run", "p", "nine.c", "--case", "nien", status=2)


@pytest.mark.parametrize("expected, actual, flags, status", [
    (b"1 2\n", b"1\n\n2", [], 0), (b"1 2\n", b"1\n2\n", ["--mode", "lines"], 1),
    (b"1 2\n", b"1 2 \r\n\n", ["--mode", "lines"], 0), (b"1\n", b"1", ["--mode", "exact"], 1),
    (b"\xef\xbb\xbf1\r\n", b"1\n", ["--mode", "exact"], 0), (b"1.0", b"1.0000001", ["--tolerance", "1e-6"], 0),
    (b"1.0", b"nan", ["--tolerance", "9"], 1), (b"1", b"1", ["--tolerance", "-1"], 2),
])
def test_compare(judge, expected, actual, flags, status):
    judge("compare", judge.write("e", expected), judge.write("a", actual), *flags, status=status)
