"""Textbook Dijkstra that scans a list of all unsettled integer nodes, with 9999 as infinity."""

GRAPH = {
    0: [(1, 6), (2, 1)],
    1: [(0, 6), (2, 2), (3, 2)],
    2: [(0, 1), (1, 2), (4, 7)],
    3: [(1, 2), (4, 1), (5, 6)],
    4: [(2, 7), (3, 1), (5, 3)],
    5: [(3, 6), (4, 3)],
}
ARGUMENTS = (0,)


def main(adj, s):
    n = len(adj)
    dist = [9999] * n
    pi = [-1] * n
    dist[s] = 0
    Q = list(range(n))
    S = []
    while Q:
        u = min(Q, key=lambda i: dist[i])
        Q.remove(u)
        S.append(u)
        for v, w in adj[u]:  # LOOK
            if dist[v] > dist[u] + w:
                dist[v] = dist[u] + w
                pi[v] = u
    return dist


KIND = "graph"
TRUTH = {
    "frontier": ["Q", "[i for i in Q if dist[i] < 9999]"],
    "visited": ["S"],
    "parents": ["{i: p for i, p in enumerate(pi) if p != -1}"],
    "costs": ["{i: d for i, d in enumerate(dist) if d < 9999}"],
}
