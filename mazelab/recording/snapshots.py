"""Small, fixed copies of a program's values, to be read once the run is over."""

import sys
from collections import deque
from enum import Enum
from functools import lru_cache
from itertools import islice
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from mazelab.recording.owners import is_learners
from mazelab.recording.places import Places

ATOMS = frozenset({int, float, bool, str, type(None)})
HOME = "[]"  # The field that holds an object's key in a table, for one that lacks coordinates.
GONE: Any = object()  # The value of a key that was deleted.
MOST_FIELDS = 16
_MADE_BY_CLASS = 1 << 9  # Py_TPFLAGS_HEAPTYPE


class Write(NamedTuple):
    step: int
    key: Any
    value: Any


class Record(dict[Any, Any]):
    """The fields of an object, or the arguments of a call."""

    kind = ""


class _Known(NamedTuple):
    thing: Any
    record: Record
    values: dict[Any, Any]  # Its fields as last seen.


class Snapshots:
    """Takes the copies, and keeps a log of each field of the objects that it meets."""

    def __init__(self, places: Places) -> None:
        self.places, self.step = places, 0
        self.fields: dict[tuple[str, Any], list[Write]] = {}  # By class and field.
        self._known: dict[int, _Known] = {}
        for node in () if places.shape else places.maze.cells():
            if is_learners_object(node):
                self.adopt(node, home=node)

    def freeze(self, value: Any, depth: int = 5, adopt: bool = True) -> Any:
        """A copy that keeps the two ends of a long list, and a few levels of an object."""
        kind = type(value)
        if kind in ATOMS or (kind is tuple and len(value) < 7 and _is_fixed(value)):
            return value
        if self.places.is_node(value):
            return value
        if isinstance(value, np.generic | np.ndarray):
            return value.tolist() if value.size <= 2 else ...
        if isinstance(value, Enum) or depth <= 0:
            return value if isinstance(value, Enum) else ...
        if isinstance(value, tuple | list | deque):
            ends = value if len(value) < 7 else [*islice(value, 4), value[-2], value[-1]]
            parts = [self.freeze(part, depth - 1, adopt) for part in ends]
            return tuple(parts) if isinstance(value, tuple) else parts
        if not self._has_fields(value):
            return ...
        if adopt:
            self.adopt(value)
        return self._record(value, depth - 2)

    def adopt(self, thing: object, home: object = None) -> None:
        """Begin to follow the fields of an object. `home` is its key in a table."""
        if id(thing) not in self._known:
            self._known[id(thing)] = _Known(thing, self._record(thing, 1), {})
            self.note_fields([thing], None)
        if home is not None:
            self._known[id(thing)].record.setdefault(HOME, home)

    def knows(self, thing: object) -> bool:
        return id(thing) in self._known

    def freeze_held(self, value: object, key: object) -> Any:
        """Freeze a table's value. A short list there is a row of fields, as in [cost, parent]."""
        if self._has_fields(value) or (type(value) is list and len(value) < 5):
            self.adopt(value, key)
        return self.freeze(value)

    def note_fields(self, things: list[object] | None, names: frozenset[object] | None) -> bool:
        """Log what has changed, in some objects or in all, and say whether anything has."""
        chosen = self._known.values() if things is None else map(self._known.get, map(id, things))
        changed = False
        for thing, record, values in filter(None, list(chosen)):
            fields = fields_of(thing)
            for name in fields if names is None else names:
                if (value := fields.get(name, GONE)) is not values.get(name, GONE):
                    values[name], changed = value, True
                    frozen = value if value is GONE else self.freeze(value, 3, adopt=False)
                    log = self.fields.setdefault((record.kind, name), [])
                    log.append(Write(self.step, record, frozen))
        return changed

    def _has_fields(self, value: object) -> bool:
        if type(value) is not dict:
            return is_learners_object(value)
        named = (isinstance(key, str) and not self.places.is_node(key) for key in value)
        return 0 < len(value) <= MOST_FIELDS and all(named)

    def _record(self, thing: object, depth: int) -> Record:
        fields = () if type(thing) is list else islice(fields_of(thing).items(), MOST_FIELDS)
        record = Record({name: self.freeze(value, depth, False) for name, value in fields})
        record.kind = type(thing).__name__
        if (known := self._known.get(id(thing))) and HOME in known.record:
            record[HOME] = known.record[HOME]
        return record


def _is_fixed(parts: tuple[Any, ...]) -> bool:
    """Whether a tuple holds only atoms and pairs of them, and so needs no copy."""
    for part in parts:
        if type(part) not in ATOMS:
            pair = type(part) is tuple and len(part) == 2
            if not (pair and type(part[0]) in ATOMS and type(part[1]) in ATOMS):
                return False
    return True


def identity(key: object) -> object:
    """A frozen key in a form that can be hashed. A table freezes each of its keys only once."""
    try:
        hash(key)
    except TypeError:
        return Record, id(key)
    return key


def fields_of(thing: object) -> dict[object, Any]:
    """An object's own attributes, read without running any property."""
    if isinstance(thing, dict | list):
        return thing if isinstance(thing, dict) else dict(enumerate(thing))
    if slots := getattr(type(thing), "__slots__", None):
        return {name: getattr(thing, name) for name in slots if hasattr(thing, name)}
    return getattr(thing, "__dict__", {})


def is_learners_object(value: object) -> bool:
    kind: object = type(value)
    return _is_learners_class(kind)


@lru_cache(maxsize=256)
def _is_learners_class(kind: type) -> bool:
    if kind is SimpleNamespace:
        return True
    if issubclass(kind, Enum | tuple | type) or not kind.__flags__ & _MADE_BY_CLASS:
        return False
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    if kind.__module__ == "__main__" or file is None:
        return kind.__module__ == "builtins" or kind.__module__ not in sys.builtin_module_names
    return is_learners(file)
