"""Graphs of up to a million edges, beside networkx."""

from contextlib import suppress
from functools import partial
from random import Random

import networkx as nx

import mazelab as ml
from benchmarks.measuring import Rows, in_turns, peak_bytes, ratio_row, seconds


def random_edges(count: int) -> list[tuple[int, int, int]]:
    """Each node has five one-way edges. The goal, -1, hangs far out, so all is searched."""
    rng, nodes = Random(0), count // 5
    edges = [(a, b, rng.randint(1, 9)) for a in range(nodes) for b in rng.sample(range(nodes), 5)]
    return [*edges, (0, -1, 1_000)]


def network_of(edges: list[tuple[int, int, int]]) -> nx.DiGraph:
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(edges)
    return graph


def growth() -> Rows:
    """Making a `Graph` from a list of edges, and solving it with Dijkstra, for each edge."""
    for count in 10_000, 100_000, 1_000_000:
        make = partial(ml.Graph, random_edges(count), directed=True)
        solve = partial(ml.solve, make(), "dijkstra", start=0, goal=-1)
        yield {
            "Edges": f"{count:,}",
            "Making": f"{seconds(make) / count * 1e6:.2f} µs",
            "Solving": f"{seconds(solve) / count * 1e6:.2f} µs",
            "Peak memory": f"{(peak_bytes(make) + peak_bytes(solve)) / count:.0f} bytes",
        }


def beside_networkx() -> Rows:
    """A random graph of 200,000 nodes and a million one-way edges."""
    edges = random_edges(1_000_000)
    graph, network = ml.Graph(edges, directed=True), network_of(edges)
    solve = partial(ml.solve, start=0, goal=-1)
    dijkstra = "`dijkstra_path`", partial(nx.dijkstra_path, network, 0, -1)
    making = "`add_weighted_edges_from`", partial(network_of, edges)
    astar = "`astar_path`", partial(nx.astar_path, network, 0, -1)
    for work, ours, (name, theirs), limit in [
        ("`Graph(edges)`", partial(ml.Graph, edges, directed=True), making, 1),
        ("`dijkstra`", partial(solve, graph, "dijkstra"), dijkstra, 1),
        ("The same on networkx's graph", partial(solve, network, "dijkstra"), dijkstra, None),
        ("`astar`, with no heuristic", partial(solve, graph, "astar"), astar, 1),
    ]:
        yield ratio_row(work, name, in_turns(ours, theirs, repeats=3), limit)


def random_pairs() -> Rows:
    """Routes between 30 random pairs of nodes, in graphs of 300,000 edges that are already made."""
    rng = Random(1)
    one_way = random_edges(300_000)
    two_way = {frozenset((a, b)): (a, b, weight) for a, b, weight in one_way}
    grid = [(a, b, rng.randint(1, 9)) for a, b in nx.grid_2d_graph(388, 388).edges]
    for work, graph, limit in [
        ("One-way edges", ml.Graph(one_way, directed=True), 1),
        ("Two-way edges", ml.Graph(two_way.values()), 1),
        ("A grid", ml.Graph(grid), 1),
        ("No weights", ml.Graph(one_way, directed=True, weight=None), None),
    ]:
        pairs = [rng.sample(graph.cells(), 2) for _ in range(30)]
        ours = partial(_solve_each, graph, pairs)
        weight = "weight" if graph.weighted else None
        theirs = partial(_shortest_paths, ml.to_networkx(graph), pairs, weight)
        yield ratio_row(work, "`shortest_path`", in_turns(ours, theirs, repeats=3), limit)


def _solve_each(graph: ml.Graph, pairs: list[list]) -> None:
    for start, goal in pairs:
        ml.solve(graph, start=start, goal=goal)


def _shortest_paths(network: nx.Graph, pairs: list[list], weight: str | None) -> None:
    for start, goal in pairs:
        with suppress(nx.NetworkXNoPath):
            nx.shortest_path(network, start, goal, weight)
