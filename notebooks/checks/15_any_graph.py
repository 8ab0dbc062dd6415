"""Judges for any graph: a pasted BFS, a lock, Bellman-Ford, two teams, and a profit from trades."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, pairwise, permutations, product
from math import inf, prod
from random import Random
from string import ascii_uppercase
from typing import Any

import networkx as nx

from mazelab.analysis import route_cost
from mazelab.core import Graph, choose, shuffled
from mazelab.core.solvers import bfs
from mazelab.exercises import Answer, Cause, Fault, as_route, hint_for, judge, own_work, show
from mazelab.exercises.failures import failure, result_of
from mazelab.exercises.running import Run

Pairs = list[tuple[str, str]]
Edges = list[tuple[str, str, float]]
Code = tuple[int, ...]


class OnlyExits:
    """A graph that can do nothing else, like the lesson's graph of words."""

    def __init__(self, exits: Callable[[Any], Any]) -> None:
        self._exits, self._looks = exits, 0
        self._latest = None

    def exits(self, vertex: Any) -> list[Any]:
        self._looks += vertex != self._latest  # To ask again at once is only a matter of style.
        self._latest = vertex
        return list(self._exits(vertex))

    def __repr__(self) -> str:
        return "graph"


@judge
@own_work()
def bfs_anywhere(pasted: Any) -> str:
    """pasted(graph, start, goal) finds the fewest moves by `exits` alone. It may be missing."""
    if not isinstance(pasted, Answer):
        message = (
            "No function is called `my_bfs`. Paste yours into the cell above, from "
            "`def my_bfs(maze, start, goal):` on. Run that cell, and then this one."
        )
        raise Fault("not-attempted", message)
    for graph, start, goal in _searches():
        bare = OnlyExits(graph.exits)
        run = pasted.attempt(bare, start, goal)
        picture = graph if len(graph) < 20 else None
        if run.error:
            raise _paste_failure(run, graph, picture)
        route, wanted = as_route(run.result, graph), _shortest(graph, start, goal)
        said = f"`{run.call}` returned `{show(run.result)}`"
        if wanted is None and run.result is not None:
            raise Fault("false-route", f"{said}, not None. There is no route.", maze=picture)
        if wanted and not (route and _joins(graph, route, start, goal)):
            message = f"{said}, which is not a route such as `{show(wanted)}`."
            raise Fault("bad-route", message, maze=picture)
        if wanted and route and len(route) > len(wanted):
            message = f"{said}, but `{show(wanted)}` has fewer moves."
            raise Fault("not-shortest", message, maze=picture, route=route if picture else None)
        if bare._looks > 4 * len(graph):
            message = (
                f"`{run.call}` made {bare._looks:,} looks in a graph of {len(graph):,} vertices. "
                "BFS needs only one look at each."
            )
            raise Fault("too-many-looks", message, maze=picture)
    return "It found the fewest moves with nothing but `exits`, on graphs that are not mazes."


def _searches() -> Iterator[tuple[Graph, Any, Any]]:
    ring = ["cold", "cord", "card", "ward", "warm", "worm", "word"]
    yield Graph(list(pairwise(ring[:3]))), "cold", "card"
    small = Graph([*pairwise(ring), ("word", "cord"), ("edge", "edgy")])
    for start, goal in product(small, repeat=2):
        yield small, start, goal
    # Many equal routes, and then as many vertices as the lesson has words.
    layers = [[f"left{depth}", f"right{depth}"] for depth in range(8)]
    yield Graph([e for a, b in pairwise(layers) for e in product(a, b)]), "left0", "right7"
    yield Graph([(f"v{n // 4}", f"v{n}") for n in range(1, 1900)]), "v0", "v1899"


def _shortest(graph: Any, start: Any, goal: Any) -> list[Any] | None:
    """The package's BFS, whose types speak of mazes."""
    return bfs(graph, start, goal)


def _joins(graph: Graph, route: list[Any], start: str, goal: str) -> bool:
    return (route[0], route[-1]) == (start, goal) and all(b in graph[a] for a, b in pairwise(route))


