"""What a folder of lessons hands out: its notebooks, `data/` and `checks/`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from mazelab.teaching.folders.backups import BACKUPS
from mazelab.teaching.folders.merging import is_note
from mazelab.teaching.folders.stamps import stamp
from mazelab.teaching.notebook_files import read_notebook
from mazelab.teaching.solutions import without_solutions
from mazelab.teaching.stills import keep_stills


class Edition(NamedTuple):
    folder: Path
    own: bool  # Whether it is a lecturer's.
    solutions: bool
    lessons: dict[str, NotebookNode]
    files: dict[str, bytes]
    left_out: list[str]


@contextmanager
def _reading() -> Iterator[None]:
    """An OSError would be taken for a failure to write to the folder that receives the files."""
    try:
        yield
    except OSError as error:
        path = Path(error.filename or "")
        dead_link = path.is_symlink() and not path.exists()
        cause = "it is a link that leads nowhere" if dead_link else error.strerror
        raise ValueError(f"Cannot read {path}: {cause}. Fix it or move it.") from None


@_reading()
def read_edition(folder: Path, *, own: bool, solutions: bool) -> Edition:
    """Only a lecturer's checks are handed out. The course's stay in the package."""
    if not folder.is_dir():
        raise ValueError(f"There is no folder {folder}.")
    edition = Edition(folder, own, solutions, {}, {}, [])
    for path in _visible(folder):
        if path.suffix == ".ipynb" and not path.is_dir():
            edition.lessons[path.name] = _lesson(path, own, solutions)
        elif path.is_dir() and (path.name == "data" or (own and path.name == "checks")):
            edition.files.update(read_files(folder, path.name))
        elif own and path.name != BACKUPS:
            edition.left_out.append(path.name + "/" * path.is_dir())
    if not edition.lessons:
        raise ValueError(f"There are no notebooks in {folder}. Name the folder that holds them.")
    return edition


@_reading()
def read_files(folder: Path, name: str) -> dict[str, bytes]:
    """All but the hidden files in one of an edition's folders, such as "data"."""
    paths = _files_in(folder / name) if (folder / name).is_dir() else []
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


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
