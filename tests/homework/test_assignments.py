"""Each check passes the answers that it should, and only those. This needs no nbgrader."""

import pytest
from mutation import homework_cells, homework_reports

pytestmark = pytest.mark.slow

BURY_BY_LOTS = """
def bury(maze, count, seed):
    rng = Random(seed)
    lots = {cell: rng.random() for cell in maze.cells() if len(maze.exits(cell)) == 1}
    return sorted(set(lots) - {maze.start, maze.goal}, key=lots.get)[:count]
"""
CUT_BY_RECURSION = """
def cut_loops(maze):
    seen = set()
    def visit(cell, before):
        seen.add(cell)
        for other in maze.exits(cell):
            if other not in seen:
                visit(other, cell)
            elif other != before:
                maze.build(cell, other)
    for cell in maze.cells():
        if cell not in seen:
            visit(cell, None)
"""
SIGNS_ONE_BY_ONE = """
def exit_signs(maze, doors):
    signs = {}
    for start in maze.cells():
        seen, heap = set(), [(0, start, None)]
        while heap and start not in signs:
            cost, cell, first = heapq.heappop(heap)
            if cell in doors:
                signs[start] = first
            elif cell not in seen:
                seen.add(cell)
                for other in maze.exits(cell):
                    heapq.heappush(heap, (cost + maze.cost(cell, other), other, first or other))
    return signs
"""
TROLLEY_BY_SOLVE = "def trolley(maze, start, goal): return ml.solve(maze, start=start, goal=goal)"
BUTTERFLY_BY_GENERATE = """
def butterfly(maze, rng):
    half = ml.generate(maze.rows, (maze.cols + 1) // 2, seed=rng.getrandbits(32))
    for a, b in [*half.passages(), ((0, half.cols - 1), (0, half.cols))]:
        maze.carve(a, b)
        maze.carve((a[0], maze.cols - 1 - a[1]), (b[0], maze.cols - 1 - b[1]))
"""
CAVE_IN_BY_DISTANCES = """
def cave_in(maze, falls):
    maze, counts = maze.copy(), [1]
    for a, b in falls:
        maze.build(a, b)
        counts.append(counts[-1] + (ml.distances(maze, a)[b] < 0))
    return counts[1:]
"""
CATALOGUE_BY_GENERATE = """
def catalogue(maze, page):
    ml.generators.wilson(maze, __import__("random").Random(page))
"""
FORGET_HEADING = "if parent.setdefault(state[0], state) is not state:"
CAVE_IN_BY_FLOODING = """
def cave_in(maze, falls):
    maze, counts = maze.copy(), []
    for fall in falls:
        maze.build(*fall)
        left, pieces = set(maze.cells()), 0
        while left:
            pieces, stack = pieces + 1, [left.pop()]
            while stack:
                fresh = left.intersection(maze.exits(stack.pop()))
                left -= fresh
                stack += fresh
        counts.append(pieces)
    return counts
"""
CATALOGUE_BY_LISTING = """
from itertools import combinations
def catalogue(maze, page):
    walls = [(a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b]
    for chosen in combinations(walls, len(maze.cells()) - 1):
        groups = {cell: {cell} for cell in maze.cells()}
        for a, b in chosen:
            groups |= dict.fromkeys(both := groups[a] | groups[b], both)
        page -= len(groups[maze.start]) == len(groups)
        if page < 0:
            break
    for wall in chosen:
        maze.carve(*wall)
"""
ONE_ROBOT_AT_A_TIME = """
def orders(maze):
    moves = []
    for start in maze.cells():
        here = judges.follow(maze, start, moves, stops_at_goal=True)
        for cell in ml.solve(maze, start=here)[1:]:
            moves += [move for move in ml.Direction if ml.Edge(here, move).target == cell]
            here = cell
    return moves
"""

