ANSWERS = {
    "rebuild_route": {
        "wrong": [
            ("bad-route", "reverse the list", ("route[::-1]", "route")),
            ("bad-route", "returns None", ("route[::-1]", "route.reverse()")),
            ("bad-route", "start is missing", ("cell is not None", "parent[cell] is not None")),
            ("changed-input", "still need", ("parent[cell]", "parent.pop(cell)")),
        ],
        "right": [
            """
def rebuild_route(goal, parent):
    return [] if goal is None else [*rebuild_route(parent[goal], parent), goal]
""",
        ],
    },
    "explore": {
        "wrong": [
            ("bad-route", "What let it back", "stub"),
            ("bad-route", "twice", ("{start}", "set(start)")),
            ("missed-route", "None", ("{start}", "{start, goal}")),
            ("never-ends", "mark each one", ("visited.add(neighbor)", "pass")),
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
    },
    "trap": {
        "wrong": [
            ("not-exposed", "Give the maze a loop", "def trap(): return ml.generate(3, 4, seed=1)"),
            ("not-exposed", "got away", ("maze.goal = (0, 2)", "maze.goal = (1, 2)")),
            ("not-exposed", "got away", ("maze.goal = (0, 2)", "maze.goal = (0, 1)")),
            ("no-route", "needs a route", "def trap(): return ml.Maze(2, 3)"),
            ("too-large", "allows 12", "def trap(): return ml.braid(ml.generate(9, 9, seed=9))"),
            ("not-a-maze", "return maze", ("return maze", "pass")),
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
    },
    "count_shortest": {
        "wrong": [
            ("wrong-count", "already in the queue", ("+= ways[cell]", "= ways[cell]")),
            ("wrong-count", "not only one", ("+= ways[cell]", "+= 1")),
            ("wrong-count", "one farther", ("distance[neighbor] == distance[cell] + 1", "True")),
            ("wrong-count", "one route to itself", ("{start: 1}", "{start: 0}")),
            ("crashed", "never gets a count", ("ways.get(goal, 0)", "ways[goal]")),
            ("wrong-count", "move that finds a cell", ("if distance[nei", "elif distance[nei")),
            ("wrong-count", "count is 0", ("ways.get(goal, 0)", "ways.get(goal)")),
            (
                "too-slow",
                "one by one",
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
    },
}
