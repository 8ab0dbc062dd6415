"""The graphs that a solver is tried on, smallest first."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from random import Random
from string import ascii_uppercase

from mazelab.core import Graph, choose, shuffled
from mazelab.exercises.solver_cases import Case

# Nodes, edges and how many graphs.
_SIZES = [(3, 3, 12), (4, 4, 24), (4, 5, 24), (5, 7, 32), (6, 8, 24), (7, 11, 16), (9, 14, 8)]
_SIZES += [(14, 22, 4)]


@cache
def graph_cases() -> list[Case]:
    rng = Random(0)
    cases = list(_chosen_cases())
    for nodes, edges, number in _SIZES:
        cases += [_random_case(nodes, edges, index, rng) for index in range(number)]
    return sorted(cases, key=lambda case: len(case.maze))


def _chosen_cases() -> Iterator[Case]:
    for graph, start, goal in [
        (Graph([("A", "B", 2)]), "A", "B"),
        (Graph([("A", "B", 2)]), "B", "A"),
        (Graph([("A", "B", 2)]), "A", "A"),
        (Graph({"A": [], "B": []}), "A", "B"),
        (Graph({"A": {"B": 2}}), "A", "B"),
        (Graph({"A": {"B": 2}}), "B", "A"),
        (Graph([("A", "B", 2), ("B", "C", 3)]), "A", "C"),
        (Graph({"A": {"B": 2}, "B": {"A": 2}, "C": {"B": 1}}), "A", "C"),
        # The first offer for the goal is beaten, whichever exit comes first.
        (Graph([("A", "B", 2), ("A", "C", 9), ("B", "C", 3)]), "A", "C"),
        (Graph([("A", "B", 9), ("A", "C", 2), ("B", "C", 3)]), "A", "B"),
        (Graph({"A": {"B": 0, "C": 2}, "B": {"C": 1}}), "A", "C"),
        (Graph({"A": {"A": 1, "B": 2}, "B": {"B": 3, "C": 1}}), "A", "C"),
        # An offer on the way to the goal is beaten.
        (Graph([("A", "B", 2), ("A", "C", 9), ("B", "C", 3), ("C", "D", 1)]), "A", "D"),
        # A search that ranks by the last edge alone, as Prim does, never takes the edge of 4.
        (Graph([("A", "B", 3), ("B", "D", 3), ("A", "C", 4), ("C", "D", 1)]), "A", "D"),
        # A search that accepts an equal offer goes to and fro along the free edge.
        (Graph([("A", "B", 1), ("B", "C", 0), ("C", "D", 2)]), "A", "D"),
    ]:
        yield Case(graph, start, goal)


def _random_case(count: int, edges: int, index: int, rng: Random) -> Case:
    """Half have one-way edges. Some have no route, and many have ties."""
    nodes, directed = list(ascii_uppercase[:count]), index % 2 == 1
    pairs = shuffled(list((permutations if directed else combinations)(nodes, 2)), rng)
    weights: dict[str, dict[str, int]] = {node: {} for node in nodes}
    start, goal = shuffled(nodes, rng)[:2]
    for a, b in pairs[: edges + directed * count // 2]:
        if index % 8 != 6 or goal not in (a, b):
            weights[a][b] = choose([1, 1, 2, 2, 3, 4, 6, 9], rng)
    return Case(Graph(weights, directed=directed), start, goal)
