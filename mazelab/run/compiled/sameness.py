"""Holding a user's compiled code to what is known to give the same result as in Python."""

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from types import FunctionType
from typing import Any

from numba import types
from numba.core import ir
from numba.core.registry import cpu_target
from numba.core.rewrites import Rewrite, register_rewrite
from numba.extending import register_jitable

from mazelab.run.compiled.errors import RunsPlainError

# Functions and methods of Python, heapq, math and NumPy. Left out are those that sort with ties,
# add up floats, hash or draw at random, and any that nobody has compared.
SAME = frozenset(
    """
    abs all any bool dict divmod enumerate float int iter len list max min next print range
    round set slice sorted str sum tuple zip
    __setitem__ add append clear copy count discard extend get index insert items keys pop remove
    reverse setdefault sort update values
    heapify heappop heappush heappushpop heapreplace
    ceil exp floor isfinite isinf isnan log sqrt
    arange argmax argmin argwhere array empty empty_like fill flatten full full_like nonzero ones
    ones_like ravel reshape where zeros zeros_like
    """.split()  # noqa: SIM905
)
# What can overflow on whole numbers, and the same on floats, which do not wrap round.
ON_FLOATS: dict[object, Callable[[float, float], float]] = {
    operator.add: operator.add,
    operator.sub: operator.sub,
    operator.mul: operator.mul,
    operator.pow: operator.pow,
    operator.lshift: register_jitable(lambda number, places: number * 2.0**places),
}
LARGEST = 2.0**62  # Well short of 2**63, as the test is made in rounded floats.
OUT_OF_RANGE = "A calculation on whole numbers gave a result that numba's integers cannot hold."

_watching = ContextVar("watching", default=False)  # The user may have numba code of their own.


@contextmanager
def refusing_differences() -> Iterator[None]:
    """What is compiled meanwhile, helpers included, may raise RunsPlainError, now or as it runs."""
    token = _watching.set(True)
    try:
        yield
    finally:
        _watching.reset(token)


@register_rewrite("after-inference")
class _Inspection(Rewrite):
    """numba shows it each block of code, once the types are known."""

    def match(self, function: Any, block: Any, type_of: Any, calls: object) -> bool:
        module, name = function.func_id.modname, function.func_id.func_name
        if not _watching.get() or module.startswith("numba."):
            return False
        for expression in block.find_exprs():
            place = f"On line {expression.loc.line}, {name}"
            if _takes_set_order(expression, type_of):
                raise RunsPlainError(
                    f"{place} takes a set's items in order, and numba's order differs from "
                    "Python's. To compile it, use sorted(the_set), or a list."
                )
            if module.startswith("mazelab."):
                continue
            if expression.op == "call" and (call := _doubtful(expression, type_of, calls)):
                raise RunsPlainError(f"{place} calls {call}, and numba's result may differ.")
            if expression.op in ("binop", "inplace_binop"):
                _guard_range(expression, type_of)
        return False


def _doubtful(call: Any, type_of: dict[str, Any], calls: Any) -> str | None:
    """The call in words, unless it is sure to give what it gives in Python."""
    callee = type_of[call.func.name]
    if isinstance(callee, types.NumberClass | types.NamedTupleClass | types.ExceptionClass):
        return None
    if isinstance(callee, types.Dispatcher):
        return None  # A helper, which is inspected in its turn or was compiled by the user.
    key = callee.typing_key
    if isinstance(callee, types.BoundFunction):
        name = str(key[1] if isinstance(key, tuple) else key).rpartition(".")[2]
        is_rng = isinstance(callee.this, types.NumPyRandomGeneratorType)
        if isinstance(callee.this, types.BaseNamedTuple) or (
            is_rng and name in ("random", "uniform")
        ):
            return None
    elif isinstance(key, FunctionType) and not key.__module__.startswith("numpy"):
        return None
    else:
        name = getattr(key, "__name__", str(key))
    if "key" in dict(call.kws):
        return f"{name} with key="
    adds_floats = name == "sum" and not isinstance(calls[call].return_type, types.Integer)
    return name if adds_floats or name not in SAME else None


def _guard_range(expression: Any, type_of: dict[str, object]) -> None:
    """Python's integers have no limit, and NumPy's small ones wrap round sooner than numba's."""
    kinds = [types.unliteral(type_of[side.name]) for side in (expression.lhs, expression.rhs)]
    field = "fn" if expression.op == "binop" else "immutable_fn"
    operation = getattr(expression, field)
    if operation in ON_FLOATS and all(isinstance(kind, types.Integer) for kind in kinds):
        low = max(-LARGEST, *(float(kind.minval) for kind in kinds))
        high = min(LARGEST, *(float(kind.maxval) for kind in kinds))
        setattr(expression, field, _within(operation, low, high))
        expression.static_lhs = expression.static_rhs = ir.UNDEFINED  # Only operators take these.


@cache
def _within(operation: Any, low: float, high: float) -> object:
    on_floats = ON_FLOATS[operation]

    def guarded(a: int, b: int) -> int:
        estimate = on_floats(float(a), float(b))
        if not low <= estimate <= high or 0 < abs(estimate) < 1:  # As from a negative power.
            raise RunsPlainError(OUT_OF_RANGE)
        return operation(a, b)

    register_jitable(forceinline=True, _nrt=False)(guarded)
    cpu_target.typing_context.refresh()  # The compilation under way has yet to hear of it.
    return guarded


def _takes_set_order(expression: Any, type_of: dict[str, object]) -> bool:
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
