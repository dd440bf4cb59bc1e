"""Which of a student's files make the program, and drivers. Every student here is synthetic."""
import pytest

from support import RIGHT_C, RIGHT_PY, needs

TWO_CASES = "limits: {time: 2s}\ncases: [input: 1 2, input: 30 4]\n"
ADD = "int add(int a, int b) { return a + b; }\n"
ADD_PY = "def add(a, b):\n    return a + b\n"
CALL_PY = "print({}(*map(int, input().split())))\n".format


def main_with(top, expression):
    body = f'int a, b; scanf("%d %d", &a, &b); printf("%d", {expression});'
    return f"#include <stdio.h>\n{top}\nint main() {{ {body} }}\n"


def grades(judge, problem, students):
    """By the student's description: their total, and whether they are flagged."""
    for number, files in enumerate(students.values()):
        judge.write_all(f"class/s{number:02}", files)
    judge.grade(problem, "class", "--platform", "plain")
    return {name: (one["total"], bool(one["flags"])) for name, one in zip(students, judge.graded["students"])}


RIGHT = {
    "an operator": {"m.cpp": main_with("struct N { int v; }; int operator+(N, N);", "N{a} + N{b}"),
                    "ops.cpp": "struct N { int v; }; int operator+(N x, N y) { return x.v + y.v; }"},
    "an instantiated template": {"m.cpp": main_with("template <class T> T add(T, T);", "add(a, b)"),
                                 "t.cpp": "template <class T> T add(T a, T b) { return a + b; }\n"
                                          "template int add(int, int);"},
    "a macro makes the function": {"m.c": main_with("int add(int, int);", "add(a, b)"),
                                   "ops.c": "#define OP(f, s) int f(int a, int b) { return a s b; }\nOP(add, +)"},
    "a chain": {"m.c": main_with("int add(int, int);", "add(a, b)"), "z.c": "int zero;",
                "lib/x.c": "extern int zero; int add(int a, int b) { return a + b + zero; }"},
    "a main that is switched off": {"m.c": main_with("int add(int, int);", "add(a, b)"),
                                    "add.c": ADD + "#ifdef TEST\nint main() { return 0; }\n#endif\n"},
    "an included source": {"m.c": main_with('#include "add.c"', "add(a, b)"), "add.c": ADD},
    "a backup of a unit": {"m.c": main_with('#include "add.h"', "add(a, b)"), "add.h": "int add(int, int);",
                           "add.c": ADD, "backup/add.c": ADD.replace("+", "-")},
    "a broken draft": {"m.c": main_with("int add(int, int);", "add(a, b)"), "add.c": ADD, "notes.c": "add later"},
    "an import in a function": {"m.py": "def f(a, b):\n    import x as y\n    return y.add(a, b)\n" + CALL_PY("f"),
                                "x.py": ADD_PY},
    "a relative import": {"m.py": "import kit\n" + CALL_PY("kit.add"), "kit/__init__.py": "from .core import *",
                          "kit/core.py": ADD_PY},
    "a computed import": {"m.py": "import importlib\n" + CALL_PY("importlib.import_module('x' + 'y').add"),
                          "xy.py": ADD_PY},
    "a main that only imports": {"main.py": "import app.calc", "app/calc.py": "from .u import add\n" + CALL_PY("add"),
                                 "app/u.py": ADD_PY},
    "a package's setup": {"adder.py": RIGHT_PY, "setup.py": "import setuptools\nsetuptools.setup()"},
    "an unused module": {"first.py": RIGHT_PY, "helpers.py": ADD_PY},
}

IN_DOUBT = {
    "two programs": {"a.py": RIGHT_PY, "b.c": RIGHT_C},
    "two mains": {"a.c": RIGHT_C, "b.c": RIGHT_C + "// Another."},
    "a header alone": {"answer.hpp": RIGHT_C},
    "compiled code alone": {"Answer.class": b"\xca\xfe\xba\xbe\0\0\0\x34"},
}


def test_the_tools_say_what_belongs_to_a_program(judge):
    found = grades(judge, judge.problem("reference: sum.c\n" + TWO_CASES), RIGHT | IN_DOUBT)
    assert found == dict.fromkeys(RIGHT, (100, False)) | dict.fromkeys(IN_DOUBT, (None, True))


def test_a_data_file_that_a_failing_program_names_is_flagged(judge):
    students = {"reads it": {"a.py": "open('zero.txt')\n" + RIGHT_PY, "zero.txt": "0"},
                "does not": {"a.py": "print(0)", "zero.txt": "0"}}
    found = grades(judge, judge.problem("reference: sum.c\n" + TWO_CASES), students)
    assert found == {"reads it": (0, True), "does not": (0, False)}


def test_dates_in_names_are_not_canvas_ids(judge):
    names = "ana_20260301_1200_sum.py", "ana_20260302_1300_sum.py", "bo_20260303_1400_sum.py"
    judge.write_all("class", dict.fromkeys(names, RIGHT_PY))
    assert "--names" in judge("grade", judge.problem(), "class", "--dry-run", status=2)


