"""Watchers compare a container with how it last looked, and log only the changes."""

import operator
from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress, islice
from typing import Any

import numpy as np

from mazelab.core import Cell
from mazelab.recording.snapshots import ATOMS, GONE, Snapshots, Write, identity

_COLLECTIONS = (list, deque, set, frozenset)


@dataclass(slots=True, eq=False)
class Stay:
    """The time that one item spent in a container."""

    item: Any
    added: int
    taken: int | None = None
    dropped: bool = False  # It left as the variable was given a whole new value.


class Members:
    """What is in a list, deque, heap or set."""

    def __init__(self, snapshots: Snapshots) -> None:
        self.snapshots = snapshots
        self.stays: list[Stay] = []
        self.takes: list[Stay] = []
        self.unordered = False
        self.overwrites = 0  # Takes that only made room for a new value, as in a table.
        self._items: Any = []
        self._held: dict[int, list[Stay]] = {}  # By the id of their item.

    def update(self, container: object, afresh: bool) -> bool:
        old, from_front = self._items, False
        if not old and not isinstance(container, _COLLECTIONS):
            return False
        self.unordered = isinstance(container, set | frozenset)
        if self.unordered:
            taken, added = self._set_changes(container)
        else:
            old = old if type(old) is list else list(old)
            items = list(container) if isinstance(container, list | deque) else []
            taken, added, from_front = _difference(old, items)
            if len(taken) == len(added) == 1 and added[0] is items[-1] is old[-1]:
                # Halfway through a swap-pop, the last is there twice.
                items, added = items[:-1], []
            self.overwrites += len(taken) * (len(items) == len(old) and not afresh)
            self._items = items
        step, freeze = self.snapshots.step, self.snapshots.freeze
        for item in taken:
            stay = self._held[id(item)].pop(0 if from_front else -1)  # A name can be there twice.
            stay.taken, stay.dropped = step, afresh
            self.takes.append(stay)
        for item in added:
            self.stays.append(Stay(freeze(item), step))
            self._held.setdefault(id(item), []).append(self.stays[-1])
        return bool(taken or added)

    def _set_changes(self, members: Any) -> tuple[list[Any], list[object]]:
        taken = []
        if type(self._items) is list:
            taken, self._items = self._items, {}
        known = self._items  # From each member to itself, as an equal one may take its place.
        added = list(members.difference(known))
        if len(known) + len(added) != len(members):
            taken += [known.pop(member) for member in known.keys() - members]
        known.update(zip(added, added, strict=True))
        return taken, added

    def churn(self, since: int) -> int:
        return sum((stay.taken or 0) > since for stay in self.takes)


