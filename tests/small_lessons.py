"""Notebooks of a few cells, written and edited as a lecturer or a learner would."""

from contextlib import contextmanager
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


def cell(source, *tags):
    """Text that begins with #, < or * is Markdown."""
    make = new_markdown_cell if source.startswith(("#", "<", "*")) else new_code_cell
    return make(source, metadata={"tags": list(tags)} if tags else {})


def notebook(*cells):
    return new_notebook(cells=[cell(each) if isinstance(each, str) else each for each in cells])


def write(path, *cells):
    put(path, nbformat.writes(notebook(*cells)).encode())


def put(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content)


@contextmanager
def editing(path):
    lesson = nbformat.read(path, as_version=4)
    yield lesson.cells
    nbformat.write(lesson, path)


def sources(path):
    return [each.source for each in nbformat.read(path, as_version=4).cells]


def files_in(folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
