"""Which walls of a maze stand, and when. A still is a history with no changes in it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazelab.core import OCTILE, GridSpace, Maze
from mazelab.display.scenes.scene import FOREVER, Ints

Write = tuple[int, int, int, int]  # A row, a column, a moment, and what is stored from then on.
MOST_SIDES = 8


class History:
    """What is stored for each cell at first, and at each moment at which that changes.

    Cells are numbered row by row. `cells` and `moments` list these events.
    """

    def __init__(self, maze: GridSpace, writes: Sequence[Write]) -> None:
        rows, cols, moments, values = np.array(writes, dtype=int).reshape(-1, 4).T
        cells = np.append(np.arange(maze.size), rows * maze.cols + cols)
        keys = cells * FOREVER + np.pad(moments, (maze.size, 0))
        order = keys.argsort(kind="stable")
        self._keys, self._values = keys[order], np.append(maze.storage, values)[order]
        self.cells, self.moments = np.divmod(self._keys, FOREVER)

    def stored(self, cells: Ints) -> Ints:
        """For each event, what a cell held at that moment."""
        return self._values[self._keys.searchsorted(cells * FOREVER + self.moments, "right") - 1]

    def holding(self, value: int) -> tuple[Ints, Ints]:
        """The cells that hold a value at some time, and from when to when."""
        cells, holds, lives = spells(self.cells, self.moments, self.stored(self.cells) == value)
        return cells[holds], lives[holds]


def spells(things: Ints, moments: Ints, states: np.ndarray) -> tuple[Ints, np.ndarray, Ints]:
    """From reports of things' states, each spell in one state: its thing, state, start and end."""
    keys, first = np.unique(things * FOREVER + moments, return_index=True)
    (things, born), states = np.divmod(keys, FOREVER), states[first]
    is_new = (np.diff(things, prepend=-1) != 0) | (states != np.roll(states, 1))
    things, born = things[is_new], born[is_new]
    gone = np.where(np.diff(things, append=-1) == 0, np.roll(born, -1), FOREVER)
    return things, states[is_new], np.column_stack([born, gone])


def wall_spells(
    maze: Maze, history: History, seen: NDArray[np.bool_]
) -> tuple[Ints, Ints, Ints, Ints]:
    """For the walls beside the cells that are seen: a cell, a corner, standing faces and lives."""
    cells, stride = history.cells, 2 if maze.grid is OCTILE else 1  # A diagonal has no wall.
    stored, walls, faces = history.stored(cells), [], []
    for side in range(0, maze.grid.sides, stride):
        steps = np.dot([offsets[side] for offsets in maze.grid.offsets], (maze.cols, 1))
        is_inner = maze.adjacent.flat[cells] >> side & 1
        # Both faces of a wall in the border are the same cell's.
        far = cells + is_inner * steps[cells % maze.cols % 2]
        far_side = np.where(is_inner, maze.grid.opposite(side), side)
        standing = (stored >> side & 1) + (history.stored(far) >> far_side & 1)
        faces.append(standing * (seen.flat[cells] | seen.flat[far]))
        walls.append(np.minimum(cells * MOST_SIDES + side, far * MOST_SIDES + far_side))
    numbers, states, lives = spells(
        np.concatenate(walls), np.tile(history.moments, len(walls)), np.concatenate(faces)
    )
    gaps = [(row * maze.cols + col) * MOST_SIDES + side for (row, col), side in maze.openings]
    states[np.isin(numbers, gaps)] = 0
    return numbers // MOST_SIDES, numbers % MOST_SIDES // stride, states, lives
