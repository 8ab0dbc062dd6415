"""A recursive method on (x, y) with its own arithmetic and a table of ones and zeros."""


class Digger:
    def __init__(self, maze, rng):
        self.maze, self.rng = maze, rng
        self.w, self.h = maze.cols, maze.rows
        self.vis = [[0] * self.w for _ in range(self.h)]

    def dig(self, x, y):
        self.vis[y][x] = 1
        ways = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        self.rng.shuffle(ways)
        for xx, yy in ways:  # LOOK
            if 0 <= xx < self.w and 0 <= yy < self.h and not self.vis[yy][xx]:
                self.maze.carve((y, x), (yy, xx))
                self.dig(xx, yy)


def main(maze, rng):
    Digger(maze, rng).dig(maze.root[1], maze.root[0])


KIND = "carver"
TRUTH = {
    "frontier": ["calls: (y, x)"],
    "visited": ["[(i, j) for i, a in enumerate(self.vis) for j, f in enumerate(a) if f]"],
    "parents": [],
    "costs": [],
}
