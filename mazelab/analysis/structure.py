"""Measuring a maze: distances, and whether it is perfect."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazelab.analysis.components import leaders, passages_among
from mazelab.core import Cell, Maze, TileGrid, as_maze, require_maze
from mazelab.core.solvers import flood_from
from mazelab.run.compiled import run_fastest


@dataclass(frozen=True)
class Stats:
    """Counts that tell a sound maze from a broken one."""

    cells: int
    reachable: int  # From the start, which counts too.
    passages: int
    loops: int  # Independent cycles: how many passages could be closed with no cell cut off.
    dead_ends: int  # Cells with exactly one exit.
    perfect: bool  # Exactly one route joins any two cells.


def distances(maze: Maze | TileGrid, source: Cell | None = None) -> NDArray[np.int32]:
    """The fewest moves from `source` (the start by default) to each cell; -1 if out of reach.

    >>> import mazelab as ml
    >>> ml.distances(ml.generate(2, 3, seed=1)).tolist()
    [[0, 1, 2], [3, 2, 3]]
    """
    require_maze(maze)
    return run_fastest(flood_from, maze, maze.start if source is None else maze.cell(source))


def exit_counts(maze: Maze) -> NDArray[np.uint8]:
    """How many exits each cell has."""
    return np.bitwise_count(maze.walls ^ np.uint8(maze.grid.all_sides))


def stats(maze: Maze | TileGrid) -> Stats:
    """Count a maze's cells, passages, cycles (`loops`) and dead ends. Tiles are counted as cells.

    >>> import mazelab as ml
    >>> counts = ml.stats(ml.generate(4, 5, seed=1))
    >>> counts.passages, counts.perfect
    (19, True)
    """
    maze = as_maze(maze)
    exits = exit_counts(maze)
    reached = distances(maze) >= 0
    cells, reachable, passages = int(maze.mask.sum()), int(reached.sum()), int(exits.sum()) // 2
    components = 1
    if reachable < cells:
        rest = maze.mask & ~reached
        leader = leaders(rest.size, *passages_among(maze, rest))
        components += len(np.unique(leader[rest.ravel()]))
    # A forest has one passage fewer than cells in each component. Any more make cycles.
    loops = passages - cells + components
    dead_ends = int((exits == 1).sum())
    return Stats(cells, reachable, passages, loops, dead_ends, reachable == cells and loops == 0)
