"""Contest-style search with one queue of rows, one of columns and a table of moves."""

from collections import deque

DR = [-1, 1, 0, 0]
DC = [0, 0, 1, -1]


def main(grid, start, goal):
    h, w = grid.tiles.shape
    d = [[None] * w for _ in range(h)]
    rq, cq = deque([start[0]]), deque([start[1]])
    d[start[0]][start[1]] = 0
    while rq:
        r = rq.popleft()
        c = cq.popleft()
        if (r, c) == goal:
            return d[r][c]
        for k in range(4):  # LOOK
            rr, cc = r + DR[k], c + DC[k]
            if 0 <= rr < h and 0 <= cc < w and grid.tiles[rr, cc] and d[rr][cc] is None:
                d[rr][cc] = d[r][c] + 1
                rq.append(rr)
                cq.append(cc)


KIND = "tiles"
TRUTH = {
    "frontier": ["list(zip(rq, cq))"],
    "visited": ["[(i, j) for i in range(h) for j in range(w) if d[i][j] is not None]"],
    "parents": [],
    "costs": ["{(i, j): d[i][j] for i in range(h) for j in range(w) if d[i][j] is not None}"],
}
