"""The names that code cells define and use, read without running them."""

import ast
import symtable
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode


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
    try:
        with warnings.catch_warnings(action="ignore"):  # Of the learner's escapes, say.
            body = ast.parse(TransformerManager().transform_cell(source)).body
            tables = [symtable.symtable(ast.unparse(each), "cell", "exec") for each in body]
    except (SyntaxError, ValueError, RecursionError):
        return Names()
    defined, needed = set[str](), set[str]()
    for statement, table in zip(body, tables, strict=True):
        bound = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
        # A loop or a function uses its own names, but `x = x + 1` needs an earlier x.
        own = bound if hasattr(statement, "body") else set()
        needed |= set(_globals_read(table)) - defined - own
        if isinstance(statement, ast.AugAssign):
            needed |= bound - defined
        defined |= bound
    return Names(frozenset(defined), frozenset(needed))


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global())
    for inner in table.get_children():
        yield from _globals_read(inner)
