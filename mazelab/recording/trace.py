"""A trace: the plain data that a recording leaves behind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from mazelab.core import Place, count
from mazelab.core.inputs import look_up
from mazelab.recording.values import Call

CUT_OFF = "It was still running when the recording was cut off."
NOT_WRITTEN = "It is not written yet. Replace `raise NotImplementedError`, and run this again."
CELL_NAME = "your code"  # What a watched cell is called, where a function would have its name.
KINDS = (
    *("look", "read", "carve", "write", "mark", "unmark", "link", "cost", "join", "focus"),
    *("add", "take", "discard", "backtrack"),
)


class Entry(NamedTuple):
    """One item of a frontier, stack or queue."""

    serial: int  # Tells equal items apart.
    cell: Place  # The cell or node that is drawn for it. None if it could not be read.
    origin: Place  # The cell on the near side, if the item is a wall.
    text: str
    priority: float | None = None  # The number that it begins with, as in a heap.


class Change(NamedTuple):
    """One thing that a line did.

    | kind            | what happened to `cell`                  | detail         |
    | --------------- | ---------------------------------------- | -------------- |
    | look            | it was expanded: its exits were read     |                |
    | read            | a line used that place of a table        |                |
    | carve           | it was carved into                       | the other cell |
    | write           | its walls, tile or value changed         | the new value  |
    | mark, unmark    | it became visited, or stopped being so   |                |
    | link            | its parent pointer was set               | it, or None    |
    | cost            | its distance so far was set              | it, or None    |
    | join            | an edge to it became part of the result  | the other cell |
    | focus           | it became the one being worked on        |                |
    | add, take       | it joined or left the frontier           | the Entry      |
    | discard         | it was removed, and nothing came of it   | the Entry      |
    | backtrack       | it left a stack after being worked on    | the Entry      |
    """

    kind: str
    cell: Place
    detail: Any = None


Timed = list[tuple[int, Change]]  # Changes, each after the number of its step.


class Source(NamedTuple):
    """The text of a function, starting at line number `first_line` of its file or cell."""

    name: str
    first_line: int
    lines: tuple[str, ...]


class Step(NamedTuple):
    """One statement run, call entered or call returned from, and what it changed."""

    event: str  # "start", "line", "call" or "return".
    source: Source
    line: int
    depth: int
    changes: tuple[Change, ...]


@dataclass(frozen=True, repr=False)
class Trace:
    """A recorded run. Step 0 is the moment before it begins."""

    name: str
    before: Any  # What it is drawn on, at each end of the run. None if there is no picture.
    after: Any
    steps: list[Step]
    frontier_name: str | None = None  # "frontier", "stack", "queue" or "call stack".
    ends: tuple[Place, Place] | None = None  # The start and goal, if it has them.
    route: list[Place] | None = None
    error: str | None = None  # Why the run stopped early, if it did.
    result: Any = None  # What the function returned.
    roles: Mapping[str, str | None] = field(default_factory=dict)  # The variable drawn in each.
    carving: bool = False  # Whether it makes a maze, and does not search one.
    background: str | None = None  # "maze", "graph", "table" or "discovered".
    # The variables that have a value for each place, with the step, place and value of each write.
    labels: Mapping[str, list[Any]] = field(default_factory=dict)
    running: Sequence[Call] = ()  # The call that each step is in, with its variables.
    effects: Mapping[int, list[Any]] = field(default_factory=dict)  # As in the log.
    exception: BaseException | None = None  # What the call raised.
    returned: str = ""  # The result, as text.

    @cached_property
    def stops(self) -> list[int]:
        """The first and last step, and those between that change the picture."""
        visible = [number for number, change in timed_changes(self) if change.kind != "look"]
        return sorted({0, *(visible if self.background else self.effects), len(self.steps) - 1})

    def changes(self, *kinds: str) -> list[Change]:
        """Every change of the given kinds, or of all kinds if none is given, in order."""
        for kind in kinds:
            look_up("kind of change", kind, dict.fromkeys(KINDS))
        kinds = kinds or KINDS
        return [change for step in self.steps for change in step.changes if change.kind in kinds]

    def count(self, kind: str) -> int:
        """How many changes of one kind there were, such as "carve", "take" or "discard"."""
        return len(self.changes(kind))

    def frontier_sizes(self) -> list[int]:
        """How large the frontier, stack or queue was just before each item left it."""
        sizes, size = [], 0
        for change in self.changes("add", "take"):
            if change.kind == "take":
                sizes.append(size)
            size += 1 if change.kind == "add" else -1
        return sizes

    def __repr__(self) -> str:
        ending = f", stopped early: {self.error}" if self.error else ""
        size = f" on {self.before.dimensions}" if self.background else ""
        return f"<Trace of {self.name}{size}, {count(len(self.steps) - 1, 'step')}{ending}>"


def holds_edges(trace: Trace) -> bool:
    """Whether its frontier holds walls or edges, and not cells or nodes."""
    return any(change.detail.origin is not None for change in trace.changes("add"))


def timed_changes(trace: Trace, *kinds: str) -> Timed:
    """Every change of the given kinds, or of all kinds, after the number of its step."""
    return [
        (number, change)
        for number, step in enumerate(trace.steps)
        for change in step.changes
        if not kinds or change.kind in kinds
    ]