def test_a_dry_run_shows_the_choice_and_writes_nothing(judge):
    judge.write_all("class", {"one/" + name: text for name, text in RIGHT["a backup of a unit"].items()})
    judge.write_all("class", {"two/a.py": RIGHT_PY, "two/b.py": RIGHT_PY + "\n# Another."})
    problem = judge.problem("reference: broken.c\n" + TWO_CASES)
    judge.write("p/broken.c", "no program of the problem is even built")
    shown = judge("grade", problem, "class", "--dry-run", "--out", "out")
    assert "p: one/m.c, one/add.h, one/add.c" in shown and "ignored: one/backup/add.c" in shown
    assert "p: nothing to judge" in shown and "flagged: two/a.py: one of 2 programs" in shown
    assert not (judge.folder / "out").exists()


def driven(judge, language, files):
    driver, reference = list(files)[:2]
    judge.write_all("p", files)
    return judge.problem(f"reference: {reference}\ndrivers: {{{language}: {driver}}}\n" + TWO_CASES)


@pytest.mark.parametrize("compiler", ["g++", pytest.param("clang++", marks=needs("clang++"))])
def test_cpp_under_a_driver(judge, compiler):
    judge.write("config/judge/languages.yaml", f"cpp: {{tool: [{compiler}]}}")
    zero = "int zero() { return 0; }\n"
    problem = driven(judge, "cpp", {"driver.cpp": main_with('#include "lab.h"', "add(a, b) + zero()"),
                                    "right.cpp": ADD + zero, "lab.h": "int add(int, int);\nint zero();\n"})
    own_main = "int main() { add(1, 1); }\n"
    right = {"own main": {"x.cpp": '#include "lab.h"\n' + ADD + zero + own_main},
             "own main with arguments": {"x.cpp": ADD + zero + "int main(int, char** w) { return !w; }"},
             "a main beside": {"x.cpp": ADD + zero, "try.cpp": '#include "lab.h"\n' + own_main},
             "two halves": {"add.cpp": '#include "lab.h"\n' + ADD, "zero.cpp": zero},
             "a further unit": {"x.cpp": "int sum(int, int);\nint add(int a, int b) { return sum(a, b); }" + zero,
                                "y.cpp": ADD.replace("add", "sum")},
             "all in the header": {"lab.h": "inline " + ADD + "inline " + zero}}
    rivals = {"two versions": {"x.cpp": ADD + zero, "y.cpp": ADD.replace("+", "-") + zero}}
    assert grades(judge, problem, right | rivals) == dict.fromkeys(right, (100, False)) | {"two versions": (None, True)}


def test_python_under_a_driver(judge):
    problem = driven(judge, "python", {"driver.py": "import solution, shown\n" + CALL_PY("solution.add"),
                                       "right.py": ADD_PY, "shown.py": ""})
    right = {"a package": {"lab.py": "from kit.core import add\n", "kit/__init__.py": "", "kit/core.py": ADD_PY},
             "a module": {"lab.py": "import x\nadd = lambda a, b: x.plus(a, b)\n",
                          "x.py": ADD_PY.replace("add", "plus")},
             "a file to try it": {"lab.py": ADD_PY, "main.py": "import lab\nprint(lab.add(1, 1))\n"}}
    trying = {"prints": {"lab.py": ADD_PY + "print(add(2, 2))\n"},
              "reads": {"lab.py": ADD_PY + "def main():\n    print(add(int(input()), 1))\nmain()\n"}}
    wrong = {"lab.py": ADD_PY.replace("+", "-") + "print(add(2, 2))\n"}
    found = grades(judge, problem, right | trying | {"wrong": wrong})
    assert found == dict.fromkeys(right, (100, False)) | dict.fromkeys(trying, (None, True)) | {"wrong": (0, False)}
    assert "trial_code=accept" in judge.out


@needs("javac")
def test_java_under_a_driver(judge):
    solution = "public class Solution {{ public static int add(int a, int b) {{ return {}; }} {} }}".format
    start = "public static void main(String[] w) {{ {} }}".format
    call = "var in = new java.util.Scanner(System.in); System.out.println(Solution.add(in.nextInt(), in.nextInt()));"
    problem = driven(judge, "java", {"Driver.java": f"class Driver {{ {start(call)} }}",
                                     "Solution.java": solution("a + b", "")})
    right = {"own main": {"Solution.java": solution("a + b", start(""))},
             "own driver": {"Solution.java": solution("a + b", "") + f"class Driver {{ {start('new Driver();')} }}"},
             "a project": {"src/lab/Solution.java": "package lab;" + solution("Plus.of(a, b)", ""),
                           "src/lab/Plus.java": "package lab; class Plus { static int of(int a, int b) {"
                                                "return a + b; } }",
                           "src/lab/Main.java": f"package lab; class Main {{ {start('Solution.add(1, 1);')} }}"}}
    assert grades(judge, problem, right) == dict.fromkeys(right, (100, False))
