"""Dijkstra over a dict of dicts with .items(), skipping stale heap entries."""

import heapq

GRAPH = {
    "s": {"a": 7, "b": 2},
    "a": {"c": 1},
    "b": {"a": 3, "c": 8, "d": 9},
    "c": {"d": 2, "t": 7},
    "d": {"t": 1},
    "t": {},
}
ARGUMENTS = ("s",)


def main(graph, src):
    D = {v: float("inf") for v in graph}
    P = dict.fromkeys(graph)
    D[src] = 0
    h = [(0, src)]
    while h:
        du, u = heapq.heappop(h)
        if du > D[u]:
            continue
        for v, w in graph[u].items():  # LOOK
            if du + w < D[v]:
                D[v] = du + w
                P[v] = u
                heapq.heappush(h, (D[v], v))
    return D, P


KIND = "graph"
TRUTH = {
    "frontier": ["[e[1] for e in h]"],
    "visited": ["[n for n in D if D[n] != float('inf')]", "[n for n in P if P[n]]"],
    "parents": ["{n: p for n, p in P.items() if p is not None}"],
    "costs": ["{n: d for n, d in D.items() if d != float('inf')}"],
}
