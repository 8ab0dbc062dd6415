ANSWERS = {
    "shared_cells": {
        "wrong": [
            ("quadratic", "searches-a-list", "stub"),
            (
                "quadratic",
                "rebuilds-a-set",
                "def shared_cells(first, second): return [c for c in first if c in set(second)]",
            ),
            (
                "wrong-order",
                "wrong-order",
                "def shared_cells(first, second): return list(set(first) & set(second))",
            ),
            (
                "wrong-type",
                "a list",
                "def shared_cells(first, second): return set(first) & set(second)",
            ),
            (
                "wrong-order",
                "wrong-order",
                ("in first if cell in on_second", "in second if cell in first"),
            ),
        ],
        "right": [
            """
def shared_cells(first, second):
    place = {cell: index for index, cell in enumerate(first)}
    return sorted(set(first) & set(second), key=place.get)
""",
        ],
        "hints": {
            "returns-nothing": ["return [cell for cell in first if cell in on_second] -> dropped"]
        },
    },
    "count_one_way": {
        "wrong": [
            ("wrong-type", "one number", ("return across", "across")),
            ("wrong-count", "compares-bits", ("(walls & bit) > 0", "walls & bit")),
            ("wrong-count", "rows-only", (" + down.sum()", "")),
            ("wrong-count", "columns-only", ("across.sum() + ", "")),
            ("wrong-type", "array-of-flags", ("across.sum() + down.sum()", "across")),
            (
                "wrong-count",
                "counts-twice",
                ("across.sum() + down.sum()", "2 * across.sum() + 2 * down.sum()"),
            ),
            (
                "wrong-count",
                "one-side",
                (
                    "!= left[:, 1:]\n    down = below[:-1] !=",
                    "> left[:, 1:]\n    down = below[:-1] >",
                ),
            ),
            (
                "wrong-count",
                "wraps-round",
                """
def count_one_way(walls):
    up, right, down, left = (walls >> side & 1 for side in range(4))
    return (right != np.roll(left, -1, axis=1)).sum() + (down != np.roll(up, -1, axis=0)).sum()
""",
            ),
            (
                "cell-by-cell",
                "two slices",
                """
def count_one_way(walls):
    total = 0
    for row, col in np.ndindex(walls.shape):
        if col:
            total += bool(walls[row, col] & 8) != bool(walls[row, col - 1] & 2)
        if row:
            total += bool(walls[row, col] & 1) != bool(walls[row - 1, col] & 4)
    return total
""",
            ),
            (
                "wrong-count",
                "unsigned",
                """
def count_one_way(walls):
    up, right, down, left = (walls >> side & 1 for side in range(4))
    return abs(right[:, :-1] - left[:, 1:]).sum() + abs(down[:-1] - up[1:]).sum()
""",
            ),
            (
                "wrong-count",
                "halves",
                ("across.sum() + down.sum()", "(across.sum() + down.sum()) // 2"),
            ),
            (
                "wrong-count",
                "counts-agreeing",
                ("across.sum() + down.sum()", "(~across).sum() + (~down).sum()"),
            ),
        ],
        "right": [
            """
def count_one_way(walls):
    across = (walls[:, :-1] >> 1 ^ walls[:, 1:] >> 3) & 1
    down = (walls[:-1] >> 2 ^ walls[1:]) & 1
    return np.count_nonzero(across) + np.count_nonzero(down)
""",
        ],
        "hints": {
            "returns-nothing": ["return across.sum() + down.sum() -> dropped"],
            "WRONG_WAY_ROUND": [
                "-> above, right, below, left = [walls & bit >= 0 for bit in (1, 2, 4, 8)]",
                "-> above, right, below, left = [walls & bit < 0 for bit in (1, 2, 4, 8)]",
                "-> above, right, below, left = [walls & bit > 1 for bit in (1, 2, 4, 8)]",
            ],
        },
    },
    "longest_route": {
        "wrong": [
            (
                "wrong-length",
                "from-the-start",
                "def longest_route(maze): return ml.distances(maze).max()",
            ),
            (
                "wrong-length",
                "from-a-corner",
                """
def longest_route(maze):
    corners = [(row, col) for row in (0, maze.rows - 1) for col in (0, maze.cols - 1)]
    return max(ml.distances(maze, corner).max() for corner in corners)
""",
            ),
            (
                "borrowed",
                "`measure`",
                "def longest_route(maze): return ml.measure(maze).longest_route",
            ),
            ("wrong-length", "counts-cells", (".max()", ".max() + 1")),
            (
                "too-many-looks",
                "at most 6",
                """
def longest_route(maze):
    ends = [cell for cell in maze.cells() if len(maze.exits(cell)) < 2]
    return max(ml.distances(maze, cell).max() for cell in ends)
""",
            ),
            (
                "crashed",
                "flat-index",
                ("divmod(ml.distances(maze).argmax(), maze.cols)", "ml.distances(maze).argmax()"),
            ),
        ],
        "right": [
            """
def longest_route(maze):
    def explore(cell, behind):
        branches = [explore(other, cell) for other in maze.exits(cell) if other != behind]
        depths = sorted([0, 0] + [depth + 1 for depth, _ in branches])
        return depths[-1], max([depths[-1] + depths[-2]] + [best for _, best in branches])

    return explore(maze.start, None)[1]
""",
        ],
        "hints": {"returns-nothing": ["return ml.distances(maze, one_end).max() -> dropped"]},
    },
}
