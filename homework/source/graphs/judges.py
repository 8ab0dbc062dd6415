"""The checks for this assignment. Keep this file beside the notebook."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, pairwise, permutations, product
from math import inf
from numbers import Real
from random import Random
from typing import Any

import mazelab as ml
from mazelab.exercises import Answer, Case, Fault, Run, Slip, judge, own_work, require_valid, show

LETTERS = "ABCDEFGHIJKL"

Pair = tuple[str, str]
Edge = tuple[Any, ...]  # Two nodes, and then the numbers of a reading or a rule.


class EdgeList(Case):
    """The arguments (nodes, edges). `conflict` lists some edges that cannot all be true."""

    def __init__(self, nodes: Iterable[str], edges: list[Edge], conflict: Sequence[Edge] = ()):
        exits: dict[str, Any] = {node: {} for node in nodes}
        for a, b, *numbers in edges:
            exits[a][b] = numbers[0] if len(numbers) == 1 else 1  # A picture shows one number.
        super().__init__(list(exits), edges, maze=ml.Graph(exits, directed=True))
        self.conflict = list(conflict)


def between(low: int, high: int, rng: Random) -> int:
    return ml.choose(range(low, high + 1), rng)


def linked(nodes: Sequence[str], extra: int, rng: Random) -> list[Pair]:
    """The edges of a random tree, and up to `extra` more, in random directions."""
    tree = [(ml.choose(nodes[:at], rng), nodes[at]) for at in range(1, len(nodes))]
    others = [pair for pair in combinations(nodes, 2) if pair not in tree]
    pairs = tree + ml.shuffled(others, rng)[:extra]
    return [ml.choose([(a, b), (b, a)], rng) for a, b in ml.shuffled(pairs, rng)]


def reached(start: str, nodes: Iterable[str], pairs: Iterable[Pair]) -> list[str]:
    """The nodes that `start` leads to, along these one-way edges."""
    exits: dict[str, list[str]] = {node: [] for node in nodes}
    for a, b in pairs:
        exits[a].append(b)
    graph = ml.Graph(exits, directed=True)
    return [node for node in graph if ml.solve(graph, start=start, goal=node)]


def component(start: str, nodes: list[str], edges: list[Edge]) -> list[str]:
    return reached(start, nodes, [pair for a, b, *_ in edges for pair in [(a, b), (b, a)]])


def is_whole(value: Any) -> bool:
    return isinstance(value, Real) and abs(value) < inf and value % 1 == 0


def require_keys(result: Any, nodes: Iterable[str]) -> None:
    if not isinstance(result, Mapping):
        raise Fault("wrong-type", "but the answer here is a dictionary")
    if missing := [node for node in nodes if node not in result]:
        raise Fault("missing", f"which leaves out {missing[0]}", marks={"left out": missing})
    if extra := [key for key in result if key not in nodes]:
        raise Fault("wrong-type", f"but `{show(extra[0])}` should not be a key")


def require_none(run: Run, kind: str) -> None:
    if run.result is not None:
        conflict = run.case.conflict
        what = f"but the answer is `None`, as these {kind} contradict each other: `{conflict}`"
        raise Fault("missed-conflict", what, wall_marks={"conflict": [e[:2] for e in conflict]})


def has_repeated_pair(run: Run) -> bool:
    _, edges = run.case.arguments
    return len({frozenset(edge[:2]) for edge in edges}) < len(edges)


# Cases with a repeated pair come last, so an answer that gets this hint has passed all the others.
REPEATED_PAIR = Slip(
    "repeated-pair",
    "It fails only when the same two names appear together twice. Your answer must agree with "
    "both entries.",
    when=has_repeated_pair,
)


# The survey


def survey(sizes: Sequence[int], extra: int, seed: int, error: int = 0) -> EdgeList:
    """Components of these sizes. With an `error`, the last is a cycle with one wrong reading."""
    rng = Random(seed)
    places = ml.shuffled(list(LETTERS[: sum(sizes)]), rng)
    height = {place: between(0, 9, rng) for place in places}
    groups = [places[sum(sizes[:at]) :][:size] for at, size in enumerate(sizes)]
    conflict = []
    if error:
        cycle = groups.pop()
        conflict = [(a, b, height[b] - height[a]) for a, b in pairwise(cycle)]
        conflict.append((cycle[0], cycle[-1], height[cycle[-1]] - height[cycle[0]] + error))
    pairs = [pair for group in groups for pair in linked(group, extra, rng)]
    readings = [(a, b, height[b] - height[a]) for a, b in pairs] + conflict
    return EdgeList(sorted(places), ml.shuffled(readings, rng), conflict)


def verify_heights(run: Run, places: list[str], readings: list[Edge]) -> None:
    if run.case.conflict:
        return require_none(run, "readings")
    if run.result is None:
        raise Fault("false-conflict", "but these readings agree with each other")
    require_keys(height := run.result, places)
    if odd := [place for place in places if not is_whole(height[place])]:
        raise Fault("wrong-type", f"but the height of {odd[0]} should be a whole number")
    for a, b, rise in readings:
        if height[b] - height[a] != rise:
            what = f"but the height of {b} minus the height of {a} should be {rise}"
            raise Fault("wrong-height", what, wall_marks={"not obeyed": [(a, b)]})
    for place in places:
        group = component(place, places, readings)
        lowest = min(group, key=height.get)
        if height[lowest] != 0:
            what = f"but {lowest} is the lowest place of its component, so its height should be 0"
            raise Fault("wrong-zero", what, marks={"component": group})


def with_lowest_at_zero(heights: Any, places: list[str], readings: list[Edge]) -> Any:
    if (height := heights(places, readings)) is None:
        return None
    # A cure counts as the student's own code, so it may not call `component`, which uses `solve`.
    lowest = dict(height)
    for a, b, _ in readings * len(places):
        lowest[a] = lowest[b] = min(lowest[a], lowest[b])
    return {place: height[place] - lowest[place] for place in places}


SURVEY_SLIPS = [
    Slip(
        "not-from-lowest",
        "The differences between the heights are right. Now find the lowest height in each "
        "component, and subtract it from every height in that component.",
        cure=with_lowest_at_zero,
        problem="wrong-zero",
    ),
    Slip(
        "same-sign",
        "It fails whenever a `rise` is not 0. Check the signs: from `a` to `b` the height changes "
        "by `rise`, but from `b` to `a` it changes by `-rise`.",
        only=lambda _, readings: any(rise for _, _, rise in readings),
        problem="false-conflict",
    ),
    Slip(
        "upside-down",
        "It passes if every `rise` changes its sign. A positive `rise` means that `b` is higher.",
        cure=lambda f, places, readings: f(places, [(a, b, -rise) for a, b, rise in readings]),
    ),
    Slip(
        "one-direction",
        "It passes if each reading is also listed in the other direction, as `(b, a, -rise)`.",
        cure=lambda f, places, readings: f(
            places, [each for a, b, rise in readings for each in [(a, b, rise), (b, a, -rise)]]
        ),
    ),
]


@judge
@own_work()
def survey_connected(heights: Answer) -> str:
    cases = [EdgeList("AB", [("A", "B", 3)]), EdgeList("AB", [("B", "A", 3)]), EdgeList("A", [])]
    cases.append(EdgeList("ABC", [("A", "B", 0), ("B", "C", 0)]))  # Flat ground.
    cases += [survey([size], seed % 3, seed) for size, seed in product(range(3, 7), range(6))]
    require_valid(heights, cases, verify_heights, SURVEY_SLIPS)
    return "The heights agree with every reading, and the lowest place is at 0."


@judge
@own_work()
def survey_components(heights: Answer) -> str:
    shapes = [1, 1], [2, 1], [2, 2], [3, 2], [1, 3, 2], [3, 3]
    cases = [survey(sizes, seed % 2, seed) for sizes, seed in product(shapes, range(4))]
    require_valid(heights, cases, verify_heights, SURVEY_SLIPS)
    return "In every component, the lowest place is at 0."


@judge
@own_work()
def survey_conflicts(heights: Answer) -> str:
    cases = []
    for seed, sizes in enumerate([[3], [4], [2, 3], [1, 4], [3, 3], [2, 4], [6]]):
        cases += [survey(sizes, 1, seed, error) for error in (0, 1, -1)]
    for second in ("B", "A", 3), ("A", "B", 4):
        twice = [("A", "B", 3), second]
        cases.append(EdgeList("AB", twice, conflict=twice))
    cases.append(EdgeList("AB", [("A", "B", 3), ("B", "A", -3)]))
    require_valid(heights, cases, verify_heights, [REPEATED_PAIR, *SURVEY_SLIPS])
    return "It returned `None` exactly when the readings contradicted each other."


# The spreadsheet

Uses = dict[str, list[str]]
SMALL_SHEET, LARGE_SHEET = 16, 256  # Cells.
MOST_GROWTH = 32  # Between those two, linear work grows about 16 times, and quadratic work 256.


def sheet(uses: Uses) -> Case:
    rng = Random(len(uses) + sum(map(len, uses.values())))
    numbers = {cell: between(-2, 6, rng) for cell in uses}
    return Case(ml.Graph(uses, directed=True), numbers, form="lists of names")


def sheets(written: list[str], cycles: bool) -> list[Case]:
    """Those that are written out, where "A:BC" means that A uses B and C. Then random ones."""
    found = [{cell[0]: list(cell[2:]) for cell in each.split()} for each in written]
    rng = Random(4)
    for size, extra in product(range(4, 7), [-1, 0, 0, 1, 1, 2, 2, 3]):
        cells = ml.shuffled(list(LETTERS[:size]), rng)
        pairs = list(permutations(cells, 2) if cycles else combinations(cells, 2))
        edges = ml.shuffled(pairs, rng)[: size + extra]
        found.append({cell: [b for a, b in edges if a == cell] for cell in sorted(cells)})
    return [sheet(uses) for uses in found]


def cycles_in(uses: ml.Graph) -> dict[str, list[str]]:
    """For each cell that is on a cycle, a route from that cell back to itself."""
    return {
        cell: [cell, *route]
        for cell in uses
        for other in uses[cell]
        if (route := ml.solve(uses, start=other, goal=cell))
    }


def require_sums(value: Any, cells: Iterable[str], uses: ml.Graph, numbers: dict[str, int]) -> None:
    for cell in cells:
        if not is_whole(value[cell]):
            what = f"but no cycle can be reached from {cell}, so its value is a whole number"
            raise Fault("not-a-number", what, marks={"has a value": [cell]})
    for cell in cells:
        if value[cell] != numbers[cell] + sum(value[other] for other in uses[cell]):
            what = f"but the value of {cell} should be its own number, {numbers[cell]}"
            what += "".join(f", plus the value of {other}" for other in uses[cell])
            raise Fault("wrong-value", what, marks={"wrong sum": [cell]})


def verify_sheet(run: Run, uses: ml.Graph, numbers: dict[str, int]) -> None:
    require_keys(value := run.result, uses)
    cycles, with_values = cycles_in(uses), []
    marks = {"on a cycle": list(cycles)}
    for cell in uses:
        ahead = [other for other in cycles if ml.solve(uses, start=cell, goal=other)]
        if not ahead:
            with_values.append(cell)
        elif cell in cycles and value[cell] != "cycle":
            what = (
                f"but {cell} should be `'cycle'`, as it is on the cycle {' → '.join(cycles[cell])}"
            )
            raise Fault("missed-cycle", what, marks=marks)
        elif cell not in cycles and value[cell] != "blocked":
            what = (
                f"but {cell} should be `'blocked'`. It is not on a cycle, "
                f"but it depends on {ahead[0]}, which is on one"
            )
            raise Fault("missed-blocked", what, marks=marks | {"blocked": [cell]})
    require_sums(value, with_values, uses, numbers)


def has_cell_between_cycles(uses: ml.Graph, _: dict[str, int]) -> bool:
    cycles = cycles_in(uses)
    return any(
        any(ml.solve(uses, start=other, goal=cell) for other in cycles)
        and any(ml.solve(uses, start=cell, goal=other) for other in cycles)
        for cell in uses
        if cell not in cycles
    )


SHEET_SLIPS = [
    Slip(
        "reversed",
        "It passes if every edge is reversed. `uses[cell]` lists the cells that `cell` needs.",
        cure=lambda f, uses, numbers: f(
            {b: [a for a in uses if b in uses[a]] for b in uses}, numbers
        ),
    ),
    Slip(
        "numbers-for-values",
        "When a cell uses another cell, it adds the other's number. Add the other's value instead.",
        model=lambda uses, numbers: {
            cell: numbers[cell] + sum(numbers[other] for other in uses[cell]) for cell in uses
        },
    ),
    Slip(
        "self-loop",
        "It fails only when a cell uses itself. Such a self-loop is a cycle too.",
        only=lambda uses, _: any(cell in uses[cell] for cell in uses),
    ),
    Slip(
        "between-cycles",
        "It fails only when a cell lies on a route from one cycle to another, and is on no cycle.",
        only=has_cell_between_cycles,
    ),
]


@judge
@own_work()
def spreadsheet_values(evaluate: Answer) -> str:
    cases = sheets(["A", "A B:A", "A:B B", "A:BC B:C C", "A:BC B:D C:D D"], cycles=False)
    require_valid(evaluate, cases, verify_sheet, SHEET_SLIPS[:2])
    return "Every cell has the right value."


@judge
@own_work()
def spreadsheet_cycles(evaluate: Answer) -> str:
    written = ["A:B B:A", "A:B B:C C:B", "A:B B:AC C", "A:A", "A:B B:B", "A:BC B:A C:B"]
    written += ["A:BC B:D C:D D", "A:B B:AC C:D D:E E:D", "A:B B:A C:A D:CE E:D"]
    require_valid(evaluate, sheets(written, cycles=True), verify_sheet, SHEET_SLIPS)
    return "The cells on a cycle, the blocked cells and the values are all right."


def large_sheet(size: int) -> tuple[Uses, dict[str, str]]:
    """A sheet of four parts, with the word for each cell that has no value."""
    a, b, c, d = ([f"{column}{row + 1}" for row in range(size // 4)] for column in "ABCD")
    uses: Uses = {}
    for row in range(size // 4):
        # A and B use the next two rows, so the number of routes doubles again and again.
        uses[a[row]] = a[row + 1 : row + 3]
        uses[b[row]] = b[row + 1 : row + 3] or [c[0]]
        uses[c[row]] = [c[row - 1]]  # One long cycle.
        uses[d[row]] = [d[row], *d[row + 1 : row + 2]]  # A chain of short cycles.
    return uses, dict.fromkeys(b, "blocked") | dict.fromkeys(c + d, "cycle")


def work_on(evaluate: Answer, uses: Uses, words: dict[str, str]) -> float:
    """How much work a right result takes, or infinity if the run had to be stopped."""

    def verify(run: Run, graph: ml.Graph, numbers: dict[str, int]) -> None:
        require_keys(run.result, graph)
        for cell, word in words.items():
            if run.result[cell] != word:
                raise Fault(f"missed-{word}", f"but {cell} should be `{word!r}`")
        require_sums(run.result, [cell for cell in graph if cell not in words], graph, numbers)

    if evaluate.run_case(case := sheet(uses)).guard.stopped:
        return inf
    return require_valid(evaluate, [case], verify)[0].work


@judge
@own_work()
def spreadsheet_quickly(evaluate: Answer) -> str:
    spreadsheet_cycles(evaluate)
    for step in 1, -1:  # No order of the keys may be slow.
        small, large = (
            work_on(evaluate, dict(list(uses.items())[::step]), words)
            for uses, words in map(large_sheet, [SMALL_SHEET, LARGE_SHEET])
        )
        if large >= MOST_GROWTH * small:
            message = (
                f"On {LARGE_SHEET // SMALL_SHEET} times as many cells, `{evaluate.name}` did at "
                f"least {MOST_GROWTH} times as much work. So it does not run in O(V + E) time."
            )
            raise Fault("not-linear", message, maze=None)
    return "Its work grew in proportion to the size of the spreadsheet."


# The launch


def plan(sizes: Sequence[int], extra: int, seed: int, slack: int = 9) -> EdgeList:
    """Components of these sizes. Each rule is made to allow one secret timetable."""
    rng = Random(seed)
    events = ml.shuffled(list(LETTERS[: sum(sizes)]), rng)
    time = {event: between(0, 20, rng) for event in events}
    rules = []
    for at, size in enumerate(sizes):
        for a, b in linked(events[sum(sizes[:at]) :][:size], extra, rng):
            gap = time[b] - time[a]
            rules.append((a, b, gap - between(0, slack, rng), gap + between(0, slack, rng)))
    return EdgeList(events[:1] + sorted(events[1:]), rules)


def chain(events: str, step: int) -> EdgeList:
    """A route of strict rules. A loose rule joins the first event to each of the far ones."""
    strict = [(a, b, 2, 3) for a, b in pairwise(events)]
    loose = [(events[0], other, 0, 50) for other in events[-3:]]
    return EdgeList(events[0] + "".join(sorted(events[1:])), (strict + loose)[::step])


def squeezed(cycle: str, spare: int, first_rules: list[Edge]) -> EdgeList:
    """A route whose steps take 2 or more each, and a time limit with `spare` left over."""
    rules = [(a, b, 2, 5) for a, b in pairwise(cycle)]
    rules.append((cycle[0], cycle[-1], 0, 2 * len(rules) + spare))
    return EdgeList(sorted({"A", *cycle}), first_rules + rules, rules if spare < 0 else [])


def require_possible(window: Any, rules: list[Edge]) -> None:
    """Each end of a window must leave some room for the other event of each rule."""
    for rule in rules:
        a, b, least, most = rule
        for event, other, low, high in (a, b, least, most), (b, a, -most, -least):
            for time in window[event]:
                if time + low > window[other][1] or time + high < window[other][0]:
                    what = (
                        f"which contradicts itself. If {event} happens at {time}, then the rule "
                        f"`{rule}` puts {other} outside its window, `{show(window[other])}`"
                    )
                    raise Fault("wrong-window", what, wall_marks={"this rule": [(a, b)]})


def require_extreme(first: str, time: dict[str, Any], rules: list[Edge], step: int) -> None:
    """`time` obeys the rules. It must be impossible to move any of its events by `step`."""
    at_limit = [(a, b) for a, b, _, most in rules if time[b] - time[a] == most]
    at_limit += [(b, a) for a, b, least, _ in rules if time[b] - time[a] == least]
    held = reached(first, time, [pair[::step] for pair in at_limit])
    if free := [event for event in time if event not in held]:
        moved = {event: int(time[event]) + step * (event in free) for event in time}
        what = f"but {free[0]} can also happen at {moved[free[0]]}, as in `{moved}`"
        raise Fault("too-narrow", what, marks={"window too narrow": free})


def verify_windows(run: Run, events: list[str], rules: list[Edge]) -> None:
    if run.case.conflict:
        return require_none(run, "rules")
    if run.result is None:
        raise Fault("false-conflict", "but there is a timetable that obeys all these rules")
    require_keys(window := run.result, events)
    first = events[0]
    joined = component(first, events, rules)
    for event in events:
        ends = list(window[event]) if isinstance(window[event], Iterable) else []
        if event not in joined:
            if ends != [-inf, inf]:
                what = f"but no rules join {event} to {first}, so its window is `(-inf, inf)`"
                raise Fault("too-narrow", what, marks={"any time": [event]})
        elif len(ends) != 2 or not all(map(is_whole, ends)):
            what = f"but the window of {event} should be a pair of finite, whole numbers"
            raise Fault("wrong-window", what, marks={"wrong window": [event]})
        elif event == first and ends != [0, 0]:
            raise Fault("wrong-window", f"but {first} is first in the list, so it happens at 0")
    rules = [rule for rule in rules if rule[0] in joined]
    require_possible(window, rules)
    require_extreme(first, {event: window[event][0] for event in joined}, rules, step=-1)
    require_extreme(first, {event: window[event][1] for event in joined}, rules, step=1)


def with_ends_swapped(windows: Any, events: list[str], rules: list[Edge]) -> Any:
    result = windows(events, rules)
    return result and {event: ends[::-1] for event, ends in result.items()}


LAUNCH_SLIPS = [
    Slip(
        "always-none",
        "It returns None in every case. Check your test for a contradiction, and check that the "
        "function ends with `return`.",
        model=lambda events, rules: None,
    ),
    Slip(
        "swapped", "Each pair is in the wrong order. Put `earliest` first.", cure=with_ends_swapped
    ),
    Slip(
        "too-few-rounds",
        "It passes if the list of rules is repeated several times. When a window changes, "
        "a rule that you have already used may have more to tell you.",
        cure=lambda f, events, rules: f(events, rules * len(events)),
    ),
    Slip(
        "one-direction",
        "It passes if each rule is also listed in the other direction. "
        "A rule limits the time of `a` as well as the time of `b`.",
        cure=lambda f, events, rules: f(
            events, rules + [(b, a, -most, -least) for a, b, least, most in rules]
        ),
    ),
]


@judge
@own_work()
def launch_tree(windows: Answer) -> str:
    cases = [EdgeList("AB", [("A", "B", 2, 5)]), EdgeList("AB", [("B", "A", 2, 5)])]
    cases.append(EdgeList("A", []))
    cases += [plan([size], 0, seed) for size, seed in product(range(3, 7), range(4))]
    require_valid(windows, cases, verify_windows, LAUNCH_SLIPS)
    return "Every window is right when the rules form a tree."


@judge
@own_work()
def launch_cycles(windows: Answer) -> str:
    cases = [plan([size], 1 + seed % 3, seed) for size, seed in product(range(3, 7), range(9))]
    cases += [chain(events, step) for events in ("ABCDEF", "AFEDCB") for step in (1, -1)]
    for second, step in product([("A", "B", 4, 9), ("B", "A", -9, -4)], [1, -1]):
        cases.append(EdgeList("AB", [("A", "B", 2, 6), second][::step]))
    require_valid(windows, cases, verify_windows, [REPEATED_PAIR, *LAUNCH_SLIPS])
    return "Every window is right, even where several routes of rules lead to an event."


@judge
@own_work()
def launch_anything(windows: Answer) -> str:
    cases = [plan(sizes, 1, seed) for seed, sizes in enumerate([[1, 1], [2, 2], [3, 3], [5]])]
    wide = [("A", "B", 0, 10**9)]
    for cycle, first_rules in ("ABC", []), ("ADCBE", []), ("BCD", []), ("BCD", wide):
        cases += [squeezed(cycle, spare, first_rules) for spare in (0, -1)]
    cases.append(plan([len(LETTERS)], extra=len(LETTERS) ** 2, seed=1, slack=30))
    twice = [("A", "B", 2, 3), ("A", "B", 4, 9)]
    cases.append(EdgeList("AB", twice, conflict=twice))
    require_valid(windows, cases, verify_windows, [REPEATED_PAIR, *LAUNCH_SLIPS])
    return "It found every contradiction, and every event that can happen at any time."
