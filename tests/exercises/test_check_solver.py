# ruff: noqa: E501  (The tables hold one case a line.)
import pytest
from mutants import FIRST_VALUES, mutants
from mutation import RESTATING

import mazelab as ml

BFS = """
def f(maze, start, goal):
    parent = {start: None}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            route = ml.route_to(goal, parent)
            return route
        for other in maze.exits(cell):
            if other not in parent:
                parent[other] = cell
                queue.append(other)
    return None
"""
RECURSIVE = """
def f(maze, start, goal):
    visited, path = {start}, []
    def walk(cell):
        path.append(cell)
        if cell == goal:
            return True
        for other in maze.exits(cell):
            if other not in visited:
                visited.add(other)
                if walk(other):
                    return True
        path.pop()
    return path if walk(start) else None
"""
DEFAULT = """
def f(maze, start, goal, visited=set()):
    visited.add(start)
    if start == goal:
        return [goal]
    for other in maze.exits(start):
        if other not in visited and (rest := f(maze, other, goal)):
            return [start, *rest]
"""
HEAP = """
def f(maze, start, goal):
    heap, done = [(0, 0, [start])], set()
    while heap:
        _, cost, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for other in maze.exits(path[-1]):
                total = cost + maze.cost(path[-1], other)
                guess = abs(other[0] - goal[0]) + abs(other[1] - goal[1])
                heapq.heappush(heap, (total + guess, total, [*path, other]))
"""
RELAX = """
def f(maze, start, goal):
    best, changed = {start: (0, [start])}, True
    while changed:
        changed = False
        for cell, (cost, path) in list(best.items()):
            for other in maze.exits(cell):
                total = cost + maze.cost(cell, other)
                if other not in best or total < best[other][0]:
                    best[other], changed = (total, [*path, other]), True
    return best[goal][1] if goal in best else None
"""
RIGHT = {
    "list": (BFS, [], "shortest"),
    "tuple": (BFS, [("return route", "return tuple(route)")], "shortest"),
    "deque": (BFS, [("return route", "return deque(route)")], "shortest"),
    "array": (BFS, [("return route", "return np.array(route)")], "shortest"),
    "lists as cells": (BFS, [("return route", "return [list(c) for c in route]")], "shortest"),
    "other order": (BFS, [("exits(cell)", "exits(cell)[::-1]")], "shortest"),
    "random order": (BFS, [("maze.exits(cell)", "ml.shuffled(maze.exits(cell), random)")], "shortest"),
    "marks a copy": (BFS, [("    parent = {", "    maze.copy().walls[start] = 0\n    parent = {")], "any"),
    "stack": (BFS, [("popleft", "pop")], "any"),
    "recursion": (RECURSIVE, [], "any"),
    "unmarks": (RECURSIVE, [("path.pop()", "visited.discard(path.pop())")], "any"),
    "A*": (HEAP, [], "cheapest"),
    "A* for fewest moves": (HEAP, [], "shortest"),
    "relaxation": (RELAX, [], "cheapest"),
}  # fmt: skip
WRONG = {
    "stack": (BFS, [("popleft", "pop")], "shortest", "not-shortest", "newest"),
    "recursion": (RECURSIVE, [], "shortest", "not-shortest", "first route"),
    "ignores costs": (BFS, [], "cheapest", "not-cheapest", "never asks"),
    "greedy": (HEAP, [("total + guess", "guess")], "shortest", "not-shortest", "ordered by"),
    "overestimates": (HEAP, [("+ guess", "+ 1.5 * guess")], "cheapest", "not-cheapest", "too high"),
    "reversed": (BFS, [("return route", "return route[::-1]")], "any", "bad-route", "backwards"),
    "no start": (BFS, [("return route", "return route[1:]")], "any", "bad-route", "start itself"),
    "no goal": (BFS, [("return route", "return route[:-1]")], "any", "bad-route", "goal itself"),
    "reversed, no start": (BFS, [("return route", "return route[:0:-1]")], "any", "bad-route", "at the end. Its routes leave out the start"),
    "parents": (BFS, [("return route", "return parent")], "any", "bad-route", "These are parent pointers"),
    "last cell": (BFS, [("    parent = {", "    goal = maze.cells()[-1]\n    parent = {")], "any", "bad-route", "end at the bottom right"),
    "unmarked recursion": (RECURSIVE, [("visited.add(other)", ""), ("path.pop()", "del path[-1]")], "any", "never-ends", "already reached"),
    "set": (BFS, [("return route", "return set(route)")], "any", "bad-route", "no order"),
    "iterator": (BFS, [("return route", "return iter(route)")], "any", "bad-route", "list(...)"),
    "yield": (BFS, [("return route", "yield route")], "any", "bad-route", "`yield`"),
    "length": (BFS, [("return route", "return len(route)")], "any", "bad-route", "such as `[(0, 0), (0, 1)]`"),
    "x and y": (BFS, [("return route", "return [c[::-1] for c in route]")], "any", "bad-route", "(col, row)"),
    "neighbors": (BFS, [("exits", "neighbors")], "any", "bad-route", "maze.exits"),
    "dead ends kept": (RECURSIVE, [("path.pop()", "")], "any", "bad-route", "explored"),
    "start unmarked": (RECURSIVE, [("{start}", "set()")], "any", "bad-route", "Only the start"),
    "own start": (BFS, [("    parent = {", "    start = (0, 0)\n    parent = {")], "any", "bad-route", "begin at the top left"),
    "own goal": (BFS, [("    parent = {", "    goal = maze.goal\n    parent = {")], "any", "bad-route", "maze.goal"),
    "empty for none": (BFS, [("return None", "return []")], "any", "false-route", "with None"),
    "goal for none": (BFS, [("return None", "return [goal]")], "any", "false-route", "reached"),
    "gives up": (BFS, [("    return None", "        return None")], "any", "missed-route", "gave up"),
    "reverse()": (BFS, [("return route", "return route.reverse()")], "any", "missed-route", "in place"),
    "prints": (BFS, [("return route", "print(route)")], "any", "missed-route", "Printing"),
    "first branch": (RECURSIVE, [("if walk(other):\n                    return True", "return walk(other)")], "any", "missed-route", "first branch"),
    "start is goal": (BFS, [("cell == goal", "cell == goal != start")], "any", "missed-route", "[start]"),
    "default": (DEFAULT, [], "any", "missed-route", "default argument `visited`"),
    "carves": (BFS, [("    return None", "    maze.carve(start, goal)")], "any", "changed-maze", "round walls"),
    "writes walls": (BFS, [("        if cell ==", "        maze.walls[cell] |= 16\n        if cell ==")], "any", "changed-maze", "of your own"),
    "catches it": (BFS, [("    parent = {", "    try: maze.seen = 1\n    except ValueError: pass\n    parent = {")], "any", "changed-maze", "only read"),
    "assumes a route": (BFS, [("return None", "return ml.route_to(goal, parent)")], "any", "crashed", "no route here"),
    "splits the cell": (BFS, [("deque([start])", "deque(start)")], "any", "crashed", "Write `deque([start])`"),
    "splits the mark": (RECURSIVE, [("{start}", "set(start)")], "any", "bad-route", "Write `set([start])`"),
    "both corners": (BFS, [("    parent = {", "    start, goal = (0, 0), maze.cells()[-1]\n    parent = {")], "any", "bad-route", "begin at the top left"),
    "child for parent": (BFS, [("parent[other] = cell", "parent[cell] = other")], "any", "crashed", "needed the parent of (0, 1)"),
    "dict first": (BFS, [("(goal, parent)", "(parent, goal)")], "any", "crashed", "goal comes first"),
    "no marks": (BFS, [("other not in parent", "True"), ("parent[other] = cell", "parent.setdefault(other, cell)")], "any", "never-ends", "already reached"),
    "parents circle": (BFS, [("other not in parent", "parent.get(other) is None")], "any", "crashed", "circle"),
    "endless recursion": (RECURSIVE, [("visited.add(other)", ""), ("{start}", "set()")], "any", "never-ends", "calling itself"),
}  # fmt: skip


