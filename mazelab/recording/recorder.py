"""The watcher that turns a running function into steps."""

import inspect
import sys
from collections import deque
from queue import Queue
from types import CodeType, FrameType
from typing import Any

import numpy as np

from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.recording.guard import Guard, Limit
from mazelab.recording.replay import storage
from mazelab.recording.source import Function, Statement
from mazelab.recording.trace import Change, Step
from mazelab.recording.watchers import Frontier, Marks, Parents, as_cell, changed_cells
from mazelab.tiles import TileGrid

# The variables that are read. Within each group, the first name that exists is used.
PARENT_NAMES = ("parent", "parents", "came_from")
VISITED_NAMES = ("visited", "seen", *PARENT_NAMES, "distance")
FRONTIER_NAMES = ("frontier", "stack", "queue", "call stack")

# Signs of an endless loop, which spare the wait for the whole budget.
MAX_IDLE_STEPS = 100_000  # In a row, with no change.
MAX_EVENTS = 2_000_000  # Lines and calls within one statement.

_WATCHED = frozenset(VISITED_NAMES + FRONTIER_NAMES)
_CONTAINERS = (list, dict, set, frozenset, deque, np.ndarray, Queue)
_LOOKS = (Maze.neighbors, Maze.exits, TileGrid.neighbors, TileGrid.exits)
# By id, as hashing a code object is slow and this is asked on every call.
_OPERATIONS = {id(method.__code__): "look" for method in _LOOKS}
_OPERATIONS |= {id(method.__code__): "carve" for method in (Maze.carve, TileGrid.carve)}


