"""A route is a list of cells from start to goal, both included."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import Any

from mazelab.graph import Space, as_space
from mazelab.graph_inputs import named
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.tiles import Tile, TileGrid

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


class NoParentError(KeyError, ValueError):
    """A cell on the way back that has no parent pointer."""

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
    if isinstance(maze, Space):
        route = [maze.cell(cell) for cell in route]
    if isinstance(maze, Maze | TileGrid):  # A graph's `cost` refuses a missing edge by itself.
        for a, b in pairwise(route):
            _require_open(maze, a, b)
    return sum(maze.cost(a, b) for a, b in pairwise(route))


def _require_open(maze: Maze | TileGrid, a: Cell, b: Cell) -> None:
    """It reads the walls before it asks for exits, which a check of a solver counts as a look."""
    if isinstance(maze, Maze):
        moves, step = maze.grid.moves[a[1] & 1], (b[0] - a[0], b[1] - a[1])
        touching = step in moves[maze.grid.all_sides]
        is_open = step in moves[maze.grid.all_sides ^ maze.walls.item(a)]
    else:
        touching = dist(a, b) == 1
        is_open = touching and maze[b] is not Tile.WALL
    if not is_open and b not in maze.exits(a):
        fault = "crosses a wall" if touching else "stands still" if a == b else "jumps"
        raise ValueError(
            f"The route {fault} from {a} to {b}. Each move must be to an exit, "
            f"and those of {a} are {maze.exits(a)}."
        )
