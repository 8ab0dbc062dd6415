"""A queue of whole paths, with .get(node, []) for nodes that have no entry."""

from collections import deque

GRAPH = {
    "hall": ("den", "study"),
    "den": ("porch", "pantry"),
    "study": ("pantry", "attic"),
    "pantry": ("cellar", "hall"),
    "cellar": ("garden",),
}
ARGUMENTS = ("hall", "garden")


def main(graph, source, target):
    routes = deque([[source]])
    checked = []
    while routes:
        route = routes.popleft()
        last = route[-1]
        if last == target:
            return route
        if last in checked:
            continue
        checked.append(last)
        for room in graph.get(last, []):  # LOOK
            routes.append([*route, room])


KIND = "graph"
TRUTH = {
    "frontier": ["[p[-1] for p in routes]"],
    "visited": ["checked"],
    "parents": [],
    "costs": [],
}
