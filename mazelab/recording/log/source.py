"""Reading a function's source, so that a step is a statement on every version of Python."""

import ast
import dis
import inspect
import linecache
import textwrap
from collections import defaultdict
from functools import cache, lru_cache
from types import CodeType
from typing import Any
from warnings import catch_warnings

from mazelab.recording.log.statements import Statement, statement_of
from mazelab.recording.trace import CELL_NAME, Source, Step

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef


class File:
    """The statements of a file or a cell. Each is studied when it first runs."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._starts: dict[int, int] = {}  # The line on which each line's statement begins.
        self._roots: dict[int, list[ast.stmt]] = defaultdict(list)
        self._loops: dict[int, tuple[int, ...]] = {}
        self._statements: dict[int, Statement] = {}
        self.definitions: dict[int, Any] = {}  # By their first line, as their code gives it.
        self.lambdas: dict[int, list[ast.Lambda]] = defaultdict(list)
        try:
            with catch_warnings(action="ignore"):  # They were given when it was compiled.
                self._index(ast.parse(text), ())
        except SyntaxError:  # The file has been edited since it was imported.
            self.text = ""

    def _index(self, node: Any, loops: tuple[int, ...]) -> None:
        if isinstance(node, ast.Lambda):
            self.lambdas[node.lineno].append(node)
        elif isinstance(node, ast.stmt):
            first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
            if isinstance(node, _DEFINITIONS):
                self.definitions[first], loops = node, ()
            elif isinstance(node, ast.While):
                loops = (*loops, first)
            self._starts |= dict.fromkeys(range(first, (node.end_lineno or 0) + 1), node.lineno)
            self._roots[node.lineno].append(node)
            self._loops[node.lineno] = loops
        for child in ast.iter_child_nodes(node):
            self._index(child, loops)

    def statement_at(self, line: int) -> Statement | None:
        if (start := self._starts.get(line)) and start not in self._statements:
            self._statements[start] = statement_of(self._roots[start], self._loops[start])
        return self._statements.get(start or 0)


_file = lru_cache(maxsize=64)(File)


class Function:
    """The text of a function or a cell, and what can be told about it without running it."""

    def __init__(self, code: CodeType, outer: "Function | None" = None) -> None:
        self.code, self.is_cell = code, code.co_name == "<module>"
        self.name = CELL_NAME if self.is_cell else code.co_name
        text = outer.file.text if outer else "".join(linecache.getlines(code.co_filename))
        self.file: File = _file(text)
        lambdas = self.file.lambdas.get(code.co_firstlineno) if self.name == "<lambda>" else None
        self.statements: dict[int, Statement] = {}
        if lambdas:  # The rest of the line is no part of it.
            self.statements[code.co_firstlineno] = statement_of([n.body for n in lambdas], ())
        # An inner function is shown where it stands, and shares the variables around it.
        self.source: Source = outer.source if outer else self._source(lambdas)
        self.scope: Function = outer.scope if outer and not outer.is_cell else self
        self.parameters = tuple(inspect.getargs(code).args)
        self.own = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        self.names = tuple(dict.fromkeys([*code.co_varnames, *code.co_freevars, *_globals(code)]))
        self.has_steps = self._has_steps()
        # A line may run thousands of times, and its steps are all alike until the log is read.
        self.step = cache(lambda event, line, depth: Step(event, self.source, line, depth, ()))

    def statement_at(self, line: int) -> Statement:
        if line not in self.statements:
            # With no text to read, any line may do anything to any name.
            self.statements[line] = self.file.statement_at(line) or Statement(line, self.names)
        return self.statements[line]

    def _source(self, lambdas: list[ast.Lambda] | None) -> Source:
        if self.is_cell:
            return Source(self.name, 1, tuple(self.file.text.splitlines()))
        if lambdas:
            return Source(self.name, self.code.co_firstlineno, (ast.unparse(lambdas[0]),))
        first = self.code.co_firstlineno
        last = self.file.definitions[first].end_lineno if first in self.file.definitions else 0
        text = textwrap.dedent("\n".join(self.file.text.split("\n")[first - 1 : last]))
        return Source(self.name, first, tuple(text.splitlines()))

    def _has_steps(self) -> bool:
        """Comprehensions, lambdas, `yield` and special methods trace differently on each Python.

        So they get no steps, unless a `while` loop shows that the search itself is in there.
        """
        node = self.file.definitions.get(self.code.co_firstlineno)
        if self.name.startswith("<") or not self.code.co_flags & inspect.CO_OPTIMIZED:
            return False
        is_special = self.name.startswith("__") and self.name.endswith("__")
        if is_special or self.code.co_flags & inspect.CO_GENERATOR:
            return any(isinstance(each, ast.While) for each in ast.walk(node or ast.Pass()))
        return True


def _globals(code: CodeType) -> list[str]:
    """The names that it looks up outside itself. Attributes are not among them."""
    used = ("LOAD_GLOBAL", "STORE_GLOBAL", "LOAD_NAME", "STORE_NAME")
    names = [each.argval for each in dis.get_instructions(code) if each.opname in used]
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and inner.co_name.startswith("<"):
            names += _globals(inner)
    return names
