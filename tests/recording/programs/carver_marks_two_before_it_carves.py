"""A backtracker that pushes the cell it leaves, and so marks two cells before any other work."""


def main(maze, rng):
    been = [False] * (maze.rows * maze.cols)
    here, trail = maze.root, []
    been[0] = True
    while not all(been):
        around = [(here[0] + r, here[1] + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))]  # LOOK
        fresh = [(r, c) for r, c in around if (r, c) in maze and not been[r * maze.cols + c]]
        if fresh:
            there = rng.choice(fresh)
            been[there[0] * maze.cols + there[1]] = True
            trail.append(here)
            maze.carve(here, there)
            here = there
        else:
            here = trail.pop()


KIND = "carver"
TRUTH = {
    "frontier": ["trail"],
    "visited": ["[divmod(at, maze.cols) for at, flag in enumerate(been) if flag]"],
    "parents": [],
    "costs": [],
}
