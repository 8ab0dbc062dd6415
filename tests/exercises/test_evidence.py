# ruff: noqa: E501  (The tables hold one case a line.)
"""Checks on graphs, and hints that need a recording or an experiment behind them."""

import pytest
from lesson_exercises import ROOT, checked, lesson_exercises

import mazelab as ml
from mazelab.exercises import Cause

DIJKSTRA = """
def f(maze, start, goal):
    best, parent, heap = {start: 0}, {start: None}, [(0, start)]
    while heap:
        _, here = heapq.heappop(heap)
        if here == goal:
            return ml.route_to(goal, parent)
        for there in maze.exits(here):
            offer = best[here] + maze.cost(here, there)
            if there not in best or offer < best[there]:
                best[there], parent[there] = offer, here
                heapq.heappush(heap, (offer, there))
"""
SCAN = """
def f(maze, start, goal):
    paths, closed = [[start]], []
    while paths:
        path = paths.pop(0)
        closed.append(path[-1])
        if path[-1] == goal:
            return path
        exits = maze.exits(path[-1])
        for there in exits:
            if there in closed:
                continue
            paths.append([*path, there])
"""
CARVER = """
def f(maze, rng):
    seen, turns = set(), [(0, 1), (1, 0), (0, -1), (-1, 0)]
    def dig(here):
        seen.add(here)
        rng.shuffle(turns)
        for down, right in list(turns):
            there = here[0] + down, here[1] + right
            if there in maze and there not in seen:
                maze.carve(here, there)
                dig(there)
    dig(maze.root)
"""
NEVER_IMPROVES = (" or offer < best[there]", "")
SWAPPED = ("cost(here, there)", "cost(there, here)")
DEARER = ("best[here] + ", "best[here] + 1 + ")
QUEUE = [("[(0, start)]", "__import__('queue').PriorityQueue()\n    heap.put((0, start))"), ("while heap", "while heap.qsize()"), ("heapq.heappop(heap)", "heap.get()")]  # fmt: skip
PAIRS = [("there in maze.exits(here)", "there, weight in maze[here]"), ("maze.cost(here, there)", "weight")]  # fmt: skip
INNER = ("if there in closed:\n                continue", "for old in closed:\n                if old == there:\n                    continue")  # fmt: skip
REMOVES = ("        for there in exits:\n            if there in closed:\n                continue\n", "        for there in exits:\n            if there in closed or there in path:\n                exits.remove(there)\n        for there in exits:\n")  # fmt: skip
WRONG = {
    "never improves": (DIJKSTRA, [NEVER_IMPROVES], True, "not-cheapest", Cause.IGNORED_OFFER, "C at distance 5"),
    "never improves, on pairs": (DIJKSTRA, [NEVER_IMPROVES, *PAIRS], True, "not-cheapest", Cause.IGNORED_OFFER, "through B"),
    "stops on sight": (DIJKSTRA, [("(offer, there))", "(offer, there))\n                if there == goal: return ml.route_to(goal, parent)")], True, "not-cheapest", Cause.STOPS_EARLY, "but B was still"),
    "turned round": (DIJKSTRA, [("offer < best", "there != start and parent[here] != there and offer > best")], True, None, Cause.WRONG_WAY_ROUND, "line 9"),
    "priority": (DIJKSTRA, [*QUEUE, ("heapq.heappush(heap, (offer, there))", "heap.put((0, there), offer)")], False, "not-cheapest", Cause.PRIORITY_AS_BLOCK, "Line 12"),
    "inner continue": (SCAN, [INNER], False, "never-ends", Cause.INNER_CONTINUE, "line 12"),
    "removes": (SCAN, [REMOVES], False, "never-ends", Cause.REMOVES_IN_LOOP, "`exits`"),
    "down and right": (SCAN, [("in closed", "in closed or min(there, path[-1]) == there")], False, "missed-route", Cause.ONE_SIDED, "right and down"),
    # Each of these holds the look of a familiar mistake, and has another.
    "harmless priority": (DIJKSTRA, [*QUEUE, NEVER_IMPROVES, ("heapq.heappush(heap, (offer, there))", "heap.put((offer, there), offer)")], True, "not-cheapest", Cause.IGNORED_OFFER, "IGNORED_OFFER"),
    "swapped cost": (DIJKSTRA, [NEVER_IMPROVES, SWAPPED], False, "not-cheapest", None, "cost-of-move-back"),
    "swapped cost, one way": (DIJKSTRA, [SWAPPED], True, "crashed", None, "cost-of-move-back"),
    "wrong sums": (DIJKSTRA, [DEARER], False, "not-cheapest", None, None),
    "wrong sums, on graphs": (DIJKSTRA, [DEARER], True, "not-cheapest", None, None),
    "keeps off the edge": (SCAN, [("in closed", "in closed or 0 in there")], False, "missed-route", None, None),
    "forgets the parent": (DIJKSTRA, [("parent[there] = offer, here", "parent[there] = offer, parent.get(there, here)")], True, "not-cheapest", Cause.IGNORED_OFFER, "C at distance 5"),
}  # fmt: skip


@pytest.mark.parametrize("name", WRONG)
def test_the_cause_is_named_only_with_evidence(cell, name):
    source, edits, graphs, problem, cause, fragment = WRONG[name]
    function = cell(source, *edits)
    code, promise = function.__code__, "cheapest" if source is DIJKSTRA else "shortest"
    report = ml.check_solver(function, promise, graphs=graphs)
    assert (report.problem, report.cause) == (problem or report.problem, cause), report
    # It is the slip's name, or a place or a line that the hint must point to.
    assert fragment == report.slip or fragment in report.hint, report
    assert function.__code__ is code
    assert report.png().startswith(b"\x89PNG") and ".replay()" in report._repr_html_()
    assert report.replay().trace.ends == (report.maze.start, report.maze.goal)


