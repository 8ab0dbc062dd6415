"""Following every container that a program mentions, whatever it is called and wherever kept."""

from collections import deque
from collections.abc import Sized
from queue import Queue
from typing import Any

import numpy as np

from mazelab.recording.snapshots import ATOMS, Record, Snapshots, fields_of, is_learners_object
from mazelab.recording.source import Function
from mazelab.recording.statements import Chain, Mention, Statement
from mazelab.recording.watchers import Members, Stay, Values

_CONTAINERS = (list, dict, set, frozenset, deque, bytearray, np.ndarray, Queue)
CALL_STACK = "call stack"
BUSY = 30  # Takes or overwrites.


class Variable:
    """A name for a container, and the log of all that it has held."""

    def __init__(self, name: str, snapshots: Snapshots) -> None:
        self.name = name
        self.members: Members | None = Members(snapshots)  # None once it is not worth following.
        self.values: Values | None = Values(snapshots)
        self.tested = self.drives = self.counts_down = False
        self.container: Any = ()
        self.contents: Any = ()  # The same, but for a Queue, which wraps a deque or a list.
        self.owner: tuple[int, str] | None = None  # The id of an object, and its attribute.
        self.size = 0
        self.stale = self.afresh = self.rebound = False

    def bind(self, container: object, afresh: bool) -> None:
        self.container, self.afresh = container, afresh
        self.contents = container.queue if isinstance(container, Queue) else container
        self.stale = self.rebound = True

    def note(self, mention: Mention) -> None:
        self.stale |= mention.changes
        self.tested |= mention.tested
        self.drives |= mention.drives
        self.counts_down |= mention.counts_down

    def update(self, most: int) -> bool:
        """Log what has changed, and say whether anything has."""
        contents, changed = self.contents, False
        resized, self.size = self.size != len(contents), len(contents)
        if self.size > most:
            self.members = self.values = None
        if self.values:
            changed = self.values.update(contents, self.rebound)
        # A set is slow to compare, and seldom changes but in size.
        if self.members and (resized or self.rebound or not self.members.unordered):
            changed |= self.members.update(contents, self.afresh)
            if self.members.overwrites > 8 + len(self.members.takes) / 2 and not self.drives:
                self.members = None  # It is a table, and the order of its values means nothing.
        self.stale = self.afresh = self.rebound = False
        return changed

    def busy_watchers(self, contenders: list[object], since: int) -> list[Members | Values]:
        """Those that have been costly, and have led nowhere."""
        may_be_frontier = self.drives and self.values and self.values.shape is None
        watchers = [self.members, None if may_be_frontier else self.values]
        return [w for w in watchers if w and w not in contenders and w.churn(since) > BUSY]

    def let_go(self, watchers: list[Members | Values]) -> None:
        self.members = None if self.members in watchers else self.members
        self.values = None if self.values in watchers else self.values


class Calls:
    """The calls of a function that may call itself, as the members of a stack."""

    unordered = False

    def __init__(self) -> None:
        self.stays: list[Stay] = []
        self.takes: list[Stay] = []
        self.open: list[Stay] = []
        self.nested = False
        self._returned: list[Any] = []  # By each call that has ended since the last one began.

    def enter(self, arguments: Record, step: int) -> None:
        self.stays.append(Stay(arguments, step))
        self.open.append(self.stays[-1])
        self.nested |= len(self.open) > 1
        self._returned = []

    def leave(self, value: Any, step: int) -> None:
        self.takes.append(self.open.pop())
        self.takes[-1].taken = step
        self._returned.append(value)

    def keep_the_way(self, has_goal: bool) -> None:
        """A search that has found its goal unwinds, but does not retreat."""
        for value in reversed(self._returned):
            if not (value is True or (has_goal and is_success(value))):
                break
            self.takes.pop().taken = None


