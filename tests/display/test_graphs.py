"""Pictures of graphs, and the numbers and words that go with a run."""

import io

import networkx as nx
import numpy as np
import pytest
from PIL import Image

import mazelab as ml
from mazelab.display.figures.plot import maze_figure
from mazelab.display.figures.sheets import offscreen, png_of
from mazelab.display.scenes.graph_geometry import RADIUS, GraphGeometry
from mazelab.display.scenes.graph_layout import layout
from mazelab.display.scenes.theme import DPI, LAYERS
from mazelab.display.still import still

ROADS = {"A": {"B": 9, "C": 2}, "B": {"D": 1}, "C": {"B": 5}}


def scene(subject, **layers):
    return still([(None, layers | {"maze": subject})]).scenes[0]


def drawn(scene, name):
    """The words of the layers of that name, or else their shapes."""
    layers = [layer for layer in scene.layers if layer.depth == list(LAYERS).index(name)]
    return [x for layer in layers for x in [text for text, _ in layer.words] or layer.shapes]


def dijkstra():
    return ml.record_solver(ROADS, "dijkstra", start="A", goal="D")


def captions(animation):
    animation.draw(animation.frames[-1])
    return [text.get_text() for ax in animation.figure.axes for text in ax.texts]


def test_names_weights_and_arrows():
    roads = scene(ROADS)
    assert (drawn(roads, "names"), drawn(roads, "weights")) == (list("ABCD"), list("9215"))
    tips = np.array(drawn(roads, "arrows"))[:, 0]
    assert np.allclose(np.linalg.norm(tips - roads.centres("BCDB"), axis=1), RADIUS, atol=0.08)


def test_numbers_keep_their_figures():
    weights = [329.99, 745.49, 1075.49, 10250.5, 123456789, 0.00012345, 0.1 + 0.2, 2**0.5, 1e4 / 3]
    graph = {"hub": dict(enumerate(weights))}
    assert drawn(scene(graph), "weights") == [*map(str, weights[:6]), "0.3", "1.414", "3333.33"]
    trace = ml.record_solver({"A": {"B": 329.99}, "B": {"C": 745.49}}, start="A", goal="C")
    assert "1075.48" in drawn(scene(trace), "notes")
    assert captions(ml.animate(trace))[0].endswith("cost 1075.48")
    listed = [change.detail.text for change in trace.changes("add")]
    assert listed[1:] == ["(329.99, 0, 'B')", "(1075.48, 0, 'C')"]


@pytest.mark.parametrize("stem", ["Heathrow Airport Terminal ", "long " * 12, "迷宫" * 12])
def test_names_that_differ_are_drawn_differently(stem):
    names = GraphGeometry(ml.Graph(nx.path_graph([stem + end for end in "245"]))).names
    assert [lines[-1][-1] for lines in names] == list("245")


@pytest.mark.parametrize("make", [nx.path_graph, nx.cycle_graph, nx.star_graph, nx.complete_graph])
@pytest.mark.parametrize("name", ["{} Street Underground", "{}" + "n" * 19])
def test_eight_names_of_twenty_letters_can_be_read(make, name):
    graph = scene(make([name.format(letter) for letter in "ABCDEFGH"]))
    assert DPI * graph.inches * LAYERS["names"].size >= 12


def test_a_beaten_offer_is_struck_out_as_it_happens():
    trace = dijkstra()
    scenes = [scene(trace, step=step) for step in trace.stops]
    seen = [(sorted(drawn(each, "notes")), drawn(each, "beaten")) for each in scenes]
    assert (["0", "2", "7"], ["9"]) in seen
    assert seen[-1] == (["0", "2", "7", "8"], [])
    assert captions(ml.animate(trace))[0].endswith("route of 3 moves, cost 8")


def test_costs_are_numbers_on_a_small_maze_only():
    small, large = (ml.with_terrain(ml.generate(n, n, seed=1)) for n in (4, 17))
    numbered = scene(trace := ml.record_solver(small, "dijkstra"))
    assert drawn(numbered, "current label") == [f"{ml.route_cost(small, trace.route):g}"]
    assert len(drawn(numbered, "labels")) == trace.count("cost") - 2
    assert not drawn(scene(ml.record_solver(large, "dijkstra")), "labels")


def test_labels_take_the_place_of_costs():
    assert drawn(scene(dijkstra(), labels={"B": "h=3"}), "notes") == ["h=3"]
    plain, labelled = (ml.animate(dijkstra(), frames=3, labels=x) for x in (None, {"B": 1}))
    assert plain._repr_mimebundle_()["text/plain"] != labelled._repr_mimebundle_()["text/plain"]


