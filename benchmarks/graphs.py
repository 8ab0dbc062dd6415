"""Graphs of up to a million edges, beside networkx."""

from functools import partial
from random import Random

import networkx as nx

import mazelab as ml
from benchmarks.measuring import NO_TARGET, Rows, in_turns, ms, peak_bytes, seconds, verdict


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
        solve = partial(ml.solve, make(), start=0, goal=-1)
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
    both_ends = "`bidirectional_dijkstra`", partial(nx.bidirectional_dijkstra, network, 0, 1)
    astar = "`astar_path`", partial(nx.astar_path, network, 0, -1)
    for work, ours, (name, theirs), held in [
        ("`Graph(edges)`", partial(ml.Graph, edges, directed=True), making, True),
        ("`solve`", partial(solve, graph), dijkstra, True),
        ("`astar`, with no heuristic", partial(solve, graph, "astar"), astar, True),
        ("`solve`, reading a networkx graph first", partial(solve, network), dijkstra, False),
        ("`solve`, to a random node", partial(solve, graph, goal=1), both_ends, False),
    ]:
        mine, other = in_turns(ours, theirs, repeats=3)
        row = {"Work": work, "Time": ms(mine), "networkx": name, "Its time": ms(other)}
        yield row | (verdict("no slower", mine <= other) if held else NO_TARGET)
