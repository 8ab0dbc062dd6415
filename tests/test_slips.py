"""A likely slip either works with its plain meaning, or is refused with its cause and remedy."""

import traceback
from collections import deque
from pathlib import Path

import numpy as np
import pytest
from matplotlib import pyplot
from matplotlib.colors import to_hex

import mazelab as ml
from mazelab.display.figures.sheets import offscreen, png_of
from mazelab.display.scenes.theme import NODE_SHADES
from mazelab.run.paths import PACKAGE


@pytest.fixture(scope="module")
def run():
    """Evaluate a call, as it would be typed, among the things that a learner has at hand."""
    maze, roads = ml.generate(2, 3, seed=1), {"A": {"B": 4, "C": 1}, "C": {"B": 2}}
    trace = ml.record_solver(maze)
    names = {name: getattr(ml, name) for name in ml.__all__} | {"np": np, "deque": deque}
    names |= {"maze": maze, "route": ml.solve(maze), "moves": ml.distances(maze), "trace": trace}
    names |= {"roads": roads, "graph": ml.Graph(roads, start="A", goal="B")}
    names |= {"towns": {"Arad": ["Sibiu"]}, "numbered": {2: [0], 0: [1]}}
    names |= {"bfs": lambda maze, start, goal: ml.solvers.bfs(maze, start, goal)}
    names |= {"show": lambda n=3: ml.chart(n), "film": ml.animate(trace), "shown": ml.player(trace)}
    return lambda call, **more: eval(call, names | more)


SAME_PICTURE = [
    ("plot(maze, route)", "plot(maze, route=route)"),
    ("plot(maze, np.array(route))", "plot(maze, route=route)"),
    ("plot(maze, deque(route))", "plot(maze, route=route)"),
    ("plot(maze, route=dict.fromkeys(route), ends='yes')", "plot(maze, route=route)"),
    ("plot(maze, route=True)", "plot(maze, route=route)"),
    ("plot(maze, route=False, distances=None, marks={'none': None})", "plot(maze)"),
    ("plot(trace, step=0, route=True)", "plot(trace, step=0, route=route)"),
    ("plot(trace, step=np.int64(3))", "plot(trace, step=3)"),
    ("plot(roads, ['A', 'C'])", "plot(roads, route=['A', 'C'])"),
    ("plot(graph, route=True)", "plot(graph, route=['A', 'C', 'B'])"),
    ("plot(maze, marks=route)", "plot(maze, marks={'marked': route})"),
    ("plot(maze, marks=(1, 0))", "plot(maze, marks={'marked': [(1, 0)]})"),
    ("plot(maze, marks=moves == 3)", "plot(maze, marks=[(1, 0), (1, 2)])"),
    ("plot(maze, marks={0: route})", "plot(maze, marks={'0': route})"),
    ("plot(towns, marks='Arad')", "plot(towns, marks={'marked': ['Arad']})"),
    ("plot(numbered, marks=0)", "plot(numbered, marks=[0])"),
    ("plot(maze, wall_marks=route[:2])", "plot(maze, wall_marks={'marked wall': [route[:2]]})"),
    ("plot(graph, wall_marks=graph.edges()[:1])", "plot(graph, wall_marks=[('A', 'B')])"),
    ("plot(maze, labels=moves)", "plot(maze, labels={c: moves[c] for c in maze.cells()[1:-1]})"),
    (
        "plot(maze, labels=moves * 1.0, ends=False)",
        "plot(maze, labels={c: moves[c] for c in maze.cells()}, ends=False)",
    ),
    ("plot(maze, labels=[[None, 'x', None], [None] * 3])", "plot(maze, labels={(0, 1): 'x'})"),
    ("plot(numbered, labels=['a', 'b', 'c'])", "plot(numbered, labels={0: 'a', 1: 'b', 2: 'c'})"),
    ("plot(maze, shade={c: moves[c] for c in maze.cells()})", "plot(maze, shade=moves)"),
    ("plot(maze, shade={(0, 1): 7})", "plot(maze, shade=[[None, 7, np.inf], [None] * 3])"),
    ("plot(numbered, shade=[5, 6, 9])", "plot(numbered, shade={2: 9, 0: 5, 1: 6})"),
    (
        "plot(graph, distances=True)",
        "plot(graph, shade={'A': 0, 'B': 1, 'C': 1}, shade_label='moves from start')",
    ),
    ("gallery(maze)", "gallery([maze])"),
    ("gallery(trace)", "gallery([trace])"),
    ("gallery({'A': {'B': np.int64(4)}})", "gallery([{'A': {'B': 4}}])"),
    ("charts(('a', 'b'))", "charts(('a', 'b', ''))"),
]


