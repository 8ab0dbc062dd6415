"""The program's containers, each with a copy that it is compared with when it may have changed."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable
from operator import is_
from queue import PriorityQueue
from typing import Any

import numpy as np

from mazelab.core import Space
from mazelab.recording.guard.objects import ATOMS, MISSING, contents, kind_of
from mazelab.recording.log import edits as differences
from mazelab.recording.values import SHOWN, Edit, Held, Written, apply, is_cell

LARGEST_ARRAY = 100_000  # A larger one is not looked into.
DEEPEST_TUPLE = 20
_PLAIN = {list, set, dict, defaultdict, Counter}  # These can be compared where they stand.
_EDITS: dict[str, Any] = {"list": differences.list_edits, "set": differences.set_edits}


class Memory:
    def __init__(self) -> None:
        self.step = 0
        self.frozen: dict[int, tuple[Any, Any]] = {}  # By id.
        self.copies: dict[Held, Any] = {}  # How each last looked, in the program's own values.
        self._keys: dict[Any, Any] = {}  # Keys that are equal must stay so.
        self._unfilled: list[Held] = []
        self._births: dict[int, int] = {}  # For each length, the first step to make a list so long.

    def freeze(self, value: Any) -> Any:
        """A value that can be hashed and never changes. A Held stands for each one that can."""
        if type(value) in ATOMS or value is MISSING:
            return value
        frozen = self._frozen(value)
        while self._unfilled:  # Not by recursion, as a chain of objects may be long.
            self._fill(self._unfilled.pop())
        return frozen

    def compare(self, held: Held, keys: Any = None) -> bool:
        """Log what has changed. Knowing the `keys` spares a look at every item."""
        old, new = self.copies[held], held.thing
        if isinstance(new, np.ndarray):
            return self._compare_array(held, old, new)
        if type(new) not in _PLAIN and not (type(new) is deque and keys == [] and not new.maxlen):
            new, keys = contents(new), None
        compared = _EDITS.get(held.kind, differences.dict_edits)
        edits = compared(old, new, keys)
        apply(old, edits)
        if len(old) != len(new):  # Some other key has come or gone.
            apply(old, more := compared(old, new))
            edits += more
        if edits:
            self._log(held, edits)
        return bool(edits)

    def _compare_array(self, held: Held, old: np.ndarray, new: np.ndarray) -> bool:
        """An array shows as lists would, to which the same things had happened."""
        changed = differences.changed_indexes(old, new) if old.shape == new.shape else []
        for index in changed:
            row = held
            for number in index[:-1]:
                row = row.first[number]
            self._log(row, [(index[-1], old.item(index), new.item(index))])
            old[index] = new[index]
        return bool(changed)

    def _log(self, held: Held, edits: list[Edit]) -> None:
        freeze = self.freeze
        edits = [(self._key(key), freeze(old), _homed(freeze(new), key)) for key, old, new in edits]
        held.updates.append(differences.update_of(self.step, edits, held.kind))

    def _key(self, key: Any) -> Any:
        frozen = self._frozen(key)
        return frozen if frozen is key else self._keys.setdefault(key, frozen)

    def _frozen(self, value: Any, depth: int = 0) -> Any:
        if type(value) in ATOMS or is_cell(value):
            return value
        if id(value) not in self.frozen:
            self.frozen[id(value)] = value, self._new(value, depth)
        return self.frozen[id(value)][1]

    def _new(self, value: Any, depth: int) -> Any:
        kind, name = kind_of(value), type(value).__name__
        if isinstance(value, tuple):
            if len(value) <= SHOWN and depth < DEEPEST_TUPLE:
                parts = tuple([self._frozen(part, depth + 1) for part in value])
                return value if all(map(is_, parts, value)) else parts
            kind = "tuple"
        elif isinstance(value, np.generic):
            return value.item()
        elif isinstance(value, np.ndarray):
            kind, name = "list" if value.ndim and value.size <= LARGEST_ARRAY else None, "array"
        if kind is None:
            size = f" {value.dimensions}" if isinstance(value, Space) else ""
            return value if isinstance(value, Hashable) else Written(f"<{name}{size}>")
        held = Held(kind, name, None, self.step, value, is_heap=isinstance(value, PriorityQueue))
        self._unfilled.append(held)
        return held

    def _fill(self, held: Held) -> None:
        items = self.copies[held] = contents(held.thing)
        if type(items) is list and len(items) > 2 * SHOWN:
            # Long lists of ever new lengths are copies of a path, and would fill the memory.
            self._births.setdefault(len(items), self.step)
            if len(self._births) > SHOWN and len(set(self._births.values())) > SHOWN:
                held.omitted, self.copies[held] = len(items) - 2 * SHOWN, None
                items = items[:SHOWN] + items[-SHOWN:]
        if held.kind == "set":
            items = {member: member for member in differences.in_order(items)}
        if type(items) is dict:
            held.first = {self._key(k): _homed(self._frozen(v), k) for k, v in items.items()}
        else:
            held.first = list(map(self._frozen, items if type(items) is list else items.tolist()))


def _homed(value: Any, key: Any) -> Any:
    if type(value) is Held and value.home is None:
        value.home = key
    return value
