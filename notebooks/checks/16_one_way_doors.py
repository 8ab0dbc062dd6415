"""Judges for directed graphs: Kahn's order, a cycle, the longest chain of jobs, and a start."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import combinations, pairwise, permutations
from math import inf
from numbers import Real
from random import Random
from string import ascii_uppercase
from typing import Any

from mazelab.core import Graph, count, shuffled
from mazelab.exercises import Answer, Fault, judge, own_work, show
from mazelab.exercises.failures import result_of
from mazelab.exercises.wording import listed
from mazelab.recording.record import record
from mazelab.run.as_typed import TypedGraph

Doors = dict[str, list[str]]
MAX_CALLS_WAITING = 10  # Room for helper functions, but not for a call per node.


@judge
@own_work("kahn", "dfs_order", "dfs_times")
def my_kahn(sort: Answer) -> str:
    """sort(graph) is a topological order that is found as Kahn finds it, or None for a cycle."""
    for doors in *_cases(cycles=False), *_cases(cycles=True):
        with _trying(sort, doors) as order:
            _require_order(order, doors, sort)
    # The side door shows up a search from either source, and recursion goes deep from either end.
    corridor: Doors = {a: [b] for a, b in pairwise("NCJAHLEMBKGDIF")} | {"F": [], "O": ["H"]}
    for doors in dict(reversed(corridor.items())), corridor:
        _require_kahn(sort, doors)
    _require_linear(sort, lambda size: dict(reversed(_ladder(size).items())))
    return "Every order had all its edges pointing forward, and every cycle gave None."


@judge
@own_work()
def find_cycle(find: Answer) -> str:
    """find(graph) is the nodes of any one cycle, or None, without trying every route."""
    for doors in *_cases(cycles=True), *_cases(cycles=False):
        with _trying(find, doors) as cycle:
            _require_cycle(cycle, doors, find.name)
    _require_few_routes(find)
    return "It found a cycle wherever there was one, and did not try every route."


@judge
@own_work()
def team_time(time: Answer) -> str:
    """time(graph, minutes) is the largest total of minutes along any route of a DAG."""
    rng = Random(16)
    for doors in _cases(cycles=False):
        minutes = {job: 1 + int(9 * rng.random()) for job in sorted(doors)}
        with _trying(time, doors, minutes) as got:
            chain = max(_chains(doors), key=lambda jobs: sum(minutes[job] for job in jobs))
            wanted = sum(minutes[job] for job in chain)
            if not isinstance(got, Real) or got != wanted:
                times = ", ".join(f"{job} {each}" for job, each in minutes.items())
                message = (
                    f"With minutes {times}, `{time.name}` returned `{show(got)}`. The last job "
                    f"ends at {wanted}: the slowest chain of jobs is {' → '.join(chain)}."
                )
                raise Fault("wrong-time", message, marks={"slowest chain": chain})
    _require_few_routes(time, timed=True)
    return "Every time was that of the slowest chain, and it did not try every route."


@judge
@own_work()
def best_start(choose: Answer) -> str:
    """choose(graph) is any node that reaches all the others, or None, in linear time."""
    for doors in *_cases(cycles=False), *_cases(cycles=True):
        with _trying(choose, doors) as start:
            _require_start(start, doors, choose.name)
    _require_linear(choose, _slope)
    return "It found a start wherever there was one, with work in proportion to the graph."


def _require_order(order: Any, doors: Doors, sort: Answer) -> None:
    said = f"`{sort.name}` returned `{show(order)}`"
    if looping := _on_cycles(doors):
        if order is None:
            return
        free = set(doors).difference(*(_reached(doors, node) for node in looping))
        stalled = isinstance(order, list) and sorted(order, key=str) == sorted(free)
        hint = "Those are all the nodes that can be taken. Step 4 says what to return then."
        message = f"{said}, but this graph has a cycle, so the answer is `None`."
        raise Fault(
            "missed-cycle", message, hint if stalled else None, marks={"on a cycle": looping}
        )
    if order is None:
        message = f"{said}, but this graph has no cycle, so it has an order."
        held = [
            f"`{name}` was `{show(value)}`"
            for name, value in sort.last_run.variables.items()
            if isinstance(value, dict | list) and not isinstance(value, TypedGraph)
            if not any(value is exits for exits in sort.last_run.arguments[0].values())
        ]
        raise Fault("false-cycle", f"{message} At the end, {listed(held)}." if held else message)
    order = _as_nodes(order, doors, said)
    if missing := [node for node in doors if node not in order]:
        raise Fault(
            "missing", f"{said}, which leaves out {missing[0]}.", marks={"left out": missing}
        )
    if wrong := [(a, b) for a, b in _edges(doors) if order.index(a) > order.index(b)]:
        a, b = wrong[0]
        message = f"{said}. That has {b} before {a}, but an edge leads from {a} to {b}."
        raise Fault("wrong-order", message, wall_marks={"points backward": wrong})


def _require_kahn(sort: Answer, doors: Doors) -> None:
    """Kahn looks at a node after all that it needs. On a copy, only recursion can be seen."""
    with _trying(sort, {node: [] for node in doors}):
        without_edges = list(dict.fromkeys(sort.last_run.looked))  # As code that only copies looks.
    with _trying(sort, doors):
        run, taken = sort.last_run, set[str]()
        for node in run.looked:
            if all(a in taken for a, b in _edges(doors) if b == node):
                taken.add(node)
        if len(taken) == len(doors):
            return
        last = {node: at for at, node in enumerate(run.looked)}
        early = [(a, b) for a, b in _edges(doors) if last.get(a, -1) > last.get(b, run.looks)]
        if early and list(last) != without_edges:
            a, b = early[0]
            message = (
                f"The orders are right, but `{sort.name}` read the exits of {b} for the last time "
                f"before those of {a}. Kahn's algorithm takes {b} only after {a}, which it needs."
            )
            raise Fault("wrong-kind", message, marks={"too early": [b]})
        if run.deepest > MAX_CALLS_WAITING:
            message = (
                f"The orders are right, but `{sort.name}` followed this corridor with a call for "
                "each node. Kahn's algorithm takes nodes from a queue, in one loop."
            )
            raise Fault("wrong-kind", message)


def _require_cycle(cycle: Any, doors: Doors, name: str) -> None:
    said, looping = f"`{name}` returned `{show(cycle)}`", _on_cycles(doors)
    if not looping:
        if cycle is not None:
            raise Fault("false-cycle", f"{said}, but this graph has no cycle: that needs `None`.")
        return
    if not cycle:
        message = f"{said}, but a route leads from {looping[0]} back to {looping[0]}."
        raise Fault("missed-cycle", message, marks={"on a cycle": looping})
    cycle = _as_nodes(cycle, doors, said)
    if gaps := [(a, b) for a, b in pairwise([*cycle, cycle[0]]) if b not in doors[a]]:
        a, b = gaps[0]
        message = f"{said}. That is not a cycle, as no edge leads from {a} to {b}."
        hint = None
        if gaps == [(cycle[-1], cycle[0])] and set(cycle[1:]) & set(doors[a]):
            hint = "The list ends with a cycle, but it begins with nodes that only lead to it."
        raise Fault("not-a-cycle", message, hint, marks={"returned": cycle})


def _require_start(start: Any, doors: Doors, name: str) -> None:
    said = f"`{name}` returned `{show(start)}`"
    good = [node for node in doors if len(_reached(doors, node)) == len(doors)]
    if start is None:
        if good:
            message = f"{said}, but every room can be reached from {good[0]}."
            raise Fault("missed-start", message, marks={"a right answer": good})
    elif start not in list(doors):
        raise Fault("wrong-type", f"{said}, which is neither a room of this graph nor `None`.")
    elif lost := [node for node in doors if node not in _reached(doors, start)]:
        message = f"{said}, but no route leads from {start} to {lost[0]}."
        if good:
            message += f" Every room can be reached from {good[0]}."
        else:
            message += " No room reaches all the others, so the answer is `None`."
        raise Fault("bad-start", message, marks={"returned": [start], "not reached": lost})


def _require_linear(answer: Answer, build: Callable[[int], Doors]) -> None:
    if _growth(answer, (build(20),), (build(160),)) > 14:
        message = (
            f"The answers are right, but on 8 times the nodes and edges `{answer.name}` did over "
            "14 times the work. At a cost of O(V + E), it would do about 8 times the work."
        )
        raise Fault("not-linear", message)


def _require_few_routes(answer: Answer, timed: bool = False) -> None:
    """Twice the ladder has about 20 times the routes. Even quadratic work grows only 4 times."""
    small, large = _ladder(8), _ladder(16)
    cases = [(each, dict.fromkeys(each, 1)) if timed else (each,) for each in (small, large)]
    if _growth(answer, *cases) > 10:
        looked = answer.last_run.looked
        message = (
            f"The answers are right, but on twice the nodes `{answer.name}` did more than "
            "10 times the work."
        )
        if looked and looked.count(most := max(looked, key=looked.count)) > len(large):
            message += f" Here it read the exits of {most} {count(looked.count(most), 'time')}."
        places = {node: divmod(int(node[1:]), 2) for node in large}
        raise Fault("too-much-work", message, maze=Graph(large, positions=places))


def _as_nodes(result: Any, doors: Doors, said: str) -> list[str]:
    if isinstance(result, str | set | dict) or not hasattr(result, "__len__"):
        raise Fault("wrong-type", f"{said}, which is not a list of nodes.")
    nodes = list(result)
    for node in nodes:
        if node not in list(doors):
            raise Fault("wrong-type", f"{said}, and `{show(node)}` is not a node of this graph.")
        if nodes.count(node) > 1:
            raise Fault("repeated", f"{said}, which has {node} more than once.")
    return nodes


@contextmanager
def _trying(answer: Answer, doors: Doors, *tables: dict[str, int]) -> Iterator[Any]:
    """Give the answer's result on a copy. Any fault gets this graph's picture, and a replay."""
    graph = Graph(doors, directed=True)
    try:
        copies = [dict(table) for table in tables]
        result = answer(copy := TypedGraph(doors, graph), *copies)
        if copies != list(tables):
            message = f"`{answer.name}` changed the minutes that it was given"
            raise Fault("changed-minutes", f"{message}, from `{tables[0]}` to `{show(copies[0])}`.")
        if copy != doors:
            message = f"`{answer.name}` changed the graph that it was given, to `{show({**copy})}`."
            raise Fault("changed-graph", message)
        yield result
    except Fault as fault:
        if fault.problem != "not-attempted":
            replay = partial(record, answer.function, doors, *tables)
            fault.details = {"maze": graph, "trace": replay} | fault.details
        raise


def _growth(answer: Answer, *cases: tuple[Any, ...]) -> float:
    """How many times more work the last case takes than the first. Each is a call's arguments."""
    work = []
    for doors, *tables in cases:
        run = answer.attempt(TypedGraph(doors, Graph(doors)), *tables)
        if run.guard.stopped:
            return inf
        result_of(run)
        work.append(run.work)
    return work[-1] / work[0]


