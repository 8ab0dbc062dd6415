"""Calling a learner's function under guard, and keeping the evidence that a diagnosis needs."""

import ast
import linecache
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import cached_property, partial
from queue import PriorityQueue, Queue
from random import Random
from types import CodeType, FrameType
from typing import Any

from mazelab.core import Cell, Graph, Maze, Space, TileGrid
from mazelab.exercises.causes import is_refused_write
from mazelab.exercises.report import Line
from mazelab.exercises.running.borrowing import WATCHING
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.pace import Pace, Tally
from mazelab.exercises.running.state import Slot, Snapshot, leaving_no_trace, seed_globals
from mazelab.exercises.running.trees import parsed
from mazelab.exercises.wording import described, show, tidy
from mazelab.recording.guard.capture import Output, printing_to
from mazelab.recording.guard.limits import Guard, Limit
from mazelab.recording.guard.owners import is_learners
from mazelab.recording.log.operations import operation_of
from mazelab.recording.reading.places import size_of
from mazelab.recording.replay import Replay
from mazelab.recording.trace import CUT_OFF, Trace
from mazelab.recording.tracing import traced
from mazelab.run.algorithm import Algorithm
from mazelab.run.as_typed import TypedGraph
from mazelab.run.jobs import Job

MAX_DEPTH = 900
LIBRARY_EVENTS = 2_000_000  # Lines and calls inside libraries, besides those for each step.
EVENTS_PER_STEP = 4
_NAMES = {Maze: "maze", TileGrid: "grid", Graph: "graph", TypedGraph: "graph", Random: "rng"}


class Session:
    """The runs of one check. `prepare` is called before each, and `review` after."""

    def __init__(self, slots: list[Slot]) -> None:
        self.slots = slots
        self.runs = 0
        self.last: Run | None = None
        self.printing: deque[Run] = deque(maxlen=100)  # The latest runs that printed.
        self.pace = Pace()
        self.untried: list[str] = []  # Sentences on what a pass does not cover.
        self.prepare: Callable[[], None] = lambda: None
        self.review: Callable[[], None] = lambda: None


