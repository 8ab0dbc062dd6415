ANSWERS = {
    "arrives": {
        "wrong": [
            ("gave-up", "stops-at-a-revisit", "stub"),
            (
                "gave-up",
                "stops-at-the-start",
                ("(cell, heading) in seen", "seen and cell == start"),
            ),
            ("never-ends", "again and again", ("seen.add((cell, heading))", "seen.add(cell)")),
            ("false-arrival", "never reaches", ("= start, set()", "= maze.start, set()")),
            ("gave-up", "arrives after", ("cell != goal", "cell != maze.goal")),
            (
                "never-ends",
                "waits-for-first-state",
                """
def arrives(maze, start, heading, goal):
    state = start, heading
    while state[0] != goal:
        state = next_move(maze, *state)
        if state == (start, heading):
            return False
    return True
""",
            ),
            (
                "false-arrival",
                "never reaches",
                """
def arrives(maze, start, heading, goal):
    return ml.solve(maze, start=start, goal=goal) is not None
""",
            ),
            (
                "gave-up",
                "fixed-limit",
                """
def arrives(maze, start, heading, goal):
    for _ in range(1000):
        if start == goal:
            return True
        start, heading = next_move(maze, start, heading)
    return False
""",
            ),
        ],
        "right": [
            """
def arrives(maze, start, heading, goal):
    for _ in range(4 * len(maze.cells()) + 1):
        if start == goal:
            return True
        start, heading = next_move(maze, start, heading)
    return False
""",
        ],
        "hints": {
            "ignores-an-end": [
                "arrives takes start to be maze.start",
                "arrives takes start to be (0, 0)",
                "arrives takes goal to be maze.goal",
                "arrives takes goal to be maze.cells()[-1]",
            ]
        },
    },
    "without_detours": {
        "wrong": [
            (
                "wrong-ends",
                "drops-second-visit",
                "def without_detours(w): return [*dict.fromkeys(w)]",
            ),
            (
                "wrong-ends",
                "drops-both-visits",
                "def without_detours(w): return [cell for cell in w if w.count(cell) == 1]",
            ),
            ("wrong-ends", "one-mark", "def without_detours(walk): return route_from(walk)"),
            ("repeated", "keeps-both-visits", ("route.index(cell) :", "route.index(cell) + 1 :")),
            (
                "repeated",
                "steps-back-only",
                """
def without_detours(walk):
    route = []
    for cell in walk:
        if route[-2:-1] == [cell]:
            route.pop()
        else:
            route.append(cell)
    return route
""",
            ),
        ],
        "right": [
            """
def without_detours(walk):
    last_way_out = dict(pairwise(walk))
    route = (walk[0],)
    while route[-1] != walk[-1]:
        route += (last_way_out[route[-1]],)
    return route
""",
        ],
        "hints": {"returns-nothing": ["return route -> dropped"]},
    },
    "patrol": {
        "wrong": [
            (
                "wrong-ends",
                "no-steps-back",
                ("walk.append(cell)", "walk += [] if cell in walk else [cell]"),
            ),
            (
                "too-long",
                "too-long",
                """
def patrol(maze, start):
    walk = []

    def visit(cell, behind):
        new = cell not in walk
        walk.append(cell)
        for other in maze.exits(cell) if new else []:
            if other != behind:
                visit(other, cell)
                walk.append(cell)

    visit(start, None)
    return walk
""",
            ),
            ("wrong-ends", "not begin", ("    walk, v", "    start = maze.start\n    walk, v")),
            ("missed", "never enters", ("if unvisited:", "if unvisited and len(stack) < 3:")),
            ("jump", "IGNORES_WALLS", ("maze.exits", "maze.neighbors")),
        ],
        "right": [
            """
def patrol(maze, start, seen=None):
    seen = set() if seen is None else seen
    seen.add(start)
    walk = [start]
    for other in reversed(maze.exits(start)):
        if other not in seen:
            walk += [*patrol(maze, other, seen), start]
    return walk
""",
        ],
        "hints": {
            "ignores-an-end": [
                "patrol takes start to be maze.start",
                "patrol takes start to be (0, 0)",
            ],
            "returns-nothing": ["return walk -> dropped"],
            "IGNORES_WALLS": ["maze.neighbors"],
        },
    },
}
