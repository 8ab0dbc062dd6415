"""Running a call under the guard and the recorder, and putting the trace together."""

import inspect
import math
import sys
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any

from mazelab.core import Graph, Space, Tile, TileGrid
from mazelab.core.garbage import no_collection
from mazelab.core.inputs import whole_number
from mazelab.recording.guard.limits import MAX_GROWTH, Guard, Limit, Stopped
from mazelab.recording.guard.meter import SECONDS
from mazelab.recording.log.recorder import MAX_EVENTS, MAX_IDLE_STEPS, Recorder
from mazelab.recording.reading.places import size_of
from mazelab.recording.reading.roles import ROLES, Chosen, checked_roles
from mazelab.recording.reading.traces import read
from mazelab.recording.trace import CUT_OFF, NOT_WRITTEN, Trace
from mazelab.run.algorithm import Algorithm
from mazelab.run.jobs import Job
from mazelab.run.registry import GENERATORS, SOLVERS

MAX_STEPS = 1_000_000
# A call on no maze gets the steps of a maze so large, and more for its data.
CELLS_OF_ANY_CALL = 60
_REASONS = {
    Limit.IDLE: f"{MAX_IDLE_STEPS:,} steps in a row had changed nothing",
    Limit.WORK: f"One statement had run {MAX_EVENTS:,} lines",
    Limit.FRONTIER: "A container kept growing while items were being removed from it",
    Limit.MEMORY: "It had used too much memory",
    Limit.CLOCK: "It had taken too long",
    Limit.WAITING: "It was waiting for another thread",
}


class Recording:
    """One call. It is run as this is made, and `trace` then reads what it did."""

    def __init__(
        self,
        algorithm: Algorithm,
        call: Callable[[], Any],
        space: Space | None,
        max_steps: object,
        usual: int,
    ) -> None:
        """`space` is the maze or Graph that it is handed. `usual` is the default `max_steps`."""
        if algorithm in (*GENERATORS.values(), *SOLVERS.values()):
            usual = MAX_STEPS
        steps = whole_number("max_steps", usual if max_steps is None else max_steps, least=1)
        self.algorithm, self.max_steps = algorithm, min(steps, MAX_STEPS)
        # The recorder keeps its own limits on steps and depth. A trace takes memory and time.
        self.guard = guard = Guard(
            steps=math.inf,
            events=MAX_EVENTS,
            depth=2 * sys.getrecursionlimit(),
            growth=MAX_GROWTH + 1_000 * self.max_steps,
            seconds=SECONDS + self.max_steps / 5_000,
        )
        guard.output.keeps_all = True
        recorder = Recorder(*_code_of(algorithm), self.max_steps, guard)
        if space is not None:
            recorder.adopt(space)
        self.result: Any = None
        self.exception: BaseException | None = None
        try:
            self.result = guard.run(recorder, call)
        except Stopped:
            pass
        except (Exception, SystemExit) as crash:
            self.exception = crash
        recorder.close()
        self.log = recorder.log

    def trace(
        self, roles: Chosen, on: Space | None = None, task: str | None = None, ends: Any = None
    ) -> Trace:
        """`task` is "generate" or "solve", where that is known."""
        self.guard.output.release(whole=not self.guard.stopped)
        space = self.log.space
        carving = task == "generate" if task else on is None and _is_solid(space)
        bare = Trace(
            self.algorithm.name,
            None,
            None,
            self.log.steps,
            ends=ends,
            error=self._error(),
            result=self.result,
            roles=dict.fromkeys(ROLES),
            carving=carving,
            exception=self.exception,
            running=self.log.running,
            effects=self.log.effects,
        )
        return read(self.log, bare, on, {**self.algorithm.roles, **roles}, task)

    def _error(self) -> str | None:
        limit, crash = self.guard.limit, self.exception
        if limit is Limit.DEPTH or isinstance(crash, RecursionError):
            plain = f"RecursionError: {self.algorithm.name} went past Python's recursion limit."
            return self.algorithm.too_deep if self.log.space else plain
        if limit is Limit.EMPTY_QUEUE:
            return "It was waiting on an empty queue when the recording was cut off."
        if limit:
            reason = _REASONS.get(limit, "It had used all its steps")
            remedy = "If it only needs more steps, raise max_steps."
            if self.max_steps == MAX_STEPS or limit in (Limit.IDLE, Limit.WORK, Limit.WAITING):
                remedy = "A higher max_steps would not help."
            return f"{CUT_OFF} {reason} (max_steps={self.max_steps:_}). {remedy}"
        if isinstance(crash, NotImplementedError):
            return NOT_WRITTEN
        return f"{type(crash).__name__}: {crash}" if crash else None


@no_collection()
def traced(
    job: Job,
    max_steps: int | None = None,
    roles: Chosen | None = None,
    task: str | None = None,
    on: Space | None = None,
) -> Trace:
    """Record a call whose first argument is a maze or a graph that has been checked."""
    chosen = checked_roles(roles)
    call = partial(job.algorithm.function, job.handed, *job.arguments, **job.options)
    # The one whose methods it will call, which a bare dict borrows.
    space = job.handed.exits.__self__ if hasattr(job.handed, "exits") else job.maze
    steps = steps_for(size_of(space))
    recording = Recording(job.algorithm, call if task else drained(call), space, max_steps, steps)
    return recording.trace(chosen, on, task, job.arguments if task == "solve" else None)


def steps_for(cells: int) -> int:
    return 20_000 + 500 * cells


def drained(call: Callable[[], Any]) -> Callable[[], Any]:
    """The call, but that it gives the list of what a function with `yield` yields."""

    def whole() -> object:
        result = call()
        return list(result) if inspect.isgenerator(result) else result

    return whole


def _code_of(algorithm: Algorithm) -> tuple[CodeType, object]:
    """What runs first, and its globals: a partial's, a class's __init__, or a __call__."""
    function = inspect.unwrap(getattr(algorithm.function, "func", algorithm.function))
    if not hasattr(function, "__code__"):
        function = function.__init__ if inspect.isclass(function) else type(function).__call__
    if not hasattr(function, "__code__"):
        return compile("", algorithm.name, "exec"), None  # It is built in, and has no lines.
    return function.__code__, function.__globals__


def _is_solid(maze: Any) -> bool:
    """Whether there is nothing to search yet, so that a function can only be there to carve it."""
    if maze is None or isinstance(maze, Graph):
        return False
    blank = Tile.WALL if isinstance(maze, TileGrid) else maze.grid.all_sides
    return size_of(maze) > 1 and bool((maze.storage == blank).all())
