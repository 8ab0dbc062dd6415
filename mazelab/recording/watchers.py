"""Watchers compare a variable with how it last looked, and report only the changes."""

import math
import operator
import reprlib
from collections import Counter, deque
from collections.abc import Iterator
from itertools import compress, count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.grids import Cell, Direction, Edge
from mazelab.recording.trace import Change, Entry

Shape = tuple[int, int]

_SEQUENCE, _WHOLE = (tuple, list), (int, np.integer)


def as_cell(value: Any, shape: Shape) -> Cell | None:
    """The value as a cell of the maze, or None if it is something else."""
    if isinstance(value, _SEQUENCE) and len(value) == 2:
        row, col = value
        whole = isinstance(row, _WHOLE) and isinstance(col, _WHOLE)
        if whole and 0 <= row < shape[0] and 0 <= col < shape[1]:
            return int(row), int(col)
    return None


def changed_cells(old: NDArray[Any], new: NDArray[Any]) -> list[Cell]:
    return [divmod(index, old.shape[1]) for index in np.flatnonzero(old != new).tolist()]


class DictWatcher:
    """Finds the items of a dict that are new, or have a new value."""

    def __init__(self) -> None:
        self.known: dict[Any, Any] = {}

    def fresh_items(self, items: dict[Any, Any], assigned: bool) -> list[tuple[Any, Any]]:
        """Old items are compared only after an assignment that added none."""
        grown = len(items) - len(self.known)
        if grown > 0:
            fresh = list(islice(reversed(items.items()), grown))[::-1]
        elif assigned and not _equal(self.known, items):
            fresh = [item for item in items.items() if self.known.get(item[0], ...) is not item[1]]
        else:
            return []
        self.known.update(fresh)
        return fresh


class Marks:
    """Visited cells: a set, list or dict of cells, or a table of flags or of distances."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.marked = np.zeros(shape, dtype=np.bool_)
        self.container: Any = None
        self.known: Any = None  # How the container last looked, in a form that suits its type.
        self.size = 0

    def update(self, name: str, value: Any, assigned: bool) -> list[Change]:
        flags: dict[Any, bool] = {}
        if value is not self.container and type(value) is type(self.container) is set:
            self.container, self.size = value, -1  # `visited = visited | {cell}` changes little.
        elif value is not self.container or self._has_shrunk(value):  # Read it afresh.
            self.container, self.known, self.size = value, None, 0
            flags = dict.fromkeys(map(tuple, np.argwhere(self.marked).tolist()), False)
        flags.update(self._read(name, value, assigned))
        changes = []
        for key, flag in flags.items():
            if (cell := as_cell(key, self.shape)) and self.marked.item(cell) != flag:
                self.marked[cell] = flag
                changes.append(Change("mark" if flag else "unmark", cell))
        return sorted(changes, key=operator.attrgetter("cell"))

    def _has_shrunk(self, value: Any) -> bool:
        return isinstance(value, list | dict | deque) and len(value) < self.size

    def _read(self, name: str, value: Any, assigned: bool) -> Iterator[tuple[Any, bool]]:
        """Each cell that may have changed, and whether it is visited."""
        if isinstance(value, np.ndarray):
            if value.shape == self.shape and value.dtype.kind in "biuf":
                yield from self._read_array(name, value)
        elif isinstance(value, dict):
            self.known, self.size = self.known or DictWatcher(), len(value)
            for key, item in self.known.fresh_items(value, assigned):
                is_flag = name == "distance" or isinstance(item, bool)
                yield key, _means_visited(name, item) if is_flag else True
        elif isinstance(value, set | frozenset):
            if len(value) != self.size:
                self.known, self.size = self.known or set(), len(value)
                moved = value - self.known
                if len(self.known) + len(moved) != len(value):
                    moved |= self.known - value
                self.known ^= moved
                yield from ((member, member in value) for member in moved)
        elif isinstance(value, list) and self._is_table(value):
            yield from self._read_rows(name, value)
        elif isinstance(value, list | deque):
            added, self.size = len(value) - self.size, len(value)
            yield from (
                (as_cell(each, self.shape), True) for each in islice(reversed(value), added)
            )

    def _is_table(self, value: list[Any]) -> bool:
        rows, cols = self.shape
        return len(value) == rows and isinstance(value[-1], list) and len(value[-1]) == cols

    def _read_array(self, name: str, table: NDArray[Any]) -> Iterator[tuple[Cell, bool]]:
        if (stored := table.tobytes()) != self.known:
            marked = np.isfinite(table) & (table >= 0) if name == "distance" else table != 0
            old = np.zeros_like(marked) if self.known is None else self.marked
            self.known = stored
            yield from ((cell, marked.item(cell)) for cell in changed_cells(old, marked))

    def _read_rows(self, name: str, table: list[Any]) -> Iterator[tuple[Cell, bool]]:
        self.known = self.known or [None] * len(table)
        if not _equal(self.known, table):
            for row, items in enumerate(table):
                if isinstance(items, list) and not _equal(self.known[row], items):
                    self.known[row] = list(items)
                    for col, item in enumerate(items):
                        yield (row, col), _means_visited(name, item)


def _means_visited(name: str, value: Any) -> bool:
    if isinstance(value, int | float | np.number | np.bool_):
        return bool(0 <= value < math.inf if name == "distance" else value)
    return value is not None


class Parents(DictWatcher):
    """A dict from each cell to the cell that it was reached from."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.container: Any = None

    def update(self, parent: dict[Any, Any], assigned: bool) -> Iterator[Change]:
        if parent is not self.container:
            self.container, self.known = parent, {}
        for key, value in self.fresh_items(parent, assigned):
            if (cell := as_cell(key, self.shape)) and (origin := as_cell(value, self.shape)):
                yield Change("link", cell, origin)


