"""Interruptions and faults of the machine never become a candidate's failure, and leave nothing behind."""
import json
import os
import resource
import signal

import pytest

from support import ANSWER, RIGHT_C, SUM_PROBLEM, c_program, processes_naming, wait_until

PATIENT = SUM_PROBLEM.replace("300ms", "20s").replace("output: 1MiB", "processes: 3")


@pytest.fixture
def cache(judge):
    judge.environment["JUDGE_CACHE_DIR"] = str(judge.folder / "cache")
    return judge.folder / "cache/judge-1"


def start_sleeper(judge, cache, seconds, *arguments):
    judge.write("sleeps.c", c_program(f"if (!fork()) {{ sleep(30); _exit(0); }} sleep({seconds});" + ANSWER))
    process = judge.start("run", judge.problem(PATIENT), "sleeps.c", "--json", "report.json", *arguments)
    wait_until(lambda: len(processes_naming(f"{cache}/builds")) == 2)
    return process


@pytest.mark.parametrize("tier", ["auto", "landlock"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_judge_leaves_no_process_or_partial_file(judge, cache, number, tier):
    process = start_sleeper(judge, cache, 30, "--sandbox", tier)
    process.send_signal(number)
    assert process.wait(60) == -number
    if number == signal.SIGKILL:
        wait_until(lambda: not processes_naming(str(cache)))
        judge("run", "p", "p/sum.c")
    assert not processes_naming(str(cache)) and not list((cache / "tmp").iterdir())
    assert sorted(path.name for path in judge.folder.iterdir()) == ["cache", "p", "sleeps.c"]


@pytest.mark.parametrize("tier", ["auto", "landlock"])
def test_a_killed_helper_is_replaced(judge, cache, tier):
    process = start_sleeper(judge, cache, 1, "--sandbox", tier)
    for helper in processes_naming(f"{cache}/tmp"):
        os.kill(helper, signal.SIGKILL)
    assert process.wait(60) == 0
    assert json.loads((judge.folder / "report.json").read_text())["results"][0]["verdict"] == "AC"
    assert not processes_naming(str(cache))


def test_scarce_descriptors_never_fail_a_candidate(judge, cache):
    judge.problem()
    statuses = set()
    for limit in [*range(6, 24), 64]:
        judge.write("right.c", f"// {limit}\n" + RIGHT_C)
        judge("run", "p", "right.c", status=None,
              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit)))
        statuses.add(judge.status)
    assert statuses == {0, 3}


def test_no_room_for_output_is_a_judge_error(judge, cache):
    judge.problem(SUM_PROBLEM.replace("1MiB", "9MiB"))
    judge.write("pads.c", c_program(ANSWER + 'printf("%3000000s", "");'))
    judge("run", "p", "pads.c")
    assert "JE" in judge("run", "p", "pads.c", status=3,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20)))


def test_two_judges_share_a_cache(judge, cache):
    judge.problem(SUM_PROBLEM + "".join(f'  - input: "{i} 7"\n' for i in range(40)))
    processes = [judge.start("run", "p", "p/sum.c") for _ in range(4)]
    assert [process.wait(120) for process in processes] == [0] * 4


def test_the_cache_follows_included_headers(judge):
    judge.write("p/n.h", "#define N 3")
    judge.write("p/ref.c", '#include "n.h"\n' + c_program('printf("%d", N);'))
    judge("run", judge.problem(SUM_PROBLEM.replace("sum.c", "ref.c")), "p/sum.c")
    judge.write("p/n.h", "#define N 4")
    assert "expected 4, found 3" in judge("run", "p", "p/sum.c", status=1)


def test_the_cache_is_bounded(judge, cache):
    judge("run", judge.problem(), "p/sum.c")
    assert "1 build and 1 file" in judge("cache")
    judge.environment["JUDGE_CACHE_SIZE"] = "10KiB"
    judge.write("right.c", RIGHT_C)
    judge("run", "p", "right.c")
    assert "0 builds" in judge("cache")
    judge("run", "p", "right.c")
    assert "0 builds and 0 files" in judge("cache", "--clear")