@pytest.mark.parametrize(("slip", "meant"), SAME_PICTURE)
def test_a_plain_meaning_is_drawn(run, slip, meant):
    with offscreen() as figures:
        run(slip), run(meant)
    assert png_of(figures[0]) == png_of(figures[1])


@pytest.mark.parametrize(
    ("slip", "meant", "warning"),
    [
        ("plot(maze, step=3)", "plot(maze)", "record_solver"),
        ("plot(maze, distances=True, shade=-moves)", "plot(maze, distances=True)", "Choose one"),
    ],
)
def test_a_layer_that_is_not_drawn_is_named(run, slip, meant, warning):
    with pytest.warns(UserWarning, match=warning):
        test_a_plain_meaning_is_drawn(run, slip, meant)


@pytest.mark.parametrize("node", ["", " ", "\0", "\u200b"])
def test_a_node_with_nothing_to_see_in_its_name_is_written_as_typed(node):
    patches = ml.plot({node: ["b"]}).patches
    assert [text for each in patches for text, _ in each.layer.words] == [repr(node), "b"]


@pytest.mark.parametrize("blank", ["\u200b", "\ufeff", "\xad", "\u2800"])
def test_a_label_that_leaves_no_ink_changes_nothing(blank):
    maze = ml.generate(3, 3, seed=1)
    with offscreen() as figures:
        ml.plot(maze, labels={(0, 1): "x", (1, 1): blank})
        ml.plot(maze, labels={(0, 1): "x"})
    assert png_of(figures[0]) == png_of(figures[1])


def test_a_shaded_node_has_the_colour_of_its_number():
    graph = ml.Graph({2: [0], 0: [1]}, positions={0: (0, 0), 1: (1, 0), 2: (2, 0)})
    patches = ml.plot(graph, shade={0: 9, 2: 1}).patches
    lefts = {to_hex(each.get_facecolor()): each.get_path().vertices[:, 0].min() for each in patches}
    assert lefts[NODE_SHADES[-1]] < 0 < 2 < lefts[NODE_SHADES[0]]


SAME_VALUE = [
    ("explore('kruskal').controls['algorithm'].options", ("kruskal",)),
    ("explore(seed=2024).controls['seed'].value", 2024),
    ("sliders(show, n=np.arange(2, 5)).controls['n'].options", (2, 3, 4)),
    ("race(each for each in [trace, trace]).name", "bfs, bfs"),
    ("list(animate_figure(chart('a'), print, np.int64(2)).frames)", [0, 1]),
    ("len(trace.changes()) == sum(len(step.changes) for step in trace.steps)", True),
    ("Graph(np.array([[0, 1], [1, 2]])).edges()", [(0, 1, 1), (1, 2, 1)]),
    ("compare({'x': lambda m, s, g: []}, 2, 2, seeds=1).mean('x', 'solved')", 0),
    ("compare({'x': lambda m, s, g: [s]}, 2, 2, seeds=1).mean('x', 'solved')", 0),
    ("(w := walk(maze), w.press('right'))[0].walker.trail", [(0, 0), (0, 1)]),
]


@pytest.mark.parametrize(("slip", "meant"), SAME_VALUE)
def test_a_plain_meaning_is_returned(run, slip, meant):
    assert run(slip) == meant


