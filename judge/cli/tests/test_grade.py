"""Grading a class. Every student here is synthetic."""
import csv
import io
import json
import re
import sqlite3
import zipfile

import pytest

from support import CASES, GRADED_PROBLEM, PARTLY_PY, RIGHT_C, RIGHT_PY, needs, wait_until, zipped

BLACKBOARD = "Lab_1_{}_attempt_2026-03-0{}-10-00-00{}".format
LAYOUTS = {
    "canvas": ({"synthétiqueone_11_901_sum.py": PARTLY_PY, "synthétiqueone_11_905_sum-1.py": RIGHT_PY,
                "合成二_LATE_12_902_a.zip": zipped({"src/Sum.PY": PARTLY_PY, "__MACOSX/src/._Sum.PY": "x"})},
               {"synthétiqueone_11": 100, "合成二_12": 40}),
    "moodle": ({"Synthetic Twin_5_assignsubmission_file/sum.c": RIGHT_C,
                "Synthetic Twin_6_assignsubmission_file_/work.zip": zipped({"in.zip": zipped({"x.py": PARTLY_PY})})},
               {"Synthetic Twin_5": 100, "Synthetic Twin_6": 40}),
    "blackboard": ({BLACKBOARD("s1", 1, "_sum.py"): PARTLY_PY, BLACKBOARD("s1", 2, "_new.py"): RIGHT_PY,
                    BLACKBOARD("s1", 2, ".txt"): "Name: Synthetic One (s1)\n",
                    BLACKBOARD("s2", 1, "_sum.py"): PARTLY_PY},
                   {"Synthetic One_s1": 100, "s2": 40}),
    "github-classroom": ({"lab-submissions/lab-s1/main.c": RIGHT_C, "lab-submissions/lab-s1/.git/HEAD": "x",
                          "lab-submissions/lab-s1/cmake-build-debug/CMakeFiles/id.c": "int main() {}",
                          "lab-submissions/lab-s2/README.md": "x", "lab-submissions/lab-s2/sum.py": PARTLY_PY},
                         {"s1": 100, "s2": 40}),
    "lemon": ({"source/s1/p/p.c": RIGHT_C, "source/s2/p.py": PARTLY_PY, "data/p/1.in": "1 2"}, {"s1": 100, "s2": 40}),
    "plain": ({"week/s1.py": RIGHT_PY, "week/s2/main.py": "from util import *", "week/s2/util.py": PARTLY_PY},
              {"s1": 100, "s2": 40}),
}


@pytest.fixture
def problem(judge):
    return judge.problem(GRADED_PROBLEM)


@pytest.mark.parametrize("platform", LAYOUTS)
def test_each_platform_as_a_folder_and_as_an_archive(judge, problem, platform):
    files, totals = LAYOUTS[platform]
    for download in judge.write_all("class", files), judge.write("class.zip", zipped(files)):
        assert judge.grade(problem, download, "--no-counterexamples") == totals
        assert judge.graded["platform"] == platform


def link_zip():
    link = zipfile.ZipInfo("sum.py")
    link.external_attr = 0o120777 << 16
    return zipped({link: "../right.py"})


def test_a_bad_upload_affects_its_student_alone(judge, problem):
    nested = zipped({"sum.py": RIGHT_PY})
    for _ in range(5):
        nested = zipped({"inner.zip": nested})
    troubles = {"corrupt.zip": (zipped({"sum.py": RIGHT_PY * 50})[:60], "cannot be unpacked"),
                "climbs.zip": (zipped({"../../escaped.py": RIGHT_PY}), "leads out"),
                "link.zip": (link_zip(), "symbolic link"),
                "bomb.zip": (zipped({"zeros.txt": bytes(257 << 20)}), "more than 256"),
                "nested.zip": (nested, "nested more than"),
                "essay.pdf": (b"%PDF-1.4", "not source code"),
                "two.zip": (zipped({"a.py": RIGHT_PY, "b.py": PARTLY_PY}), "one of 2 programs"),
                "binary": (b"#!/bin/sh\necho 3\n", "does not allow")}
    judge.write_all("class", {name: content for name, (content, _) in troubles.items()} | {"right.py": RIGHT_PY})
    totals = judge.grade(problem, "class")
    assert totals.pop("right") == 100 and set(totals.values()) == {None}
    flags = {student["key"]: " ".join(student["flags"]) for student in judge.graded["students"]}
    for name, (_, words) in troubles.items():
        assert words in flags[name.split(".")[0]]
    assert not list(judge.folder.parent.rglob("escaped.py"))


@needs("javac")
def test_java_renamed_by_the_platform(judge, problem):
    source = ("public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);"
              "System.out.println(Adder.add(in.nextLong(), in.nextLong())); } }")
    helper = "class Adder { static long add(long a, long b) { return a + b; } }"
    judge.write_all("class", {"s_1_10_Main-1.java": source, "s_1_11_Adder-2.java": helper})
    assert judge.grade(problem, "class") == {"s_1": 100}


