"""Compiling a function along with its helpers, and keeping the package's own on disk."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from numbers import Number
from pathlib import Path
from types import CellType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from numba.core.errors import NumbaError, UnsupportedBytecodeError
from numba.extending import overload

from mazelab import core
from mazelab.core.randomness import require_list_and_rng
from mazelab.run.algorithm import names_in
from mazelab.run.compiled.cache import digest, sealed
from mazelab.run.compiled.errors import RunsPlainError
from mazelab.run.compiled.sameness import refusing_differences
from mazelab.run.compiled.stand_ins import STAND_INS, with_cell_containers


def machine_code(function: object, arguments: list[object]) -> Any:
    """The function, compiled for arguments of these types."""
    if not isinstance(function, FunctionType):
        raise TypeError(f"Only a function made with def can be compiled, not {function!r}.")
    if is_ours(function):
        function = _with_stand_ins(function)
    try:
        signature = tuple(map(numba.typeof, arguments))
        compiled = _compile(function, frozenset(_uses(function, {function})), signature)
    except (NumbaError, UnsupportedBytecodeError, NotImplementedError, ValueError) as error:
        raise TypeError(
            f"numba cannot compile {function.__name__}; its reasons are above. Keep to numbers, "
            "tuples, lists and arrays, draw only through rng.random(), and do not recurse. "
            "Or leave out compiled=True."
        ) from error.with_traceback(None)
    if isinstance(compiled, str):
        raise RunsPlainError(compiled)
    return compiled


@lru_cache(maxsize=128)
def _compile(function: FunctionType, uses: frozenset[tuple[str, object]], signature: Any) -> object:
    """Machine code, or the reason to do without: that is slow to find, so it is cached too."""
    helpers = {value for _, value in uses if isinstance(value, FunctionType)}
    for helper in filter(is_ours, helpers):
        _register(helper)
    if is_ours(function):
        return _through_the_cache(function, signature)
    try:
        with refusing_differences():  # And a wrong index into an array raises, as in Python.
            return numba.njit(signature, nogil=True, boundscheck=True)(_afresh(function, {}))
    except RunsPlainError as reason:
        return str(reason)


def _through_the_cache(function: FunctionType, signature: Any) -> object:
    with suppress(RuntimeError, OSError):  # There is nowhere to keep it.
        twin = _stamped(function)
        compiled: Any = numba.njit(nogil=True, cache=True)(twin)
        with sealed(Path(compiled.stats.cache_path), twin.__qualname__):
            compiled.compile(signature)
        compiled.disable_compile()
        return compiled
    return numba.njit(signature, nogil=True)(function)


@cache
def _register(helper: FunctionType) -> None:
    options: Any = {"forceinline": True, "boundscheck": not is_ours(helper)}

    @overload(helper, jit_options=options, strict=False)
    def source(*arguments: object, **keywords: object) -> FunctionType:
        return _with_stand_ins(helper) if is_ours(helper) else helper


def is_ours(function: object) -> bool:
    return str(getattr(function, "__module__", "")).startswith("mazelab.")


def _uses(function: FunctionType, seen: set[FunctionType]) -> Iterator[tuple[str, object]]:
    """The helpers and constants that numba will build in. When one changes, we compile again."""
    yield f"{id(function)} defaults", _constant(function.__defaults__)
    names = set(names_in(function.__code__))
    closure = (cell.cell_contents for cell in function.__closure__ or ())
    scope = function.__globals__ | dict(zip(function.__code__.co_freevars, closure, strict=True))
    scopes, modules = [scope], set[ModuleType]()
    for each in scopes:  # It grows, as in `settings.maze.BIAS`.
        inner = {each[name] for name in names if isinstance(each.get(name), ModuleType)} - modules
        modules |= inner
        scopes += map(vars, inner)
    for name, value in [(name, each[name]) for each in scopes for name in names if name in each]:
        place = f"{id(function)} {name}"
        if not isinstance(value, FunctionType):
            yield place, _constant(value)
        elif value in (*STAND_INS.values(), require_list_and_rng):
            continue  # numba knows these already.
        elif is_ours(value) or value.__module__ == function.__module__:
            yield place, value
            if value not in seen:
                seen.add(value)
                yield from _uses(value, seen)
        else:  # A library's.
            yield place, _constant(value)


def _constant(value: object) -> object:
    """Equal for two values only if numba would build in the same thing."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    if isinstance(value, tuple):
        return type(value), *map(_constant, value)
    if isinstance(value, Number | str | bytes | np.generic):
        return repr(value)
    if callable(value) or isinstance(value, Enum):
        return id(value), repr(value)
    return None  # numba refuses any other global, such as a list.


@cache
def _with_stand_ins(function: FunctionType) -> FunctionType:
    twin = _twin(function, function.__globals__ | STAND_INS)
    with suppress(OSError):  # With no source to read, only the searches cannot be compiled.
        twin.__code__ = with_cell_containers(function.__code__)
    return twin


def _stamped(function: FunctionType) -> FunctionType:
    """A twin named after all the source that goes into it, as numba watches only its own file."""
    files = [*Path(core.__file__).parent.rglob("*.py"), *Path(__file__).parent.glob("*.py")]
    twin = _twin(function, function.__globals__)
    twin.__qualname__ += f"_{digest(sorted(files))[:12]}"
    return twin


def _afresh(function: FunctionType, twins: dict[FunctionType, FunctionType]) -> FunctionType:
    """A twin that calls twins of the user's helpers, as numba never compiles a helper twice."""

    def renewed(value: Any) -> object:
        is_helper = isinstance(value, FunctionType) and value.__module__ == function.__module__
        if not is_helper:
            return value
        if value not in twins:
            _register(_afresh(value, twins))
        return twins[value]

    scope = dict(function.__globals__)
    closure = tuple(CellType() for _ in function.__closure__ or ())
    twins[function] = FunctionType(function.__code__, scope, None, function.__defaults__, closure)
    for name in scope.keys() & names_in(function.__code__):
        scope[name] = renewed(scope[name])
    for cell, original in zip(closure, function.__closure__ or (), strict=True):
        cell.cell_contents = renewed(original.cell_contents)
    return twins[function]


def _twin(function: FunctionType, scope: dict[str, object]) -> FunctionType:
    return FunctionType(function.__code__, scope, None, function.__defaults__, function.__closure__)
