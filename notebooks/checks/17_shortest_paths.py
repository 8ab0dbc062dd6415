"""Judges for shortest paths: two on heuristics for A*, and two on Bellman-Ford."""

import math
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise, permutations, product
from numbers import Real
from random import Random
from string import ascii_uppercase
from typing import Any

import mazelab as ml
from mazelab import Cell, Graph
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Run,
    Slip,
    judge,
    own_work,
    require_valid,
    rules,
    samples,
    show,
)

Edges = list[tuple[str, str, float]]
Estimates = dict[str, float]

START, GOAL = "S", "G"
MOST_NODES = 5


def _require_number(value: Any, what: str) -> None:
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise Fault("wrong-type", f"{what} is `{show(value)}`, but it must be a finite number.")
    if value < 0:
        raise Fault("negative", f"{what} is {value}, but no number may be negative here.")


def _read_graph(edges: Any) -> Graph:
    if not isinstance(edges, list | tuple):
        message = f"The first result must be a list of edges, but it is `{show(edges)}`."
        raise Fault("wrong-type", message)
    for edge in edges:
        is_triple = isinstance(edge, list | tuple) and len(edge) == 3
        if not is_triple or not all(isinstance(end, str) for end in edge[:2]):
            message = (
                f"`{show(edge)}` is not an edge. An edge is two strings and a cost, "
                'such as `("S", "A", 2)`.'
            )
            raise Fault("wrong-type", message)
        _require_number(edge[2], f"The cost of the edge from {edge[0]} to {edge[1]}")
    nodes = {end for edge in edges for end in edge[:2]}
    if len(nodes) > MOST_NODES:
        message = f"Your graph has {len(nodes)} nodes, but it may have at most {MOST_NODES}."
        raise Fault("too-large", message)
    for role, node in ("start", START), ("goal", GOAL):
        if node not in nodes:
            raise Fault("no-route", f'The {role} must be called `"{node}"`, but no edge has it.')
    return Graph([tuple(edge) for edge in edges], directed=True, start=START, goal=GOAL)


def _require_estimates(h: Any, graph: Graph) -> None:
    if not isinstance(h, dict):
        message = f"The second result must be a dict of estimates, but it is `{show(h)}`."
        raise Fault("wrong-type", message)
    for node in graph:
        if node not in h:
            message = f"The heuristic needs an estimate for every node, but it has none for {node}."
            raise Fault("wrong-type", message)
        _require_number(h[node], f"h({node})")


def _require_admissible(h: Estimates, graph: Graph) -> None:
    for node in map(str, graph):
        remaining = Case(graph, node).costs.get(GOAL, math.inf)
        if h[node] > remaining + rules.TIE:
            message = (
                f"Your heuristic is not admissible. h({node}) is {h[node]:g}, but the cheapest "
                f"route from {node} to {GOAL} costs only {remaining:g}."
            )
            raise Fault("not-admissible", message, maze=graph, marks={"h is too high": [node]})


def _steep_edges(h: Estimates, graph: Graph) -> Edges:
    """The edges along which h falls by more than the edge costs."""
    edges = [(str(a), str(b), cost) for a, b, cost in graph.edges()]
    return [(a, b, cost) for a, b, cost in edges if h[a] - h[b] > cost + rules.TIE]


def _astar_once(h: Estimates, graph: Graph) -> tuple[list[Any], dict[str, float]]:
    """The route of the lesson's `astar_once`, and each node's g, in the order of removal."""
    parent: dict[Any, Any] = {START: None}
    best: dict[Any, float] = {START: 0}
    removed: dict[str, float] = {}
    frontier: list[tuple[float, Any]] = [(h[START], START)]
    while GOAL not in removed:
        _, node = heappop(frontier)
        if node in removed:
            continue
        removed[node] = best[node]
        for neighbor in map(str, graph.exits(node)):
            new_distance = best[node] + graph.cost(node, neighbor)
            if neighbor not in removed and new_distance < best.get(neighbor, math.inf):
                parent[neighbor], best[neighbor] = node, new_distance
                heappush(frontier, (new_distance + h[neighbor], neighbor))
    return ml.route_to(node, parent), removed


