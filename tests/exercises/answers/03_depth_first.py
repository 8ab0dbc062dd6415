ANSWERS = {
    "my_backtracker": {
        "wrong": [
            (
                "borrowed",
                "own `backtracker`",
                "def my_backtracker(maze, rng): ml.generators.backtracker(maze, rng)",
            ),
            ("not-random", "never-draws", ("ml.choose(unvisited, rng)", "unvisited[0]")),
            (
                "wrong-kind",
                "all-at-once",
                """
def my_backtracker(maze, rng):
    visited, stack = {maze.root}, [maze.root]
    while stack:
        cell = stack.pop()
        for other in ml.shuffled(maze.neighbors(cell), rng):
            if other not in visited:
                maze.carve(cell, other)
                visited.add(other)
                stack.append(other)
""",
            ),
            (
                "wrong-kind",
                "not depth first",
                """
def my_backtracker(maze, rng):  # When stuck, it goes on from the oldest cell that it can.
    order = [maze.root]
    while len(order) < maze.rows * maze.cols:
        for cell in [order[-1], *order]:
            if free := [n for n in maze.neighbors(cell) if n not in order]:
                order.append(rng.choice(free))
                maze.carve(cell, order[-1])
                break
""",
            ),
            (
                "wrong-kind",
                "not depth first",
                """
def my_backtracker(maze, rng):  # Prim's.
    visited, walls = {maze.root}, [(maze.root, n) for n in maze.neighbors(maze.root)]
    while walls:
        a, b = ml.pop_random(walls, rng)
        if b not in visited:
            maze.carve(a, b)
            visited.add(b)
            walls += [(b, n) for n in maze.neighbors(b)]
""",
            ),
            (
                "wrong-kind",
                "not the kind",
                ("ml.choose(unvisited, rng)", "ml.choose(unvisited[:1] * 6 + unvisited, rng)"),
            ),
        ],
        "right": [
            """
def my_backtracker(maze, rng, cell=None):  # A cell with a passage has been visited.
    cell = cell or maze.root
    for other in ml.shuffled(maze.neighbors(cell), rng):
        if not maze.exits(other):
            maze.carve(cell, other)
            my_backtracker(maze, rng, other)
""",
            """
def my_backtracker(maze, rng):  # It pops, and pushes the cell back.
    seen, todo = [maze.root], [maze.root]
    while todo:
        here = todo.pop()
        if free := [n for n in reversed(maze.neighbors(here)) if n not in seen]:
            seen.append(there := rng.choice(free))
            maze.carve(there, here)
            todo += [here, there]
""",
            """
def my_backtracker(maze, rng):  # Parents take the place of a stack.
    parent, cell = {maze.root: None}, maze.root
    while cell:
        if free := [n for n in maze.neighbors(cell) if n not in parent]:
            parent[new := rng.choice(free)] = cell
            maze.carve(cell, new)
            cell = new
        else:
            cell = parent[cell]
""",
            """
def my_backtracker(maze, rng):  # A stack of walls.
    visited, walls = set(), [(None, maze.root)]
    while walls:
        a, b = walls.pop()
        if b not in visited:
            visited.add(b)
            if a:
                maze.carve(a, b)
            walls += [(b, n) for n in ml.shuffled(maze.neighbors(b), rng)]
""",
        ],
        "equivalent": {
            "A passage has no direction.": [
                "maze.carve(cell, neighbor) -> maze.carve(neighbor, cell)"
            ]
        },
        "hints": {
            "another-maze": ["takes maze to be"],
            "global-random": ["random.Random(random.random())"],
            "never-draws": ["random.Random(1)"],
            "wrong-root": [
                "visited = {maze.root} -> visited = {(0, 0)}",
                "stack = [maze.root] -> stack = [(0, 0)]",
            ],
            "no-marks": ["if other not in visited -> if True", "visited.add(neighbor) -> dropped"],
            "never-carves": [
                "maze.carve(cell, neighbor) -> dropped",
                "if other not in visited -> if other in visited",
                "unvisited.append(other) -> dropped",
            ],
            "exits-for-neighbors": ["maze.exits("],
        },
    },
    "carve_around_ends": {
        "wrong": [
            ("unreachable", "end-sealed", "stub"),
            (
                "loop",
                "end-entered-twice",
                ("ahead not in visited", "grid[ahead] in (ml.Tile.WALL, ml.Tile.END)"),
            ),
            ("unreachable", "opens-one-tile", ("grid[cell] is ml.Tile.WALL", "False")),
            (
                "marks-left",
                "marks-left",
                ("grid[cell] = ml.Tile.PATH", "grid[cell] = ml.Tile.VISITED"),
            ),
            (
                "loop",
                "end-entered-twice",
                ("visited.add(cell)", "visited.update({cell} - {grid.goal})"),
            ),
            ("ends-changed", "ends-changed", ("grid[cell] is ml.Tile.WALL", "True")),
            (
                "unreachable",
                "stops-beside-end",
                (
                    "carve_from(ahead)",
                    "carve_from(ahead)\n                if ahead == grid.goal: return",
                ),
            ),
            ("beyond-end", "beyond-end", ("grid[cell] is ml.Tile.END", "False")),
            (
                "beyond-end",
                "exits, not one",
                "def carve_level(grid, rng): carve_with_stack(grid, rng)",
            ),
            (
                "not-random",
                "never-draws",
                ("ml.shuffled(grid.neighbors(cell), rng)", "grid.neighbors(cell)"),
            ),
            (
                "not-seeded",
                "global-random",
                ("visited = set()", "import random as rng\n    visited = set()"),
            ),
            ("bad-carve", "must stay a wall", ("grid[between]", "grid[between] = grid[0, 1]")),
            (
                "beyond-end",
                "exits, not one",
                """
def carve_level(grid, rng):
    start, end = grid.start, grid.goal
    grid[start] = grid[end] = ml.Tile.WALL
    carve_tiles(grid, rng)
    grid[start], grid[end] = ml.Tile.START, ml.Tile.END
""",
            ),
        ],
        "right": [
            """
def carve_level(grid, rng):
    stack = [grid.start]
    while stack:
        if solid := [tile for tile in grid.neighbors(stack[-1]) if grid[tile] is ml.Tile.WALL]:
            stack.append(rng.choice(solid))
            grid.carve(*stack[-2:])
        else:
            stack.pop()
    grid.carve(grid.goal, rng.choice(grid.neighbors(grid.goal)))
""",
        ],
        "hints": {
            "another-maze": ["carve_level takes grid to be as in its first call"],
            "global-random": ["carve_level takes rng to be random.Random(random.random())"],
            "never-draws": ["carve_level takes rng to be random.Random(1)"],
            "ends-changed": ["if grid[cell] is ml.Tile.WALL -> if True"],
            "beyond-end": ["return -> dropped"],
            "opens-one-tile": [
                "grid[cell] = ml.Tile.PATH -> dropped",
                "grid[between] = ml.Tile.PATH -> dropped",
                "carve_from(ahead) -> dropped",
            ],
            "exits-for-neighbors": ["-> for ahead in ml.shuffled(grid.exits(cell), rng)"],
            "mixes-rows-and-columns": [
                "-> between = ((cell[1] + ahead[1]) // 2, (cell[0] + ahead[0]) // 2)"
            ],
        },
    },
    "one_look_backtracker": {
        "wrong": [
            ("wrong-kind", "all-at-once", "stub"),
            ("wrong-kind", "oldest-first", ("stack.pop()", "stack.pop(0)")),
            (
                "wrong-kind",
                "first-finder",
                """
def carve_one_look(maze, rng):  # It carves late, but still marks early.
    visited, stack = {maze.root}, [(None, maze.root)]
    while stack:
        behind, cell = stack.pop()
        if behind:
            maze.carve(behind, cell)
        for neighbor in ml.shuffled(maze.neighbors(cell), rng):
            if neighbor not in visited:
                visited.add(neighbor)
                stack.append((cell, neighbor))
""",
            ),
            (
                "wrong-kind",
                "root-unshuffled",
                ("ml.shuffled(maze.neighbors(maze.root), rng)", "maze.neighbors(maze.root)"),
            ),
            ("looked-twice", "looked-twice", "carve_one_look = carve_with_stack"),
            ("too-deep", "too-deep", "carve_one_look = carve_recursively"),
            (
                "loop",
                "already connected",
                """
def carve_one_look(maze, rng):
    visited = set()
    stack = [(None, maze.root)]
    while stack:
        behind, cell = stack.pop()
        if behind:
            maze.carve(behind, cell)
        visited.add(cell)
        for neighbor in ml.shuffled(maze.neighbors(cell), rng):
            if neighbor not in visited:
                stack.append((cell, neighbor))
""",
            ),
        ],
        "right": [
            """
def carve_one_look(maze, rng):
    untried = {maze.root: maze.neighbors(maze.root)}
    stack = [maze.root]
    while stack:
        options = untried[stack[-1]]
        if not options:
            stack.pop()
        elif (other := options.pop(rng.randrange(len(options)))) not in untried:
            maze.carve(stack[-1], other)
            untried[other] = maze.neighbors(other)
            stack.append(other)
""",
        ],
        "equivalent": {
            "A passage has no direction.": ["maze.carve(behind, cell) -> maze.carve(cell, behind)"]
        },
        "hints": {
            "another-maze": ["takes maze to be"],
            "global-random": ["random.Random(random.random())"],
            "never-draws": ["random.Random(1)"],
            "never-carves": [
                "if cell in visited -> if True",
                "maze.carve(behind, cell) -> dropped",
                " [(other, maze.root) for other in ml.shuffled(maze.neighbors(maze.root), rng)]",
                "behind, cell = stack.pop() -> cell, behind = stack.pop()",
                "if cell in visited -> if cell not in visited",
                "k = [(maze.root, other) for other in ml.shuffled(maze.neighbors((0, 0)), rng)]",
            ],
            "no-marks": ["visited.add(cell) -> dropped", "continue -> dropped"],
            "wrong-root": [
                "visited = {maze.root} -> visited = {(0, 0)}",
                "k = [((0, 0), other) for other in ml.shuffled(maze.neighbors(maze.root), rng)]",
            ],
            "exits-for-neighbors": ["maze.exits("],
        },
    },
    "watchman_tour": {
        "wrong": [
            (
                "wrong-ends",
                "no-steps-back",
                ("walk.append(cell)", "if cell not in walk: walk.append(cell)"),
            ),
            ("wrong-type", "beginning at the start", ("return walk", "return stack")),
            ("jump", "IGNORES_WALLS", ("maze.exits", "maze.neighbors")),
            (
                "jump",
                "lists-the-cell-left",
                ("stack.pop()", "walk.append(stack.pop())"),
            ),
            (
                "too-long",
                "too-long",
                """
def tour(maze):  # Out to each cell in turn, and home again.
    walk, routes = [maze.start], [[maze.start]]
    for route in routes:
        walk += route[1:] + route[-2::-1]
        routes += [[*route, other] for other in maze.exits(route[-1]) if other not in route]
    return walk
""",
            ),
            ("too-long", "too-long", ("return walk", "return walk + walk[1:]")),
            ("borrowed", "own `solve`", "def tour(maze): return ml.solve(maze)"),
            (
                "too-deep",
                "too-deep",
                """
def tour(maze, cell=None, behind=None):
    walk = [cell := cell or maze.start]
    for other in maze.exits(cell):
        if other != behind:
            walk += [*tour(maze, other, cell), cell]
    return walk
""",
            ),
        ],
        "right": [
            """
def tour(maze):
    walk = [maze.start]
    for _ in range(2 * len(maze.passages())):  # One hand on the wall
        exits = maze.exits(walk[-1])
        turn = exits.index(walk[-2]) + 1 if len(walk) > 1 else 0
        walk.append(exits[turn % len(exits)])
    return tuple(walk)
""",
        ],
        "hints": {
            "returns-nothing": ["return walk -> dropped"],
            "IGNORES_WALLS": ["in maze.neighbors(cell)"],
        },
    },
}
