"""The watcher that turns a running function into steps."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from types import CodeType, FrameType, ModuleType
from typing import Any

import numpy as np

from mazelab.core import GridSpace, Space
from mazelab.recording.guard.limits import Guard, Limit
from mazelab.recording.guard.objects import MISSING, kind_of
from mazelab.recording.guard.owners import is_learners
from mazelab.recording.log.containers import Containers
from mazelab.recording.log.edits import changed_indexes
from mazelab.recording.log.facts import Log
from mazelab.recording.log.operations import is_refused_carve, operation_of
from mazelab.recording.log.source import Function
from mazelab.recording.log.statements import Statement
from mazelab.recording.values import Call
from mazelab.run.as_typed import TypedGraph

# Signs of an endless loop, which spare the wait for the whole budget.
MAX_IDLE_STEPS = 100_000  # In a row, with no change.
MAX_EVENTS = 2_000_000  # Lines and calls within one statement.
MAX_ENTRIES, STEPS_AN_ENTRY = 2_000, 25  # That a frontier may gain, and steps for each one more.


@dataclass(slots=True)
class _Frame:
    frame: FrameType
    function: Function
    call: Call
    outer_loops: tuple[tuple[int, int], ...]
    loops: tuple[tuple[int, int], ...]
    statement: Statement
    seen: dict[str, Any]  # Its variables, as they last were.


class Recorder:
    """Follows some code, the helpers in its module, and any other code of the learner's."""

    def __init__(self, code: CodeType, home: object, budget: int, guard: Guard) -> None:
        self.code, self.home, self.budget, self.guard = code, home, budget, guard
        self.max_depth = sys.getrecursionlimit()
        self.log = log = Log()
        self.containers, self.memory = Containers(log), log.memory
        self.frames: list[_Frame] = []
        self.walls: np.ndarray | None = None
        self.last_change = 0
        self.settled = self.before_carve = 0  # The operations before this step, and the last carve.
        self.raising = False
        self.others_ran = False  # Whether another frame may have set this one's variables.
        function = self._function(code)
        log.steps.append(function.step("start", code.co_firstlineno, 0))
        log.running.append(Call(function.source.name, None, 0))
        log.loops.append(())

    def adopt(self, space: Space) -> None:
        """Follow the expansions in a maze or a graph, and the changes to its walls."""
        self.log.space, self.log.live_space = space.copy(), space
        if isinstance(space, GridSpace):
            self.walls, self.stored = space.storage, space.storage.tobytes()

    def on_call(self, frame: FrameType) -> bool:
        code, log = frame.f_code, self.log
        if self.guard.limit:
            return False
        is_elsewhere = frame.f_globals is not self.home
        if is_elsewhere and not is_learners(code.co_filename):
            if operation := operation_of(frame):
                self._note_operation(frame, *operation)
            return False
        function = self._function(code)
        is_generated = is_elsewhere and not function.file.text  # As by networkx's decorators.
        if (is_generated or not function.has_steps) and code is not self.code:
            self.others_ran |= code.co_name[0] != "<"
            return True
        if len(self.frames) >= self.max_depth:  # The same point, however deep the caller is.
            raise RecursionError
        caller, loops = None, log.loops[0]
        if self.frames:
            self._finish_step(midway=True)
            caller, loops = self.frames[-1].call, self.frames[-1].loops
        call = Call(function.name, caller, len(log.steps))
        self.frames.append(_Frame(frame, function, call, loops, loops, Statement(0), {}))
        # A cell begins at no line, and its first is still to come.
        self._begin_step(
            "call", Statement(1) if function.is_cell else function.statement_at(frame.f_lineno)
        )
        log.calls[function].append(call)
        self._note_variables(() if function.is_cell else function.names)
        call.arguments = {
            name: call.values[name][0][1] for name in function.parameters if name in call.values
        }
        return True

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if self.guard.limit:
            return
        top = self.frames[-1] if self.frames else None
        if top is None or top.frame is not frame:  # It has no steps, but what it changes counts.
            if event == "line":
                self._expect_unstepped(frame)
        elif event == "line":
            statement = top.function.statement_at(frame.f_lineno)
            if statement is not top.statement:
                self.raising = False
                self._finish_step()
                self._begin_step("line", statement)
        elif event == "exception":
            self.raising = value[0] not in (StopIteration, GeneratorExit)
            if is_refused_carve(value[2]):
                del self.log.operations[self.before_carve :]
        elif event == "return":
            self._finish_step(midway=self.raising)
            self.frames.pop()
            self.others_ran = True
            if not self.raising:  # After a crash, the picture stays as it was.
                if self.frames:
                    self._begin_step("return", self.frames[-1].statement)
                top.call.ended, top.call.result = self.memory.step, self.memory.freeze(value)
            # Any lines with no steps that led to this call now go on too.
            caller: Any = frame.f_back
            while self.frames and caller is not self.frames[-1].frame:
                if id(caller.f_code) in self.log.functions:
                    self._expect_unstepped(caller)
                caller = caller.f_back

    def close(self) -> None:
        """Catch up with whatever was done after the last step was finished."""
        if self.guard.stopped:  # How far an endless statement got depends on the version of Python.
            del self.log.operations[self.settled :]
        self.containers.compare()
        self._note_walls()

    def _expect_unstepped(self, frame: FrameType) -> None:
        statement = self._function(frame.f_code).statement_at(frame.f_lineno)
        if not self.frames or statement is not self.frames[-1].statement:
            self.containers.expect(statement, frame.f_locals, frame.f_globals)

    def _function(self, code: CodeType, outer: Function | None = None) -> Function:
        functions = self.log.functions
        if id(code) not in functions:
            functions[id(code)] = Function(code, outer)
            for inner in code.co_consts:
                if isinstance(inner, CodeType):
                    self._function(inner, functions[id(code)])
        return functions[id(code)]

    def _begin_step(self, event: str, statement: Statement) -> None:
        log, top, guard = self.log, self.frames[-1], self.guard
        count = len(log.steps)
        if count > self.budget:
            guard.stop(Limit.STEPS)
        if count - self.last_change > MAX_IDLE_STEPS:
            guard.stop(Limit.IDLE)
        if self.containers.growth > MAX_ENTRIES + self.budget // STEPS_AN_ENTRY:
            guard.stop(Limit.FRONTIER)
        guard.max_events, self.memory.step = guard.events + MAX_EVENTS, count
        before, top.statement = top.statement, statement
        if statement.loops != before.loops:
            begun = dict(top.loops[len(top.outer_loops) :])
            top.loops = (*top.outer_loops, *[(at, begun.get(at, count)) for at in statement.loops])
        log.steps.append(top.function.step(event, statement.line, len(self.frames)))
        log.running.append(top.call)
        log.loops.append(top.loops)
        if before.line not in statement.repeats or event == "return":
            local, outer = top.frame.f_locals, top.frame.f_globals
            if statement.reads and event != "return":
                self.containers.note_reads(statement, local, outer)
            self.containers.expect(statement, local, outer)

    def _finish_step(self, midway: bool = False) -> None:
        """Log everything that has changed since the latest step began."""
        top = self.frames[-1]
        if self.containers.expected and self.containers.compare():
            self.last_change = self.memory.step
        if not midway:
            names = top.statement.names
            self._note_variables([*top.seen, *names] if self.others_ran else names)
            self.others_ran = False
        self._note_walls()
        self.settled = len(self.log.operations)

    def _note_variables(self, names: Iterable[str]) -> None:
        top, step = self.frames[-1], self.memory.step
        local, outer = top.frame.f_locals, top.frame.f_globals
        own, seen = top.function.own, top.seen
        for name in names:
            value = (local if name in own else outer).get(name, MISSING)
            if value is not seen.get(name, MISSING):
                seen[name], self.last_change = value, step
                if name in top.function.parameters or not (name[:2] == "__" or _is_code(value)):
                    top.call.values.setdefault(name, []).append((step, self.memory.freeze(value)))

    def _note_operation(self, frame: Any, kind: str, subject: Any, arguments: Any) -> None:
        log = self.log
        if (
            log.space is None
            and is_learners(frame.f_back.f_code.co_filename)
            and isinstance(subject, Space)
        ):
            self.adopt(subject)
        if kind == "carve":
            self.before_carve = len(log.operations)
        if subject is log.live_space or isinstance(subject, TypedGraph):
            kind = "carve" if kind == "carve" else "look"
            log.operations.append((self.memory.step, kind, [*map(self.memory.freeze, arguments)]))

    def _note_walls(self) -> None:
        if (now := self.walls) is not None and (stored := now.tobytes()) != self.stored:
            old = np.frombuffer(self.stored, now.dtype).reshape(now.shape)
            for cell in changed_indexes(old, now):
                self.log.operations.append((self.memory.step, "write", [cell, now.item(cell)]))
            self.stored, self.last_change = stored, self.memory.step


def _is_code(value: object) -> bool:
    """Whether it is a function, a class, a module or a type, which are not worth showing."""
    return type(value) is ModuleType or (callable(value) and not kind_of(value))
