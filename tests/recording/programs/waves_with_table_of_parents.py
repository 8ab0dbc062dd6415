"""Breadth-first search one wave at a time, with a table of parent tiles."""


def main(grid, start, goal):
    h, w = grid.tiles.shape
    de = [[None] * w for _ in range(h)]
    de[start[0]][start[1]] = start
    wave = [start]
    while wave and de[goal[0]][goal[1]] is None:
        coming = []
        while wave:
            tile = wave.pop()
            for r, c in grid.exits(tile):  # LOOK
                if de[r][c] is None:
                    de[r][c] = tile
                    coming.append((r, c))
        wave = coming
    route = [goal]
    while route[-1] != start:
        r, c = route[-1]
        route.append(de[r][c])
    return route[::-1]


KIND = "tiles"
TRUTH = {
    "frontier": ["wave + coming", "wave"],
    "visited": ["[(i, j) for i in range(h) for j in range(w) if de[i][j]]"],
    "parents": [
        "{(i, j): p for i, a in enumerate(de) for j, p in enumerate(a) if p and p != (i, j)}"
    ],
    "costs": [],
}
