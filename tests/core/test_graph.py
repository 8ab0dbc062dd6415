import math
from itertools import pairwise
from random import Random

import networkx as nx
import numpy as np
import pytest

import mazelab as ml
from mazelab.run.jobs import LARGE_GRAPH, solver_job

WEIGHTS = {"A": {"C": 4, "B": 1}, "C": {}, "B": {"C": 2}}
NAMES = [0, "", 1, "a", (1, "x"), frozenset({2}), 2.5, b"b", "0", (0, 0, 0), -1, "z"]


@pytest.mark.parametrize(
    "graph",
    [
        ml.Graph({"A": {"C": 4, "B": 1}, "B": {"C": 2}}),
        ml.Graph({"A": [("C", 4), ("B", 1)], "B": (["C", 2],)}),
        ml.Graph({"A": {"C": {"weight": 4}, "B": {}}, "B": {"C": np.uint8(2)}}),
        ml.Graph([("A", "C", 4), ("A", "B"), ["B", "C", 2.0]], directed=True),
        ml.Graph(nx.DiGraph([("A", "C", {"weight": 4}), ("A", "B"), ("B", "C", {"weight": 2})])),
    ],
)
def test_every_form_gives_the_same_graph(graph):
    assert graph == WEIGHTS and graph.directed
    assert (graph.exits("A"), graph.exits("C"), graph.cost("B", "C")) == (["C", "B"], [], 2)
    assert ("A" in graph, "Z" in graph, [] in graph, graph.get("Z")) == (True, False, False, None)
    assert ml.Graph(ml.to_networkx(graph)) == graph


def test_which_edges_are_two_way():
    assert ml.Graph([("A", "B")]) == ml.Graph({"A": ["B"]}, directed=False)
    assert not ml.Graph({"A": ["B"], "B": ["A"]}).directed
    assert ml.Graph({"A": {"B": 1}, "B": {"A": 2}}).directed
    assert ml.Graph({"A": ["B"], "B": ["C"]}, directed=False).exits("B") == ["C", "A"]


@pytest.mark.parametrize(
    ("typed", "exits"),
    [
        ({(0, 0): [(0, 1)]}, {(0, 1): 1}),
        ({(0, 0): [((0, 1), 3)]}, {(0, 1): 3}),
        ({0: [(1, 5)]}, {1: 5}),
        ({"A": [("B", 1)], ("B", 1): []}, {("B", 1): 1}),
    ],
)
def test_the_keys_tell_a_pair_from_a_node(typed, exits):
    assert ml.Graph(typed)[next(iter(typed))] == exits


