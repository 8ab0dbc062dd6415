"""Printing a maze, with its ends and a route marked."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.tile_arrays import as_characters
from mazelab.tiles import Tile, TileGrid, require_maze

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
    return as_characters(_marked_tiles(maze, ends, [] if route is None else route), style)


def _marked_tiles(maze: Maze | TileGrid, ends: bool, route: Sequence[Cell]) -> NDArray[np.uint8]:
    tiles = (TileGrid.from_maze(maze) if isinstance(maze, Maze) else maze.copy()).tiles
    if len(route) or not ends:
        tiles[(tiles == Tile.START) | (tiles == Tile.END)] = Tile.PATH
    if len(route):
        steps = np.array([maze.cell(cell) for cell in route])
        if isinstance(maze, Maze):
            steps = 2 * steps + 1
            tiles[*((steps[:-1] + steps[1:]) // 2).T] = ROUTE
        tiles[*steps.T] = ROUTE
        tiles[*steps[-1]], tiles[*steps[0]] = Tile.END, Tile.START
    return tiles
