"""Cures that are small edits to the learner's code. The edited code is never shown or kept."""

import ast
import gc
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from textwrap import indent
from types import CodeType, FunctionType
from typing import Any

from mazelab.exercises.causes import Cause
from mazelab.exercises.kit.slips import Slip, Trials
from mazelab.exercises.running.trees import parsed

MOST_EDITS = 16
_TURNED = {ast.Lt: ">", ast.Gt: "<", ast.LtE: ">=", ast.GtE: "<="}

Edit = tuple[str | Cause, str, Any]  # The slip, its hint, and the node to put in.
text = ast.unparse


def edit_slips(trials: Trials) -> Iterator[Slip]:
    """A slip for each edit that suits a line which the failing run went through."""
    run = trials.run
    inner = {id(const) for code in run.codes.values() for const in code.co_consts}
    for code in (code for key, code in run.codes.items() if key not in inner):
        tree: Any = parsed(code)
        nodes: Iterator[Any] = ast.walk(tree)
        ran = [node for node in nodes if _ran(node, run.last_visit)]
        edits = [(node, *edit) for node in ran for edit in _edits(node)][:MOST_EDITS]
        users = [f for f in gc.get_referrers(code) if isinstance(f, FunctionType)] if edits else []
        for node, name, hint, new in edits:
            cure = partial(_edited, users, code, tree, node)
            # Turning a test round proves nothing if switching it off does as well.
            controls = map(ast.Constant, [True, False] if name is Cause.WRONG_WAY_ROUND else [])
            if trials.are_cured(cure(new)) and not any(map(trials.are_cured, map(cure, controls))):
                yield Slip(name, hint)


def _ran(node: Any, lines: dict[int, int]) -> bool:
    return isinstance(node, ast.FunctionDef) or getattr(node, "lineno", None) in lines


def _edits(node: Any) -> Iterator[Edit]:
    line = node.lineno
    match node:
        case ast.Compare(left, [operator], [right]) if type(operator) in _TURNED:
            hint = (
                f"When the check reversed the comparison `{text(node)}` on line {line}, your code "
                "passed the small cases."
            )
            turned = f"({text(left)}) {_TURNED[type(operator)]} ({text(right)})"
            yield Cause.WRONG_WAY_ROUND, hint, _code(turned).value
        case ast.If(ast.Compare(ops=[operator]), [ast.Continue()], []) if type(operator) in _TURNED:
            hint = (
                f"Line {line} skips work that is needed. When the check removed that test, your "
                f"code passed the small cases. Look at the two sides of `{text(node.test)}`. Do "
                "they measure the same thing?"
            )
            yield "skips-too-much", hint, ast.Pass()
        case ast.Call(ast.Name("list" | "set" | "deque" as kind), [ast.Name(name)]):
            hint = f"`{text(node)}` splits `{name}` into its parts. Write `{kind}([{name}])`."
            yield "splits-a-cell", hint, _code(f"{kind}([{name}])").value
        case ast.AugAssign(ast.Name(name), ast.Add(), value):
            hint = (
                f"On line {line}, `+=` changes the list `{name}` in place, so the change appears "
                f"everywhere that this list is used. `{name} = {name} + ...` makes a new list."
            )
            yield "shares-a-list", hint, _code(f"{name} = {name} + ({text(value)})")
        case (
            ast.Return(ast.Call(ast.Attribute(items, "reverse")) as call)
            | ast.Assign(value=ast.Call(ast.Attribute(items, "reverse")) as call)
        ):
            hint = f"`{text(call)}` works in place and returns None. Use `{text(items)}[::-1]`."
            yield (
                "reverse-returns-none",
                hint,
                _swapped(node, call, _code(f"{text(items)}[::-1]").value),
            )
        case ast.For() | ast.While():
            yield from _return_edits(node)
            yield from _for_edits(node) if isinstance(node, ast.For) else ()
        case ast.FunctionDef():
            for name in sorted(_given_to(node, "shuffle")):
                # Each call then leaves the list in the order in which it found it.
                keeper = _code(
                    f"if _order := list({name}):\n try: pass\n finally: ({name})[:] = _order"
                )
                keeper.body[0].body = keeper.orelse = node.body
                hint = f"All the recursive calls share one list, `{name}`."
                yield Cause.SHARED_LIST, hint, _swapped(node, node.body, [keeper])


