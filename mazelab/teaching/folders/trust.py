"""Which stored outputs may run their scripts: the package's own, and those already trusted."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import cache

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

from mazelab.teaching.folders.lessons import unchanged_lessons


def shows_only_shipped(cells: Iterable[NotebookNode]) -> bool:
    """Whether every output that could hold a script is, exactly, one that the package ships."""
    return _rich_outputs(cells) <= _shipped()


def sign_if_safe(lesson: NotebookNode, *before: NotebookNode) -> None:
    """Sign a lesson whose outputs are the package's, or come from signed lessons `before` it."""
    # Unsigned, a lesson only needs its cells run again, so a failure here stops nothing.
    with suppress(OSError, sqlite3.Error, UnicodeError):
        os.makedirs(jupyter_data_dir(), mode=0o700, exist_ok=True)  # Jupyter may never have run.
        notary = NotebookNotary(data_dir=jupyter_data_dir())
        with closing(notary.store):
            signed = [c for each in before if notary.check_signature(each) for c in each.cells]
            if _rich_outputs(lesson.cells) - _rich_outputs(signed) <= _shipped():
                notary.sign(lesson)


@cache
def _shipped() -> set[str]:
    lessons = [nbformat.reader.reads(text) for text in unchanged_lessons()]
    return _rich_outputs(cell for lesson in lessons for cell in lesson.cells)


def _rich_outputs(cells: Iterable[NotebookNode]) -> set[str]:
    outputs = [output for cell in cells for output in cell.get("outputs", []) if "data" in output]
    texts = [json.dumps([each.data, each.get("metadata")], sort_keys=True) for each in outputs]
    return {hashlib.sha256(text.encode()).hexdigest() for text in texts}
