"""Depth-first search that stacks (cell, parent) pairs and marks in prev on popping."""


def main(maze, start, goal):
    s = [(start, None)]
    prev = {}
    while s:
        u, p = s.pop()
        if u in prev:
            continue
        prev[u] = p
        if u == goal:
            break
        s.extend((v, u) for v in maze.exits(u) if v not in prev)  # LOOK
    out = []
    u = goal
    while u is not None:
        out.append(u)
        u = prev[u]
    return out[::-1]


KIND = "maze"
TRUTH = {
    "frontier": ["[e[0] for e in s]"],
    "visited": ["prev.keys()"],
    "parents": ["{c: b for c, b in prev.items() if b is not None}"],
    "costs": [],
}
