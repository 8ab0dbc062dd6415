"""Printing a maze, with its ends and a route marked."""

from collections.abc import Iterable, Mapping, Sequence, Set

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Cell, GridSpace, Maze, Tile, TileGrid, require_maze
from mazelab.core.inputs import wrong
from mazelab.core.tile_arrays import as_characters
from mazelab.run import solve

ROUTE = len(Tile)


def to_text(
    maze: Maze | TileGrid,
    style: str = "lines",
    *,
    ends: bool = False,
    route: Sequence[Cell] | None = None,
) -> str:
    """Draw a maze as "lines" (+--+), "blocks" (██) or "plain" (#).

    `ends` marks the start S and the goals E. A route is drawn in stars, from its S to its E.

    >>> import mazelab as ml
    >>> print(ml.to_text(ml.generate(1, 3, seed=1), "plain", ends=True))
    #######
    #S   E#
    #######
    """
    require_maze(maze)
    steps = _route_tiles(maze, route)
    tiles = (TileGrid.from_maze(maze) if isinstance(maze, Maze) else maze.copy()).tiles
    if len(steps) or not ends:
        tiles[(tiles == Tile.START) | (tiles == Tile.END)] = Tile.PATH
    if len(steps):
        tiles[*steps.T] = ROUTE
        tiles[*steps[-1]], tiles[*steps[0]] = Tile.END, Tile.START
    return as_characters(tiles, style)


def with_ends_and_route(maze: Maze, route: Sequence[Cell] | None) -> NDArray[np.uint8]:
    """Tiles that keep the maze's own start and every goal, wherever the route runs."""
    tiles = TileGrid.from_maze(maze).tiles
    steps = _route_tiles(maze, route)
    tiles[*steps[~np.isin(tiles[*steps.T], [Tile.START, Tile.END])].T] = ROUTE
    return tiles


def route_cells(maze: GridSpace, route: object) -> list[Cell]:
    """A route as a list of the maze's cells. True stands for the best one, as in `plot`."""
    route = solve(maze) if route is True else route
    if route is None or route is False:
        return []
    if isinstance(route, str | Set | Mapping) or not isinstance(route, Iterable):
        raise wrong("route", "a list of (row, col) cells in order, as from solve", route)
    return [maze.cell(cell) for cell in route]


def _route_tiles(maze: Maze | TileGrid, route: Sequence[Cell] | None) -> NDArray[np.intp]:
    """The tiles of a route in order, with those between its cells."""
    steps = np.array(route_cells(maze, route), dtype=np.intp).reshape(-1, 2)
    if isinstance(maze, TileGrid):
        return steps
    doubled = steps.repeat(2, axis=0)
    return doubled[:-1] + doubled[1:] + 1
