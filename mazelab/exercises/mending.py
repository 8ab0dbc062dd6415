"""Proving a suspected mistake by experiment: mend just that, and see whether the code then passes.

The learner's function is put back afterwards, and the mended code is never shown.
"""

import ast
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.report import Fault
from mazelab.exercises.running import Run, Session
from mazelab.exercises.state import leaving_no_trace
from mazelab.recording.snapshots import fields_of, is_learners_object
from mazelab.recording.source import parsed
from mazelab.recording.statements import Chain, chain_of

MOST_SUSPECTS = 12
_TURNED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}

# Given a way to make a fresh Answer for each run, says whether the code passes.
Trial = Callable[[Callable[[], Answer]], bool]


class Suspect(NamedTuple):
    code: CodeType
    tree: ast.Module  # Of the mended function.
    cause: Cause
    hint: str


def explain_by_mending(fault: Fault, answer: Answer, run: Run, passes: Trial) -> bool:
    """Give the fault its cause and hint, if one small change cures it."""
    for suspect in list(_suspects(run))[:MOST_SUSPECTS]:
        with _mended(suspect) as changed, leaving_no_trace(answer.session.slots):
            if changed and passes(lambda: _fresh(answer)):
                fault.cause, fault.hint = suspect.cause, suspect.hint
                return True
    if run.deepest > 2 and (name := reshuffled_list(answer, passes)):
        fault.cause = Cause.SHARED_LIST
        fault.hint = f"All the recursive calls share one list, `{name}`. {Cause.SHARED_LIST.value}"
        return True
    return False


def reshuffled_list(answer: Answer, passes: Trial) -> str | None:
    """The name of a list that deeper calls reorder, if the code passes once that is undone."""
    keeper = _OrderKeeper()
    with leaving_no_trace(answer.session.slots):
        return keeper.name if passes(lambda: _fresh(answer, keeper.on_event)) else None


def _fresh(answer: Answer, meddle: Any = None) -> Answer:
    """In a session of its own, a run gets no extra time, and leaves no mark on the report."""
    session = Session(answer.session.slots)
    session.prepare, session.meddle = answer.session.prepare, meddle
    return Answer(answer.function, session)


def _suspects(run: Run) -> Iterator[Suspect]:
    inner = {id(const) for code in run.codes.values() for const in code.co_consts}
    for code in (code for key, code in run.codes.items() if key not in inner):
        for index, node in enumerate(ast.walk(parsed(code)[1])):
            if isinstance(node, ast.For | ast.Compare) and node.lineno in run.last_visit:
                tree = parsed(code)[1]
                if finding := _mend(list(ast.walk(tree))[index], run):
                    yield Suspect(code, tree, *finding)


def _mend(node: Any, run: Run) -> tuple[Cause, str] | None:
    if isinstance(node, ast.Compare):
        if len(node.ops) > 1 or type(node.ops[0]) not in _TURNED:
            return None
        was = ast.unparse(node)
        node.ops = [_TURNED[type(node.ops[0])]()]
        said = f"On line {node.lineno}, `{was}` is the wrong way round."
        return Cause.WRONG_WAY_ROUND, f"{said} Turned round, it passed the small cases."
    counted = isinstance(node.iter, ast.Call) and chain_of(node.iter.func) == ("enumerate",)
    items = chain_of(node.iter.args[0] if counted else node.iter)
    for line in _removals(node, items) if items else ():
        if line in run.last_visit:
            node.iter = ast.Call(ast.Name("list", ast.Load()), [node.iter], [])
            name = ".".join(items)
            said = f"Line {line} removes from `{name}` while line {node.lineno} loops over it."
            return Cause.REMOVES_IN_LOOP, f"{said} {Cause.REMOVES_IN_LOOP.value}"
    return None


def _removals(loop: ast.For, items: Chain) -> Iterator[int]:
    for node in ast.walk(loop):
        if isinstance(node, ast.Call) and chain_of(node.func) in (
            (*items, "remove"),
            (*items, "pop"),
        ):
            yield node.lineno
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del):
            yield from [node.lineno] * (chain_of(node.value) == items)


@contextmanager
def _mended(suspect: Suspect) -> Iterator[bool]:
    """Swap the mended code into the function itself, so that its callers use it too."""
    old, body = suspect.code, suspect.tree.body
    outer: Any = ast.parse(f"def outer({', '.join(old.co_freevars)}): pass")
    if old.co_freevars:  # It needs a function around it, to find those names in.
        outer.body[0].body = body
    else:
        outer.body = body
    try:
        new = compile(ast.fix_missing_locations(outer), old.co_filename, "exec")
    except SyntaxError:
        new = old.replace(co_consts=())
    twins = [c for c in _codes(new) if (c.co_name, c.co_freevars) == (old.co_name, old.co_freevars)]
    functions = [each for each in gc.get_referrers(old) if isinstance(each, FunctionType)]
    try:
        for function in functions if twins else ():
            function.__code__ = twins[0]
        yield bool(functions and twins)
    finally:
        for function in functions:
            function.__code__ = old


def _codes(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes(inner)


class _OrderKeeper:
    """As a recursive call returns, puts the short lists that it shared back in their old order."""

    def __init__(self) -> None:
        self.name: str | None = None
        self._open: list[tuple[CodeType, list[tuple[str, list[Any], list[Any]]]]] = []

    def on_event(self, frame: FrameType, event: str) -> None:
        if event == "call":
            again = any(code is frame.f_code for code, _ in self._open)
            lists = _short_lists(frame) if again else ()
            self._open.append((frame.f_code, [(name, each, each[:]) for name, each in lists]))
        elif event == "return" and self._open:
            for name, items, before in self._open.pop()[1]:
                now, then = list(map(id, items)), list(map(id, before))
                if now != then and sorted(now) == sorted(then):
                    items[:], self.name = before, name


def _short_lists(frame: FrameType) -> Iterator[tuple[str, list[object]]]:
    names = {name: frame.f_globals.get(name) for name in frame.f_code.co_names} | dict(
        frame.f_locals
    )
    for name, value in names.items():
        inner = vars(type(value)) | fields_of(value) if is_learners_object(value) else {}
        for label, each in [(name, value), *((f"{name}.{key}", v) for key, v in inner.items())]:
            if type(each) is list and 1 < len(each) <= 8:
                yield label, each
