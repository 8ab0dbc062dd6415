"""Guessing the mistake behind a generator's fault, from what its run left behind."""

import inspect
import re
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.exercises.running import Run
from mazelab.exercises.wording import show
from mazelab.grids import Cell
from mazelab.tiles import Tile, TileGrid


def idle_carves(run: Run) -> list[tuple[int, Cell, Cell, bool]]:
    """The carves between cells that were already joined: place, ends, and whether it was new."""
    piece = {cell: {cell} for cell in run.before.cells()}
    idle, opened = [], set()
    for index, (*ends, _) in enumerate(run.carves):
        try:
            a, b = map(run.before.cell, ends)
        except (TypeError, ValueError):
            continue  # Refused, and the learner caught the error.
        if a not in piece or b not in run.before.neighbors(a):
            continue
        if piece[a] is piece[b]:
            idle.append((index, a, b, frozenset((a, b)) not in opened))
        piece |= dict.fromkeys(joined := piece[a] | piece[b], joined)
        opened.add(frozenset((a, b)))
    return idle


def safe_neighbors(maze: Any, cell: Any) -> list[Cell]:
    try:
        return maze.neighbors(cell)
    except (TypeError, ValueError):
        return []


def end_is_sealed(maze: Any, lost: list[Cell]) -> bool:
    if not isinstance(maze, TileGrid) or len(lost) > len(maze.cells()) / 2:
        return False
    return any(maze[tile] is Tile.END for tile in lost)


def unreachable_hint(run: Run, lost: list[Cell]) -> str | None:
    maze, names = run.maze, run.variables
    if inspect.isgenerator(run.result):
        return "With `yield` in it, calling a function runs none of its code. Take `yield` out."
    others = [each for each in (run.result, *names.values()) if isinstance(each, type(maze))]
    if maze == run.before and any(other is not maze for other in others):
        return "It works on a new maze of its own. Carve the one that is passed in."
    if isinstance(maze, TileGrid):
        if end_is_sealed(maze, lost):
            return (
                "The END tile is sealed in. If it is marked first, a carver that only enters "
                "WALL tiles never enters it. Mark the ends after carving."
            )
        if any(maze[tile] is not Tile.WALL for tile in lost):
            return "That tile is open, but not the one before it. A step opens two tiles."
    if maze == run.before and ".exits(" in run.source and ".neighbors(" not in run.source:
        return "While every wall stands, `maze.exits` is empty. A generator needs `maze.neighbors`."
    if run.source and not re.search(r"carve\(|\.walls|Tile\.", run.source):
        return "It never calls `maze.carve(a, b)`."
    for name in "visited", "seen", "in_maze":
        if marked := [cell for cell in lost if _is_marked(names.get(name), cell)]:
            return (
                f"{marked[0]} is in `{name}`, yet no passage leads there. A cell that is marked "
                "too early, as it joins the frontier, is skipped when its turn comes. "
                "Mark a cell when you carve into it."
            )
    for name in "frontier", "stack", "queue":
        if isinstance(names.get(name), list) and names[name]:
            return (
                f"It stopped while `{name}` still held work. Look for an early `break` or `return`."
            )
    ends = [(show(a), show(b)) for a, b, _ in run.carves]
    one_corridor = all(b == a for (_, b), (a, _) in pairwise(ends))
    if ends and one_corridor and not set(safe_neighbors(maze, run.carves[-1][1])) & set(lost):
        return (
            f"It dug one corridor and stopped at its dead end, {ends[-1][1]}. From there it must "
            "go back to a cell that still has an unvisited neighbour."
        )
    return None


def _is_marked(marks: Any, cell: Cell) -> bool:
    if isinstance(marks, dict):
        return marks.get(cell, False) is not False
    if isinstance(marks, list) and marks and isinstance(marks[0], list):
        marks = np.array(marks, dtype=object)
    if isinstance(marks, np.ndarray):
        return marks.ndim == 2 and all(np.less(cell, marks.shape)) and bool(marks[cell])
    return isinstance(marks, set | list) and cell in marks
