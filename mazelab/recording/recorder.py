"""The watcher that turns a running function into steps."""

import sys
from functools import cache
from types import CodeType, FrameType
from typing import Any

import numpy as np

from mazelab.core import Graph, GridSpace, Maze, TileGrid
from mazelab.core.inputs.graphs import is_networkx
from mazelab.recording.guard import Guard, Limit
from mazelab.recording.owners import is_learners
from mazelab.recording.places import places_of
from mazelab.recording.roles import Chosen, cast, is_called
from mazelab.recording.snapshots import Snapshots
from mazelab.recording.source import Function, is_part_of_a_statement
from mazelab.recording.statements import Statement
from mazelab.recording.trace import Change, Step
from mazelab.recording.variables import Variables
from mazelab.recording.watchers import changed_cells
from mazelab.run.as_typed import TypedGraph
from mazelab.run.jobs import Job

# Signs of an endless loop, which spare the wait for the whole budget.
MAX_IDLE_STEPS = 100_000  # In a row, with no change.
MAX_EVENTS = 2_000_000  # Lines and calls within one statement.
# At this step of a large run, and now and then after it, busy variables with no role are let go.
FIRST_REVIEW, LARGE = 300, 200

_LOOKS = [Maze.neighbors, Maze.exits, TileGrid.neighbors, TileGrid.exits]
_LOOKS += [Graph.exits, Graph.__getitem__, TypedGraph.__getitem__, TypedGraph.get]
# By id, as hashing a code object is slow and this is asked on every call.
_OPERATIONS = {id(method.__code__): "look" for method in _LOOKS}
_OPERATIONS |= {id(method.__code__): "carve" for method in (Maze.carve, TileGrid.carve)}


