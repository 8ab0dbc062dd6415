"""Two more kinds of maze: one with no inner walls, and one with diagonal moves."""

from typing import Any

import numpy as np

from mazelab.core.grids import OCTILE, SQUARE
from mazelab.core.maze import Maze
from mazelab.core.space import GridSpace
from mazelab.core.tiles import as_maze


def hall(rows: int, cols: int, **shape: Any) -> Maze:
    """An open grid: a maze with no inner walls. The keywords are those of `Maze`."""
    maze = Maze(rows, cols, **shape)
    maze.carve_all()
    return maze


def with_diagonals(maze: GridSpace) -> Maze:
    """A copy with 8-way moves, for solving. A diagonal costs √2, and never cuts a wall's corner.

    Openings in the border are left out, as only a square grid has them.

    >>> import mazelab as ml
    >>> ml.solve(ml.with_diagonals(ml.load(["####", "#S.#", "#.E#", "####"])))
    [(1, 1), (2, 2)]
    """
    maze = as_maze(maze)
    if maze.grid is OCTILE:
        return maze.copy()
    maze.require_square("A diagonal move")
    eight = Maze(maze.rows, maze.cols, grid=OCTILE, mask=maze.mask)
    gaps = ~maze.walls
    for side in range(4):
        turn = (side + 1) % 4
        # A diagonal is open when both ways round its corner are: look back from the far cell.
        down, right = OCTILE.offsets[0][2 * side + 1]
        far = np.roll(gaps, (-down, -right), axis=(0, 1))
        back = (far >> SQUARE.opposite(side)) & (far >> SQUARE.opposite(turn))
        straight = (gaps >> side) & 1
        diagonal = straight & (gaps >> turn) & back
        eight.walls ^= (straight << 2 * side) | (diagonal << 2 * side + 1)
    for name in "start", "goals", "root", "terrain", "algorithm", "seed":
        setattr(eight, name, getattr(maze, name))
    eight.options = dict(maze.options)
    return eight
