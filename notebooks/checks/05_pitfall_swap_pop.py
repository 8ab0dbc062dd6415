"""Judges for uses of swap-and-pop: one item, many items, an item by value, and a shuffle."""

import re
from collections import Counter
from itertools import permutations, product
from random import Random
from typing import Any

from mazelab import Cell
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Run,
    Slip,
    judge,
    require_valid,
    samples,
    show,
)

# Items: how many shuffles, and a χ² that a fair shuffle exceeds less than once in 50,000 checks.
TRIALS = {3: (6000, 30), 2: (400, 24), 4: (1200, 72), 20: (400, 540)}
LETTERS = "abcdefghijklmnopqrst"
MOST_TOUCHED = 10  # Of 200 items, in one removal.


class WatchedList(list[Any]):
    written_at: int | None = None  # Its length when a slot was first written to.
    refilled = popped = False

    def __setitem__(self, slot: Any, value: Any) -> None:
        self.written_at = self.written_at or len(self)
        self.refilled |= isinstance(slot, slice)
        super().__setitem__(slot, value)

    def pop(self, slot: Any = -1) -> Any:
        self.popped = True
        return super().pop(slot)


def _works_on_a_copy(run: Run) -> bool:
    lists = [each for each in (run.result, *run.variables.values()) if isinstance(each, list)]
    return not run.changed and any(each is not run.arguments[0] for each in lists)


def _left(run: Run) -> Any:
    return run.arguments[0]


def _given(run: Run) -> Any:
    return run.case.arguments[0]


def _crashes_on_last_item(run: Run) -> bool:
    items, *_, wanted = run.case.arguments  # An index, or the item itself.
    is_last = wanted in (len(items) - 1, items[-1])
    return is_last and isinstance(run.error, IndexError) and len(_left(run)) < len(items)


COPY = Slip(
    "second-list",
    "Its result is in a second list. Change the list that was given. "
    "Assigning a new list to the same name does not change the caller's list.",
    when=_works_on_a_copy,
)
REMOVING = [
    Slip(
        "last-item",
        "This is the last item. After it is popped, its slot is gone, so there is no gap to fill.",
        when=_crashes_on_last_item,
    ),
    Slip(
        "overwrites-item",
        "Save the item in a variable before you overwrite its slot.",
        when=lambda run: run.result == _given(run)[-1],
        problem="wrong-item",
    ),
    Slip(
        "gap-unfilled",
        "The last item was removed, but it was not moved into the gap.",
        when=lambda run: _left(run) == _given(run)[:-1],
        problem="wrong-rest",
    ),
    COPY,
    Slip(
        "never-shortens",
        "The list is as long as before. Remove its last slot with `pop()`.",
        when=lambda run: len(_left(run)) == len(_given(run)),
        problem="wrong-rest",
    ),
]


def _verify_rest(run: Run, rest: list[Any], most_moves: int) -> None:
    items = _left(run)
    if sorted(items) != rest:
        raise Fault("wrong-rest", f"but the list should hold `{show(rest)}`, in any order")
    if (moved := sum(a != b for a, b in zip(_given(run), items, strict=False))) > most_moves:
        hint = "Keeping the order moves every later item. Fill the gap with the last item instead."
        what = f"which are the right items, but {moved} of them moved"
        raise Fault("too-many-moves", what, hint if items == rest else None)


def _removes(run: Run, items: list[str], index: int) -> None:
    if run.result != items[index]:
        raise Fault("wrong-item", f"but the item is `{items[index]!r}`")
    _verify_rest(run, items[:index] + items[index + 1 :], most_moves=1)


@judge
def swap_pop(swap_pop: Answer) -> str:
    """swap_pop(items, index) removes and returns an item, moving at most one other."""
    cases = [
        Case(list(LETTERS[:size]), at) for size in (1, 2, 3, 4, 5, 6, 12) for at in range(size)
    ]
    require_valid(swap_pop, cases, _removes, REMOVING)
    return "It removed the right item every time, and never moved more than one other."


@judge
def take(take: Answer) -> str:
    """take(items, index) is swap-and-pop, with no move at all when the item is the last."""
    swap_pop(take)
    take(items := WatchedList("abc"), 2)
    if items.written_at:
        message = f"`{take.call}` wrote to a slot, though removing the last item leaves no gap."
        hint = "Pop first. Then test whether there is a gap to fill."
        raise Fault("needless-move", message, hint if items.written_at == 3 else None)
    twins = [1, 2, 1.0]  # Equal, but not the same. Lists with no equal items have all gone well.
    take(twins, 0)
    if not isinstance(twins[0], float):
        message = f"`{take.call}` left `{show(twins)}`, so it removed the last item, not the first."
        raise Fault("wrong-rest", message, "Two items can be equal. Compare positions, not values.")
    return "It removed the right item every time, and moved another only to fill a gap."


