"""Running a prepared job under the guard and the recorder, and putting the trace together."""

import gc
import inspect
import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mazelab.core import Graph, Space, Tile, TileGrid
from mazelab.core.inputs import whole_number
from mazelab.recording.guard import MAX_GROWTH, Guard, Limit, Stopped
from mazelab.recording.hindsight import explained, with_changes
from mazelab.recording.meter import SECONDS
from mazelab.recording.places import size_of
from mazelab.recording.recorder import MAX_EVENTS, Recorder
from mazelab.recording.results import edge_changes, route_in
from mazelab.recording.roles import Cast, Chosen, cast, checked_roles, is_called
from mazelab.recording.trace import NOT_WRITTEN, Trace
from mazelab.recording.variables import is_success
from mazelab.run.algorithm import Algorithm
from mazelab.run.jobs import Job
from mazelab.run.registry import GENERATORS, SOLVERS

MAX_STEPS = 1_000_000


def traced(
    job: Job, max_steps: int | None = None, roles: Chosen | None = None, task: str | None = None
) -> Trace:
    """`task` is "generate" or "solve", where that is known."""
    algorithm, maze, chosen = job.algorithm, job.maze, checked_roles(roles)
    if max_steps is None:
        built_in = algorithm in (*GENERATORS.values(), *SOLVERS.values())
        max_steps = MAX_STEPS if built_in else 20_000 + 500 * size_of(maze)
    max_steps = min(whole_number("max_steps", max_steps, least=1), MAX_STEPS)
    before = maze.copy()
    carving = task == "generate" if task else _is_solid(maze)
    # The recorder keeps its own limits on steps and depth. A trace takes memory and time to make.
    guard = Guard(
        steps=math.inf,
        events=MAX_EVENTS,
        depth=2 * sys.getrecursionlimit(),
        growth=MAX_GROWTH + 1_000 * max_steps,
        seconds=SECONDS + max_steps / 5_000,
    )
    wanted = {**algorithm.roles, **chosen}
    recorder = Recorder(job, _python_function(algorithm), max_steps, guard, carving, wanted)
    result, error = _run(job, guard, recorder, drain=task is None)
    recorder.close()

    with _no_collection():
        return _trace_of(job, before, recorder, chosen, task, result, error)


def _trace_of(
    job: Job,
    before: Space,
    recorder: Recorder,
    chosen: Chosen,
    task: str | None,
    result: object,
    error: str | None,
) -> Trace:
    algorithm, maze, carving, wanted = job.algorithm, job.maze, recorder.carving, recorder.roles
    variables, places = recorder.variables, recorder.places
    named = [cell for each in job.arguments if (cell := places.find(each)) is not None]
    ends = job.arguments if task == "solve" else None
    route = None if carving else route_in(result, places, named, promised=task == "solve")
    ends = ends or (route and (route[0], route[-1])) or None
    for calls in () if carving else variables.calls.values():
        calls.keep_the_way(has_goal=len(named) > 1)
    found = cast(variables, recorder.steps, places, wanted)
    _require_found(chosen, found, recorder)
    # A search that stops at its goal has not thrown that away.
    ran_dry = not (route or error or (len(named) > 1 and is_success(result)))
    steps = explained(recorder.steps, found, variables, places, ran_dry)
    if route is None and task is None:
        steps = with_changes(steps, edge_changes(result, variables, places, len(steps) - 1))
    frontier_name = found.frontier.discipline if found.frontier else None
    names = found.names
    if names["visited"] is None and "visited" not in chosen and _marks_tiles(before, maze):
        names["visited"] = "the tiles"
    return Trace(
        *(algorithm.name, before, maze.copy(), steps, frontier_name, ends, route, error),
        result=result,
        roles=names,
        carving=carving,
    )


@contextmanager
def _no_collection() -> Iterator[None]:
    """Making a trace leaves no garbage, and the search for some would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _python_function(algorithm: Algorithm) -> Any:
    """The function that runs first: a partial's, a class's __init__, or an object's __call__."""
    function = inspect.unwrap(getattr(algorithm.function, "func", algorithm.function))
    if not hasattr(function, "__code__"):
        function = function.__init__ if inspect.isclass(function) else type(function).__call__
    if not hasattr(function, "__code__"):
        raise TypeError(f"Only a function made with def can be recorded, not {algorithm.name}.")
    return function


def _run(job: Job, guard: Guard, recorder: Recorder, drain: bool) -> tuple[Any, str | None]:
    """The result, and why the run stopped early, if it did."""

    def call() -> object:
        result = job.algorithm.function(job.handed, *job.arguments, **job.options)
        return list(result) if drain and inspect.isgenerator(result) else result

    result = error = None
    try:
        result = guard.run(recorder, call)
    except Stopped:
        pass
    except RecursionError:
        error = job.algorithm.too_deep
    except NotImplementedError:
        error = NOT_WRITTEN
    except (Exception, SystemExit) as crash:
        error = f"{type(crash).__name__}: {crash}"
    if guard.output.text:
        print(guard.output.text, end="\n… (the rest is hidden)\n" if guard.output.cut else "")
    if guard.limit is Limit.DEPTH:
        error = job.algorithm.too_deep
    elif guard.limit is Limit.EMPTY_QUEUE:
        error = "It was waiting on an empty queue when the recording was cut off."
    elif guard.stopped:
        error = "It was still running when the recording was cut off."
    return result, error


def _require_found(chosen: Chosen, found: Cast, recorder: Recorder) -> None:
    known = sorted({variable.name for variable in recorder.variables.found.values()})
    for role, name in chosen.items():
        if name and not found.names[role] and not any(is_called(name, each) for each in known):
            raise ValueError(
                f'The run had no container called "{name}" to show as its {role}. '
                f"It had: {', '.join(known) or 'none'}."
            )


def _is_solid(maze: Any) -> bool:
    """Whether there is nothing to search yet, so that a function can only be there to carve it."""
    if isinstance(maze, Graph):
        return False
    blank = Tile.WALL if isinstance(maze, TileGrid) else maze.grid.all_sides
    return size_of(maze) > 1 and bool((maze.storage == blank).all())


def _marks_tiles(before: object, after: object) -> bool:
    return isinstance(after, TileGrid) and after != before
