"""Breadth-first search over a table of objects with .row, .col and a flag."""


class Spot:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.touched = False
        self.back = None


def main(maze, start, goal):
    board = [[Spot(r, c) for c in range(maze.cols)] for r in range(maze.rows)]
    q = [board[start[0]][start[1]]]
    q[0].touched = True
    while q:
        spot = q.pop(0)
        if (spot.row, spot.col) == goal:
            return spot
        for r, c in maze.exits((spot.row, spot.col)):  # LOOK
            other = board[r][c]
            if not other.touched:
                other.touched = True
                other.back = spot
                q.append(other)


KIND = "maze"
TRUTH = {
    "frontier": ["[(s.row, s.col) for s in q]"],
    "visited": ["[(s.row, s.col) for line in board for s in line if s.touched]"],
    "parents": ["{(s.row, s.col): (s.back.row, s.back.col) for b in board for s in b if s.back}"],
    "costs": [],
}