def _stale(run: Run) -> list[Any]:
    return [wall for wall in _left(run) if wall[1] in run.arguments[1]]


def _drops_stale(run: Run, walls: list[Any], visited: set[Cell]) -> None:
    if stale := _stale(run):
        raise Fault("still-stale", f"but it kept the stale wall {stale[0]}")
    good = [wall for wall in walls if wall[1] not in visited]
    _verify_rest(run, good, most_moves=len(walls) - len(good))


SWEEPING = [
    COPY,
    Slip(
        "skips-moved-wall",
        "That wall was moved into a gap, and was not tested in its new place.",
        when=lambda run: all(
            _left(run).index(wall) != _given(run).index(wall) for wall in _stale(run)
        ),
        problem="still-stale",
    ),
    Slip(
        "tests-first-cell",
        "It tests each wall's first cell. A wall is stale if its second cell is visited.",
        cure=lambda f, walls, visited: f(walls, {near for near, far in walls if far in visited}),
    ),
    Slip(
        "list-shrinks",
        "Each removal makes the list shorter, so that slot no longer exists.",
        when=lambda run: isinstance(run.error, IndexError) and run.changed,
    ),
]


@judge
def drop_stale(drop_stale: Answer) -> str:
    """drop_stale(frontier, visited) removes stale walls in place, at one move each at most."""
    cases = []
    for size in range(7):
        walls = [((0, col), (1, col)) for col in range(size)]
        # The near cell of each wall is visited, and the far one may be.
        cases += [
            Case(walls, {near for near, _ in walls}.union(cells)) for cells in product(*walls)
        ]
    require_valid(drop_stale, cases, _drops_stale, SWEEPING, key=None)
    return "It removed every stale wall, with at most one move each, and kept all the others."


def _positions(items: list[Any]) -> dict[Any, int]:
    return {item: slot for slot, item in enumerate(items)}


def _discards(run: Run, before: list[str], old: dict[str, int], item: str) -> None:
    items, where, _ = run.arguments
    _verify_rest(run, [each for each in before if each != item], most_moves=len(before))
    if where != _positions(items):
        hint = None
        if item in where:
            hint = Slip(
                "keeps-removed",
                "The removed item is in `where`. Delete its entry, "
                "and make sure that no later line writes that entry again.",
            )
        elif where.items() <= old.items():
            hint = Slip(
                "old-position",
                "An item has moved to a new position, but `where` still has its old position.",
            )
        raise Fault("wrong-positions", f"but `where` should be `{show(_positions(items))}`", hint)


@judge
def discard(discard: Answer) -> str:
    """discard(items, where, item) removes an item with no search, and keeps `where` correct."""
    lists = [list(LETTERS[:size]) for size in range(1, 5)]
    cases = [Case(items, _positions(items), item) for items in lists for item in items]
    require_valid(discard, cases, _discards, REMOVING, key=None)
    tally = Counter[str]()
    items = samples.counted([(0, col) for col in range(200)], tally)
    where = _positions(items)

    def removal() -> None:
        tally.clear()  # Making the dict has looked up every item.
        discard.function(items, where, items[100])

    discard.run(removal)
    if max(tally.values(), default=0) > MOST_TOUCHED or discard.last_run.guard.steps > 100:
        hint = None
        if tally["hashed"] > MOST_TOUCHED:
            hint = Slip(
                "rebuilds-where",
                "It updates or reads many entries of `where`. Only one item moves.",
            )
        elif tally["compared"] > MOST_TOUCHED:
            hint = Slip(
                "searches",
                "`index`, `remove`, `in` and a loop all search a list. `where` has the position.",
            )
        message = "The result is right, but to remove one item of 200 it examined many others."
        raise Fault("too-slow", message, hint)
    return "It removed each item without a search, and `where` stayed correct."


