"""Problems other than one input and one output."""
import pytest

from support import ANSWER, RIGHT_C, RIGHT_PY, c_program

INTERACTOR = """
import sys
accept, reject = {}
question = open(sys.argv[1]).read()
print(question, end="", flush=True)
{}
sys.exit(accept if sys.stdin.readline().split() == [str(sum(map(int, question.split())))] else reject)
"""
CODES = {"kattis": (42, 43), "testlib": (0, 1)}


def interactive(judge, protocol, extra=""):
    return judge.write_all("p", {"i.py": INTERACTOR.format(CODES[protocol], extra), "judge.yaml": f"""
        interactor: {{source: i.py, protocol: {protocol}}}
        limits: {{time: 200ms}}
        cases: [{{input: 1 2}}]
        """})


@pytest.mark.parametrize("protocol", CODES)
@pytest.mark.parametrize("body, verdict", [
    (ANSWER, "AC"),
    ('for (;;) { puts("4"); fflush(stdout); }', "WA"),
    ('puts("4"); fflush(stdout); getchar(); getchar(); abort();', "WA"),
    ("abort();", "RE"),
    (ANSWER + "fflush(stdout); getchar(); getchar(); return 5;", "RE"),
    ("for (;;);", "TLE"),
])
def test_the_first_party_to_fail_decides(judge, protocol, body, verdict):
    assert judge.result(interactive(judge, protocol), "a.c", c_program(body))["verdict"] == verdict


def test_a_deadlock_hints_at_flushing_and_shows_the_dialogue(judge):
    case = judge.result(interactive(judge, "kattis"), "a.c", c_program(ANSWER + 'scanf("%lld", &a);'))["cases"][0]
    assert case["verdict"] == "TLE" and "Flush" in case["hint"] and "1 2" in case["evidence"]["dialogue"]


@pytest.mark.parametrize("extra, verdict", [
    ("raise ValueError", "JE"),
    ("import time\nwhile time.process_time() < 1.6: pass", "AC"),
])
def test_the_interactors_faults_and_time_are_its_own(judge, extra, verdict):
    assert judge.result(interactive(judge, "testlib", extra), "a.c", RIGHT_C)["verdict"] == verdict


def test_file_input_and_output(judge):
    judge.write("p/judge.yaml", "io: sum\ncases: [{input: 1 2, output: 3}]")
    reopen = 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout); scanf("%lld %lld", &a, &b);'
    assert judge.result("p", "a.c", c_program(reopen + ANSWER))["verdict"] == "AC"
    assert "sum.out" in judge.result("p", "b.c", c_program('puts("3");'))["cases"][0]["hint"]
    assert judge.result("p", "c.c", c_program('symlink("sum.in", "sum.out");'))["verdict"] == "WA"


def test_drivers(judge):
    judge.write_all("p", {
        "judge.yaml": "drivers: {c: main.c, python: main.py}\nreference: r.py\ncases: [{input: 1 2}]",
        "main.c": c_program('printf("%d\\n", add(a, b));', "int add(int, int);"),
        "main.py": "from solution import add\nprint(add(*map(int, input().split())))",
        "r.py": "def add(a, b): return a + b"})
    judge.write_all("class", {"a.c": "int add(int a, int b) { return a + b; }", "b.py": "def add(a, b): return a - b",
                              "c.py": "def add(a, b): return b + a", "d.js": "console.log(3)"})
    assert judge.grade("p", "class") == {"a": 100, "b": 0, "c": 100, "d": 0}
    assert "takes c or python" in judge.graded["results"][3]["message"]


def test_dependencies_and_settings_by_group(judge):
    judge.write_all("p", {"word.txt": "Extra", "judge.yaml": """
        languages: {python: {time_multiplier: 3}}
        groups:
          - {name: a, points: 1, program_args: [7], cases: [{input: "", output: 7}]}
          - {name: b, points: 2, extra_files: word.txt, compare: {ignore_case: true}, limits: {time: 2s},
             depends: a, cases: [{input: "", output: EXTRA}]}
          - {name: c, points: 4, cases: [{input: "", output: never}]}
          - {name: d, points: 8, depends: [c], program_args: [7], cases: [{input: "", output: 7}]}
        """})
    result = judge.result("p", "a.py", "import sys\nprint(*sys.argv[1:] or open('word.txt'))")
    assert [case["verdict"] for case in result["cases"]] == ["AC", "AC", "RE", "SKIP"] and result["score"] == 3
    assert [case["time_limit_ms"] for case in result["cases"][:2]] == [3000, 6000]


def test_several_passes(judge):
    judge.write_all("p", {"judge.yaml": """
        checker: {source: c.py, protocol: kattis}
        passes: 2
        cases: [{input: 1 2, output: 6}]
        """, "c.py": """
        import sys
        said = input()
        if open(sys.argv[1]).read() == "1 2\\n":
            print(said, said, file=open(sys.argv[3] + "nextpass.in", "w"), flush=True)
            sys.exit(42)
        sys.exit(42 if said == "6" else 43)
        """})
    assert judge.result("p", "a.py", RIGHT_PY)["verdict"] == "AC"
    assert judge.result("p", "b.py", "print(3)")["verdict"] == "WA"
