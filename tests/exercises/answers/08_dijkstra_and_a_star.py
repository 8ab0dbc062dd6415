PUSH = "(cost + maze.cost(cell, neighbor), neighbor)"
HEURISTIC_PILES_UP = "(cost + maze.cost(cell, neighbor) + manhattan(neighbor, goal), neighbor)"
TIE_BREAKS = (
    "estimate",
    "-estimate",
    "len(parent)",
    "-len(parent)",
    "other",
    "(-other[0], -other[1])",
)
CHOICE = "min(frontier, key=best.get)"
IMPROVES = "new_distance < best.get(neighbor, inf)"
PRIORITY = "new_distance + manhattan(neighbor, goal)"
SEES_GOAL = (
    "frontier.append(neighbor)",
    "frontier.append(neighbor)\n                if neighbor == goal:\n"
    "                    return ml.route_to(goal, parent)",
)


def with_heap(name, priority, skip="cost > best[cell]"):
    """`priority` is the first part of an entry. `n` counts the pushes."""
    return f"""
def {name}(maze, start, goal):
    parent, best, heap, n = {{start: None}}, {{start: 0}}, [(0, 0, start)], 0
    while heap:
        _, cost, cell = heappop(heap)
        if cell == goal:
            return ml.route_to(goal, parent)
        if {skip}:
            continue
        for other in reversed(maze.exits(cell)):
            new = best[cell] + maze.cost(cell, other)
            if other not in best or new < best[other]:
                parent[other], best[other], n = cell, new, n + 1
                heappush(heap, ({priority}, new, other))
"""


def with_whole_routes(name, estimate):
    return f"""
def {name}(maze, start, goal):
    frontier, seen = [(0, 0, [start])], set()
    while frontier:
        _, cost, path = heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] not in seen:
            seen.add(path[-1])
            for other in maze.exits(path[-1]):
                new = cost + maze.cost(path[-1], other)
                heappush(frontier, (new + {estimate}, new, [*path, other]))
"""


def keeping_first_distances(priority):
    return f"""
def short_sighted(maze, start, goal):
    parent, frontier = {{start: None}}, [(0, 0, start)]
    while frontier:
        _, cost, cell = heappop(frontier)
        if cell == goal:
            return ml.route_to(goal, parent)
        for other in maze.exits(cell):
            if other not in parent:
                parent[other] = cell
                new, estimate = cost + maze.cost(cell, other), manhattan(other, goal)
                heappush(frontier, ({priority}, new, other))
"""


SETTLES_EVERY_NODE = """
def my_dijkstra(graph, source, target):
    dist = {node: inf for node in graph.cells()}
    dist[source], previous, unsettled = 0, {source: None}, list(dist)
    while unsettled:
        u = min(unsettled, key=lambda node: dist[node])
        unsettled.remove(u)
        for v in graph.exits(u):
            if dist[u] + graph.cost(u, v) < dist[v]:
                dist[v], previous[v] = dist[u] + graph.cost(u, v), u
    return ml.route_to(target, previous) if target in previous else None
"""
WITH_PRIORITY_QUEUE = """
from queue import PriorityQueue

def my_dijkstra(maze, start, goal):
    todo, came_from = PriorityQueue(), {}
    todo.put((0, start, None))
    while not todo.empty() and goal not in came_from:
        cost, here, before = todo.get()
        if here not in came_from:
            came_from[here] = before
            for there in maze.exits(here):
                if there not in came_from:
                    todo.put((cost + maze.cost(here, there), there, here))
    return tuple(ml.route_to(goal, came_from)) if goal in came_from else None
"""
QUEUE_RUN_DRY = """
def my_dijkstra(maze, start, goal):
    parent, best, queue = {start: None}, {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in maze.exits(cell):
            if best[cell] + maze.cost(cell, other) < best.get(other, inf):
                parent[other], best[other] = cell, best[cell] + maze.cost(cell, other)
                queue.append(other)
    return ml.route_to(goal, parent) if goal in best else None
"""
GUIDED_ON_MAZES = with_heap(
    "my_dijkstra",
    "new + (abs(other[0] - goal[0]) + abs(other[1] - goal[1]) if hasattr(maze, 'rows') else 0)",
)
BEGINS_AFRESH = """
def my_astar(maze, start, goal):
    limit = 0
    while limit < inf:
        parent, best, heap, over = {start: None}, {start: 0}, [(0, start)], inf
        while heap:
            priority, cell = heappop(heap)
            if priority > limit:
                over = priority
                break
            if cell == goal:
                return ml.route_to(goal, parent)
            for other in maze.exits(cell):
                new = best[cell] + maze.cost(cell, other)
                if new < best.get(other, inf):
                    parent[other], best[other] = cell, new
                    heappush(heap, (new + manhattan(other, goal), other))
        limit = over
"""

