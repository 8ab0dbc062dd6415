"""Reads the exercises out of the lessons, and runs a lesson's own check cell on any answer.

docs/exercises.md describes the cell tags, and the files in exercises/answers/.
"""

import ast
import linecache
import re
import runpy
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import nbformat

from mazelab.exercises import Report

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("[0-9]*.ipynb"))
ROLES = ["exercise", "check", "hints", "solution"]


class CellError(Exception):
    """The code above the check raised."""


class Exercise(NamedTuple):
    lesson: str
    name: str
    cells: dict  # By role.
    earlier: list  # The code above it, as (source, whether it is tagged "setup").
    answers: dict

    @property
    def solution(self):
        return folded_code(self.cells["solution"].source)


def folded_code(markdown):
    fold = re.search(r"<details>.*</details>", markdown, re.S)
    blocks = re.findall(r"^```python\n(.*?)^```", fold[0] if fold else "", re.S | re.M)
    assert blocks, "A solution is a ```python block inside <details>."
    return blocks[0]


def tagged_cells(cells):
    found = {}
    for cell in cells:
        for role, _, name in (tag.partition(":") for tag in cell.metadata.get("tags", [])):
            if role in ROLES and name:
                found.setdefault(name, {})[role] = cell
    return found


def read_exercises(lesson, cells, answers):
    tagged = tagged_cells(cells)
    # Later cells see an earlier exercise solved, as they would for the learner.
    solutions = {id(each.get("exercise")): each.get("solution") for each in tagged.values()}
    for name, parts in tagged.items():
        earlier = []
        for cell in cells:
            if cell is parts.get("check"):
                break
            if cell is parts.get("exercise"):
                earlier.append((None, True))
            elif solution := solutions.get(id(cell)):
                earlier += [(cell.source, False), (folded_code(solution.source), False)]
            elif cell.cell_type == "code":
                earlier.append((cell.source, "setup" in cell.metadata.get("tags", [])))
        yield Exercise(lesson, name, parts, earlier, answers.get(name, {}))


def listed_answers(notebook):
    path = Path(__file__).parent / "exercises" / "answers" / f"{notebook.stem}.py"
    return runpy.run_path(str(path))["ANSWERS"] if path.exists() else {}


def lesson_exercises(notebook):
    cells = nbformat.read(notebook, as_version=4).cells
    return list(read_exercises(notebook.stem, cells, listed_answers(notebook)))


def names_in(tree, context):
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def parsed(source, filename):
    source = re.sub(r"^(\s*)[%!].*", r"\1pass", source, flags=re.M)  # IPython's magics.
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    return [(statement, filename) for statement in ast.parse(source).body]


def needed_statements(exercise, answer):
    """The answer and the check, after only those earlier statements that they depend on."""
    cells = [(answer if source is None else source, whole) for source, whole in exercise.earlier]
    cells.append((exercise.cells["check"].source, True))
    kept, wanted = [], set()
    for index, (source, whole) in reversed(list(enumerate(cells))):
        for statement, filename in reversed(parsed(source, f"<cell {index}>")):
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                binds = {statement.name}
            elif isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
                targets = getattr(statement, "targets", None) or [statement.target]
                binds = set().union(*(names_in(target, ast.Store) for target in targets))
            else:
                binds = set()
            if whole or binds & wanted or isinstance(statement, ast.Import | ast.ImportFrom):
                kept.append((statement, filename))
                uses = names_in(statement, ast.Load)
                if isinstance(statement, ast.FunctionDef):  # Its own variables need no setting.
                    uses -= names_in(statement, ast.Store)
                    uses -= {arg.arg for arg in statement.args.args}
                wanted |= uses
    return kept[::-1]


def checked(exercise, answer):
    """The report that the lesson's check cell shows, with `answer` in the exercise cell."""
    *statements, (last, filename) = needed_statements(exercise, answer)
    names = {"__name__": "__main__"}
    assert isinstance(last, ast.Expr), "A check cell ends with the check."
    with chdir(ROOT / "notebooks"):
        for statement, cell in statements:
            try:
                exec(compile(ast.Module([statement], []), cell, "exec"), names)
            except Exception as error:
                raise CellError(ast.unparse(statement)) from error
        report = eval(compile(ast.Expression(last.value), filename, "eval"), names)
    assert isinstance(report, Report), "A check cell ends with the check."
    return report


def says(report, expected):
    """Whether that is the name of the slip behind its hint, or a fact in its message."""
    return expected == report.slip or expected in report.message
