def carving(rows, cols, *corridors):
    return f"""
from itertools import pairwise

def impostor():
    maze = ml.Maze({rows}, {cols})
    for corridor in {corridors}:
        for a, b in pairwise(corridor):
            maze.carve(a, b)
    return maze
"""


CYCLE = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]
CYCLE_LINE = "cycle = [((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0))]"

ANSWERS = {
    "neighbors": {
        "hints": {
            "returns-nothing": ["return found -> dropped"],
            "below-zero": ["-> if True"],
            "mixes-rows-and-columns": [
                "row, col = step(cell, direction) -> col, row = step(cell, direction)"
            ],
            "no-bounds": [
                "if 0 <= row < rows and 0 <= col < cols -> if 0 <= row < rows",
                "-> if 0 <= col < cols",
                "row <= rows",
                "col <= cols",
                "-1 <= row",
                "-1 <= col",
            ],
            "zero-is-inside": ["0 < row", "0 < col", "if 1 <= row", "and 1 <= col"],
        },
        "wrong": [
            ("outside", "below-zero", "stub"),
            ("missing", "mixes-rows-and-columns", ("col < cols", "col < rows")),
            ("outside", "no-bounds", ("row < rows", "row <= rows")),
            ("missing", "zero-is-inside", ("0 <= col", "0 < col")),
            ("missing", "leaves out", ("range(4)", "range(3)")),
            ("repeated", "more than once", ("return found", "return found * 2")),
        ],
        "right": [
            """
def neighbors(cell, rows, cols):
    around = {(cell[0] + down, cell[1] + right) for down, right in OFFSETS}
    return {(row, col) for row, col in around if row in range(rows) and col in range(cols)}
""",
        ],
    },
    "one_way_walls": {
        "equivalent": {
            "Every row is as long as the first.": [
                "rows, cols = (len(grid), len(grid[0])) -> rows, cols = (len(grid), len(grid[-1]))",
            ],
        },
        "hints": {
            "returns-nothing": ["return found -> dropped"],
            "zero-is-inside": ["0 < r <", "0 < c <", "if 1 <= r", "and 1 <= c"],
            "below-zero": ["-1 <= r <", "-1 <= c <"],
        },
        "wrong": [
            (
                "false-alarm",
                "below-zero",
                ("0 <= r < rows and 0 <= c < cols", "r < rows and c < cols"),
            ),
            ("crashed", "IndexError", ("0 <= r < rows and 0 <= c < cols", "True")),
            ("false-alarm", "same-direction", ("opposite(direction)", "direction")),
            ("false-alarm", "both-sides", ("far and not near", "far != near")),
            ("false-alarm", "closed-side", ("far and not near", "near and not far")),
            ("false-alarm", "far-cell", ("append(((row, col)", "append(((r, c)")),
            ("false-alarm", "`((0, 1), LEFT)` is not", ("far and not near", "far != near")),
            (
                "wrong-type",
                "not a string",
                ("col), direction))\n    return", "col), NAMES[direction]))\n    return"),
            ),
            ("missing", "leaves out", ("c < cols", "c < rows")),
            ("missing", "two-sides", ("in range(4)", "in [RIGHT, DOWN]")),
            ("missing", "first-only", ("return found", "return found[:1]")),
            (
                "wrong-type",
                "must be a pair",
                ("((row, col), direction))\n    return", "(row, col))\n    return"),
            ),
            (
                "changed-input",
                "must not change",
                (
                    "found.append(((row, col), direction))",
                    'grid[row][col]["walls"][direction] = True',
                ),
            ),
        ],
        "right": [
            """
def one_way_walls(grid):
    rooms = {(r, c): room["walls"] for r, row in enumerate(grid) for c, room in enumerate(row)}
    edges = [ml.Edge(cell, way) for cell in rooms for way in ml.Direction if not rooms[cell][way]]
    return {e for e in edges if e.target in rooms and rooms[e.target][e.direction.opposite]}
""",
        ],
    },
    "impostor": {
        "equivalent": {
            "A passage has no direction.": [
                "for a, b in cycle + way_out + island -> for b, a in cycle + way_out + island",
                f"{CYCLE_LINE} ->"
                " cycle = [((0, 1), (0, 0)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0))]",
                f"{CYCLE_LINE} ->"
                " cycle = [((0, 0), (0, 1)), ((1, 1), (0, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0))]",
                f"{CYCLE_LINE} ->"
                " cycle = [((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, 0), (0, 0))]",
                f"{CYCLE_LINE} ->"
                " cycle = [((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((0, 0), (1, 0))]",
                "way_out = [((1, 1), (1, 2)), ((1, 2), (1, 3))] -> "
                "way_out = [((1, 2), (1, 1)), ((1, 2), (1, 3))]",
                "way_out = [((1, 1), (1, 2)), ((1, 2), (1, 3))] -> "
                "way_out = [((1, 1), (1, 2)), ((1, 3), (1, 2))]",
                "island = [((0, 2), (0, 3))] -> island = [((0, 3), (0, 2))]",
                "maze.carve(a, b) -> maze.carve(b, a)",
            ],
        },
        "hints": {"not-a-maze": ["return maze -> dropped"]},
        "wrong": [
            ("perfect", "perfect", "def impostor(): return ml.generate(3, 3, seed=1)"),
            ("wrong-count", "expects 7", (" + island", "")),
            ("sealed-cell", "sealed-cell", carving(2, 3, CYCLE, [(1, 1), (1, 2)])),
            ("no-route", "no-route", carving(2, 3, CYCLE, [(0, 2), (1, 2)])),
            ("not-a-maze", "not a maze from", "def impostor(): return new_grid(3, 3)"),
            ("not-a-maze", "not-a-maze", ("return maze", "print(maze)")),
        ],
        "right": [
            carving(3, 3, CYCLE, [(1, 1), (2, 1), (2, 2)], [(1, 0), (2, 0)], [(0, 2), (1, 2)])
        ],
    },
}
