"""Pictures of graphs, and the numbers and words that go with a run."""

import io

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
import pytest
from PIL import Image

import mazelab as ml
from mazelab.display.figures import offscreen
from mazelab.display.graph_geometry import RADIUS, GraphGeometry
from mazelab.display.graph_layout import layout
from mazelab.display.graph_scene import geometry_of, scene_of
from mazelab.display.pictures import png_of
from mazelab.display.plot import maze_figure
from mazelab.display.stage import Stage
from mazelab.display.theme import LAYERS

ROADS = {"A": {"B": 9, "C": 2}, "B": {"D": 1}, "C": {"B": 5}}


def drawn(scene, name):
    (layer,) = [layer for (each, _), layer in scene.layers.items() if each == name] or [None]
    shapes = layer.drawn if layer else []
    return shapes[:-1] if isinstance(shapes, list) else shapes


def dijkstra():
    return ml.record_solver(ROADS, "dijkstra", start="A", goal="D")


def test_names_weights_and_arrows():
    scene = Stage(dijkstra()).views[0].scene
    assert (drawn(scene, "names"), drawn(scene, "weights")) == (list("ABCD"), list("9215"))
    tips = drawn(scene, "arrows")[:, 0]
    gaps = np.linalg.norm(tips - scene.geometry.centres("BCDB"), axis=1)
    assert np.allclose(gaps, RADIUS, atol=0.08)


def test_a_beaten_offer_is_struck_out_as_it_happens():
    stage, seen = Stage(trace := dijkstra()), []
    scene = stage.views[0].scene
    for step in trace.stops:
        stage.show([step])
        seen.append((sorted(drawn(scene, "notes")), drawn(scene, "beaten")))
    assert (["0", "2", "7"], ["9"]) in seen
    assert seen[-1] == (["0", "2", "7", "8"], [])
    assert stage.captions[0].get_text().endswith("route of 3 moves, cost 8")


def test_costs_are_numbers_on_a_small_maze_only():
    small, large = (ml.with_terrain(ml.generate(n, n, seed=1)) for n in (4, 17))
    scene = Stage(trace := ml.record_solver(small, "dijkstra")).views[0].scene
    assert drawn(scene, "current label") == [f"{ml.route_cost(small, trace.route):g}"]
    assert len(drawn(scene, "labels")) == trace.count("cost") - 2
    assert not Stage(ml.record_solver(large, "dijkstra")).views[0].scene.numbered


def test_labels_take_the_place_of_costs():
    assert drawn(Stage(dijkstra(), labels={"B": "h=3"}).views[0].scene, "notes") == ["h=3"]
    plain, labelled = (ml.animate(dijkstra(), frames=3, labels=x) for x in (None, {"B": 1}))
    assert plain._repr_mimebundle_()["text/plain"] != labelled._repr_mimebundle_()["text/plain"]


def test_a_race_on_terrain_reports_cost():
    maze = ml.with_terrain(ml.braid(ml.generate(6, 6, seed=2)))
    stage = Stage([ml.record_solver(maze, name) for name in ("bfs", "dijkstra")])
    stage.show([-1, -1])
    costs = [ml.route_cost(maze, trace.route) for trace in stage.traces]
    assert [float(each.get_text().split("cost ")[1]) for each in stage.captions] == costs


def test_a_discard_is_drawn_on_the_stale_wall():
    stage = Stage(trace := ml.record_generator(4, 5, seed=3))
    step = next(n for n, s in enumerate(trace.steps) if any(c.kind == "discard" for c in s.changes))
    stage.show([step])
    wall, scene = trace.changes("discard")[0].detail, stage.views[0].scene
    middle = scene.geometry.wall_between(wall.origin, wall.cell).mean(axis=0)
    assert np.allclose(drawn(scene, "discarded").mean(axis=(0, 1)), middle)


def test_with_no_marks_what_was_looked_at_is_coloured():
    def peek(graph, node):
        while graph[node]:
            node = min(graph[node])
        return f"<b>{node}"

    [view] = Stage(ml.record(peek, ROADS, "A")).views
    assert view.outcome() == "returned '<b>D'"
    layers = view.scene.layers
    assert [len(layer.drawn) for (_, s), layer in layers.items() if s.label == "looked at"] == [3]


def test_nodes_that_count_as_false_are_drawn():
    trace = ml.record_solver({0: [""], "": ["$x^$"]}, start=0, goal="")
    stage = Stage(trace)
    scene = stage.views[0].scene
    stage.show([trace.stops[2]])
    assert [len(drawn(scene, name)) for name in ("start", "goal", "frontier")] == [1, 1, 1]
    assert drawn(scene, "names") == ["0", "''", "$x^$"]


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
    scene = scene_of(plt.subplots()[1], geometry_of(graph))
    drawn = []
    scene.draw = lambda name, shapes: drawn.extend(shapes)
    scene.join("tree", [("A", "B")])
    (line,) = drawn
    barbs = line[abs(line[:, 1]) > 0.1]
    assert len(barbs) == (0 if directed else 2)
    assert all(barbs[:, 0] < line[:, 0].mean())
