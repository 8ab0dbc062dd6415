"""Spotting code that takes the items of a set in order. numba's order is not Python's."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FunctionType
from typing import Any

from numba import types
from numba.core.rewrites import Rewrite, register_rewrite

from mazelab.compiled.errors import RunsPlainError

_watching = ContextVar("watching", default=False)  # The user may have numba code of their own.


@contextmanager
def refusing_set_order() -> Iterator[None]:
    """Whatever is compiled meanwhile, helpers included, may raise RunsPlainError."""
    token = _watching.set(True)
    try:
        yield
    finally:
        _watching.reset(token)


@register_rewrite("after-inference")
class _Inspection(Rewrite):
    """numba shows it each block of code, once the types are known. It rewrites nothing."""

    def match(self, function: Any, block: Any, type_of: Any, calls: Any) -> bool:
        if _watching.get() and not function.func_id.modname.startswith("numba."):
            for expression in block.find_exprs():
                if _takes_set_order(expression, type_of):
                    raise RunsPlainError(
                        f"On line {expression.loc.line}, {function.func_id.func_name} takes a "
                        "set's items in order, and numba's order differs from Python's. "
                        "To compile it, use sorted(the_set), or a list."
                    )
        return False


def _takes_set_order(expression: Any, type_of: dict[str, Any]) -> bool:
    def is_set(variable: Any) -> bool:
        return isinstance(type_of[variable.name], types.Set)

    if expression.op == "getattr":
        return expression.attr == "pop" and is_set(expression.value)
    if expression.op in ("getiter", "exhaust_iter"):
        return is_set(expression.value)
    if expression.op != "call" or not any(map(is_set, expression.list_vars())):
        return False
    callee = type_of[expression.func.name]
    key = getattr(callee, "typing_key", None)
    if isinstance(callee, types.BoundFunction):
        return not isinstance(callee.this, types.Set) and key != "list.append"
    if isinstance(key, FunctionType) and not key.__module__.startswith("numpy"):
        return False  # A helper, which is inspected in its turn.
    # A key can tie, and then the first item wins.
    return key not in (len, bool, set, sorted, min, max) or "key" in dict(expression.kws)