def test_a_race_on_terrain_reports_cost():
    maze = ml.with_terrain(ml.braid(ml.generate(6, 6, seed=2)))
    traces = [ml.record_solver(maze, name) for name in ("bfs", "dijkstra")]
    costs = [ml.route_cost(maze, trace.route) for trace in traces]
    assert [float(each.split("cost ")[1]) for each in captions(ml.animate(traces))] == costs


def test_a_discard_is_drawn_on_the_stale_wall():
    trace = ml.record_generator(4, 5, seed=3)
    step = next(n for n, s in enumerate(trace.steps) if any(c.kind == "discard" for c in s.changes))
    wall = trace.changes("discard")[0].detail
    cross = np.mean(drawn(scene(trace, step=step), "discarded"), axis=(0, 1))
    assert np.allclose(cross[::-1], np.mean([wall.origin, wall.cell], axis=0))


def test_with_no_marks_what_was_looked_at_is_coloured():
    def peek(graph, node):
        while graph.get(node):
            node = min(graph[node])
        return f"<b>{node}"

    trace = ml.record(peek, ROADS, "A")
    assert captions(ml.animate(trace))[0].endswith("returned '<b>D'")
    assert len(drawn(scene(trace), "visited")) == 3 and "expanded" in scene(trace).legend


def test_nodes_that_count_as_false_are_drawn():
    trace = ml.record_solver({0: [""], "": ["$x^$"]}, start=0, goal="")
    early = scene(trace, step=trace.stops[2])
    assert [len(drawn(early, name)) for name in ("start", "goal", "frontier")] == [1, 1, 1]
    assert drawn(early, "names") == ["0", "''", "$x^$"]


def test_positions_have_y_upward_and_reach_the_pixels():
    places = {"low": (0, 0), "high": (0, 5)}
    figure = maze_figure({"low": ["high"]}, positions=places, marks={"x": ["high"]}, legend=False)
    pixels = np.asarray(Image.open(io.BytesIO(png_of(figure))).convert("RGB"))
    colour = list(bytes.fromhex(LAYERS["marks"].color[1:]))
    rows = np.argwhere((pixels == colour).all(axis=2))[:, 0]
    assert len(rows) > 100 and rows.mean() < len(pixels) / 2


@pytest.mark.parametrize("seed", range(6))
def test_a_layout_repeats_and_keeps_thirty_nodes_apart(seed):
    graph = ml.Graph(nx.gnm_random_graph(5 + 5 * seed, 4 + 8 * seed, seed, directed=seed % 2))
    points = GraphGeometry(graph).points
    layout.cache_clear()
    assert np.array_equal(points, GraphGeometry(graph).points)
    gaps = np.linalg.norm(points[:, None] - points, axis=2)
    assert np.sort(gaps, axis=1)[:, 1].min() > 3 * RADIUS


def test_a_crowded_graph_says_that_it_hides_its_weights():
    legend = maze_figure(nx.les_miserables_graph()).legends[0]
    assert [text.get_text() for text in legend.get_texts()] == ["edge (too many to show weights)"]


def test_a_gallery_tells_bare_graphs_from_panels():
    panels = {"dict": ROADS, "nx": nx.path_graph(1), "odd": {"maze": {"exit": 2}}}
    panels |= {"layers": {"maze": ROADS, "route": ["A", "C"]}, "maze": ml.generate(2, 2)}
    with offscreen():
        assert [ax.get_title() for ax in ml.gallery(panels)] == list(panels)
        assert [len(ml.gallery(one)) for one in (ROADS, {0: [1], 1: []}, nx.path_graph(3))] == [
            1
        ] * 3


@pytest.mark.parametrize(
    ("graph", "layers", "words"),
    [
        (ROADS, {"route": ["A", "b"]}, "Did you mean 'B'"),
        (ROADS, {"distances": True}, "Name a node"),
        ({}, {}, "nothing to draw"),
        (nx.path_graph(500), {}, "too large to draw"),
        (ml.Maze(2, 2), {"positions": {}}, "Only a graph"),
    ],
)
def test_bad_pictures(graph, layers, words):
    with pytest.raises(ValueError, match=words):
        maze_figure(graph, **layers)


@pytest.mark.parametrize("directed", [False, True])
def test_a_parent_pointer_is_an_arrow_unless_edges_are(directed):
    graph = ml.Graph([("A", "B")], directed=directed, positions={"A": (0, 0), "B": (1, 0)})
    run = scene(ml.record_solver(graph, start="A", goal="B"), step=-2)
    (line,) = drawn(run, "tree")
    barbs = line[abs(line[:, 1]) > 0.1]
    assert len(barbs) == (0 if directed else 2)
    assert all(barbs[:, 0] < line[:, 0].mean())
