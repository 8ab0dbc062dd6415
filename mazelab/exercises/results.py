"""Reading what an answer returned, in whatever form the learner chose."""

import inspect
from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np

from mazelab.core import Cell, Graph, Route
from mazelab.exercises.answers import Answer
from mazelab.exercises.report import Fault
from mazelab.exercises.wording import show


def as_route(result: Any, maze: object = None) -> Route | None:
    """A sequence of pairs of whole numbers as a list of cells, or else None.

    Given a graph, it takes a sequence of its nodes instead.

    >>> as_route([[0, 0], [0, 1]]), as_route("abc")
    ([(0, 0), (0, 1)], None)
    """

    def is_sequence(value: object) -> bool:
        is_array = isinstance(value, np.ndarray) and value.ndim > 0
        return is_array or (isinstance(value, Sequence) and not isinstance(value, str | bytes))

    def is_cell(value: Any) -> bool:
        return (
            is_sequence(value) and len(value) == 2 and all(isinstance(n, Integral) for n in value)
        )

    if isinstance(maze, Graph):
        return list(result) if is_sequence(result) and all(n in maze for n in result) else None
    if is_sequence(result) and all(map(is_cell, result)):
        return [(int(row), int(col)) for row, col in result]
    return None


def listed_cells(answer: Answer, result: object) -> list[Cell]:
    """Cells whose order does not matter, from any kind of collection or iterator."""
    listable = isinstance(result, set | frozenset) or hasattr(result, "__next__")
    said = f"`{answer.call}` returned `{show(result)}`"
    cells = as_route(answer.run(list, result) if listable else result)
    if cells is None:
        raise Fault("wrong-type", f"{said}, not a list of cells.")
    return cells


def type_hint(result: object, maze: object = None) -> str | None:
    """The mistake behind a result that is not a list of cells, if its form shows one."""
    if inspect.isgenerator(result):
        return "With `yield`, a call only makes an iterator. Collect the cells and return the list."
    if hasattr(result, "__next__"):
        return "An iterator can be read only once. Wrap it in `list(...)`."
    if isinstance(result, set | frozenset):
        return "A set has no order. A route lists its cells from the start to the goal."
    if isinstance(result, dict) and result:
        parents = [cell for cell in result.values() if cell is not None]
        if as_route([*result, *parents], maze):
            return "These are parent pointers. Follow them back from the goal to make the route."
    if isinstance(result, list) and result:
        for end, rest in (result[0], result[1:]), (result[-1], result[:-1]):
            if end is None and as_route(rest, maze):
                return "The start's parent, None, got into the route. Stop one step sooner."
    if isinstance(result, tuple) and any(as_route(part, maze) for part in result):
        return "Return the route alone, without anything beside it."
    return None
