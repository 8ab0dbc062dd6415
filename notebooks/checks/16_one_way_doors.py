"""Judges for directed graphs: Kahn's order, a cycle, the longest chain of jobs, and a start."""

from functools import partial
from itertools import combinations, pairwise, permutations, product
from random import Random
from string import ascii_uppercase
from typing import Any

import mazelab as ml
from mazelab import Graph
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Run,
    Slip,
    as_route,
    judge,
    own_work,
    require_valid,
)

Doors = dict[str, list[str]]
MAX_CALLS_WAITING = 10  # Room for helper functions, but not for a call per node.


def _case(doors: Doors, *more: Any) -> Case:
    return Case(Graph(doors, directed=True), *more, form="lists of names")


def _graphs(cycles: bool) -> list[Doors]:
    """Smallest first. Neither the alphabet nor the order of the keys says what comes first."""
    fixed = ["A", "A B:A", "A:C B:C C", "A:BC B C:B"]
    if cycles:
        fixed = ["A:B B:C C:A", "A:B B:C C:D D:B", "A:B B C:C"]
    graphs = [{node[0]: list(node[2:]) for node in each.split()} for each in fixed]
    rng = Random(16)
    for size, edges_a_node in product(range(4, 10), (0.8, 1.0, 1.3, 1.3, 1.6, 1.6)):
        nodes = ml.shuffled(list(ascii_uppercase[:size]), rng)
        pairs = list(permutations(nodes, 2) if cycles else combinations(nodes, 2))
        edges = ml.shuffled(pairs, rng)[: int(edges_a_node * size)]
        graphs.append(
            {node: [b for a, b in edges if a == node] for node in ml.shuffled(nodes, rng)}
        )
    return graphs


DAGS, CYCLIC = (list(map(_case, _graphs(cycles))) for cycles in (False, True))