# An answer is a whole cell, or an (old, new) edit to the reference. Then come its checks' verdicts.
ANSWERS = {
    ("building", "bury"): [
        (BURY_BY_LOTS, "ok ok ok"),
        ((" and cell not in ends", ""), "wrong-place wrong-place wrong-place"),
        (("Random(seed)", "import random; random.seed(seed); random"), "ok shared-state ok"),
        (("Random(seed).shuffle(places)", ""), "ok not-random unfair"),
        (("places[:count]", "sorted(places[:count])"), "ok ok moved"),
    ],
    ("building", "cut_loops"): [
        (("parent = {}", "parent = {}; ml.distances(maze)"), "borrowed borrowed borrowed"),
        (CUT_BY_RECURSION, "ok ok never-ends"),
        (("maze.build(a, b)", "pass"), "loop loop loop"),
        (("in maze.cells()", "in [maze.start]"), "ok crashed ok"),
        ((" and parent[b] != a", ""), "cut-off cut-off cut-off"),
    ],
    ("building", "butterfly"): [
        (BUTTERFLY_BY_GENERATE, "borrowed borrowed borrowed"),
        ((" <= middle", " <= middle + 1"), "loop loop loop"),
        (("maze.carve(mirror(inside), mirror(outside))", ""), "lopsided lopsided lopsided"),
        (("middle = (", "rng = Random(); middle = ("), "ok ok not-seeded"),
    ],
    ("routes", "exit_signs"): [
        (("signs = {}", "signs = {}; ml.solve(maze, goal=doors[0])"), "borrowed borrowed borrowed"),
        (SIGNS_ONE_BY_ONE, "ok ok too-slow"),
        (("cost(other, cell)", "cost(cell, other)"), "ok ok not-cheapest"),
        (("maze.cost(other, cell)", "1"), "ok ok not-cheapest"),
        (("in doors]", "in doors[:1]]"), "ok not-cheapest not-cheapest"),
    ],
    ("routes", "trolley"): [
        (TROLLEY_BY_SOLVE, "borrowed borrowed borrowed"),
        ("trolley = ml.solvers.bfs", "borrowed borrowed borrowed"),
        (("cell == goal", "cell == maze.goal"), "bad-route not-shortest ok"),
        (("turns + turned", "0"), "ok too-many-turns too-many-turns"),
        (("if state in parent:", FORGET_HEADING), "ok too-many-turns too-many-turns"),
    ],
    ("routes", "cave_in"): [
        (CAVE_IN_BY_DISTANCES, "borrowed borrowed"),
        (CAVE_IN_BY_FLOODING, "ok too-slow"),
        (("counts[::-1]", "counts"), "wrong-count wrong-count"),
    ],
    ("beyond", "thicket"): [
        ("from mazelab.core.generators import prim as thicket", "borrowed borrowed borrowed"),
        (("max(tips", "min(tips"), "too-few too-few too-few"),
        (("rng.random()", "18 * rng.random()"), "ok too-few ok"),
    ],
    ("beyond", "catalogue"): [
        (CATALOGUE_BY_GENERATE, "borrowed borrowed borrowed"),
        (CATALOGUE_BY_LISTING, "ok ok never-ends"),
        (("page -= standing", ""), "not-perfect not-perfect not-perfect"),
        (("undecided = ", "page //= 2; undecided = "), "repeated repeated repeated"),
    ],
    ("beyond", "orders"): [
        (ONE_ROBOT_AT_A_TIME, "ok lost"),
        (("return moves +", "return"), "lost lost"),
    ],
}


@pytest.mark.parametrize(
    ("assignment", "name", "answer", "verdicts"),
    [
        pytest.param(*key, answer, verdicts, id=f"{key[1]}-{number}")
        for key, answers in ANSWERS.items()
        for number, (answer, verdicts) in enumerate(answers)
    ],
)
def test_partial_credit(assignment, name, answer, verdicts):
    if isinstance(answer, tuple):
        source = next(cell.source for cell in homework_cells(assignment) if cell.id == name)
        assert answer[0] in source
        answer = source.replace(*answer)
    reports = list(homework_reports(assignment, name, answer))
    assert [report.problem or "ok" for report in reports] == verdicts.split(), reports
