"""Judges for uses of swap-and-pop: one item, many items, an item by value, and a shuffle."""

import re
from collections import Counter
from itertools import permutations, product
from random import Random
from typing import Any

from mazelab.exercises import Answer, Fault, hint_for, judge, show
from mazelab.exercises.wording import count

_SHUFFLES = 6000
_UNFAIR = 30  # A fair shuffle's χ² (5 degrees of freedom) passes this about once in 70,000.


class _WatchedList(list[Any]):
    written = False
    rebuilt = False  # Refilled from another list, or made shorter.

    def __setitem__(self, slot: Any, value: Any) -> None:
        self.written = True
        self.rebuilt |= isinstance(slot, slice)
        super().__setitem__(slot, value)

    def pop(self, slot: Any = -1) -> Any:
        self.rebuilt = True
        return super().pop(slot)


@judge
def swap_pop(swap_pop: Answer) -> str:
    """swap_pop(items, index) removes and returns an item, moving at most one other."""
    for size in range(1, 7):
        for index in range(size):
            before = list("abcdef"[:size])
            items, wanted = before.copy(), before[index]
            advice = "This is the last item. Once it is popped, its place is gone."
            with hint_for(IndexError, advice, when=index == size - 1):
                got = swap_pop(items, index)
            call = f"`{swap_pop.call}`"
            if got != wanted:
                hint = "Keep the item before you overwrite it." if got == before[-1] else None
                message = f"{call} returned `{show(got)}`, not `{wanted!r}`."
                raise Fault("wrong-item", message, hint)
            if sorted(items) != [item for item in before if item != wanted]:
                unchanged = "Shorten the list in place. `items = ...` only makes a new one."
                hint = unchanged if len(items) == size else "Move the last item into the gap."
                raise Fault("wrong-rest", f"{call} left the list as `{show(items)}`.", hint)
            moved = sum(old != new for old, new in zip(before, items, strict=False))
            if moved > 1:
                raise Fault(
                    "too-many-moves",
                    f"{call} left `{show(items)}`: the right items, but {moved} of them moved.",
                    "Removing from the middle shifts all that follows. Only ever pop the end.",
                )
    return "It removed the right item every time, and never moved more than one other."


@judge
def take(take: Answer) -> str:
    """take(items, index) is swap-and-pop, with no move at all when the item is the last."""
    swap_pop(take)
    items = _WatchedList("abc")
    take(items, 2)
    if items.written:
        message = f"`{take.call}` wrote to a slot, though removing the last item leaves no gap."
        raise Fault("needless-move", message, "Pop first. Then ask whether there is a gap to fill.")
    twins = [1, 2, 1.0]  # Equal, but not the same.
    take(twins, 0)
    if not isinstance(twins[0], float):
        message = f"`{take.call}` left `{show(twins)}`, so it removed the last item, not the first."
        raise Fault("wrong-rest", message, "Two items can be equal. Compare positions, not values.")
    return "It removed the right item every time, and moved another only to fill a gap."


@judge
def drop_stale(drop_stale: Answer) -> str:
    """drop_stale(frontier, visited) removes stale walls in place, at one move each at most."""
    for size in range(6):
        for flags in product((False, True), repeat=size):
            walls = [((0, col), (1, col)) for col in range(size)]
            stale = [wall for wall, flag in zip(walls, flags, strict=True) if flag]
            visited = {near for near, _ in walls} | {far for _, far in stale}
            frontier = walls.copy()
            with hint_for(IndexError, "The list shrinks as you go. Is that slot still there?"):
                drop_stale(frontier, visited)
            said = f"Given `{show(walls)}` with {count(len(stale), 'stale wall')}, it"
            if left := [wall for wall in frontier if wall in stale]:
                hint = "That wall was moved into a gap. Was it looked at in its new place?"
                if frontier == walls:
                    hint = "Change the list in place. `frontier = ...` only makes a new one."
                raise Fault("still-stale", f"{said} kept the stale wall {left[0]}.", hint)
            if sorted(frontier) != [wall for wall in walls if wall not in stale]:
                hint = "Keep each good wall once. A wall is stale if its second cell is visited."
                raise Fault("wrong-rest", f"{said} left `{show(frontier)}`.", hint)
            moved = sum(old != new for old, new in zip(walls, frontier, strict=False))
            if moved > len(stale):
                hint = "Closing the gaps in order shifts all that follows. Fill each from the end."
                raise Fault("too-many-moves", f"{said} moved {moved} good walls.", hint)
    return "It dropped every stale wall, kept every good one, and made at most one move for each."


