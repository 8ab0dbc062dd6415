"""A* on a weighted networkx graph with a set as frontier, returning (cost, path)."""

import networkx as nx

GRAPH = nx.Graph()
GRAPH.add_weighted_edges_from([("S", "A", 1), ("S", "B", 5), ("A", "B", 2), ("A", "C", 7)])
GRAPH.add_weighted_edges_from([("B", "C", 2), ("B", "D", 6), ("C", "G", 3), ("D", "G", 2)])
ARGUMENTS = ("S", "G")
H = {"S": 6, "A": 5, "B": 4, "C": 2, "D": 2, "G": 0}


def main(G, start, stop):
    opened, shut = {start}, set()
    g, parents = {start: 0}, {start: start}
    while opened:
        n = min(sorted(opened), key=lambda v: g[v] + H[v])
        if n == stop:
            path = [n]
            while parents[path[-1]] != path[-1]:
                path.append(parents[path[-1]])
            return g[n], path[::-1]
        for m, data in G[n].items():  # LOOK
            if m not in g or g[n] + data["weight"] < g[m]:
                g[m] = g[n] + data["weight"]
                parents[m] = n
                opened.add(m)
        opened.remove(n)
        shut.add(n)


KIND = "graph"
TRUTH = {
    "frontier": ["opened"],
    "visited": ["shut", "g.keys()", "parents.keys()"],
    "parents": ["{a: b for a, b in parents.items() if a != b}"],
    "costs": ["g"],
}
