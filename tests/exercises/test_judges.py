"""Finding judges by name, and the causes that they are given."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import mazelab as ml
from mazelab.exercises import Cause
from mazelab.exercises.judging import registry
from mazelab.run.paths import CHECKS, COURSE

JUDGE = """
from mazelab.exercises import judge
@judge
def mine(value):
    return "First."
f = mine
"""


@pytest.fixture(autouse=True)
def no_own_judges(monkeypatch):
    monkeypatch.setattr(registry, "_own", {})


def test_each_lesson_has_its_judges_in_the_file_named_after_it():
    lessons = {path.stem: path.read_text("utf-8") for path in COURSE.glob("[0-9]*.ipynb")}
    assert {path.stem for path in CHECKS.glob("*.py")} == set(lessons)
    for stem, text in lessons.items():
        for name in re.findall(r'ml\.check\(\\"(\w+)', text):
            assert registry.find_judge(name).__module__.endswith(stem), name


def test_running_a_judges_cell_again_replaces_it(cell, recwarn):
    cell(JUDGE)
    cell(JUDGE, ("First", "Second"))
    assert ml.check("mine", 1).message == "Second."
    assert not recwarn


def test_taking_a_course_judges_name_warns_every_time(cell):
    for _ in range(2):
        with pytest.warns(UserWarning, match='course already has a judge called "swap_pop"'):
            cell(JUDGE, ("mine", "swap_pop"))
    assert ml.check("swap_pop", 1).message == "First."


def test_taking_another_modules_name_warns(cell):
    cell(JUDGE, ("@judge", "__name__ = 'judges'\n@judge"))
    with pytest.warns(UserWarning, match='judges already has a judge called "mine"'):
        cell(JUDGE)


def test_nothing_is_imported_from_the_learners_folder(tmp_path):
    for name in "checks/__init__.py", "notebooks/checks/05_pitfall_swap_pop.py":
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("raise SystemExit(1)")
    code = "import mazelab as ml; print(ml.check('swap_pop', list.pop).problem)"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert said.strip() == "too-many-moves"


def test_a_check_runs_only_the_file_that_holds_its_judge(tmp_path):
    code = "import sys, mazelab as ml; ml.check('swap_pop', list.pop); print(*sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert re.findall(r"mazelab\.checks\.(\w+)", said) == ["05_pitfall_swap_pop"]


def test_the_manuals_judge_works(cell):
    manual = (Path(__file__).parents[2] / "docs/exercises.md").read_text("utf-8")
    (source,) = (b for b in re.findall(r"```python\n(.*?)```", manual, re.S) if "@judge" in b)
    cell(source + "\nf = None")
    assert ml.check("count_dead_ends", lambda maze: ml.stats(maze).dead_ends).ok
    assert ml.check("count_dead_ends", lambda maze: 0).problem == "wrong-count"
    assert ml.check("count_dead_ends", lambda maze: int(maze.size == 1)).slip == "no-exit"


@pytest.mark.parametrize(
    ("line", "cause", "raised"),
    [
        ("{[0, 0]}", Cause.LIST_AS_KEY, TypeError),
        ("{[0, 0]: 1}", Cause.LIST_AS_KEY, TypeError),
        ("len(None)", Cause.NONE_VALUE, TypeError),
        ("[].reverse().pop()", Cause.NONE_VALUE, AttributeError),
        ("maze.terrain[0]", Cause.NO_TERRAIN, TypeError),
        ("row, col = deque((0, 0)).pop()", Cause.NOT_A_PAIR, TypeError),
        ("maze.neighbours", Cause.SPELLING, AttributeError),
        ("{}.add(1)", Cause.DICT_FOR_SET, AttributeError),
        ("[].popleft()", Cause.NOT_A_DEQUE, AttributeError),
        ("n += 1", Cause.UNSET_VARIABLE, UnboundLocalError),
        ("nowhere", Cause.UNKNOWN_NAME, NameError),
        ("[].pop()", Cause.NOTHING_LEFT, IndexError),
        ("deque().popleft()", Cause.NOTHING_LEFT, IndexError),
        ("rng.choice([])", Cause.NOTHING_LEFT, IndexError),
        ("[1][1]", None, IndexError),
        ("raise ValueError('IndexError: empty, unhashable type')", None, ValueError),
    ],
)
def test_a_crash_carries_its_cause(cell, line, cause, raised):
    report = ml.check_generator(cell(f"def f(maze, rng):\n {line}"))
    assert (report.problem, report.cause, report.raised) == ("crashed", cause, raised)


def test_a_report_shows_what_the_failing_run_printed(cell):
    report = ml.check("count_passages", cell("def f(maze):\n    print(maze.shape)\n    return 3"))
    assert report.printed == str(report.maze.shape) == "(2, 3)"