@judge
def discard(discard: Answer) -> str:
    """discard(items, where, item) removes an item with no search, and keeps `where` true."""
    for size in range(1, 5):
        for item in "abcd"[:size]:
            items = list("abcd"[:size])
            where = {each: slot for slot, each in enumerate(items)}
            wanted = [each for each in items if each != item]
            with hint_for(IndexError, "If the item was the last, there is no gap left to fill."):
                discard(items, where, item)
            after = f"After `{discard.call}`,"
            if sorted(items) != wanted:
                hint = "Move the last item into the gap, and shorten the list in place."
                raise Fault("wrong-rest", f"{after} the list is `{show(items)}`.", hint)
            if where != {each: slot for slot, each in enumerate(items)}:
                hint = "An item that moves has a new position. Record it."
                if item in where:
                    hint = "The removed item is still in `where`. If it was last, was it put back?"
                message = f"{after} the list is `{show(items)}`, but `where` is `{show(where)}`."
                raise Fault("wrong-positions", message, hint)
    if _items_touched(discard) > 10:
        raise Fault(
            "too-slow",
            "The result is right, but to remove one item of 200 it went through many others.",
            "`index`, `remove` and `in` all search a list. Look the position up in `where`, and "
            "update only the item that moves.",
        )
    return "It removed each item without a search, and `where` stayed true."


def _items_touched(discard: Answer) -> int:
    """How many items are compared or looked up while one leaves the middle of a long list."""
    touched = set()

    class Item(int):
        def __eq__(self, other: object) -> bool:
            touched.add(int(self))
            return int.__eq__(self, other)

        def __hash__(self) -> int:
            touched.add(int(self))
            return int.__hash__(self)

    items = [Item(number) for number in range(200)]
    where = {item: slot for slot, item in enumerate(items)}

    def counted() -> None:
        touched.clear()  # Only now, as describing the call also reads the dict.
        discard.function(items, where, items[100])

    discard.run(counted)
    return len(touched)


@judge
def shuffle_in_place(shuffle: Answer) -> str:
    """shuffle(items, rng) puts the list itself in a random order, each as likely as any other."""
    for size in 3, 0, 1, 2, 8:
        before = list("abcdefgh"[:size])
        items, again = before.copy(), before.copy()
        run = shuffle.attempt(before.copy(), Random(1))
        if re.search(r"(?<!def )\b(shuffled?|sample)\(", run.source):
            raise Fault("ready-made", "It calls a ready-made shuffle. Write the swaps yourself.")
        with hint_for(IndexError, "The last slot of `count` items is `count - 1`."):
            shuffle(items, Random(1))
        if sorted(items) != before:
            hint = "Swap the two items, so that neither is overwritten or dropped."
            raise Fault("wrong-items", f"`{shuffle.call}` left `{show(items)}`.", hint)
        shuffle(again, Random(1))
        if again != items:
            raise Fault("not-seeded", "One seed gave two orders.", "Draw only from `rng`.")
    shuffle(watched := _WatchedList("abcdefgh"), Random(1))
    if watched.rebuilt:
        message = "It pops from the list, or refills it from a second one."
        raise Fault("not-in-place", message, "Leave each drawn item in the list, at the far end.")
    rng, seen = Random(1), Counter[str]()

    def many_shuffles() -> None:
        for _ in range(_SHUFFLES // 10):
            shuffle.function(items := list("abc"), rng)
            seen["".join(items)] += 1

    for _ in range(10):  # In batches, each well within the step budget.
        shuffle.run(many_shuffles)
    orders, fair = ["".join(order) for order in permutations("abc")], _SHUFFLES / 6
    if sum((seen[order] - fair) ** 2 / fair for order in orders) > _UNFAIR:
        hint = "Draw only from the items that are not yet settled, and not from the whole list."
        if set(seen) == {"abc"}:
            hint = "Nothing moved. Change the list itself, rather than returning a new one."
        elif len(seen) < len(orders):
            hint = (
                "Some orders never appear. Can an item stay put? Does each turn settle a new slot?"
            )
        tally = ", ".join(f"{order} {seen[order]:,}" for order in orders)
        message = f"Each order should come up about {fair:,.0f} times, but the counts were {tally}."
        raise Fault("unfair", message, hint)
    return f"In {_SHUFFLES:,} shuffles of three items, all six orders came up about equally often."