def _ladder(size: int) -> Doors:
    """Pairs of nodes, each with edges to both of the next pair, so each pair doubles the routes."""
    return {
        f"N{at}": [f"N{to}" for to in range(size) if to // 2 == at // 2 + 1] for at in range(size)
    }


def _reached(graph: Graph, start: Any) -> dict[Any, float]:
    return Case(graph, start).distances


def _on_cycles(graph: Graph) -> list[Any]:
    return [a for a in graph if any(a in _reached(graph, b) for b in graph[a])]


def _sources(graph: Graph) -> list[Any]:
    entered = {other for node in graph for other in graph[node]}
    return [node for node in graph if node not in entered]


def _starts(graph: Graph) -> list[Any]:
    return [node for node in graph if len(_reached(graph, node)) == len(graph)]


def _nodes(result: Any, graph: Graph) -> list[Any]:
    if (nodes := as_route(result, graph)) is None:
        raise Fault("wrong-type", "which is not a list of this graph's nodes")
    if twice := [node for node in nodes if nodes.count(node) > 1]:
        raise Fault("repeated", f"which has {twice[0]} more than once")
    return nodes


def _require_growth(
    answer: Answer, small: Case, large: Case, limit: int, problem: str, grown: str
) -> None:
    runs = answer.run_case(small), answer.run_case(large)
    if runs[1].guard.stopped or runs[1].work > limit * runs[0].work:
        message = (
            f"The answers are right, but `{answer.name}` is too slow. On a graph with {grown}, "
            f"it did more than {limit} times the work."
        )
        raise Fault(problem, f"{message} It should follow each edge only a few times.")
    require_valid(answer, [large], lambda *_: None)  # It must not crash there either.


def _is_order(run: Run, graph: Graph) -> None:
    if on_cycles := _on_cycles(graph):
        if run.result is not None:
            what = "but this graph has a cycle, so the answer is `None`"
            raise Fault("missed-cycle", what, marks={"on a cycle": on_cycles})
        return
    if run.result is None:
        raise Fault("false-cycle", "but this graph has no cycle, so it has a topological order")
    order = _nodes(run.result, graph)
    if missing := [node for node in graph if node not in order]:
        raise Fault("missing", f"which leaves out {missing[0]}", marks={"left out": missing})
    if wrong := [(a, b) for a, b, _ in graph.edges() if order.index(a) > order.index(b)]:
        a, b = wrong[0]
        what = f"which has {b} before {a}, but an edge leads from {a} to {b}"
        raise Fault("wrong-order", what, wall_marks={"points backward": wrong})


STALLED = Slip(
    "no-test-for-cycle",
    "The list has only the nodes whose count reached 0. Step 4 says what to return in that case.",
    cure=lambda f, graph: order if len(order := f(graph)) == len(graph) else None,
    problem="missed-cycle",
)
ONE_SOURCE = Slip(
    "one-source",
    "It fails only when several nodes have in-degree 0. Step 2 puts all of them in the queue.",
    only=lambda graph: len(_sources(graph)) > 1 and not _on_cycles(graph),
)


def _is_kahn(sort: Answer, run: Run, graph: Graph) -> None:
    """Kahn expands a node after all that it needs. On a copy, only recursion can be seen."""
    edges, removed = [edge[:2] for edge in graph.edges()], set()
    for node in run.looked:
        if all(a in removed for a, b in edges if b == node):
            removed.add(node)
    if len(removed) == len(graph):
        return
    last = {node: at for at, node in enumerate(run.looked)}
    early = [(a, b) for a, b in edges if last.get(a, -1) > last.get(b, run.looks)]
    # Code that only copies the graph reads it in the same order when there are no edges.
    if early and list(last) != sort.afresh(_case({node: [] for node in map(str, graph)})).moves:
        a, b = early[0]
        what = (
            f"which is right, but it expanded {b} for the last time before it expanded {a}. "
            f"Kahn's algorithm removes {a} from the queue before {b}, because {b} needs {a}"
        )
        raise Fault("wrong-kind", what, marks={"too early": [b]})
    if run.deepest > MAX_CALLS_WAITING:
        what = (
            "which is right, but it used recursion, with a call for each node. "
            "Kahn's algorithm removes nodes from a queue, in one loop"
        )
        raise Fault("wrong-kind", what)


@judge
@own_work("play_quest", "kahn", "dfs_order", "dfs_times")
def my_kahn(sort: Answer) -> str:
    """sort(graph) is a topological order that is found as Kahn finds it, or None for a cycle."""
    require_valid(sort, DAGS + CYCLIC, _is_order, [STALLED, ONE_SOURCE], unchanged=True)
    # The side door shows up a search from either source, and recursion goes deep from either end.
    corridor: Doors = {a: [b] for a, b in pairwise("NCJAHLEMBKGDIF")} | {"F": [], "O": ["H"]}
    require_valid(
        sort, map(_case, [dict(reversed(corridor.items())), corridor]), partial(_is_kahn, sort)
    )
    small, large = (_case(dict(reversed(_ladder(size).items()))) for size in (20, 160))
    _require_growth(sort, small, large, 14, "not-linear", "8 times as many nodes")
    return "Every order had all its edges pointing forward, and every cycle gave None."


def _is_cycle(run: Run, graph: Graph) -> None:
    if not (on_cycles := _on_cycles(graph)):
        if run.result is not None:
            raise Fault("false-cycle", "but this graph has no cycle, so the answer is `None`")
        return
    if not run.result:
        what = f"but a route leads from {on_cycles[0]} back to {on_cycles[0]}"
        raise Fault("missed-cycle", what, marks={"on a cycle": on_cycles})
    cycle = _nodes(run.result, graph)
    if gaps := [(a, b) for a, b in pairwise([*cycle, cycle[0]]) if b not in graph[a]]:
        a, b = gaps[0]
        hint = "The list ends with a cycle, but its first nodes are not part of that cycle."
        has_tail = gaps == [(cycle[-1], cycle[0])] and set(cycle) & set(graph[a])
        what = f"which is not a cycle, as no edge leads from {a} to {b}"
        raise Fault("not-a-cycle", what, hint if has_tail else None, marks={"returned": cycle})


NEVER_FINDS = Slip(
    "never-finds",
    "It returns None for every graph. Check two things. A node must not count as finished while "
    "it is still open. And each call must `return` the cycle that it finds or receives.",
    model=lambda graph: None,
)


@judge
@own_work()
def find_cycle(find: Answer) -> str:
    """find(graph) is the nodes of any one cycle, or None, without trying every route."""
    require_valid(find, CYCLIC + DAGS, _is_cycle, [NEVER_FINDS], unchanged=True)
    # Twice the ladder has about 20 times the routes. Even quadratic work grows only 4 times.
    _require_growth(
        find, _case(_ladder(8)), _case(_ladder(16)), 10, "too-much-work", "twice as many nodes"
    )
    return "It found a cycle wherever there was one, and did not try every route."


def _is_slowest(run: Run, graph: Graph, minutes: dict[Any, int]) -> None:
    if run.changed:
        kind = "graph" if run.arguments[1] == minutes else "minutes"
        raise Fault(f"changed-{kind}", f"but it may only read the {kind}")
    chains: list[Any] = [[job] for job in graph]
    for chain in chains:
        chains += [[*chain, other] for other in graph[chain[-1]]]
    total, chain = max((sum(map(minutes.__getitem__, chain)), chain) for chain in chains)
    if run.result != total:
        what = f"but the last job ends at {total}: the slowest chain of jobs is {' → '.join(chain)}"
        raise Fault("wrong-time", what, marks={"slowest chain": chain})


def _latest_start(graph: Graph, minutes: dict[Any, int]) -> int:
    def start(job: Any) -> int:
        return max((start(a) + minutes[a] for a in graph if job in graph[a]), default=0)

    return max(map(start, graph))


def _with_keys_in_order(time: Any, doors: Doors, minutes: dict[Any, int]) -> Any:
    def longest_route(job: str) -> int:
        return max((1 + longest_route(other) for other in doors[job]), default=0)

    order = sorted(doors, key=longest_route, reverse=True)
    return time({job: doors[job] for job in order}, minutes)


TIMING = [
    Slip(
        "latest-start",
        "That is the latest time at which a job starts. Add each job's own minutes to its start.",
        model=_latest_start,
    ),
    Slip(
        "order-of-keys",
        "It passes if the keys of `graph` are in topological order, but they may be in any order. "
        "`kahn(graph)` gives a topological order.",
        cure=_with_keys_in_order,
    ),
]


@judge
@own_work()
def team_time(time: Answer) -> str:
    """time(graph, minutes) is the largest total of minutes along any route of a DAG."""
    rng = Random(16)
    cases = [
        _case(doors, {job: 1 + int(9 * rng.random()) for job in sorted(doors)})
        for doors in _graphs(cycles=False)
    ]
    require_valid(time, cases, _is_slowest, TIMING)
    small, large = (_case(doors, dict.fromkeys(doors, 1)) for doors in map(_ladder, (8, 16)))
    _require_growth(time, small, large, 10, "too-much-work", "twice as many nodes")
    return "It always found when the last job ends, and it did not try every route."


def _reaches_all(run: Run, graph: Graph) -> None:
    start, good = run.result, _starts(graph)
    truth = f"every room can be reached from {good[0]}" if good else "the answer is `None`"
    if start is None:
        if good:
            raise Fault("missed-start", f"but {truth}", marks={"a right answer": good})
    elif start not in graph:
        raise Fault("wrong-type", "which is neither a room of this graph nor `None`")
    elif lost := [node for node in graph if node not in _reached(graph, start)]:
        what = f"but no route leads from {start} to {lost[0]}. Here {truth}"
        raise Fault("bad-start", what, marks={"returned": [start], "not reached": lost})


STARTING = [
    Slip(
        "never-tests",
        "It fails only when the answer is `None`. Before you return a room, search from that "
        "room, and count the rooms that this one search reaches.",
        only=lambda graph: not _starts(graph),
        problem="bad-start",
    ),
    Slip(
        "no-door-in",
        "It looks for a room with no door in. But a right answer may be on a cycle, and then it "
        "has a door in. Think about components instead of rooms.",
        model=lambda graph: sources[0] if len(sources := _sources(graph)) == 1 else None,
    ),
]


@judge
@own_work()
def best_start(choose: Answer) -> str:
    """choose(graph) is any node that reaches all the others, or None, in linear time."""
    require_valid(choose, DAGS + CYCLIC, _reaches_all, STARTING, unchanged=True)
    # Each room reaches all before it, but for one that is cut off. Every room has a door in.
    small, large = (
        _case({f"N{at}": [f"N{at}", f"N{at - 1}"][: 1 + (at > 1)] for at in range(size)})
        for size in (20, 160)
    )
    _require_growth(choose, small, large, 14, "not-linear", "8 times as many nodes")
    return "It found a start wherever there was one, in O(V + E) time."
