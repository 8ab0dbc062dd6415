"""Every way in which a cell or node can be read out of an item, such as (cost, x, y)."""

import reprlib
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise, permutations
from typing import Any, NamedTuple

from mazelab.core import Direction, Edge, Place
from mazelab.recording.places import Places
from mazelab.recording.snapshots import Record
from mazelab.run.number_text import number_text

SAMPLE = 120  # Items on which readings are tried. Only the best is applied to the rest.
FEW = 7  # With fewer cells than this, any list of small numbers could pass for them.


class Reading(NamedTuple):
    path: tuple[Any, ...]  # The indexes and fields that lead down to it.
    form: Any  # "whole", "edge", "number", or the two keys that hold the row and the column.

    def read(self, item: Any, places: Places) -> Place:
        try:
            for key in self.path:
                item = None if type(item) is str else item[key]
            if self.form == "whole":
                return places.find(item)
            if self.form == "number":
                return places.numbered(item) if type(item) is int else None
            if self.form == "edge":
                return places.find(Edge(*item).target)
            return places.find((item[self.form[0]], item[self.form[1]]))
        except (TypeError, LookupError, ValueError):
            return None

    def all(self, items: Sequence[Any], places: Places) -> list[Place]:
        return [self.read(item, places) for item in items]

    @property
    def is_plain(self) -> bool:
        """Whether the cell stands there as mazelab itself would write it."""
        return self.form in ("whole", "edge")


def readings_of(items: Sequence[object], places: Places) -> dict[Reading, list[Place]]:
    """Each different reading of the first items, with what it gives. The plainest come first."""
    items = list(items[:SAMPLE])
    examples = [*items[:2], *items[len(items) // 2 :][:2], *items[-1:]]
    found = dict.fromkeys(each for item in examples for each in _readings(item, (), places))
    distinct: dict[tuple[Place, ...], Reading] = {}
    # Many are the same, such as the last part of a pair and its second. A few items show which.
    for reading in sorted(found, key=_plainness):
        distinct.setdefault(
            tuple(reading.all(examples + items[:: len(items) // 12 + 1], places)), reading
        )
    every = {reading: reading.all(items, places) for reading in distinct.values()}
    return {each: cells for each, cells in every.items() if 2 * cells.count(None) <= len(cells)}


def _plainness(reading: Reading) -> tuple[bool, int, bool]:
    fields = sum(type(key) is str for key in reading.path)  # `node.x` before `node.parent.cell`.
    return reading.form == "number", fields - reading.is_plain * (fields > 0), not reading.is_plain


def _readings(value: Any, path: tuple[object, ...], places: Places) -> Iterator[Reading]:
    sequence = isinstance(value, tuple | list)
    if places.is_node(value):
        yield Reading(path, "whole")
    elif type(value) is int:
        yield Reading(path, "number")
    elif sequence or isinstance(value, Record):
        # Later parts first: in a wall or a path, the last cell is the one that waits.
        keys = [*(-1, -2)[: len(value)], *range(len(value))[:4]] if sequence else list(value)
        if places.shape:
            if sequence and len(value) == 2 and isinstance(value[1], Direction):
                yield Reading(path, "edge")
            elif sequence and places.find(value):
                yield from (Reading(path, "whole"), Reading(path, (1, 0)))
                return
            beside = [pair[::way] for pair in pairwise(range(len(value))) for way in (1, -1)]
            for a, b in beside if sequence else permutations(keys, 2):
                if type(value[a]) is type(value[b]) is int:
                    yield Reading(path, (a, b))
        for key in keys:
            yield from _readings(value[key], (*path, key), places)


def entry_text(item: object, cell: Place) -> str:
    """An item as the player lists it."""
    return _Short(4, cell).repr(item)


def result_text(result: object) -> str:
    return _Short(12, None).repr(result)


class _Short(reprlib.Repr):
    def __init__(self, most: int, cell: Place) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = self.maxdeque = most
        self.cell = cell

    def repr_instance(self, value: object, level: int) -> str:
        if isinstance(value, float):
            return number_text(value)
        if isinstance(value, Record):
            return "…" if self.cell is None else f"{value.kind} at {self.repr(self.cell)}"
        if isinstance(value, Enum):
            return str(value.value if isinstance(value, int) else value.name)
        if isinstance(value, dict):
            return self.repr_dict(value, level)
        # Other objects would show their address, which differs on every run.
        if value is ... or type(value).__repr__ is object.__repr__:
            return "…" if value is ... else f"<{type(value).__name__}>"
        return super().repr_instance(value, level)
