"""What is wrong with one run of a generator."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from mazelab.analysis import stats
from mazelab.core import Cell, Maze, Tile, TileGrid, tile_of
from mazelab.core.solvers import bfs, flood_from
from mazelab.exercises.failures import failure
from mazelab.exercises.generator_hints import (
    as_it_ended,
    carved_pairs,
    closing_carve,
    loop_hint,
    unreachable_hint,
)
from mazelab.exercises.report import Fault
from mazelab.exercises.running import Run
from mazelab.exercises.wording import described, show, tidy
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace


class Case(NamedTuple):
    blank: Maze
    seed: int
    tiles: bool

    def arguments(self) -> tuple[Any, Random]:
        return TileGrid.solid(self.blank) if self.tiles else self.blank.copy(), Random(self.seed)


def record_carving(run: Run, case: Case, carves: int | None = None, quietly: bool = False) -> Trace:
    """The run as a trace, cut short after so many carves."""
    trace = run.record(*case.arguments(), quietly=quietly)
    if carves:
        replay = Replay(trace)
        for index in range(len(trace.steps)):
            if replay.seek(index).counts["carve"] >= carves:
                return replace(trace, steps=trace.steps[: index + 1], after=replay.maze, error=None)
    return trace


def as_cells(maze: Maze | TileGrid) -> Maze:
    if isinstance(maze, Maze):
        return maze
    plain = maze.copy()
    plain.tiles[plain.tiles != Tile.WALL] = Tile.PATH
    return plain.to_maze()


def carving_fault(run: Run, case: Case) -> Fault | None:
    where = f"On {described(run.before)}"
    if case.blank.root != case.blank.cells()[0]:
        where += f" with root {run.before.root}"
    carving = run.raised_in(Maze.carve, TileGrid.carve, TileGrid.__setitem__)
    if carving and isinstance(run.error, ValueError | TypeError):
        return _refused_carve(run, where)
    if run.error:
        return failure(run, where)
    if case.tiles:
        damage = stray_tile(run.maze, f"{where}, `{run.name}`", doors=2)
    else:
        damage = half_open_wall(run.maze, run.name)
    if damage:
        return damage
    counts = stats(as_cells(run.maze))
    if counts.loops:
        return _loop(run, case, where)
    cells = run.maze.cells()
    solid = case.tiles and any(run.maze[tile] is Tile.WALL for tile in cells)
    return _unreachable(run, case, where) if solid or not counts.perfect else None


def _refused_carve(run: Run, where: str) -> Fault:
    message = f"{where}, `{run.name}` tried to carve where it cannot. {tidy(str(run.error))}"
    marks = []
    if run.raised_in(Maze.carve, TileGrid.carve) and run.carves:
        a, b = map(show, run.carves[-1][:2])
        marks = [cell for cell in run.maze.cells() if show(cell) in (a, b)]
        if len(marks) == 2:
            message = f"{where}, `{run.name}` tried to carve from {a} to {b}, "
            message += "which are not neighbours."
        elif marks and a == b:
            message = f"{where}, `{run.name}` tried to carve from {a} to the same cell."
    return Fault("bad-carve", message, line=run.error_line, marks={"carve tried": marks})


def half_open_wall(maze: Maze, name: str) -> Fault | None:
    """The fault of a wall that is open from one side only, or that opens on to nothing."""
    for cell in maze.cells():
        for other in maze.exits(cell):
            if other not in maze.neighbors(cell):
                return Fault(
                    "bad-carve",
                    f"In {described(maze)}, `{name}` opened the outer wall of {cell}.",
                    "Open walls with `maze.carve(a, b)`, and only between `maze.neighbors`.",
                    maze=maze,
                    marks={"open to the outside": [cell]},
                )
            if cell not in maze.exits(other):
                return Fault(
                    "bad-carve",
                    f"In {described(maze)}, `{name}` left a one-way wall: you can step from "
                    f"{cell} to {other}, but not back.",
                    "Each wall is stored in both of its cells. `maze.carve(a, b)` opens both.",
                    maze=maze,
                    wall_marks={"one-way wall": [(cell, other)]},
                )
    return None


def stray_tile(grid: TileGrid, said: str, doors: int = 0) -> Fault | None:
    """The fault of an opened corner, or of more than so many `doors` in the border."""
    opened = grid.tiles != Tile.WALL
    border = opened.copy()
    border[1:-1, 1:-1] = False
    stray = border if border.sum() > doors else np.zeros_like(border)
    stray[::2, ::2] = opened[::2, ::2]
    tiles = [tuple(tile) for tile in np.argwhere(stray).tolist()]
    if not tiles:
        return None
    return Fault(
        "bad-carve",
        f"{said} opened tile {tiles[0]}, which must stay a wall. Cells have an odd row and an "
        "odd column, and only cells and the tiles between two cells may be opened.",
        marks={"should be wall": tiles},
    )


def find_loop(maze: Maze) -> list[Cell]:
    """The cells of one loop, or none."""
    tree = maze.copy()
    tree.walls[:] = maze.grid.all_sides
    for a, b in maze.passages():
        if loop := bfs(tree, a, b):
            return loop
        tree.carve(a, b)
    return []


def _loop(run: Run, case: Case, where: str) -> Fault:
    if (index := closing_carve(run)) is not None:
        pairs, earlier = carved_pairs(run), run.before.copy()
        for number in range(index):
            if number in pairs:
                earlier.carve(*pairs[number])
        a, b = pairs[index]
        return Fault(
            "loop",
            f"{where}, `{run.name}` carved from {a} to {b}, which were already joined "
            "another way. That closed a loop.",
            line=run.carves[index][2],
            marks={"the loop": bfs(earlier, a, b)},
            wall_marks={"should have stayed": [(a, b)]},
            trace=partial(record_carving, run, case, index + 1),
        )
    # It wrote to the array itself, so the order is unknown.
    cells = [tile_of(cell) if case.tiles else cell for cell in find_loop(as_cells(run.maze))]
    message = f"{where}, `{run.name}` made a loop: two routes join {cells[0]} and {cells[-1]}."
    return Fault("loop", message, marks={"the loop": cells})


def _unreachable(run: Run, case: Case, where: str) -> Fault:
    maze, root = run.maze, run.before.root
    distance = flood_from(maze, root)
    lost = [cell for cell in maze.cells() if distance[cell] < 0]
    if not lost:  # On tiles, a flood can leave a root that is itself still WALL.
        message = f"{where}, `{run.name}` left the root, {root}, as a WALL tile."
        hint = "Open the first tile before carving on from it."
        return Fault("unreachable", message, hint, marks={"still a wall": [root]})
    which = str(lost[0]) if len(lost) == 1 else f"{len(lost)} of the {len(maze.cells())} cells"
    did = "carved nothing, so there is" if maze == run.before else "left"
    message = f"{where}, `{run.name}` {did} no way from {root} to {which}."
    return Fault("unreachable", message, marks={"cut off": lost})


def explain_by_recording(fault: Fault, run: Run, case: Case) -> None:
    """Add what a recording of the run shows about a loop, or about cells that are cut off."""
    if fault.problem == "loop" and (closing := closing_carve(run)) is not None:
        fault.hint = loop_hint(record_carving(run, case, quietly=True), closing)
    elif lost := fault.details.get("marks", {}).get("cut off"):
        trace = record_carving(run, case, quietly=True)
        fault.hint = unreachable_hint(run, lost, trace)
        fault.message += "" if fault.hint else as_it_ended(lost, trace)
