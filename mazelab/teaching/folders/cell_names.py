"""What code cells do, and the names that they define and use, read without running them."""

import ast
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from mazelab.exercises.judging.dependence import statements


class Names(NamedTuple):
    defined: frozenset[str] = frozenset()
    needed: frozenset[str] = frozenset()  # From other cells.


def names_in(cell: NotebookNode) -> Names:
    return _names(cell.source) if cell.cell_type == "code" else Names()


def undefined(cells: Sequence[NotebookNode]) -> Iterator[tuple[int, str]]:
    """Each place and name where a cell uses what no cell above it defines."""
    defined = set[str]()
    for at, cell in enumerate(cells):
        names = names_in(cell)
        yield from ((at, name) for name in sorted(names.needed - defined))
        defined |= names.defined


@lru_cache(maxsize=1000)
def _names(source: str) -> Names:
    defined, needed = set[str](), set[str]()
    for statement in statements(TransformerManager().transform_cell(source)):
        needed |= statement.needed - defined
        defined |= statement.defined
    return Names(frozenset(defined), frozenset(needed))


def code_of(source: str) -> str:
    """Without comments or docstrings, which do not change what it does."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None:
            del node.body[0]
    return ast.unparse(tree)