@judge
def mislead_astar(build: Answer) -> Report:
    """build() is (edges, h), where h is admissible, but A* that expands nodes once overpays."""
    result = build()
    if not isinstance(result, tuple) or len(result) != 2:
        message = f"`{build.call}` returned `{show(result)}`. End it with `return edges, h`."
        raise Fault("wrong-type", message)
    graph, h = _read_graph(result[0]), result[1]
    _require_estimates(h, graph)
    least = Case(graph, START).costs
    if GOAL not in least:
        message = (
            f"No route leads from {START} to {GOAL}. "
            "Each edge is one-way, from its first node to its second."
        )
        raise Fault("no-route", message, maze=graph)
    _require_admissible(h, graph)
    steep = _steep_edges(h, graph)
    if not steep:
        message = (
            "Your heuristic is admissible, but it is also consistent, so `astar_once` finds a "
            "cheapest route. You need an edge along which h falls by more than the edge costs."
        )
        raise Fault("consistent", message, maze=graph)

    route, removed = _astar_once(h, graph)
    too_early = [node for node, g in removed.items() if g > least[node] + rules.TIE]
    if GOAL not in too_early:
        order = ", ".join(f"{node} ({g:g} + {h[node]:g})" for node, g in removed.items())
        message = (
            "Your heuristic is admissible and not consistent, which is a good start. But "
            f"`astar_once` still found a cheapest route, of cost {least[GOAL]:g}. "
            f"It removed the nodes in this order, shown with g + h: {order}."
        )
        if too_early:
            hint = (
                f"It did expand {too_early[0]} too early. But it found a cheapest route to {GOAL} "
                f"that does not use {too_early[0]}. Make every cheapest route use that node."
            )
            raise Fault("not-misled", message, ("needless-node", hint), maze=graph, route=route)
        hint = (
            "Each node already had its lowest distance when it was removed. Some node needs two "
            "routes, and must be removed before the cheaper route is found."
        )
        raise Fault("not-misled", message, ("none-too-early", hint), maze=graph, route=route)

    early = too_early[0]
    marks: dict[str, Any] = {"expanded too early": [early]}
    a, b, cost = steep[0]
    message = (
        f"You misled it: `astar_once` pays {removed[GOAL]:g}, but the cheapest route costs "
        f"{least[GOAL]:g}. It expanded {early} at distance {removed[early]:g}, although a route to "
        f"{early} costs only {least[early]:g}. Your heuristic is admissible but not consistent: "
        f"from {a} to {b}, h falls by {h[a] - h[b]:g} along an edge that costs {cost:g}."
    )
    return Report(message, maze=graph, route=route, marks=marks)


def _manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _heuristic(formula: Callable[[int, int, int], int]) -> Callable[..., int]:
    """Combines the walk and the two trips by portal, which leave out the jump's own cost."""

    def estimate(cell: Cell, goal: Cell, a: Cell, b: Cell) -> int:
        trips = (_manhattan(cell, near) + _manhattan(far, goal) for near, far in ((a, b), (b, a)))
        return formula(_manhattan(cell, goal), *trips)

    return estimate


BOTH_WAYS = "The portal works in both directions."
FREE_JUMP = "The jump itself costs 1, in either direction."
ESTIMATING = [
    Slip("zero", "An estimate of 0 is admissible, but it saves A* no work.", lambda *_: 0),
    Slip(
        "no-portal",
        "That is the Manhattan distance, which ignores the portal.",
        _heuristic(lambda walk, ab, ba: walk),
    ),
    Slip(
        "no-walk",
        "A route does not have to use the portal. Walking all the way may cost less.",
        _heuristic(lambda walk, ab, ba: min(ab, ba) + 1),
    ),
    Slip("one-way", BOTH_WAYS, _heuristic(lambda walk, ab, ba: min(walk, ab + 1))),
    Slip("one-way", BOTH_WAYS, _heuristic(lambda walk, ab, ba: min(walk, ba + 1))),
    Slip("free-jump", FREE_JUMP, _heuristic(min)),
    Slip("free-jump", FREE_JUMP, _heuristic(lambda walk, ab, ba: min(walk, ab + 1, ba))),
    Slip("free-jump", FREE_JUMP, _heuristic(lambda walk, ab, ba: min(walk, ab, ba + 1))),
    Slip(
        "highest",
        "It returns the cost of the most expensive plan. It should return the cheapest.",
        _heuristic(lambda walk, ab, ba: max(walk, ab + 1, ba + 1)),
    ),
]


