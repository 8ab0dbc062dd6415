"""Running a learner's code so that it cannot hang the kernel, end it, or fill its memory."""

import dis
import sys
from collections.abc import Callable
from enum import Enum, auto
from queue import SimpleQueue
from time import perf_counter
from types import FrameType
from typing import Any, NoReturn, Protocol

from mazelab.recording.guard.capture import Output, printing_to
from mazelab.recording.guard.meter import SECONDS, Meter
from mazelab.recording.guard.owners import always_ends, is_learners

MAX_GROWTH = 100_000_000  # Bytes.
GRACE = 10_000  # Events in which a library may finish what it is doing, and let go of its locks.

# `while True: pass` is one jump to itself, which Python 3.11 does not report as a line.
_SELF_JUMP = bytes([dis.opmap["JUMP_BACKWARD"], 1]) if sys.version_info < (3, 12) else None
# What `exit` is in Python, IPython and Jupyter. They close the input, or shut the kernel down.
_EXITS = {"Quitter.__call__", "ExitAutocall.__call__", "ZMQExitAutocall.__call__"}
# After one of these, there is somebody to wait for.
_HANDOVERS = {"Thread.start", "ThreadPoolExecutor.submit", "ProcessPoolExecutor.submit"}


class Limit(Enum):
    """Why a run was stopped."""

    WORK = auto()
    STEPS = auto()
    IDLE = auto()
    FRONTIER = auto()
    DEPTH = auto()
    MEMORY = auto()
    CLOCK = auto()
    EMPTY_QUEUE = auto()
    WAITING = auto()


class Stopped(BaseException):
    """Raised inside a run that is over a limit. `except Exception` does not catch it."""


class Watcher(Protocol):
    """Whoever studies a guarded run."""

    def on_call(self, frame: FrameType) -> bool:
        """Note a call, and say whether to be told of the events inside it."""

    def on_event(self, frame: FrameType, event: str, value: object) -> None:
        """Note a "line", an "exception" or a "return"."""


