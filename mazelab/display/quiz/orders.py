"""The rule by which a run chooses. One is believed only if it explains every choice."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from mazelab.core import GridSpace
from mazelab.core.solvers.heuristics import manhattan
from mazelab.display.quiz.choices import Choice, Move, NoQuiz, Target
from mazelab.recording.trace import Entry, Trace, timed_changes

TIE = 1e-9
_RANDOM = re.compile(r"\b(rng|rand\w*|shuffled?|choice)\b")
Measure = Callable[[Choice, Entry], Any]  # Anything but a number means that the entry has none.


class Order(NamedTuple):
    """The option that measures least comes next."""

    name: str  # "queue", "stack", "first exit", "any exit", "any", "name", or what is measured.
    measure: Measure

    def key(self, choice: Choice, target: Target) -> float:
        values = [self.measure(choice, entry) for entry in choice.options[target]]
        return min([v for v in values if isinstance(v, int | float)], default=inf)

    def keys(self, choice: Choice) -> dict[Target, float]:
        return {target: self.key(choice, target) for target in choice.options}

    def allowed(self, choice: Choice) -> list[Target]:
        if len(choice.options) == 1:  # Code need not measure the only one.
            return list(choice.options)
        keys = self.keys(choice)
        least = min(keys.values(), default=inf)
        return [target for target, key in keys.items() if key <= least + TIE < inf]

    @property
    def is_free(self) -> bool:
        """Whether the run picks at random, or as it likes, among what is allowed."""
        return self.name in ("any", "any exit")


def order_of(trace: Trace, move: Move, choices: list[Choice]) -> Order:
    for order in _likely_orders(trace, move, choices):
        allowed = [order.allowed(choice) for choice in choices]
        fits = all(choice.chosen in each for choice, each in zip(choices, allowed, strict=True))
        # A number that is the same for every option explains nothing.
        narrows = sum(map(len, allowed)) < sum(len(choice.options) for choice in choices)
        if fits and (narrows or order.is_free or order.name == trace.frontier_name):
            return order
    raise NoQuiz("no rule was found that explains all its choices")


def _likely_orders(trace: Trace, move: Move, choices: list[Choice]) -> Iterator[Order]:
    """A short run can fit several, so the more likely come first."""
    code = "\n".join(line for source in {s.source for s in trace.steps} for line in source.lines)
    is_random = bool(_RANDOM.search(re.sub(r'""".*?"""|#[^\n]*', "", code, flags=re.DOTALL)))
    if move is Move.ENTER:
        if not is_random:
            yield Order("first exit", lambda _, entry: entry.serial)
        yield Order("any exit", lambda choice, entry: entry.origin != top_of(choice))
        return
    # Random numbers are not in the picture, so a reader could not use them.
    by_number = [] if is_random and trace.carving else [*_by_number(trace, move, choices)]
    if trace.before.weighted and trace.roles.get("costs"):
        yield from by_number
    if trace.frontier_name in ("queue", "stack"):
        yield _by_age(trace, choices[0])
    yield from by_number
    if move is Move.REMOVE and "heappop" in code:  # The heap may hold bare nodes.
        ranks = {place: at for at, place in enumerate(_sorted_if_possible(trace.before.places()))}
        yield Order("name", lambda _, entry: ranks.get(entry.cell))
    is_from_a_set = ".pop()" in code and trace.frontier_name == "frontier"
    if (is_random or is_from_a_set) and _picks_from_all(trace, move):
        yield Order("any", lambda *_: 0)


def _sorted_if_possible(places: Iterable[Any]) -> list[Any]:
    try:
        return sorted(places)
    except TypeError:
        return []


def top_of(choice: Choice) -> Any:
    """The highest place on the stack that still has an option beside it."""
    return next(iter(choice.options.values()))[0].origin


def _by_age(trace: Trace, first: Choice) -> Order:
    """The entries that it starts with tie, as their order is no part of the algorithm."""
    last_seed = max(entry.serial for entries in first.options.values() for entry in entries)
    sign = 1 if trace.frontier_name == "queue" else -1
    return Order(trace.frontier_name or "", lambda _, entry: sign * max(entry.serial, last_seed))


def _by_number(trace: Trace, move: Move, choices: list[Choice]) -> Iterator[Order]:
    space, roles = trace.before, trace.roles
    cost = cost_so_far(trace)
    if move is Move.JOIN:
        named = [Order("weight", lambda _, entry: _weight(space, entry))] if space.weighted else []
    else:
        named = [Order("key" if trace.count("join") else "distance so far", cost)]

    # The number in an entry is what a heap goes by. It may be one that has a name.
    in_entry = Order("priority", lambda _, entry: entry.priority)
    keys = list(map(in_entry.keys, choices))
    yield next((each for each in named if list(map(each.keys, choices)) == keys), in_entry)
    for name, writes in trace.labels.items() if move is Move.REMOVE else ():
        if name not in roles.values():
            is_heuristic = all(step <= choices[0].step for step, *_ in writes)  # It never changes.
            if is_heuristic:
                yield Order("priority", _sum(cost, _latest(writes)))
            yield Order("priority", _latest(writes))
    for returned in _numbers_returned(trace) if move is Move.REMOVE else ():
        yield Order("priority", _sum(cost, _latest(returned)))
    yield from named
    if trace.ends and isinstance(space, GridSpace):  # A* may work it out in a `key=` function.
        goal = trace.ends[1]
        yield Order("priority", _sum(cost, lambda _, entry: manhattan(entry.cell, goal)))


def _numbers_returned(trace: Trace) -> Iterable[list[Any]]:
    """What each function gave for the first place that it was handed. It may be a heuristic."""
    results, known = defaultdict[str, list[Any]](list), set(trace.before.places())
    for call in dict.fromkeys(trace.running):
        places = (each for each in call.arguments.values() if each in known)
        if isinstance(call.result, int | float):
            results[call.name] += [(0, place, call.result) for place in islice(places, 1)]
    return results.values()


def _sum(*measures: Measure) -> Measure:
    def total(choice: Choice, entry: Entry) -> float | None:
        values = [measure(choice, entry) for measure in measures]
        return sum(values) if all(isinstance(value, int | float) for value in values) else None

    return total


def cost_so_far(trace: Trace) -> Measure:
    return _latest([(step, c.cell, c.detail) for step, c in timed_changes(trace, "cost")])


def _latest(writes: list[Any]) -> Measure:
    """What was last written for an entry's place, given the step, place and value of each write."""
    history: dict[object, list[Any]] = {}
    for step, place, value in writes:
        history.setdefault(place, []).append((step, value))

    def measure(choice: Choice, entry: Entry) -> Any:
        earlier = [value for step, value in history.get(entry.cell, ()) if step <= choice.step]
        return earlier[-1] if earlier else None

    return measure


def _weight(space: Any, entry: Entry) -> float:
    a, b = entry.origin, entry.cell
    return space.cost(a, b) if space.is_open(a, b) else space.cost(b, a)


def _picks_from_all(trace: Trace, move: Move) -> bool:
    """Whether a run with no order picks among all its options, as Prim's and Kruskal's do."""
    changes = trace.changes("look", "take", "carve")
    if move is Move.REMOVE:
        # A growing tree works on a cell many times, and removes it only when it is used up.
        removed = None
        for kind, cell, other in changes:
            removed = cell if kind == "take" else removed
            if kind == "carve" and removed not in (cell, other):
                return False
        return True
    if trace.frontier_name or not trace.carving:
        return bool(trace.frontier_name)
    # Kruskal's lists the walls first. Other generators walk about, or go line by line.
    kinds = [change.kind for change in changes]
    walls = [sorted([cell, other]) for kind, cell, other in changes if kind == "carve"]
    lines = [[wall[side][axis] for wall in walls] for side in (0, 1) for axis in (0, 1)]
    is_in_lines = any(sorted(each) in (each, each[::-1]) for each in lines)
    return not is_in_lines and "look" not in kinds[kinds.index("carve") :]
