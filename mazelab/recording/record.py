"""`record_generator` and `record_solver`: like `generate` and `solve`, but they return a trace."""

import inspect
import math
import sys
from collections import deque
from functools import partial
from typing import Any

from numpy.typing import ArrayLike

from mazelab.algorithm import Algorithm, find_algorithm
from mazelab.generators import GENERATORS
from mazelab.grids import Cell
from mazelab.inputs import checked_size, whole_number
from mazelab.maze import Maze
from mazelab.recording.guard import MAX_GROWTH, Guard, Limit, Stopped
from mazelab.recording.meter import SECONDS
from mazelab.recording.recorder import MAX_EVENTS, Recorder
from mazelab.recording.trace import Change, Step, Trace
from mazelab.recording.watchers import as_cell
from mazelab.run import Job, NameOrFunction, generator_job, solver_job
from mazelab.solvers import SOLVERS
from mazelab.tiles import TileGrid, require_maze

MAX_STEPS = 1_000_000


def record_generator(
    rows: int,
    cols: int,
    algorithm: NameOrFunction = "prim",
    *,
    seed: int | None = None,
    root: Cell | None = None,
    mask: ArrayLike | None = None,
    grid: str = "square",
    tiles: bool = False,
    max_steps: int | None = None,
    **options: Any,
) -> Trace:
    """Record what `generate` would do. The maze is the trace's `after`.

    With `tiles`, the function carves a TileGrid, and size and root count tiles. Your own function
    is recorded up to the point where it crashes or passes `max_steps`.

    >>> import mazelab as ml
    >>> ml.record_generator(2, 3, "prim", seed=1).after == ml.generate(2, 3, "prim", seed=1)
    True
    """
    rows, cols = checked_size(rows, cols, least=2 if tiles else 1)
    if tiles:
        rows, cols = rows // 2, cols // 2
    found = find_algorithm("generator", algorithm, GENERATORS)
    _refuse_if_long(found, rows * cols)
    if tiles and not found.tiles:
        raise ValueError(f"{found.name} works on cells only. Leave out tiles=True.")
    if tiles and mask is not None:
        raise ValueError("Tiles are carved on a whole rectangle. Leave out mask, or tiles=True.")
    if tiles and root is not None:
        solid = TileGrid(2 * rows, 2 * cols)
        root = solid.cell_at(solid.cell(root))
    job = generator_job(Maze(rows, cols, grid=grid, mask=mask), algorithm, seed, root, options)
    return record(job._replace(maze=TileGrid.solid(job.maze)) if tiles else job, max_steps)


