COMB = """
level = ml.Maze(12, 18)
for row, col in level.cells()[1:]:
    level.carve((row, col), (row, col - 1) if col else (row - 1, 0))
"""

NEVER_RESTARTS = """
def longest_view(maze):
    lines = [("row", a[0]) if a[0] == b[0] else ("col", a[1]) for a, b in maze.passages()]
    return max(map(lines.count, lines), default=0)
"""


ANSWERS = {
    "sidewinder": {
        "equivalent": {
            "A passage has no direction.": [
                "maze.carve((0, col), (0, col + 1)) -> maze.carve((0, col + 1), (0, col))",
                "maze.carve((row, col), (row, col + 1)) -> maze.carve((row, col + 1), (row, col))",
                "maze.carve((row - 1, door), (row, door)) "
                "-> maze.carve((row, door), (row - 1, door))",
            ],
            "The coin is still fair.": [
                "if col + 1 < maze.cols and rng.random() < 0.5 "
                "-> if col + 1 < maze.cols and rng.random() <= 0.5",
                "if col + 1 < maze.cols and rng.random() < 0.5 "
                "-> if col + 1 < maze.cols and rng.random() > 0.5",
            ],
        },
        "hints": {
            "another-maze": ["takes maze to be as in its first call"],
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-draws": ["takes rng to be random.Random(1)"],
            "draws-unused": ["-> if col + 1 > maze.cols", "rng.random() < -0.5"],
        },
        "wrong": [
            ("unreachable", "(1, 0) has 0 doors", "stub"),
            ("unreachable", "door", ("                run = []\n", "")),
            ("bad-carve", "outside", ("col + 1 < maze.cols and ", "")),
            ("wrong-kind", "wrong-kind", ("ml.choose(run, rng)", "run[-1]")),
            (
                "wrong-kind",
                "the middle cell",
                ("choose(run, rng)", "choose([run[0], run[-1]], rng)"),
            ),
            ("borrowed", "mazelab's own", "sidewinder = ml.generators.sidewinder"),
            (
                "borrowed",
                "mazelab's own",
                "def sidewinder(m, rng): ml.generators.sidewinder(m, rng)",
            ),
        ],
        "right": [
            """
def sidewinder(maze, rng):
    for row in range(maze.rows):
        first = 0
        for col in range(maze.cols):
            if col < maze.cols - 1 and (row == 0 or rng.choice([True, False])):
                maze.carve((row, col + 1), (row, col))
            elif row:
                door = rng.randint(first, col)
                maze.carve((row, door), (row - 1, door))
                first = col + 1
""",
        ],
    },
    "longest_view": {
        "equivalent": {
            "Every maze has a view of at least 0 moves.": ["best = 0 -> best = -1"],
            "Both directions are still tried.": [
                "for down, right in ((0, 1), (1, 0)) -> for right, down in ((0, 1), (1, 0))",
                "for down, right in ((0, 1), (1, 0)) -> for down, right in ((1, 0), (0, 1))",
            ],
            "`max` takes its arguments in any order.": [
                "best = max(best, moves) -> best = max(moves, best)"
            ],
        },
        "hints": {
            "returns-nothing": ["return best -> dropped"],
            "down-only": [
                "in ((1, 0), (1, 0))",
                "in ((1, 1), (1, 0))",
                "in ((-1, 1), (1, 0))",
                "in ((0, 2), (1, 0))",
                "in ((0, 0), (1, 0))",
            ],
            "across-only": [
                "in ((0, 1), (0, 1))",
                "in ((0, 1), (2, 0))",
                "in ((0, 1), (0, 0))",
                "in ((0, 1), (1, 1))",
                "in ((0, 1), (1, -1))",
            ],
            "counts-cells": ["moves = 0 -> moves = 1"],
            "IGNORES_WALLS": ["maze.neighbors("],
        },
        "wrong": [
            ("wrong-length", "counts-cells", ("moves = 0", "moves = 1")),
            ("wrong-length", "corner-only", ("in maze.cells():", "in [maze.start]:")),
            ("wrong-length", "never-restarts", NEVER_RESTARTS),
            ("wrong-length", "across-only", ("(0, 1), (1, 0):", "[(0, 1)]:")),
            ("wrong-length", "IGNORES_WALLS", ("maze.exits", "maze.neighbors")),
        ],
        "right": [
            """
def longest_view(maze):
    run = {}
    for a, b in sorted(maze.passages()):
        level = a[0] == b[0]
        run[b, level] = run.get((a, level), 0) + 1
    return max(run.values(), default=0)
""",
        ],
    },
    "heist_level": {
        "equivalent": {
            "The answer is the level, and the search still stops at one that passes.": [
                "for seed in range(500) -> for seed in range(501)",
                "for seed in range(500) -> for seed in range(499)",
                "for seed in range(500) -> for seed in range(100)",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 60",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length > 60 and found.difficulty >= 100",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 60 and found.difficulty > 100",
                "if long_and_tricky and found.routes >= 4 and (found.dead_ends <= 18) "
                "-> if long_and_tricky and found.routes >= 4 and (found.dead_ends < 18)",
                "found = ml.measure(level, max_routes=4) "
                "-> found = ml.measure(level, max_routes=5)",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 61 and found.difficulty >= "
                "100",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 59 and found.difficulty >= "
                "100",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 60 and found.difficulty >= "
                "101",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 60 and found.difficulty >= 99",
                "long_and_tricky = found.route_length >= 60 and found.difficulty >= 100 "
                "-> long_and_tricky = found.route_length >= 60 and found.difficulty >= 20",
                "if long_and_tricky and found.routes >= 4 and (found.dead_ends <= 18) "
                "-> if long_and_tricky and found.routes >= 3 and (found.dead_ends <= 18)",
                "if long_and_tricky and found.routes >= 4 and (found.dead_ends <= 18) "
                "-> if long_and_tricky and found.routes >= 4 and (found.dead_ends <= 19)",
                "if long_and_tricky and found.routes >= 4 and (found.dead_ends <= 18) "
                "-> if long_and_tricky and found.routes >= 4 and (found.dead_ends <= 17)",
            ],
        },
        "wrong": [
            ("off-brief", "short-corridors", "stub"),
            ("off-brief", "no-cycle", COMB),
            (
                "off-brief",
                "must be at least 60",
                'level = ml.braid(ml.generate(12, 18, "kruskal", seed=1))',
            ),
            (
                "off-brief",
                "too-braided",
                'level = ml.braid(ml.generate(12, 18, "hunt_and_kill", seed=1), 1)',
            ),
            ("wrong-frame", "12 rows", "level = ml.generate(18, 12, seed=1)"),
            ("unreachable", "cannot be reached", "level = ml.Maze(12, 18)"),
            ("not-a-maze", "must be a maze", "level = None"),
        ],
        "right": [
            """
def suits(maze):
    m = ml.measure(maze, max_routes=4)
    return m.route_length >= 60 and m.difficulty >= 100 and m.routes >= 4 and m.dead_ends <= 18

tries = (ml.braid(ml.generate(12, 18, "backtracker", seed=seed), 0.2) for seed in range(2000))
level = next(filter(suits, tries))
""",
        ],
    },
}
