"""Checks on what users pass in. Each returns a clean value, or says what is wrong."""

import difflib
import inspect
import math
import os
import reprlib
from collections.abc import Callable, Mapping, Sized
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazelab.core.grids import Cell

T = TypeVar("T")

MAX_CELLS = 50_000_000


def described(value: object) -> str:
    """A value in a few words, for a message."""
    if inspect.isroutine(value) or inspect.isclass(value):
        return f"the {'class' if inspect.isclass(value) else 'function'} {value.__name__}"
    if isinstance(value, np.ndarray):
        return f"an array of shape {value.shape}"
    if isinstance(value, str | Real | list | tuple | set | dict | range | os.PathLike | None):
        return _short.repr(value)
    kind = type(value).__name__
    return f"{'an' if kind[0] in 'AEIOUaeiou' else 'a'} {kind}"


class _Short(reprlib.Repr):
    def repr_instance(self, value: object, level: int) -> str:
        text = repr(value)  # Cut in the middle, a maze or a trace would be hard to recognise.
        return text if len(text) <= 40 else f"<{type(value).__name__}>"


_short = _Short()
_name = reprlib.Repr()
_name.maxstring = _name.maxother = 120  # Names may differ only in the middle.
named = _name.repr


def wrong(name: str, wanted: str, value: Any, advice: str = "") -> TypeError:
    """The error for an argument that is not what it must be."""
    return TypeError(f"{name} must be {wanted}, not {described(value)}. {advice}".rstrip())


def not_a_maze(value: object, wanted: str = "a maze, as from generate") -> TypeError:
    """The error for something else in a maze's place, with the way from it to a maze."""
    if value is None:
        advice = "A function that carves in place returns None, so pass the maze that it carved."
    elif isinstance(value, str | os.PathLike):
        advice = "The maze comes first. To read one from a file or from text, use ml.load."
    elif isinstance(value, list | tuple | np.ndarray):
        advice = "The maze comes first. Use ml.load(rows) for tiles, or ml.Graph(edges)."
    elif hasattr(value, "after"):
        advice = "Its maze is trace.after."
    else:
        advice = "Call it, and pass what it returns." if callable(value) else ""
    return TypeError(f"Expected {wanted}, not {described(value)}. {advice}".rstrip())


def flag(name: str, value: object) -> bool:
    """Return True or False. Python would take "False", or any full list, for True."""
    if isinstance(value, Sized) and len(value) and str(value).lower() not in ("true", "yes"):
        raise wrong(name, "True or False", value)
    return bool(value)


def whole_number(name: str, value: object, least: int) -> int:
    """Return `value` as a plain int of at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, such as 10, not {described(value)}.")
    if int(value) < least:
        raise ValueError(f"{name} must be {least} or more, not {value}.")
    return int(value)


def number_between(name: str, value: object, low: float, high: float = math.inf) -> float:
    """Return `value` as a finite float from `low` to `high`."""
    span = f"{low:g} or more" if high == math.inf else f"from {low:g} to {high:g}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, {span}, not {described(value)}.")
    if not (low <= float(value) <= high and math.isfinite(value)):
        raise ValueError(f"{name} must be a finite number, {span}, not {value}.")
    return float(value)


def checked_size(
    rows: object, cols: object, least: int = 1, most: int = MAX_CELLS
) -> tuple[int, int]:
    """Return rows and columns as plain ints, before any memory is spent on them."""
    rows, cols = whole_number("rows", rows, least), whole_number("cols", cols, least)
    if rows * cols > most:
        raise ValueError(
            f"{rows}×{cols} is {rows * cols:,} cells, and the limit is {most:,}. "
            "Choose a smaller size."
        )
    return rows, cols


def checked_cell(cell: Any, rows: int, cols: int) -> Cell:
    """Return `cell` as a tuple of plain ints that lies inside a rows × cols rectangle."""
    try:
        row, col = cell
    except (TypeError, ValueError):
        row = col = None
    if type(row) is not int or type(col) is not int:  # Plain ints skip the slow test.
        if not all(isinstance(part, Integral) for part in (row, col)):
            raise TypeError(
                f"A cell is a (row, col) pair of whole numbers, not {reprlib.repr(cell)}."
            )
        row, col = int(row), int(col)
    if 0 <= row < rows and 0 <= col < cols:
        return row, col
    raise ValueError(
        f"{(row, col)} is outside the {rows}×{cols} maze. "
        f"Rows run from 0 to {rows - 1} and columns from 0 to {cols - 1}."
    )


def look_up(kind: str, name: object, choices: Mapping[str, T]) -> T:
    """Return the choice called `name`, or list the names that exist."""
    if not isinstance(name, str) or name not in choices:
        near = difflib.get_close_matches(name.lower(), choices, 1) if isinstance(name, str) else []
        raise ValueError(
            f"Unknown {kind} {_short.repr(name)}. Choose from {', '.join(choices)}."
            + "".join(f" Did you mean {each!r}?" for each in near)
        )
    return choices[name]


def as_table(name: str, rows: ArrayLike) -> np.ndarray:
    """Return a new array of the rows, or say that they do not make a rectangle."""
    try:
        return np.array(rows, order="C")
    except ValueError:
        raise ValueError(
            f"The rows of {name} are not all the same length. Make the short rows longer."
        ) from None
