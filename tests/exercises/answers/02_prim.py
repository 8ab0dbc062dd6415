TAKE = "ml.pop_random(frontier, rng)"
REMOVE = "\n        frontier.remove((inside, outside))"
ONE_AT_A_TIME = """
def grow_forest(maze, rng, roots):
    visited = set(roots)
    for root in {}:
        frontier = [(root, cell) for cell in maze.neighbors(root)]
        while frontier:
            a, b = ml.pop_random(frontier, rng)
            if b not in visited:
                maze.carve(a, b)
                visited.add(b)
                frontier += [(b, cell) for cell in maze.neighbors(b)]
"""
SAME_MAZES = {
    "A passage has no direction.": ["maze.carve(inside, outside) -> maze.carve(outside, inside)"],
    "A wall to a visited cell is stale at once, and is discarded when it is taken.": [
        "if neighbor not in visited -> if True"
    ],
}
OWN_RNG = {"never draws from the `rng`": ["takes rng to be"]}

ANSWERS = {
    "my_prim": {
        "wrong": [
            ("borrowed", "own `prim`", "def my_prim(maze, rng): ml.generators.prim(maze, rng)"),
            ("loop", "already joined", ("if outside not in visited", "if True")),
            (
                "not-growing",
                "Begin at `maze.root`",
                ("    visited = {", "    maze.root = maze.start\n    visited = {"),
            ),
            (
                "wrong-kind",
                "always works from the newest",
                (TAKE, "ml.choose([w for w in frontier if w[0] == frontier[-1][0]], rng)" + REMOVE),
            ),
            (
                "wrong-kind",
                "every cell beside the tree",
                """
def my_prim(maze, rng):
    visited, frontier = {maze.root}, maze.neighbors(maze.root)
    while frontier:
        cell = ml.pop_random(frontier, rng)
        maze.carve(rng.choice([n for n in maze.neighbors(cell) if n in visited]), cell)
        visited.add(cell)
        frontier += [n for n in maze.neighbors(cell) if n not in visited and n not in frontier]
""",
            ),
            (
                "wrong-kind",
                "Only the first wall",
                """
def my_prim(maze, rng):
    seen, frontier = {maze.root}, [(None, maze.root)]
    while frontier:
        a, b = ml.pop_random(frontier, rng)
        if a:
            maze.carve(a, b)
        frontier += [(b, n) for n in maze.neighbors(b) if n not in seen]
        seen.update(maze.neighbors(b))
""",
            ),
            (
                "wrong-kind",
                "same chance",
                """
def my_prim(maze, rng):  # Each wall keeps one random weight.
    visited = {maze.root}
    frontier = [(rng.random(), maze.root, n) for n in maze.neighbors(maze.root)]
    while frontier:
        _, a, b = frontier.pop(frontier.index(min(frontier)))
        if b not in visited:
            maze.carve(a, b)
            visited.add(b)
            frontier += [(rng.random(), b, n) for n in maze.neighbors(b)]
""",
            ),
            (
                "wrong-kind",
                "same chance",
                """
def my_prim(maze, rng):  # A random visited cell, and then one of its walls.
    visited, active = {maze.root}, [maze.root]
    while active:
        cell = rng.choice(active)
        if free := [n for n in maze.neighbors(cell) if n not in visited]:
            maze.carve(cell, new := rng.choice(free))
            visited.add(new)
            active.append(new)
        else:
            active.remove(cell)
""",
            ),
            (
                "not-growing",
                "neither had yet been reached from the root",
                """
def my_prim(maze, rng):  # Kruskal's.
    piece = {cell: {cell} for cell in maze.cells()}
    for a, b in ml.shuffled([(a, b) for a in piece for b in maze.neighbors(a) if a < b], rng):
        if piece[a] is not piece[b]:
            maze.carve(a, b)
            piece |= dict.fromkeys(both := piece[a] | piece[b], both)
""",
            ),
        ],
        "right": [
            """
def my_prim(maze, rng):  # Walls have no direction.
    inside = [maze.root]
    walls = [sorted([maze.root, n]) for n in maze.neighbors(maze.root)]
    while walls:
        a, b = walls.pop(rng.randrange(len(walls)))
        if (a in inside) != (b in inside):
            maze.carve(a, b)
            inside.append(new := b if a in inside else a)
            walls += [sorted([new, n]) for n in reversed(maze.neighbors(new))]
""",
            """
def my_prim(maze, rng):  # Stale walls go at once.
    todo, cell, edges = set(maze.cells()), maze.root, set()
    while True:
        todo.remove(cell)
        edges = {e for e in edges if e[1] != cell}
        edges |= {(cell, n) for n in maze.neighbors(cell) if n in todo}
        if not edges:
            return maze
        parent, cell = rng.choice(sorted(edges))
        maze.carve(cell, parent)
""",
            """
def my_prim(maze, rng):  # No frontier is kept.
    tree = {maze.root: None}
    for _ in maze.cells()[1:]:
        a, b = rng.choice([(a, b) for a in tree for b in maze.neighbors(a) if b not in tree])
        maze.carve(a, b)
        tree[b] = a
""",
            (TAKE, "rng.shuffle(frontier) or frontier.pop()"),
        ],
        "equivalent": SAME_MAZES,
        "hints": {
            "some other maze": ["takes maze to be"],
            "knows nothing of the seed": ["random.Random(random.random())"],
            "a `Random` of its own": ["random.Random(1)"],
            "Test the far cell just before": ["if outside not in visited -> if True"],
            "never calls `maze.carve": [
                "if outside not in visited -> dropped",
                "maze.carve(inside, outside) -> dropped",
            ],
            "With `maze.neighbors` in its place": ["in maze.exits("],
        },
    },
    "grow_patch": {
        "wrong": [
            ("wrong-size", "Follow each turn", "stub"),
            ("wrong-size", "`size` walls", ("while len(visited) < size", "for _ in range(size)")),
            ("wrong-size", "fills the whole grid", ("len(visited) < size", "frontier")),
            ("wrong-size", "before the first carve", ("< size", "< max(size, 2)")),
            ("wrong-size", "one cell too small", ("< size", "< size - 1")),
            (
                "wrong-size",
                "one cell too large",
                ("len(visited) < size", "frontier and len(visited) <= size"),
            ),
            ("loop", "stale wall", ("if outside in visited", "if False")),
            ("not-random", "never draws", (TAKE, "frontier.pop()")),
            ("not-seeded", "never draws", (TAKE, "ml.pop_random(frontier, Random())")),
        ],
        "right": [
            """
def grow_patch(maze, rng, size):
    patch = [maze.root]
    for _ in range(size - 1):
        a, b = rng.choice([(a, b) for a in patch for b in maze.neighbors(a) if b not in patch])
        maze.carve(a, b)
        patch.append(b)
""",
        ],
        "equivalent": SAME_MAZES,
        "hints": OWN_RNG
        | {
            "one cell too large": ["while len(visited) <= size"],
            "opens a stale wall": ["continue -> dropped"],
        },
    },
    "grow_forest": {
        "wrong": [
            ("crashed", "`set(roots)`", ("set(roots)", "{roots}")),
            ("joined", "leads into a root", ("set(roots)", "{roots[0]}")),
            ("joined", "opens a stale wall", ("if outside in visited", "if False")),
            ("unfair", "share one frontier", ONE_AT_A_TIME.format("roots")),
            ("unfair", "share one frontier", ONE_AT_A_TIME.format("ml.shuffled(roots, rng)")),
            ("unreachable", "walls of every root", ("for root in roots", "for root in roots[:1]")),
            ("unreachable", "walls of every root", ("for root in roots", "for root in roots[-1:]")),
            ("unreachable", "could have been", ("while frontier", "while len(frontier) > 1")),
            ("not-random", "never draws", (TAKE, "frontier.pop()")),
            ("wrong-kind", "same chance", (TAKE, "frontier.pop(-rng.randrange(2))")),
        ],
        "right": [
            """
def grow_forest(maze, rng, roots):
    taken = set(roots)
    frontiers = [[(root, cell) for cell in maze.neighbors(root)] for root in roots]
    while any(frontiers):
        for frontier in filter(None, frontiers):
            a, b = frontier.pop(rng.randrange(len(frontier)))
            if b not in taken:
                maze.carve(a, b)
                taken.add(b)
                frontier += [(b, cell) for cell in maze.neighbors(b)]
""",
        ],
        "equivalent": SAME_MAZES,
        "hints": OWN_RNG | {"opens a stale wall": ["continue -> dropped"]},
    },
    "finish_maze": {
        "wrong": [
            ("unreachable", "carved nothing", ("grow_forest(maze,", "grow_forest(maze.copy(),")),
            ("loop", "a cell of the corridor", "def finish_maze(maze, rng): prim(maze, rng)"),
            (
                "unreachable",
                "fence cells off",
                """
def finish_maze(maze, rng):
    visited = {cell for cell in maze.cells() if maze.exits(cell)}
    frontier = [(maze.root, cell) for cell in maze.neighbors(maze.root)]
    while frontier:
        a, b = ml.pop_random(frontier, rng)
        if b not in visited:
            maze.carve(a, b)
            visited.add(b)
            frontier += [(b, cell) for cell in maze.neighbors(b)]
""",
            ),
        ],
        "right": ["def finish_maze(maze, rng): grow_forest(maze, rng, ml.solve(maze))"],
        "hints": OWN_RNG,
    },
}
