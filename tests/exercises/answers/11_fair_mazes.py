STEP = "ml.choose(maze.neighbors(cell), rng)"
HASTY_STEP = (
    "ml.choose([n for n in maze.neighbors(cell) if n in visited] or maze.neighbors(cell), rng)"
)


ANSWERS = {
    "unfairness": {
        "wrong": [
            ("wrong-score", "wrong-share", "stub"),
            ("wrong-score", "wrong-share", ("len(samples) / kinds", "len(samples) / len(tally)")),
            ("wrong-score", "skips-missing", (" + missing * share", "")),
            ("wrong-score", "one-for-missing", ("missing * share", "missing")),
        ],
        "right": [
            """
def unfairness(samples, kinds):
    squares = sum(samples.count(kind) ** 2 for kind in set(samples))
    return squares * kinds / len(samples) - len(samples)
""",
        ],
        "hints": {
            "returns-nothing": [
                "** 2 / share for count in tally.values())) + missing * share -> dropped"
            ]
        },
    },
    "signposts": {
        "equivalent": {
            "A passage has no direction.": [
                "maze.carve(cell, sign[cell]) -> maze.carve(sign[cell], cell)"
            ],
            "Wilson's algorithm makes every maze equally often, whichever cell the "
            "tree begins as.": [
                "visited, sign = ({maze.root}, {}) -> visited, sign = ({(0, 0)}, {})"
            ],
        },
        "hints": {
            "another-maze": ["takes maze to be as in its first call"],
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-draws": ["takes rng to be random.Random(1)"],
            "never-carves": ["cell = first -> dropped #2", "sign[cell]) -> dropped"],
            "exits-for-neighbors": ["maze.exits("],
        },
        "wrong": [
            ("unfair", "hasty-step", (STEP, HASTY_STEP)),
            ("never-ends", "signposts", (f"sign[cell] = {STEP}", f"sign.setdefault(cell, {STEP})")),
            (
                "unfair",
                "carves-the-cycles",
                """
def signposts(maze, rng):
    visited = {maze.root}
    for cell in maze.cells():
        sign = {}
        while cell not in visited:
            sign[cell] = ml.choose(maze.neighbors(cell), rng)
            cell = sign[cell]
        for cell in sign:
            maze.carve(cell, sign[cell])
            visited.add(cell)
""",
            ),
            ("searches", "still searching", "signposts = wilson"),
            ("borrowed", "mazelab's own", "signposts = ml.generators.wilson"),
            ("loop", "already connected", ("            visited.add(cell)\n", "")),
            ("wrong-kind", "as it walks", "signposts = aldous_broder"),
            (
                "searches",
                "searches",
                """
def signposts(maze, rng):
    tree, sign = [maze.root], {}
    for first in maze.cells():
        cell = first
        while cell not in tree:
            sign[cell] = cell = rng.choice(maze.neighbors(cell))
        while first not in tree:
            maze.carve(first, sign[first])
            tree.append(first)
            first = sign[first]
""",
            ),
        ],
        "right": [
            """
def signposts(maze, rng):
    outside = set(maze.cells()) - {maze.root}
    while outside:
        here = first = max(outside)
        way = {}
        while here in outside:
            way[here] = here = rng.choice(maze.neighbors(here))
        while first in outside:
            outside.remove(first)
            maze.carve(way[first], first)
            first = way[first]
""",
            """
def signposts(maze, rng):
    around = {cell: maze.neighbors(cell) for cell in maze.cells()}
    waiting, sign, done = maze.cells(), {}, set()
    waiting.remove(maze.root)
    while waiting:
        cell = first = waiting[0]
        while not (cell == maze.root or cell in done):
            sign[cell] = cell = rng.choice(around[cell])
        while first in waiting:
            maze.carve(first, sign[first])
            waiting.remove(first)
            done.add(first)
            first = sign[first]
""",
        ],
    },
    "chance_open": {
        "equivalent": {
            "The change to the table is the same for `i` as for `j`.": [
                "i, j = (a[0] * cols + a[1], b[0] * cols + b[1]) "
                "-> j, i = (a[0] * cols + a[1], b[0] * cols + b[1])",
                "i, j = (a[0] * cols + a[1], b[0] * cols + b[1]) "
                "-> i, j = (b[0] * cols + b[1], a[0] * cols + a[1])",
            ],
        },
        "hints": {
            "diagonal": ["-= 1 -> dropped", "] -= 0"],
            "square-only": ["takes rows to be as in its first call", "laplacian(cols, rows)"],
            "one-entry-left": ["table[j, i] = table[j, i] = 0", "table[i, j] = table[i, j] = 0"],
            "still-neighbors": ["table[j, i] = 0 -> dropped", "table[j, i] = -1"],
            "returns-nothing": ["return 1 - count_trees(table) / total -> dropped"],
        },
        "wrong": [
            ("wrong-chance", "wall-stands", ("1 - count_trees", "count_trees")),
            ("wrong-chance", "diagonal", ("    table[j, j] -= 1\n", "")),
            ("wrong-chance", "is `0.73333`", ("b[0] * cols", "b[0] * rows")),
            (
                "wrong-chance",
                "square-only",
                ("* cols + a[1], b[0] * cols", "* rows + a[1], b[0] * rows"),
            ),
            ("wrong-chance", "one-entry-left", ("table[i, j] = table[j, i]", "table[j, i]")),
            ("wrong-chance", "percentage", ("1 - count_trees", "100 - 100 * count_trees")),
        ],
        "right": [
            """
def chance_open(rows, cols, a, b):
    current = np.zeros(rows * cols)
    current[a[0] * cols + a[1]], current[b[0] * cols + b[1]] = 1, -1
    return current @ np.linalg.pinv(laplacian(rows, cols), rtol=1e-9) @ current
""",
        ],
    },
}
