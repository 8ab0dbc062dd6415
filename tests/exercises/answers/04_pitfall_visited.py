ANSWERS = {
    "tunnel": {
        "equivalent": {
            "A passage has no direction.": [
                "maze.carve(cell, neighbor) -> maze.carve(neighbor, cell)"
            ],
            "A wall is the same wall from either side.": [
                "stale.append((cell, neighbor)) -> stale.append((neighbor, cell))"
            ],
        },
        "hints": {
            "another-maze": ["takes maze to be as in its first call"],
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-draws": ["takes rng to be random.Random(1)"],
            "never-carves": [
                "dig(maze.root) -> dropped",
                "if neighbor in visited -> if neighbor not in visited",
                "maze.carve(cell, neighbor) -> dropped",
                "-> fresh = [neighbor for neighbor in maze.neighbors(cell) if neighbor in visited]",
            ],
            "no-marks": ["visited.add(cell) -> dropped"],
            "every-visited-neighbor": [
                "-> fresh = [neighbor for neighbor in maze.neighbors(cell)]"
            ],
            "exits-for-neighbors": ["in maze.exits(cell)"],
        },
        "wrong": [
            ("loop", "no-second-test", "stub"),
            (
                "wrong-kind",
                "first-finder",
                """
def tunnel(maze, rng):
    visited = {maze.root}

    def dig(cell):
        fresh = [other for other in maze.neighbors(cell) if other not in visited]
        visited.update(fresh)
        for other in ml.shuffled(fresh, rng):
            maze.carve(cell, other)
            dig(other)

    dig(maze.root)
""",
            ),
            (
                "unreachable",
                "carved nothing",
                (
                    "rng):\n            if",
                    "rng):\n            visited.add(neighbor)\n            if",
                ),
            ),
            (
                "no-evidence",
                "not a list of walls",
                """
def tunnel(maze, rng):  # The recursive carver of lesson 03
    visited = set()

    def carve_from(cell):
        visited.add(cell)
        for neighbor in ml.shuffled(maze.neighbors(cell), rng):
            if neighbor not in visited:
                maze.carve(cell, neighbor)
                carve_from(neighbor)

    carve_from(maze.root)
""",
            ),
            (
                "wrong-walls",
                "every-visited-neighbor",
                ("shuffled(fresh", "shuffled(maze.neighbors(cell)"),
            ),
            ("wrong-walls", "became stale are", ("stale.append((cell, neighbor))", "continue")),
            ("wrong-walls", "a pair of cells", ("append((cell, neighbor))", "append(neighbor)")),
            (
                "wrong-walls",
                "became stale are",
                ("append((cell, neighbor))", "append((cell, cell))"),
            ),
            ("wrong-walls", "became stale are", ("return stale", "return stale + stale")),
            ("wrong-walls", "became stale are", ("return stale", "return maze.passages()")),
            ("wrong-walls", "every-fresh-wall", ("return stale", "return stale + maze.passages()")),
            ("no-evidence", "not a list of walls", ("return stale", "return len(stale)")),
            ("wrong-root", "`maze.root`", ("dig(maze.root)", "dig((0, 0))")),
            ("not-recursive", "not by recursion", "tunnel = grow"),
            ("borrowed", "`grow`", "def tunnel(maze, rng): grow(maze, rng)"),
            ("borrowed", "mazelab's own", "tunnel = ml.generators.recursive_backtracker"),
        ],
        "right": [
            """
def tunnel(maze, rng):
    seen = {maze.root}

    def dig(cell):
        first, stale = set(maze.neighbors(cell)) - seen, []
        while fresh := sorted(first - seen):
            other = rng.choice(fresh)
            seen.add(other)
            maze.carve(cell, other)
            stale += dig(other)
        return stale + [[other, cell] for other in first if other not in maze.exits(cell)]

    return dig(maze.root)
""",
        ],
    },
    "list_reachable": {
        "equivalent": {
            "The cells may be listed in any order.": [
                "cell = frontier.pop(0) -> cell = frontier.pop(-1)"
            ],
        },
        "hints": {
            "ignores-an-end": [
                "takes start to be maze.start",
                "list_reachable takes start to be (0, 0)",
            ],
            "returns-nothing": ["return found -> dropped"],
            "IGNORES_WALLS": ["in maze.neighbors(cell)"],
        },
        "wrong": [
            ("repeated", "found-twice", "stub"),
            (
                "borrowed",
                "mazelab's own",
                "list_reachable = lambda maze, start: ml.distances(maze, start)",
            ),
            (
                "repeated-work",
                "2 times",
                ("found.append(cell)", "found.append(cell); maze.exits(cell)"),
            ),
            ("repeated", "start-unmarked", ("visited = {start}", "visited = set()")),
            (
                "missing",
                "marks-early",
                (
                    "found.append(cell)",
                    "if found and cell in visited: continue\n        found.append(cell)",
                ),
            ),
            ("through-wall", "IGNORES_WALLS", ("maze.exits", "maze.neighbors")),
            (
                "repeated-work",
                "found-twice",
                """
def list_reachable(maze, start):
    visited, frontier = set(), [start]
    while frontier:
        cell = frontier.pop(0)
        visited.add(cell)
        frontier += [other for other in maze.exits(cell) if other not in visited]
    return list(visited)
""",
            ),
            (
                "repeated",
                "lists-stale-entry",
                """
def list_reachable(maze, start):
    visited, found, frontier = set(), [], [start]
    while frontier:
        cell = frontier.pop(0)
        found.append(cell)
        if cell in visited:
            continue
        visited.add(cell)
        frontier += [other for other in maze.exits(cell) if other not in visited]
    return found
""",
            ),
        ],
        "right": [
            """
def list_reachable(maze, start):
    found, waiting = [], [start]
    while waiting:
        cell = waiting.pop(0)
        if cell not in found:
            found.append(cell)
            waiting += maze.exits(cell)
    return found
""",
        ],
    },
    "prim_by_cells": {
        "equivalent": {
            "A passage has no direction.": [
                "maze.carve(ml.choose(ways_in, rng), cell) "
                "-> maze.carve(cell, ml.choose(ways_in, rng))"
            ],
        },
        "hints": {
            "another-maze": ["takes maze to be as in its first call"],
            "global-random": ["takes rng to be random.Random(random.random())"],
            "never-draws": ["takes rng to be random.Random(1)"],
            "never-carves": ["rng), cell) -> dropped"],
            "never-joins": ["visited.add(cell) -> dropped"],
            "exits-for-neighbors": ["maze.exits("],
            "wrong-root": ["visited = {maze.root} -> visited = {(0, 0)}"],
            "carves-outside": ["-> ways_in = [neighbor for neighbor in maze.neighbors(cell)]"],
            "listed-twice": ["listed.add(neighbor) -> dropped"],
        },
        "wrong": [
            ("unreachable", "carves-outside", "stub"),
            ("loop", "listed-twice", ("if neighbor not in listed", "if neighbor not in visited")),
            ("crashed", "never-joins", ("visited.add(cell)", "pass")),
            ("wrong-kind", "led up or down", ("ml.choose(ways_in, rng)", "ways_in[0]")),
            (
                "wrong-kind",
                "all-at-once",
                """
def prim_by_cells(maze, rng):
    frontier, visited = [maze.root], {maze.root}
    while frontier:
        cell = ml.pop_random(frontier, rng)
        for other in set(maze.neighbors(cell)) - visited:
            maze.carve(cell, other)
            visited.add(other)
            frontier.append(other)
""",
            ),
            ("borrowed", "mazelab's own", "prim_by_cells = ml.generators.cell_prim"),
            ("wrong-kind", "picks-walls", "prim_by_cells = on_carving"),
            ("wrong-kind", "first-finder", "prim_by_cells = early_no_recheck"),
            (
                "wrong-kind",
                "picks-walls",
                """
def prim_by_cells(maze, rng):
    frontier, visited = maze.neighbors(maze.root), {maze.root}
    while frontier:
        cell = ml.pop_random(frontier, rng)
        if cell not in visited:
            maze.carve(ml.choose([c for c in maze.neighbors(cell) if c in visited], rng), cell)
            visited.add(cell)
            frontier += [other for other in maze.neighbors(cell) if other not in visited]
""",
            ),
        ],
        "right": [
            """
def prim_by_cells(maze, rng):
    inside = {maze.root}
    frontier = set(maze.neighbors(maze.root))
    while frontier:
        cell = rng.choice(sorted(frontier))
        maze.carve(cell, rng.choice([each for each in maze.neighbors(cell) if each in inside]))
        inside.add(cell)
        frontier = (frontier | set(maze.neighbors(cell))) - inside
""",
        ],
    },
    "depth_first_order": {
        "equivalent": {
            "The re-check discards whatever the filter would have kept out.": [
                "if neighbor not in visited -> if True"
            ],
        },
        "hints": {
            "ignores-an-end": [
                "takes start to be maze.start",
                "depth_first_order takes start to be (0, 0)",
            ],
            "returns-nothing": ["return order -> dropped"],
            "found-twice": ["continue -> dropped"],
            "IGNORES_WALLS": ["in maze.neighbors(cell)"],
        },
        "wrong": [
            ("not-depth-first", "keeps-its-place", "stub"),
            ("repeated", "found-twice", ("if cell in visited", "if False")),
            ("not-depth-first", "oldest-first", ("stack.pop()", "stack.pop(0)")),
            ("missing", "marks-early", ("visited = set()", "visited = {start}")),
            ("wrong-order", "wrong-order", ("return order", "return order[::-1]")),
            ("crashed", "DICT_FOR_SET", ("visited = set()", "visited = {}")),
        ],
        "right": [
            """
def depth_first_order(maze, start):
    order = []

    def enter(cell):
        order.append(cell)
        for other in maze.exits(cell):
            if other not in order:
                enter(other)

    enter(start)
    return tuple(order)
""",
        ],
    },
}
