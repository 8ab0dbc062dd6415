"""A method on (x, y) that recurses in four directions and writes 2 in a table of numbers."""


class Mouse:
    def __init__(self, grid, goal):
        self.map = [[0 if t else 1 for t in row] for row in grid.tiles]
        self.cheese = (goal[1], goal[0])

    def go(self, x, y):
        if (x, y) == self.cheese:
            return True
        if self.map[y][x] != 0:
            return False
        self.map[y][x] = 2
        go = self.go
        return go(x + 1, y) or go(x, y + 1) or go(x - 1, y) or go(x, y - 1)  # LOOK


def main(grid, start, goal):
    return Mouse(grid, goal).go(start[1], start[0])


KIND = "tiles"
TRUTH = {
    "frontier": ["calls: (y, x)"],
    "visited": ["[(i, j) for i, a in enumerate(self.map) for j, t in enumerate(a) if t == 2]"],
    "parents": [],
    "costs": [],
}
