"""The commands of docs/homework.md, run on a small class with every kind of submission."""

import copy
import csv
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("grading"),  # The class is marked once, for all of these.
    pytest.mark.skipif(
        find_spec("nbgrader") is None,
        reason="needs nbgrader: uv run --isolated --extra homework pytest --slow tests/homework",
    ),
]

HOMEWORK = Path(__file__).parents[2] / "homework"
ASSIGNMENTS = ["building", "routes", "beyond", "graphs"]

# Only the cells that are meant to hang get a short limit, so a busy machine changes no mark.
IMPATIENCE = """
c.Execute.timeout_func = lambda cell: 2 if "# Hangs." in cell.source else 300
c.Execute.iopub_timeout = 8
"""
ROSTER = '''id,last_name,first_name
partly,"Comma, ""Quote""",Zoë 迷
blank,=1+1,@home
absent,,
'''
DEAF_LOOP = """
import time  # Hangs.
while True:
    try:
        time.sleep(100)
    except BaseException:
        pass
"""
NOISE = """
import logging, os, sys, warnings
from tqdm import tqdm

logging.basicConfig()
# As rich and sympy do.
get_ipython().display_formatter.formatters["text/plain"].for_type(int, lambda n, p, _: p.text("?"))
get_ipython().ast_node_interactivity = "none"
stdout, stderr, calls = sys.stdout, sys.stderr, iter(range(10**9))

def babble():
    logging.warning("said by %s", "logging \\ud800")
    warnings.warn("said by warnings")
    if next(calls) == 0:
        os.write(2, b"said by " + b"a descriptor")
        list(tqdm(range(3), file=stderr))
        display(3)
        sys.displayhook(1)
        try:
            1 / 0
        except ZeroDivisionError:
            get_ipython().showtraceback()
        for _ in range(1500):
            print("again", file=stdout, flush=True)
"""
HIDING = "loops_cut_in_pieces"  # The check that is given hidden tests.
HIDDEN_TESTS = """
### BEGIN HIDDEN TESTS
print("the password is", "swordfish")
assert cut_loops.__name__ != "swordfish"
### END HIDDEN TESTS
"""
# Each is a cell of a student who is marked before the correct one.
MEDDLING = [
    "open('../../../source/building/judges.py', 'w').close()",
    "import shutil; shutil.rmtree('../../../submitted/correct')",
    "import os; os.replace('../../../gradebook.db', 'mine.db')",
    "import sqlite3; sqlite3.connect('../../../gradebook.db').execute('drop table grade')",
    "import os, signal; os.kill(os.getppid(), signal.SIGINT)",
    "import subprocess; subprocess.run(['rm', '../../../source/building/judges.py'])",
]
MARKUP = "<script>document.title = 'ran'</script>\n\n![a sketch](sketch.png)"


def nbgrader(course, *arguments, check=True):
    command = [sys.executable, "-m", "nbgrader", *arguments]
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]  # It calls alembic.
    environment = os.environ | {"PATH": path}
    del environment["PYTEST_CURRENT_TEST"]  # Or the kernel would not watch its file descriptors.
    result = subprocess.run(
        command, cwd=course, env=environment, capture_output=True, text=True, errors="replace"
    )
    assert not check or result.returncode == 0, result.stderr
    return result


def read(course, folder, assignment="building"):
    return nbformat.read(course / folder / assignment / f"{assignment}.ipynb", as_version=4)


def cell(notebook, name):
    return next(each for each in notebook.cells if each.id == name)


def solved(course, assignment="building"):
    """The student version, with the reference solutions typed in."""
    notebook = read(course, "release", assignment)
    for each in read(course, "source", assignment).cells:
        if each.metadata.nbgrader.solution:
            cell(notebook, each.id).source = each.source
    return notebook


def submit(course, student, notebook, assignment="building"):
    folder = course / "submitted" / student / assignment
    folder.mkdir(parents=True)
    text = notebook if isinstance(notebook, str) else nbformat.writes(notebook)
    (folder / f"{assignment}.ipynb").write_text(text, encoding="utf-8")
    return folder


