"""Heuristics: estimates of the distance from a cell to the goal, as if there were no walls."""

import math
from collections.abc import Callable, Collection, Mapping

from mazelab.core.graph import Graph
from mazelab.core.grids import SQUARE, Cell
from mazelab.core.inputs import look_up
from mazelab.core.space import GridSpace, Place, Space

Heuristic = Callable[[Cell, Cell], float]
HeuristicChoice = str | Heuristic | Mapping[Place, float] | None


def manhattan(cell: Cell, goal: Cell) -> float:
    """Rows apart plus columns apart."""
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def euclidean(cell: Cell, goal: Cell) -> float:
    """The length of a straight line."""
    return math.sqrt((cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2)


def octile(cell: Cell, goal: Cell) -> float:
    """Diagonal moves until level with the goal, then straight ones."""
    rows, cols = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return abs(rows - cols) + math.sqrt(2) * min(rows, cols)


def hexagonal(cell: Cell, goal: Cell) -> float:
    """Moves between hexagons. Each change of column also gains half a row."""
    rows = abs(cell[0] + cell[1] % 2 / 2 - goal[0] - goal[1] % 2 / 2)
    cols = abs(cell[1] - goal[1])
    return cols + max(0, rows - cols / 2)


HEURISTICS: dict[str, Heuristic] = {
    "manhattan": manhattan,
    "euclidean": euclidean,
    "octile": octile,
    "hex": hexagonal,
    "zero": lambda cell, goal: 0,
}


def heuristic_for(maze: Space, wanted: HeuristicChoice) -> Heuristic:
    """The user's function or dict, or a named distance times the lowest cost of a cell.

    The default is never too high: the distance that suits a maze's grid, or 0 on a graph.
    """
    if callable(wanted):
        return wanted
    if isinstance(wanted, Mapping):
        return lambda cell, goal: wanted[cell]
    if not isinstance(maze, GridSpace):
        if wanted not in (None, "zero"):
            raise ValueError(
                f'The heuristic "{wanted}" needs a grid. For a graph, pass a function (node, '
                "goal), or a dict from each node to its estimate."
            )
        return HEURISTICS["zero"]
    name, cheapest = named_heuristic(maze, wanted)
    distance = look_up("heuristic", name, HEURISTICS)
    return distance if cheapest == 1 else lambda cell, goal: cheapest * distance(cell, goal)


def named_heuristic(maze: GridSpace, name: str | None) -> tuple[str, float]:
    """The distance to use on a grid, and the least that a move can cost there."""
    if name is None:
        name = "manhattan" if maze.grid is SQUARE else maze.grid.name
    if not maze.weighted or (cells := maze.to_maze()).terrain is None:
        return name, 1.0
    return name, float(cells.terrain[cells.mask].min())


def tie_breaker(maze: Space, goals: Collection[Place] = ()) -> Callable[[Place], int]:
    """A number to put before a node in a heap, so that the lowest wins a tie.

    Goals come first, in their order. It is 0 where nodes can be compared with each other.
    """
    order: dict[Place, int] = {}
    if isinstance(maze, Graph) and maze.node_types not in ({int}, {str}):
        order = maze.ranks
    if goals:
        order = order | {goal: number for number, goal in enumerate(goals, start=-len(goals))}
    return (lambda place: order.get(place, 0)) if order else lambda place: 0
