"""What is wrong with one run of a generator, as plain fact."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from mazelab.analysis import stats
from mazelab.core import Cell, Maze, Tile, TileGrid
from mazelab.core.solvers import bfs, flood_from
from mazelab.exercises.kit.order import up_to
from mazelab.exercises.kit.outcomes import fault_in
from mazelab.exercises.report import Fault
from mazelab.exercises.running.run import Run
from mazelab.exercises.wording import tidy

DOORS = 2  # Gaps that a generator may leave in a border of tiles.


def carving_fault(verify: Callable[..., object] | None, whole: bool, run: Run) -> Fault | None:
    refused = run.raised_in(Maze.carve, TileGrid.carve, TileGrid.__setitem__)
    if refused and isinstance(run.error, ValueError | TypeError):
        message = f"{run.subject} tried to carve where it cannot. {tidy(str(run.error))}"
        return Fault("bad-carve", message, line=run.error_line)
    return fault_in(partial(_verify, verify, whole), run)


def _verify(verify: Callable[..., object] | None, whole: bool, run: Run, *arguments: Any) -> None:
    (_verify_tiles if run.case.on_tiles else verify_walls)(run.maze)
    counts = stats(as_cells(run.maze))
    if counts.loops:
        raise _cycle(run)
    may_be_cut = run.case.on_tiles or not counts.perfect
    if whole and may_be_cut and (lost := cut_off(run)):
        roots = run.case.ends
        source = roots[0] if len(roots) == 1 else "any root"
        did = "carved nothing, so there is" if run.maze == run.before else "left"
        which = lost[0] if len(lost) == 1 else f"{len(lost)} of the {len(run.maze.cells())} cells"
        raise Fault(
            "unreachable", f"{did} no route from {source} to {which}", marks={"cut off": lost}
        )
    if verify:
        verify(run, *arguments)


def as_cells(maze: Maze | TileGrid) -> Maze:
    if isinstance(maze, Maze):
        return maze
    plain = maze.copy()
    plain.tiles[plain.tiles != Tile.WALL] = Tile.PATH
    return plain.to_maze()


def cut_off(run: Run) -> list[Cell]:
    maze = run.maze
    reached = np.max([flood_from(maze, root) for root in run.case.ends], axis=0) >= 0
    return [cell for cell in maze.cells() if maze.is_solid(cell) or not reached[cell]]


def verify_walls(maze: Maze) -> None:
    """No wall may be open from one side only, or open on to nothing."""
    hint = (
        "Open walls with `maze.carve(a, b)`. It opens the wall between two cells from both sides."
    )
    for cell in maze.cells():
        for other in maze.exits(cell):
            if other not in maze.neighbors(cell):
                marks = {"open to the outside": [cell]}
                raise Fault("bad-carve", f"opened the outer wall of {cell}", hint, marks=marks)
            if cell not in maze.exits(other):
                what = f"left a one-way wall: you can step from {cell} to {other}, but not back"
                raise Fault("bad-carve", what, hint, wall_marks={"one-way wall": [(cell, other)]})


def _verify_tiles(grid: TileGrid) -> None:
    opened = grid.tiles != Tile.WALL
    border = opened.copy()
    border[1:-1, 1:-1] = False
    stray = border if border.sum() > DOORS else np.zeros_like(border)
    stray[::2, ::2] = opened[::2, ::2]
    if tiles := [tuple(tile) for tile in np.argwhere(stray).tolist()]:
        what = (
            f"opened tile {tiles[0]}, which must stay a wall. Cells have an odd row and an odd "
            "column. Only cells and the tiles between two cells may be opened"
        )
        raise Fault("bad-carve", what, marks={"should be wall": tiles})


def _cycle(run: Run) -> Fault:
    maze = run.before.copy()
    for number, (a, b) in enumerate(run.passages, start=1):
        if cycle := bfs(maze, a, b):
            what = f"carved from {a} to {b}, which were already connected. That made a cycle"
            return Fault("loop", what, marks={"the cycle": cycle}, **up_to(run, number))
        maze.carve(a, b)
    # The order of the carves is unknown.
    return Fault("loop", "made a cycle, so some cells have two routes between them")
