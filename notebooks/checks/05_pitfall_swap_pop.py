"""Judges for uses of swap-and-pop: one item, many items, an item by value, and a shuffle."""

import re
from collections import Counter
from copy import deepcopy
from itertools import permutations, product
from random import Random
from typing import Any

from mazelab.core import count
from mazelab.exercises import Answer, Fault, hint_for, judge, show
from mazelab.exercises.failures import result_of

# Items: how many shuffles, and a χ² that a fair shuffle exceeds less than once in 50,000 checks.
_TRIALS = {3: (6000, 30), 2: (400, 24), 4: (1200, 72), 20: (400, 540)}
_LETTERS = "abcdefghijklmnopqrst"


class _WatchedList(list[Any]):
    written_at: int | None = None  # Its length when a slot was first written to.
    missing: int | None = None  # A slot that was asked for, past the end.
    refilled = popped = False

    def __getitem__(self, slot: Any) -> Any:
        if isinstance(slot, int) and slot >= len(self):
            self.missing = slot
        return super().__getitem__(slot)

    def __setitem__(self, slot: Any, value: Any) -> None:
        self.written_at = self.written_at or len(self)
        self.refilled |= isinstance(slot, slice)
        super().__setitem__(slot, value)

    def pop(self, slot: Any = -1) -> Any:
        self.popped = True
        return super().pop(slot)


def _copy_hint(answer: Answer, items: list[Any], *arguments: Any, wanted: list[Any]) -> str | None:
    """A hint if, on this long list, the work is done on a second list and the first is left."""
    before = items.copy()
    run = answer.attempt(items, *arguments)
    lists = [each for each in (run.result, *run.variables.values()) if isinstance(each, list)]
    if items == before and any(
        each != before and Counter(map(repr, each)) == Counter(map(repr, wanted)) for each in lists
    ):
        return "Its result is in a second list. Change the given one: `=` only makes a new one."
    return None


def _remove(answer: Answer, items: list[str], index: int, *arguments: Any) -> Any:
    """Call an answer that should remove `items[index]`."""
    size = len(items)
    run = answer.attempt(items, *arguments)
    advice = "This is the last item. Once it is popped, its slot is gone, with no gap left to fill."
    with hint_for(IndexError, advice, when=index == len(items) == size - 1):
        return result_of(run)


def _should_hold(rest: list[str]) -> str:
    return f"it should be `{show(rest)}`{', in any order' * (len(rest) > 1)}"


def _gap_hint(before: list[str], index: int, items: list[str]) -> str | None:
    if items == before[:-1]:
        return "The last item was removed, but in this call it was not moved into the gap."
    return None


def _length_hint(answer: Answer, *arguments: Any) -> str | None:
    """Try a longer list, with the arguments that should remove its second item."""
    answer.attempt(items := list("abcde"), *deepcopy(arguments))
    if items[:4] == list("aecd") and len(items) == 5:
        return "It fills the gap, but leaves the last slot there. Shorten the list in place."
    return _copy_hint(answer, list("abcde"), *arguments, wanted=list("acde"))


@judge
def swap_pop(swap_pop: Answer) -> str:
    """swap_pop(items, index) removes and returns an item, moving at most one other."""
    for size in 1, 2, 3, 4, 5, 6, 12:
        for index in range(size):
            before = list(_LETTERS[:size])
            items, wanted = before.copy(), before[index]
            rest = [item for item in before if item != wanted]
            got = _remove(swap_pop, items, index, index)
            call = f"`{swap_pop.call}`"
            if got != wanted:
                overwritten = got == before[-1] and sorted(items) == rest
                hint = "Keep the item before you overwrite it." if overwritten else None
                message = f"{call} returned `{show(got)}`, not `{wanted!r}`."
                raise Fault("wrong-item", message, hint)
            if sorted(items) != rest:
                message = f"{call} left the list as `{show(items)}`, but {_should_hold(rest)}."
                hint = _gap_hint(before, index, items) or _length_hint(swap_pop, 1)
                raise Fault("wrong-rest", message, hint)
            moved = sum(old != new for old, new in zip(before, items, strict=False))
            if moved > 1:
                hint = "Removing from the middle shifts all that follows. Only ever pop the end."
                message = (
                    f"{call} left `{show(items)}`: the right items, but {moved} of them moved."
                )
                raise Fault("too-many-moves", message, hint if items == rest else None)
    return "It removed the right item every time, and never moved more than one other."


@judge
def take(take: Answer) -> str:
    """take(items, index) is swap-and-pop, with no move at all when the item is the last."""
    swap_pop(take)
    items = _WatchedList("abc")
    take(items, 2)
    if items.written_at:
        message = f"`{take.call}` wrote to a slot, though removing the last item leaves no gap."
        hint = "Pop first. Then ask whether there is a gap to fill."
        raise Fault("needless-move", message, hint if items.written_at == 3 else None)
    twins = [1, 2, 1.0]  # Equal, but not the same. Lists with no equal items have all gone well.
    take(twins, 0)
    if not isinstance(twins[0], float):
        message = f"`{take.call}` left `{show(twins)}`, so it removed the last item, not the first."
        raise Fault("wrong-rest", message, "Two items can be equal. Compare positions, not values.")
    return "It removed the right item every time, and moved another only to fill a gap."


