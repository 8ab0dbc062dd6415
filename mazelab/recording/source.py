"""Reading a function's source, so that a step is a statement on every version of Python."""

import ast
import dis
import inspect
import textwrap
from types import CodeType
from typing import NamedTuple

from mazelab.recording.trace import Source


class Statement(NamedTuple):
    """What the recorder needs to know about one statement."""

    line: int
    is_for: bool = False
    assigns: frozenset[str] | None = None  # Names set, whole or by index. None if unknown.


class Function:
    """The text of a function, and what can be told about it without running it."""

    def __init__(self, code: CodeType, outer: "Function | None" = None) -> None:
        self.source: Source
        self.statements: dict[int, Statement]
        # An inner function is shown where it stands.
        self.source, self.statements = (outer.source, outer.statements) if outer else _read(code)
        instructions = list(dis.get_instructions(code))
        self.globals = {each.argval for each in instructions if each.opname == "LOAD_GLOBAL"}
        self.recursive = code.co_name in (*self.globals, *code.co_freevars)

    def statement_at(self, line: int) -> Statement:
        return self.statements.get(line) or Statement(line)


def parsed(code: CodeType) -> tuple[Source, ast.AST]:
    """A function's text and syntax tree, numbered like its cell. Empty if it has no source."""
    try:
        lines, first_line = inspect.getsourcelines(code)
        text = textwrap.dedent("".join(lines))
        tree = ast.increment_lineno(ast.parse(text), max(first_line - 1, 0))
    except (OSError, SyntaxError):  # Made by exec, or a lambda in the middle of a line.
        return Source(code.co_name, code.co_firstlineno, ()), ast.parse("")
    return Source(code.co_name, first_line, tuple(text.splitlines())), tree


def _read(code: CodeType) -> tuple[Source, dict[int, Statement]]:
    """Return the function's text, and the statement that each of its line numbers is part of."""
    source, tree = parsed(code)
    statements: dict[int, Statement] = {}
    for node in ast.walk(tree):  # Outer statements come first, so inner ones overwrite them.
        if isinstance(node, ast.stmt):
            statement = Statement(node.lineno, isinstance(node, ast.For), _assigned_names(node))
            statements |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), statement)
    return source, statements


def _assigned_names(node: ast.stmt) -> frozenset[str]:
    targets = node.targets if isinstance(node, ast.Assign) else []
    parts = (part for target in targets for part in getattr(target, "elts", [target]))
    names = (part.value if isinstance(part, ast.Subscript) else part for part in parts)
    return frozenset(name.id for name in names if isinstance(name, ast.Name))
