"""Reading a function's source, so that a step is a statement on every version of Python."""

import ast
import dis
import inspect
import re
import textwrap
from functools import lru_cache
from types import CodeType

from mazelab.recording.statements import Mention, Statement, statement_of
from mazelab.recording.trace import Source
from mazelab.run.algorithm import names_in


class Function:
    """The text of a function, and what can be told about it without running it."""

    def __init__(self, code: CodeType, outer: "Function | None" = None) -> None:
        # An inner function is shown where it stands, and shares the variables around it.
        self.source: Source = outer.source if outer else parsed(code)[0]
        self.statements = _statements(self.source)
        self.scope: object = outer.scope if outer else self
        self.name = code.co_name
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        self.yields = bool(code.co_flags & inspect.CO_GENERATOR)
        self.may_recurse = code.co_name in names_in(code) and not self.yields
        # A search calls itself from a loop or from several places. `find` follows a single line.
        instructions = dis.get_instructions(code) if self.may_recurse else ()
        uses = [i for i in instructions if i.opname == "FOR_ITER" or i.argval == self.name]
        self.branches = len(uses) > 1
        self.popped = set(re.findall(r"(\w+)\.pop(?:left)?\(", "\n".join(self.source.lines)))
        # With no text to read, any line may do anything to any name.
        own = dict.fromkeys(code.co_varnames + code.co_cellvars + code.co_freevars)
        self._unread = Statement(
            0,
            mentions=tuple(Mention((name,), changes=True) for name in (*own, *code.co_names)),
            targets=tuple((name,) for name in code.co_varnames),
            stores_item=True,
        )
        bound = (names for each in self.statements.values() for names in each.targets)
        self.targets = tuple(dict.fromkeys([*((name,) for name in own), *bound]))
        self.entering = Statement(
            0,
            mentions=tuple(Mention((name,)) for name in self.parameters),
            targets=tuple((name,) for name in self.parameters if self.may_recurse),
        )

    def statement_at(self, line: int) -> Statement:
        return self.statements.get(line) or self._unread._replace(line=line)


def is_part_of_a_statement(code: CodeType) -> bool:
    """Comprehensions, lambdas, `yield` and special methods trace differently on each Python.

    So they get no steps, unless a `while` loop shows that the search itself is in there.
    """
    if code.co_name.startswith("<"):
        return True
    if code.co_name.startswith("__") and code.co_name.endswith("__"):
        return not _has_while(code)
    return bool(code.co_flags & inspect.CO_GENERATOR) and not _has_while(code)


def _has_while(code: CodeType) -> bool:
    return any(isinstance(node, ast.While) for node in ast.walk(parsed(code)[1]))


def parsed(code: CodeType) -> tuple[Source, ast.Module]:
    """A function's text and syntax tree, numbered like its cell. Empty if it has no source."""
    try:
        lines, first_line = inspect.getsourcelines(code)
        text = textwrap.dedent("".join(lines))
        source = Source(code.co_name, first_line, tuple(text.splitlines()))
        return source, _tree(source)
    except (OSError, SyntaxError):  # Made by exec, or a lambda in the middle of a line.
        return Source(code.co_name, code.co_firstlineno, ()), ast.parse("")


def _tree(source: Source) -> ast.Module:
    return ast.increment_lineno(ast.parse("\n".join(source.lines)), max(source.first_line - 1, 0))


@lru_cache(maxsize=256)
def _statements(source: Source) -> dict[int, Statement]:
    """The statement that each line number is part of."""
    statements: dict[int, Statement] = {}
    for node in ast.walk(_tree(source)):  # Outer statements come first, and are overwritten.
        if isinstance(node, ast.stmt):
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            statements |= dict.fromkeys(lines, statement_of(node))
    return statements
