"""Mazes in which solid tiles are all that stands in the way, as most files draw them."""

import numpy as np
from numpy.typing import NDArray

from mazelab.core import OCTILE, SQUARE, Maze, hall, with_diagonals


def tile_map(floor: NDArray[np.bool_]) -> Maze:
    """The maze whose cells are the floor tiles, with no wall between any two."""
    return hall(*floor.shape, mask=floor)


def is_tile_map(maze: Maze) -> bool:
    if maze.mask.all() or maze.grid not in (SQUARE, OCTILE):
        return False
    plain = tile_map(maze.mask)
    return np.array_equal(
        maze.walls, (with_diagonals(plain) if maze.grid is OCTILE else plain).walls
    )