def _paste_failure(run: Run, graph: Graph, picture: Graph | None) -> Fault:
    fault = failure(run, f"On a graph of {len(graph):,} named vertices")
    fault.details.setdefault("maze", picture)
    error = run.error
    if fault.problem == "not-attempted":
        fault.message = "This `my_bfs` is not written yet. Finish it, or undo the paste."
    elif isinstance(error, AttributeError) and isinstance(error.obj, OnlyExits):
        fault.hint = f"It uses `{error.name}`, but the graphs of this lesson have only `exits`."
    elif fault.cause is Cause.UNKNOWN_NAME and isinstance(error, NameError):
        fault.hint = (
            f"Nothing here defines `{error.name}`. If a line of lesson 07 does, paste it too."
        )
    return fault


@judge
def lock_exits(exits: Answer) -> str:
    """exits(code, jammed) lists the codes that one turn of one wheel gives, but for jammed ones."""
    for code, jammed in _locks():
        given = set(jammed)
        with hint_for(Cause.LIST_AS_KEY, "A set cannot hold a list. Use `tuple(...)` on it first."):
            result = exits(code, given)
        said, wanted = f"`{exits.call}` returned `{show(result)}`", _turns(code, jammed)
        got: list[Any] = list(result) if isinstance(result, list | tuple | set) else [None]
        if not all(isinstance(each, tuple) for each in got):
            raise Fault("wrong-type", f"{said}, not a list of tuples such as `{show(wanted)}`.")
        if extra := [each for each in got if each not in wanted]:
            why = "is jammed" if extra[0] in jammed else "is not a code one move away"
            unwrapped = [tuple(digit % 10 for digit in each) for each in got]
            hint = None
            if sorted(unwrapped) == sorted(wanted):
                hint = "A wheel is a ring: after 9 comes 0, and before 0 comes 9."
            raise Fault("wrong-exits", f"{said}, but `{show(extra[0])}` {why}.", hint)
        if missing := [each for each in wanted if each not in got]:
            raise Fault("wrong-exits", f"{said}, which lacks `{missing[0]}`.")
        if len(got) > len(wanted):
            raise Fault("wrong-exits", f"{said}, which holds a code twice.")
        if given != jammed:
            raise Fault("changed-input", f"`{exits.call}` changed `jammed`.")
    jams = {(0, 1), (1, 1), (9, 1)}
    lock = OnlyExits(lambda code: sorted(exits(code, set(jams))))
    route = " → ".join(f"{a}{b}" for a, b in _shortest(lock, (0, 0), (0, 2)) or [])
    if not route:
        raise Fault("wrong-exits", "With these exits, BFS finds no way from `(0, 0)` to `(0, 2)`.")
    return f"With your exits, BFS opens a lock whose codes 01, 11 and 91 are jammed: {route}."


def _locks() -> Iterator[tuple[Code, set[Code]]]:
    for code in (4,), (2, 6), (0,), (9,), (5, 5), (0, 9), (8, 1, 8), (9, 0, 3, 7, 0):
        yield code, set()
    for code in (4,), (3, 3), (0, 4, 9):
        around = _turns(code, set())
        yield from ((code, {each}) for each in around)
        yield code, set(around)


def _turns(code: Code, jammed: set[Code]) -> list[Code]:
    moves = product(enumerate(code), (-1, 1))
    codes = [(*code[:at], (digit + turn) % 10, *code[at + 1 :]) for (at, digit), turn in moves]
    return [each for each in codes if each not in jammed]


@judge
@own_work("bellman_ford")
def early_stop(costs: Answer) -> str:
    """costs(edges, start) maps each reachable vertex to its least cost, in few rounds if it can."""
    for edges, start in _weighted_cases():
        graph = Graph(edges, directed=True, start=start)
        network: nx.DiGraph[str] = nx.DiGraph()
        network.add_weighted_edges_from(edges)
        try:
            result = _result_on(graph, costs, list(edges), start)
        except Fault as fault:
            final = nx.single_source_bellman_ford_path_length(network, start)
            held = [each for each in costs.last_run.variables.values() if isinstance(each, dict)]
            if fault.problem == "never-ends" and final in held:
                fault.message += f" It already had the right costs, `{show(final)}`."
            raise
        if not isinstance(result, Mapping):
            message = f"`{costs.call}` returned `{show(result)}`, not a dict of costs."
            raise Fault("wrong-type", message)
        routes = nx.single_source_bellman_ford_path(network, start)
        for vertex in map(str, graph):
            got, route = result.get(vertex, inf), routes.get(vertex)
            least = route_cost(graph, route) if route else inf
            if got != least:
                gave = "no cost" if got == inf else f"the cost `{show(got)}`"
                truth = f"its cheapest route costs {least}" if route else "no route leads there"
                message = f"`{costs.call}` gave {vertex} {gave}, but {truth}."
                raise Fault("wrong-cost", message, maze=graph, route=route)
    _require_few_rounds(costs)
    return "Every cost was the least, and it stopped early when few rounds were needed."