def _return_edits(loop: Any) -> Iterator[Edit]:
    last = loop.body[-1]
    for end in last, *getattr(last, "orelse", [])[-1:]:
        if isinstance(end, ast.Return):
            hint = (
                f"The `return` on line {end.lineno} is inside the loop on line {loop.lineno}, so "
                "it ends that loop too soon. When the check moved it after the loop, your code "
                "passed the small cases."
            )
            moved = _block(_swapped(loop, end, ast.Pass()), end)
            yield "returns-inside-loop", hint, moved
    for end in ast.walk(loop):
        if isinstance(end, ast.Return) and isinstance(end.value, ast.Call):
            hint = (
                f"Line {end.lineno} returns the result of the first branch that it tries. If that "
                "branch fails, try the next one."
            )
            tested = _code(f"if _found := {text(end.value)}: return _found")
            yield "tries-one-branch", hint, _swapped(loop, end, tested)


def _for_edits(loop: ast.For) -> Iterator[Edit]:
    items = text(loop.iter).removeprefix("enumerate(").removesuffix(")")
    if any(each in text(loop) for each in (f"{items}.remove(", f"{items}.pop(", f"del {items}[")):
        hint = (
            f"The loop on line {loop.lineno} removes items from `{items}` while it loops over that "
            "list."
        )
        copied = _code(f"list({text(loop.iter)})").value
        yield Cause.REMOVES_IN_LOOP, hint, _swapped(loop, loop.iter, copied)
    for name in [text(node.target) for node in ast.walk(loop) if isinstance(node, ast.AugAssign)]:
        hint = (
            f"In the loop on line {loop.lineno}, `+=` changes the list `{name}` in place, so every "
            f"iteration adds to the same list. Make a new one each time: `longer = {name} + "
            "[...]`."
        )
        renewing = _swapped(loop, loop.body, [_code(f"{name} = _kept[:]"), *loop.body])
        yield "shares-a-list", hint, _block(_code(f"_kept = {name}"), renewing)
    match loop.body:
        case [ast.If(test, [ast.Continue(lineno=line)], [])]:
            hint = (
                f"The `continue` on line {line} affects only the inner loop, on line {loop.lineno}."
            )
            scan = f"({text(test)}) for {text(loop.target)} in {text(loop.iter)}"
            yield Cause.INNER_CONTINUE, hint, _code(f"if any({scan}): continue")


def _given_to(function: ast.FunctionDef, method: str) -> set[str]:
    calls = (node for node in ast.walk(function) if isinstance(node, ast.Call) and node.args)
    return {text(call.args[0]) for call in calls if text(call.func).endswith(method)}


def _code(source: str) -> Any:
    return ast.parse(source).body[0]


def _block(*statements: Any) -> ast.If:
    return ast.If(ast.Constant(True), list(statements), [])


def _swapped(tree: Any, old: object, new: object) -> Any:
    """A copy of the tree with one part replaced."""
    return deepcopy(tree, {id(old): new})


def _edited(users: list[FunctionType], old: CodeType, tree: Any, node: Any, new: Any) -> Any:
    """A change that swaps edited code into the function itself, so that its callers use it too."""
    source = text(ast.fix_missing_locations(_swapped(tree, node, new)))
    if old.co_freevars:  # It needs a function around it, to find those names in.
        source = f"def outer({', '.join(old.co_freevars)}):\n{indent(source, ' ')}"
    twins = []
    with suppress(SyntaxError):
        codes = _codes(compile(source, old.co_filename, "exec"))
        twins = [c for c in codes if (c.co_name, c.co_freevars) == (old.co_name, old.co_freevars)]

    def change(function: Any, *arguments: Any) -> Any:
        try:
            for user in users:
                user.__code__ = twins[0]  # With no twin this raises, and so cures nothing.
            return function(*arguments)
        finally:
            for user in users:
                user.__code__ = old

    return change


def _codes(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes(inner)