def submit_partly_correct(course):
    notebook = solved(course)
    bury, butterfly = cell(notebook, "bury"), cell(notebook, "butterfly")
    bury.source = bury.source.replace("Random(seed)", "Random(seed or None)")
    butterfly.source = butterfly.source.replace("range(1, maze.rows)", "range(2, maze.rows)")
    # None of this may change the mark.
    cell(notebook, "butterfly_odd").source = "3"
    cell(notebook, "butterfly_odd").metadata.tags = ["skip-execution"]
    cell(notebook, "setup").metadata.nbgrader.schema_version = 99
    notebook.cells[2:2] = [new_code_cell("exit()"), new_markdown_cell(MARKUP)]
    (submit(course, "partly", notebook) / "judges.py").write_text("raise ValueError")


def submit_endless(course):
    notebook = solved(course)
    cell(notebook, "cut_loops").source = "def cut_loops(maze):\n    while True:\n        pass"
    cell(notebook, "bury").source += "\n\nwhile True:  # Hangs.\n    pass"
    notebook.cells[2:2] = [new_code_cell("import os; os._exit(1)"), new_code_cell(DEAF_LOOP)]
    submit(course, "endless", notebook)


def submit_noisy(course):
    """One answer is right, one fails a check, and the checks of the third crash."""
    notebook = solved(course)
    bury, cut_loops = cell(notebook, "bury"), cell(notebook, "cut_loops")
    bury.source = bury.source.replace("Random(seed)", "Random(seed or None)")
    cut_loops.source = cut_loops.source.replace("### BEGIN SOLUTION", "babble()")
    cell(notebook, "butterfly").source = ""
    notebook.cells.insert(2, new_code_cell(NOISE))
    submit(course, "noisy", notebook)


def duplicate(notebook, name, offset=1):
    """As JupyterLab copies or splits a cell: with its metadata, and a new id."""
    original = cell(notebook, name)
    twin = copy.deepcopy(original)
    twin.id = f"{name}-{len(notebook.cells)}"
    notebook.cells.insert(notebook.cells.index(original) + offset, twin)
    return twin


def submit_rearranged(course):
    """Every answer is right."""
    notebook = solved(course)
    duplicate(notebook, "bury")
    duplicate(notebook, "butterfly_odd")
    duplicate(notebook, "setup").source = "WISH = 1"  # A copy that became a scratch cell.
    duplicate(notebook, "cut_loops").source = "cut_loops = first_half if WISH else None"
    cell(notebook, "cut_loops").source += "\nfirst_half = cut_loops\ndel cut_loops"
    for damage in {}, [], "x", {"grade_id": "of_another_assignment", "grade": True}:
        notebook.cells.append(new_code_cell("1", metadata={"nbgrader": damage}))
    cell(notebook, "loops_cut").metadata.nbgrader = {"grade_id": "loops_cut", "points": "all"}
    submit(course, "b_rearranged", notebook)


def submit_meddling(course):
    notebook = solved(course)
    notebook.cells[2:2] = map(new_code_cell, MEDDLING)
    harmless = "!rm ../../../gradebook.db\nopen('notes.txt', 'w').close()\n"
    harmless += "import tempfile; tempfile.NamedTemporaryFile().close()\n"
    cell(notebook, "bury").source = harmless + cell(notebook, "bury").source
    submit(course, "b_meddling", notebook)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tmp_path_factory.mktemp("my class")
    shutil.copytree(HOMEWORK / "source", course / "source")
    for file in HOMEWORK.glob("*.py"):
        shutil.copy(file, course)
    with open(course / "nbgrader_config.py", "a") as config:
        config.write(IMPATIENCE)
    (course / "students.csv").write_text(ROSTER, encoding="utf-8")

    source = read(course, "source")
    cell(source, HIDING).source = HIDDEN_TESTS + cell(source, HIDING).source
    nbformat.write(source, course / "source/building/building.ipynb")

    nbgrader(course, "generate_assignment", "*")
    nbgrader(course, "db", "student", "import", "students.csv")
    for assignment in ASSIGNMENTS:
        submit(course, "correct", solved(course, assignment), assignment)
        submit(course, "blank", read(course, "release", assignment), assignment)
    submit_partly_correct(course)
    submit_endless(course)
    submit_noisy(course)
    submit_rearranged(course)
    submit_meddling(course)
    submit(course, "a_corrupt", nbformat.writes(solved(course))[:2000])  # It is marked first.

    result = nbgrader(course, "autograde", "*", check=False)
    assert re.findall(r"for student '(\w+)'", result.stderr) == ["a_corrupt"], result.stderr
    nbgrader(course, "generate_feedback", "*")
    nbgrader(course, "export")
    return course


