"""Breadth-first order over a dict of lists of letters, read with graph[node]."""

GRAPH = {
    "A": ["B", "C"],
    "B": ["D", "E"],
    "C": ["F"],
    "D": [],
    "E": ["F", "G"],
    "F": ["A"],
    "G": [],
}
ARGUMENTS = ("A",)


def main(graph, node):
    v = [node]
    q = [node]
    result = ""
    while q:
        m = q.pop(0)
        result += m
        for n in graph[m]:  # LOOK
            if n not in v:
                v.append(n)
                q.append(n)
    return result


KIND = "graph"
TRUTH = {
    "frontier": ["q"],
    "visited": ["v"],
    "parents": [],
    "costs": [],
}
