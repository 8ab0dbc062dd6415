"""A route is a list of cells from start to goal, both included."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from mazelab.core.graph import as_space
from mazelab.core.grids import Cell
from mazelab.core.inputs import named
from mazelab.core.space import Space

Route = list[Cell]


class ParentCycleError(ValueError):
    """Parent pointers that run in a circle, and so never lead back to the start."""

    def __init__(self, cycle: list[Cell]) -> None:
        super().__init__(cycle)
        self.cycle = cycle

    def __str__(self) -> str:
        shown = self.cycle if len(self.cycle) <= 8 else [*self.cycle[:8], "…"]
        cells = [*shown, self.cycle[0]]
        return (
            f"The parent pointers run in a cycle, {' → '.join(map(str, cells))}, "
            "and never reach a start whose parent is None."
        )


class NoParentError(KeyError, ValueError):
    """A cell with no parent pointer: a KeyError as from any dict, and a ValueError as bad input."""

    def __str__(self) -> str:
        return (
            f"{self.args[0]!r} has no parent. Call route_to only once the goal is reached, "
            "and give the start the parent None."
        )


def route_to(goal: Cell, parent: Mapping[Cell, Cell | None]) -> Route:
    """Follow parent pointers from the goal back to the start, whose parent is None.

    Pointers that run in a cycle raise a ValueError that names it.

    >>> import mazelab as ml
    >>> ml.route_to((0, 2), {(0, 0): None, (0, 1): (0, 0), (0, 2): (0, 1)})
    [(0, 0), (0, 1), (0, 2)]
    """
    if isinstance(goal, Mapping):
        raise TypeError("The goal comes first, as in route_to(goal, parent).")
    place: dict[Cell, int] = {}  # Of each cell in the route, counted from the goal.
    cell: Cell | None = goal
    while cell is not None:
        if cell in place:
            raise ParentCycleError(list(place)[place[cell] :])
        place[cell] = len(place)
        try:
            cell = parent[cell]
        except KeyError:
            raise NoParentError(cell) from None
    return list(place)[::-1]


def route_cost(maze: Any, route: Sequence[Any]) -> float:
    """The sum of the costs of a route's moves, in a maze or a graph.

    A route that jumps, crosses a wall or runs against a one-way edge raises a ValueError.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> maze.terrain = [[1, 3, 1], [1, 1, 1]]
    >>> ml.route_cost(maze, [(0, 0), (0, 1), (0, 2)])
    4.0
    """
    if not hasattr(maze, "cost"):
        maze = as_space(maze)
    if route is None:
        raise TypeError(
            "The route is None, which is how a solver says that there is none. "
            "Test for that before asking what it costs."
        )
    if not isinstance(route, Iterable):
        raise TypeError(f"A route is a list of cells or nodes, as from solve, not {named(route)}.")
    if not isinstance(maze, Space):  # A user's own class, with a `cost` method.
        return sum(maze.cost(a, b) for a, b in pairwise(route))
    moves = list(pairwise(map(maze.cell, route)))
    cost = sum(maze.cost(a, b) for a, b in moves)
    for a, b in moves:
        if not maze.is_open(a, b) and b not in maze.exits(a):  # A subclass may add exits.
            fault = (
                "stands still" if a == b else "crosses a wall" if maze.is_walled(a, b) else "jumps"
            )
            raise ValueError(
                f"The route {fault} from {a} to {b}. Each move must be to an exit, "
                f"and those of {a} are {maze.exits(a)}."
            )
    return cost