def test_legacy_names_need_the_flag_that_the_error_names(judge, problem):
    name = "合成".encode("gbk")
    judge.write("class.zip", zipped({"XXXX.py": RIGHT_PY}).replace(b"XXXX", name))
    judge.write("book.csv", "姓名,成绩\r\n合成,\r\n".encode("gbk"))
    assert "--encoding" in judge("grade", problem, "class.zip", "--out", "out", status=2)
    assert judge.grade(problem, "class.zip", "--encoding", "GBK", "--gradebook", "book.csv") == {"合成": 100}
    assert (judge.folder / "out/gradebook.csv").read_bytes() == "姓名,成绩\r\n合成,100\r\n".encode("gbk")


@pytest.mark.parametrize("platform, before, after", [
    ("canvas",
     'Student,ID,Section,Quiz (7),Sum (8)\n  Points Possible,,,5,10\n"One, S",11,A,3,\n"Two, S",12,A,,EX\n'
     'Gone,13,A,1,\n',
     'Student,ID,Section,Quiz (7),Sum (8)\n  Points Possible,,,5,10\n"One, S",11,A,3,10\n"Two, S",12,A,,EX\n'
     'Gone,13,A,1,\n'),
    ("moodle",
     "\ufeffKennung;Name;Status;Bewertung;Bestwertung\r\nTeilnehmer/in6;Synthetic Twin;x;;2,00\r\n"
     "Teilnehmer/in5;Synthetic Twin;x;;2,00\r\n",
     "\ufeffKennung;Name;Status;Bewertung;Bestwertung\r\nTeilnehmer/in6;Synthetic Twin;x;0,8;2,00\r\n"
     "Teilnehmer/in5;Synthetic Twin;x;2;2,00\r\n"),
    ("blackboard",
     'Course list\n\n"Last Name","Username","Lab [Total Pts: 20 Score] |77"\n"B","S2",""\n"A","s1","Needs Grading"\n',
     'Course list\n\n"Last Name","Username","Lab [Total Pts: 20 Score] |77"\n"B","S2","8"\n"A","s1","20"\n'),
])
def test_only_the_grade_cells_of_a_gradebook_change(judge, problem, platform, before, after):
    judge.write("book.csv", before.encode())
    judge.grade(problem, judge.write_all("class", LAYOUTS[platform][0]), "--gradebook", "book.csv")
    assert (judge.folder / "out/gradebook.csv").read_bytes().decode() == after


def test_an_ambiguous_gradebook_column_is_not_guessed(judge, problem):
    judge.write("book.csv", "Student,ID,Section,A (1),B (2)\nx,11,s,,\n")
    judge.write_all("class", LAYOUTS["canvas"][0])
    assert "--column" in judge("grade", problem, "class", "--out", "out", "--gradebook", "book.csv", status=2)


def test_weights_lateness_and_overrides(judge, problem):
    judge.problem(GRADED_PROBLEM, "q")
    judge.write("week.yaml", """
        problems: [p, {problem: q, weight: 3, file: second.py}]
        late: {penalty: 25%}
        overrides: {c: {q: 50}, "4": 7}
        """)
    judge.write_all("class", {"a_1_1_p.py": RIGHT_PY, "a_1_2_Second.py": PARTLY_PY, "b_LATE_2_3_p.py": RIGHT_PY,
                              "c_3_4_p.py": PARTLY_PY, "d_4_5_notes.pdf": "x"})
    for _ in range(2):
        assert judge.grade("week.yaml", "class") == {"a_1": 220, "b_2": 75, "c_3": 190, "d_4": 7}


def test_a_judge_error_leaves_the_grade_empty(judge, problem):
    judge.write("config/judge/languages.yaml", "python: {tool: [no-such-python]}")
    judge.write_all("class", {"a.py": RIGHT_PY, "b.c": RIGHT_C})
    judge.write("book.csv", "Name,Grade\na,\nb,\n")
    assert judge.grade(problem, "class", "--gradebook", "book.csv", status=3) == {"a": None, "b": 100}
    assert judge.read("out/gradebook.csv") == "Name,Grade\na,\nb,100\n"


