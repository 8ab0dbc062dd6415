"""How far a learner has come, read from their saved notebooks. Nothing is run."""

import ast
import re
from collections import defaultdict
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from mazelab.exercises.report import FAILED, PASSED, cell_digest
from mazelab.paths import COURSE
from mazelab.teaching.notebook_files import read_notebook
from mazelab.teaching.stamps import Listing, handed_out, possible_ids, stamp_of

ROUTES = {
    "Graph search in an afternoon": [0, 7, 8, 15],
    "Making mazes, and the three pitfalls": [0, 1, 2, 3, 4, 5, 6],
    "An algorithms course": [0, 1, 2, 3, 7, 8, 9, 15, 16],
}
_PLACEHOLDERS = re.compile(r"(\s*(def .*:|raise NotImplementedError.*|\w+ = \.\.\.)(\n|\Z))+")


class Status(Enum):
    PASSED = "passed"
    TRIED = "tried"
    UNCHECKED = "changed, and not checked since"
    NOT_STARTED = "not started"


class Lesson(NamedTuple):
    file: str
    exercises: dict[str, Status]
    of_the_course: bool = True  # Or else of a lecturer's edition, where the routes do not apply.

    def having(self, *wanted: Status) -> list[str]:
        return [name for name, status in self.exercises.items() if status in wanted]

    @property
    def left(self) -> list[str]:
        return self.having(Status.TRIED, Status.UNCHECKED, Status.NOT_STARTED)

    @property
    def started(self) -> bool:
        return len(self.having(Status.NOT_STARTED)) < len(self.exercises)


def read_lesson(path: Path) -> Lesson:
    """Raise ValueError if the notebook is damaged."""
    notebook = read_notebook(path)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    # A check sees a cell after IPython has turned its magics into Python.
    present = {cell_digest(TransformerManager().transform_cell(cell.source)) for cell in code}
    answers, checks = _tagged(code, "exercise"), _tagged(code, "check")
    names = dict.fromkeys([*answers, *checks])
    given = handed_out(notebook)
    exercises = {n: _status(n, answers[n], checks[n], present, given) for n in names}
    stamp = stamp_of(notebook)
    of_the_course = not (stamp and stamp.edition) and any(name in _stubs() for name in names)
    return Lesson(path.name, exercises, of_the_course)


def next_lesson(lessons: list[Lesson]) -> Lesson | None:
    """The first that is unfinished, counting on from the last that was started."""
    last = max((index for index, lesson in enumerate(lessons) if lesson.started), default=0)
    return next((lesson for lesson in lessons[last:] + lessons[:last] if lesson.left), None)


def next_on_route(lessons: list[Lesson], route: list[int]) -> int | None:
    """The number of the route's first lesson that has no finished copy."""
    finished = {lesson.file[:2] for lesson in lessons if not lesson.left}
    return next((number for number in route if f"{number:02}" not in finished), None)


def _tagged(cells: list[NotebookNode], role: str) -> dict[str, list[NotebookNode]]:
    found = defaultdict(list)
    for cell in cells:
        for tag in cell.metadata.get("tags", []):
            if tag.startswith(f"{role}:"):
                found[tag.removeprefix(f"{role}:")].append(cell)
    return found


def _status(
    name: str, answers: list[Any], checks: list[Any], present: set[str], given: Listing
) -> Status:
    outputs = [output for cell in checks for output in cell.outputs if "data" in output]
    passes = [each for each in outputs if each.data.get("text/plain", "").startswith(PASSED)]
    if any(present.issuperset(each.metadata.get("mazelab_cells", [])) for each in passes):
        return Status.PASSED
    if all(_is_stub(name, cell, given) for cell in answers):
        return Status.NOT_STARTED  # A repair exercise comes with a failing report.
    failed = any(each.data.get("text/plain", "").startswith(FAILED) for each in outputs)
    return Status.TRIED if failed else Status.UNCHECKED


def _is_stub(name: str, cell: NotebookNode, given: Listing) -> bool:
    """Whether it is as it was handed out, is the course's stub, or holds only placeholders."""
    code = _code_of(cell.source)
    return (
        any(each in given for each in possible_ids(cell))
        or code in _stubs().get(name, ())
        or bool(_PLACEHOLDERS.fullmatch(code))
    )


@cache
def _stubs() -> dict[str, set[str]]:
    """The code that each exercise of the course begins with."""
    stubs = defaultdict[str, set[str]](set)
    for path in COURSE.glob("*.ipynb"):
        for name, cells in _tagged(read_notebook(path).cells, "exercise").items():
            stubs[name] |= {_code_of(cell.source) for cell in cells}
    return dict(stubs)


def _code_of(source: str) -> str:
    """Without comments or docstrings, whose wording varies between releases."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None:
            del node.body[0]
    return ast.unparse(tree)