class Run:
    """One finished call, and what was seen of it. If it `drains`, an iterator becomes a list."""

    def __init__(
        self,
        session: Session,
        function: Callable[..., object],
        arguments: Sequence[Any],
        options: dict[str, object],
        case: Case | None = None,
        drains: bool = False,
    ) -> None:
        self.case = case or Case(*arguments)
        self.function, self.arguments, self.name = function, arguments, name_of(function)
        self.maze: Any = next((a for a in arguments if isinstance(a, Space)), None)
        self.before: Any = None if self.maze is None else self.maze.copy()
        shown = [*map(_argument, arguments), *(f"{k}={_argument(v)}" for k, v in options.items())]
        self.call = f"{self.name}({', '.join(shown)})"
        self.result: Any = None
        self.error: BaseException | None = None
        self.variables: dict[str, object] = {}  # The function's locals as it ended.
        self.carves: list[tuple[object, object, Line | None]] = []
        self.refused_write: Line | None = None  # Even if the learner caught the error.
        self.codes: dict[int, CodeType] = {}
        self.last_visit: dict[int, int] = {}  # The step at which each line number last ran.
        self._visits, self._pace = Tally(), session.pace
        self.depth = self.deepest = self.calls = 0
        self._is_logging = False
        self.looked: list[Any] = []  # What `maze.exits` or a graph was asked about, in order.
        self.listed: list[Any] = []  # What `maze.neighbors` was asked about, in order.
        self.misplaced_priority: Line | None = None  # As in `queue.put(item, priority)`.
        self._loans = WATCHING.get()

        session.prepare()
        session.runs, session.last = session.runs + 1, self
        self._slots, self._number = session.slots, session.runs
        self._state = Snapshot(session.slots)
        seed_globals(self._number)
        self.cells = 40 if self.maze is None else min(size_of(self.maze), 400)
        # Room for a random walk, or for a scan of the whole maze at every step.
        self.budget = 60_000 + 40 * self.cells**2
        events = LIBRARY_EVENTS + EVENTS_PER_STEP * self.budget
        self.guard = Guard(self.budget, events, MAX_DEPTH)
        try:
            self.result = self.guard.run(self, partial(function, *arguments, **options))
            if drains and isinstance(self.result, Iterator):
                self.result = self.guard.run(self, partial(list, self.result))
            self._pace.note_finished(self._tally())
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.error = error
        self.slow = self.guard.limit in (Limit.WORK, Limit.CLOCK) and self._pace.explains(
            self._tally()
        )
        if self.guard.output.text:
            session.printing.append(self)
        session.review()

    def on_call(self, frame: FrameType) -> bool:
        code = frame.f_code
        if frame.f_back and is_learners(frame.f_back.f_code.co_filename):
            self._is_logging = frame.f_globals.get("__name__") == "logging"
        self.calls += not self._is_logging  # One message takes dozens, and is no part of the work.
        match operation_of(frame):
            case "exits", _, [place]:
                self.looked.append(place)
            case "neighbors", Maze(), [cell]:
                self.listed.append(cell)
            case "carve", maze, [a, b] if maze is self.maze and frame.f_back:
                self.carves.append((a, b, line_of(frame.f_back)))
        if self._loans:
            self._loans.on_call(frame)
        if is_learners(code.co_filename):
            self.codes[id(code)] = code
            self.depth += 1
            self.deepest = max(self.deepest, self.depth)
            return True
        if code is Queue.put.__code__ and frame.f_back:
            queue, item, block = (frame.f_locals[name] for name in ("self", "item", "block"))
            first = item[0] if isinstance(item, tuple | list) and item else None
            if isinstance(queue, PriorityQueue) and type(block) is not bool and first != block:
                self.misplaced_priority = line_of(frame.f_back)
        return False

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            guard, number = self.guard, frame.f_lineno
            self.last_visit[number] = guard.steps
            self._visits[number] += 1
            if guard.steps >= guard.max_steps:
                steps = self._pace.more_steps(self._tally())
                guard.max_steps += steps
                guard.max_events += EVENTS_PER_STEP * steps
        elif event == "return":
            self.depth -= 1
            if self.depth == 0:
                self.variables = dict(frame.f_locals)
        elif not self.refused_write and is_refused_write(value[1]):
            self.refused_write = line_of(frame)

    def _tally(self) -> Tally:
        return self._visits + Tally(events=self.guard.events)

    @property
    def looks(self) -> int:
        return len(self.looked)

    @cached_property
    def passages(self) -> dict[tuple[Cell, Cell], Line | None]:
        """The walls that `carve` opened, in order, each with the line that opened it."""
        opened: dict[tuple[Cell, Cell], Line | None] = {}
        for *ends, line in self.carves:
            with suppress(TypeError, ValueError):  # It was refused.
                a, b = map(self.before.cell, ends)
                is_new = (b, a) not in opened and not self.before.is_open(a, b)
                if is_new and b in self.before.neighbors(a):
                    opened.setdefault((a, b), line)
        return opened

    @cached_property
    def moves(self) -> list[Any]:
        """A generator's passages, or the places that a search expanded, each the first time."""
        if self.case.carves:
            return list(self.passages)
        maze = self.case.maze
        return list(dict.fromkeys(maze.cell(place) for place in self.looked if place in maze))

    @property
    def subject(self) -> str:
        """The opening of a sentence on this run."""
        case = self.case
        if case.carves:
            root = "" if self.before.root == self.before.cells()[0] else f" with root {case.start}"
            said = self.name if len(self.arguments) == 2 else self.call
            return f"On {described(case.maze)}{root}, `{said}`"
        if case.has_maze and len(case.ends) == 2 and len(self.arguments) <= 3:
            return f"From {case.start} to {case.goal} in {described(case.maze)}, `{self.name}`"
        return f"`{self.call}`"

    @property
    def changed(self) -> list[Any]:
        """The lists, dicts and sets among its arguments that it changed."""
        found = [
            (at, now) for at, now in enumerate(self.arguments) if isinstance(now, list | dict | set)
        ]
        return [now for at, now in found if now != self.case.handed()[at]]

    @property
    def work(self) -> int:
        """Lines and calls, each of about a microsecond. Unlike a time, it repeats exactly."""
        return self.guard.steps + self.calls

    @cached_property
    def frames(self) -> list[tuple[FrameType, int]]:
        """Where the error passed, outermost first. A bare `except:` may have hidden the first."""
        error = self.error
        while self.guard.stopped and error and isinstance(error.__context__, type(error)):
            error = error.__context__
        outer = list(traceback.walk_tb(self.error.__traceback__)) if self.error else []
        return outer + (list(traceback.walk_tb(error.__traceback__)) if error else [])

    @property
    def error_line(self) -> Line | None:
        """The last line of the learner's that the error passed through."""
        lines = (line_of(frame, number) for frame, number in reversed(self.frames))
        return next(filter(None, lines), None)

    def raised_in(self, *functions: Any) -> bool:
        return any(frame.f_code is each.__code__ for frame, _ in self.frames for each in functions)

    @cached_property
    def source(self) -> str:
        """The learner's code that ran, without comments."""
        return "\n".join(ast.unparse(parsed(code)) for code in self.codes.values())

    @property
    def printed(self) -> str:
        lines = self.guard.output.text.splitlines()
        return "\n".join([tidy(line, 100) for line in lines[:8]] + ["…"] * (len(lines) > 8))

    def record(self, quietly: bool = False, carves: int = 0) -> Trace:
        """Record its case, with all that the function remembered then, up to so many `carves`."""
        case, (maze, *arguments) = self.case, self.case.handed()
        maze, typed = (case.maze, maze) if case.form else (maze, None)
        task = "generate" if case.carves else None
        if len(arguments) == len(case.ends) == 2 and not case.carves:
            task = "solve"
        with leaving_no_trace(self._slots), printing_to(Output()) if quietly else nullcontext():
            self._state.restore()
            seed_globals(self._number)
            endless = self.guard.stopped or isinstance(self.error, RecursionError)
            most = 300 + 30 * size_of(maze) if endless else self.budget
            job = Job(Algorithm(self.function), maze, tuple(arguments), {}, typed)
            trace = traced(job, most, task=task)
        if trace.error and trace.error.startswith(CUT_OFF):  # Its limit is not the reader's to set.
            trace = replace(trace, error=CUT_OFF)
        replay = Replay(trace)
        for index in range(len(trace.steps) if carves else 0):
            if replay.seek(index).counts["carve"] >= carves:
                steps, said = trace.steps[: index + 1], f"The replay stops at carve {carves}."
                return replace(trace, steps=steps, after=replay.maze, error=said)
        return trace


def name_of(function: object) -> str:
    function = function.func if isinstance(function, partial) else function
    name = getattr(function, "__name__", type(function).__name__)
    return "your function" if name == "<lambda>" else name


def line_of(frame: FrameType, number: int | None = None) -> Line | None:
    """The line that a frame is on, if it is the learner's."""
    code, number = frame.f_code, number or frame.f_lineno
    if not is_learners(code.co_filename) or number is None:
        return None
    # Comprehensions have frames of their own in Python 3.11 only, so name what holds them.
    names = [name for name in code.co_qualname.split(".") if not name.startswith("<")]
    text = linecache.getline(code.co_filename, number).strip()
    return Line(number, names[-1] if names else "your function", text[:200])


def _argument(value: object) -> str:
    return _NAMES.get(type(value)) or show(value)