@pytest.mark.parametrize("edits", [[], PAIRS, [("there in maze.exits(here)", "there, _ in maze[here].items()")]])  # fmt: skip
def test_dijkstra_passes_in_each_form(cell, edits):
    report = ml.check_solver(cell(DIJKSTRA, *edits), "cheapest", graphs=True)
    assert report.ok and ("lists of pairs" in report.message) == (edits is PAIRS), report


def test_a_solver_for_pairs_may_return_an_array(cell):
    as_array = "ml.route_to(goal, parent)", "np.array(ml.route_to(goal, parent))"
    assert ml.check_solver(cell(DIJKSTRA, *PAIRS, as_array), "cheapest", graphs=True).ok


def test_never_improving_is_right_on_terrain_and_fails_on_three_nodes(cell):
    function = cell(DIJKSTRA, NEVER_IMPROVES)
    assert ml.check_solver(function, "cheapest").ok
    assert len(ml.check_solver(function, "cheapest", graphs=True).maze) == 3


@pytest.mark.parametrize("guess", ["sum(abs(a - b) for a, b in zip(there, goal))", "np.hypot(*np.subtract(there, goal))"])  # fmt: skip
@pytest.mark.parametrize("tie", ["0", "offer", "-offer", "len(best)"])
def test_an_astar_that_never_improves_fails_on_terrain(cell, guess, tie):
    edits = [("(offer, there))", f"((offer + {guess}, {tie}), there))"), NEVER_IMPROVES]
    report = ml.check_solver(cell(DIJKSTRA, *edits), "cheapest")
    assert report.cause is Cause.IGNORED_OFFER and report.hint.endswith(report.cause.value)


def test_a_search_that_counts_on_a_way_back_fails():
    def from_the_goal(graph, start, goal):
        route = ml.solvers.bfs(graph, goal, start)
        return route and route[::-1]

    report = ml.check_solver(from_the_goal, "shortest", graphs=True)
    assert not report.ok and report.maze.directed


def test_our_searches_that_go_backward_pass_on_graphs():
    assert ml.check_solver(ml.solvers.flood, "shortest", graphs=True).ok
    assert ml.check_solver(ml.solvers.bidirectional, "shortest", graphs=True).ok
    assert ml.check_solver(ml.solvers.bidirectional_dijkstra, "cheapest", graphs=True).ok


@pytest.mark.parametrize("shared", [[], [("    seen, turns = set(), ", "    seen, turns = set(), TURNS  # "), ("def f", "TURNS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\ndef f")]])  # fmt: skip
def test_one_shuffled_list_for_all_calls(cell, shared):
    report = ml.check_generator(cell(CARVER, *shared, ("list(turns)", "turns")))
    assert (report.problem, report.cause) == ("unreachable", Cause.SHARED_LIST), report
    other_fault = cell(CARVER, *shared, ("                dig(there)", "                return dig(there)"))  # fmt: skip
    assert ml.check_generator(other_fault).cause is not Cause.SHARED_LIST


TRAP = {"A": {"B": 2, "C": 9}, "B": {"C": 3}}


@pytest.mark.parametrize(
    ("graph", "problem"),
    [
        (TRAP, None),
        (ml.Graph(TRAP, start="A", goal="C"), None),
        (ml.Graph(TRAP, start="A", goal="B"), "not-exposed"),
        ({"A": {"B": 2}}, "not-exposed"),
        ({"A": {"B": "2"}}, "not-a-maze"),
        ({"A": {"B": -2}}, "not-a-maze"),
        ({n: [n + 1] for n in range(40)}, "too-large"),
    ],
)
def test_a_graph_as_a_counterexample(cell, graph, problem):
    report = ml.check_counterexample(lambda: graph, cell(DIJKSTRA, NEVER_IMPROVES), "cheapest")
    assert report.problem == problem, report
    assert "<div" in report._repr_html_()


def test_a_crash_exposes_nothing(cell):
    report = ml.check_counterexample(lambda: ml.generate(2, 2, seed=1), cell(DIJKSTRA, ("heappop", "pop")))  # fmt: skip
    assert (report.problem, report.raised) == ("not-exposed", AttributeError)


def test_the_best_route_is_described_truly_on_terrain(cell):
    def detour():
        maze = ml.Maze(2, 3)
        maze.carve_all()
        maze.terrain, maze.goal = [[1, 9, 1], [1, 1, 1]], (0, 2)
        return maze

    assert "a cheapest route" in ml.check_counterexample(detour, cell(DIJKSTRA), "shortest").message
    assert "or the least cost" in ml.check_solver(cell(DIJKSTRA), "shortest").message


def test_a_tour_that_fails_only_on_one_cell_gets_no_hint_about_steps_back():
    lesson = lesson_exercises(ROOT / "notebooks" / "03_depth_first.ipynb")
    [tour] = [exercise for exercise in lesson if exercise.name == "watchman_tour"]
    answer = tour.solution.replace("return walk", "return [walk[0], *walk[1:-1], walk[0]]")
    report = checked(tour, answer)
    assert (report.problem, report.maze.size, report.slip) == ("jump", 1, None)
