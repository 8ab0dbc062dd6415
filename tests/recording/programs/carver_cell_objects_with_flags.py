"""A backtracker over a flat list of objects with .x, .y and a flag."""


class Cell:
    def __init__(self, x, y):
        self.x, self.y = x, y
        self.done = False


def main(maze, rng):
    cells = [Cell(x, y) for y in range(maze.rows) for x in range(maze.cols)]
    current = cells[0]
    current.done = True
    crumbs = []
    while True:
        near = maze.neighbors((current.y, current.x))  # LOOK
        around = [cells[r * maze.cols + c] for r, c in near]
        fresh = [n for n in around if not n.done]
        if fresh:
            chosen = rng.choice(fresh)
            maze.carve((current.y, current.x), (chosen.y, chosen.x))
            chosen.done = True
            crumbs.append(current)
            current = chosen
        elif crumbs:
            current = crumbs.pop()
        else:
            break


KIND = "carver"
TRUTH = {
    "frontier": ["[(n.y, n.x) for n in crumbs]"],
    "visited": ["[(n.y, n.x) for n in cells if n.done]"],
    "parents": [],
    "costs": [],
}
