"""Which of the statements above a cell must run before it, read without running them."""

import ast
import builtins
import re
from collections import defaultdict
from typing import NamedTuple

from mazelab.exercises.judging.dependence import statements

IMPORT = ast.Import | ast.ImportFrom
DEFINITION = IMPORT | ast.FunctionDef | ast.ClassDef
_MAGIC = re.compile(r"^( *)[%!].*", re.MULTILINE)


class Step(NamedTuple):
    """A statement, or a whole cell that is not Python."""

    place: tuple[int, int]  # Its cell, and its number in that.
    node: ast.stmt | None
    defined: set[str]
    used: set[str]  # Through a function or an alias too.
    acted_on: set[str]  # As by `random.seed(n)` or `table[key] = value`.

    @property
    def lost_by_failing(self) -> set[str]:
        """If it fails, these may be old or half made."""
        return self.defined | self.acted_on


def as_python(source: str) -> str:
    """A line that only IPython can run asks for IPython."""
    return source if statements(source) else _MAGIC.sub(r'\1__import__("IPython")', source)


def steps_of(sources: list[str]) -> list[Step]:
    steps, made_from = [], defaultdict[str, set[str]](set)
    for cell, source in enumerate(sources):
        if not statements(source):
            meant = set(re.findall(r"(?m)^(?:def |class )?(\w+)", source))
            steps.append(Step((cell, 0), None, meant, set(), set()))
        for number, (node, defined, needed) in enumerate(statements(source)):
            text = ast.unparse(node)
            used = _names_in(r"'(\w+)'", text) | needed  # A judge or a global may be quoted.
            if not isinstance(node, DEFINITION | ast.Assign):  # A loop or an `if` may not set them.
                used |= defined - _names_in("for (.*?) in", text)
            while more := {inner for name in used for inner in made_from[name]} - used:
                used |= more
            made_from |= dict.fromkeys(defined, used | _names_in(" global (.*)", text))
            acted_on = _names_in(r"(?m)^ *(\w+)[.[]", text) - {"ml"}
            steps.append(Step((cell, number), node, {*defined}, used, acted_on))
    return steps


def needed(above: list[Step], wanted: set[str], always: list[int]) -> list[Step]:
    """Those that define the names or may change their values, and all of the `always` cells."""
    ours = {name for step in above if not isinstance(step.node, IMPORT) for name in step.defined}
    fixed = {name for step in above if isinstance(step.node, DEFINITION) for name in step.defined}
    chosen = []
    for step in reversed(above):
        changed = set[str]()
        if not isinstance(step.node, DEFINITION) and not _only_shows(step.node):
            changed = step.acted_on | (step.used - fixed - vars(builtins).keys())
        # What neither sets nor uses a name of the page's is there for its effect on something else.
        is_unseen = not (step.defined or step.used & ours or _only_shows(step.node))
        if is_unseen or step.place[0] in always or wanted & (step.defined | changed):
            chosen.append(step)
            wanted = (wanted - step.defined) | step.used
    return chosen[::-1]


def _names_in(pattern: str, text: str) -> set[str]:
    return {name for found in re.findall(pattern, text) for name in re.findall(r"\w+", found)}


def _only_shows(node: ast.stmt | None) -> bool:
    """Builtins and the package's functions leave their arguments as they were."""
    if not isinstance(node, ast.Expr):
        return False
    called = [ast.unparse(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)]
    return all(re.fullmatch(r"ml\.\w+", name) or hasattr(builtins, name) for name in called)
