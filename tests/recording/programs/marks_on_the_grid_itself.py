"""A stack that is the route so far, with VISITED tiles written on the grid itself."""

import mazelab as ml


def main(grid, start, goal):
    trail = [start]
    grid[start] = ml.Tile.VISITED
    while trail:
        r, c = trail[-1]
        if (r, c) == goal:
            return trail
        for step in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):  # LOOK
            if grid[step] not in (ml.Tile.WALL, ml.Tile.VISITED):
                grid[step] = ml.Tile.VISITED
                trail.append(step)
                break
        else:
            trail.pop()
    return None


KIND = "tiles"
TRUTH = {
    "frontier": ["trail"],
    "visited": ["grid.find(ml.Tile.VISITED)"],
    "parents": [],
    "costs": [],
}
