"""A run's values as plain data, which can be written out as they stood at any step."""

import math
from bisect import bisect_right
from dataclasses import dataclass, field
from enum import Enum
from numbers import Number
from operator import itemgetter
from typing import Any, NamedTuple

from mazelab.recording.guard.objects import MISSING
from mazelab.run.number_text import number_text

SHOWN, BRIEF = 20, 4  # The most items that a text shows of a container, and that a brief one does.
DEEPEST, LONGEST = 4, 200  # Levels of nesting, and letters of a string.
HUGE = 2**199  # A number so large is not written out.
_BRACKETS = {"list": "[{}]", "tuple": "({})", "set": "{{{}}}", "dict": "{{{}}}", "object": "{}"}


class Written(str):
    """Text that stands for a value, and so takes no quotes."""


STEP = itemgetter(0)  # Of an update, or of any other event that begins with its step.
GAP = Written("…")  # In place of the items that are left out.
# A key, its old value and its new. In a list, MISSING stands for an insertion or a deletion.
Edit = tuple[Any, Any, Any]


class Update(NamedTuple):
    """What one step did to one container."""

    step: int
    edits: list[Edit]
    gained: list[Any]  # Items of a list or a set, or keys of a dict.
    lost: list[Any]


@dataclass(slots=True, eq=False)
class Held:
    """A container or an object through time. Its contents are a list, or else a dict."""

    kind: str  # As from `kind_of`, or "tuple".
    name: str  # Of its class.
    first: Any
    born: int = 0
    thing: Any = None  # The program's own object.
    home: Any = None  # The key under which it was first seen.
    is_heap: bool = False
    omitted: int = 0  # Items of a long list, after its first few, that were not kept.
    updates: list[Update] = field(default_factory=list)
    _now: Any = None
    _applied: int = 0
    _by_step: dict[int, Update] | None = None

    def update_at(self, step: int) -> Update | None:
        """All that a step of a finished run did to it. That to an array comes in pieces."""
        if self._by_step is None:
            self._by_step = {}
            for each in self.updates:
                if earlier := self._by_step.get(each.step):
                    each = Update(each.step, earlier.edits + each.edits, [], [])
                self._by_step[each.step] = each
        return self._by_step.get(step)

    def at(self, step: float = math.inf) -> Any:
        """Its contents after a step. They hold only until it is next asked."""
        wanted = bisect_right(self.updates, step, key=STEP)
        if not wanted or self._now is None or wanted < self._applied:
            first = self.first
            if self.omitted:
                first = first[:SHOWN] + [GAP] * self.omitted + first[SHOWN:]
            if not wanted:
                return first
            self._now, self._applied = first.copy(), 0
        for update in self.updates[self._applied : wanted]:
            apply(self._now, update.edits)
        self._applied = wanted
        return self._now


@dataclass(slots=True, eq=False)
class Call:
    """One call of a function, with each value that its variables took, and the step of that."""

    name: str
    caller: "Call | None"
    step: int
    arguments: dict[str, Any] = field(default_factory=dict)
    values: dict[str, list[tuple[int, Any]]] = field(default_factory=dict)
    ended: int | None = None  # The step at which it returned, unless it raised.
    result: Any = None

    def at(self, step: int) -> dict[str, Any]:
        found = {}
        for name, values in self.values.items():
            index = bisect_right(values, step, key=STEP)
            if index and values[index - 1][1] is not MISSING:
                found[name] = values[index - 1][1]
        return found


def apply(items: Any, edits: list[Edit]) -> None:
    for key, old, new in edits:
        if new is MISSING:
            del items[key]
        elif old is MISSING and type(items) is list:
            items.insert(key, new)
        else:
            items[key] = new


def is_cell(value: Any) -> bool:
    """Whether it is a pair of ints. Those are so common that they get short cuts."""
    return type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int


def parts(value: Any, step: float = math.inf) -> Any:
    """What a Held or a tuple holds. Anything else holds nothing."""
    return value.at(step) if type(value) is Held else value if isinstance(value, tuple) else ()


def values_in(value: Any, step: float = math.inf) -> Any:
    """Like `parts`, but without the keys of a dict or the names of fields."""
    inside = parts(value, step)
    return list(inside.values()) if type(inside) is dict else inside


def text(value: Any, step: float = math.inf, most: int = SHOWN, depth: int = 0) -> str:
    """Much as `repr` would have written a value at that step, with up to `most` items."""
    if type(value) is int:  # Numbers and small tuples are most of all that is written.
        return str(value) if abs(value) < HUGE else "<a very large int>"
    if type(value) is tuple and 1 < len(value) <= most and depth < DEEPEST:
        if is_cell(value) and abs(value[0]) + abs(value[1]) < HUGE:
            return f"({value[0]}, {value[1]})"
        return f"({', '.join([text(part, step, most, depth + 1) for part in value])})"
    if not isinstance(value, Held | tuple | frozenset):
        return _plain_text(value, most)
    kind, name = getattr(value, "kind", "tuple"), getattr(value, "name", "tuple")
    items = parts(value, step)
    if type(value) is frozenset:
        kind, name, items = "set", "frozenset", sorted(value, key=text)
    keys = list(items) if type(items) is dict else range(len(items))
    if depth >= DEEPEST or len(keys) > most:
        keys = [*keys[: most // 2], GAP, *keys[-most // 4 :]] if depth < DEEPEST else [GAP]
    # Objects often hold each other, so those inside one show little.
    inner = (step, BRIEF, depth + 2) if kind == "object" else (step, most, depth + 1)
    texts = []
    for key in keys:
        label = {"dict": "{}: ", "object": "{}="}.get(kind, "")
        label = label and label.format(key if kind == "object" else text(key, *inner))
        texts.append(GAP if key is GAP else label + text(items[key], *inner))
        if len(texts[-1]) > LONGEST and key != keys[-1]:
            texts.append(GAP)
            break
    inside = _BRACKETS[kind].format(", ".join(texts) + "," * (kind == "tuple" and len(texts) == 1))
    if kind == "set" and not texts:
        return f"{name}()"
    return inside if kind == "dict" or name in _BRACKETS else f"{name}({inside})"


def _plain_text(value: Any, most: int) -> str:
    """Only a value that cannot have changed since gives its own text."""
    if type(value) is Written or isinstance(value, Enum):
        return value.name if isinstance(value, Enum) else value
    if type(value) is float and most == BRIEF:
        return number_text(value)
    if isinstance(value, Number | str | bytes | range | None):
        written = repr(value)
        return written if len(written) <= LONGEST else written[:LONGEST] + GAP
    return f"<{getattr(value, '__name__', type(value).__name__)}>"


def label(value: Any, step: float) -> str:
    """A value as a picture writes it, in very little room."""
    if type(value) is Held and value.kind == "object":
        value = next(iter(value.at(step).values()), value)
    written = "" if value is MISSING else value if type(value) is str else text(value, step, BRIEF)
    return written.replace("inf", "∞") if type(value) is float else written
