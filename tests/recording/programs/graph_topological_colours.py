"""Topological order by a nested recursive function with white, grey and black marks."""

GRAPH = {1: (3, 4), 2: (4, 5), 3: (6,), 4: (6, 7), 5: (7,), 6: (8,), 7: (8,), 8: ()}
ARGUMENTS = ()


def main(graph):
    colour = dict.fromkeys(graph, "white")
    stack = []

    def visit(u):
        colour[u] = "grey"
        for v in graph[u]:  # LOOK
            if colour[v] == "grey":
                raise ValueError("cycle")
            if colour[v] == "white":
                visit(v)
        colour[u] = "black"
        stack.append(u)

    for node in graph:
        if colour[node] == "white":
            visit(node)
    return stack[::-1]


KIND = "graph"
TRUTH = {
    "frontier": ["calls: u"],
    "visited": ["[n for n in colour if colour[n] != 'white']", "stack"],
    "parents": [],
    "costs": [],
}