REFUSED = [
    ("plot(route, maze)", "The maze comes first"),
    ("plot('maze.txt')", "ml.load"),
    ("plot(None)", "not None.*carves in place"),
    ("plot(generate)", "the function generate. Call it"),
    ("plot([maze, maze])", "ml.gallery"),
    ("plot(maze, maze)", "ml.gallery"),
    ("plot(maze, 'My maze')", "title="),
    ("plot(maze, route, route=route)", "one route"),
    ("plot(maze, route=set(route))", "in order.*marks="),
    ("plot(maze, route={(0, 0): None, (0, 1): (0, 0)})", "route_to"),
    ("plot(maze, route=(route, 3))", r"list of \(row, col\) cells"),
    ("plot(maze, route=trace)", "trace.route"),
    ("plot(Maze(2, 2), route=True)", "no route.*distances=True"),
    ("plot(roads, route=True)", "ml.solve"),
    ("plot(roads, distances=True)", "Name a node"),
    ("plot(maze, distances=moves)", "shade="),
    ("plot(maze, shade=moves.T)", r"shape \(2, 3\), not .*\(3, 2\)"),
    ("plot(maze, shade={(0, 0): 'red'})", "a number.*labels="),
    ("plot(maze, shade=moves, shade_range=(9, 0))", "lower first"),
    ("plot(maze, marks={(0, 1): 'red'})", "labels= or shade="),
    ("plot(numbered, marks={0: 0, 1: 1})", "labels= or shade="),
    ("plot(maze, marks=[(2, 0)])", "outside the 2×3 maze"),
    ("plot(towns, marks={'home': 'Arid'})", "Did you mean 'Arad'"),
    ("plot(maze, wall_marks=[((0, 0), (1, 2))])", "cells that touch"),
    ("plot(maze, wall_marks=[((8, 8), (8, 9))])", "outside"),
    ("plot(maze, labels={'here': (0, 1)})", "keys are"),
    ("plot(roads, labels=['x', 'y', 'z'])", "dict from node"),
    ("plot(Maze(101, 100), labels=np.ones((101, 100)))", "shade="),
    ("choose({1, 2}, np.random.default_rng(1))", r"sorted\(items\)"),
    ("shuffled([1, 2], 7)", "random.Random"),
    ("route_to((0, 1), {(0, 0): None})", r"\(0, 1\) has no parent"),
    ("route_to({(0, 0): None}, (0, 0))", "goal comes first"),
    ("setattr(maze.copy(), 'goals', None)", "list of cells"),
    ("setattr(maze.copy(), 'openings', None)", "list of Edges"),
    ("solve(maze, 'astar', heuristic=lambda: 0)", "It takes no arguments"),
    ("generate(2, 3, lambda maze, rng: generate(2, 3))", "carve the maze that it is given"),
    ("record_generator(2, 3, lambda maze, rng: generate(2, 3))", "carve the maze that"),
    ("plot(maze, ends='False')", "True or False"),
    ("plot(maze, mark=route)", "Did you mean 'marks'"),
    ("plot(trace, step=9999)", r"no step 9999. Choose from 0 to \d+"),
    ("plot(trace, step=len(trace.steps) / 2)", "// 2"),
    ("gallery({'a': dict(maze=None, route=route)})", "not None"),
    ("gallery({'a': (maze, route)})", r"dict\(maze="),
    ("plot(Maze)", "the class Maze. Call it"),
    ("(setattr(g := Graph(roads), 'start', 'a'), plot(g))", "Did you mean 'A'"),
    ("chart([1, 2], [3, 4])", "ax.plot"),
    ("chart('a', size=(800, 600))", "inches"),
    ("charts('Top', 'x', 'y')", r"\(title, xlabel, ylabel\)"),
    ("animate(maze)", "not a Maze. record"),
    ("animate(trace, colums=2)", "Did you mean 'columns'"),
    ("race([trace], columns=-1)", "1 or more"),
    ("player([trace, trace])", "ml.race"),
    ("film.save(maze)", "run.gif"),
    ("animate_figure(chart('a'), show(), 3)", "no quotes or brackets"),
    ("explore(algorithm='nope')", "Choose from prim"),
    ("explore(['prim', 'kruskall'])", "Did you mean 'kruskal'"),
    ("explore(size=99)", "from 2 to 40"),
    ("explore(maze)", "ml.walk"),
    ("sliders(show, m=(1, 5))", "It takes n"),
    ("sliders(show, n=(5, 1))", r"\(low, high\)"),
    ("sliders(show, n=[])", "list of choices"),
    ("compare(['bfs'], mazes=generate)", r"Cannot call generate\(seed\)"),
    ("compare([lambda m, s, g: {s: None}], 2, 2)", "list of cells.*check_solver"),
    ("to_networkx(trace)", "trace.after"),
    ("record_solver('bfs', maze)", "The maze comes first"),
    ("record(maze, bfs)", "function first"),
    ("trace.count('looks')", "Did you mean 'look'"),
    ("check(bfs)", "name of an exercise"),
    ("check_solver(bfs, graphs=roads)", "True or False"),
    ("graph.exits(['A'])", "one node at a time"),
    ("Edge((0, 0), (0, 1)).target", "Direction.UP"),
]


