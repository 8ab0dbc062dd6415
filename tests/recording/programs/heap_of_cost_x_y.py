"""Dijkstra in an object whose heap holds (cost, x, y), with tables keyed by (x, y)."""

import heapq


class Router:
    def __init__(self, maze, x, y):
        self.maze = maze
        self.pq = [(0, x, y)]
        self.best = {(x, y): 0}
        self.via = {}

    def run(self, gx, gy):
        while self.pq:
            d, x, y = heapq.heappop(self.pq)
            if (x, y) == (gx, gy):
                return d
            if d > self.best[x, y]:
                continue
            for ny, nx in self.maze.exits((y, x)):  # LOOK
                nd = d + self.maze.cost((y, x), (ny, nx))
                if (nx, ny) not in self.best or nd < self.best[nx, ny]:
                    self.best[nx, ny] = nd
                    self.via[nx, ny] = (x, y)
                    heapq.heappush(self.pq, (nd, nx, ny))


def main(maze, start, goal):
    return Router(maze, start[1], start[0]).run(goal[1], goal[0])


KIND = "maze"
TRUTH = {
    "frontier": ["[(y, x) for _, x, y in self.pq]"],
    "visited": ["[(y, x) for x, y in self.best]", "[(y, x) for x, y in self.via]"],
    "parents": ["{c[::-1]: p[::-1] for c, p in self.via.items()}"],
    "costs": ["{c[::-1]: v for c, v in self.best.items()}"],
}