def _result_on(graph: Graph, answer: Answer, *arguments: Any) -> Any:
    """Call an answer that takes plain lists. If it does not return, the report draws the graph."""
    try:
        return answer(*arguments)
    except Fault as fault:
        fault.details.setdefault("maze", graph)
        raise


def _weighted_cases() -> Iterator[tuple[Edges, str]]:
    yield [("A", "B", 2)], "A"
    yield [("A", "B", 2)], "B"
    yield [("B", "C", -1), ("A", "B", 3), ("A", "C", 4)], "A"
    yield [("B", "C", 1), ("A", "B", 2), ("C", "A", 4)], "A"
    yield [("A", "B", 2), ("B", "A", -2), ("C", "B", -3)], "A"
    rng = Random(0)
    for size in 3, 4, 4, 5, 5, 6, 6, 7, 8:
        names = shuffled(list(ascii_uppercase[:size]), rng)
        # A weight is a climb plus a toll, so no cycle is negative.
        height = {name: choose([0, 1, 3, 4, 7], rng) for name in names}
        pairs = shuffled(list(permutations(names, 2)), rng)[: 2 * size - 2]
        yield (
            [(a, b, height[b] - height[a] + choose([0, 1, 2, 3], rng)) for a, b in pairs],
            pairs[0][0],
        )
    # In this order, each round improves just one more vertex.
    chain: Edges = [(a, b, -1) for a, b in pairwise(ascii_uppercase[:14])]
    yield chain[::-1], "A"
    yield [*chain[:0:-1], *(("A", b, 5) for _, b, _ in chain)], "A"


def _require_few_rounds(costs: Answer) -> None:
    additions = 0

    class Weight(float):
        def __add__(self, other: float) -> float:
            nonlocal additions
            additions += 1
            return float(self) + other

        __radd__ = __add__

    # One round settles a star, even if each round reads only the costs of the round before.
    costs([(0, n + 1, Weight(1)) for n in range(40)], 0)
    if additions > 8 * 40:
        message = (
            "The costs are right, but it takes too many rounds. With 40 edges that all leave the "
            "start, two rounds are enough, so 80 offers. "
            f"It added a weight to a cost {additions:,} times."
        )
        raise Fault("too-many-rounds", message)


@judge
@own_work()
def two_teams(split: Answer) -> str:
    """split(people, rivals) gives everyone a team, 0 or 1, unlike their rivals'; or else None."""
    for people, rivals in _rivalries():
        if fault := _team_fault(split, people, rivals):
            run = split.last_run
            alone = [person for person in people if not any(person in pair for pair in rivals)]
            if isinstance(run.error, KeyError) and any(key in alone for key in run.error.args):
                fault.hint = f"{run.error.args[0]} is in `people`, but in no pair of `rivals`."
            if fault.hint is None and _needs_both_ways(split):
                fault.hint = (
                    "It passes if each pair is also listed the other way round. "
                    "A pair `(a, b)` must go in both people's adjacency lists."
                )
            raise fault
    return "It split every group that can be split, and returned None for the others."


def _needs_both_ways(split: Answer) -> bool:
    return not any(
        _team_fault(split, people, rivals + [(b, a) for a, b in rivals])
        for people, rivals in _rivalries()
    )


