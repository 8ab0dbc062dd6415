"""Breadth-first search on Vertex objects that keep their own flag, distance and predecessor."""

GRAPH = {
    "r": ["s", "v"],
    "s": ["r", "w"],
    "t": ["w", "x", "u"],
    "u": ["t", "x"],
    "v": ["r"],
    "w": ["s", "t", "x"],
    "x": ["w", "t", "u"],
}
ARGUMENTS = ("s",)


class Vertex:
    def __init__(self, name):
        self.name = name
        self.known = False
        self.hops = None
        self.pred = None


def main(graph, first):
    verts = {name: Vertex(name) for name in graph}
    verts[first].known, verts[first].hops = True, 0
    line = [verts[first]]
    while line:
        cur = line.pop()
        for name in graph[cur.name]:  # LOOK
            nbr = verts[name]
            if not nbr.known:
                nbr.known, nbr.hops, nbr.pred = True, cur.hops + 1, cur
                line.insert(0, nbr)
    return {name: v.hops for name, v in verts.items()}


KIND = "graph"
TRUTH = {
    "frontier": ["[v.name for v in line]"],
    "visited": ["[k for k, v in verts.items() if v.known]"],
    "parents": ["{k: v.pred.name for k, v in verts.items() if v.pred}"],
    "costs": ["{k: v.hops for k, v in verts.items() if v.hops is not None}"],
}