def record_solver(
    maze: Maze | TileGrid,
    algorithm: NameOrFunction = "bfs",
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    max_steps: int | None = None,
    **options: Any,
) -> Trace:
    """Record what `solve` would do. The route is the trace's `route`.

    Your own function is recorded up to the point where it crashes or passes `max_steps`.

    >>> import mazelab as ml
    >>> ml.record_solver(ml.generate(2, 3, seed=1), "dfs").route
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    require_maze(maze)
    solver = find_algorithm("solver", "flood" if algorithm is None else algorithm, SOLVERS)
    _refuse_if_long(solver, maze.rows * maze.cols)
    return record(solver_job(maze, algorithm, start, goal, options), max_steps)


def _refuse_if_long(algorithm: Algorithm, cells: int) -> None:
    limit = algorithm.max_recorded_cells
    if cells > limit:
        raise ValueError(
            f"A recording of {algorithm.name} on {cells:,} cells would be too long to play; "
            f"the limit is {limit:,}. Record a smaller maze, or plot the finished one."
        )


def record(job: Job, max_steps: int | None = None) -> Trace:
    """Run a prepared job under the tracer."""
    algorithm, maze = job.algorithm, job.maze
    built_in = algorithm in (*GENERATORS.values(), *SOLVERS.values())
    if max_steps is None:
        max_steps = MAX_STEPS if built_in else 20_000 + 500 * maze.rows * maze.cols
    max_steps = min(whole_number("max_steps", max_steps, least=1), MAX_STEPS)
    function = inspect.unwrap(getattr(algorithm.function, "func", algorithm.function))
    if not hasattr(function, "__code__"):
        raise TypeError(f"Only a function made with def can be recorded, not {algorithm.name}.")

    before = maze.copy()
    ends = job.arguments if len(job.arguments) == 2 else None
    # The recorder keeps its own limits on steps and depth. A trace takes memory and time to make.
    guard = Guard(
        steps=math.inf,
        events=MAX_EVENTS,
        depth=2 * sys.getrecursionlimit(),
        growth=MAX_GROWTH + 1_000 * max_steps,
        seconds=SECONDS + max_steps / 5_000,
    )
    recorder = Recorder(maze, function.__code__, function.__globals__, max_steps, guard, bool(ends))
    result = error = None
    try:
        call = partial(algorithm.function, maze, *job.arguments, **job.options)
        result = guard.run(recorder, call)
    except Stopped:
        pass
    except RecursionError:
        error = algorithm.too_deep
    except (Exception, SystemExit) as crash:
        error = f"{type(crash).__name__}: {crash}"
    if guard.output.text:
        print(guard.output.text, end="\n… (the rest is hidden)\n" if guard.output.cut else "")
    recorder.close()
    if guard.limit is Limit.DEPTH:
        error = algorithm.too_deep
    elif guard.limit is Limit.EMPTY_QUEUE:
        error = "It was waiting on an empty queue when the recording was cut off."
    elif guard.stopped:
        error = "It was still running when the recording was cut off."

    route = _as_route(result, maze.shape) if ends else None
    if recorder.frontier_name == "call stack":
        verdicts = _judge_calls(recorder.steps)
    else:
        stacked = recorder.frontier_name == "stack"
        verdicts = _judge_takes(recorder.steps, stacked, ran_dry=not (route or error))
    steps = [_explained(step, verdicts) if step.changes else step for step in recorder.steps]
    return Trace(
        algorithm.name, before, maze.copy(), steps, recorder.frontier_name, ends, route, error
    )


def _as_route(result: Any, shape: tuple[int, int]) -> list[Cell] | None:
    if not isinstance(result, list | tuple | deque):
        return None
    return [cell for item in result if (cell := as_cell(item, shape))]


def _judge_calls(steps: list[Step]) -> dict[int, str]:
    """A recursive call that returns is a backtrack, unless it did nothing at all."""
    verdicts = {}
    idle = None
    for kind, _, detail in (change for step in steps for change in step.changes):
        if kind == "take":
            verdicts[detail.serial] = "discard" if detail is idle else "backtrack"
        if kind != "focus":
            idle = detail if kind == "add" else None
    return verdicts


def _judge_takes(steps: list[Step], stacked: bool, ran_dry: bool) -> dict[int, str]:
    """Find what only hindsight shows: which takes were backtracks, and which came to nothing."""
    verdicts: dict[int, str] = {}  # By the entry's serial.
    waiting: dict[int, Cell | None] = {}
    worked_on: set[int] = set()
    idle = None  # The entry last taken, until something comes of it.
    for step in (step for step in steps if step.changes):
        taken = [change.detail for change in step.changes if change.kind == "take"]
        for entry in taken:
            del waiting[entry.serial]
            if idle:
                verdicts[idle.serial] = "discard"
            idle = entry if len(taken) == 1 else None  # A whole wave may be swapped at once.
            if entry.serial in worked_on:
                verdicts[entry.serial], idle = "backtrack", None
        waiting |= {c.detail.serial: c.cell for c in step.changes if c.kind == "add"}
        for kind, cell, _ in step.changes:
            top = next(reversed(waiting), None)
            in_place = stacked and not idle and kind in ("look", "focus")
            if in_place and top is not None and waiting[top] == cell:
                worked_on.add(top)
            if kind not in ("take", "focus"):
                idle = None
    if idle and ran_dry:
        verdicts[idle.serial] = "discard"
    return verdicts


def _explained(step: Step, verdicts: dict[int, str]) -> Step:
    takes = (c for c in step.changes if c.kind == "take" and c.detail.serial in verdicts)
    extra = [Change(verdicts[c.detail.serial], c.cell, c.detail) for c in takes]
    return step._replace(changes=(*step.changes, *extra)) if extra else step
