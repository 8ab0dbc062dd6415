"""A* with a PriorityQueue, a tie counter, a mirror set and scores that start infinite."""

from math import inf
from queue import PriorityQueue


def main(maze, start, goal):
    g = dict.fromkeys(maze.cells(), inf)
    f = dict.fromkeys(maze.cells(), inf)
    g[start] = 0
    f[start] = abs(start[0] - goal[0]) + abs(start[1] - goal[1])
    ticket, source, inside = 0, {}, {start}
    open = PriorityQueue()
    open.put((f[start], ticket, start))
    while not open.empty():
        cur = open.get()[2]
        if cur not in inside:
            continue
        inside.remove(cur)
        if cur == goal:
            return g[cur]
        for nb in maze.exits(cur):  # LOOK
            attempt = g[cur] + maze.cost(cur, nb)
            if attempt < g[nb]:
                source[nb], g[nb] = cur, attempt
                f[nb] = attempt + abs(nb[0] - goal[0]) + abs(nb[1] - goal[1])
                ticket += 1
                open.put((f[nb], ticket, nb))
                inside.add(nb)


KIND = "maze"
TRUTH = {
    "frontier": ["[e[2] for e in open.queue]", "inside"],
    "visited": ["source.keys()", "[c for c in g if g[c] != inf]"],
    "parents": ["source"],
    "costs": ["{c: d for c, d in g.items() if d != inf}"],
}
