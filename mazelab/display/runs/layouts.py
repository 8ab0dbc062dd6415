"""How the player lays out a value: as text, as a row of items, or as a table."""

import math
from bisect import bisect_right
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from mazelab.recording.guard.objects import MISSING
from mazelab.recording.values import GAP, SHOWN, STEP, Held, is_cell, text, values_in

HEAD, TAIL = 8, 4  # The items that show at the ends of a long container.
LONGEST = 48  # Letters of one item.
INNER, DEEPEST = 12, 3  # The items and the levels that show within an item.
Row = tuple[str, ...]


class Layout(NamedTuple):
    caption: str  # Such as "set of 3".
    form: str  # "text", "items", "keyed" or "table". The last two begin with a row of keys.
    rows: tuple[Row, ...]
    lit: tuple[tuple[int, int], ...]  # The row and column of each item that has just changed.


# The text of a value, the step at which that last changed if it was asked for then, the next step
# at which it may, and the value itself, so that its id is not used again.
Item = tuple[str, float, float, Any]
UNSEEN: Item = "", -1, -1, None


class Layouts:
    """Lays values out, at steps that never go back. Few items change from one to the next."""

    def __init__(self) -> None:
        self._is_table, self._keeps_its_places = cache(_is_table), cache(_keeps_its_places)
        self._items: dict[int, Item] = {}
        self._rows: dict[Held, tuple[list[str], float]] = {}

    def of(self, value: Any, step: int) -> tuple[Layout, float]:
        """Its layout after a step, and the next step at which that may change."""
        if type(value) is not Held:
            written, _, until, _ = self._item(value, step)
            return Layout("", "text", ((written,),), ((0, 0),)), until
        is_table = self._is_table(value)
        items, lit = value.at(step), _changed_keys(value, step)
        if is_table and items:
            return self._table(value, items, step)
        keys: Any = items if type(items) is dict else range(len(items))
        caption = value.name if value.kind == "object" else f"{value.name} of {len(items):,}"
        if value.is_heap and (order := _heap_order(items)):
            caption, keys = f"heap of {len(items):,}, smallest first", order
        keys = _shortened(keys, lit)
        shown = [self._item(GAP if key is GAP else items[key], step) for key in keys]
        texts, sinces, untils, _ = zip(*shown, strict=True) if shown else [()] * 4
        rows = [texts]
        if value.kind == "object":
            rows.insert(0, tuple(keys))
        elif value.kind == "dict" or self._keeps_its_places(value):
            rows.insert(0, tuple([self._item(key, step)[0] for key in keys]))
        last = len(rows) - 1
        changed = [(last, at) for at, key in enumerate(keys) if key in lit or sinces[at] == step]
        layout = Layout(caption, "keyed" if last else "items", tuple(rows), tuple(changed))
        return layout, min([_next_update(value, step), *untils])

    def _item(self, value: Any, step: int) -> Item:
        item = self._items.get(id(value), UNSEEN)
        _, _, until, _ = item
        if until <= step:
            item = short(value, step), until, next_change(value, step), value
            self._items[id(value)] = item
        return item

    def _table(self, held: Held, rows: list[Held], step: int) -> tuple[Layout, float]:
        width = len(rows[0].at(step))
        columns, lit, until = _shortened(range(width)), [], _next_update(held, step)
        lines = [("", *map(str, columns))]
        for number in _shortened(range(len(rows))):
            if number is GAP:
                lines.append((GAP,))
                continue
            cells, row_until = self._row(rows[number], step)
            lines.append((str(number), *cells))
            for key in _changed_keys(rows[number], step):
                if key in columns:
                    lit.append((len(lines) - 1, columns.index(key) + 1))
            until = min(until, row_until)
        return Layout(f"table, {len(rows)}×{width}", "table", tuple(lines), tuple(lit)), until

    def _row(self, row: Held, step: int) -> tuple[list[str], float]:
        if self._rows.get(row, ((), 0))[1] <= step:
            cells = [short(item, step) for item in _shortened(row.at(step))]
            self._rows[row] = cells, next_change(row, step)
        return self._rows[row]


def short(value: Any, step: int) -> str:
    written = text(value, step, INNER)
    return written if len(written) <= LONGEST else written[: LONGEST - 1] + GAP


def next_change(value: Any, step: int, depth: int = DEEPEST) -> float:
    """The first later step at which it, or something that shows within it, changes."""
    kind = type(value)
    if (kind is not Held and kind is not tuple) or is_cell(value) or not depth:
        return math.inf
    soonest = _next_update(value, step) if kind is Held else math.inf
    inside = values_in(value, step)
    for each in inside if len(inside) <= SHOWN else [*inside[:INNER], *inside[-INNER:]]:
        if type(each) in (Held, tuple):
            soonest = min(soonest, next_change(each, step, depth - 1))
    return soonest


def _next_update(held: Held, step: int) -> float:
    index = bisect_right(held.updates, step, key=STEP)
    return held.updates[index].step if index < len(held.updates) else math.inf


def _changed_keys(held: Held, step: int) -> list[Any]:
    """Where items came or went, the rest may have moved, and that is no change to them."""
    update = held.update_at(step)
    if update is None:
        return []
    has_moved = held.kind == "list" and (update.gained or update.lost)
    return [
        k
        for k, _, new in update.edits
        if new is not MISSING and (not has_moved or new in update.gained)
    ]


def _shortened(keys: Any, lit: Any = ()) -> list[Any]:
    """All of a few keys. Of many, those at the ends and those that have just changed."""
    if len(keys) <= SHOWN:
        return list(keys)
    head, tail = list(islice(keys, HEAD)), list(islice(reversed(keys), TAIL))[::-1]
    between = [key for key in lit[:TAIL] if key not in head and key not in tail]
    return [*head, GAP, *between, GAP, *tail] if between else [*head, GAP, *tail]


def _heap_order(items: list[Any]) -> list[int]:
    """The indexes from smallest to largest. None are given if the list is not now a heap."""
    order = list(range(len(items)))
    try:
        if any(items[at] < items[(at - 1) // 2] for at in order[1:]):
            return []
        return sorted(order, key=items.__getitem__)
    except TypeError:  # Objects are not compared, but the heap's own order has the smallest first.
        return order


def _keeps_its_places(held: Held) -> bool:
    """Whether it is a list whose indexes matter: its items are overwritten, and never leave."""
    edits = [edit for update in held.updates for edit in update.edits]
    is_overwritten = any(old is not MISSING for _, old, _ in edits)
    return (
        held.kind == "list"
        and is_overwritten
        and not held.is_heap
        and all(new is not MISSING for *_, new in edits)
    )


def _is_table(held: Held) -> bool:
    """Whether it always holds rows that are as long as each other, unlike a queue of paths."""
    rows = held.at()
    if (
        held.is_heap
        or type(rows) is not list
        or any(len(u.lost) > len(u.gained) for u in held.updates)
    ):
        return False
    every = [*held.first, *(new for update in held.updates for *_, new in update.edits)]
    if not all(type(row) is Held and row.kind == "list" for row in every):
        return False
    return len(rows) > 1 and len({len(row.at()) for row in rows}) == 1 and len(rows[0].at()) > 1
