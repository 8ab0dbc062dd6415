"""A bug that cuts the search short, so that there is little to go by."""

from collections import deque

floor = ["..#.", ".#..", "...."]
seen = [[False] * 4] * 3
seen[0][0] = True
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if 0 <= r < 3 and 0 <= c < 4 and floor[r][c] == "." and not seen[r][c]:
            seen[r][c] = True
            queue.append((r, c))
# DRAWN: table 3x4; frontier=queue visited=seen