class Guard:
    """The limits of one run, kept by a `sys.settrace` function.

    `steps` are the lines that the watcher follows. `events` are all lines and calls, those of
    libraries too. Both are counted, so they are the same however busy the machine is.
    """

    def __init__(
        self,
        steps: float,
        events: float,
        depth: int,
        growth: int = MAX_GROWTH,
        seconds: float = SECONDS,
    ) -> None:
        self.max_steps, self.max_events, self.max_depth = steps, events, depth
        self.steps = self.events = 0
        self.limit: Limit | None = None  # The one that the run has passed.
        self.output = Output()
        self._meter, self._growth = Meter(seconds), growth
        self._depth = self._grace_ends = 0
        self._next_reading = 0.0
        self._is_paused = self._has_company = False

    @property
    def stopped(self) -> bool:
        return self.limit is not None

    def run(self, watcher: Watcher, call: Callable[[], Any]) -> Any:
        """Return `call()`, or raise Stopped."""
        self._watcher = watcher
        self._on_watched, self._on_other = self._tracer(watcher.on_event), self._tracer(None)
        tracer, profiler, recursion = sys.gettrace(), sys.getprofile(), sys.getrecursionlimit()
        self._terminal = input, sys.stdout
        with self.output.capturing(self._ask), self._meter:
            try:
                # Python's own limit must not strike first, as it could strike inside the tracer.
                sys.setrecursionlimit(min(recursion + 3 * self.max_depth, 2**31 - 1))
                sys.settrace(self._on_call)
                result = call()
            finally:
                sys.settrace(tracer)
                if sys.getprofile() == self._on_builtin:
                    sys.setprofile(profiler)
                sys.setrecursionlimit(recursion)
        if self.stopped:
            raise Stopped
        return result

    def _ask(self, *prompt: object) -> str:
        """Stands in for `input`. The time that the user takes to answer is not the program's."""
        if not self.output.keeps_all:  # Its prompt would be lost.
            raise RuntimeError("input() does not work here. Use the function's arguments.")
        ask, screen = self._terminal
        self._is_paused = True
        try:
            with printing_to(screen):
                self.output.release(whole=True)
                return ask(*prompt)
        finally:
            self._is_paused = False
            self._meter.reset()

    def stop(self, limit: Limit) -> NoReturn:
        """End the run. If its code catches the exception, the next line raises another."""
        self.limit, self._grace_ends = self.limit or limit, self.events + GRACE
        raise Stopped

    def _on_call(self, frame: FrameType, event: str, value: object) -> Any:
        if self._is_paused:
            return None
        try:
            self.events += 1
            code = frame.f_code
            if is_learners(code.co_filename):
                frame.f_trace_opcodes = _SELF_JUMP is not None and _SELF_JUMP in code.co_code
                if "SimpleQueue" in code.co_names and sys.getprofile() is None:
                    sys.setprofile(self._on_builtin)
            elif always_ends(code.co_filename):
                self._watcher.on_call(frame)
                if self.events > self.max_events + GRACE:  # As in `max(iter(maze.cells, None))`.
                    self.stop(Limit.WORK)
                return None
            elif code.co_name == "_find_and_load":
                self._is_paused = True
                return self._on_import
            else:
                self._note_library_call(frame)
            if self._depth >= self.max_depth:
                self.stop(Limit.DEPTH)
            watched = self._watcher.on_call(frame)
            self._depth += 1
            return self._on_watched if watched else self._on_other
        except BaseException:
            frame.f_trace = _Retrace(frame)  # type: ignore[assignment]
            raise

    def _tracer(self, on_event: Callable[[FrameType, str, object], None] | None) -> Any:
        """A tracer for the inside of a call, which passes the events on if they are wanted."""

        def trace(frame: FrameType, event: str, value: object) -> Any:
            try:
                if event == "return":
                    self._depth -= 1
                elif event != "exception":
                    self.events += 1
                    if on_event and event == "line":
                        self.steps += 1
                    spent = self.steps > self.max_steps or self.events > self.max_events
                    if spent or self.limit or perf_counter() > self._next_reading:
                        self._enforce(frame, spent)
                if on_event and event != "opcode":
                    on_event(frame, event, value)
            except BaseException:
                frame.f_trace = _Retrace(frame)  # type: ignore[assignment]
                raise

        return trace

    def _enforce(self, frame: FrameType, spent: bool) -> None:
        if self.limit is None:
            self._next_reading = perf_counter() + 0.001  # Little can be allocated in that time.
            self._grace_ends = self.events + GRACE
            if spent:
                self.limit = Limit.WORK
            elif self._meter.growth() > self._growth:
                self.limit = Limit.MEMORY
            elif self._meter.overdue(self.events):
                self.limit = Limit.CLOCK
        may_finish = not is_learners(frame.f_code.co_filename) and self.events < self._grace_ends
        if self.limit and (self.limit is Limit.MEMORY or not may_finish):
            self.stop(self.limit)

    def _note_library_call(self, frame: FrameType) -> None:
        name = frame.f_code.co_qualname
        if name in _EXITS:
            raise SystemExit
        if name in _HANDOVERS:
            self._has_company = True
        elif name == "Condition.wait" and not self._has_company:
            names, caller = frame.f_locals, frame.f_back
            if "timeout" in names and names["timeout"] is None:
                getting = caller and caller.f_code.co_qualname == "Queue.get"
                self.stop(Limit.EMPTY_QUEUE if getting else Limit.WAITING)

    def _on_builtin(self, frame: FrameType, event: str, function: Any) -> None:
        """A SimpleQueue is written in C, where only a profiler sees it begin to wait."""
        queue = getattr(function, "__self__", None) if event == "c_call" else None
        if isinstance(queue, SimpleQueue) and function.__name__ == "get" and queue.empty():
            arguments = frame.f_code.co_code[frame.f_lasti + 1]  # With any, it need not wait.
            if not arguments and not self._has_company:
                self.stop(Limit.EMPTY_QUEUE)

    def _on_import(self, frame: FrameType, event: str, value: object) -> Any:
        """Loading a library takes work, time and memory that are not the learner's."""
        if event == "return":
            self._is_paused = False
            self._meter.reset()


class _Retrace:
    """Python drops a tracer that raises. Dropped in its place, this puts the tracer back."""

    def __init__(self, frame: FrameType) -> None:
        self.frame, self.on_event, self.on_call = frame, frame.f_trace, sys.gettrace()

    def __del__(self) -> None:
        self.frame.f_trace = self.on_event
        sys.settrace(self.on_call)
