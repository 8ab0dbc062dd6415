EVERY_CELL_PASSED = (
    "row, col = row + down, col + right",
    "stops.append((row, col))\n            row, col = row + down, col + right",
)

ANSWERS = {
    "hex_neighbors": {
        "wrong": [
            ("wrong-neighbors", "is odd", "stub"),
            (
                "wrong-neighbors",
                "wrong way round",
                ("1 if col % 2 else -1", "-1 if col % 2 else 1"),
            ),
            ("wrong-neighbors", "whether the row is odd", ("col % 2", "row % 2")),
            ("wrong-neighbors", "every column as odd", ("1 if col % 2 else -1", "1")),
            ("outside", "outside", ("0 <= r < rows", "r < rows")),
        ],
        "equivalent": {
            "The offsets to the left mirror those to the right.": [
                "around = [(row + down, col + right) for down, right in offsets] -> "
                "around = [(row + down, col - right) for down, right in offsets]"
            ],
        },
        "hints": {
            "every column as even": ["if col % 1 else"],
            "wrong way round": ["(row - down, col + right)"],
        },
        "right": [
            """
def hex_neighbors(cell, rows, cols):
    def touches(row, col):
        height = abs(2 * row + col % 2 - 2 * cell[0] - cell[1] % 2)
        return (height, abs(col - cell[1])) in [(2, 0), (1, 1)]

    return {(row, col) for row in range(rows) for col in range(cols) if touches(row, col)}
""",
        ],
    },
    "slides": {
        "wrong": [
            ("stopped-early", "open ice", "def slides(maze, cell): return maze.exits(cell)"),
            ("stopped-early", "open ice", ("maze.exits((row, col))", "maze.exits(cell)")),
            ("overshot", "any wall", ("maze.exits((row, col))", "maze.neighbors((row, col))")),
            ("no-move", "leave it out", ("stops = []", "stops = [cell]")),
            ("stopped-early", "Only the last", EVERY_CELL_PASSED),
            ("no-move", "slides end at", ("stops = []", "stops, cell = [], maze.start")),
        ],
        "hints": {
            "first step can go through a wall": ["-> for row, col in maze.neighbors(cell)"],
            "passes through any wall": ["in maze.neighbors((row, col))"],
        },
        "right": [
            """
def slides(maze, cell):
    for way in ml.Direction:
        here = cell
        while not maze.room(here)[way]:
            here = ml.Edge(here, way).target
        if here != cell:
            yield here
""",
        ],
    },
    "with_hammer": {
        "wrong": [
            ("too-many-walls", "one swing more", ("after >= 0", "after >= -1")),
            ("missed-route", "its last swing", ("else swings)", "else max(swings - 1, 0))")),
            ("missed-route", "with 6 swings", ("else swings)", "else min(swings, 3))")),
            ("bad-route", "begins at (0, 0)", ("(start, 0 if", "(maze.start, 0 if")),
            (
                "bad-route",
                "ends at",
                ("    class Hammer:", "    goal = maze.goal\n\n    class Hammer:"),
            ),
            ("missed-route", "unused", ("0 if other == goal else after", "after")),
            ("missed-route", "start is the goal", ("0 if start == goal else swings", "swings")),
            ("bad-route", "only the cell", ("[cell for cell, _ in states]", "states")),
            (
                "missed-route",
                "in the state",
                """
def with_hammer(maze, start, goal, swings):
    left = {start: swings}

    class Hammer:
        def exits(self, cell):
            for other in maze.neighbors(cell):
                after = left[cell] - (other not in maze.exits(cell))
                if after >= 0:
                    left.setdefault(other, after)
                    yield other

    return bfs(Hammer(), start, goal)
""",
            ),
            ("crashed", "finds no route returns None", ("None if states is None else ", "")),
        ],
        "hints": {
            "never goes through a wall": [
                "takes swings to be",
                "-> for other in maze.exits(cell)",
                "0 if start != goal else swings",
            ],
            "the limit has no effect": [
                "if after >= 0 -> if True",
                "else left + 1",
                "else left - 0",
                "left if other in maze.neighbors(cell)",
            ],
            "one swing more": ["if after >= -1"],
            "When the start is the goal": ["1 if start == goal"],
        },
        "right": [
            """
def with_hammer(maze, start, goal, swings):
    class Hammer:
        def exits(self, state):
            cell, used = state
            moves = [(o, used + (o not in maze.exits(cell))) for o in maze.neighbors(cell)]
            return [move for move in reversed(moves) if move[1] <= swings]

    found = [bfs(Hammer(), (start, 0), (goal, used)) for used in range(swings + 1)]
    best = min(filter(None, found), key=len, default=None)
    return best and tuple(cell for cell, _ in best)
""",
        ],
    },
}
