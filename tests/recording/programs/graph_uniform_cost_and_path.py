"""Uniform-cost search over lists of (name, weight) that returns (cost, path)."""

from heapq import heappop, heappush

GRAPH = {
    "port": [("mill", 4), ("farm", 1)],
    "farm": [("mill", 2), ("mine", 9)],
    "mill": [("mine", 3), ("ford", 6)],
    "mine": [("ford", 1), ("keep", 8)],
    "ford": [("keep", 2), ("port", 5)],
}
ARGUMENTS = ("port", "keep")


def main(graph, origin, destination):
    agenda = [(0, origin, [])]
    closed = set()
    while agenda:
        cost, town, path = heappop(agenda)
        if town in closed:
            continue
        closed.add(town)
        path = [*path, town]
        if town == destination:
            return cost, path
        for name, km in graph.get(town, []):  # LOOK
            if name not in closed:
                heappush(agenda, (cost + km, name, path))
    return float("inf"), []


KIND = "graph"
TRUTH = {
    "frontier": ["[e[1] for e in agenda]"],
    "visited": ["closed"],
    "parents": [],
    "costs": [],
}