SAME_SHIFT = "Every cost is shifted by the same amount, so every comparison is as before."
SYMMETRIC = "The Manhattan distance is the same in both directions."
ADDED_TWICE = "A second copy in the frontier is removed later, and lowers no distance."
BEGINNING = "parent, best = ({start: None}, {start: 0})"
SHIFTED = [f"{BEGINNING} -> {BEGINNING.replace('0', first)}" for first in ("1", "-1")]
TERRAIN = "maze.terrain = [[1, 9, 1], [1, 1, 1]]"

ANSWERS = {
    "my_dijkstra": {
        "wrong": [
            ("not-cheapest", "in this graph", (IMPROVES, "neighbor not in best")),
            ("not-cheapest", "in this graph", SEES_GOAL),
            ("not-cheapest", "in this graph", (CHOICE, "frontier[0]")),
            ("not-cheapest", "in this graph", ("maze.cost(cell, neighbor)", "1")),
            ("not-cheapest", "in this graph", with_heap("my_dijkstra", "maze.cost(cell, other)")),
            ("never-ends", "equal-distance", ("new_distance < best", "new_distance <= best")),
            ("missed-route", "finite-infinity", ("neighbor, inf)", "neighbor, 9999)")),
            ("out-of-order", "B (distance 5) before C (distance 2)", QUEUE_RUN_DRY),
            ("out-of-order", "(distance 3) before (1, 0)", GUIDED_ON_MAZES),
            (
                "borrowed",
                "`solve`",
                "def my_dijkstra(m, s, g): return ml.solve(m, 'dijkstra', start=s, goal=g)",
            ),
        ],
        "right": [
            with_heap("my_dijkstra", "new"),
            with_heap("my_dijkstra", "(new, -n)", skip="False"),
            with_whole_routes("my_dijkstra", "0"),
            SETTLES_EVERY_NODE,
            WITH_PRIORITY_QUEUE,
        ],
        "equivalent": {
            SAME_SHIFT: SHIFTED,
            ADDED_TWICE: ["if neighbor not in frontier -> if True"],
        },
        "hints": {
            "OWN_ENDS": ["takes start to be", "my_dijkstra takes goal to be maze.goal"],
            "ignores-an-end": ["my_dijkstra takes goal to be maze.cells()[-1]"],
            "returns-nothing": ["return ml.route_to(goal, parent) -> dropped"],
            "newest-first": ["cell = max(frontier"],
            "IGNORES_WALLS": ["in maze.neighbors(cell)"],
            "WRONG_WAY_ROUND": ["if new_distance > best"],
            "cost-of-move-back": ["maze.cost(neighbor, cell)"],
            "equal-distance": ["if new_distance <= best"],
        },
    },
    "my_astar": {
        "wrong": [
            ("out-of-order", "no-guess", (PRIORITY, "new_distance")),
            ("out-of-order", "no-guess", (PRIORITY, "new_distance + manhattan(start, goal)")),
            ("out-of-order", "heuristic-to-start", ("(neighbor, goal)", "(neighbor, start)")),
            (
                "out-of-order",
                "priority",
                (PRIORITY, "new_distance + manhattan(neighbor, goal) / 2"),
            ),
            ("out-of-order", "priority", (PRIORITY, "new_distance + abs(neighbor[0] - goal[0])")),
            ("out-of-order", "priority", (PRIORITY, "new_distance + manhattan(cell, goal)")),
            ("not-cheapest", "costs", (PRIORITY, "manhattan(neighbor, goal)")),
            ("not-cheapest", "costs", (PRIORITY, "new_distance + 2 * manhattan(neighbor, goal)")),
            (
                "not-cheapest",
                "costs",
                ("new_distance = best[cell]", "new_distance = priority[cell]"),
            ),
            ("not-cheapest", "costs 7", (IMPROVES, "neighbor not in best")),
            (
                "missed-route",
                "skips-too-much",
                with_heap("my_astar", "new + manhattan(other, goal)", skip="_ > best[cell]"),
            ),
            ("too-many-looks", "Dijkstra's algorithm needs", BEGINS_AFRESH),
            ("borrowed", "`dijkstra`", "def my_astar(m, s, g): return dijkstra(m, s, g)"),
        ],
        "right": [
            with_heap("my_astar", "new + manhattan(other, goal)"),
            with_heap("my_astar", "(new + manhattan(other, goal), -new)"),
            with_heap("my_astar", "(new + manhattan(other, goal), n)", skip="False"),
            with_heap("my_astar", "new + 1.001 * manhattan(other, goal)"),
            with_whole_routes("my_astar", "manhattan(other, goal)"),
            ("key=priority.get", "key=lambda c: best[c] + manhattan(c, goal)"),
        ],
        "equivalent": {
            SAME_SHIFT: SHIFTED,
            ADDED_TWICE: ["if neighbor not in frontier -> if True"],
            SYMMETRIC: [
                "priority = {start: manhattan(start, goal)} -> "
                "priority = {start: manhattan(goal, start)}",
                f"priority[neighbor] = {PRIORITY} -> "
                "priority[neighbor] = new_distance + manhattan(goal, neighbor)",
            ],
            "Terrain costs are above 0, so an equal distance gives an equally cheap route.": [
                f"if {IMPROVES} -> if new_distance <= best.get(neighbor, inf)"
            ],
        },
        "hints": {
            "OWN_ENDS": [
                "my_astar takes start to be maze.start",
                "my_astar takes goal to be maze.goal",
            ],
            "ignores-an-end": [
                "my_astar takes start to be (0, 0)",
                "my_astar takes goal to be maze.cells()[-1]",
            ],
            "returns-nothing": ["return ml.route_to(goal, parent) -> dropped"],
            "WRONG_ORDER": ["cell = max(frontier"],
            "IGNORES_WALLS": ["in maze.neighbors(cell)"],
            "WRONG_WAY_ROUND": ["if new_distance > best"],
        },
    },
    "short_sighted": {
        "wrong": [
            ("not-cheapest", "still in the frontier", "stub"),
            ("not-cheapest", "cheapest route costs 6", keeping_first_distances("new + estimate")),
            *[
                (
                    "not-cheapest",
                    "IGNORED_OFFER",
                    keeping_first_distances(f"(new + estimate, {tie})"),
                )
                for tie in TIE_BREAKS
            ],
            ("not-cheapest", "costs", keeping_first_distances("new + manhattan(cell, goal)")),
            ("not-cheapest", "still in the frontier", (PUSH, HEURISTIC_PILES_UP)),
            ("not-cheapest", "costs", keeping_first_distances("new + estimate / 2")),
            ("borrowed", "`astar`", "def short_sighted(m, s, g): return astar(m, s, g)"),
            ("not-cheapest", "costs", (PUSH, "(cost + 1, neighbor)")),
            ("not-cheapest", "costs", (PUSH, "(cost - maze.cost(cell, neighbor), neighbor)")),
            (
                "crashed",
                "NO_TERRAIN",
                ("maze.cost(cell, neighbor)", "maze.terrain[neighbor]"),
            ),
        ],
        "right": [with_whole_routes("short_sighted", "0"), with_heap("short_sighted", "new")],
        "equivalent": {
            SAME_SHIFT: [f"frontier = [(0, start)] -> frontier = [({n}, start)]" for n in (1, -1)],
        },
        "hints": {
            "OWN_ENDS": [
                "short_sighted takes start to be maze.start",
                "short_sighted takes goal to be maze.goal",
            ],
            "ignores-an-end": [
                "short_sighted takes start to be (0, 0)",
                "short_sighted takes goal to be maze.cells()[-1]",
            ],
            "returns-nothing": ["return ml.route_to(goal, parent) -> dropped"],
            "IGNORES_WALLS": ["in maze.neighbors(cell)"],
            "newest-first": ["-> heappush(frontier, (cost - maze.cost(cell, neighbor), neighbor))"],
            "cost-of-move-back": ["maze.cost(neighbor, cell)"],
        },
    },
    "trap": {
        "wrong": [
            ("not-exposed", "did not fail", ("maze.goal = (0, 2)", "maze.goal = (1, 2)")),
            ("not-exposed", "not-exposed", ("maze.terrain = [[1, 9, 1], [1, 1, 1]]", "")),
            ("too-large", "6", "def trap(): return ml.Maze(3, 4)"),
            ("no-route", "needs a route", ("maze.carve_all()", "")),
        ],
        "right": [
            """
def trap():
    maze = ml.Maze(3, 2)
    maze.carve_all()
    maze.start, maze.goal = (2, 1), (0, 1)
    maze.terrain = [[1, 1], [1, 5], [1, 1]]
    return maze
""",
        ],
        "equivalent": {
            "The way round is still cheaper than the swamp, and still takes more moves.": [
                f"{TERRAIN} -> maze.terrain = {terrain}"
                for terrain in (
                    [[2, 9, 1], [1, 1, 1]],
                    [[1, 10, 1], [1, 1, 1]],
                    [[1, 8, 1], [1, 1, 1]],
                    [[1, 9, 2], [1, 1, 1]],
                    [[1, 9, 1], [2, 1, 1]],
                    [[1, 9, 1], [1, 2, 1]],
                    [[1, 9, 1], [1, 1, 2]],
                )
            ],
        },
        "hints": {
            "not-exposed": ["maze.terrain = [[1, 9, 1], [1, 1, 1]] -> dropped"],
            "not-a-maze": ["return maze -> dropped"],
        },
    },
}
