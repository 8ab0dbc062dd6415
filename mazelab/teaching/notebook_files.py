"""Reading a saved notebook, which may be damaged."""

import warnings
from pathlib import Path

import nbformat
from nbformat import NotebookNode, ValidationError

# nbformat trips over a damaged file in many ways.
_DAMAGE = ValueError, TypeError, AttributeError, LookupError, RecursionError, ValidationError


def read_notebook(path: Path) -> NotebookNode:
    """Raise ValueError unless the file is a whole notebook."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Of cell ids, which it mends.
            notebook = nbformat.convert(nbformat.reader.reads(path.read_text("utf-8-sig")), 4)
            nbformat.validate(notebook, relax_add_props=True)
    except _DAMAGE:
        raise ValueError(f"{path} is not a readable notebook. Mend it or move it.") from None
    return notebook