class Frontier:
    """The items waiting in a list, deque, heap or set."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.last_seen: list[Any] = []
        self.items: list[Any] = []
        self.entries: dict[int, list[Entry]] = {}  # By the id of their item.
        self.serials = count()

    def update(self, container: Any) -> Iterator[Change]:
        container = getattr(container, "queue", container)  # queue.Queue wraps a deque.
        if isinstance(container, np.ndarray):
            return
        items = container if type(container) is list else list(container)
        if _equal(items, self.last_seen):
            return
        self.last_seen = items = list(items)
        taken, added = _difference(self.items, items)
        if len(taken) == len(added) == 1 and added[0] is items[-1] is self.items[-1]:
            items, added = items[:-1], []  # Halfway through a swap-pop, the last is there twice.
        for item in taken:
            entry = self.entries[id(item)].pop()
            yield Change("take", entry.cell, entry)
        for item in added:
            cell, origin = [None, None, *self._cells_in(item)][:-3:-1]
            entry = Entry(next(self.serials), cell, origin, _SHORT.repr(item))
            self.entries.setdefault(id(item), []).append(entry)
            yield Change("add", entry.cell, entry)
        self.items = items

    def _cells_in(self, item: Any) -> list[Cell]:
        if not isinstance(item, _SEQUENCE):
            item = (getattr(item, "cell", None),)
        parts = item[-4:]
        if len(parts) == 2 and as_cell(parts[0], self.shape) and isinstance(parts[1], Direction):
            parts = parts[0], Edge(*parts).target
        if cells := [cell for part in (item, *parts) if (cell := as_cell(part, self.shape))]:
            return cells
        loose = len(parts) == 3 and isinstance(parts[2], Iterator)  # (row, col, iterator)
        if loose and (cell := as_cell(parts[:2], self.shape)):
            return [cell]
        # (weight, wall) and (cost, path) keep their cells one level down.
        inner = [part for part in parts if isinstance(part, _SEQUENCE) and part is not item]
        return self._cells_in(inner[-1]) if inner else []


def _equal(old: Any, new: Any) -> bool:
    try:
        return old == new
    except ValueError:  # Items that hold arrays cannot be compared.
        return False


def _difference(old: list[Any], new: list[Any]) -> tuple[list[Any], list[Any]]:
    """The items that left and the items that arrived, told apart by identity."""
    shared = min(len(old), len(new))
    if old and len(new) >= len(old) - 1 and all(map(operator.is_, islice(old, 1, None), new)):
        tail = new[len(old) - 1 :]  # A queue lost its head, which moves every other item.
        return _without(old[:1], tail), _without(tail, old[:1])
    moved = list(compress(range(shared), map(operator.is_not, old, new)))
    before = [old[index] for index in moved] + old[shared:][::-1]
    after = [new[index] for index in moved] + new[shared:]
    return _without(before, after), _without(after, before)


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    surplus = Counter(map(id, others))
    kept = []
    for item in items:
        if surplus[id(item)]:
            surplus[id(item)] -= 1
        else:
            kept.append(item)
    return kept


class _ShortRepr(reprlib.Repr):
    def repr_instance(self, value: Any, level: int) -> str:
        if isinstance(value, tuple):
            return self.repr_tuple(value, level)
        if isinstance(value, float):
            return f"{value:.4g}"
        # Other objects would show their address, which differs on every run.
        return str(value)[:20] if value is None or isinstance(value, str | int | np.number) else "…"


_SHORT = _ShortRepr()
_SHORT.maxlist = _SHORT.maxtuple = 4