def _is_exact(run: Run, *trip: Cell) -> None:
    least = _heuristic(lambda walk, ab, ba: min(walk, ab + 1, ba + 1))(*trip)
    marks = {"portal": trip[2:]}
    if run.result < least:
        raise Fault(
            "too-low",
            f"but no route can cost less than {least}, so the estimate can be higher",
            marks=marks,
        )
    if run.result != least:
        raise Fault(
            "too-high",
            f"but a route can cost only {least}, so the estimate is too high",
            marks=marks,
        )


@judge
def portal_guess(heuristic: Answer) -> str:
    """heuristic(cell, goal, a, b) is the cost on an open grid, where the jump a-b costs 1."""
    row, room = samples.hall(1, 4), samples.hall(3, 4)
    portals = [(row, (0, 0), (0, 3)), (row, (0, 2), (0, 0)), (row, (0, 1), (0, 2))]
    portals += [(room, (2, 0), (0, 3)), (room, (0, 1), (2, 2))]
    cases = [
        Case(*ends, a, b, maze=ground, ends=ends)
        for ground, a, b in portals
        for ends in product(ground.cells(), repeat=2)
    ]
    require_valid(heuristic, cases, _is_exact, ESTIMATING)
    return "It is exact on an open grid, so no admissible heuristic could be higher."


def _has_least_costs(run: Run, edges: Edges, start: str) -> None:
    best: dict[Any, tuple[float, list[str]]] = {start: (0, [start])}
    for _, (a, b, weight) in product(edges, edges):
        if a in best and (b not in best or best[a][0] + weight < best[b][0]):
            best[b] = best[a][0] + weight, [*best[a][1], b]
    for vertex in run.case.maze:
        least, route = best.get(vertex, (math.inf, None))
        if run.result.get(vertex, math.inf) != least:
            raise Fault(
                "wrong-cost", f"but the cheapest route to {vertex} costs {least}", route=route
            )


def _weighted() -> Iterator[tuple[Edges, str]]:
    for text in "AB2", "BA2", "BC-1 AB3 AC4", "BC1 AB2 CA4", "AB2 BA-2 CB-3":
        yield samples.edges(text), "A"
    rng = Random(0)
    for size in 3, 4, 4, 5, 5, 6, 6, 7, 8:
        # A weight is a climb plus a toll, so no cycle is negative.
        height = {name: ml.choose([0, 1, 3, 4, 7], rng) for name in ascii_uppercase[:size]}
        pairs = ml.shuffled(list(permutations(height, 2)), rng)[: 2 * size - 2]
        yield [(a, b, height[b] - height[a] + int(4 * rng.random())) for a, b in pairs], pairs[0][0]
    # In this order, each round improves just one more vertex.
    chain: Edges = [(a, b, -1) for a, b in pairwise(ascii_uppercase[:14])]
    yield chain[::-1], "A"
    yield [*chain[:0:-1], *(("A", b, 5) for _, b, _ in chain)], "A"


@judge
@own_work("bellman_ford")
def early_stop(costs: Answer) -> str:
    """costs(edges, start) maps each reachable vertex to its least cost, in few rounds if it can."""
    cases = [
        Case(edges, start, maze=Graph(edges, directed=True, start=start))
        for edges, start in _weighted()
    ]
    require_valid(costs, cases, _has_least_costs)
    additions = []

    class Weight(float):
        def __add__(self, other: float) -> float:
            additions.append(other)
            return float(self) + other

        __radd__ = __add__

    # One round settles a star, even if each round reads only the costs of the round before.
    costs([(0, n + 1, Weight(1)) for n in range(40)], 0)
    if len(additions) > 8 * 40:
        message = (
            "The distances are right, but it does too many rounds. On a graph of 40 edges that all "
            "leave the start, two rounds are enough, which is 80 relaxations. "
            f"It added a weight to a distance {len(additions):,} times."
        )
        raise Fault("too-many-rounds", message)
    return "Every distance was right, and it stopped early when few rounds were needed."


