"""What a folder of lessons hands out: its notebooks, `data/` and `checks/`."""

from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from mazelab.teaching.backups import BACKUPS
from mazelab.teaching.merging import is_note
from mazelab.teaching.notebook_files import read_notebook
from mazelab.teaching.solutions import without_solutions
from mazelab.teaching.stamps import stamp
from mazelab.teaching.stills import keep_stills


class Edition(NamedTuple):
    folder: Path
    own: bool  # Whether it is a lecturer's.
    solutions: bool
    lessons: dict[str, NotebookNode]
    files: dict[str, bytes]
    left_out: list[str]


def read_edition(folder: Path, *, own: bool, solutions: bool) -> Edition:
    """Only a lecturer's checks are handed out. The course's stay in the package."""
    if not folder.is_dir():
        raise ValueError(f"There is no folder {folder}.")
    edition = Edition(folder, own, solutions, {}, {}, [])
    for path in _visible(folder):
        if path.suffix == ".ipynb" and not path.is_dir():
            edition.lessons[path.name] = _lesson(path, own, solutions)
        elif path.is_dir() and (path.name == "data" or (own and path.name == "checks")):
            for file in _files_in(path):
                edition.files[file.relative_to(folder).as_posix()] = file.read_bytes()
        elif own and path.name != BACKUPS:
            edition.left_out.append(path.name + "/" * path.is_dir())
    if not edition.lessons:
        raise ValueError(f"There are no notebooks in {folder}. Name the folder that holds them.")
    return edition


def _lesson(path: Path, own: bool, solutions: bool) -> NotebookNode:
    notebook = read_notebook(path)
    notebook.cells = [cell for cell in notebook.cells if not is_note(cell)]
    keep_stills(notebook)
    if not solutions:
        notebook = without_solutions(notebook)
    stamp(notebook, own, solutions)
    return notebook


def _visible(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if not p.name.startswith((".", "__pycache__")))


def _files_in(folder: Path) -> list[Path]:
    return [file for p in _visible(folder) for file in (_files_in(p) if p.is_dir() else [p])]
