"""Prim with a set of rim cells, grown by set algebra."""


def main(maze, rng):
    inn = set()
    rim = {maze.root}
    while rim:
        c = rng.choice(sorted(rim))
        rim.discard(c)
        inn.add(c)
        near = set(maze.neighbors(c))  # LOOK
        joined = sorted(near & inn)
        if joined:
            maze.carve(rng.choice(joined), c)
        rim |= near - inn


KIND = "carver"
TRUTH = {
    "frontier": ["rim"],
    "visited": ["inn"],
    "parents": [],
    "costs": [],
}