class Values:
    """What a dict holds for each key, or a table for each cell or node."""

    def __init__(self, snapshots: Snapshots) -> None:
        self.snapshots, self.places = snapshots, snapshots.places
        self.writes: list[Write] = []
        self._keys: dict[Any, Any] = {}  # Frozen.
        self.shape: tuple[int, ...] | None = None  # None for a dict.
        self._known: Any = None  # How it last looked, in a form that suits its type.

    def update(self, container: Any, afresh: bool) -> bool:
        changes: Iterable[tuple[Any, Any]]
        if isinstance(container, dict):
            changes = self._dict_changes(container, afresh)
        elif shape := self._table_shape(container):
            is_array = isinstance(container, np.ndarray)
            if shape != self.shape or isinstance(self._known, np.ndarray) != is_array:
                self.shape, self._known = shape, None
            changes = (self._array_changes if is_array else self._row_changes)(container)
        else:
            return False
        snapshots, before = self.snapshots, len(self.writes)
        for key, value in changes:
            if self.shape is None:
                if key not in self._keys:
                    self._keys[key] = snapshots.freeze(key)
                key = self._keys[key]
            if type(value) not in ATOMS and value is not GONE:
                value = snapshots.freeze_held(value, key)
            self.writes.append(Write(snapshots.step, key, value))
        return len(self.writes) > before

    def _dict_changes(self, items: dict[object, object], afresh: bool) -> list[tuple[Any, object]]:
        if type(self._known) is not dict:
            self.shape, self._known = None, {}
        known = self._known
        if known and (grown := len(items) - len(known)) > 0 and not afresh:
            *newest, before = islice(reversed(items.items()), grown + 1)
            if before[0] is next(reversed(known)):  # The usual case: new keys, and no more.
                known.update(newest := newest[::-1])
                return newest
        if len(items) == len(known) and all(map(operator.is_, known, items)):
            moved = map(operator.is_not, known.values(), items.values())
            changes = list(compress(items.items(), moved))
            known.update(changes)
            return changes
        self._known = dict(items.items())
        gone = [(key, GONE) for key in known if key not in items]
        return gone + [item for item in items.items() if known.get(item[0], GONE) is not item[1]]

    def _table_shape(self, table: object) -> tuple[int, ...] | None:
        """Its shape, if it has a slot for each cell or node."""
        if isinstance(table, np.ndarray):
            shape = table.shape
        elif not isinstance(table, list | bytearray) or not table:
            return None
        elif self.places.shape and isinstance(table[-1], list | str | bytearray):
            shape = len(table), len(table[-1])
            shape = shape if self.places.shape in (shape, shape[::-1]) else shape[:1]
        else:
            shape = (len(table),)
        flat = len(shape) == 1 and shape[0] in self.places.flat_lengths
        return shape if flat or self.places.shape in (shape, shape[::-1]) else None

    def _array_changes(self, table: np.ndarray) -> list[tuple[Any, object]]:
        old, new = self._known, np.array(table)
        self._known = new
        moved = np.ones(new.shape) if old is None else old != new
        if old is not None and new.dtype.kind == "f":
            moved &= (old == old) | (new == new)  # NaN differs even from itself.
        width = new.shape[-1]
        indexes = moved.ravel().nonzero()[0].tolist()
        return [(divmod(at, width) if new.ndim > 1 else at, new.item(at)) for at in indexes]

    def _row_changes(self, table: Any) -> list[tuple[Any, object]]:
        flat = len(self.shape or ()) == 1
        rows = [table] if flat else table
        known = self._known = self._known or [[] for _ in rows]
        changes: list[tuple[object, object]] = []
        for row, items in enumerate([] if _equal(known, rows) else rows):
            if isinstance(items, list | str | bytearray) and not _equal(known[row], items):
                old, known[row] = known[row], items[:]
                moved = compress(range(len(items)), map(operator.is_not, old, items))
                for col in (*moved, *range(len(old), len(items))):
                    changes.append((col if flat else (row, col), items[col]))
        return changes

    def churn(self, since: int) -> int:
        keys = [identity(write.key) for write in self.writes if write.step > since]
        earlier = {identity(write.key) for write in self.writes if write.step <= since}
        return len(keys) - len(set(keys) - earlier)  # A key's first value is no churn.


def changed_cells(old: np.ndarray, new: np.ndarray) -> list[Cell]:
    return [divmod(index, old.shape[1]) for index in np.flatnonzero(old != new).tolist()]


def _equal(old: object, new: object) -> bool:
    try:
        return bool(old == new)
    except Exception:  # Arrays cannot be compared, and a learner's `==` may take only its own kind.
        return False


def _difference(old: list[object], new: list[object]) -> tuple[list[Any], list[object], bool]:
    """The items that left, those that arrived, and whether the first left. Identity tells."""
    shared = min(len(old), len(new))
    if old and len(new) >= len(old) - 1 and all(map(operator.is_, islice(old, 1, None), new)):
        tail = new[len(old) - 1 :]  # A queue lost its head, which moves every other item.
        return _without(old[:1], tail), _without(tail, old[:1]), True
    moved = list(compress(range(shared), map(operator.is_not, old, new)))
    before = [old[index] for index in moved] + old[shared:][::-1]
    after = [new[index] for index in moved] + new[shared:]
    return _without(before, after), _without(after, before), False


def _without(items: list[object], others: list[object]) -> list[object]:
    if not items or not others:
        return items
    surplus = Counter(map(id, others))
    kept = []
    for item in items:
        if surplus[id(item)]:
            surplus[id(item)] -= 1
        else:
            kept.append(item)
    return kept
