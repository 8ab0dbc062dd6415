"""Connected components, found for all cells at once. A cell is its number, row by row."""

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Maze

Cells = NDArray[np.intp]


def passages_among(maze: Maze, among: NDArray[np.bool_]) -> tuple[Cells, Cells]:
    """The two ends of each passage between chosen cells. It is listed from both sides."""
    gaps = (maze.adjacent & ~maze.walls) * among
    a, side = np.nonzero(np.unpackbits(gaps.reshape(-1, 1), axis=1, bitorder="little"))
    steps = np.dot(maze.grid.offsets, (maze.cols, 1))  # For even columns, and for odd ones.
    b = a + steps[a % maze.cols % 2, side]
    inside = among.take(b)
    return a[inside], b[inside]


def leaders(size: int, a: Cells, b: Cells) -> Cells:
    """For each cell, the first cell of its component. This is union-find, in rounds."""
    leader = np.arange(size)
    while len(a):
        np.minimum.at(leader, np.maximum(a, b), np.minimum(a, b))
        while (leader[leader] != leader).any():
            leader = leader[leader]
        apart = leader[a] != leader[b]
        a, b = leader[a[apart]], leader[b[apart]]
    return leader
