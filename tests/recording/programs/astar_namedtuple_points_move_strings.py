"""A* on Point(x, y) named tuples, carrying a string of moves in each heap entry."""

from collections import namedtuple
from heapq import heappop, heappush

import mazelab as ml

Point = namedtuple("Point", "x y")
MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def main(grid, start, goal):
    end = Point(goal[1], goal[0])
    fringe = [(0, 0, "", Point(start[1], start[0]))]
    closed = set()
    while fringe:
        _, g, moves, p = heappop(fringe)
        if p == end:
            return moves
        if p in closed:
            continue
        closed.add(p)
        for letter, (dx, dy) in MOVES.items():  # LOOK
            n = Point(p.x + dx, p.y + dy)
            if grid[n.y, n.x] is not ml.Tile.WALL and n not in closed:
                h = abs(n.x - end.x) + abs(n.y - end.y)
                heappush(fringe, (g + 1 + h, g + 1, moves + letter, n))


KIND = "tiles"
TRUTH = {
    "frontier": ["[(e[3].y, e[3].x) for e in fringe]"],
    "visited": ["[(t.y, t.x) for t in closed]"],
    "parents": [],
    "costs": [],
}