@pytest.mark.parametrize(
    ("typed", "options", "words"),
    [
        ({"A": {"B": "4"}}, {}, "'A' to 'B' has the weight '4', which is text"),
        ({"A": [(4, "B")]}, {}, "after the node"),
        ([("A", "B", math.nan)], {}, "weight nan"),
        ([("A", "B", math.inf)], {}, "leave the edge out"),
        ({"A": {"B": True}}, {}, "not an int or a float"),
        ({0: [(0, 1)], (0, 1): []}, {}, "could be a node"),
        ({"A": ["B", ("C", 2)]}, {}, "could be a node"),
        ([("A", "B", 1), ("B", "A", 2)], {}, "two weights, 1 and 2"),
        ({"A": {"B": 1}, "B": {"A": 2}}, {"directed": False}, "two weights"),
        ([[1, 2], [0, 3], [0, 3], [1, 2]], {}, r"dict\(enumerate\(rows\)\)"),
        ([[1], [0, 2], [1]], {}, "enumerate"),
        ([[(1, 4), (2, 1)], [(0, 4), (2, 2)], [(0, 1), (1, 2)]], {}, "enumerate"),
        ({"A": [("B", 4, "road")]}, {}, "dict from node to weight"),
        ({(0, 0): [[0, 1]]}, {}, "not a list"),
        ({"(0, 0)": [[0, 1]], "(0, 1)": []}, {}, "not a list"),
        ({"0": [1], "1": [2], "2": []}, {}, r"int\(key\)"),
        ({"0": [[1, 5]], "1": []}, {}, r"int\(key\)"),
        ({"A": {"B": {"cost": 9}}}, {}, "weight='cost'"),
        (nx.Graph([(0, 1, {"length": "9.5"})]), {}, "weight='length'"),
        ({"A": {"B": {"cost": 9}, "C": {}}}, {"weight": "cost"}, "'A' to 'C' has no 'cost'"),
        (WEIGHTS, {"weight": len}, "name of an attribute"),
        (nx.path_graph(3).nodes, {}, "graph itself"),
        (nx.MultiGraph([(0, 1)]).edges([0], keys=True), {}, "graph itself"),
        (nx.to_dict_of_dicts(nx.MultiGraph([(0, 1)])), {}, "graph itself"),
        ({"A": "BC"}, {}, "must be a list"),
        ({"A": [None]}, {}, "None cannot be a node"),
        ([([0, 0], [0, 1], 1)], {}, "not a list"),
        (["AB"], {}, "An edge is"),
        ([[0, 1, 0], [1, 0, 1], [0, 1, 0]], {}, "adjacency matrix"),
        ("graph.csv", {}, "made from a dict"),
        (WEIGHTS, {"positions": {"A": (0, 0)}}, "no position for 'C'"),
        (WEIGHTS, {"positions": dict.fromkeys("ABC", "far")}, "two numbers"),
    ],
)
def test_bad_graphs(typed, options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        ml.Graph(typed, **options)


@pytest.mark.parametrize(
    ("graph", "options", "words"),
    [
        ({"Arad": ["Sibiu"]}, {"start": "arrad", "goal": "Sibiu"}, "Did you mean 'Arad'"),
        ({1: [2]}, {"start": "1", "goal": 2}, "Did you mean 1"),
        (WEIGHTS, {"goal": None}, "goal="),
        (WEIGHTS, {"algorithm": "flood"}, "needs a grid"),
        (WEIGHTS, {"algorithm": "wall_follower"}, "needs a grid"),
        (WEIGHTS, {"algorithm": "astar", "heuristic": "manhattan"}, "needs a grid"),
        (WEIGHTS, {"algorithm": "astar", "heuristic": {"A": 1}}, "no estimate for 'C'"),
        (WEIGHTS, {"algorithm": "dead_end_fill"}, "one-way"),
        ({"A": {"C": 1}, "Y": {"Z": -2}}, {}, "'Y' to 'Z' weighs -2"),
        ({"A": {"C": -1}}, {"algorithm": "astar"}, "negative"),
        ({"A": {"C": -1}}, {"algorithm": "bidirectional_dijkstra"}, "negative"),
        ([("A", "C")], {}, r"ml.Graph\(edges\)"),
    ],
)
def test_bad_calls(graph, options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        ml.solve(graph, **{"start": "A", "goal": "C"} | options)


def test_a_route_along_no_edge_has_no_cost():
    with pytest.raises(ValueError, match="No edge leads from 'C' to 'A'"):
        ml.route_cost(WEIGHTS, ["C", "A"])


@pytest.mark.parametrize(
    "guess", [{"A": 3, "B": 9, "C": 0}, lambda n: 9 * (n == "B"), lambda n, goal: 9 * (n == "B")]
)
def test_the_users_heuristic_is_used(guess):
    assert ml.solve(WEIGHTS, "astar", start="A", goal="C") == ["A", "B", "C"]
    assert ml.solve(WEIGHTS, "astar", start="A", goal="C", heuristic=guess) == ["A", "C"]


def test_ties_go_by_name_where_names_compare_and_else_as_written():
    for late, early in ("B", "C"), (1, "C"):
        graph = {"S": {early: 2, late: 2}, early: {"G": 2}, late: {"G": 2}}
        assert ml.solve(graph, start="S", goal="G")[1] == ("B" if late == "B" else early)


def test_a_maze_becomes_a_graph_with_its_ends_and_costs():
    maze = ml.with_terrain(ml.braid(ml.generate(6, 7, seed=1)))
    graph = ml.Graph(maze)
    assert ml.solve(graph) == ml.solve(maze)
    assert ml.route_cost(graph, ml.solve(graph, "bidirectional")) >= ml.route_cost(
        maze, ml.solve(maze)
    )


def test_the_costs_of_a_subclass_of_maze_are_checked():
    class Tolls(ml.Maze):
        def cost(self, a, b):
            return float("nan")

    maze = Tolls(1, 2)
    maze.carve_all()
    with pytest.raises(ValueError, match="finite"):
        ml.Graph(maze)


@pytest.mark.parametrize("seed", range(150))
def test_every_solver_against_networkx(seed):
    rng = Random(seed)
    nodes = rng.sample(NAMES, rng.randint(1, len(NAMES)))
    network = nx.empty_graph(nodes, nx.DiGraph if seed % 2 else nx.Graph)
    for _ in range(rng.randint(0, 3 * len(nodes))):
        network.add_edge(rng.choice(nodes), rng.choice(nodes), weight=rng.choice([0, 1, 1, 2, 2.5]))
    start, goal = rng.choice(nodes), rng.choice(nodes)
    given = [network, ml.Graph(network), nx.to_dict_of_dicts(network)][seed % 3]
    for name, solver in ml.SOLVERS.items():
        if not solver.graphs or (not solver.one_way and ml.Graph(network).one_way_edge):
            continue
        route = ml.solve(given, name, start=start, goal=goal)
        assert (route is not None) == nx.has_path(network, start, goal), name
        if seed < 12:
            assert ml.record_solver(given, name, start=start, goal=goal).route == route
        if route is None:
            continue
        assert (route[0], route[-1], len(set(route))) == (start, goal, len(route)), name
        assert all(network.has_edge(a, b) for a, b in pairwise(route)), name
        if name in ("bfs", "bidirectional", "dead_end_fill"):
            assert len(route) - 1 == nx.shortest_path_length(network, start, goal), name
        if name in ("dijkstra", "astar", "bidirectional_dijkstra"):
            assert ml.route_cost(given, route) == nx.dijkstra_path_length(network, start, goal)


def test_the_searches_go_on_after_they_first_meet():
    roads = [("S", "M", 6), ("M", "G", 6), ("S", "A", 4), ("A", "B", 3), ("B", "G", 4)]
    route = ml.solve(ml.Graph(roads), "bidirectional_dijkstra", start="S", goal="G")
    assert route == ["S", "A", "B", "G"]


def large_network(kind, weights):
    rng, network = Random(1), nx.empty_graph(LARGE_GRAPH // 3, kind)
    nodes = list(network)
    for _ in range(LARGE_GRAPH + 100):
        network.add_edge(*rng.sample(nodes, 2), weight=rng.choice(weights))
    return network


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph])
@pytest.mark.parametrize("weights", [[1], [0, 1, 2, 7], [2**60, 2**60 + 1]])
def test_a_large_graph_is_searched_from_both_ends(kind, weights):
    network = large_network(kind, weights)
    graph, rng = ml.Graph(network), Random(2)
    name = "bidirectional" if weights == [1] else "bidirectional_dijkstra"
    assert solver_job(graph, None, 0, 1, {}).algorithm.name == name
    for _ in range(3 if max(weights) > 2**53 else 60):
        start, goal = rng.sample(range(len(graph)), 2)
        route = ml.solve(graph, start=start, goal=goal)
        assert (route is not None) == nx.has_path(network, start, goal)
        if route:
            assert (route[0], route[-1], len(set(route))) == (start, goal, len(route))
            assert ml.route_cost(graph, route) == nx.bidirectional_dijkstra(network, start, goal)[0]


def test_a_large_graph_is_still_searched_for_the_nearest_of_its_goals():
    network = large_network(nx.Graph, [1, 2, 7])
    graph = ml.Graph(network, start=0)
    graph.goals = tuple(range(1, 20))
    costs = nx.single_source_dijkstra_path_length(network, 0)
    assert ml.route_cost(graph, ml.solve(graph)) == min(costs[goal] for goal in graph.goals)


def test_a_recording_counts_the_expansions_of_both_sides_on_one_way_edges():
    graph = {"S": {"A": 1, "X": 9, "Y": 9}, "A": {"B": 1}, "B": {"G": 1}}
    trace = ml.record_solver(graph, "bidirectional_dijkstra", start="S", goal="G")
    assert [change.cell for change in trace.changes("look")] == ["S", "G", "B"]


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_networkx_edges_are_read_as_their_graph_is(kind):
    network = kind([(0, 1, {"weight": 5}), (1, 2, {"weight": 7})])
    for view in network.edges, network.edges(data=True), network.edges(data="weight"):
        assert ml.Graph(view) == ml.Graph(network)
        assert ml.solve(view, start=2, goal=0) == (None if network.is_directed() else [2, 1, 0])
    assert ml.Graph(nx.path_graph(3).edges()).edges() == [(0, 1, 1), (1, 2, 1)]


def test_lists_that_can_only_be_edges_are_edges():
    assert ml.Graph([[0, 1], [1, 2], [2, 0]]).edges() == [(0, 1, 1), (0, 2, 1), (1, 2, 1)]
    assert ml.Graph([[1, 2], [2, 3]]).edges() == [(1, 2, 1), (2, 3, 1)]


def test_weights_under_another_name_are_asked_for_only_where_they_matter():
    roads = {"A": {"B": {"km": 1}, "C": {"km": 9}}, "B": {"C": {"km": 2}}}
    ends = {"start": "A", "goal": "C"}
    for given in roads, nx.DiGraph(roads):
        assert ml.solve(ml.Graph(given, weight="km"), **ends) == ["A", "B", "C"]
        assert ml.solve(ml.Graph(given, weight=None), **ends) == ["A", "C"]
        assert ml.solve(given, "bfs", **ends) == ["A", "C"]
        assert ml.record(lambda graph: graph["A"]["C"]["km"], given).result == 9
        assert ml.player(ml.record_solver(given, "bfs", **ends)) and ml.plot(given)
        for solve in ml.solve, ml.record_solver:
            with pytest.raises(ValueError, match="weight='km'"):
                solve(given, **ends)
        with pytest.raises(ValueError, match="weight='km'"):
            ml.route_cost(given, ["A", "C"])


def test_of_parallel_edges_the_cheapest_counts():
    edges = [("A", "B", {"weight": weight}) for weight in (5, 2, 3)]
    for given in edges, nx.MultiGraph(edges), nx.MultiDiGraph(edges), {"A": [("B", 5), ("B", 2)]}:
        for directed in None, True, False:
            assert ml.Graph(given, directed=directed).cost("A", "B") == 2


@pytest.mark.parametrize("name", [None, "dijkstra", "astar"])
def test_very_large_weights_are_added_exactly(name):
    close = {"S": {"A": 2**60 + 1, "B": 2**60}, "A": {"G": 1}, "B": {"G": 1}}
    vast = {"S": {"A": 1.5e308, "B": 1e308}, "A": {"G": 1e308}, "B": {"G": 1e308}}
    for graph in close, vast:
        assert ml.solve(graph, name, start="S", goal="G") == ["S", "B", "G"]
        trace = ml.record_solver(graph, name, start="S", goal="G")
        assert trace.route == ["S", "B", "G"] and ml.player(trace)


@pytest.mark.parametrize("seed", range(10))
def test_a_graph_keeps_all_the_goals_of_its_maze(seed):
    maze = ml.with_terrain(ml.braid(ml.generate(6, 7, seed=seed)))
    maze.goals = [(5, 6), (5, 0), (0, 6)]
    graph = ml.Graph(maze).copy()
    assert graph.goals == maze.goals and ml.Graph(graph, goal=(1, 1)).goals == ((1, 1),)
    assert ml.route_cost(maze, ml.solve(graph)) == ml.route_cost(maze, ml.solve(maze))
    assert len(ml.solve(graph, "bfs")) == len(ml.solve(maze, "bfs"))


def test_a_recording_uses_the_solver_that_solve_would():
    assert ml.record_solver(WEIGHTS, start="A", goal="C").route == ["A", "B", "C"]
    maze = ml.braid(ml.generate(6, 7, seed=1))
    assert ml.record_solver(maze).name == "bfs"
    assert ml.record_solver(ml.with_terrain(maze)).name == "dijkstra"


def test_a_function_that_is_given_networkx_edges_gets_edges():
    network = nx.path_graph(3)
    for view in network.edges, network.edges(data=True):
        assert ml.record(lambda edges: list(edges), view).result == list(view)


def test_a_near_name_is_shown_in_full_beside_the_one_that_was_asked_for():
    asked, meant = (f"Heathrow Airport Terminal {n} Underground Station" for n in (3, 5))
    with pytest.raises(ValueError, match=f"no node '{asked}'. Did you mean '{meant}'"):
        ml.Graph({meant: []}).exits(asked)
