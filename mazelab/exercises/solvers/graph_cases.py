"""The graphs that a solver is tried on, smallest first."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from random import Random
from string import ascii_uppercase
from typing import Any

from mazelab.core import Graph, choose, shuffled
from mazelab.exercises.running.case import Case

# Nodes, edges and how many graphs.
_SIZES = [(3, 3, 12), (4, 4, 24), (4, 5, 24), (5, 7, 32), (6, 8, 24), (7, 11, 16), (9, 14, 8)]
_SIZES += [(14, 22, 4)]
HEAVY = 20_000_000


@cache
def graph_cases() -> list[Case]:
    """Cases (graph, start, goal), with weights, ties, one-way edges and self-loops."""
    rng = Random(0)
    cases = list(_chosen_cases())
    for nodes, links, number in _SIZES:
        cases += [_random_case(nodes, links, index, rng) for index in range(number)]
    # Last of all, a route that costs more than a stand-in for infinity such as 9999.
    dear = Case(Graph([("A", "B", HEAVY), ("B", "C", HEAVY)]), "A", "C")
    return [
        *sorted(cases, key=lambda case: (len(case.maze), case.goal not in case.distances)),
        dear,
    ]


def edges(text: str) -> list[Any]:
    """Edges such as ("A", "B", 2), from "AB2 BC-0.5". One with no weight is a pair."""
    return [(*each[:2], json.loads(each[2:])) if each[2:] else tuple(each) for each in text.split()]


def _chosen_cases() -> Iterator[Case]:
    yield Case(Graph({"A": [], "B": []}), "A", "B")
    for text, directed, ends in [
        ("AB2", False, "AB BA AA"),
        ("AB2", True, "AB BA"),
        ("AB2 BC3", False, "AC"),
        ("AB2 BA2 CB1", True, "AC"),
        # The goal's first distance is improved, whichever exit comes first.
        ("AB2 AC9 BC3", False, "AC"),
        ("AB9 AC2 BC3", False, "AB"),
        ("AB0 AC2 BC1", True, "AC"),
        ("AA1 AB2 BB3 BC1", True, "AC"),
        # A distance on the way to the goal is improved.
        ("AB2 AC9 BC3 CD1", False, "AD"),
        # A search that orders by the last edge alone, as Prim does, never takes the edge of 4.
        ("AB3 BD3 AC4 CD1", False, "AD"),
        # A search that accepts an equal distance goes to and fro along the free edge.
        ("AB1 BC0 CD2", False, "AD"),
    ]:
        yield from (Case(Graph(edges(text), directed=directed), *pair) for pair in edges(ends))


def _random_case(count: int, links: int, index: int, rng: Random) -> Case:
    """Half have one-way edges. Some have no route, and many have ties."""
    nodes, directed = list(ascii_uppercase[:count]), index % 2 == 1
    pairs = shuffled(list((permutations if directed else combinations)(nodes, 2)), rng)
    weights: dict[str, dict[str, int]] = {node: {} for node in nodes}
    start, goal = shuffled(nodes, rng)[:2]
    for a, b in pairs[: links + directed * count // 2]:
        if index % 8 != 6 or goal not in (a, b):
            weights[a][b] = choose([1, 1, 2, 2, 3, 4, 6, 9], rng)
    return Case(Graph(weights, directed=directed), start, goal)
