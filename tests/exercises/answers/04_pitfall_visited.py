ARGUMENTS = {
    "some other maze": ["takes maze to be as in its first call"],
    "draws from `random`": ["takes rng to be random.Random(random.random())"],
    "`Random` of its own": ["takes rng to be random.Random(1)"],
}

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
            **ARGUMENTS,
            "every visited neighbour": [
                "-> fresh = [neighbor for neighbor in maze.neighbors(cell)]"
            ],
            "never calls `maze.carve": ["maze.carve(cell, neighbor) -> dropped"],
            "in its place": ["in maze.exits(cell)"],
        },
        "wrong": [
            ("loop", "out of date", "stub"),
            (
                "wrong-kind",
                "claimed while it only waits",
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
                "when `dig` arrived",
                ("shuffled(fresh", "shuffled(maze.neighbors(cell)"),
            ),
            ("wrong-walls", "leaves out the wall", ("stale.append((cell, neighbor))", "continue")),
            ("wrong-walls", "is not a wall", ("append((cell, neighbor))", "append(neighbor)")),
            ("wrong-walls", "not neighbours", ("append((cell, neighbor))", "append((cell, cell))")),
            ("wrong-walls", "more than once", ("return stale", "return stale + stale")),
            ("wrong-walls", "but carved it", ("return stale", "return maze.passages()")),
            ("wrong-walls", "Leave out those", ("return stale", "return stale + maze.passages()")),
            ("no-evidence", "not a list of walls", ("return stale", "return len(stale)")),
            ("wrong-root", "first carved between", ("dig(maze.root)", "dig((0, 0))")),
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
            "begins at `maze.start`": ["takes start to be maze.start"],
            "respects walls": ["in maze.neighbors(cell)"],
        },
        "wrong": [
            ("repeated", "(0, 1) and (1, 0) each found it", "stub"),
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
            ("repeated", "Only the start", ("visited = {start}", "visited = set()")),
            (
                "missing",
                "re-check throws it away",
                (
                    "found.append(cell)",
                    "if found and cell in visited: continue\n        found.append(cell)",
                ),
            ),
            ("through-wall", "respects walls", ("maze.exits", "maze.neighbors")),
            (
                "repeated-work",
                "Mend the marking",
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
            **ARGUMENTS,
            "never calls `maze.carve": ["rng), cell) -> dropped"],
            "in its place": ["maze.exits("],
            "frontier twice": ["listed.add(neighbor) -> dropped"],
        },
        "wrong": [
            ("unreachable", "neither of them was in the maze", "stub"),
            ("loop", "frontier twice", ("if neighbor not in listed", "if neighbor not in visited")),
            ("crashed", "empty", ("visited.add(cell)", "pass")),
            ("wrong-kind", "fixed rule", ("ml.choose(ways_in, rng)", "ways_in[0]")),
            ("borrowed", "mazelab's own", "prim_by_cells = ml.generators.cell_prim"),
            ("wrong-kind", "cell_prim", "prim_by_cells = on_carving"),
            ("wrong-kind", "cell_prim", "prim_by_cells = early_no_recheck"),
            (
                "wrong-kind",
                "more than once",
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
            "begins at `maze.start`": ["takes start to be maze.start"],
            "respects walls": ["in maze.neighbors(cell)"],
            "nothing stopped the second": ["continue -> dropped"],
        },
        "wrong": [
            ("not-depth-first", "keeps its place", "stub"),
            ("repeated", "nothing stopped the second", ("if cell in visited", "if False")),
            ("not-depth-first", "as a queue does", ("stack.pop()", "stack.pop(0)")),
            ("missing", "before its turn comes", ("visited = set()", "visited = {start}")),
            ("wrong-order", "lists it last", ("return order", "return order[::-1]")),
            ("crashed", "An empty set is", ("visited = set()", "visited = {}")),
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
