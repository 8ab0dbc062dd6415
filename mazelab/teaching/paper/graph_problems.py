"""Small weighted graphs on which to work an algorithm by hand, each with its table.

The tables are read from recordings of the package's own algorithms, in the words of lessons 08
and 09. A graph is a patch of a hex maze: a node for each cell, and an edge for each inner wall.
So no edges cross, and our Kruskal, which carves mazes, can run on it.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import combinations, count, pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np

from mazelab.analysis import route_cost
from mazelab.core import Cell, Graph, Maze, Node, choose, shuffled
from mazelab.core.randomness import random_index, weighted_walls
from mazelab.display.scenes import MazeScene
from mazelab.recording.record import record_generator, record_solver
from mazelab.recording.trace import Trace
from mazelab.run import solve

NODES, FEWEST_EDGES, MOST_EDGES = 7, 10, 12
MOST_RELAXED = 3  # Edges in one row of a table, where more would not fit.


class Problem(NamedTuple):
    graph: Graph
    heuristic: dict[Node, int]  # For A* only.
    rows: list[tuple[str, str, str]]  # The table, filled in.
    chosen: list[tuple[str, str]]  # The edges of the route or the tree.
    answers: dict[str, str]  # What is asked beside the table, and the answer to each.


class Turn(NamedTuple):
    """A search removes one node from the frontier, and relaxes its edges."""

    node: str
    before: dict[str, int]  # The distances so far.
    after: dict[str, int]


def different_problems(task: str, wanted: int, seed: int) -> list[Problem]:
    """The problems of successive seeds, leaving out repeats."""
    attempt = {"dijkstra": _dijkstra, "astar": _astar, "kruskal": _kruskal}[task]
    found: dict[frozenset[object], Problem] = {}
    for rng in map(Random, count(seed)):
        problem = None
        while problem is None:  # Until one comes that has something to teach.
            problem = attempt(rng)
        found.setdefault(frozenset(problem.graph.edges()), problem)
        if len(found) == wanted:
            break
    return list(found.values())


def _dijkstra(rng: Random) -> Problem | None:
    """A distance is improved."""
    graph = _roads(rng)
    problem = _search(record_solver(graph, "dijkstra"), graph, {})
    return problem if problem and any("replaces" in row[1] for row in problem.rows) else None


def _astar(rng: Random) -> Problem | None:
    """A* expands a node off the route, yet fewer nodes than Dijkstra's algorithm has to."""
    graph = _roads(rng)
    roads = nx.Graph((a, b, {"weight": weight}) for a, b, weight in graph.edges())
    come, left = (nx.shortest_path_length(roads, end, weight="weight") for end in "SG")
    # A fixed share of the true cost is consistent, and with whole weights rounding keeps it so.
    heuristic = {node: math.ceil(0.75 * left[node]) for node in graph}
    # Recording is slow, so first rule out what we can. A* expands each node with f below G's.
    priorities = {node: come[node] + heuristic[node] for node in graph}
    aside = [priorities[node] for node in graph if come[node] + left[node] > come["G"]]
    guided = len(graph) - sum(priority > come["G"] for priority in aside)
    blind = sum(come[node] < come["G"] for node in graph) + 1
    ties = any(list(priorities.values()).count(priority) > 1 for priority in aside)
    if ties or min(aside, default=math.inf) > come["G"] or guided >= blind:
        return None
    return _search(record_solver(graph, "astar", heuristic=heuristic), graph, heuristic)


def _roads(rng: Random) -> Graph:
    """A graph with weights from 1 to 12, whose cheapest route has at least three edges."""
    while True:
        patch = choose(_patches(), rng)
        names = _names(patch, "SABCDFG")
        edges = [(names[a], names[b], 1 + int(12 * x)) for x, a, b in weighted_walls(patch, rng)]
        graph = Graph(edges, positions=_positions(patch, names, rng), start="S", goal="G")
        if len(solve(graph, "dijkstra") or []) > 3:
            return graph


def _search(trace: Trace, graph: Graph, heuristic: dict[Node, int]) -> Problem | None:
    turns, route = list(_turns(trace)), [str(node) for node in trace.route or []]
    rows = _search_rows(graph, turns, heuristic)
    answers = {"Route": ", ".join(route), "Cost": f"{route_cost(graph, route):g}"}
    if heuristic:
        never = set(map(str, graph)) - {turn.node for turn in turns}
        answers["Never removed"] = ", ".join(sorted(never))
    return Problem(graph, heuristic, rows, list(pairwise(route)), answers) if rows else None


