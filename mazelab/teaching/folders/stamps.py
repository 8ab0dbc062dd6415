"""How a lesson remembers what was handed out, with no second copy of its text.

A cell's id is a hash of its source as it was handed out, so it shows whether the source has
changed since. The lesson's stamp, in its metadata, lists those ids.
"""

import hashlib
import json
import re
from collections import Counter
from typing import NamedTuple

from nbformat import NotebookNode

ROLES = ("exercise:", "check:", "hints:", "solution:")
MARKS = ("tags", "slideshow")  # The metadata that an author gives a cell.


class State(NamedTuple):
    """Digests of all that a cell holds but its source. Empty where they are not known."""

    shown: str = ""  # Running the cell may change this.
    marks: str = ""


Listing = dict[str, State]  # By cell id, in order.


class Stamp(NamedTuple):
    edition: bool  # Whether it is a lecturer's.
    solutions: bool
    cells: str  # A listing, on one line.


def stamp(notebook: NotebookNode, edition: bool, solutions: bool) -> None:
    stamp_ids(notebook)
    notebook.metadata.mazelab = Stamp(edition, solutions, as_line(notebook))._asdict()


def stamp_of(notebook: NotebookNode) -> Stamp | None:
    found = notebook.metadata.get("mazelab")
    kinds = Stamp.__annotations__.items()
    if isinstance(found, dict) and all(isinstance(found.get(key), kind) for key, kind in kinds):
        return Stamp(*(found[key] for key in Stamp._fields))
    return None


def stamp_ids(notebook: NotebookNode) -> None:
    notebook.nbformat_minor = max(5, notebook.nbformat_minor)  # The first with ids.
    seen = Counter[str]()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = digest(f"{seen[cell.source]} {cell.source}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]


def possible_ids(cell: NotebookNode) -> list[str]:
    """The ids that this source could have been given. Some editors change the ends of lines."""
    sources = dict.fromkeys([cell.source, cell.source.replace("\r\n", "\n").rstrip()])
    return [digest(f"{copy} {source}") for source in sources for copy in range(1, 30)]


def roles(cell: NotebookNode) -> set[str]:
    return {tag for tag in cell.metadata.get("tags", []) if tag.startswith(ROLES)}


def state(cell: NotebookNode) -> State:
    outputs = [output | {"execution_count": None} for output in cell.get("outputs", [])]
    metadata = {key: value for key, value in cell.metadata.items() if value and key not in MARKS}
    shown = [cell.cell_type, outputs, metadata, cell.get("attachments") or {}]
    # JupyterLab adds empty marks to a cell that is merely inspected.
    slide = cell.metadata.get("slideshow")
    slide_type = slide.get("slide_type", "") if isinstance(slide, dict) else ""
    marks = [sorted(cell.metadata.get("tags", [])), slide_type]
    return State(*(digest(json.dumps(part, sort_keys=True))[:6] for part in (shown, marks)))


def listing(notebook: NotebookNode) -> Listing:
    return {cell.id: state(cell) for cell in notebook.cells}


def is_untouched(notebook: NotebookNode) -> bool:
    """Whether a lesson is as it was handed out, though it may have been run."""
    given = handed_out(notebook)
    return len(given) == len(notebook.cells) and all(
        name in possible_ids(cell) and state(cell).marks == then.marks
        for (name, then), cell in zip(given.items(), notebook.cells, strict=True)
    )


def as_line(notebook: NotebookNode) -> str:
    return " ".join(":".join([cell.id, *state(cell)]) for cell in notebook.cells)


def handed_out(mine: NotebookNode, likely: NotebookNode | None = None) -> Listing:
    """The cells that a lesson began with. With no stamp, it may be a plain copy of a likely one."""
    if found := stamp_of(mine):
        words = [word.split(":") for word in found.cells.split()]
        return {word[0]: State(*word[1:3]) for word in words}
    # Editors give new cells ids of other forms.
    ids = [cell.id for cell in mine.cells if re.fullmatch("[0-9a-f]{12}", cell.get("id", ""))]
    cells = listing(likely) if likely else {}
    present = {*ids, *(each for cell in mine.cells for each in possible_ids(cell))} & cells.keys()
    if present >= set(ids) and 2 * len(present) > min(len(cells), len(mine.cells)):
        return cells
    return dict.fromkeys(ids, State())