class Recorder:
    """Follows the functions that share `home`, the globals of one module or notebook."""

    def __init__(
        self,
        maze: Maze | TileGrid,
        code: CodeType,
        home: Any,
        budget: int,
        guard: Guard,
        solving: bool,
    ) -> None:
        self.maze, self.code, self.home = maze, code, home
        self.budget, self.guard, self.solving = budget, guard, solving
        self.max_depth = sys.getrecursionlimit()
        self.max_frontier = 2_000 + 20 * maze.rows * maze.cols
        self.last_change = 0
        self.stored = storage(maze).tobytes()
        self.marks, self.parents = Marks(maze.shape), Parents(maze.shape)
        self.frontier = Frontier(maze.shape)
        self.variables: dict[str, Any] = {}
        self.frontier_name: str | None = None
        self.visited_name: str | None = None
        self.parent_name: str | None = None
        self.cell: Cell | None = None
        self.functions: dict[CodeType, Function] = {}
        self.frames: list[tuple[FrameType, Function]] = []
        self.calls: list[Cell | None] = []  # The cell of each recursive call.
        self.open_calls = 0
        self.raising = False
        self.pending: list[Change] = []
        self.statement = Statement(code.co_firstlineno)
        self.steps = [Step("start", self._function(code).source, code.co_firstlineno, 0, ())]

    def on_call(self, frame: FrameType) -> bool:
        if self.guard.stopped:
            return False
        code = frame.f_code
        if id(code) in _OPERATIONS:
            self._note_operation(frame)
        if frame.f_globals is not self.home:
            return False
        if code is not self.code and _is_part_of_a_statement(code):
            return False
        if len(self.frames) >= self.max_depth:  # The same point, however deep the caller is.
            raise RecursionError
        if self.frames:
            self._finish_step(midway=True)
        function = self._function(code)
        self.frames.append((frame, function))
        self._begin_step("call")
        if function.recursive:
            self.calls[self.open_calls :] = [self._argument_cell(frame)]
            self.open_calls += 1
            self._watch("call stack", self.calls)
        return True

    def close(self) -> None:
        """Catch up with whatever was carved after the last step was finished."""
        if self.guard.stopped:  # How far an endless statement got depends on the version of Python.
            self.pending.clear()
        if self.pending or storage(self.maze).tobytes() != self.stored:
            if len(self.steps) == 1:
                self.steps.append(self.steps[0]._replace(event="call"))
            self._note_writes()
            self._flush()

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if self.guard.stopped:
            return
        function = self.frames[-1][1]
        if event == "line" and function.statement_at(frame.f_lineno) != self.statement:
            self.raising = False
            self._finish_step()
            self._begin_step("line")
        elif event == "exception":
            self.raising = value[0] is not StopIteration
        elif event == "return":
            self._finish_step(midway=self.raising)
            self.frames.pop()
            self.open_calls -= function.recursive
            if not self.raising:  # After a crash, the picture stays as it was.
                if function.recursive and not (self.solving and _is_success(value)):
                    del self.calls[self.open_calls :]
                if self.frames:
                    self._begin_step("return")
                elif function.recursive:
                    self._finish_step()

    def _function(self, code: CodeType, outer: Function | None = None) -> Function:
        if code not in self.functions:
            function = self.functions[code] = Function(code, outer)
            for inner in code.co_consts:
                if isinstance(inner, CodeType):
                    self._function(inner, function)
        return self.functions[code]

    def _begin_step(self, event: str) -> None:
        count = len(self.steps)
        swollen = len(self.frontier.items) > self.max_frontier
        if count > self.budget or count - self.last_change > MAX_IDLE_STEPS or swollen:
            self.guard.stop(Limit.WORK)
        frame, function = self.frames[-1]
        self.statement = function.statement_at(frame.f_lineno)
        self.guard.max_events = self.guard.events + MAX_EVENTS
        self.steps.append(Step(event, function.source, self.statement.line, len(self.frames), ()))

    def _note_operation(self, frame: FrameType) -> None:
        maze, *arguments = _arguments(frame)
        if maze is self.maze and frame.f_back and id(frame.f_back.f_code) not in _OPERATIONS:
            cells = [as_cell(argument, maze.shape) for argument in reversed(arguments)]
            self.pending.append(Change(_OPERATIONS[id(frame.f_code)], *cells))

    def _argument_cell(self, frame: FrameType) -> Cell | None:
        names, arguments = frame.f_locals, _arguments(frame)
        numbers = [each for each in arguments if isinstance(each, int | np.integer)]
        choices = [names.get("cell"), (names.get("row"), names.get("col")), *arguments, numbers]
        return next(filter(None, (as_cell(each, self.maze.shape) for each in choices)), None)

    def _watch(self, name: str, value: Any) -> None:
        if isinstance(value, _CONTAINERS) and self.variables.get(name) is not value:
            self.variables[name] = value
            self.frontier_name, self.visited_name, self.parent_name = (
                next((each for each in group if each in self.variables), None)
                for group in (FRONTIER_NAMES, VISITED_NAMES, PARENT_NAMES)
            )

    def _finish_step(self, midway: bool = False) -> None:
        """Give the latest step everything that has changed since it began."""
        names: Any = {}
        if self.frames:
            frame, function = self.frames[-1]
            names = frame.f_locals
            for name in _WATCHED & function.globals:
                self._watch(name, self.home.get(name))
            for name in _WATCHED.intersection(names):
                self._watch(name, names[name])
        self._note_writes()
        assigns = self.statement.assigns
        if watched := self.frontier_name:
            self.pending += self.frontier.update(self.variables[watched])
        if watched := self.visited_name:
            assigned = assigns is None or watched in assigns
            self.pending += self.marks.update(watched, self.variables[watched], assigned)
        if (watched := self.parent_name) and isinstance(self.variables[watched], dict):
            assigned = assigns is None or watched in assigns
            self.pending += self.parents.update(self.variables[watched], assigned)
        if not midway:  # Midway, Python 3.12 may show a comprehension's own `cell`.
            self._note_focus(names)
        if self.pending:
            self._flush()

    def _note_writes(self) -> None:
        now = storage(self.maze)
        if (stored := now.tobytes()) != self.stored:
            old = np.frombuffer(self.stored, now.dtype).reshape(now.shape)
            self.pending += [Change("write", c, now.item(c)) for c in changed_cells(old, now)]
            self.stored = stored

    def _note_focus(self, names: Any) -> None:
        value = names.get("cell")
        if value is None and {"row", "col"} <= (self.statement.assigns or set()):
            value = names.get("row"), names.get("col")
        if (cell := as_cell(value, self.maze.shape)) and cell != self.cell:
            self.cell = cell
            # `for cell in maze.neighbors(...)` only glances at cells, so it moves nothing.
            if not self.statement.is_for:
                self.pending.append(Change("focus", cell))

    def _flush(self) -> None:
        event, source, line, depth, changes = self.steps[-1]
        changes, self.pending = (*changes, *self.pending), []
        self.steps[-1] = Step(event, source, line, depth, changes)
        self.last_change = len(self.steps)


def _arguments(frame: FrameType) -> list[Any]:
    code, names = frame.f_code, frame.f_locals
    return [names.get(name) for name in code.co_varnames[: code.co_argcount]]


def _is_part_of_a_statement(code: CodeType) -> bool:
    """Comprehensions, lambdas, `yield` and special methods trace differently on each Python."""
    return code.co_name.startswith(("<", "__")) or bool(code.co_flags & inspect.CO_GENERATOR)


def _is_success(value: Any) -> bool:
    """A search that has found the goal unwinds, but does not retreat."""
    return isinstance(value, np.ndarray) or bool(value)
