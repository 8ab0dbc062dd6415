"""Checks on what users pass in. Each returns a clean value, or says what is wrong."""

import math
import reprlib
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazelab.grids import Cell

T = TypeVar("T")

MAX_CELLS = 50_000_000


def whole_number(name: str, value: Any, least: int) -> int:
    """Return `value` as a plain int of at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, such as 10, not {reprlib.repr(value)}.")
    if int(value) < least:
        raise ValueError(f"{name} must be {least} or more, not {value}.")
    return int(value)


def number_between(name: str, value: Any, low: float, high: float = math.inf) -> float:
    """Return `value` as a finite float from `low` to `high`."""
    span = f"{low:g} or more" if high == math.inf else f"from {low:g} to {high:g}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, {span}, not {reprlib.repr(value)}.")
    if not (low <= float(value) <= high and math.isfinite(value)):
        raise ValueError(f"{name} must be a finite number, {span}, not {value}.")
    return float(value)


def checked_size(rows: Any, cols: Any, least: int = 1, most: int = MAX_CELLS) -> tuple[int, int]:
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


def look_up(kind: str, name: Any, choices: Mapping[str, T]) -> T:
    """Return the choice called `name`, or list the names that exist."""
    if not isinstance(name, str) or name not in choices:
        raise ValueError(f"Unknown {kind} {reprlib.repr(name)}. Choose from {', '.join(choices)}.")
    return choices[name]


def as_table(name: str, rows: ArrayLike) -> NDArray[Any]:
    """Return a new array of the rows, or say that they do not make a rectangle."""
    try:
        return np.array(rows, order="C")
    except ValueError:
        raise ValueError(
            f"The rows of {name} are not all the same length. Fill out the short ones."
        ) from None
