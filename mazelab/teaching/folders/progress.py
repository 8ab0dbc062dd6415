"""How far a learner has come, read from their saved notebooks. Nothing is run."""

import re
from collections import defaultdict
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from mazelab.display.browser.watch import split_watch
from mazelab.exercises.judging.check_files import current_digest, digests_in
from mazelab.exercises.judging.dependence import cell_digest
from mazelab.exercises.report import FAILED, PASSED
from mazelab.run.paths import COURSE
from mazelab.teaching.folders.backups import BACKUPS
from mazelab.teaching.folders.cell_names import code_of
from mazelab.teaching.folders.stamps import Listing, handed_out, possible_ids, stamp_of
from mazelab.teaching.notebook_files import read_notebook

ROUTES = {
    "Graph search in an afternoon": [0, 7, 8, 15],
    "Making mazes, and the three pitfalls": [0, 1, 2, 3, 4, 5, 6],
    "An algorithms course": [0, 1, 2, 3, 7, 8, 9, 15, 16, 17],
    "Interview practice": [0, 7, 8, 15, 16, 18],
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
    sources = [split_watch(cell.source)[1] for cell in code]
    present = {cell_digest(TransformerManager().transform_cell(source)) for source in sources}
    answers, checks = _tagged(code, "exercise"), _tagged(code, "check")
    names = dict.fromkeys([*answers, *checks])
    given = handed_out(notebook)
    exercises = {}
    for name in names:
        outputs = [output for cell in checks[name] for output in cell.outputs if "data" in output]
        passes = _reports(outputs, PASSED)
        if any(_still_holds(name, each.metadata, present, path.parent) for each in passes):
            exercises[name] = Status.PASSED
        elif all(_is_stub(cell, given) for cell in answers[name]):
            exercises[name] = Status.NOT_STARTED  # A repair exercise comes with a failing report.
        else:
            exercises[name] = Status.TRIED if _reports(outputs, FAILED) else Status.UNCHECKED
    stamp = stamp_of(notebook)
    of_the_course = not stamp.edition if stamp else (COURSE / path.name).exists()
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


def _reports(outputs: list[Any], sign: str) -> list[Any]:
    return [each for each in outputs if each.data.get("text/plain", "").startswith(sign)]


def _still_holds(name: str, digests: dict[str, Any], present: set[str], folder: Path) -> bool:
    """Whether a stored pass is about the code that is here now, and from today's judge."""
    if "mazelab_cells" not in digests or not present.issuperset(digests["mazelab_cells"]):
        return False
    if "mazelab_judges" in digests:
        judges = digests["mazelab_judges"].items()
    else:  # It does not say, so it may be from any judge that an update has replaced.
        backups = folder.glob(f"{BACKUPS}/*/checks")
        judges = [(name, digest) for checks in backups for digest in digests_in(name, checks)]
    return all(digest == current_digest(judge, folder) for judge, digest in judges)


def _is_stub(cell: NotebookNode, given: Listing) -> bool:
    """Whether it is as it was handed out, or holds only placeholders."""
    unchanged = any(each in given for each in possible_ids(cell))
    return unchanged or bool(_PLACEHOLDERS.fullmatch(code_of(cell.source)))