@pytest.mark.parametrize(("slip", "message"), REFUSED)
def test_a_refusal_names_the_remedy(run, slip, message):
    with pytest.raises((TypeError, ValueError), match=message):
        run(slip)
    assert "show()" in slip or not pyplot.get_fignums()


ANYTHING = "None; True; -1; 2.5; 'maze.txt'; []; {}; (9, 9); route; {(0, 1): 2}; maze; trace; bfs"
LAYERS = "route", "distances", "shade", "marks", "wall_marks", "labels", "positions"
DOORS = [
    *(f"plot({subject}, {layer}=x)" for subject in ("maze", "graph") for layer in LAYERS),
    *("plot(x)", "plot(maze, x)", "plot(trace, step=x)", "gallery(x)", "gallery({'a': x})"),
    *("charts(x)", "chart('a', size=x)", "animate(x)", "animate(trace, width=x)", "race(x)"),
    *("player(x)", "shown.go_to(x)", "shown.save(x)", "film.save(x)"),
    *("explore(size=x)", "explore(algorithm=x)", "sliders(x, n=(1, 2))", "walk(x)", "compare(x)"),
    *("stats(x)", "measure(x)", "distances(maze, x)", "to_networkx(x)", "with_diagonals(x)"),
    *("Graph(x)", "Graph({'A': x})", "graph.cost('A', x)", "Edge(x, 0).target", "Direction(x)"),
    *("record(x, maze)", "record_solver(maze, x)", "record_generator(2, 2, x)", "trace.count(x)"),
    *("to_text(x)", "to_text(maze, x)", "to_text(maze, route=x)", "save(x, 'a.json')"),
    *(
        "save(maze, x, style='none')",
        "plot_reading(x)",
        "load('S.E', wall=x)",
        "load('S.E', goal=x)",
    ),
    *("TileGrid.from_maze(x)", "TileGrid(3, 3).find(x)", "TileGrid(3, 3).cell_at(x)"),
    *("check(x, bfs)", "check_solver(bfs, x)", "check_counterexample(x, bfs)"),
]


@pytest.mark.parametrize("door", DOORS)
def test_no_error_comes_from_deep_inside(run, door, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refusals = []
    for value in ANYTHING.split("; "):
        try:
            with offscreen():
                run(door, x=run(value))
        except (TypeError, ValueError) as error:
            refusals.append((value, traceback.extract_tb(error.__traceback__)))
    assert refusals
    for value, frames in refusals:
        # An enum raises again what its own _missing_ raised.
        *_, last = (frame for frame in frames if Path(frame.filename).name != "enum.py")
        assert Path(last.filename).is_relative_to(PACKAGE) and last.line.startswith("raise"), value
