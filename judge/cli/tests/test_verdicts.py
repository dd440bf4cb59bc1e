"""Real programs earn each verdict, in each language."""
import os
import subprocess
import sys

import pytest

from support import ANSWER, RIGHT_C, RIGHT_PY, SUM_PROBLEM, c_program, needs

ROOMY = SUM_PROBLEM.replace("300ms", "5s")


def cpp(body):
    return f"#include <cstdio>\n#include <stdexcept>\n#include <vector>\nint main() {{ {body} }}"


def java(body, top=""):
    return f"public class Main {{ {top} public static void main(String[] x) {{ {body} }} }}"


PROGRAMS = [
    ("right.c", RIGHT_C, "AC", ""),
    ("wrong.c", c_program('puts("4");'), "WA", "line 1, column 1: expected 3, found 4"),
    ("silent.c", c_program(""), "WA", "found the end of the output"),
    ("exit.c", c_program(ANSWER + "return 11;"), "RE", "exit code 11"),
    ("null.c", c_program("*(volatile int*)0 = 1;"), "RE", "SIGSEGV"),
    ("assert.c", c_program("assert(a > b);"), "RE", "SIGABRT"),
    ("kills_itself.c", c_program("raise(SIGKILL);"), "RE", "SIGKILL"),
    ("print.c", c_program('for (;;) puts("3");'), "OLE", "1 MiB"),
    ("touch.c", c_program("volatile char* p = malloc(1 << 28);"
                          "for (int i = 0; i < 1 << 28; i += 999) p[i] = 1;"), "MLE", "64 MiB"),
    ("null_from_malloc.c", c_program("volatile char* p = malloc(1ULL << 45); *p = 1;"), "MLE", ""),
    ("recursion.c", c_program("return f(1);", "int f(int n) { volatile int x[9] = {n};"
                              "return n ? f(n + 1) + x[0] : 0; }"), "MLE", ""),
    ("local_array.c", c_program("volatile int x[100000000]; x[a] = 1; return x[b];"), "MLE", ""),
    ("deep.c", c_program("f(500000);" + ANSWER, "int f(int n) { volatile int x[9] = {n};"
                         "return n ? f(n - 1) + x[0] : 0; }"), "AC", ""),
    ("untouched.c", c_program("x[a] = 1;" + ANSWER, "volatile int x[100000000];"), "AC", ""),
    ("syntax.c", "int main( {", "CE", "error"),
    ("bad_alloc.cpp", cpp("std::vector<char> v(1ULL << 44); return v[5];"), "MLE", ""),
    ("throws.cpp", cpp('throw std::runtime_error("x");'), "RE", "SIGABRT"),
    ("right.py", RIGHT_PY, "AC", ""),
    ("syntax.py", "print 3", "CE", "SyntaxError"),
    ("raises.py", "1 / 0", "RE", "exit code 1"),
    ("huge.py", "x = [0] * 10**13", "MLE", ""),
    ("grows.py", "x = [[i] for i in range(10**7)]", "MLE", ""),
    ("right.sh", "read a b; echo $a $b | awk '{print $1 + $2}'", "AC", ""),
    ("script", "#!/usr/bin/env python3\n" + RIGHT_PY, "AC", ""),
]
OTHER_LANGUAGES = [
    ("javac", "Main-1.java", java("System.out.println(3);"), "AC", ""),
    ("javac", "any.java", "package a.b; /* class X {} */ class Other {} public class Solution {"
     "static class In { public static void main(String... x) { System.out.println(3); } } }", "AC", ""),
    ("javac", "NoMain.java", "class NoMain {}", "CE", "main"),
    ("javac", "Heap.java", java("long[] v = new long[50000000];"), "MLE", ""),
    ("javac", "Stack.java", java("f();", "static void f() { f(); }"), "MLE", ""),
    ("javac", "Throws.java", java("x[5].length();"), "RE", ""),
    ("node", "right.js", "const f = n => n ? f(n - 1) + 0 : 3; console.log(f(100000));", "AC", ""),
    ("node", "heap.js", "const v = []; for (let i = 0; i < 1e8; i++) v.push({i});", "MLE", ""),
    ("node", "syntax.js", "let let = ;", "CE", ""),
    ("rustc", "right one.rs", 'fn main() { println!("3"); }', "AC", ""),
    ("rustc", "heap.rs", 'fn main() { println!("{:p}", vec![1u8; 1 << 44].as_ptr()); }', "MLE", ""),
]


@pytest.mark.parametrize("name, source, verdict, words", [
    *(pytest.param(*row, id=row[0]) for row in PROGRAMS),
    *(pytest.param(*row[1:], id=row[1], marks=needs(row[0])) for row in OTHER_LANGUAGES)])