def _turns(trace: Trace) -> Iterator[Turn]:
    best: dict[str, int] = {}
    removed = []
    for kind, node, cost in trace.changes("look", "cost"):
        if kind == "cost":
            best[str(node)] = int(cost)
        else:
            removed.append((str(node), dict(best)))
    for (name, before), (_, after) in pairwise([*removed, ("G", best)]):
        yield Turn(name, before, after)
    yield Turn("G", best, best)  # It is removed, but not expanded.


def _search_rows(
    graph: Graph, turns: list[Turn], heuristic: dict[Node, int]
) -> list[tuple[str, str, str]] | None:
    """The table of a search, or None if it has a tie or a crowded row."""
    rows, removed = [], set()
    for node, before, after in turns[:-1]:
        removed.add(node)
        relaxed = []
        for other in sorted(set(map(str, graph.exits(node))) - removed):
            new_distance = before[node] + int(graph.cost(node, other))
            if other not in before:
                relaxed.append(f"{other} {new_distance}")
            elif new_distance == before[other]:
                return None
            else:
                fate = "too high" if after[other] == before[other] else f"replaces {before[other]}"
                relaxed.append(f"{other} {new_distance} ({fate})")
        priorities = sorted((after[n] + heuristic.get(n, 0), n) for n in after if n not in removed)
        if len(relaxed) > MOST_RELAXED or any(a == b for (a, _), (b, _) in pairwise(priorities)):
            return None
        frontier = ", ".join(f"{other} {priority}" for priority, other in priorities)
        rows.append((f"{node}, at {before[node]}", ", ".join(relaxed) or "None", frontier))
    return [*rows, (f"G, at {turns[-1].before['G']}", "Stop", "")]


def _kruskal(rng: Random) -> Problem | None:
    """An edge is skipped, and one is added although both its ends already have an edge."""
    patch, seed = choose(_patches(), rng), random_index(2**48, rng)
    names = _names(patch, "ABCDEFG")
    trace = record_generator(*patch.shape, "kruskal", seed=seed, grid="hex", mask=patch.mask)
    carved = {frozenset((cell, other)) for _, cell, other in trace.changes("carve")}
    # The weights that the run drew, changed to whole numbers in the same order.
    walls = sorted(weighted_walls(patch, Random(seed)))
    weights = sorted(shuffled(list(range(1, 21)), rng)[: len(walls)])
    edges = [(names[a], names[b], weight) for (_, a, b), weight in zip(walls, weights, strict=True)]
    graph = Graph(edges, positions=_positions(patch, names, rng))
    tree, rows, joins_trees = nx.empty_graph(names.values()), [], False
    for (_, *cells), weight in zip(walls, weights, strict=True):
        a, b = sorted(names[cell] for cell in cells)
        if frozenset(cells) in carved:
            joins_trees |= bool(tree[a] and tree[b])
            tree.add_edge(a, b, weight=weight)
            components = sorted("".join(sorted(each)) for each in nx.connected_components(tree))
            rows.append((f"{a}–{b}, {weight}", "Yes", ", ".join(components)))
        elif not nx.is_connected(tree):
            rows.append((f"{a}–{b}, {weight}", "No", ""))
    if len(rows) == len(carved) or not joins_trees:
        return None
    return Problem(graph, {}, rows, list(tree.edges), {"Total weight": f"{tree.size('weight'):g}"})


@cache
def _patches() -> list[Maze]:
    """Each way to keep some cells of a small hex maze, so that no one cell holds it together."""
    whole, patches = Maze(3, 4, grid="hex"), []
    lattice: nx.Graph[Node] = nx.Graph({cell: whole.neighbors(cell) for cell in whole.cells()})
    for cells in combinations(whole.cells(), NODES):
        part = lattice.subgraph(cells)
        if FEWEST_EDGES <= part.size() <= MOST_EDGES and nx.is_biconnected(part):
            mask = np.zeros(whole.shape, dtype=bool)
            mask[tuple(np.transpose(cells))] = True
            patches.append(Maze(*whole.shape, grid="hex", mask=mask))
    return patches


def _names(patch: Maze, letters: str) -> dict[Cell, str]:
    """From left to right."""
    return dict(zip(sorted(patch.cells(), key=lambda cell: cell[::-1]), letters, strict=True))


def _positions(patch: Maze, names: dict[Cell, str], rng: Random) -> dict[str, tuple[float, float]]:
    """The cells' centres, each moved a little so that graphs of one shape do not look alike."""
    centres = MazeScene(patch).centres(list(names)).tolist()
    return {
        name: (x + 0.1 * rng.random(), -y + 0.1 * rng.random())
        for name, (x, y) in zip(names.values(), centres, strict=True)
    }