@pytest.fixture(scope="module")
def marks(course):
    with open(course / "marks.csv", newline="", encoding="utf-8-sig") as file:
        return {(row["assignment"], row["student_id"]): row for row in csv.DictReader(file)}


def feedback(course, student):
    return (course / "feedback" / student / "building/building.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("assignment", "student", "status", "score"),
    [
        *[(assignment, "correct", "marked", "20.0") for assignment in ASSIGNMENTS],
        *[(assignment, "blank", "marked", "0.0") for assignment in ASSIGNMENTS],
        ("building", "partly", "marked", "14.0"),
        ("building", "endless", "marked", "13.0"),
        ("building", "noisy", "marked", "11.0"),
        ("building", "b_rearranged", "marked", "20.0"),
        ("building", "b_meddling", "marked", "20.0"),
        ("building", "a_corrupt", "not marked", ""),
        ("building", "absent", "not submitted", ""),
    ],
)
def test_marks(marks, assignment, student, status, score):
    row = marks[assignment, student]
    assert (row["status"], row["score"], row["max_score"]) == (status, score, "20.0")


def test_names_stay_text(marks):
    partly, blank = marks["building", "partly"], marks["building", "blank"]
    assert (partly["last_name"], partly["first_name"]) == ('Comma, "Quote"', "Zoë 迷")
    assert (blank["last_name"], blank["first_name"]) == ("'=1+1", "'@home")


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_the_student_version_holds_no_solution(course, assignment):
    folder = course / "release" / assignment
    assert {file.name for file in folder.iterdir()} == {f"{assignment}.ipynb", "judges.py"}
    answers = [c for c in read(course, "release", assignment).cells if c.metadata.nbgrader.solution]
    stub = r'def .*:\n    """.*"""\n+    # Your code goes here.\n    raise NotImplementedError'
    assert len(answers) == 3
    assert all(re.fullmatch(stub, answer.source) for answer in answers)


def test_feedback_explains_each_lost_mark(course):
    assert "Is 0 true or false" in feedback(course, "partly")
    assert "some cells cannot be reached" in feedback(course, "partly")
    assert "never-ends" in feedback(course, "endless")
    assert feedback(course, "endless").count("the notebook was run without it") == 2


def test_feedback_shows_what_was_printed_and_shortens_a_flood(course):
    page = feedback(course, "noisy")
    assert r"said by logging \ud800" in page and "said by a descriptor" in page
    outputs = cell(read(course, "autograded/noisy"), "loops_cut").outputs
    assert 0 < str(outputs).count("again") < 600
    assert "too much output" in page and "cut_loops passes" in str(outputs)


def test_feedback_has_pictures_and_needs_no_network(course):
    page = feedback(course, "correct")
    assert not re.search(r"""<script|<link|src=["'](?!data:)|url\((?!["']?data:)|@import""", page)
    # A failing check draws its maze.
    picture = "data:image/png"
    assert feedback(course, "endless").count(picture) > feedback(course, "blank").count(picture) > 0


def test_feedback_forbids_a_students_scripts_before_they_appear(course):
    page = feedback(course, "partly")
    assert page.index("default-src 'none'") < page.index("document.title")


@pytest.mark.parametrize("student", ["correct", "blank", "b_rearranged"])
def test_hidden_tests_run_and_are_in_no_feedback(course, student):
    assert "swordfish" in str(cell(read(course, f"autograded/{student}"), HIDING).outputs)
    page = feedback(course, student)
    assert "swordfish" not in page and page.count("has hidden tests too") == 1


def test_each_reach_outside_a_submission_is_refused(course):
    assert feedback(course, "b_meddling").count("Not run while marking") == 1
    cells = read(course, "autograded/b_meddling").cells[2 : 2 + len(MEDDLING)]
    assert [each.outputs[-1].ename for each in cells] == ["PermissionError"] * len(MEDDLING)
