"""What a generator's runs show about its fault.

A hint names a mistake, and needs a recording or an experiment that shows it. What is merely so
goes in the message.
"""

import inspect
import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise
from random import Random
from typing import Any

from mazelab.core import Cell, Maze, Tile, TileGrid
from mazelab.exercises.running import Run
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace
from mazelab.recording.variables import CALL_STACK

Pair = tuple[Cell, Cell]


def carved_pairs(run: Run) -> dict[int, Pair]:
    """The carves that were not refused, by their place in `run.carves`."""
    pairs = {}
    for index, (*ends, _) in enumerate(run.carves):
        try:
            a, b = map(run.before.cell, ends)
            if b in run.before.neighbors(a):
                pairs[index] = a, b
        except (TypeError, ValueError):
            continue
    return pairs


def closing_carve(run: Run) -> int | None:
    """The place of the first carve that opened a wall between cells that were already joined."""
    piece = {cell: {cell} for cell in run.before.cells()}
    opened = set()
    for index, (a, b) in carved_pairs(run).items():
        if piece[a] is piece[b] and frozenset((a, b)) not in opened:
            return index
        piece |= dict.fromkeys(joined := piece[a] | piece[b], joined)
        opened.add(frozenset((a, b)))
    return None


def loop_hint(trace: Trace, closing: int) -> str | None:
    """Whether the marks had missed an end of the carve that closed a loop, or went unheeded."""
    name, root = trace.roles.get("visited"), trace.before.root  # type: ignore[attr-defined]
    carves: list[Pair] = []
    marked_at: dict[Cell, int] = {}  # After how many carves.
    reached_at: dict[Cell, int] = {}
    for kind, cell, detail in trace.changes("carve", "mark", "unmark"):
        if kind == "unmark":
            return None
        if kind == "mark":
            marked_at.setdefault(cell, len(carves))
            continue
        carves.append((detail, cell))
        if len(carves) > closing:
            break
        reached_at = dict.fromkeys(carves[-1], len(carves)) | reached_at
    if not name or len(carves) <= closing or not _grows_one_tree(carves):
        return None
    if any(time == 0 and cell not in carves[0] for cell, time in marked_at.items()):
        return None  # These marks do not mean that a cell is in the maze.
    late = [cell for cell, time in reached_at.items() if marked_at.get(cell, len(carves)) > time]
    a, b = carves[-1]
    if not late:
        return (
            f"{a} and {b} were both marked in `{name}` by then, and it carved all the same. "
            "Test the far cell just before each carve, as an earlier test may be out of date."
        )
    if late == [root] and root in (a, b):
        return f"The root, {root}, was not marked in `{name}` at the outset. Mark it first of all."
    if missed := [cell for cell in (b, a) if cell in late and cell != root]:
        return (
            f"When a passage first reached {missed[0]}, it was not marked in `{name}`. "
            "Mark a cell as soon as you carve into it."
        )
    return None


def _grows_one_tree(carves: Sequence[Pair]) -> bool:
    return all(any({*pair} & {*old} for old in carves[:n]) for n, pair in enumerate(carves) if n)


def end_is_sealed(maze: Any, lost: list[Cell]) -> bool:
    if not isinstance(maze, TileGrid) or len(lost) > len(maze.cells()) / 2:
        return False
    return any(maze[tile] is Tile.END for tile in lost)


def unreachable_hint(run: Run, lost: list[Cell], trace: Trace) -> str | None:
    maze = run.maze
    if inspect.isgenerator(run.result):
        return "With `yield` in it, calling a function runs none of its code. Take `yield` out."
    if maze == run.before and not run.carves:
        kept = run.result, *run.variables.values()
        if any(isinstance(each, type(maze)) and each != maze for each in kept):
            return "It works on some other maze. Carve the one that is passed in."
        if run.source and not re.search(r"\.carve|\.walls|Tile\.", run.source):
            return "It never calls `maze.carve(a, b)`."
    if isinstance(maze, TileGrid):
        return _tile_hint(maze, lost, trace)
    sealed, marked = {cell for cell in lost if not maze.exits(cell)}, set()
    for kind, cell, entry in trace.changes("mark", "discard"):
        if kind == "mark":
            marked.add(cell)
        # With nothing carved, a recording cannot tell which end of a wall is the far one.
        elif run.before.root in marked and (early := {cell, entry.origin} & marked & sealed):
            return (
                f"{min(early)} was marked in `{trace.roles['visited']}` too early, with no passage "
                "to it, and was passed over when its turn came. Mark a cell when you carve into it."
            )
    return None


