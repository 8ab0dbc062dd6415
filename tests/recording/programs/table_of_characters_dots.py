"""Breadth-first search that drops dots in its own table of characters."""

from collections import deque


def main(grid, start, goal):
    lab = [[" " if t else "#" for t in row] for row in grid.tiles]
    q = deque([(start[0], start[1], 0)])
    lab[start[0]][start[1]] = "."
    while q:
        r, c, n = q.popleft()
        if (r, c) == goal:
            return n
        for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:  # LOOK
            if lab[r + dr][c + dc] == " ":
                lab[r + dr][c + dc] = "."
                q.append((r + dr, c + dc, n + 1))
    return -1


KIND = "tiles"
TRUTH = {
    "frontier": ["[e[:2] for e in q]"],
    "visited": ["[(i, j) for i, a in enumerate(lab) for j, t in enumerate(a) if t == '.']"],
    "parents": [],
    "costs": [],
}
