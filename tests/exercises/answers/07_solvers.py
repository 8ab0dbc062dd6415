BY_PRIORITY = """
import heapq


def my_bfs(maze, start, goal):
    heap, done = [(0, 0, [start])], set()
    while heap:
        _, paid, path = heapq.heappop(heap)
        if (cell := path[-1]) == goal:
            return path
        if cell not in done:
            done.add(cell)
            for other in maze.exits(cell):
                total = paid + STEP
                heapq.heappush(heap, (total + HEURISTIC, total, [*path, other]))
"""
ON_LEAVING = """
def my_bfs(maze, start, goal):
    paths, seen = [[start]], set()
    while paths:
        path = paths.pop(0)
        if path[-1] in seen:
            continue
        seen.add(path[-1])
        if path[-1] == goal:
            return path
        paths += [[*path, other] for other in maze.exits(path[-1]) if other not in seen]
"""
MANHATTAN = "abs(other[0] - goal[0]) + abs(other[1] - goal[1])"
OWN_WAY_BACK = """route = []
            while cell:
                route.append(cell)
                cell = parent[cell]
            return route[::-1]"""

ANSWERS = {
    "my_bfs": {
        "wrong": [
            ("not-shortest", "newest-first", ("popleft", "pop")),
            (
                "wrong-order",
                "before",
                BY_PRIORITY.replace("STEP", "maze.cost(cell, other)").replace("HEURISTIC", "0"),
            ),
            (
                "wrong-order",
                "before",
                BY_PRIORITY.replace("STEP", "1").replace("HEURISTIC", MANHATTAN),
            ),
            ("repeated-looks", "looks-once-a-route", ON_LEAVING.replace("continue", "pass")),
            ("borrowed", "own `solve`", "def my_bfs(m, s, g): return ml.solve(m, start=s, goal=g)"),
            ("borrowed", "own `bfs`", "my_bfs = ml.solvers.bfs"),
            ("not-only-exits", "maze.cells", ("    queue = ", "    maze.cells()\n    queue = ")),
            ("not-only-exits", "maze.cells", ("    return None", "    maze.cells()")),
            (
                "crashed",
                "not iterable",
                ("if neighbor not in parent", "if neighbor in maze and neighbor not in parent"),
            ),
            ("bad-route", "[1]", ("return ml.route_to(goal, parent)", OWN_WAY_BACK)),
            ("crashed", "splits-a-cell", ("deque([start])", "deque(start)")),
            ("crashed", "(0, 0) has no parent", ("{start: None}", "{}")),
            (
                "crashed",
                "(0, 1) has no parent",
                ("parent[neighbor] = cell", "parent[cell] = neighbor"),
            ),
            ("crashed", "goal comes first", ("(goal, parent)", "(parent, goal)")),
            ("missed-route", "returns-inside-loop", ("    return None", "        return None")),
            ("never-ends", "no-marks", ON_LEAVING.replace("seen.add(path[-1])", "pass")),
            (
                "repeated-looks",
                "once is enough",
                """
def my_bfs(maze, start, goal):
    routes, size = {start: [start]}, 0
    while goal not in routes and len(routes) > size:
        size = len(routes)
        for cell in list(routes):
            for other in maze.exits(cell):
                routes.setdefault(other, [*routes[cell], other])
    return routes.get(goal)
""",
            ),
        ],
        "right": [
            ON_LEAVING,
            BY_PRIORITY.replace("STEP", "1").replace("HEURISTIC", "0"),
            ("maze.exits(cell)", "reversed(maze.exits(cell))"),
            """
def my_bfs(maze, start, goal):
    if start == goal:
        return [start]
    came_from, todo = {start: None}, [start]
    for here in todo:
        for there in maze.exits(here):
            if there not in came_from:
                came_from[there] = here
                if there == goal:
                    return ml.route_to(goal, came_from)
                todo.append(there)
""",
            """
def my_bfs(maze, start, goal):
    parent, wave = {start: None}, {start}
    while wave and goal not in wave:
        fresh = {b: a for a in wave for b in maze.exits(a) if b not in parent}
        parent |= fresh
        wave = set(fresh)
    return ml.route_to(goal, parent) if wave else None
""",
            """
def my_bfs(maze, start, goal):
    routes, queue = {start: (start,)}, deque([start])
    while queue:
        cell = queue.pop()
        for index in range(len(maze.exits(cell))):
            other = maze.exits(cell)[index]
            if other not in routes:
                routes[other] = (*routes[cell], other)
                queue.appendleft(other)
    return routes.get(goal)
""",
        ],
        "hints": {
            "OWN_ENDS": [
                "my_bfs takes start to be maze.start",
                "my_bfs takes goal to be maze.goal",
            ],
            "ignores-an-end": [
                "my_bfs takes start to be (0, 0)",
                "my_bfs takes goal to be maze.cells()[-1]",
            ],
            "returns-nothing": ["return ml.route_to(goal, parent) -> dropped"],
            "newest-first": ["cell = queue.pop()"],
            "IGNORES_WALLS": ["maze.neighbors"],
        },
    },
    "rebuild_route": {
        "wrong": [
            ("bad-route", "backwards", ("route[::-1]", "route")),
            ("bad-route", "reverse-returns-none", ("route[::-1]", "route.reverse()")),
            ("bad-route", "no-start", ("cell is not None", "parent[cell] is not None")),
            ("bad-route", "none-in-route", ("route[::-1]", "[cell, *route[::-1]]")),
            (
                "bad-route",
                "stops-at-corner",
                """
def rebuild_route(goal, parent):
    route = [goal]
    while route[0] != (0, 0):
        route.insert(0, parent[route[0]])
    return route
""",
            ),
            ("borrowed", "route_to", "def rebuild_route(g, p): return ml.route_to(g, p)"),
            ("changed-input", "must not change", ("parent[cell]", "parent.pop(cell)")),
        ],
        "right": [
            """
def rebuild_route(goal, parent):
    return [] if goal is None else [*rebuild_route(parent[goal], parent), goal]
""",
        ],
        "hints": {"returns-nothing": ["return route[::-1] -> dropped"]},
    },
    "explore": {
        "wrong": [
            ("bad-route", "twice", "stub"),
            ("bad-route", "splits-a-cell", ("{start}", "set(start)")),
            ("missed-route", "None", ("{start}", "{start, goal}")),
            ("never-ends", "no-marks", ("visited.add(neighbor)", "pass")),
        ],
        "right": [
            """
def explore(maze, start, goal):
    visited = set()

    def route_from(cell):
        if cell in visited:
            return None
        visited.add(cell)
        if cell == goal:
            return (cell,)
        rest = next(filter(None, map(route_from, maze.exits(cell))), None)
        return rest and (cell, *rest)

    return route_from(start)
""",
        ],
        "hints": {
            "OWN_ENDS": [
                "explore takes start to be maze.start",
                "explore takes goal to be maze.goal",
            ],
            "ignores-an-end": [
                "explore takes start to be (0, 0)",
                "explore takes goal to be maze.cells()[-1]",
                "if cell == goal -> if True",
            ],
            "returns-nothing": ["return route_from(start) -> dropped", "return [cell] -> dropped"],
            "no-marks": ["not in visited -> if True", "visited.add(neighbor) -> dropped"],
            "IGNORES_WALLS": ["maze.neighbors"],
        },
    },
    "trap": {
        "wrong": [
            ("not-exposed", "not-exposed", "def trap(): return ml.generate(3, 4, seed=1)"),
            ("not-exposed", "did not fail", ("maze.goal = (0, 2)", "maze.goal = (1, 2)")),
            ("not-exposed", "did not fail", ("maze.goal = (0, 2)", "maze.goal = (0, 1)")),
            ("no-route", "needs a route", "def trap(): return ml.Maze(2, 3)"),
            ("too-large", "at most 12", "def trap(): return ml.braid(ml.generate(9, 9, seed=9))"),
            ("not-a-maze", "not-a-maze", ("return maze", "pass")),
        ],
        "right": [
            """
from itertools import pairwise


def trap():
    maze = ml.Maze(3, 3)
    short = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    long = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (1, 2)]
    for way in short, long:
        for a, b in pairwise(way):
            maze.carve(a, b)
    return maze
""",
        ],
        "equivalent": {
            "The ring is the same, and the spare cells keep within the limit of 12.": [
                "maze = ml.Maze(2, 3) -> maze = ml.Maze(3, 3)",
                "maze = ml.Maze(2, 3) -> maze = ml.Maze(2, 4)",
            ],
            "A passage has no direction.": [
                "maze.carve(ring[index - 1], ring[index]) -> "
                "maze.carve(ring[index], ring[index - 1])"
            ],
        },
        "hints": {"not-a-maze": ["return maze -> dropped"], "not-exposed": ["in range(5)"]},
    },
    "count_shortest": {
        "wrong": [
            ("wrong-count", "overwrites-count", ("+= ways[cell]", "= ways[cell]")),
            ("wrong-count", "counts-last-moves", ("+= ways[cell]", "+= 1")),
            (
                "wrong-count",
                "right answer is `1`",
                ("distance[neighbor] == distance[cell] + 1", "True"),
            ),
            ("wrong-count", "returned `0`", ("{start: 1}", "{start: 0}")),
            ("crashed", "no-route", ("ways.get(goal, 0)", "ways[goal]")),
            ("wrong-count", "returned `0`", ("if distance[nei", "elif distance[nei")),
            (
                "wrong-count",
                "ignores-an-end",
                ("    distance, w", "    start = maze.start\n    distance, w"),
            ),
            ("wrong-count", "ignores-an-end", ("ways.get(goal, 0)", "ways.get(maze.goal, 0)")),
            ("wrong-count", "no-route", ("ways.get(goal, 0)", "ways.get(goal)")),
            (
                "too-slow",
                "SLOW",
                """
def count_shortest(maze, start, goal):
    distance = ml.distances(maze, start)

    def count_from(cell):
        if cell == goal:
            return 1
        total = 0
        for other in maze.exits(cell):
            if distance[other] > distance[cell]:
                total += count_from(other)
        return total

    return count_from(start)
""",
            ),
        ],
        "right": [
            """
def count_shortest(maze, start, goal):
    wave, seen = {start: 1}, set()
    while wave and goal not in wave:
        seen |= set(wave)
        fresh = {other for cell in wave for other in maze.exits(cell)} - seen
        wave = {cell: sum(wave.get(other, 0) for other in maze.exits(cell)) for cell in fresh}
    return wave.get(goal, 0)
""",
        ],
        "equivalent": {
            "Only differences between distances are used.": [
                "distance, ways = ({start: 0}, {start: 1}) -> "
                f"distance, ways = ({{start: {first}}}, {{start: 1}})"
                for first in (1, -1)
            ],
        },
        "hints": {
            "ignores-an-end": ["takes start to be", "takes goal to be"],
            "returns-nothing": ["return ways.get(goal, 0) -> dropped"],
            "no-route": ["ways.get(goal, 1)", "ways.get(goal, -1)"],
            "IGNORES_WALLS": [
                "for neighbor in maze.exits(cell) -> for neighbor in maze.neighbors(cell)"
            ],
        },
    },
}