@pytest.mark.parametrize("name", RIGHT)
def test_correct_style_passes(cell, name):
    source, edits, promise = RIGHT[name]
    report = ml.check_solver(cell(source, *edits), promise)
    assert report.ok, report


@pytest.mark.parametrize("name", WRONG)
def test_mistake_is_diagnosed_alike_every_time(cell, name):
    source, edits, promise, problem, fragment = WRONG[name]
    function = cell(source, *edits)
    report = ml.check_solver(function, promise)
    assert report.problem == problem, report
    assert fragment in f"{report.message} {report.hint}", report
    assert report.maze.rows * report.maze.cols <= 20
    assert repr(ml.check_solver(function, promise)) == repr(report)
    assert report.png().startswith(b"\x89PNG")
    assert report.trace().ends == (report.maze.start, report.maze.goal)


# Each gives, on the first maze that it fails, just what a familiar mistake would give there.
LOOKALIKES = {
    "stops at once": (RECURSIVE, [("cell == goal", "True")], "ends at (0, 0)"),
    "every second cell": (BFS, [("return route", "return route[::2]")], "ends at (0, 0)"),
    "keeps no path": (RECURSIVE, [("path.append(cell)", "pass"), ("path.pop()", "pass")], "is empty"),
    "always succeeds": (RECURSIVE, [("path.pop()", "return path.pop()")], "There is no route"),
    "headings": (BFS, [("return route", "return [(0, 0), *(tuple(np.subtract(b, a)) for a, b in zip(route, route[1:]))]")], "leaves the maze"),
    "one cell, repeated": (BFS, [("return route", "return [(0, 0)] * len(route)")], "ends at (0, 0)"),
    "never takes": (BFS, [("queue.popleft()", "queue[0]")], "looked at (0, 0) again and again"),
    "never adds": (BFS, [("queue.append(other)", "pass")], "has the goal as an exit"),
    "distances": (BFS, [("return route", "return {c: n for n, c in enumerate(route)}")], "not a list"),
    "walls misread": (BFS, [("maze.exits(cell)", "[c for c in maze.neighbors(cell) if maze.walls[c] != 15]")], "returned"),
}  # fmt: skip


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_lookalike_gets_the_facts_and_no_hint(cell, name):
    source, edits, fragment = LOOKALIKES[name]
    report = ml.check_solver(cell(source, *edits))
    assert not report.ok and report.hint is None and fragment in report.message, report