def _cases(cycles: bool) -> Iterator[Doors]:
    """Smallest first. Neither the alphabet nor the order of the keys says what comes first."""
    if cycles:
        yield {"A": ["B"], "B": ["C"], "C": ["A"]}
        yield {"A": ["B"], "B": ["C"], "C": ["D"], "D": ["B"]}
        yield {"A": ["B"], "B": [], "C": ["C"]}
    else:
        yield {"A": []}
        yield {"A": [], "B": ["A"]}
        yield {"A": ["C"], "B": ["C"], "C": []}
        yield {"A": ["B", "C"], "B": [], "C": ["B"]}
    rng = Random(16)
    for size in range(4, 10):
        for edges_a_node in 0.8, 1.0, 1.3, 1.3, 1.6, 1.6:
            nodes = shuffled(list(ascii_uppercase[:size]), rng)
            pairs = list(permutations(nodes, 2) if cycles else combinations(nodes, 2))
            edges = shuffled(pairs, rng)[: int(edges_a_node * size)]
            yield {node: [b for a, b in edges if a == node] for node in shuffled(nodes, rng)}


def _ladder(size: int) -> Doors:
    """Pairs of nodes, each with edges to both of the next pair, so each pair doubles the routes."""
    return {
        f"N{at}": [f"N{to}" for to in range(at - at % 2 + 2, min(at - at % 2 + 4, size))]
        for at in range(size)
    }


def _slope(size: int) -> Doors:
    """Each room reaches all before it, but for one that is cut off. Every room has a door in."""
    return {f"N{at}": [f"N{at}", f"N{at - 1}"][: 1 + (at > 1)] for at in range(size)}


def _edges(doors: Doors) -> list[tuple[str, str]]:
    return [(a, b) for a in doors for b in doors[a]]


def _reached(doors: Doors, start: str) -> list[str]:
    found = [start]
    for node in found:
        found += [other for other in doors[node] if other not in found]
    return found


def _on_cycles(doors: Doors) -> list[str]:
    return [a for a in doors if any(a in _reached(doors, b) for b in doors[a])]


def _chains(doors: Doors) -> list[list[str]]:
    """Every route of a small DAG."""
    chains = [[job] for job in doors]
    for chain in chains:
        chains += [[*chain, other] for other in doors[chain[-1]]]
    return chains
