# ruff: noqa: E501  (The tables hold one case a line.)
"""Searches as textbooks write them, through `check_solver(graphs=True)`."""

import re

import pytest

import mazelab as ml

SEARCH = """
def f(graph, start, goal):
    inf = float("inf")
    dist, prev, heap = dict.fromkeys(graph, inf), {start: None}, [(0, start)]
    dist[start] = 0
    while heap:
        d, u = heapq.heappop(heap)
        for v, w in graph[u].items():
            if d + w < dist[v]:
                dist[v], prev[v] = d + w, u
                heapq.heappush(heap, (d + w, v))
    def route(end):
        return ml.route_to(end, prev) if end in prev else []
    return RESULT
"""
NO_GOAL = "graph, start, goal", "graph, start"
RESULTS = {
    "route(goal)": "a route",
    "route(goal) or False": "a route",
    "dist[goal]": "a cost",
    "dist[goal] if goal in prev else -1": "a cost",
    "min(dist[goal], sys.maxsize)": "a cost",
    "np.float64(dist[goal])": "a cost",
    "dist[goal], route(goal)": "a cost and a route",
    "[route(goal) or None, dist[goal]]": "a route and a cost",
    "dist": "a table of distances",
    "{node: dist[node] for node in prev}": "a table of distances",
    "{node: prev.get(node) or -1 for node in graph}": "a table of parents",
    "prev | {start: start}": "a table of parents",
    "dist, prev": "a table of distances and a table of parents",
    "{node: route(node) for node in prev}": "a table of routes",
}


def checked(cell, result, *edits, promise="cheapest"):
    return ml.check_solver(cell(SEARCH, ("RESULT", result), *edits), promise, graphs=True)


@pytest.mark.parametrize("result", RESULTS)
def test_each_usual_result_passes_and_its_reading_is_named(cell, result):
    report = checked(cell, result, *[] if "goal" in result else [NO_GOAL])
    assert report.message.endswith(f"read as {RESULTS[result]}."), report
    assert report.replay().trace.error is None


@pytest.mark.parametrize("result", RESULTS)
def test_each_usual_result_of_a_wrong_search_fails(cell, result):
    report = checked(cell, result, ("d + w < dist[v]", "v not in prev"))
    assert (report.problem, len(report.maze)) == ("not-cheapest", 3), report
    assert report.png().startswith(b"\x89PNG") and report.replay().trace.error is None


@pytest.mark.parametrize(
    ("loop", "form"),
    [
        ("v, w in graph[u].items()", "a dict of dicts"),
        ("v, w in graph.get(u, [])", "a dict of lists of pairs"),
        ("w, v in graph[u]", "a dict of lists of (weight, name) pairs"),
        ("v, w in [(v, 1) for v in graph[u] + []]", "a dict of lists of names"),
        ("v, w in [(v, 1) for v in graph[u] - {u}]", "a dict of sets of names"),
        ("v, w in [(v, graph.cost(u, v)) for v in graph.exits(u)]", "a `Graph`"),
    ],
)
def test_a_search_gets_the_form_that_it_was_written_for(cell, loop, form):
    report = checked(cell, "route(goal)", ("v, w in graph[u].items()", loop), promise="shortest")
    assert report.ok and f"given each graph as {form}," in report.message, report


@pytest.mark.parametrize(
    ("result", "edits", "problem", "fact"),
    [
        ("dist[goal] + 1, route(goal)", [], "not-cheapest", "read as a cost"),
        ("dist, dict.fromkeys(graph, start)", [], "false-route", "read as a table of parents"),
        ("dist[goal], route(goal) or [goal]", [], "false-route", "there is no route"),
        ("dist[goal] if goal in prev else 0", [], "false-route", "there is no route"),
        ("dist[goal] or False", [], "missed-route", "From A to A"),
        ("len(prev), dist[goal]", [], "bad-route", "not a list of nodes"),
        ("None", [("graph, start, goal", "graph, start, n")], "missed-route", "there is a route"),
        ("goal in prev", [], "bad-route", "not a list of nodes"),
        ("{node: (dist[node], prev[node]) for node in prev}", [], "bad-route", "not a list"),
        ("dist | {'E': 1}", [NO_GOAL], "not-cheapest", "to E"),
        ("dist[goal]", [('float("inf")', "9999")], "false-route", "9999"),
        ("route(goal)", [('float("inf")', "9999")], "missed-route", "graph of 3 nodes"),
        ("dist", [("graph[u].items()", "graph.pop(u, {}).items()")], "changed-maze", "changed the graph"),
        ("dist", [("    def route", "    graph[start].clear()\n    def route")], "changed-maze", "changed the graph"),
    ],
)  # fmt: skip
def test_each_part_of_a_result_is_judged(cell, result, edits, problem, fact):
    report = checked(cell, result, *edits)
    assert report.problem == problem and fact in report.message, report
    assert report.slip != "ignores-an-end"


@pytest.mark.parametrize("promise", ["any", "shortest"])
def test_a_cost_must_be_that_of_the_route_beside_it(cell, promise):
    assert checked(cell, "dist[goal], route(goal)", promise=promise).ok
    direct = "dist[goal], [start, goal] if goal in graph[start] and goal != start else route(goal)"
    assert checked(cell, direct, promise=promise).problem == "bad-route"


def test_an_optional_third_parameter_is_a_goal_only_if_it_works_as_one(cell):
    assert checked(cell, "dist if seen is None else None", ("goal)", "seen=None)")).ok
    assert checked(cell, "dist[goal]", ("start, goal", "start, goal=None")).ok


@pytest.mark.parametrize("parameters", ["start, goal, graph", "n, graph, start, goal", "graph, start, goal, visited"])  # fmt: skip
def test_the_lambda_that_is_offered_works(cell, parameters):
    function = cell(SEARCH, ("RESULT", "dist[goal]"), ("graph, start, goal", parameters))
    report = ml.check_solver(function, "cheapest", graphs=True)
    assert report.problem == "crashed", report
    offered = eval(re.search("`(lambda .*?)`", report.hint)[1], {"f": function})
    assert ml.check_solver(offered, "cheapest", graphs=True).ok


def test_numbered_nodes_are_named_as_the_cause(cell):
    report = checked(cell, "dist", ("dict.fromkeys(graph, inf)", "[inf] * len(graph)"))
    assert report.slip == "numbered-nodes"


def test_a_lesson_still_takes_only_a_route_or_none(cell):
    loop = "v, w in graph[u].items()", "v, w in [(v, graph.cost(u, v)) for v in graph.exits(u)]"
    for result, problem in ("route(goal)", "false-route"), ("dist[goal]", "bad-route"):
        assert ml.check("my_dijkstra", cell(SEARCH, ("RESULT", result), loop)).problem == problem


def test_the_graph_acts_and_fails_as_a_dict(cell):
    emptied = "graph[u].items()", "left.pop(u, {}).items()"
    copied = "    while heap", "    left = __import__('copy').deepcopy(graph)\n    while heap"
    assert checked(cell, "dist", emptied, copied).ok
    assert "'dict' object has no attribute 'nodes'" in checked(cell, "graph.nodes").message
