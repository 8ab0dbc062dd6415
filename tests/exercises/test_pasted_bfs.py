"""In lesson 15 the reader pastes two searches and types a graph. None may break the cells below."""

from contextlib import chdir

import nbformat
import pytest
from lesson_exercises import ROOT, lesson_exercises, parsed, says

import mazelab as ml

LESSON = nbformat.read(ROOT / "notebooks" / "15_any_graph.ipynb", as_version=4)


def cell_with(text):
    return next(c.source for c in LESSON.cells if c.cell_type == "code" and text in c.source)


def run(*cells):
    names = {"__name__": "__main__", "display": lambda shown: None}
    imports = cell_with("import mazelab").partition("links =")[0]
    with chdir(ROOT / "notebooks"):
        for index, source in enumerate([imports, *cells]):
            parsed(source, filename := f"<cell {index}>")
            exec(compile(source, filename, "exec"), names)
    return names


BFS, CHOICE = cell_with("def my_bfs"), cell_with("bfs_anywhere")
LADDERS = cell_with("class WordGraph"), cell_with("def ladder")
BY_INDEX = BFS.replace(
    "for neighbor in maze.exits(cell):",
    "for i in range(len(maze.exits(cell))):\n            neighbor = maze.exits(cell)[i]",
)
WHOLE_ROUTES = """
def my_bfs(maze, start, goal):
    routes, seen = [(start,)], []
    while routes:
        route = routes.pop(0)
        if route[-1] == goal:
            return route
        if route[-1] not in seen:
            seen.append(route[-1])
            routes += [(*route, other) for other in maze.exits(route[-1])]
"""


@pytest.mark.parametrize("paste", [BFS, WHOLE_ROUTES, BY_INDEX], ids=["parents", "routes", "index"])
def test_a_right_paste_climbs_the_ladder(paste):
    names = run(paste, CHOICE, *LADDERS)
    assert names["search"] is names["my_bfs"], names["report"]
    assert "moves: 9" in names["ladder"]("maze", "exit")


@pytest.mark.parametrize(
    ("problem", "fragment", "paste"),
    [
        ("not-attempted", "No function is called", ""),
        ("not-attempted", "No function is called", BFS.replace("my_bfs", "bfs")),
        ("not-attempted", "not written yet", "def my_bfs(*_): raise NotImplementedError"),
        ("crashed", "UNKNOWN_NAME", BFS.replace("ml.route_to", "rebuild_route")),
        ("crashed", "It uses `start`", BFS.replace("[start]", "[maze.start]")),
        ("crashed", "too many values", BFS.replace("cell = queue", "row, col = cell = queue")),
        ("crashed", "It uses `cells`", BFS.replace("return None", "maze.cells()")),
        ("crashed", "has no len", BFS.replace("while queue", "while queue and len(maze)")),
        ("never-ends", "still running", BFS.replace("queue.popleft()", "queue[0]")),
        ("not-shortest", "newest-first", BFS.replace("popleft", "pop")),
        ("bad-route", "backwards", BFS.replace("(goal, parent)", "(goal, parent)[::-1]")),
        ("false-route", "no route", BFS.replace("return None", "return []")),
        ("borrowed", "own `bfs`", "def my_bfs(*given): return ml.solvers.bfs(*given)"),
        (
            "too-many-looks",
            "each vertex only once",
            WHOLE_ROUTES.replace("route[-1] not in seen", "True").replace(
                "route[-1])]", "route[-1]) if other not in seen]"
            ),
        ),
    ],
    ids=lambda value: value[:16],
)
def test_a_wrong_paste_is_explained_and_set_aside(problem, fragment, paste):
    names = run(paste, CHOICE)
    report = names["report"]
    assert report.problem == problem, report
    assert says(report, fragment), report
    assert names["search"] is ml.solvers.bfs


LESSON_08 = lesson_exercises(ROOT / "notebooks" / "08_dijkstra_and_a_star.ipynb")
WRITTEN = next(exercise for exercise in LESSON_08 if exercise.name == "my_dijkstra")
DIJKSTRA = WRITTEN.solution
NO_DIJKSTRA, DIJKSTRA_CHOICE = cell_with("my_dijkstra = None"), cell_with("dijkstra_anywhere")
TYPED = cell_with("my_edges = [")
COMPARISON = cell_with("def compare"), cell_with("compare(my_edges"), cell_with("player(my_run)")


def compared(paste, typed=TYPED):
    return run(BFS, "search = my_bfs", paste, DIJKSTRA_CHOICE, typed, *COMPARISON)


@pytest.mark.parametrize("paste", [DIJKSTRA, *WRITTEN.answers["right"]], ids=len)
def test_a_dijkstra_that_passes_lesson_08_runs_on_the_typed_graph(paste, capsys):
    names = compared(paste)
    assert names["cheapest"] is names["my_dijkstra"], names["report"]
    printed = capsys.readouterr().out
    assert "BFS: ['home', 'shop', 'bank', 'school'], moves 3, cost 22" in printed
    assert "Your Dijkstra: ['home', 'park', 'pool', 'gym', 'school'], moves 4, cost 14" in printed


@pytest.mark.parametrize(
    ("problem", "fragment", "paste"),
    [
        ("not-attempted", "No function is called", NO_DIJKSTRA),
        ("not-attempted", "No function is called", DIJKSTRA.replace("my_dijkstra", "dijkstra")),
        ("not-attempted", "not written yet", WRITTEN.cells["exercise"].source),
        ("crashed", "UNKNOWN_NAME", DIJKSTRA.replace("ml.route_to", "rebuild_route")),
        ("not-cheapest", "costs", "my_dijkstra = my_bfs"),
        ("borrowed", "own `dijkstra`", "def my_dijkstra(*all): return ml.solvers.dijkstra(*all)"),
    ],
    ids=lambda value: value[:16],
)
def test_the_package_stands_in_for_a_missing_or_wrong_dijkstra(problem, fragment, paste, capsys):
    report = compared(paste)["report"]
    assert report.problem == problem, report
    assert says(report, fragment), report
    cheapest = "['home', 'park', 'pool', 'gym', 'school'], moves 4, cost 14"
    assert f"The package's Dijkstra: {cheapest}" in capsys.readouterr().out


@pytest.mark.parametrize("paste", [NO_DIJKSTRA, DIJKSTRA], ids=["the package's", "pasted"])
@pytest.mark.parametrize(
    ("edges", "start", "goal", "printed"),
    [
        ([(0, 1), (1, 2), (0, 2, 5)], 0, 2, "Dijkstra: [0, 1, 2], moves 2, cost 2"),
        ([("a", "b"), ("b", "c")], "a", "c", "Every edge costs 1"),
        ([("a", "a"), ("a", "b"), ("b", "a")], "a", "a", "['a'], moves 0, cost 0"),
        ([("a", "b"), ("c", "d")], "a", "d", "No route leads from a to d"),
        ([("a", "b", -1), ("b", "c", 2)], "a", "c", "negative weight"),
        ([("a", "b")], "home", "b", "no node 'home'"),
        ([("a", "b", "far")], "a", "b", "Fix my_edges"),
        ([("a", "b"), ("c",)], "a", "b", "Fix my_edges"),
        ([], "a", "b", "Fix my_edges"),
    ],
)
def test_any_typed_graph_plays_or_is_explained(edges, start, goal, printed, paste, capsys):
    compared(paste, f"my_edges, my_start, my_goal = {edges, start, goal}")
    assert printed in capsys.readouterr().out
