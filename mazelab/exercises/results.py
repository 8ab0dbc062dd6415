"""Reading what an answer returned, in whatever form the learner chose."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np

from mazelab.core import Graph, Route

# What code raises on a value of a shape that it did not expect.
WRONG_SHAPE = TypeError, ValueError, LookupError, AttributeError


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