def _cycles(rates: Edges, firsts: Iterable[str]) -> dict[str, float]:
    """What 1 coin turns into along each cycle from one of these currencies, shortest first."""
    chains, cycles = [(first, 1.0) for first in firsts], {}
    for chain, coins in chains:
        for a, b, rate in rates:
            if a == chain[-1] and b == chain[0]:
                cycles[chain + b] = coins * rate
            elif a == chain[-1] and b not in chain:
                chains.append((chain + b, coins * rate))
    return cycles


def _gains(rates: Edges, firsts: Iterable[str]) -> list[str]:
    return [cycle for cycle, coins in _cycles(rates, firsts).items() if coins > 1]


def _finds_profit(run: Run, currencies: list[str], rates: Edges) -> None:
    cycles = _cycles(rates, currencies)
    best = max(cycles, key=cycles.__getitem__, default="")
    trade = f"{' → '.join(best)} turns 1 coin into {cycles.get(best, 0):.3g}"
    if run.result not in (True, False):
        raise Fault("wrong-type", "not True or False")
    if _gains(rates, currencies):
        if not run.result:
            raise Fault("missed-profit", f"but {trade}", route=list(best))
    elif run.result:
        most = f"At best, {trade}" if best else "No chain returns to its first currency"
        raise Fault(
            "false-profit", f"but no chain of trades ends with more than it began with. {most}"
        )


TRADING = [
    Slip(
        "one-rate",
        "It says `True` whenever one rate is above 1. But more coins of another currency are not a "
        "profit: the chain must return to its first currency.",
        lambda currencies, rates: any(rate > 1 for *_, rate in rates),
    ),
    Slip(
        "from-the-first",
        "It finds only the cycles that can be reached from the first currency.",
        lambda currencies, rates: any(
            _gains(rates, Case(_market(rates).maze, currencies[0]).distances)
        ),
    ),
    Slip(
        "two-trades",
        "It finds only the chains of two trades, such as A → B → A. A chain may be longer.",
        lambda currencies, rates: 3 in map(len, _gains(rates, currencies)),
    ),
]
MARKETS = [  # Each trade is two currencies and a rate.
    *("AB2 BA0.4", "AB2 BA0.6", "AB2 BA0.5", "AB3", "AB1", "AB0.5 BA0.9"),
    *("AB0.5 BC3 CA0.7", "AB0.5 BC3 CA0.6", "BC2 CB0.6 BA1", "AB2 BC2 CB0.6"),
    *("AB2 BA0.6 CA0.1", "AB0.9 CD2 DC0.6 EF0.9"),
]


def _market(rates: Edges) -> Case:
    graph = Graph(rates, directed=True)
    return Case(sorted(map(str, graph)), rates, maze=graph)


@judge
@own_work()
def can_profit(profit: Answer) -> str:
    """profit(currencies, rates) says whether the rates round some cycle multiply to more than 1."""
    markets = list(map(samples.edges, MARKETS))
    for size in 3, 12:  # In this order, each round raises just one more amount.
        names = ascii_uppercase[:size]
        chain: Any = [(a, b, 2) for b, a in pairwise(names[::-1])]
        markets += (
            chain,
            *([(names[-1], "A", gain / 2 ** (size - 1)), *chain] for gain in (0.9, 1.1)),
        )
    rng = Random(0)
    for size in [3, 4, 5, 6] * 4:
        worth = {name: ml.choose([1, 2, 4], rng) for name in ascii_uppercase[:size]}
        pairs = ml.shuffled(list(permutations(worth, 2)), rng)[: size + 2]
        markets.append([(a, b, worth[a] / worth[b] * ml.choose([0.7, 1.2], rng)) for a, b in pairs])
    require_valid(profit, map(_market, markets), _finds_profit, TRADING)
    run = profit.run_case(_market([(a, b, 0.9) for a, b in permutations(ascii_uppercase[:9], 2)]))
    market = "9 currencies that all trade with each other at 0.9"
    if run.guard.stopped:
        raise Fault(
            "too-slow",
            f"It is right on the small examples, but it needs too many steps on {market}.",
        )
    if profit(*run.case.handed()):
        raise Fault("false-profit", f"It found a profit among {market}.")
    return "It found every profit, and none where there was none."
