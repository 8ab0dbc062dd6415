POP = "ml.pop_random(frontier, rng)"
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
    "A wall to a visited cell is stale at once, and is discarded when it is removed.": [
        "if neighbor not in visited -> if True"
    ],
}

ANSWERS = {
    "my_prim": {
        "wrong": [
            ("borrowed", "own `prim`", "def my_prim(maze, rng): ml.generators.prim(maze, rng)"),
            ("loop", "already connected", ("if outside not in visited", "if True")),
            (
                "crashed",
                "appends-two",
                ("append((outside, neighbor))", "append(outside, neighbor)"),
            ),
            (
                "not-growing",
                "begins-in-corner",
                ("    visited = {", "    maze.root = maze.start\n    visited = {"),
            ),
            (
                "wrong-kind",
                "newest-first",
                (POP, "ml.choose([w for w in frontier if w[0] == frontier[-1][0]], rng)" + REMOVE),
            ),
            (
                "wrong-kind",
                "picks-cells",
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
                "first-finder",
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
                "the newest cell",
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
                "last frontier wall",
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
                "in carve 1",
                """
def my_prim(maze, rng):  # Kruskal's.
    component = {cell: {cell} for cell in maze.cells()}
    for a, b in ml.shuffled([(a, b) for a in component for b in maze.neighbors(a) if a < b], rng):
        if component[a] is not component[b]:
            maze.carve(a, b)
            component |= dict.fromkeys(both := component[a] | component[b], both)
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
            (POP, "rng.shuffle(frontier) or frontier.pop()"),
        ],
        "equivalent": SAME_MAZES,
        "hints": {
            "another-maze": ["takes maze to be"],
            "global-random": ["random.Random(random.random())"],
            "never-draws": ["random.Random(1)"],
            "no-second-test": ["if outside not in visited -> if True"],
            "never-carves": [
                "if outside not in visited -> dropped",
                "-> frontier = [(neighbor, maze.root) for neighbor in maze.neighbors(maze.root)]",
                "-> outside, inside = ml.pop_random(frontier, rng)",
                "if outside not in visited -> if outside in visited",
                "maze.carve(inside, outside) -> dropped",
                "-> frontier = [(maze.root, neighbor) for neighbor in maze.neighbors((0, 0))]",
            ],
            "wrong-root": [
                "visited = {maze.root} -> visited = {(0, 0)}",
                "-> frontier = [((0, 0), neighbor) for neighbor in maze.neighbors(maze.root)]",
            ],
            "no-marks": ["visited.add(outside) -> dropped"],
            "exits-for-neighbors": ["in maze.exits("],
        },
    },
    "grow_patch": {
        "wrong": [
            ("wrong-size", "counts-turns", "stub"),
            ("wrong-size", "counts-turns", ("while len(visited) < size", "for _ in range(size)")),
            ("wrong-size", "never-stops", ("len(visited) < size", "frontier")),
            ("wrong-size", "size-one", ("< size", "< max(size, 2)")),
            ("wrong-size", "one-too-few", ("< size", "< size - 1")),
            (
                "wrong-size",
                "one-too-many",
                ("len(visited) < size", "frontier and len(visited) <= size"),
            ),
            ("loop", "no-second-test", ("if outside in visited", "if False")),
            ("not-random", "never-draws", (POP, "frontier.pop()")),
            ("not-seeded", "never-draws", (POP, "ml.pop_random(frontier, Random())")),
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
        "hints": {
            "another-maze": ["grow_patch takes maze to be as in its first call"],
            "global-random": ["grow_patch takes rng to be random.Random(random.random())"],
            "never-draws": ["grow_patch takes rng to be random.Random(1)"],
            "one-too-many": ["while len(visited) <= size"],
            "WRONG_WAY_ROUND": ["while len(visited) < size -> while len(visited) > size"],
            "no-second-test": ["continue -> dropped"],
            "exits-for-neighbors": [
                "for neighbor in maze.neighbors(outside) -> for neighbor in maze.exits(outside)",
                "-> frontier = [(maze.root, neighbor) for neighbor in maze.exits(maze.root)]",
            ],
        },
    },
    "grow_forest": {
        "wrong": [
            ("crashed", "LIST_AS_KEY", ("set(roots)", "{roots}")),
            ("joined", "root-unmarked", ("set(roots)", "{roots[0]}")),
            ("joined", "no-second-test", ("if outside in visited", "if False")),
            ("unfair", "unfair", ONE_AT_A_TIME.format("roots")),
            ("unfair", "unfair", ONE_AT_A_TIME.format("ml.shuffled(roots, rng)")),
            ("unreachable", "idle-roots", ("for root in roots", "for root in roots[:1]")),
            ("unreachable", "idle-roots", ("for root in roots", "for root in roots[-1:]")),
            ("unreachable", "carved nothing", ("while frontier", "while len(frontier) > 1")),
            ("not-random", "never-draws", (POP, "frontier.pop()")),
            ("wrong-kind", "the newest cell", (POP, "frontier.pop(-rng.randrange(2))")),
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
        "hints": {
            "another-maze": ["grow_forest takes maze to be as in its first call"],
            "global-random": ["grow_forest takes rng to be random.Random(random.random())"],
            "never-draws": ["grow_forest takes rng to be random.Random(1)"],
            "root-unmarked": ["grow_forest takes roots to be as in its first call"],
            "never-carves": [
                "if outside in visited -> if True",
                "maze.carve(inside, outside) -> dropped",
                "er = [(neighbor, root) for root in roots for neighbor in maze.neighbors(root)]",
                "-> outside, inside = ml.pop_random(frontier, rng)",
            ],
            "no-second-test": ["continue -> dropped"],
            "exits-for-neighbors": [
                "for neighbor in maze.neighbors(outside) -> for neighbor in maze.exits(outside)",
                "ontier = [(root, neighbor) for root in roots for neighbor in maze.exits(root)]",
            ],
        },
    },
    "finish_maze": {
        "wrong": [
            ("unreachable", "carved nothing", ("grow_forest(maze,", "grow_forest(maze.copy(),")),
            ("loop", "root-unmarked", "def finish_maze(maze, rng): prim(maze, rng)"),
            (
                "unreachable",
                "idle-roots",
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
        "hints": {
            "another-maze": ["finish_maze takes maze to be as in its first call"],
            "global-random": ["finish_maze takes rng to be random.Random(random.random())"],
            "never-draws": ["finish_maze takes rng to be random.Random(1)"],
            "never-carves": [
                "grow_forest(maze, rng, corridor) -> dropped",
                "-> corridor = [cell for cell in maze.cells()]",
                "-> corridor = [cell for cell in maze.cells() if maze.neighbors(cell)]",
            ],
        },
    },
}
