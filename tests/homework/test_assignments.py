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
HEIGHTS_BY_PASSES = """
def heights(places, readings):
    result = {}
    for first in places:
        height = {first: 0.0}
        for a, b, rise in readings * len(places):
            if a in height:
                height.setdefault(b, height[a] + rise)
            if b in height and height.setdefault(a, height[b] - rise) != height[b] - rise:
                return None
        result[first] = -min(height.values())
    return result
"""
HEIGHTS_BY_TABLE = """
def heights(places, readings):
    rises = {place: {} for place in places}
    for a, b, rise in readings:
        rises[a][b], rises[b][a] = rise, -rise
    def visit(place, level, height):
        if place in height:
            return height[place] == level
        height[place] = level
        return all(visit(other, level + rise, height) for other, rise in rises[place].items())
    result = {}
    for place in places:
        if not visit(place, 0, height := {}):
            return None
        result[place] = -min(height.values())
    return result
"""
EVALUATE_BY_RECURSION = """
def evaluate(uses, numbers):
    def value(cell):
        return numbers[cell] + sum(value(other) for other in uses[cell])
    return {cell: value(cell) for cell in uses}
"""
EVALUATE_BY_SEARCHES = """
def evaluate(uses, numbers):
    ahead = {}
    for cell in uses:
        ahead[cell], stack = set(), [cell]
        while stack:
            for other in uses[stack.pop()]:
                if other not in ahead[cell]:
                    ahead[cell].add(other)
                    stack.append(other)
    result = {}
    for cell in sorted(uses, key=lambda cell: len(ahead[cell])):
        if cell in ahead[cell]:
            result[cell] = "cycle"
        elif any(other in ahead[other] for other in ahead[cell]):
            result[cell] = "blocked"
        else:
            result[cell] = numbers[cell] + sum(result[other] for other in uses[cell])
    return result
"""
EVALUATE_BY_TRIMMING = """
def evaluate(uses, numbers):
    result = {}
    for cell in list(uses) * len(uses):
        if all(other in result for other in uses[cell]):
            result[cell] = numbers[cell] + sum(result[other] for other in uses[cell])
    for cell in list(uses) * len(uses):
        if not any(cell in uses[user] for user in uses if user not in result):
            result.setdefault(cell, "blocked")
    return dict.fromkeys(uses, "cycle") | result
"""
EVALUATE_BY_TARJAN = """
def evaluate(uses, numbers):
    low, stack, result = {}, [], {}
    def visit(cell):
        low[cell] = depth = len(stack)
        stack.append(cell)
        for other in uses[cell]:
            if other not in low:
                visit(other)
            if other not in result:
                low[cell] = min(low[cell], low[other])
        if low[cell] == depth:
            values = [result.get(other) for other in uses[cell]]
            if None in values:
                value = "cycle"
            elif str in map(type, values):
                value = "blocked"
            else:
                value = sum(values, numbers[cell])
            while len(stack) > depth:
                result[stack.pop()] = value
    for cell in uses:
        if cell not in low:
            visit(cell)
    return result
"""
EVALUATE_BY_GRAPHLIB = """
from graphlib import TopologicalSorter
def evaluate(uses, numbers):
    for cell in TopologicalSorter(uses).static_order():
        numbers[cell] += sum(numbers[other] for other in uses[cell])
    return numbers
"""
WINDOWS_BY_NARROWING = """
def windows(events, rules):
    window = {event: [-inf, inf] for event in events} | {events[0]: [0, 0]}
    before = None
    while before != window:
        before = dict(window)
        for a, b, least, most in rules:
            for x, y, low, high in (a, b, least, most), (b, a, -most, -least):
                early, late = window[x]
                window[y] = [max(window[y][0], early + low), min(window[y][1], late + high)]
                if window[y][0] > window[y][1]:
                    return None
    return window
"""
WINDOWS_IN_ONE_PASS = WINDOWS_BY_NARROWING.replace("while before != window", "if rules")
WINDOWS_FORWARD_ONLY = WINDOWS_BY_NARROWING.replace(", (b, a, -most, -least):", ",:")
WINDOWS_BY_BELLMAN_FORD = """
def windows(events, rules):
    def relaxed(edges, starts):
        best = dict.fromkeys(events, inf) | dict.fromkeys(starts, 0)
        for a, b, weight in edges * (len(events) - 1):
            best[b] = min(best[b], best[a] + weight)
        return None if any(best[a] + weight < best[b] for a, b, weight in edges) else best
    edges = [(a, b, most) for a, b, _, most in rules] + [(b, a, -low) for a, b, low, _ in rules]
    if relaxed(edges, events) is None:
        return None
    latest = relaxed(edges, events[:1])
    back = relaxed([(b, a, weight) for a, b, weight in edges], events[:1])
    return {event: (-back[event], latest[event]) for event in events}
"""
WINDOWS_BY_ONE_SEARCH = """
def windows(events, rules):
    rules = rules + [(b, a, -most, -least) for a, b, least, most in rules]
    window, queue = {events[0]: (0, 0)}, deque(events[:1])
    while queue:
        event = queue.popleft()
        for a, b, least, most in rules:
            if a == event and b not in window:
                window[b] = window[a][0] + least, window[a][1] + most
                queue.append(b)
    return window
"""
UPSIDE_DOWN = "for a, b, rise in readings", "for b, a, rise in readings"
ONE_DIRECTION = "exits[b].append((a, -rise))", ""
REVERSED = "    def visit", "    uses, used_by = used_by, uses\n    def visit"
NO_SELF_LOOPS = " or cell in uses[cell]", ""
SWAPPED = "-limit[event][first], limit[first][event]", "limit[first][event], -limit[event][first]"
LAST_RULE_WINS = "min(limit[a][b], most)", "most"
LAST_RULE_WINS_BOTH_WAYS = (
    "min(limit[a][b], most)\n        limit[b][a] = min(limit[b][a], -least)",
    "most\n        limit[b][a] = -least",
)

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
    ("graphs", "heights"): [
        (HEIGHTS_BY_PASSES, "ok ok ok"),
        (HEIGHTS_BY_TABLE, "ok ok missed-conflict"),
        ("def heights(places, readings): return None", " ".join(["false-conflict"] * 3)),
        (("first in places", "first in places[:1]"), "ok missing missing"),
        (("return None", "pass"), "ok ok missed-conflict"),
        (("other not in height", "other != first and not height.get(other)"), "never-ends ok ok"),
        ((" - lowest", ""), "wrong-zero wrong-zero wrong-zero"),
    ],
    ("graphs", "evaluate"): [
        (EVALUATE_BY_TARJAN, "ok ok ok"),
        (EVALUATE_BY_SEARCHES, "ok ok not-linear"),
        (EVALUATE_BY_TRIMMING, "ok missed-blocked missed-blocked"),
        (EVALUATE_BY_RECURSION, "ok never-ends never-ends"),
        (EVALUATE_BY_GRAPHLIB, "borrowed borrowed borrowed"),
        (("used_by = ", "judges.cycles_in(uses); used_by = "), "borrowed borrowed borrowed"),
    ],
    ("graphs", "windows"): [
        (WINDOWS_BY_BELLMAN_FORD, "ok ok ok"),
        (WINDOWS_BY_NARROWING, "ok ok missed-conflict"),
        (WINDOWS_BY_ONE_SEARCH, "ok wrong-window missing"),
        ("def windows(events, rules): return None", " ".join(["false-conflict"] * 3)),
        (LAST_RULE_WINS_BOTH_WAYS, "ok wrong-window missed-conflict"),
        (("< 0 for", "< -1000 for"), "ok ok missed-conflict"),
    ],
}