class Variables:
    def __init__(self, snapshots: Snapshots, ignored: object) -> None:
        self.snapshots, self.ignored = snapshots, ignored
        self.most = 2_000 + 20 * snapshots.places.size  # Items in one container.
        self.swollen = False  # Something that is taken from has passed that size.
        self.found: dict[Any, Variable] = {}
        self.followed: list[Variable] = []
        self.calls: dict[Function, Calls] = {}
        self.popped: set[str] = set()  # The names that some line pops, whether or not it has run.
        self.tested_fields: set[Any] = set()
        # What might be the current cell: for each name, (step, value, whether a `for` set it).
        self.cursors: dict[Chain, list[tuple[int, object, bool]]] = {}
        self._pointing: dict[Chain, object] = {}
        self._inert: set[type] = set()  # Types that hold no container.

    def note(
        self, local: Any, outer: Any, function: Function, statement: Statement, midway: bool
    ) -> bool:
        """Take in what a statement has done, and say whether it changed a field."""
        inert = self._inert
        for mention in statement.mentions:
            name = mention.chain[0]
            value = local[name] if name in local else outer.get(name)
            if type(value) in inert:
                continue
            key = function.scope if name in local else None, name
            if (known := self.found.get(key)) and known.container is value:
                known.note(mention)  # The usual case, by the shortest way.
            else:
                self._follow(value, *key, mention.chain[1:], mention, None)
        if statement.stores_item:
            for variable in self.followed:
                variable.stale |= bool(variable.values and len(variable.values.shape or ()) == 2)
        if statement.tested_fields:
            self.tested_fields |= statement.tested_fields
        if midway or not statement.fields:
            return False
        owners = statement.owners and [_value_of(each, local, outer) for each in statement.owners]
        return self.snapshots.note_fields(None if owners is None else [*owners], statement.fields)

    def update(self, everything: bool = False) -> bool:
        changed = False
        for variable in self.followed:
            if variable.stale or everything or variable.size != len(variable.contents):
                was_taken_from = variable.members and variable.members.takes and not variable.afresh
                changed |= variable.update(self.most)
                self.swollen |= bool(was_taken_from) and variable.size > self.most
        return changed

    def _follow(
        self, value: object, scope: object, name: str, rest: Chain, mention: Mention, owner: object
    ) -> None:
        if isinstance(value, _CONTAINERS):
            if value is not self.ignored and getattr(value, "ndim", None) != 0:
                self._use(value, scope, name, mention, owner)
        elif not is_learners_object(value):
            self._inert.add(type(value))
        else:
            fields = fields_of(value)
            if rest and (rest[0] in fields or isinstance(_attribute(value, rest[0]), _CONTAINERS)):
                inner, where = _attribute(value, rest[0]), f"{name}.{rest[0]}"
                self._follow(inner, scope, where, rest[1:], mention, (id(value), rest[0]))
            elif name.count(".") < 2 and not self.snapshots.knows(value):
                # It wraps containers, and is no node. Its methods will show what they change.
                passive = mention._replace(binds=False, changes=False)
                for field, inner in fields.items():
                    if type(inner) not in ATOMS:
                        self._follow(
                            inner, scope, f"{name}.{field}", (), passive, (id(value), field)
                        )

    def _use(
        self, container: object, scope: object, name: str, mention: Mention, owner: Any
    ) -> None:
        known = self.found
        variable = owner and next((each for each in known.values() if each.owner == owner), None)
        variable = variable or known.get((scope, name))
        if variable is None and not (mention.binds and owner is None):  # Another name for one?
            variable = next((each for each in known.values() if each.container is container), None)
        if variable is None:
            variable = known[scope, name] = Variable(name, self.snapshots)
            self.followed.append(variable)
        if variable.container is not container:
            variable.bind(container, mention.afresh or not mention.binds)
            variable.owner = owner
        variable.note(mention)

    def note_cursors(self, local: Any, targets: Any, glancing: bool) -> bool:
        """Log the names that may now hold a cell, and say whether any has moved."""
        on_grid, moved = self.snapshots.places.shape, False
        for names in targets:
            value = local.get(names[0])
            if len(names) > 1:  # As in `x, y = stack[-1]`.
                if not on_grid or type(local.get(names[1])) is not int:
                    continue
                value = tuple(map(local.get, names))
            elif (
                value is self._pointing.get(names)
                or (on_grid and type(value) in ATOMS)
                or (
                    type(value) is not tuple
                    and isinstance(value, _CONTAINERS)
                    and not _is_pair(value)
                )
            ):
                continue
            self._pointing[names], moved = value, moved or type(value) not in ATOMS
            frozen = self.snapshots.freeze(value, 3, False)
            self.cursors.setdefault(names, []).append((self.snapshots.step, frozen, glancing))
        return moved and not glancing

    def enter(self, local: Any, function: Function) -> None:
        freeze = self.snapshots.freeze
        arguments = Record({name: freeze(local[name], 3, False) for name in function.parameters})
        self.calls.setdefault(function, Calls()).enter(arguments, self.snapshots.step)


def last_name(name: str) -> str:
    """`queue`, for `self.queue`."""
    return name.rpartition(".")[2]


def is_success(value: object) -> bool:
    """Whether a search has found something. An array cannot be asked for its truth."""
    return (
        len(value) > 0
        if isinstance(value, Sized) and getattr(value, "ndim", None) != 0
        else bool(value)
    )


def _is_pair(value: object) -> bool:
    return type(value) is list and len(value) == 2 and type(value[0]) is int


def _attribute(thing: object, name: str) -> object:
    fields = fields_of(thing)
    return fields[name] if name in fields else vars(type(thing)).get(name)


def _value_of(chain: Chain, local: Any, outer: Any) -> object:
    value = local[chain[0]] if chain[0] in local else outer.get(chain[0])
    for name in chain[1:]:
        value = _attribute(value, name)
    return value
