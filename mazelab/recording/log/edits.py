"""The differences between two copies of a container's contents. Identity tells."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import compress, count
from operator import is_, is_not
from typing import Any

import numpy as np

from mazelab.recording.guard.objects import MISSING, kind_of, reachable
from mazelab.recording.values import Edit, Update


def dict_edits(old: dict[Any, Any], new: dict[Any, Any], keys: Any = None) -> list[Edit]:
    keys = [*in_order(old.keys() - new.keys()), *new] if keys is None else keys
    edits = [(key, old.get(key, MISSING), dict.get(new, key, MISSING)) for key in keys]
    return [edit for edit in edits if edit[1] is not edit[2]]


def set_edits(old: dict[Any, Any], new: Any, keys: Any = None) -> list[Edit]:
    keys = in_order(old.keys() ^ new) if keys is None else keys
    changed = [key for key in keys if (key in old) != (key in new)]
    return [(key, old[key], MISSING) if key in old else (key, MISSING, key) for key in changed]


def list_edits(old: list[Any], new: Any, keys: Any = None) -> list[Edit]:
    """The `keys` are the only indexes that may differ, apart from those at the end."""
    shared, lost = min(len(old), len(new)), len(old) - len(new)
    if keys is None:
        head = next(compress(count(), map(is_not, old, new)), shared) if lost else 0
        if lost and all(map(is_, old[head + max(0, lost) :], new[head + max(0, -lost) :])):
            # A run of items came or went, and the rest slid.
            went = [(head, item, MISSING) for item in old[head : head + max(0, lost)]]
            return went + [(at, MISSING, new[at]) for at in range(head, head - lost)]
        keys = compress(count(), map(is_not, old, new))
    edits = [(at, old[at], new[at]) for at in keys if old[at] is not new[at]]
    if lost > 0:
        edits += [(at, old[at], MISSING) for at in reversed(range(shared, len(old)))]
    elif lost:
        edits += [(at, MISSING, new[at]) for at in range(shared, len(new))]
    return edits


def changed_indexes(old: np.ndarray, new: np.ndarray) -> list[tuple[int, ...]]:
    moved = old != new
    if new.dtype.kind == "f":
        moved &= (old == old) | (new == new)  # NaN differs even from itself.
    (flat,) = moved.ravel().nonzero()  # Far quicker in one dimension.
    return list(zip(*[axis.tolist() for axis in np.unravel_index(flat, moved.shape)], strict=True))


def update_of(step: int, edits: list[Edit], kind: str) -> Update:
    """An item that only moved within a list is neither gained nor lost."""
    came, went = [], []
    for key, old, new in edits:
        if new is not MISSING and (kind == "list" or old is MISSING):
            came.append(new if kind == "list" else key)
        if old is not MISSING and (kind == "list" or new is MISSING):
            went.append(old if kind == "list" else key)
    if len(edits) > 1 and came and went:
        surplus = dict.fromkeys(came + went, 0)
        for item in came:
            surplus[item] += 1
        for item in went:
            surplus[item] -= 1
        came = [item for item, times in surplus.items() for _ in range(times)]
        went = [item for item, times in surplus.items() for _ in range(-times)]
    return Update(step, edits, came, went)


def in_order(members: Iterable[Any]) -> list[Any]:
    """A set's own order varies from run to run."""
    members = list(members)
    # A learner's own `<` must not run, and the rest may not compare.
    if len(members) > 1 and not any(map(kind_of, reachable(members))):
        with suppress(TypeError):
            return sorted(members)
    return members
