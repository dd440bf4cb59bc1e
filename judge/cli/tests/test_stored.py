"""Nothing that is stored outlives what decided it, and damage costs no points. Every student here is synthetic."""
import random
import sqlite3
import subprocess

import pytest

from support import GRADED_PROBLEM, PARTLY_PY, RIGHT_C, RIGHT_PY

CLASS = {"a.py": RIGHT_PY, "b.c": RIGHT_C, "c.py": PARTLY_PY}
TOTALS = {"a": 100, "b": 100, "c": 40}
TWO_CASES = "reference: sum.c\ncases: [input: 1 2, input: 30 4]\n"


@pytest.fixture
def own_cache(judge):
    judge.environment["JUDGE_CACHE_DIR"] = str(judge.folder / "cache")
    return judge.folder / "cache"


def flipped(data):
    return data[:len(data) // 2] + bytes(byte ^ 1 for byte in data[len(data) // 2:][:1]) + data[len(data) // 2 + 1:]


@pytest.mark.parametrize("damage", [flipped, lambda data: b"", lambda data: data[:len(data) // 2]],
                         ids=["one bit", "emptied", "cut"])
def test_a_damaged_cache_is_repaired(judge, own_cache, damage):
    problem, download = judge.problem(GRADED_PROBLEM), judge.write_all("class", CLASS)
    judge.grade(problem, download, "--no-counterexamples")
    for path in own_cache.glob("judge-1/*/**/*"):
        if path.is_file():
            path.write_bytes(damage(path.read_bytes()))
    assert judge.grade(problem, download, "--no-counterexamples", out="again") == TOTALS


def test_a_damaged_ledger_costs_only_time(judge):
    problem, download = judge.problem(GRADED_PROBLEM), judge.write_all("class", CLASS)
    judge.grade(problem, download, "--no-counterexamples")
    ledger = judge.folder / "out/results.sqlite"
    whole = ledger.read_bytes()
    noise = random.Random(1).randbytes(len(whole))
    for damaged in whole.replace(b'"WA"', b'"AC"'), whole[:5000], whole[:100] + noise[100:], noise:
        assert damaged != whole
        ledger.write_bytes(damaged)
        assert judge.grade(problem, download, "--no-counterexamples") == TOTALS
    assert "results.sqlite.damaged" in judge.out and ledger.with_suffix(".sqlite.damaged").read_bytes() == noise


def test_a_released_ledger_still_says_whose_grade_changed(judge):
    (judge.folder / "out").mkdir()
    database = sqlite3.connect(judge.folder / "out/results.sqlite")
    database.executescript("""
        CREATE TABLE results (program TEXT PRIMARY KEY, result TEXT, fingerprints TEXT, search_key TEXT);
        CREATE TABLE totals (student TEXT PRIMARY KEY, total TEXT);
        INSERT INTO totals VALUES ('a', '100'), ('b', '0'), ('c', '40');
        PRAGMA user_version = 1;""")
    database.close()
    assert judge.grade(judge.problem(GRADED_PROBLEM), judge.write_all("class", CLASS), "--no-counterexamples") == TOTALS
    assert "Changed since the last run (1)\n  b: 0 -> 100" in judge.out


def test_what_ran_unconfined_is_not_used_confined(judge):
    secret = judge.write("private/answer.c", RIGHT_C)
    download = judge.write_all("class", {"a.c": f'#include "{secret}"\n', "b.py": f"open('{secret}')\n" + RIGHT_PY})
    assert judge.grade(judge.problem(TWO_CASES), download, "--sandbox", "off") == {"a": 100, "b": 100}
    assert judge.grade("p", download, "--second-look", "off") == {"a": 0, "b": 0}


def test_a_regrade_follows_the_checkers_flags_and_the_language_table(judge):
    judge.write("p/check.c", "int main(void) { return REJECTS; }")
    download = judge.write_all("class", {"a.py": "import os\nprint(os.environ['SUM'])\n", "b.c": RIGHT_C})
    for answer, total in ("3", 100), ("4", 0):
        judge.write("config/judge/languages.yaml", f"python: {{environment: [SUM={answer}]}}")
        assert judge.grade(judge.problem("cases: [{input: 1 2, output: 3}]"), download)["a"] == total

    rules = "checker: check.c\nlanguages: {{c: {{flags: [-DREJECTS={}]}}}}\n".format
    assert judge.grade(judge.problem(TWO_CASES + rules(0)), download) == {"a": 100, "b": 100}
    assert judge.grade(judge.problem(TWO_CASES + rules(1)), download, status=3) == {"a": None, "b": None}


@pytest.mark.parametrize("room", ["200k", "3m"])
def test_a_full_disk_fails_nobody(judge, own_cache, room):
    """The disk is a small one that only this test's processes see."""
    own_cache.mkdir()
    on_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                     f'mount -t tmpfs -o size={room} small {own_cache} && exec "$@"', "sh"]
    if subprocess.run([*on_small_disk, "true"], capture_output=True).returncode != 0:
        pytest.skip("this machine lets no test mount a disk of its own")
    large = RIGHT_C + "char table[5000000] = {1};"
    problem, download = judge.problem(TWO_CASES), judge.write_all("class", {"a.c": large, "b.py": RIGHT_PY})
    done = subprocess.run([*on_small_disk, judge.program, "grade", problem, download, "--out", "out"],
                          cwd=judge.folder, env=judge.environment, capture_output=True, text=True)
    assert done.returncode == 3 and "disk is full" in done.stdout and "CE" not in done.stdout
    assert judge.grade(problem, download) == {"a": 100, "b": 100}


def test_a_programs_words_do_not_fill_the_disk(judge):
    assert judge.result(judge.problem(), "a.py", "exit('No space left on device')")["verdict"] == "RE"


def test_no_name_in_the_cache_follows_from_its_content(judge):
    names = []
    for cache in "one", "two":
        judge.environment["JUDGE_CACHE_DIR"] = str(judge.folder / cache)
        judge.result(judge.problem(TWO_CASES), "a.py", RIGHT_PY)
        names.append({path.name for path in (judge.folder / cache).glob("judge-1/*/*")})
    assert len(names[0]) >= 4 and not names[0] & names[1]


@pytest.mark.parametrize("before, after", [("", "second_look: accept"), ("late: {students: a}", "")])
def test_shards_under_different_rules_do_not_merge(judge, before, after):
    judge.problem(TWO_CASES)
    for index, rule in (1, before), (2, after):
        judge.write("week.yaml", "problems: [p]\n" + rule)
        judge.grade("week.yaml", judge.write_all("class", CLASS), "--shard", f"{index}/2", out=f"s{index}")
    assert "does not match" in judge("merge", "s1", "s2", "--out", "whole", status=2)


@pytest.mark.parametrize("command", [
    "grade p class --out out --gradebook book.csv --html book.csv",
    "grade p class --out out --junit class/a.py",
    "grade p class --out out --json p/judge.yaml",
    "run p class/a.py --json link.py",
    "run p class/a.py --html p/sum.c",
    "stress p class/c.py --out class/c.py",
    "mutate p --json p/sum.c",
    "verify p --junit p/judge.yaml",
])
def test_no_output_overwrites_an_input(judge, command):
    judge.problem(GRADED_PROBLEM)
    judge.write_all("class", CLASS)
    judge.write("book.csv", "Name,Grade\na,\n")
    (judge.folder / "link.py").symlink_to("class/a.py")
    target = command.split()[-1]
    before = judge.read(target)
    assert "would overwrite" in judge(*command.split(), status=2)
    assert judge.read(target) == before


def test_a_report_may_replace_an_earlier_one_beside_the_problem(judge):
    judge.write("a.py", RIGHT_PY)
    for _ in range(2):
        judge("run", judge.problem(), "a.py", "--json", "p/r.json", "--junit", "p/r.xml", "--html", "p/r.html")
    assert "two reports" in judge("run", "p", "a.py", "--json", "r", "--html", "./r", status=2)


@pytest.mark.parametrize("rule, words", [("late: {due: 2026-03-01, penalty: 10%}", "due date was not applied"),
                                         ("late: {penalty: 10%}", "late penalty was not applied")])
def test_a_setting_that_cannot_apply_is_reported(judge, rule, words):
    judge.problem(TWO_CASES)
    judge.write("week.yaml", "problems: [p]\n" + rule)
    judge.grade("week.yaml", judge.write_all("class", CLASS))
    assert words in judge.out and words in judge.graded["notices"][0]
