"""A backtracker on (x, y) that jumps two tiles and uses the grid as its only marks."""

import mazelab as ml


def main(grid, rng):
    height, width = grid.tiles.shape
    st = [(1, 1)]
    grid[1, 1] = ml.Tile.PATH
    while st:
        x, y = st[-1]
        possible = []
        for dx, dy in ((2, 0), (-2, 0), (0, 2), (0, -2)):  # LOOK
            inside = 0 < x + dx < width and 0 < y + dy < height
            if inside and grid[y + dy, x + dx] is ml.Tile.WALL:
                possible.append((dx, dy))
        if possible:
            dx, dy = rng.choice(possible)
            grid[y + dy // 2, x + dx // 2] = ml.Tile.PATH
            grid[y + dy, x + dx] = ml.Tile.PATH
            st.append((x + dx, y + dy))
        else:
            st.pop()


KIND = "tile carver"
TRUTH = {
    "frontier": ["[(b, a) for a, b in st]"],
    "visited": [],
    "parents": [],
    "costs": [],
}
