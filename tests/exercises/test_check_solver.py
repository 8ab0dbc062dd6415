# ruff: noqa: E501  (The tables hold one case a line.)
import pytest
from lesson_exercises import says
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
PATHS = """
def f(maze, start, goal):
    queue, seen = deque([(start, [start])]), {start}
    while queue:
        cell, path = queue.popleft()
        if cell == goal:
            return path
        for other in maze.exits(cell):
            if other not in seen:
                seen.add(other)
                queue.append((other, path + [other]))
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
    "stops at once": (RECURSIVE, [("cell == goal", "True")], "any", "bad-route", "ignores-an-end"),
    "walls misread": (BFS, [("maze.exits(cell)", "[c for c in maze.neighbors(cell) if maze.walls[c] != 15]")], "any", "bad-route", "IGNORES_WALLS"),
    "stack at the left end": (BFS, [("queue.append(", "queue.appendleft(")], "shortest", "not-shortest", "newest-first"),
    "nested lists": (PATHS, [("path + [other]", "[path, other]")], "any", "bad-route", "nested-lists"),
    "one list for every branch": (PATHS, [("queue.append((other, path + [other]))", "path += [other]; queue.append((other, path))")], "any", "bad-route", "shares-a-list"),
    "one list under two names": (PATHS, [("queue.append((other, path + [other]))", "new = path; new += [other]; queue.append((other, new))")], "any", "bad-route", "shares-a-list"),
    "skips by rank": (HEAP, [("_, cost, path =", "rank, cost, path ="), ("        if path[-1] not in done", "        if rank > cost:\n            continue\n        if path[-1] not in done")], "cheapest", "missed-route", "skips-too-much"),
    "stack": (BFS, [("popleft", "pop")], "shortest", "not-shortest", "newest-first"),
    "recursion": (RECURSIVE, [], "shortest", "not-shortest", "newest-first"),
    "ignores costs": (BFS, [], "cheapest", "not-cheapest", "ignores-costs"),
    "greedy": (HEAP, [("total + guess", "guess")], "shortest", "not-shortest", "WRONG_ORDER"),
    "overestimates": (HEAP, [("+ guess", "+ 1.5 * guess")], "cheapest", "not-cheapest", "WRONG_ORDER"),
    "reversed": (BFS, [("return route", "return route[::-1]")], "any", "bad-route", "backwards"),
    "no start": (BFS, [("return route", "return route[1:]")], "any", "bad-route", "no-start"),
    "no goal": (BFS, [("return route", "return route[:-1]")], "any", "bad-route", "no-goal"),
    "reversed, no start": (BFS, [("return route", "return route[:0:-1]")], "any", "bad-route", "backwards, no-start"),
    "parents": (BFS, [("return route", "return parent")], "any", "bad-route", "parents"),
    "last cell": (BFS, [("    parent = {", "    goal = maze.cells()[-1]\n    parent = {")], "any", "bad-route", "ignores-an-end"),
    "unmarked recursion": (RECURSIVE, [("visited.add(other)", ""), ("path.pop()", "del path[-1]")], "any", "never-ends", "no-marks"),
    "set": (BFS, [("return route", "return set(route)")], "any", "bad-route", "set"),
    "iterator": (BFS, [("return route", "return iter(route)")], "any", "bad-route", "iterator"),
    "yield": (BFS, [("return route", "yield route")], "any", "bad-route", "yields"),
    "length": (BFS, [("return route", "return len(route)")], "any", "bad-route", "such as `[(0, 0), (0, 1)]`"),
    "x and y": (BFS, [("return route", "return [c[::-1] for c in route]")], "any", "bad-route", "column-first"),
    "neighbors": (BFS, [("exits", "neighbors")], "any", "bad-route", "IGNORES_WALLS"),
    "dead ends kept": (RECURSIVE, [("path.pop()", "")], "any", "bad-route", "order-of-looks"),
    "start unmarked": (RECURSIVE, [("{start}", "set()")], "any", "bad-route", "CELL_TWICE"),
    "own start": (BFS, [("    parent = {", "    start = (0, 0)\n    parent = {")], "any", "bad-route", "ignores-an-end"),
    "own goal": (BFS, [("    parent = {", "    goal = maze.goal\n    parent = {")], "any", "bad-route", "OWN_ENDS"),
    "empty for none": (BFS, [("return None", "return []")], "any", "false-route", "expects-a-route"),
    "goal for none": (BFS, [("return None", "return [goal]")], "any", "false-route", "expects-a-route"),
    "gives up": (BFS, [("    return None", "        return None")], "any", "missed-route", "returns-inside-loop"),
    "reverse()": (BFS, [("(goal, parent)", "(goal, parent)[::-1]"), ("return route", "return route.reverse()")], "any", "missed-route", "reverse-returns-none"),
    "prints": (BFS, [("return route", "print(route)")], "any", "missed-route", "returns-nothing"),
    "first branch": (RECURSIVE, [("if walk(other):\n                    return True", "return walk(other)")], "any", "missed-route", "tries-one-branch"),
    "start is goal": (BFS, [("cell == goal", "cell == goal != start")], "any", "missed-route", "start-is-goal"),
    "default": (DEFAULT, [], "any", "missed-route", "default argument `visited`"),
    "carves": (BFS, [("    return None", "    maze.carve(start, goal)")], "any", "changed-maze", "carves"),
    "writes walls": (BFS, [("        if cell ==", "        maze.walls[cell] |= 16\n        if cell ==")], "any", "changed-maze", "changed-maze"),
    "catches it": (BFS, [("    parent = {", "    try: maze.seen = 1\n    except ValueError: pass\n    parent = {")], "any", "changed-maze", "only read"),
    "assumes a route": (BFS, [("return None", "return ml.route_to(goal, parent)")], "any", "crashed", "expects-a-route"),
    "splits the cell": (BFS, [("deque([start])", "deque(start)")], "any", "crashed", "splits-a-cell"),
    "splits the mark": (RECURSIVE, [("{start}", "set(start)")], "any", "bad-route", "splits-a-cell"),
    "both corners": (BFS, [("    parent = {", "    start, goal = (0, 0), maze.cells()[-1]\n    parent = {")], "any", "bad-route", "ignores-an-end"),
    "child for parent": (BFS, [("parent[other] = cell", "parent[cell] = other")], "any", "crashed", "(0, 1) has no parent"),
    "dict first": (BFS, [("(goal, parent)", "(parent, goal)")], "any", "crashed", "goal comes first"),
    "no marks": (BFS, [("other not in parent", "True"), ("parent[other] = cell", "parent.setdefault(other, cell)")], "any", "never-ends", "no-marks"),
    "parents circle": (BFS, [("other not in parent", "parent.get(other) is None")], "any", "crashed", "PARENT_CYCLE"),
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
    assert says(report, fragment), report
    assert report.maze.rows * report.maze.cols <= 20
    assert repr(ml.check_solver(function, promise)) == repr(report)
    assert report.png().startswith(b"\x89PNG")
    assert report.trace().ends == (report.maze.start, report.maze.goal)


# Each gives, on the first maze that it fails, just what a familiar mistake would give there.
LOOKALIKES = {

    "every second cell": (BFS, [("return route", "return route[::2]")], "ends at (0, 0)"),
    "keeps no path": (RECURSIVE, [("path.append(cell)", "pass"), ("path.pop()", "pass")], "is empty"),
    "always succeeds": (RECURSIVE, [("path.pop()", "return path.pop()")], "not at the goal"),
    "headings": (BFS, [("return route", "return [(0, 0), *(tuple(np.subtract(b, a)) for a, b in zip(route, route[1:]))]")], "leaves the maze"),
    "one cell, repeated": (BFS, [("return route", "return [(0, 0)] * len(route)")], "ends at (0, 0)"),
    "never takes": (BFS, [("queue.popleft()", "queue[0]")], "expanded (0, 0) again and again"),
    "never adds": (BFS, [("queue.append(other)", "pass")], "the goal is an exit of"),
    "distances": (BFS, [("return route", "return {c: n for n, c in enumerate(route)}")], "not a list"),

}  # fmt: skip


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_lookalike_gets_the_facts_and_no_hint(cell, name):
    source, edits, fragment = LOOKALIKES[name]
    report = ml.check_solver(cell(source, *edits))
    assert not report.ok and report.hint is None and fragment in report.message, report


# The slips that each hint is true of. The other hints only restate an error or a limit.
TRUE_OF = {
    "OWN_ENDS": ["to be maze.start", "to be maze.goal"],
    "ignores-an-end": ["takes start to be", "takes goal to be", "if cell == goal -> if True"],
    "IGNORES_WALLS": ["maze.neighbors"],
    "newest-first": ["queue.pop()"],
    "returns-nothing": ["if cell == goal -> dropped", "return route -> dropped", "return True -> ", "else None -> dropped"],
    "order-of-looks": ["path.pop() -> dropped"],
    "no-marks": ["not in parent -> if True", "not in visited -> if True", "visited.add(other) -> dropped"],
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize(("source", "promise"), [(BFS, "shortest"), (RECURSIVE, "any")], ids=["bfs", "dfs"])  # fmt: skip
def test_hints_are_true_of_mutants(cell, source, promise):
    for mutant in mutants(source):
        FIRST_VALUES.clear()
        report = ml.check_solver(cell(mutant.code), promise)
        if report.slip not in (None, *RESTATING):
            parts = TRUE_OF.get(report.slip, [])
            assert any(part in mutant.name for part in parts), (mutant.name, report.slip)


def test_a_stack_is_not_told_to_use_the_method_that_it_uses(cell):
    report = ml.check_solver(cell(BFS, ("queue.append(", "queue.appendleft(")), "shortest")
    assert report.slip == "newest-first" and "popleft" not in report.hint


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
