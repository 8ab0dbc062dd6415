"""Prim on tiles, whose entries are [wall row, wall col, far row, far col]."""

import mazelab as ml


def main(grid, rng):
    h, w = grid.tiles.shape
    dug = [[False] * w for _ in range(h)]
    cand = [[1, 1, 1, 1]]
    while cand:
        rng.shuffle(cand)
        wr, wc, r, c = cand.pop()
        if dug[r][c]:
            continue
        dug[r][c] = True
        grid[wr, wc] = ml.Tile.PATH
        grid[r, c] = ml.Tile.PATH
        for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)):  # LOOK
            fr, fc = r + 2 * a, c + 2 * b
            if 0 < fr < h and 0 < fc < w and not dug[fr][fc]:
                cand.append([r + a, c + b, fr, fc])


KIND = "tile carver"
TRUTH = {
    "frontier": ["[(e[2], e[3]) for e in cand]"],
    "visited": ["[(i, j) for i in range(h) for j in range(w) if dug[i][j]]"],
    "parents": [],
    "costs": [],
}