class Recorder:
    """Follows a function, the helpers in its module, and any other code of the learner's."""

    def __init__(
        self, job: Job, function: Any, budget: int, guard: Guard, carving: bool, roles: Chosen
    ) -> None:
        self.maze, self.code, self.home = job.maze, function.__code__, function.__globals__
        self.budget, self.guard, self.carving, self.roles = budget, guard, carving, roles
        self.max_depth = sys.getrecursionlimit()
        self.places = places_of(job.maze, carving)
        self.snapshots = Snapshots(self.places)
        self.variables = Variables(self.snapshots, ignored=job.handed)
        self.operations, self.subjects = _OPERATIONS, [job.maze, job.handed]
        if is_networkx(job.handed):
            self._watch_networkx(job.handed)
        self.walls = job.maze.storage if isinstance(job.maze, GridSpace) else None
        self.stored = b"" if self.walls is None else self.walls.tobytes()
        self.last_change = 0
        self.contenders: list[Any] = []  # The watchers that the last review found a use for.
        self.next_review = FIRST_REVIEW * (1 if self.places.size > LARGE else 20)
        self.functions: dict[CodeType, Function] = {}
        self.is_unstepped = cache(is_part_of_a_statement)
        self.frames: list[tuple[FrameType, Function]] = []
        self.raising = self.unseen_work = False
        self.pending: list[Change] = []
        self.statement = Statement(self.code.co_firstlineno)
        self.steps = [Step("start", self._function(self.code).source, self.statement.line, 0, ())]

    def on_call(self, frame: FrameType) -> bool:
        if self.guard.stopped:
            return False
        code = frame.f_code
        if id(code) in self.operations:
            self._note_operation(frame)
        if frame.f_globals is not self.home and not is_learners(code.co_filename):
            return False
        if code is not self.code and (code.co_name[0] == "<" or self.is_unstepped(code)):
            self.unseen_work |= code.co_name[0] not in "<_" or code.co_name == "__setitem__"
            return False
        if len(self.frames) >= self.max_depth:  # The same point, however deep the caller is.
            raise RecursionError
        if self.frames:
            self._finish_step(midway=True)
        function = self._function(code)
        self.frames.append((frame, function))
        self._begin_step("call")
        self.statement = function.entering._replace(line=self.statement.line)
        if function.may_recurse:
            self.variables.enter(frame.f_locals, function)
        return True

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if self.guard.stopped:
            return
        function = self.frames[-1][1]
        if event == "line":
            statement = function.statement_at(frame.f_lineno)
            if statement.line != self.statement.line:
                self.raising = False
                self._finish_step()
                self._begin_step("line")
            self.statement = statement
        elif event == "exception":
            self.raising = value[0] not in (StopIteration, GeneratorExit)
        elif event == "return":
            self._finish_step(midway=self.raising)
            self.frames.pop()
            if self.frames and not self.raising:
                self._begin_step("return")
            if function.may_recurse and not self.raising:
                self.variables.calls[function].leave(value, len(self.steps) - 1)
            elif function.may_recurse:  # After a crash, the picture stays as it was.
                self.variables.calls[function].open.pop()

    def close(self) -> None:
        """Catch up with whatever was done after the last step was finished."""
        if self.guard.stopped:  # How far an endless statement got depends on the version of Python.
            self.pending.clear()
        self._note_writes()
        if self.pending:
            if len(self.steps) == 1:
                self.steps.append(self.steps[0]._replace(event="call"))
            self._flush()

    def _function(self, code: CodeType, outer: Function | None = None) -> Function:
        if code not in self.functions:
            function = self.functions[code] = Function(code, outer)
            self.variables.popped |= function.popped
            for inner in code.co_consts:
                if isinstance(inner, CodeType):
                    self._function(inner, function)
        return self.functions[code]

    def _begin_step(self, event: str) -> None:
        count = len(self.steps)
        idle = count - self.last_change > MAX_IDLE_STEPS
        if count > self.budget or idle or self.variables.swollen:
            self.guard.stop(Limit.WORK)
        if count == self.next_review:
            self._review()
        frame, function = self.frames[-1]
        self.statement = function.statement_at(frame.f_lineno)
        self.guard.max_events = self.guard.events + MAX_EVENTS
        self.snapshots.step = count
        self.steps.append(Step(event, function.source, self.statement.line, len(self.frames), ()))

    def _finish_step(self, midway: bool = False) -> None:
        """Log everything that has changed since the latest step began."""
        (frame, function), statement, variables = self.frames[-1], self.statement, self.variables
        local, returned = frame.f_locals, self.steps[-1].event == "return"
        changed = variables.note(local, frame.f_globals, function, statement, midway)
        if returned:  # The names are the caller's again.
            variables.note(local, frame.f_globals, function, function.entering, midway)
            variables.note_cursors(local, function.targets, glancing=statement.is_for)
        if not midway and statement.targets:
            changed |= variables.note_cursors(local, statement.targets, statement.is_for)
        changed |= variables.update(everything=self.unseen_work)
        self.unseen_work = False
        self._note_writes()
        if changed:
            self.last_change = len(self.steps)
        if self.pending:
            self._flush()

    def _review(self) -> None:
        """A long run cannot afford to compare every container after every line."""
        self.next_review *= 2
        variables = self.variables
        doubtful = [
            variable
            for variable in variables.followed
            if not any(is_called(name, variable.name) for name in self.roles.values())
            and variable.busy_watchers(self.contenders, since=0)
        ]
        if doubtful and (so_far := cast(variables, self.steps, self.places, self.roles)).work.all:
            self.contenders = so_far.contenders
            for variable in doubtful:
                variable.let_go(variable.busy_watchers(self.contenders, so_far.work.begins))
            variables.followed = [
                each for each in variables.followed if each.members or each.values
            ]

    def _note_operation(self, frame: FrameType) -> None:
        code, names = frame.f_code, frame.f_locals
        subject, *arguments = (names.get(name) for name in code.co_varnames[: code.co_argcount])
        if not any(subject is each for each in self.subjects):
            return
        if frame.f_back and id(frame.f_back.f_code) not in self.operations:
            if self.operations[id(code)] == "carve":
                self.pending.append(Change("carve", *map(self.places.find, arguments[::-1])))
            elif (cell := self.places.find(arguments[0])) is not None or self.walls is not None:
                self.pending.append(Change("look", cell))

    def _watch_networkx(self, graph: Any) -> None:
        views = graph.adj, getattr(graph, "succ", graph.adj), graph.edges
        kind = type(graph)
        looks = (
            kind.neighbors,
            kind.__getitem__,
            type(views[0]).__getitem__,
            type(views[2]).__call__,
        )
        self.operations = _OPERATIONS | {id(method.__code__): "look" for method in looks}
        self.subjects += views
        for node, attributes in graph.nodes(data=True):
            self.snapshots.adopt(attributes, home=node)

    def _note_writes(self) -> None:
        if (now := self.walls) is not None and (stored := now.tobytes()) != self.stored:
            old = np.frombuffer(self.stored, now.dtype).reshape(now.shape)
            self.pending += [Change("write", c, now.item(c)) for c in changed_cells(old, now)]
            self.stored = stored

    def _flush(self) -> None:
        event, source, line, depth, changes = self.steps[-1]
        changes, self.pending = (*changes, *self.pending), []
        self.steps[-1] = Step(event, source, line, depth, changes)
        self.last_change = len(self.steps)
