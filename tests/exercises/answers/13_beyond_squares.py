EVERY_CELL_PASSED = (
    "row, col = row + down, col + right",
    "stops.append((row, col))\n            row, col = row + down, col + right",
)

COUNTS_UP = """
def with_hammer(maze, start, goal, swings):
    class Hammer:
        def exits(self, state):
            cell, used = state
            moves = [(o, used + (o not in maze.exits(cell))) for o in maze.neighbors(cell)]
            return [move for move in moves if move[1] <= swings]

    states = bfs(Hammer(), (start, 0), GOAL)
    return states and [cell for cell, _ in states]
"""

ANSWERS = {
    "hex_neighbors": {
        "wrong": [
            ("wrong-neighbors", "all-even", "stub"),
            (
                "wrong-neighbors",
                "swapped",
                ("1 if col % 2 else -1", "-1 if col % 2 else 1"),
            ),
            ("wrong-neighbors", "by-rows", ("col % 2", "row % 2")),
            ("wrong-neighbors", "all-odd", ("1 if col % 2 else -1", "1")),
            ("wrong-neighbors", "the cell itself", ("row + down,", "row + down + col % 2,")),
            ("outside", "outside", ("0 <= r < rows", "r < rows")),
        ],
        "equivalent": {
            "The offsets to the left mirror those to the right.": [
                "around = [(row + down, col + right) for down, right in offsets] -> "
                "around = [(row + down, col - right) for down, right in offsets]"
            ],
        },
        "hints": {
            "returns-nothing": [
                "r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols] -> dropped"
            ],
            "all-even": ["if col % 1 else"],
            "swapped": ["(row - down, col + right)"],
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
            ("stopped-early", "one-step", "def slides(maze, cell): return maze.exits(cell)"),
            ("stopped-early", "one-step", ("maze.exits((row, col))", "maze.exits(cell)")),
            ("overshot", "IGNORES_WALLS", ("maze.exits((row, col))", "maze.neighbors((row, col))")),
            ("no-move", "stays-put", ("stops = []", "stops = [cell]")),
            ("stopped-early", "every-cell", EVERY_CELL_PASSED),
            (
                "stopped-early",
                "stops-at-junctions",
                ("exits((row, col)):", "exits((row, col)) and len(maze.exits((row, col))) == 2:"),
            ),
            ("no-move", "ignores-an-end", ("stops = []", "stops, cell = [], maze.start")),
        ],
        "hints": {
            "ignores-an-end": ["slides takes cell to be as in its first call"],
            "returns-nothing": ["return stops -> dropped"],
            "IGNORES_WALLS": [
                "-> for row, col in maze.neighbors(cell)",
                "in maze.neighbors((row, col))",
            ],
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
            ("too-many-walls", "one-swing-more", ("after >= 0", "after >= -1")),
            ("missed-route", "one-swing-fewer", ("else swings)", "else max(swings - 1, 0))")),
            ("missed-route", "route of 6 moves", ("else swings)", "else min(swings, 3))")),
            ("bad-route", "from (0, 2) to (0, 1)", ("(start, 0 if", "(maze.start, 0 if")),
            (
                "bad-route",
                "ignores-an-end",
                ("    class Hammer:", "    goal = maze.goal\n\n    class Hammer:"),
            ),
            ("missed-route", "uses-all", ("0 if other == goal else after", "after")),
            ("missed-route", "uses-all", COUNTS_UP.replace("GOAL", "(goal, swings)")),
            ("missed-route", "no-swings", COUNTS_UP.replace("GOAL", "(goal, 0)")),
            ("missed-route", "always-none", COUNTS_UP.replace("GOAL", "goal")),
            ("missed-route", "start-is-goal", ("0 if start == goal else swings", "swings")),
            ("bad-route", "states", ("[cell for cell, _ in states]", "states")),
            (
                "missed-route",
                "enters-once",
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
            ("crashed", "NONE_VALUE", ("None if states is None else ", "")),
        ],
        "hints": {
            "ignores-an-end": [
                "with_hammer takes start to be maze.start",
                "with_hammer takes start to be (0, 0)",
                "with_hammer takes goal to be maze.goal",
                "with_hammer takes goal to be maze.cells()[-1]",
            ],
            "no-swings": ["takes swings to be", "-> for other in maze.exits(cell)"],
            "always-none": [
                "return None if states is None else [cell for cell, _ in states] -> dropped",
                "-> states = bfs(Hammer(), (start, 0 if start == goal else swings), (0, goal))",
                "-> states = bfs(Hammer(), (start, 0 if start == goal else swings), (goal, 1))",
                "-> states = bfs(Hammer(), (start, 0 if start == goal else swings), (goal, -1))",
            ],
            "no-limit": [
                "if after >= 0 -> if True",
                "else left + 1",
                "else left - 0",
                "left if other in maze.neighbors(cell)",
            ],
            "WRONG_WAY_ROUND": ["if after >= 0 -> if after <= 0"],
            "start-is-goal": ["1 if start == goal"],
            "one-swing-more": ["if after >= -1"],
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
