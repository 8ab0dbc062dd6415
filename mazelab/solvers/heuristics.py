"""Heuristics: guesses at the distance from a cell to the goal, as if there were no walls."""

import math
from collections.abc import Callable

from mazelab.grids import Cell
from mazelab.inputs import look_up, number_between
from mazelab.maze import Maze
from mazelab.tiles import TileGrid

Heuristic = Callable[[Cell, Cell], float]


def manhattan(cell: Cell, goal: Cell) -> float:
    """Rows apart plus columns apart."""
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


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
    "euclidean": math.dist,
    "octile": octile,
    "hex": hexagonal,
    "zero": lambda cell, goal: 0,
}


def heuristic_for(maze: Maze | TileGrid, wanted: str | Heuristic | None) -> Heuristic:
    """The user's function, or a named distance priced at the maze's cheapest terrain.

    The default is the distance that suits the maze's grid, so it never guesses too high.
    """
    if callable(wanted):
        guess = wanted
        return lambda cell, goal: number_between("A heuristic's guess", guess(cell, goal), 0)
    if wanted is None:
        square = isinstance(maze, TileGrid) or maze.grid.name == "square"
        wanted = "manhattan" if square else maze.grid.name  # type: ignore[union-attr]
    distance = look_up("heuristic", wanted, HEURISTICS)
    if isinstance(maze, TileGrid) or maze.terrain is None:
        return distance
    cheapest = float(maze.terrain[maze.mask].min())
    return lambda cell, goal: cheapest * distance(cell, goal)


def checked_heuristic(name: str, wanted: str | Heuristic | None) -> str | Heuristic | None:
    """Refuse an unknown name before the search begins."""
    if wanted is not None and not callable(wanted):
        look_up(name, wanted, HEURISTICS)
    return wanted
