"""A flood fill whose only marks are the move counts in a NumPy table."""

from collections import deque

import numpy as np


def main(maze, start, goal):
    m = np.full((maze.rows, maze.cols), -1)
    m[start] = 0
    todo = deque([list(start)])
    while todo:
        i, j = todo.popleft()
        for a, b in maze.exits((i, j)):  # LOOK
            if m[a, b] == -1:
                m[a, b] = m[i, j] + 1
                todo.append([a, b])
    route = [goal]
    while route[-1] != start:
        route.append(min(maze.exits(route[-1]), key=lambda c: m[c]))
    return route[::-1]


KIND = "maze"
TRUTH = {
    "frontier": ["[tuple(c) for c in todo]"],
    "visited": ["[c for c in maze.cells() if m[c] >= 0]"],
    "parents": [],
    "costs": ["{c: int(m[c]) for c in maze.cells() if m[c] >= 0}"],
}
