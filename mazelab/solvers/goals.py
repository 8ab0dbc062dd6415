"""Several goals, which one search can take for a single goal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazelab.grids import Cell


class AnyOf(NamedTuple):
    """It equals each of its cells, so `dijkstra` stops at the first that it takes."""

    shape: tuple[int, int]  # With a tuple first, numba will not compare this item by item.
    rank: NDArray[np.int32]  # Below 0 at a goal. Of goals that cost the same, the lowest wins.

    def __eq__(self, cell: Any) -> bool:
        return self.rank[cell] < 0


def any_of(goals: Sequence[Cell], shape: tuple[int, int]) -> AnyOf:
    """A tie goes to the goal that is listed first."""
    rank = np.zeros(shape, dtype=np.int32)
    rank[tuple(np.transpose(goals))] = range(-len(goals), 0)
    return AnyOf(shape, rank)


class AnyNode(frozenset[Any]):
    """The same for a graph: it equals each of its nodes."""

    def __eq__(self, node: object) -> bool:
        return node in self