def test_verdict(judge, name, source, verdict, words):
    result = judge.result(judge.problem(ROOMY), name, source)
    assert result["verdict"] == verdict, result
    assert words in (result["cases"][0] if result["cases"] else result)["message"]
    assert result["score"] == (100 if verdict == "AC" else 0)
    assert judge.status == (0 if verdict == "AC" else 1)


@pytest.mark.parametrize("body, words", [
    ("for (volatile int i = 0;; i++) {}", "of CPU time"),
    ("sleep(30);", "had not ended"),
    ("pthread_mutex_t m = PTHREAD_MUTEX_INITIALIZER; pthread_mutex_lock(&m); pthread_mutex_lock(&m);",
     "had not ended"),
    ("while (clock() < CLOCKS_PER_SEC * 0.36) {}" + ANSWER, "more than 300 ms"),
])
def test_time_limit(judge, body, words):
    case = judge.result(judge.problem(), "slow.c", c_program(body))["cases"][0]
    assert case["verdict"] == "TLE" and words in case["message"]


def test_usage_is_the_programs_own(judge):
    source = c_program("volatile char* p = malloc(30 << 20); for (int i = 0; i < 30 << 20; i += 512)"
                       "p[i] = 1; while (clock() < CLOCKS_PER_SEC / 5) {}" + ANSWER)
    case = judge.result(judge.problem(ROOMY), "uses.c", source)["cases"][0]
    assert 30 * 1024 < case["memory_kib"] < 34 * 1024 and case["cpu_ms"] >= 200
    assert judge.result("p", "tiny.c", RIGHT_C)["cases"][0]["memory_kib"] < 3000


def test_static_arrays_can_count_in_full(judge):
    judge.problem(SUM_PROBLEM.replace("output: 1MiB", "static_arrays: full"))
    source = c_program("x[a] = 1;" + ANSWER, "volatile int x[100000000];")
    assert judge.result("p", "untouched.c", source)["verdict"] == "MLE"


def test_an_executable_and_a_folder(judge):
    subprocess.run(["gcc", judge.write("a.c", RIGHT_C), "-o", judge.folder / "a.out"], check=True)
    judge.write("many/main.c", '#include "lib/add.h"\n' + c_program('printf("%d", add(a, b));'))
    judge.write("many/lib/add.h", "int add(int, int);")
    judge.write("many/lib/add.c", "int add(int a, int b) { return a + b; }")
    judge.write("modules/start.py", "import helper\nprint(helper.N)")
    judge.write("modules/helper.py", "N = 3")
    judge("run", judge.problem(ROOMY), "a.out", "many", "modules")


def test_a_missing_or_broken_toolchain_is_not_the_candidates_fault(judge):
    judge.write("config/judge/languages.yaml", """
        python: {tool: [no-such-python]}
        cpp: {flags: [--no-such-flag]}""")
    result = judge.result(judge.problem(), "right.py", RIGHT_PY)
    assert (result["verdict"], result["score"], judge.status) == ("JE", None, 3)
    assert "no-such-python" in result["message"]
    assert judge.result("p", "right.cpp", cpp('puts("3");'))["verdict"] == "JE"


def test_users_extend_and_override_languages(judge):
    judge.write("config/judge/languages.yaml", """
        awk: {extensions: [.awk], tool: [awk], run: ["{tool}", -f, "{folder}/{main}"]}
        c: {flags: [-DTHREE=3], time_multiplier: 4}""")
    assert judge.result(judge.problem(), "sum.awk", "{print $1 + $2}")["verdict"] == "AC"
    case = judge.result("p", "macro.c", c_program('printf("%d", THREE);'))["cases"][0]
    assert (case["verdict"], case["time_limit_ms"]) == ("AC", 1200)


def test_load_does_not_change_verdicts(judge):
    programs = {"AC": "while (clock() < CLOCKS_PER_SEC * 0.07) {}" + ANSWER, "WA": "",
                "RE": "abort();", "TLE": "for (volatile int i = 0;; i++) {}"}
    for verdict, body in programs.items():
        judge.write(verdict + ".c", c_program(body))
    judge.problem(SUM_PROBLEM.replace("300ms", "100ms"))
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    busy = [subprocess.Popen([sys.executable, "-c", spin]) for _ in os.sched_getaffinity(0)]
    try:
        for _ in range(20):
            report = judge.report("run", "p", *(verdict + ".c" for verdict in programs))
            assert [result["verdict"] for result in report["results"]] == list(programs)
    finally:
        for process in busy:
            process.kill()
            process.wait()
