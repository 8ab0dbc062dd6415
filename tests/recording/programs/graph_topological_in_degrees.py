"""Topological order by counting in-degrees, which are not costs."""

from collections import deque

GRAPH = {
    "shop": ["chop", "boil"],
    "wash": ["chop", "lay"],
    "chop": ["fry"],
    "boil": ["mix"],
    "fry": ["mix"],
    "mix": ["eat"],
    "lay": ["eat"],
    "eat": [],
}
ARGUMENTS = ()


def main(graph):
    needs = dict.fromkeys(graph, 0)
    for later in graph.values():
        for job in later:
            needs[job] += 1
    ready = deque(job for job, count in needs.items() if count == 0)
    order = []
    while ready:
        job = ready.popleft()
        order.append(job)
        for after in graph[job]:  # LOOK
            needs[after] -= 1
            if needs[after] == 0:
                ready.append(after)
    return order


KIND = "graph"
TRUTH = {
    "frontier": ["ready"],
    "visited": ["order"],
    "parents": [],
    "costs": [],
}
