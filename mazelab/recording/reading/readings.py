"""Every way in which a cell or node can be read out of an item, such as (cost, x, y)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import Any, NamedTuple

from mazelab.core import Direction, Edge, Place
from mazelab.recording.reading.places import Places
from mazelab.recording.values import SHOWN, parts

SAMPLE = 120  # Items on which readings are tried. Only the best is applied to the rest.
FEW = 7  # With fewer cells than this, any list of small numbers could pass for them.
MOSTLY = 0.8  # The share of a run that a reading must explain.
DEEPEST = 2  # Levels at which a cell may lie within an item.


class Reading(NamedTuple):
    path: tuple[Any, ...] = ()  # The indexes and fields that lead down to it.
    # Or "edge", "number", "home", or the keys of its parts, such as the row and the column.
    form: Any = "whole"

    def value(self, item: Any) -> Any:
        try:
            for key in self.path:
                item = parts(item)[key]
            if type(self.form) is tuple:
                return tuple([parts(item)[key] for key in self.form])
            if self.form == "edge":
                return Edge(*item).target
            return item.home if self.form == "home" else item
        except (TypeError, LookupError, ValueError, AttributeError):
            return None

    def all(self, items: Sequence[Any], places: Places) -> list[Place]:
        values = items if self == WHOLE else map(self.value, items)
        if self.form == "number":
            return [places.numbered(value) if type(value) is int else None for value in values]
        return list(map(places.find, values))

    @property
    def is_plain(self) -> bool:
        """Whether the cell stands there as mazelab itself would write it."""
        return self.form in ("whole", "edge")


WHOLE = Reading()


def readings_of(items: Sequence[object], places: Places) -> dict[Reading, list[Place]]:
    """Each different reading of the first items, with what it gives. The plainest come first."""
    items = items[:SAMPLE]
    examples = [*items[:2], *items[:: len(items) // FEW + 1], *items[-1:]]
    found = dict.fromkeys(each for item in examples for each in _readings(item, (), places))
    distinct: dict[tuple[Place, ...], Reading] = {}
    # Many are the same, such as the last part of a pair and its second. A few items show which.
    for reading in sorted(found, key=_plainness):
        distinct.setdefault(tuple(reading.all(examples, places)), reading)
    distinct.pop((None,) * len(examples), None)
    return {reading: reading.all(items, places) for reading in distinct.values()}


def _plainness(reading: Reading) -> tuple[bool, int, bool]:
    fields = sum(type(key) is str for key in reading.path)  # `node.x` before `node.parent.cell`.
    return (
        reading.form in ("number", "home"),
        fields - reading.is_plain * (fields > 0),
        not reading.is_plain,
    )


def _readings(value: Any, path: tuple[object, ...], places: Places) -> Iterator[Reading]:
    inside = parts(value)
    if places.find(value) is not None:
        yield from (Reading(path), Reading(path, (1, 0))) if places.shape else [Reading(path)]
    elif type(value) is int:
        yield Reading(path, "number")
    elif inside and len(path) <= DEEPEST:
        if type(inside) is dict:
            keys = list(inside)[:SHOWN] if value.kind != "set" else []
            pairs: Any = permutations([key for key in keys if type(inside[key]) is int], 2)
            yield Reading(path, "home")
        else:
            # Later parts first: in a wall or a path, the last cell is the one that waits.
            keys = [*(-1, -2)[: len(inside)], *range(len(inside))[:FEW]]
            pairs = [pair[::way] for pair in pairwise(keys[2:]) for way in (1, -1)]
            if isinstance(inside[-1], Direction):
                yield Reading(path, "edge")
        yield from (Reading(path, pair) for pair in pairs)
        for key in keys:
            yield from _readings(inside[key], (*path, key), places)