def _walls(size: int) -> list[Any]:
    return [((0, col), (1, col)) for col in range(size)]


@judge
def drop_stale(drop_stale: Answer) -> str:
    """drop_stale(frontier, visited) removes stale walls in place, at one move each at most."""
    for size in range(7):
        for flags in product((False, True), repeat=size):
            walls = _walls(size)
            stale = [wall for wall, flag in zip(walls, flags, strict=True) if flag]
            good = [wall for wall in walls if wall not in stale]
            visited = {near for near, _ in walls} | {far for _, far in stale}
            run = drop_stale.attempt(frontier := walls.copy(), visited)
            slots = [each for each in run.variables.values() if type(each) is int]
            outrun = any(len(frontier) <= slot < size for slot in slots)
            with hint_for(IndexError, "The list shrinks as you go, and that slot is gone.", outrun):
                result_of(run)
            said = f"Given `{show(walls)}` with {count(len(stale), 'stale wall')}, it"
            if left := [wall for wall in frontier if wall in stale]:
                hint = _sweep_hint(drop_stale)
                if len(frontier) < size and frontier.index(left[0]) != walls.index(left[0]):
                    hint = "That wall was moved into a gap, and was not tested in its new place."
                raise Fault("still-stale", f"{said} kept the stale wall {left[0]}.", hint)
            if sorted(frontier) != good:
                message = f"{said} left `{show(frontier)}`, but the good walls are `{show(good)}`."
                raise Fault("wrong-rest", message, _sweep_hint(drop_stale))
            moved = sum(old != new for old, new in zip(walls, frontier, strict=False))
            if moved > len(stale):
                hint = "Closing the gaps in order shifts all that follows. Fill each from the end."
                message = f"{said} moved {count(moved, 'good wall')}."
                raise Fault("too-many-moves", message, hint if frontier == good else None)
    return "It dropped every stale wall, kept every good one, and made at most one move for each."


def _sweep_hint(drop_stale: Answer) -> str | None:
    """Try a frontier in which one wall has only its first cell visited, and one its second."""
    walls, visited = _walls(5), {(0, 1), (1, 2)}
    drop_stale.attempt(frontier := walls.copy(), visited.copy())
    if walls[1] not in frontier and walls[2] in frontier and len(frontier) == 4:
        return "It tests each wall's first cell. A wall is stale if its second cell is visited."
    return _copy_hint(drop_stale, walls.copy(), visited, wanted=walls[:2] + walls[3:])


@judge
def discard(discard: Answer) -> str:
    """discard(items, where, item) removes an item with no search, and keeps `where` true."""
    for size in range(1, 5):
        before = list(_LETTERS[:size])
        for index, item in enumerate(before):
            items, where = before.copy(), _positions(before)
            _remove(discard, items, index, where, item)
            said = f"After `{discard.call}`, the list is `{show(items)}`"
            if sorted(items) != (rest := [each for each in before if each != item]):
                hint = _gap_hint(before, index, items) or _length_hint(
                    discard, _positions(list("abcde")), "b"
                )
                raise Fault("wrong-rest", f"{said}, but {_should_hold(rest)}.", hint)
            if where != _positions(items):
                hint = None
                if item in where:
                    hint = "The removed item is still in `where`."
                elif where == {each: before.index(each) for each in items}:
                    hint = "An item that moves has a new position, and `where` has its old one."
                raise Fault("wrong-positions", f"{said}, but `where` is `{show(where)}`.", hint)
    compared, hashed = _items_touched(discard)
    if max(compared, hashed) > 10 or discard.last_run.guard.steps > 100:
        hint = None
        if hashed > 10:
            hint = "It goes through `where`. Update only the item that moves."
        elif compared > 10:
            hint = "`index`, `remove`, `in` and a loop all search a list. `where` has the position."
        message = "The result is right, but to remove one item of 200 it went through many others."
        raise Fault("too-slow", message, hint)
    return "It removed each item without a search, and `where` stayed true."


def _positions(items: list[Any]) -> dict[Any, int]:
    return {item: slot for slot, item in enumerate(items)}


def _items_touched(discard: Answer) -> tuple[int, int]:
    """How many items are compared, and how many looked up, as one leaves a long list."""
    compared, hashed = set(), set()

    class Item(int):
        def __eq__(self, other: object) -> bool:
            compared.add(int(self))
            return int.__eq__(self, other)

        def __hash__(self) -> int:
            hashed.add(int(self))
            return int.__hash__(self)

    items = [Item(number) for number in range(200)]
    where = _positions(items)

    def counted() -> None:
        hashed.clear()  # Making the dict has looked up every item.
        discard.function(items, where, items[100])

    discard.run(counted)
    return len(compared), len(hashed)


