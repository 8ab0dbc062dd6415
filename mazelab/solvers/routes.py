"""A route is a list of cells from start to goal, both included."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from mazelab.graph import as_space
from mazelab.grids import Cell

Route = list[Cell]


class ParentCycleError(ValueError):
    """Parent pointers that run in a circle, and so never lead back to the start."""

    def __init__(self, cycle: list[Cell]) -> None:
        super().__init__(cycle)
        self.cycle = cycle

    def __str__(self) -> str:
        cells = [*self.cycle[:8], *["…"] * (len(self.cycle) > 8), self.cycle[0]]
        return (
            f"The parent pointers run in a cycle, {' → '.join(map(str, cells))}, "
            "and never reach a start whose parent is None."
        )


def route_to(goal: Cell, parent: Mapping[Cell, Cell | None]) -> Route:
    """Follow parent pointers from the goal back to the start, whose parent is None.

    Pointers that run in a cycle raise a ValueError that names it.

    >>> import mazelab as ml
    >>> ml.route_to((0, 2), {(0, 0): None, (0, 1): (0, 0), (0, 2): (0, 1)})
    [(0, 0), (0, 1), (0, 2)]
    """
    place: dict[Cell, int] = {}  # Of each cell in the route, counted from the goal.
    cell: Cell | None = goal
    while cell is not None:
        if cell in place:
            raise ParentCycleError(list(place)[place[cell] :])
        place[cell] = len(place)
        cell = parent[cell]
    return list(place)[::-1]


def route_cost(maze: Any, route: Sequence[Any]) -> float:
    """The sum of the costs of a route's moves, in a maze or a graph.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> maze.terrain = [[1, 3, 1], [1, 1, 1]]
    >>> ml.route_cost(maze, [(0, 0), (0, 1), (0, 2)])
    4.0
    """
    if not hasattr(maze, "cost"):
        maze = as_space(maze)
    return sum(maze.cost(a, b) for a, b in pairwise(route))