def _team_fault(split: Answer, people: list[str], rivals: Pairs) -> Fault | None:
    network: nx.Graph[str] = nx.empty_graph(people)
    network.add_edges_from(rivals)
    graph = Graph(network)
    try:
        team = _result_on(graph, split, list(people), list(rivals))
    except Fault as fault:
        return fault
    said = f"`{split.call}` returned `{show(team)}`"
    if team is None:
        if not nx.is_bipartite(network):
            return None
        marks = _by_team(people, nx.bipartite.color(network))
        return Fault("missed-split", f"{said}, but this split works.", maze=graph, marks=marks)
    if not isinstance(team, Mapping) or any(each not in (0, 1) for each in team.values()):
        return Fault("wrong-type", f"{said}, not None or a dict of 0s and 1s.", maze=graph)
    picture: dict[str, Any] = {"maze": graph, "marks": _by_team(people, team)}
    if missing := [person for person in people if person not in team]:
        hint = None
        if len(team) > 1 and set(team) == nx.node_connected_component(network, people[0]):
            hint = "Only one component has teams. Others cannot be reached from it."
        return Fault("left-out", f"{said}, which gives {missing[0]} no team.", hint, **picture)
    for a, b in rivals:
        if team[a] == team[b]:
            rest = "" if nx.is_bipartite(network) else " No split works here."
            message = f"{said}, which puts the rivals {a} and {b} in one team.{rest}"
            return Fault("rivals-together", message, wall_marks={"clash": [(a, b)]}, **picture)
    return None


def _by_team(people: list[str], team: Mapping[str, Any]) -> dict[str, list[str]]:
    return {f"team {n}": [person for person in people if team.get(person) == n] for n in (0, 1)}


def _rivalries() -> Iterator[tuple[list[str], Pairs]]:
    for people, pairs in [
        ("AB", "AB"),
        ("AB", "BA"),
        ("ABC", "AB BC"),
        ("ABC", "AC BC"),
        ("ABC", "AB BC CA"),
        ("ABCD", "AB CD"),
        ("ABC", "AB"),
        ("A", ""),
        ("ABCD", "AB BC CD DA"),
        ("ABCD", "AC BD CD"),  # Choosing in the order of the people or the pairs fails on these.
        ("ABCD", "AB CD BD"),
        ("ABCDE", "AB BC CD DE EA"),
        ("ABCDE", "AB CD DE EC"),
    ]:
        yield list(people), [(a, b) for a, b in map(list, pairs.split())]
    rng = Random(0)
    for size, clashes in product([5, 6, 7, 8, 10, 12], [0, 0, 1]):
        names = [name + name.lower() for name in shuffled(list(ascii_uppercase[:size]), rng)]
        across = shuffled(list(product(names[::2], names[1::2])), rng)[:size]
        within = shuffled(list(combinations(names[::2], 2)), rng)[:clashes]
        yield sorted(names), [choose([(a, b), (b, a)], rng) for a, b in across + within]


@judge
@own_work()
def can_profit(profit: Answer) -> str:
    """profit(currencies, rates) says whether the rates round some cycle multiply to more than 1."""
    for currencies, rates in _markets():
        graph = Graph(
            {a: {b: r for at, b, r in rates if at == a} for a in currencies}, directed=True
        )
        got = _result_on(graph, profit, list(currencies), list(rates))
        cycle = next(iter(_gaining_cycles(rates)), None)
        said = f"`{profit.call}` returned `{show(got)}`"
        if got not in (True, False):
            raise Fault("wrong-type", f"{said}, not True or False.")
        if got and not cycle:
            message = f"{said}, but no chain of trades ends with more than it began with."
            if best := max(_cycles(rates), key=partial(_gain, rates=rates), default=None):
                message += f" At best, {_trade(best, rates)}."
            else:
                message += " None even returns to its first currency."
            raise Fault("false-profit", message, _profit_hint(profit), maze=graph)
        if cycle and not got:
            message = f"{said}, but {_trade(cycle, rates)}."
            raise Fault("missed-profit", message, _profit_hint(profit), route=cycle, maze=graph)
    _require_no_listing(profit)
    return "It found every profit, and none where there was none."


def _gain(cycle: Sequence[str], rates: Edges) -> float:
    trades = set(pairwise(cycle))
    return prod(rate for a, b, rate in rates if (a, b) in trades)


def _trade(cycle: Sequence[str], rates: Edges) -> str:
    return f"{' → '.join(cycle)} turns 1 coin into {_gain(cycle, rates):.3g}"


