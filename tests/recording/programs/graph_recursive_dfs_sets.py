"""Recursive depth-first search over a dict of sets, passing the marks along."""

GRAPH = {0: {1, 2}, 1: {0, 3, 4}, 2: {0, 5}, 3: {1}, 4: {1, 5}, 5: {2, 4, 6}, 6: {5}}
ARGUMENTS = (0,)


def main(graph, vertex, been=None):
    if been is None:
        been = set()
    been.add(vertex)
    for nxt in sorted(graph[vertex]):  # LOOK
        if nxt not in been:
            main(graph, nxt, been)
    return been


KIND = "graph"
TRUTH = {
    "frontier": ["calls: vertex"],
    "visited": ["been"],
    "parents": [],
    "costs": [],
}
