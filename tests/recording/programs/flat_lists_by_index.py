"""Breadth-first search on cell numbers, with flat lists of flags and predecessors."""

from collections import deque


def main(maze, start, goal):
    w = maze.cols
    wasHere = [False] * (maze.rows * w)
    pred = [-1] * len(wasHere)
    first = start[0] * w + start[1]
    que = deque([first])
    wasHere[first] = True
    while que:
        i = que.popleft()
        if divmod(i, w) == goal:
            route = []
            while i != -1:
                route.append(divmod(i, w))
                i = pred[i]
            return route[::-1]
        for r, c in maze.exits((i // w, i % w)):  # LOOK
            j = r * w + c
            if not wasHere[j]:
                wasHere[j] = True
                pred[j] = i
                que.append(j)


KIND = "maze"
TRUTH = {
    "frontier": ["[divmod(k, w) for k in que]"],
    "visited": [
        "[divmod(k, w) for k, f in enumerate(wasHere) if f]",
        "[divmod(k, w) for k, p in enumerate(pred) if p >= 0]",
    ],
    "parents": ["{divmod(k, w): divmod(p, w) for k, p in enumerate(pred) if p >= 0}"],
    "costs": [],
}
