"""Which code a verdict depends on, read without running it.

A pass is stored with digests of that code, so that `mazelab progress` can tell if it has changed.
"""

import ast
import hashlib
import inspect
import linecache
import symtable
import sys
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple


class Statement(NamedTuple):
    """One at the top level of a cell or a file."""

    node: ast.stmt
    defined: frozenset[str]
    needed: frozenset[str]  # From other statements.

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)


@lru_cache(maxsize=1000)
def statements(source: str) -> list[Statement]:
    """There are none if it is not Python."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Of the learner's escapes, say.
            return [_statement(node) for node in ast.parse(source).body]
    except (SyntaxError, ValueError, RecursionError):
        return []


def _statement(node: ast.stmt) -> Statement:
    table = symtable.symtable(ast.unparse(node), "cell", "exec")
    defined = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    needed = set(_globals_read(table))
    # A loop or a function uses its own names, but `x = x + 1` needs an earlier x.
    if hasattr(node, "body"):
        needed -= defined
    if isinstance(node, ast.AugAssign):
        needed |= defined
    return Statement(node, frozenset(defined), frozenset(needed))


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global())
    for inner in table.get_children():
        yield from _globals_read(inner)


def definitions(names: Iterable[str], sources: list[str]) -> Iterator[tuple[str, Statement]]:
    """The last statement that defines each name, with its source. Then those that it needs."""
    last = {
        name: (source, each)
        for source in sources
        for each in statements(source)
        for name in each.defined
    }
    waiting = sorted(names)
    while waiting:
        found = last.pop(waiting.pop(), None)
        if found and not found[1].is_import:
            yield found
            waiting += sorted(found[1].needed)


def cell_digest(source: str) -> str:
    lines = [line.rstrip() for line in source.splitlines() if line.strip()]
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:12]


def cells_behind(values: Iterable[object]) -> list[str]:
    """Digests of the notebook's cells that made these values, and the helpers that they use."""
    scope = vars(sys.modules["__main__"])
    history = scope.get("_ih", [])  # Each cell that IPython has run, the present one last.
    cells, names = set[str](), set[str]()
    for value in values:
        own_names = {name for name in scope if scope[name] is value and not name.startswith("_")}
        names |= own_names
        if inspect.isfunction(value) and value.__module__ == "__main__":
            cells.add("".join(linecache.getlines(value.__code__.co_filename)))
        elif not own_names and not inspect.isfunction(value):  # It was written into the check.
            cells.update(history[-1:])
    cells |= {source for source, _ in definitions(names, history)}
    return sorted(map(cell_digest, cells - {""}))


def judge_digest(name: str, source: str) -> str:
    """Of a judge and what it uses in its file. Comments and the other judges make no difference."""
    used = {each for _, each in definitions([name], [source])}
    names = {name for each in used for name in each.defined}
    # As `CASES.append(...)` does, a statement can change a value without defining it.
    used |= {e for e in statements(source) if e.needed & names and isinstance(e.node, ast.Expr)}
    return cell_digest("\n".join(ast.unparse(e.node) for e in statements(source) if e in used))