def _swaps(run: Run, before: list[str], rng: Random) -> None:
    items = _left(run)
    if re.search(r"(?<!def )\b(shuffled?|sample)\(", run.source):
        raise Fault("ready-made", "but it calls a library's shuffle. Write the swaps yourself")
    if sorted(items) != before:
        hint = "An item was overwritten. Swap the two, so that each goes into the other's slot."
        raise Fault(
            "wrong-items",
            "which does not hold the same items as before",
            hint if len(set(items)) < len(items) else None,
        )
    if items.popped:
        hint = "Keep each chosen item in the list, and swap it to the end."
        raise Fault("not-in-place", "but it pops from the list", hint)
    if items.refilled or (items != before and not items.written_at):
        raise Fault(
            "not-in-place",
            "but it sorts or refills the list, and does not swap two items at a time",
        )


@judge
def shuffle_in_place(shuffle: Answer) -> str:
    """shuffle(items, rng) puts the list itself in a random order, each as likely as any other."""
    cases = [
        Case(WatchedList(LETTERS[:size]), Random(seed))
        for size in (3, 0, 1, 2, 8)
        for seed in range(12)
    ]
    past_end = Slip(
        "past-the-end",
        "It uses a slot past the end of the list. The last slot is `len(items) - 1`.",
        when=lambda run: isinstance(run.error, IndexError),
    )
    runs = require_valid(shuffle, cases, _swaps, [past_end], key=None)
    if any(_left(run) != _left(shuffle.run_case(run.case)) for run in runs):
        hint = "Something other than `rng` affects the order."
        raise Fault("not-seeded", "One seed gave two orders.", hint)
    for size, (number, limit) in TRIALS.items():
        orders, letters = _shuffles(shuffle, size, number), LETTERS[:size]
        # A long list has too many orders to count, so count where each item ends up.
        seen, kinds = Counter(orders), list(map("".join, permutations(letters[:4])))
        if size > 4:
            seen = Counter(
                f"{item} in slot {to}" for each in orders for to, item in enumerate(each)
            )
            kinds = [f"{item} in slot {to}" for item in letters for to in range(size)]
        if _chi_squared(seen, Counter(kinds)) > limit:
            least, most = (pick(kinds, key=seen.__getitem__) for pick in (min, max))
            message = (
                f"In {number:,} shuffles of {size} items, "
                f'the result "{least}" appeared {seen[least]:,} times, '
                f'but "{most}" appeared {seen[most]:,} times. '
                f"A fair shuffle gives each result about {seen.total() // len(kinds):,} times."
            )
            raise Fault("unfair", message, _why_unfair(seen, runs[-1]) if size == 3 else None)
    return "Each order of a short list was about equally common, and a long list was well mixed."


def _shuffles(shuffle: Answer, size: int, number: int) -> list[str]:
    rng, orders = Random(1), list[str]()

    def many_shuffles() -> None:
        for _ in range(400 // size):  # A batch that is well within the step budget.
            shuffle.function(items := list(LETTERS[:size]), rng)
            orders.append("".join(items))

    while len(orders) < number:
        shuffle.run(many_shuffles)
    return orders[:number]


def _chi_squared(seen: Counter[Any], weights: Counter[Any]) -> float:
    scale = seen.total() / weights.total()
    return sum((seen[key] - scale * each) ** 2 / (scale * each) for key, each in weights.items())


def _why_unfair(seen: Counter[str], run: Run) -> Slip | None:
    if set(seen) == {"bca", "cab"}:
        return Slip(
            "never-stays",
            "No item ever ends where it began. An item must be able to swap with itself.",
        )
    for turns in (2, 1), (2, 1, 0), (0, 1), (0, 1, 2):
        ways = Counter[str]()  # To reach each order, if each of these slots may swap with any.
        for draws in product(range(3), repeat=len(turns)):
            items = list("abc")
            for slot, other in zip(turns, draws, strict=True):
                items[slot], items[other] = items[other], items[slot]
            ways["".join(items)] += 1
        if _chi_squared(seen, ways) < TRIALS[3][1]:
            return Slip(
                "draws-from-all",
                "It chooses from the whole list. Choose only from the items not yet chosen.",
            )
    for counts in (3, 2), (3, 2, 1):
        ways = Counter[str]()  # To reach each order, if every swap uses the last slot.
        for draws in product(*map(range, counts)):
            items = list("abc")
            for slot in draws:
                items[slot], items[-1] = items[-1], items[slot]
            ways["".join(items)] += 1
        if _chi_squared(seen, ways) < TRIALS[3][1]:
            return Slip(
                "always-last-slot",
                "Every swap uses the last slot of the whole list. "
                "Swap with the last slot that is not yet finished.",
            )
    return COPY if _works_on_a_copy(run) else None
