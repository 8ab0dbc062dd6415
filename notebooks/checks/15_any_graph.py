"""Judges for any graph: a pasted BFS, a lock, Bellman-Ford, two teams, and a profit from trades."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, groupby, pairwise, permutations, product
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace
from typing import Any

import mazelab as ml
from mazelab import Graph
from mazelab.exercises import (
    Answer,
    Case,
    Cause,
    Fault,
    Run,
    Slip,
    hint_for,
    judge,
    own_work,
    require_items,
    require_routes,
    require_valid,
    samples,
)

Edges = list[tuple[str, str, float]]
Code = tuple[int, ...]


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
    ring = ["cold", "cord", "card", "ward", "warm", "worm", "word"]
    small = Graph([*pairwise(ring), ("word", "cord"), ("edge", "edgy")])
    searches = [(small, *ends) for ends in [("cold", "card"), *product(small, small)]]
    # Many equal routes, and then as many vertices as the lesson has words.
    layers = [[f"left{depth}", f"right{depth}"] for depth in range(8)]
    ladder = Graph([edge for a, b in pairwise(layers) for edge in product(a, b)])
    tree = Graph([(f"v{n // 4}", f"v{n}") for n in range(1, 1900)])
    searches += (ladder, "left0", "right7"), (tree, "v0", "v1899")
    cases = [Case(*search, form="only exits") for search in searches]
    try:
        with hint_for(
            Cause.UNKNOWN_NAME, "If a line of lesson 07 defines that name, paste it too."
        ):
            require_routes(pasted, cases, "shortest")
    except Fault as fault:
        run, error = pasted.last_run, pasted.last_run.error
        if fault.problem == "not-attempted":
            fault.message = "This `my_bfs` is not written yet. Finish it, or undo the paste."
        elif isinstance(error, AttributeError) and error.obj is run.arguments[0]:
            fault.message = (
                f"It uses `{error.name}`, but the graphs of this lesson have only `exits`."
            )
        raise
    require_valid(pasted, cases[-2:], _looks_little)
    return "It found the fewest moves with nothing but `exits`, on graphs that are not mazes."


def _looks_little(run: Run, graph: Graph, *_: Any) -> None:
    # To ask again at once is only a matter of style.
    if (looks := len(list(groupby(run.looked)))) > 4 * len(graph):
        raise Fault(
            "too-many-looks", f"but made {looks:,} looks. BFS needs only one look at each vertex"
        )


def _turns(code: Code, jammed: Any = (), wrap: Any = lambda digit: digit % 10) -> list[Code]:
    moves = product(enumerate(code), (-1, 1))
    codes = [(*code[:at], wrap(digit + turn), *code[at + 1 :]) for (at, digit), turn in moves]
    return [each for each in codes if each not in jammed]


def _code(item: Any) -> Code:
    if not isinstance(item, tuple):
        raise TypeError("each code must be a tuple")
    return item


RING = Slip(
    "no-ring",
    "A wheel is a ring: after 9 comes 0, and before 0 comes 9.",
    partial(_turns, wrap=int),
)


@judge
def lock_exits(exits: Answer) -> str:
    """exits(code, jammed) lists the codes that one turn of one wheel gives, but for jammed ones."""
    codes = (4,), (2, 6), (0,), (9,), (5, 5), (0, 9), (8, 1, 8), (9, 0, 3, 7, 0)
    cases = [Case(code, set()) for code in codes]
    for code in (4,), (3, 3), (0, 4, 9):
        cases += [*(Case(code, {each}) for each in _turns(code)), Case(code, set(_turns(code)))]
    with hint_for(Cause.LIST_AS_KEY, "A set cannot hold a list. Use `tuple(...)` on it first."):
        require_items(
            exits,
            cases,
            _turns,
            lambda other, code, jammed: (
                "wrong-exits",
                "is jammed" if other in jammed else "is not a code one move away",
            ),
            [RING],
            item=_code,
            problem="wrong-exits",
            unchanged=True,
        )
    lock: Any = SimpleNamespace(exits=lambda code: sorted(exits(code, {(0, 1), (1, 1), (9, 1)})))
    route = " → ".join(f"{a}{b}" for a, b in ml.solvers.bfs(lock, (0, 0), (0, 2)) or [])
    if not route:
        raise Fault("wrong-exits", "With these exits, BFS finds no way from `(0, 0)` to `(0, 2)`.")
    return f"With your exits, BFS opens a lock whose codes 01, 11 and 91 are jammed: {route}."


def _has_least_costs(run: Run, edges: Edges, start: str) -> None:
    best: dict[Any, tuple[float, list[str]]] = {start: (0, [start])}
    for _, (a, b, weight) in product(edges, edges):
        if a in best and (b not in best or best[a][0] + weight < best[b][0]):
            best[b] = best[a][0] + weight, [*best[a][1], b]
    for vertex in run.case.maze:
        least, route = best.get(vertex, (math.inf, None))
        if run.result.get(vertex, math.inf) != least:
            raise Fault("wrong-cost", f"but the least cost of {vertex} is {least}", route=route)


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
            "The costs are right, but it takes too many rounds. With 40 edges that all leave the "
            "start, two rounds are enough, so 80 offers. "
            f"It added a weight to a cost {len(additions):,} times."
        )
        raise Fault("too-many-rounds", message)
    return "Every cost was the least, and it stopped early when few rounds were needed."


def _splits(run: Run, people: list[str], rivals: list[Any]) -> None:
    team, parity = run.result, dict[str, float]()
    for person in people:  # A split works, if any does, in which each move changes the team.
        if person not in parity:
            parity |= {
                each: moves % 2 for each, moves in Case(run.case.maze, person).distances.items()
            }
    possible = all(parity[a] != parity[b] for a, b in rivals)
    shown = parity if team is None else team
    marks = {f"team {n}": [person for person in people if shown.get(person) == n] for n in (0, 1)}
    if team is None:
        if possible:
            raise Fault("missed-split", "but this split works", marks=marks)
        return
    if not set(team.values()) <= {0, 1}:
        raise Fault("wrong-type", "not None or a dict of 0s and 1s")
    if missing := [person for person in people if person not in team]:
        raise Fault("left-out", f"which gives {missing[0]} no team", marks=marks)
    for a, b in rivals:
        if team[a] == team[b]:
            what = f"which puts the rivals {a} and {b} in one team"
            what += "" if possible else ". No split works here"
            raise Fault("rivals-together", what, marks=marks, wall_marks={"clash": [(a, b)]})


SPLITTING = [
    Slip(
        "has-no-rival",
        "That person is in `people`, but in no pair of `rivals`.",
        when=lambda run: isinstance(run.error, KeyError) and not run.case.maze[run.error.args[0]],
    ),
    Slip(
        "one-component",
        "Only one component has teams. Others cannot be reached from it.",
        when=lambda run: set(run.result) == set(Case(run.case.maze, run.arguments[0][0]).distances),
        problem="left-out",
    ),
    Slip(
        "one-way-rivals",
        "It passes if each pair is also listed the other way round. A pair `(a, b)` must go in "
        "both people's adjacency lists.",
        cure=lambda f, people, rivals: f(people, rivals + [(b, a) for a, b in rivals]),
    ),
]
RIVALRIES = [  # The people, and the pairs of rivals.
    *("AB:AB", "AB:BA", "ABC:AB BC", "ABC:AC BC", "ABC:AB BC CA", "ABCD:AB CD", "ABC:AB", "A:"),
    # Choosing in the order of the people or the pairs fails on the second and third of these.
    *("ABCD:AB BC CD DA", "ABCD:AC BD CD", "ABCD:AB CD BD"),
    *("ABCDE:AB BC CD DE EA", "ABCDE:AB CD DE EC"),
]


def _rivalry(people: list[str], rivals: list[Any]) -> Case:
    lists = {person: [b for a, b in rivals if a == person] for person in people}
    return Case(people, rivals, maze=Graph(lists, directed=False))


@judge
@own_work()
def two_teams(split: Answer) -> str:
    """split(people, rivals) gives everyone a team, 0 or 1, unlike their rivals'; or else None."""
    cases, rng = [], Random(0)
    for people, pairs in (each.split(":") for each in RIVALRIES):
        cases.append(_rivalry(list(people), samples.edges(pairs)))
    for size, clashes in product([5, 6, 7, 8, 10, 12], [0, 0, 1]):
        names = [name + name.lower() for name in ml.shuffled(list(ascii_uppercase[:size]), rng)]
        across = ml.shuffled(list(product(names[::2], names[1::2])), rng)[:size]
        within = ml.shuffled(list(combinations(names[::2], 2)), rng)[:clashes]
        cases.append(
            _rivalry(sorted(names), [ml.choose([(a, b), (b, a)], rng) for a, b in across + within])
        )
    require_valid(split, cases, _splits, SPLITTING)
    return "It split every group that can be split, and returned None for the others."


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
        most = f"At best, {trade}" if best else "None even returns to its first currency"
        raise Fault(
            "false-profit", f"but no chain of trades ends with more than it began with. {most}"
        )


TRADING = [
    Slip(
        "one-rate",
        "It says `True` whenever one rate is above 1. But more coins of another currency are no "
        "profit: the chain must return to its first currency.",
        lambda currencies, rates: any(rate > 1 for *_, rate in rates),
    ),
    Slip(
        "from-the-first",
        "It finds just the profits that can be reached from the first currency.",
        lambda currencies, rates: any(
            _gains(rates, Case(_market(rates).maze, currencies[0]).distances)
        ),
    ),
    Slip(
        "two-trades",
        "It finds just the profits of two trades, there and back. A chain may be longer.",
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
            "too-slow", f"The small markets went well, but it takes too many steps on {market}."
        )
    if profit(*run.case.handed()):
        raise Fault("false-profit", f"It found a profit among {market}.")
    return "It found every profit, and none where there was none."
