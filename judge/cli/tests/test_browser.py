"""The class report, in Chromium."""
import html
import json
import os
import re
import subprocess

from support import GRADED_PROBLEM, PARTLY_PY, PATIENT_ASSIGNMENT, RIGHT_PY, needs

VISITOR = """<script>
const names = () => [...document.querySelectorAll("#students tbody tr:not([hidden])")]
  .map((row) => row.querySelector("button").textContent);
const seen = {start: names(), clusters: [...document.querySelectorAll(".cluster")].map((node) => node.textContent)};
document.querySelector("#students th:last-child button").click();
seen.sorted = names();
search.value = "ac";
search.dispatchEvent(new Event("input"));
seen.searched = names();
document.querySelector("#students tbody td.number button").click();
seen.detail = detail.open && detail.textContent;
seen.images = document.images.length;
seen.overflows = document.documentElement.scrollWidth > innerWidth;
document.body.replaceChildren("SEEN" + JSON.stringify(seen) + "SEEN");
</script>"""


@needs("chromium")
def test_sorting_searching_and_opening_a_student(judge):
    judge.write("p/assignment.yaml", PATIENT_ASSIGNMENT)
    markup = "</script><img src=x>"
    judge.write_all("class", {"a.py": RIGHT_PY, "b.py": PARTLY_PY, "c.py": PARTLY_PY + "#",
                              "<img>.py": f"print('{markup}')"})
    judge.grade(judge.problem(GRADED_PROBLEM), "class")
    page = judge.write("visited.html", judge.read("out/index.html").replace("</body>", VISITOR + "</body>").encode())
    dom = subprocess.run(
        ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--window-size=500,800",
         f"--user-data-dir={judge.folder}/profile", *["--no-sandbox"] * (os.geteuid() == 0),
         "--dump-dom", page.as_uri()],
        capture_output=True, text=True, check=True, timeout=120).stdout
    seen = json.loads(html.unescape(re.search("SEEN(.*)SEEN", dom)[1]))
    assert seen["start"] == ["<img>", "a", "b", "c"] and seen["sorted"] == ["<img>", "b", "c", "a"]
    assert seen["searched"] == ["a"]
    assert "2 students" in seen["clusters"][0] and "b, c" in seen["clusters"][0] and "-1 0" in seen["clusters"][0]
    assert f"print('{markup}')" in seen["detail"] and seen["images"] == 0 and not seen["overflows"]