def _tile_hint(grid: TileGrid, lost: list[Cell], trace: Trace) -> str | None:
    writes = trace.changes("write")
    since_end = dropwhile(lambda tile: tile != Tile.END, (change.detail for change in writes))
    if end_is_sealed(grid, lost) and Tile.PATH in since_end:
        return (
            "The END tile was marked before the carving was over, and is sealed in: a carver "
            "that only enters WALL tiles never enters it. Mark the ends after carving."
        )
    opened = [tile for tile in grid.cells() if grid[tile] is not Tile.WALL]
    only_cells = len(opened) == (grid.tiles != Tile.WALL).sum()
    if only_cells and any(change.cell in lost and change.detail == Tile.PATH for change in writes):
        return "It opens cells, but never a tile between two cells. A step opens two tiles."
    return None


def as_it_ended(lost: list[Cell], trace: Trace) -> str:
    """A sentence on what the function's own variables held of a lost cell, if anything."""
    state = Replay(trace).seek(-1)
    waiting = [cell for cell in lost if cell in state.waiting]
    if waiting and trace.frontier_name != CALL_STACK:
        return f" It stopped while {waiting[0]} was still in `{trace.roles['frontier']}`."
    if trace.roles.get("visited") and (marked := [cell for cell in lost if state.visited[cell]]):
        return f" Yet {marked[0]} is marked in `{trace.roles['visited']}`."
    return ""


def corridor_hint(runs: Sequence[Run]) -> str | None:
    """Whether on larger mazes it always digs one corridor, and goes wrong at its dead end."""
    for run in runs:
        pairs = list(carved_pairs(run).values())
        if len(pairs) < 3 or any(b != a for (_, b), (a, _) in pairwise(pairs)):
            return None
        dug = {cell for pair in pairs for cell in pair}
        if len(dug) <= len(pairs) or not dug.issuperset(run.before.neighbors(pairs[-1][1])):
            return None
    refused = [run.carves[-1][0] == run.carves[-2][1] for run in runs if run.raised_in(Maze.carve)]
    if refused and all(refused):
        return (
            "It always carves from the cell that it entered last, even after a dead end. "
            "Carve from the neighbour that the next cell was found from."
        )
    if not any(run.error for run in runs) and any(_is_short(run) for run in runs):
        return (
            "It digs one corridor and stops at its dead end. From there it must go back to a "
            "cell that still has an unvisited neighbour."
        )
    return None


def _is_short(run: Run) -> bool:
    return len(run.carves) < len(run.before.cells()) - 1


def constant_hint(runs: Sequence[Run]) -> str:
    """Why runs from the seeds 0, 1, 2 and so on all made one maze."""
    states = [run.arguments[1].getstate() for run in runs]
    if all(state == Random(seed).getstate() for seed, state in enumerate(states)):
        names = runs[0].variables.items()
        own = [n for n, v in names if isinstance(v, Random) and v is not runs[0].arguments[1]]
        if own:
            return f"It makes a `Random` of its own, in `{own[0]}`. Use the one that is passed in."
        return "It never draws from the `rng` that is passed in. Let that make the choices."
    if len(set(states)) == 1:
        return "It gives `rng` a fixed seed. `rng` arrives seeded, so just draw from it."
    if re.search(r"^ *(ml\.|rng\.)?(shuffled|sample)\(", runs[0].source, re.M):
        return "`shuffled` and `sample` return a new list, and this one is thrown away."
    return "It draws from `rng`, but what it draws does not affect what it carves."