def _cycles(rates: Edges) -> list[list[str]]:
    """Shortest first, each beginning and ending at its first name in the alphabet."""
    cycles = []
    for cycle in nx.simple_cycles(nx.DiGraph([(a, b) for a, b, _ in rates])):
        at = cycle.index(min(cycle))
        cycles.append(cycle[at:] + cycle[: at + 1])
    return sorted(cycles, key=lambda cycle: (len(cycle), cycle))


def _gaining_cycles(rates: Edges) -> list[list[str]]:
    return [cycle for cycle in _cycles(rates) if _gain(cycle, rates) > 1]


def _profit_hint(profit: Answer) -> str | None:
    """The mistake, if any, that gives the same answers as the learner's on every market."""
    answers, from_first, there_and_back, one_rate, losses = [], [], [], [], []
    for currencies, rates in _markets():
        run = profit.attempt(list(currencies), list(rates))
        answers.append(None if run.error else run.result)
        cycles = _gaining_cycles(rates)
        graph = Graph({a: [b for at, b, _ in rates if at == a] for a in currencies})
        from_first.append(any(_shortest(graph, currencies[0], cycle[0]) for cycle in cycles))
        there_and_back.append(any(len(cycle) == 3 for cycle in cycles))
        one_rate.append(any(rate > 1 for _, _, rate in rates))
        losses.append(any(_gain(cycle, rates) < 1 for cycle in _cycles(rates)))
    if answers == one_rate:
        return (
            "It says `True` whenever one rate is above 1. But more coins of another currency "
            "are no profit: the chain must return to its first currency."
        )
    if answers == losses:
        return "It finds just the cycles that lose money. A comparison or a sign is the wrong way."
    if answers == from_first:
        return "It finds just the profits that can be reached from the first currency."
    if answers == there_and_back:
        return "It finds just the profits of two trades, there and back. A chain may be longer."
    return None


def _markets() -> Iterator[tuple[list[str], Edges]]:
    fixed: list[Edges] = [
        [("A", "B", 2), ("B", "A", 0.4)],
        [("A", "B", 2), ("B", "A", 0.6)],
        [("A", "B", 2), ("B", "A", 0.5)],
        [("A", "B", 3)],
        [("A", "B", 1)],
        [("A", "B", 0.5), ("B", "A", 0.9)],
        [("A", "B", 0.5), ("B", "C", 3), ("C", "A", 0.7)],
        [("A", "B", 0.5), ("B", "C", 3), ("C", "A", 0.6)],
        [("B", "C", 2), ("C", "B", 0.6), ("B", "A", 1)],
        [("A", "B", 2), ("B", "C", 2), ("C", "B", 0.6)],
        [("A", "B", 2), ("B", "A", 0.6), ("C", "A", 0.1)],
        [("A", "B", 0.9), ("C", "D", 2), ("D", "C", 0.6), ("E", "F", 0.9)],
    ]
    for size in 3, 12:  # In this order, each round raises just one more amount.
        names = ascii_uppercase[:size]
        chain: Edges = [(a, b, 2) for b, a in pairwise(names[::-1])]
        fixed += [
            chain,
            *([(names[-1], "A", gain / 2 ** (size - 1)), *chain] for gain in (0.9, 1.1)),
        ]
    for rates in fixed:
        yield sorted({name for a, b, _ in rates for name in (a, b)}), rates
    rng = Random(0)
    for size in [3, 4, 5, 6] * 4:
        worth = {name: choose([1, 2, 4], rng) for name in ascii_uppercase[:size]}
        pairs = shuffled(list(permutations(worth, 2)), rng)[: size + 2]
        yield list(worth), [(a, b, worth[a] / worth[b] * choose([0.7, 1.2], rng)) for a, b in pairs]


def _require_no_listing(profit: Answer) -> None:
    currencies = list(ascii_uppercase[:9])
    run = profit.attempt(currencies, [(a, b, 0.9) for a, b in permutations(currencies, 2)])
    market = "9 currencies that all trade with each other at 0.9"
    if run.guard.stopped:
        message = f"The small markets went well, but it takes too many steps on {market}."
        raise Fault("too-slow", message)
    if result_of(run):
        raise Fault("false-profit", f"It found a profit among {market}.")