def test_feedback_helps_and_reveals_nothing(judge, problem):
    leak = ("import sys\na, b = map(int, input().split())\nif a < 0:\n"
            "    print(a, b); print(a, b, file=sys.stderr)\nelse:\n    print(a + b)\n")
    judge.write_all("class", {"Leaky_1_assignsubmission_file/a.py": leak,
                              "Broken_2_assignsubmission_file/a.c": "int main() { return missing; }"})
    judge.grade(problem, "class")
    page = judge.read("out/feedback/Leaky_1.html")
    assert "A small input" in page and "987654321" not in page and "Broken" not in page
    assert "987654321" in judge.read("out/index.html")
    assert "missing" in judge.read("out/feedback/Broken_2.html")
    with zipfile.ZipFile(judge.folder / "out/feedback/moodle.zip") as archive:
        assert archive.read("Leaky_1_assignsubmission_file/feedback.html").decode() == page
    assert judge.read("out/sources/p/Leaky_1/solution.py") == leak
    judge.grade(problem, "class", "--no-counterexamples")
    assert "A small input" not in judge.read("out/feedback/Leaky_1.html")


def test_names_stay_text(judge, problem):
    name = "=1+1 <img src=x>\x1b[31m"
    judge.grade(problem, judge.write_all("class", {name + ".py": RIGHT_PY, "b.py": RIGHT_PY}), "--junit", "j.xml")
    assert "\x1b" not in judge.out + judge.read("j.xml")
    assert not any("<img" in page.read_text() for page in (judge.folder / "out").rglob("*.html"))
    text = (judge.folder / "out/grades.csv").read_bytes().decode()
    assert text.startswith("\ufeff") and list(csv.reader(io.StringIO(text)))[1][0].startswith("'=1+1")


def test_a_regrade_runs_only_what_changed(judge, problem):
    judge.write_all("class", {"a.py": RIGHT_PY, "twin.py": RIGHT_PY, "b.py": PARTLY_PY})
    judge.grade(problem, "class")
    assert "2 distinct programs: 2 judged now (9 cases run)" in judge.out
    judge.grade(problem, "class")
    assert "0 judged now" in judge.out and "Changed" not in judge.out
    judge.problem(GRADED_PROBLEM.replace("input: 0 0", "input: -1 1"))
    assert judge.grade(problem, "class") == {"a": 100, "b": 0, "twin": 100}
    assert "(2 cases run)" in judge.out and "b: 40 -> 0" in judge.out


def test_a_killed_run_resumes(judge, problem):
    slow = {f"s{i}.py": f"import time; time.sleep(0.03) # {i}\n" + (RIGHT_PY, PARTLY_PY)[i % 2] for i in range(8)}
    judge.write_all("class", slow)
    process = judge.start("grade", problem, "class", "--out", "out", "-j", 1, "--no-counterexamples")
    log = judge.folder / "out/results.sqlite-wal"
    wait_until(lambda: log.exists() and log.read_bytes().count(b"exact_score") >= 3)
    process.kill()
    process.communicate()
    resumed = judge.grade(problem, "class", "--no-counterexamples")
    assert 1 <= int(re.search(r"(\d+) unchanged", judge.out)[1]) < 8
    assert resumed == {f"s{i}": (100, 40)[i % 2] for i in range(8)}


def test_a_folder_of_a_newer_judge_is_left_alone(judge, problem):
    judge.grade(problem, judge.write_all("class", {"a.py": RIGHT_PY, "b.py": RIGHT_PY}))
    database = sqlite3.connect(judge.folder / "out/results.sqlite")
    database.execute("PRAGMA user_version = 2")
    database.close()
    assert "newer judge" in judge("grade", problem, "class", "--out", "out", status=2)


def test_shards_merge_into_one_run(judge, problem):
    judge.write_all("class", {f"s{i}.py": (RIGHT_PY, PARTLY_PY, "x")[i % 3] for i in range(7)})
    judge.write("book.csv", "Name,Grade\n" + "".join(f"s{i},\n" for i in range(8)))
    for out, shard in ("whole", []), *((f"s{i}", ["--shard", f"{i}/3"]) for i in (1, 2, 3)):
        judge.grade(problem, "class", "--gradebook", "book.csv", *shard, out=out)
    judge("merge", "s3", "s1", "s2", "--out", "merged")
    for name in "grades.csv", "gradebook.csv", "feedback/s1.html", "sources/p/s4/solution.py":
        assert judge.read("merged/" + name) == judge.read("whole/" + name)
    assert all(result["machine"] for result in json.loads(judge.read("merged/results.json"))["results"])
    assert "shard 2/3 is missing" in judge("merge", "s1", "s3", "--out", "bad", status=2)
    assert "shard 1/3 is repeated" in judge("merge", "s1", "s1", "s2", "s3", "--out", "bad", status=2)
    judge.write("class/s0.py", PARTLY_PY)
    judge.grade(problem, "class", "--shard", "2/3", out="s2")
    assert "shard 2/3 does not match" in judge("merge", "s1", "s2", "s3", "--out", "bad", status=2)


def test_the_sample_class(judge):
    sample = CASES / "sample-class"
    totals = judge.grade(sample, sample / "submissions", "--no-counterexamples")
    assert list(totals.values()) == [400, 200, 300, 0, 300, 200, 300, 360, 100, 200, 300, None]
