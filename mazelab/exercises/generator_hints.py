"""Guessing the mistake behind a generator's fault, from what its run left behind."""

import inspect
import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from mazelab.exercises.running import Run
from mazelab.exercises.wording import show
from mazelab.grids import Cell
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace
from mazelab.recording.variables import CALL_STACK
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


def unreachable_hint(run: Run, lost: list[Cell], record: Callable[[], Trace]) -> str | None:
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
    trace = record()
    state = Replay(trace).seek(-1)
    if marked := [cell for cell in lost if state.visited[cell]]:
        return (
            f"{marked[0]} is in `{trace.roles['visited']}`, yet no passage leads there. A cell "
            "that is marked too early, as it joins the frontier, is skipped when its turn comes. "
            "Mark a cell when you carve into it."
        )
    if state.frontier and trace.frontier_name != CALL_STACK:
        return (
            f"It stopped while `{trace.roles['frontier']}` still held work. "
            "Look for an early `break` or `return`."
        )
    ends = [(show(a), show(b)) for a, b, _ in run.carves]
    one_corridor = all(b == a for (_, b), (a, _) in pairwise(ends))
    if ends and one_corridor and not set(safe_neighbors(maze, run.carves[-1][1])) & set(lost):
        return (
            f"It dug one corridor and stopped at its dead end, {ends[-1][1]}. From there it must "
            "go back to a cell that still has an unvisited neighbour."
        )
    return None