@judge
def shuffle_in_place(shuffle: Answer) -> str:
    """shuffle(items, rng) puts the list itself in a random order, each as likely as any other."""
    for size, seed in product((3, 0, 1, 2, 8), range(12)):
        _require_swaps(shuffle, list(_LETTERS[:size]), seed)
    for size in 3, 2, 4:
        _require_fair_orders(shuffle, size)
    _require_fair_slots(shuffle, 20)
    return "Every order of a short list came up about equally often, and a long one was mixed well."


def _require_swaps(shuffle: Answer, before: list[str], seed: int) -> None:
    run = shuffle.attempt(items := _WatchedList(before), Random(seed))
    if re.search(r"(?<!def )\b(shuffled?|sample)\(", run.source):
        raise Fault("ready-made", "It calls a ready-made shuffle. Write the swaps yourself.")
    advice = f"It asked for slot {items.missing}, but the last slot is {len(items) - 1}."
    with hint_for(IndexError, advice, when=bool(items and items.missing)):
        result_of(run)
    if sorted(items) != before:
        doubled = len(set(items)) < len(items) == len(before)
        hint = "An item was overwritten. Swap the two, so that each takes the other's slot."
        message = f"`{shuffle.call}` left `{show(list(items))}`."
        raise Fault("wrong-items", message, hint if doubled else None)
    shuffle(again := before.copy(), Random(seed))
    if again != items:
        hint = "Something other than `rng` affects the order."
        raise Fault("not-seeded", "One seed gave two orders.", hint)
    if items.popped:
        hint = "Leave each drawn item in the list, at the far end."
        raise Fault("not-in-place", "It pops from the list.", hint)
    if items.refilled or (items != before and not items.written_at):
        message = "It sorts or refills the list, and the task is to swap two items at a time."
        raise Fault("not-in-place", message)


def _shuffles(shuffle: Answer, size: int) -> list[str]:
    rng, orders = Random(1), list[str]()

    def many_shuffles() -> None:
        for _ in range(400 // size):  # A batch that is well within the step budget.
            shuffle.function(items := list(_LETTERS[:size]), rng)
            orders.append("".join(items))

    while len(orders) < _TRIALS[size][0]:
        shuffle.run(many_shuffles)
    return orders[: _TRIALS[size][0]]


def _chi_squared(seen: Counter[Any], weights: Counter[Any]) -> float:
    scale = seen.total() / weights.total()
    return sum((seen[key] - scale * each) ** 2 / (scale * each) for key, each in weights.items())


def _require_fair_orders(shuffle: Answer, size: int) -> None:
    seen = Counter(_shuffles(shuffle, size))
    orders = ["".join(order) for order in permutations(_LETTERS[:size])]
    if _chi_squared(seen, Counter(orders)) > _TRIALS[size][1]:
        shown = orders if size < 4 else [pick(orders, key=seen.__getitem__) for pick in (min, max)]
        tally = ", ".join(f"{order} {seen[order]:,}" for order in shown)
        message = (
            f"Each order of {size} items should come up about {seen.total() // len(orders):,} "
            f"times, but the {'counts' if size < 4 else 'extremes'} were {tally}."
        )
        raise Fault("unfair", message, _unfair_hint(shuffle, seen) if size == 3 else None)


def _unfair_hint(shuffle: Answer, seen: Counter[str]) -> str | None:
    if set(seen) == {"bca", "cab"}:
        return "No item ever ends where it began. A slot must be able to draw itself, and stay put."
    for turns in (2, 1), (2, 1, 0), (0, 1), (0, 1, 2):
        if _chi_squared(seen, _drawing_from_all(turns)) < _TRIALS[3][1]:
            return "Draw only from the items that are not yet settled, and not from the whole list."
    return _copy_hint(shuffle, list(_LETTERS), Random(1), wanted=list(_LETTERS))


def _drawing_from_all(turns: tuple[int, ...]) -> Counter[str]:
    """The ways to reach each order of three items, if each of these slots may swap with any."""
    ways = Counter[str]()
    for draws in product(range(3), repeat=len(turns)):
        items = list("abc")
        for slot, other in zip(turns, draws, strict=True):
            items[slot], items[other] = items[other], items[slot]
        ways["".join(items)] += 1
    return ways


def _require_fair_slots(shuffle: Answer, size: int) -> None:
    """A long list has too many orders to count, so count where each item ends up."""
    orders = _shuffles(shuffle, size)
    seen = Counter((_LETTERS.index(item), to) for each in orders for to, item in enumerate(each))
    if _chi_squared(seen, Counter(product(range(size), repeat=2))) > _TRIALS[size][1]:
        [((old, new), times)] = seen.most_common(1)
        raise Fault(
            "unfair",
            f"In {len(orders)} shuffles of {size} items, the item from slot {old} ended in slot "
            f"{new} {times} times. About {len(orders) // size} times would be fair.",
        )
