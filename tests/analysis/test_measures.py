import json
from collections import Counter
from dataclasses import asdict
from itertools import pairwise
from random import Random

import networkx as nx
import pytest

import mazelab as ml
from mazelab.analysis import route_counting
from mazelab.analysis.measures import measure


def field(rows, cols):
    maze = ml.Maze(rows, cols)
    maze.carve_all()
    return maze


def random_maze(seed):
    rng = Random(seed)
    maze = ml.Maze(rng.randint(1, 4), rng.randint(1, 5), grid=rng.choice(["square", "hex"]))
    openness = rng.uniform(0.4, 0.8)
    for cell in maze.cells():
        for other in maze.neighbors(cell):
            if cell < other and rng.random() < openness:
                maze.carve(cell, other)
    maze.start, maze.goal = rng.choices(maze.cells(), k=2)
    return maze


def graph_of(maze):
    return nx.Graph({cell: maze.exits(cell) for cell in maze.cells()})


def test_against_networkx():
    for seed in range(200):
        maze = random_maze(seed)
        graph, found = graph_of(maze), measure(maze, max_routes=50)
        degrees = [degree for _, degree in graph.degree]
        distance = nx.single_source_shortest_path_length(graph, maze.start)
        piece = graph.subgraph(distance)
        routes = sum(1 for _ in nx.all_simple_paths(graph, maze.start, maze.goal))
        assert found.dead_ends == degrees.count(1)
        assert found.junctions == sum(degree > 2 for degree in degrees)
        assert found.mean_distance == sum(distance.values()) / len(distance)
        assert found.route_length == distance.get(maze.goal)
        assert (found.routes, found.routes_exact) == (min(routes, 50), routes <= 50)
        assert found.longest_route_exact == nx.is_tree(piece)
        assert found.longest_route <= nx.diameter(piece)
        assert found.longest_route == nx.diameter(piece) or not found.longest_route_exact

        corridors = nx.utils.UnionFind(map(frozenset, graph.edges))
        for cell in graph:
            if graph.degree[cell] == 2:
                corridors.union(*map(frozenset, graph.edges(cell)))
        assert found.corridors == Counter(map(len, corridors.to_sets()))


@pytest.mark.parametrize(("side", "routes"), [(1, 1), (2, 2), (3, 12), (4, 184), (5, 8512)])
def test_routes_across_an_open_square(side, routes):
    found = measure(field(side, side), max_routes=routes)
    assert (found.routes, found.routes_exact, found.difficulty) == (routes, True, 0)


def test_bounds_are_labelled():
    text = repr(measure(field(60, 60)))
    assert "routes            at least 1,000" in text
    assert "longest_route     at least 118" in text


def test_counting_stops_when_it_has_done_too_much(monkeypatch):
    monkeypatch.setattr(route_counting, "MAX_JUNCTION_VISITS", 100)
    found = measure(field(4, 4))
    assert 1 < found.routes < 184
    assert not found.routes_exact


def test_a_maze_small_enough_to_measure_by_eye():
    # S - o - o
    # |       |
    # o - o   o
    # |       |
    # o   E - o
    maze = ml.Maze(3, 3)
    maze.goal = (2, 1)
    route = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]
    for a, b in [*pairwise(route), ((0, 0), (1, 0))]:
        maze.carve(a, b)
    maze.carve((1, 0), (1, 1))
    maze.carve((1, 0), (2, 0))
    assert repr(measure(maze)).splitlines() == [
        "cells             9",
        "dead_ends         3 (33.3%)",
        "junctions         1",
        "branching         2.00",
        "mean_corridor     2.67",
        "longest_corridor  6",
        "mean_distance     2.2",
        "route_length      5",
        "longest_route     7",
        "routes            1",
        "difficulty        3",
    ]


def test_no_route_and_several_goals():
    sealed = measure(ml.Maze(2, 2))
    assert (sealed.route_length, sealed.routes, sealed.difficulty) == (None, 0, None)
    maze = field(1, 6)
    maze.goals = [(0, 5), (0, 2)]
    assert measure(maze).route_length == 2


def test_values_are_plain_python_and_tiles_count_as_cells():
    maze = ml.braid(ml.generate(6, 9, seed=1), 0.5)
    values = asdict(measure(maze))
    assert {type(value) for value in values.values()} == {int, float, bool, dict}
    assert json.dumps(values) == json.dumps(asdict(measure(ml.TileGrid.from_maze(maze))))


def test_a_maze_that_never_leads_away_from_the_goal_has_no_difficulty():
    assert measure(ml.generate(10, 10, "binary_tree", seed=0)).difficulty == 0
