"""Recursion through a method that takes (x, y), with marks indexed [x][y]."""


class Walker:
    def __init__(self, maze, goal):
        self.maze = maze
        self.endY, self.endX = goal
        self.wasHere = [[False] * maze.rows for _ in range(maze.cols)]
        self.answer = []

    def go(self, x, y):
        if self.wasHere[x][y]:
            return False
        self.wasHere[x][y] = True
        if x == self.endX and y == self.endY:
            self.answer.append((y, x))
            return True
        for ny, nx in self.maze.exits((y, x)):  # LOOK
            if self.go(nx, ny):
                self.answer.append((y, x))
                return True
        return False


def main(maze, start, goal):
    walker = Walker(maze, goal)
    return walker.answer[::-1] if walker.go(start[1], start[0]) else None


KIND = "maze"
TRUTH = {
    "frontier": ["calls: (y, x)"],
    "visited": ["[(j, i) for i, a in enumerate(self.wasHere) for j, f in enumerate(a) if f]"],
    "parents": [],
    "costs": [],
}