# The slips that each hint is true of. The other hints only restate an error or a limit.
TRUE_OF = {
    "`start` passed in": ["takes start to be"],
    "`goal` passed in": ["takes goal to be"],
    "behind walls": ["maze.neighbors"],
    "newest": ["queue.pop()"],
    "never returns a value": ["if cell == goal -> dropped", "return route -> dropped"],
    "were explored": ["path.pop() -> dropped"],
    "already reached": ["not in parent -> if True", "not in visited -> if True", "visited.add(other) -> dropped"],
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize(("source", "promise"), [(BFS, "shortest"), (RECURSIVE, "any")], ids=["bfs", "dfs"])  # fmt: skip
def test_hints_are_true_of_mutants(cell, source, promise):
    for mutant in mutants(source):
        FIRST_VALUES.clear()
        report = ml.check_solver(cell(mutant.code), promise)
        if report.hint not in (None, *RESTATING):
            slips = [slip for hint in TRUE_OF if hint in report.hint for slip in TRUE_OF[hint]]
            assert any(slip in mutant.name for slip in slips), (mutant.name, report.hint)


def test_shapes_expose_a_heuristic_for_squares(cell):
    assert ml.check_solver(cell(BFS), "shortest", shapes=True).ok
    assert ml.check_solver(cell(RELAX), "cheapest", shapes=True).ok
    assert ml.check_solver(cell(HEAP), "cheapest", shapes=True).maze.grid.name != "square"


def test_marks_left_in_tiles(cell):
    assert ml.check_solver(cell(BFS), "shortest", tiles=True).ok
    marking = cell(BFS, ("= cell\n", "= cell; maze[other] = Tile.VISITED\n"))
    assert ml.check_solver(marking, tiles=True).problem == "changed-maze"


RING = """
def f():
    maze = ml.Maze(2, 2)
    for a, b in [((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0))]:
        maze.carve(a, b)
    maze.goal = (1, 0)
    return maze
"""


@pytest.mark.parametrize(
    ("edits", "options", "problem"),
    [
        ([], {}, None),
        ([], {"max_cells": 3}, "too-large"),
        ([("maze.goal = (1, 0)", "")], {}, "not-exposed"),
        ([("maze.carve(a, b)", "pass")], {"solvable": True}, "no-route"),
        ([("return maze", "")], {}, "not-a-maze"),
        ([("return maze", "raise NotImplementedError")], {}, "not-attempted"),
    ],
)
def test_reverse_game(cell, edits, options, problem):
    report = ml.check_counterexample(cell(RING, *edits), cell(RECURSIVE), "shortest", **options)
    assert report.problem == problem, report
    assert "<div" in report._repr_html_()


def test_a_solver_that_gives_up_on_long_routes_is_caught():
    def impatient(maze, start, goal):
        route = ml.solvers.bfs(maze, start, goal)
        return route if route and len(route) < 200 else None

    assert ml.check_solver(impatient).problem == "missed-route"
