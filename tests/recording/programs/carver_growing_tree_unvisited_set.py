"""A growing tree that crosses cells off a set of the ones still left."""


def main(maze, rng):
    left = set(maze.cells())
    left.remove(maze.root)
    alive = [maze.root]
    mother = {}
    while alive:
        k = len(alive) - 1 if rng.random() < 0.6 else rng.randrange(len(alive))
        cell = alive[k]
        options = [n for n in maze.neighbors(cell) if n in left]  # LOOK
        if not options:
            del alive[k]
            continue
        pick = rng.choice(options)
        maze.carve(cell, pick)
        left.remove(pick)
        mother[pick] = cell
        alive.append(pick)


KIND = "carver"
TRUTH = {
    "frontier": ["alive"],
    "visited": ["[c for c in maze.cells() if c not in left]", "mother.keys()"],
    "parents": ["mother"],
    "costs": [],
}
