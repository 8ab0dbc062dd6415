"""A minimum spanning tree from a heap of (weight, from, to) edges."""

import heapq

GRAPH = {
    "A": {"B": 4, "C": 1},
    "B": {"A": 4, "C": 2, "D": 5},
    "C": {"A": 1, "B": 2, "E": 8},
    "D": {"B": 5, "E": 3, "F": 7},
    "E": {"C": 8, "D": 3, "F": 6},
    "F": {"D": 7, "E": 6},
}
ARGUMENTS = ("A",)


def main(graph, root):
    used = set()
    mst = []
    edges = [(0, None, root)]
    while edges:
        weight, frm, to = heapq.heappop(edges)
        if to in used:
            continue
        used.add(to)
        if frm is not None:
            mst.append((frm, to, weight))
        for other, w in graph[to].items():  # LOOK
            if other not in used:
                heapq.heappush(edges, (w, to, other))
    return mst


KIND = "graph"
TRUTH = {
    "frontier": ["[e[2] for e in edges]"],
    "visited": ["used", "[e[1] for e in mst]"],
    "parents": [],
    "costs": [],
}
