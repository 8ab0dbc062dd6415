"""A pass lasts as long as the answer and its judge stay the same, and no longer."""

import shutil
from copy import deepcopy
from pathlib import Path

import pytest
from refresh_notebooks import execute
from small_lessons import cell, editing, notebook, put, write

from mazelab.teaching.folders.progress import Status, read_lesson

pytestmark = pytest.mark.xdist_group("stale passes")  # They share one run of the lesson.

JUDGES = """
from mazelab.exercises import Fault, judge

SIDE = 3

def area():
    return SIDE * SIDE

@judge
def square(answer):
    if answer(SIDE) != area():
        raise Fault("wrong", "No.")
    return "Yes."

@judge
def lucky(number):
    return "Seven it is."
"""
BFS = "def search(maze, start, goal):\n    return ml.solvers.bfs(maze, start, goal)"
CELLS = [
    "import mazelab as ml",
    "side = 'not used'",
    "def times(a, b):\n    return a * b",
    cell("def square(side):\n    return times(side, side)", "exercise:square"),
    cell("ml.check('square', square)", "check:square"),
    cell("number = 7", "exercise:lucky"),
    cell("ml.check('lucky', number)", "check:lucky"),
    cell(BFS, "exercise:search"),
    cell("ml.check_solver(search).replay()", "check:search"),
]
ALL = {"square", "lucky", "search"}
MINE = Path("my-course/a.ipynb")


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    put((folder := tmp_path_factory.mktemp("run")) / "checks/mine.py", JUDGES.encode())
    execute(lesson := deepcopy(notebook(*CELLS)), folder)
    return [each.outputs for each in lesson.cells]


@pytest.fixture(autouse=True)
def passed_everything(course, outputs):
    put("edition/checks/mine.py", JUDGES.encode())
    write("edition/a.ipynb", *CELLS)
    course("--lessons", "edition")
    with editing(MINE) as cells:
        for each, shown in zip(cells, outputs, strict=True):
            each.outputs = shown
    assert passed() == ALL


def passed():
    return set(read_lesson(MINE).having(Status.PASSED))


def replace(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("solvers.bfs(", "solvers.dfs(", {"search"}),
        ("a * b", "a + b", {"square"}),
        ("number = 7", "number = 8", {"lucky"}),
        ("not used", "still not used", set()),
    ],
)
def test_an_edit_loses_the_passes_that_depend_on_it(old, new, lost):
    replace(MINE, old, new)
    assert passed() == ALL - lost


@pytest.mark.parametrize("names_its_judge", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("SIDE = 3", "SIDE = 4", {"square"}),
        ("Seven it is", "Eight", {"lucky"}),
        ("SIDE = 3", "import os\nSIDE = 3  # Any will do.", set()),
    ],
)
def test_an_update_loses_the_passes_whose_judge_it_changed(course, old, new, lost, names_its_judge):
    if not names_its_judge:
        replace(MINE, "mazelab_judges", "ignored")
    replace("edition/checks/mine.py", old, new)
    course("--update")
    if names_its_judge:
        shutil.rmtree("my-course/mazelab-backups")
    assert passed() == ALL - lost


@pytest.mark.parametrize(
    ("new", "lost"),
    [("check_solver(search, 'cheapest')", {"search"}), ("check_solver( search )", set())],
)
def test_an_update_loses_a_pass_if_its_check_cell_asks_for_something_else(course, new, lost):
    replace("edition/a.ipynb", "check_solver(search)", new)
    course("--update")
    assert passed() == ALL - lost


def test_a_pass_counts_when_the_answer_is_under_watch(tmp_path):
    answer = cell(f"%%watch\n{BFS}", "exercise:search")
    lesson = notebook(
        "import mazelab as ml", answer, cell("ml.check_solver(search)", "check:search")
    )
    execute(lesson, tmp_path)
    write(tmp_path / "a.ipynb", *lesson.cells)
    assert read_lesson(tmp_path / "a.ipynb").exercises == {"search": Status.PASSED}
