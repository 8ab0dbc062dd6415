"""The kit that judges are built from, as a lecturer meets it."""

import ast
import re

import pytest
from lesson_exercises import ROOT

import mazelab as ml
from mazelab import exercises
from mazelab.exercises import Case, Slip, require_same
from mazelab.exercises.judging.check import examine
from mazelab.exercises.kit import slips
from mazelab.run.paths import CHECKS

MANUAL = (ROOT / "docs/exercises.md").read_text("utf-8")
OFFERED = {"mazelab": ml.__all__, "mazelab.exercises": exercises.__all__}


def is_documented(name):
    return re.search(rf"`[^`\n]*\b{name}\b", MANUAL)


@pytest.mark.parametrize("path", sorted(CHECKS.glob("*.py")), ids=lambda path: path.stem)
def test_the_courses_judges_use_only_what_a_lecturer_is_offered(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.ImportFrom(module, names) if module.startswith("mazelab"):
                assert {each.name for each in names} <= set(OFFERED[module])
            case ast.Import(names):
                assert not any(each.name.startswith("mazelab.") for each in names)
            case ast.Attribute(ast.Name("ml"), name):
                assert name in ml.__all__
            case ast.Attribute(ast.Name("rules" | "samples"), name):
                assert is_documented(name), name


def test_the_manual_names_the_whole_kit():
    assert [name for name in exercises.__all__ if not is_documented(name)] == []


def squaring(function, *rows):
    def judge(answer):
        require_same(answer, map(Case, range(6)), lambda n: n * n, slips=rows)
        return "It squares."

    return examine(judge, function)


@pytest.mark.parametrize(
    ("evidence", "guilty", "lookalike"),
    [
        ({"model": lambda n: 2 * n}, lambda n: n + n, lambda n: n + n + (n == 5)),
        ({"cure": lambda f, n: f(n) - 1}, lambda n: n * n + 1, lambda n: n * n + (n < 5)),
        ({"ignores": lambda f, n: f(n % 2)}, lambda n: n % 2, lambda n: n % 2 + (n == 5)),
        ({"when": lambda run: run.result < 0}, lambda n: -n * n, lambda n: n * (n - 3)),
        ({"only": lambda n: n % 2}, lambda n: n * n + n % 2, lambda n: n * n + (n == 1)),
    ],
)
def test_a_slip_must_hold_beyond_the_case_that_failed(evidence, guilty, lookalike):
    slip = Slip("mine", "My hint.", **evidence)
    report = squaring(guilty, slip)
    assert (report.problem, report.slip, report.hint) == ("wrong-result", "mine", "My hint.")
    assert (squaring(lookalike, slip).ok, squaring(lookalike, slip).hint) == (False, None)


def test_a_slip_that_cannot_read_the_result_is_passed_over():
    assert squaring(str, Slip("mine", "My hint.", when=lambda run: run.result < 0)).hint is None


def test_each_run_gets_arguments_of_its_own():
    case = Case([[1]], {"a": []})
    first = case.handed()
    first[0][0].clear(), first[1]["a"].append(1)
    assert case.handed() == [[[1]], {"a": []}]


SUMMING = """
def f(n):
    total = 0
    for _ in range(n):
        total += n
        if total > 99:
            total = 0
    return total
"""


@pytest.mark.parametrize(
    ("edit", "slip"),
    [
        (("    return", "        return"), "returns-inside-loop"),
        (("total > 99", "total < 99"), None),  # Without the test it would pass too.
        (("for _ in range(n)", "while total > n * n"), "WRONG_WAY_ROUND"),
    ],
)
def test_an_edit_is_blamed_only_if_nothing_less_cures_it(cell, edit, slip):
    function = cell(SUMMING, edit)
    code, report = function.__code__, squaring(function)
    assert (report.ok, report.slip) == (False, slip)
    assert function.__code__ is code


def test_the_search_for_a_hint_ends_on_an_answer_that_never_does(cell, monkeypatch):
    monkeypatch.setattr(slips, "MOST_ENDLESS_EVENTS", 100_000)
    calls = []
    function = cell("def f(maze, start, goal):\n note(1)\n while True:\n  n = 1")
    function.__globals__["note"] = calls.append
    report = ml.check_solver(function)
    assert (report.problem, report.hint) == ("never-ends", None)
    assert 1 < len(calls) < 5