def reports_on(assignment, name, answer):
    if isinstance(answer, tuple):
        source = next(cell.source for cell in homework_cells(assignment) if cell.id == name)
        assert answer[0] in source
        answer = source.replace(*answer)
    return list(homework_reports(assignment, name, answer))


@pytest.mark.parametrize(
    ("assignment", "name", "answer", "verdicts"),
    [
        pytest.param(*key, answer, verdicts, id=f"{key[1]}-{number}")
        for key, answers in ANSWERS.items()
        for number, (answer, verdicts) in enumerate(answers)
    ],
)
def test_partial_credit(assignment, name, answer, verdicts):
    reports = reports_on(assignment, name, answer)
    assert [report.problem or "ok" for report in reports] == verdicts.split(), reports


HINTED = [
    ("heights", UPSIDE_DOWN, "upside-down"),
    ("heights", ONE_DIRECTION, "one-direction"),
    ("heights", HEIGHTS_BY_TABLE, "repeated-pair"),
    ("heights", (" - lowest", ""), "not-from-lowest"),
    ("heights", ("(a, -rise)", "(a, rise)"), "same-sign"),
    ("evaluate", ("sum(result[other]", "sum(numbers[other]"), "numbers-for-values"),
    ("evaluate", REVERSED, "reversed"),
    ("evaluate", NO_SELF_LOOPS, "self-loop"),
    ("evaluate", EVALUATE_BY_TRIMMING, "between-cycles"),
    ("windows", ("< 0 for", "<= 0 for"), "always-none"),
    ("windows", SWAPPED, "swapped"),
    ("windows", WINDOWS_IN_ONE_PASS, "too-few-rounds"),
    ("windows", WINDOWS_FORWARD_ONLY, "one-direction"),
    ("windows", LAST_RULE_WINS, "repeated-pair"),
]


@pytest.mark.parametrize(
    ("name", "answer", "slip"), HINTED, ids=[f"{name}-{slip}" for name, _, slip in HINTED]
)
def test_the_first_lost_mark_has_its_hint(name, answer, slip):
    assert next(report for report in reports_on("graphs", name, answer) if not report).slip == slip
