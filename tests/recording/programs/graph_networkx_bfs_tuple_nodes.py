"""Breadth-first levels on a networkx graph of tuples, read with .neighbors."""

from collections import deque

import networkx as nx

GRAPH = nx.grid_2d_graph(3, 4)
GRAPH.remove_edges_from([((0, 1), (0, 2)), ((1, 1), (1, 2))])
ARGUMENTS = ((0, 0),)


def main(G, source):
    level = {source: 0}
    tree = {}
    que = deque([source])
    while que:
        n = que.popleft()
        for m in G.neighbors(n):  # LOOK
            if m not in level:
                level[m] = level[n] + 1
                tree[m] = n
                que.append(m)
    return level


KIND = "graph"
TRUTH = {
    "frontier": ["que"],
    "visited": ["level.keys()", "tree.keys()"],
    "parents": ["tree"],
    "costs": ["level"],
}
