"""Folders of inputs and answers with no description, and folders of files that programs open."""
import pytest

from support import RIGHT_PY, zipped


@pytest.mark.parametrize("given, wanted, names", [
    ("#.in", "#.Expected", ["2", "10"]),
    ("input#.txt", "output#.txt", ["2", "10"]),
    ("Test#.input", "Test#.output", ["Test2", "Test10"]),
    ("sum.in.#", "sum.out.#", ["sum.2", "sum.10"]),
    ("input/input#.txt", "output/output#.txt", ["2", "10"]),
    ("#", "#.a", ["2", "10"]),
])
def test_each_input_meets_its_own_answer(judge, given, wanted, names):
    for number in 2, 10:
        judge.write("data/" + given.replace("#", str(number)), f"{number} 1\n")
        judge.write("data/" + wanted.replace("#", str(number)), f"{number + 1}\n")
    result = judge.result("data", "three.py", "print(3)\n")
    assert [(case["name"], case["verdict"]) for case in result["cases"]] == list(zip(names, ["AC", "WA"]))


def test_a_zip_of_two_folders(judge):
    judge.write("data.zip", zipped({"lab/in/1.txt": "1 2\r\n", "lab/out/1.txt": "3\r\n", "__MACOSX/in/2.txt": ""}))
    assert judge.result("data.zip", "right.py", RIGHT_PY)["score"] == 100


def test_an_input_with_no_answer_stops_the_run(judge):
    judge.write_all("data", {"input1.txt": "1 2", "output1.txt": "3", "input2.txt": "2 2"})
    judge.write("right.py", RIGHT_PY)
    assert "input2.txt: this input has no answer" in judge("run", "data", "right.py", status=2)


def test_verify_finds_the_folder_and_names_an_answer_with_no_input(judge):
    judge.write_all("data", {"input1.txt": "1 2", "output1.txt": "3", "output2.txt": "4"})
    assert "output2.txt looks like an answer" in judge("verify", "data")


@pytest.mark.parametrize("path", ["tables/offset.txt", "offset.txt"])
def test_a_folder_of_extra_files_opens_by_either_name(judge, path):
    judge.write("p/tables/offset.txt", "7\n")
    problem = judge.problem("extra_files: [tables]\ncases: [{input: x, output: 7}]")
    assert judge.result(problem, "show.py", f"print(open('{path}').read())\n")["verdict"] == "AC"


def test_data_that_powershell_wrote(judge):
    judge.write_all("data", {"1.in": "1 2\r\n".encode("utf-16"), "1.out": "3".encode("utf-16")})
    assert judge.result("data", "right.py", RIGHT_PY)["verdict"] == "AC"
