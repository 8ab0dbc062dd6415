"""Notebooks as files, which may be damaged."""

import warnings
from pathlib import Path

import nbformat
import webencodings  # type: ignore[import-untyped]
from nbformat import NotebookNode


def read_notebook(path: Path) -> NotebookNode:
    """Raise ValueError unless the file is a whole notebook."""
    content = path.read_bytes()
    try:
        text, _ = webencodings.decode(content, "utf-8", errors="strict")
        with warnings.catch_warnings(action="ignore"):  # Of cell ids, which it fixes.
            notebook = nbformat.convert(nbformat.reader.reads(text), 4)
            nbformat.validate(notebook, relax_add_props=True)
    except Exception:  # nbformat trips over damage with all kinds of error, even an assert.
        raise ValueError(f"{path} is not a readable notebook. Fix it or move it.") from None
    return notebook


def notebook_bytes(notebook: NotebookNode) -> bytes:
    # Half of an emoji cannot be UTF-8, but JSON can hold it as an escape.
    return f"{nbformat.v4.writes(notebook)}\n".encode(errors="backslashreplace")
