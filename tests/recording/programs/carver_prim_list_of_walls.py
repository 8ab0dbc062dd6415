"""Prim with a list of (inside, outside) walls and a nested helper that adds them."""


def main(maze, rng):
    part = set()
    walls = []

    def absorb(cell):
        part.add(cell)
        for other in maze.neighbors(cell):  # LOOK
            if other not in part:
                walls.append((cell, other))

    absorb(maze.root)
    while walls:
        a, b = walls.pop(rng.randrange(len(walls)))
        if b not in part:
            maze.carve(a, b)
            absorb(b)


KIND = "carver"
TRUTH = {
    "frontier": ["[w[1] for w in walls]"],
    "visited": ["part"],
    "parents": [],
    "costs": [],
}
