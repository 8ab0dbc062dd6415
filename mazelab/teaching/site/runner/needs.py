"""Which of the statements above a cell must run before it, read without running them."""

import ast
import re
from functools import lru_cache
from typing import NamedTuple

from mazelab.exercises.judging.dependence import definitions, statements

DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
# The package's functions leave their arguments as they were, and so does printing.
_ONLY_SHOWS = re.compile(r"(ml\.\w+|print|display)\((?!.*\b(?!ml\.)\w+\.\w+\()")
_MAGIC = re.compile(r"^( *)[%!].*", re.MULTILINE)


class Step(NamedTuple):
    """A statement, or a whole cell that is not Python."""

    cell: int
    order: int
    node: ast.stmt | None
    text: str
    defined: frozenset[str]
    used: frozenset[str]

    @property
    def place(self) -> tuple[int, int]:
        return self.cell, self.order

    @property
    def acted_on(self) -> set[str]:
        """As by `random.seed(1)` or `table[key] = value`."""
        return set(re.findall(r"(?m)^ *(\w+)[.[]", self.text)) - {"ml"}


@lru_cache(maxsize=1000)
def as_python(source: str) -> str:
    """A line that only IPython can run asks for IPython."""
    return source if statements(source) else _MAGIC.sub(r'\1__import__("IPython")', source)


def steps_of(sources: list[str], cell: int) -> list[Step]:
    source, steps = sources[cell], []
    if not statements(source):
        meant = re.findall(r"(?m)^(?:def |class )?(\w+)", source)
        return [Step(cell, 0, None, source, frozenset(meant), frozenset())]
    for order, (node, defined, used) in enumerate(statements(source)):
        text = ast.unparse(node)
        used |= _read_first(node) & defined
        used |= set(re.findall(r"'(\w+)'", text))  # A judge or a global, by its name.
        for _, inner in definitions(used, sources[: cell + 1]):  # What a function or alias reaches.
            used |= inner.needed
        steps.append(Step(cell, order, node, text, defined, used))
    return steps


def needed(sources: list[str], always: list[int]) -> list[Step]:
    """For the last cell: what defines or may change its names. And all of the `always` cells."""
    *above, last = (steps_of(sources, cell) for cell in range(len(sources)))
    steps = [step for cell in above for step in cell]
    values = {name for s in steps if not isinstance(s.node, DEFINITIONS) for name in s.defined}
    wanted, chosen = set[str](), []
    for step in reversed(steps + last):
        changed = step.acted_on
        if not _ONLY_SHOWS.match(step.text):
            changed |= step.used & values
        is_forced = step in last or step.cell in always or step.text.endswith("import *")
        if is_forced or wanted & (step.defined | changed):
            chosen.append(step)
            if isinstance(step.node, DEFINITIONS | ast.Assign):  # A loop or an `if` may not run.
                wanted -= step.defined
            wanted |= step.used
    return [step for step in reversed(chosen) if step not in last]


def _read_first(node: ast.stmt) -> set[str]:
    """The names that a loop, say, reads before it sets them."""
    if isinstance(node, DEFINITIONS):
        return set()
    parts = list(ast.walk(node))
    added_to = {ast.unparse(part.target) for part in parts if isinstance(part, ast.AugAssign)}
    uses = [(n.lineno, isinstance(n.ctx, ast.Store), n.id) for n in parts if type(n) is ast.Name]
    is_set_first = {name: is_set for _, is_set, name in sorted(uses, reverse=True)}
    return added_to | {name for name, is_set in is_set_first.items() if not is_set}
