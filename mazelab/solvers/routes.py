"""A route is a list of cells from start to goal, both included."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from mazelab.grids import Cell
from mazelab.maze import Maze

Route = list[Cell]


def route_to(goal: Cell, parent: Mapping[Cell, Cell | None]) -> Route:
    """Follow parent pointers from the goal back to the start, whose parent is None."""
    route = []
    cell: Cell | None = goal
    while cell is not None:
        route.append(cell)
        cell = parent[cell]
    return route[::-1]


def route_cost(maze: Maze, route: Sequence[Cell]) -> float:
    """The sum of the costs of a route's moves."""
    return sum(maze.cost(a, b) for a, b in pairwise(route))
