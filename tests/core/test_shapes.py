import math

import networkx as nx
import numpy as np
import pytest

import mazelab as ml


@pytest.mark.parametrize("seed", range(5))
def test_a_diagonal_is_open_when_both_ways_round_its_corner_are(seed):
    tiles = ml.load(np.random.default_rng(seed).random((6, 9)) < 0.25, wall=1)
    for maze in tiles, ml.braid(ml.generate(7, 5, seed=seed)):
        eight = ml.with_diagonals(maze)
        for cell in maze.cells():
            two_steps = [far for near in maze.exits(cell) for far in maze.exits(near)]
            diagonals = {far for far in two_steps if far != cell and two_steps.count(far) == 2}
            assert set(eight.exits(cell)) == set(maze.exits(cell)) | diagonals


def test_diagonal_routes():
    maze = ml.load("S..\n...\n#.E", diagonals=True)
    assert ml.route_cost(maze, ml.solve(maze)) == pytest.approx(2 * math.sqrt(2))
    assert ml.solve(ml.load("S#\n#E", diagonals=True)) is None
    assert ml.with_diagonals(maze) == maze


def test_hexagons_have_no_diagonals():
    with pytest.raises(ValueError, match="needs a square grid"):
        ml.with_diagonals(ml.generate(3, 3, grid="hex"))


def test_a_perfect_maze_is_a_tree():
    graph = ml.to_networkx(ml.generate(5, 7, grid="hex", seed=1))
    assert nx.is_tree(graph)
    assert len(graph) == 35


def test_terrain_weighs_each_direction():
    maze = ml.braid(ml.generate(8, 8, seed=1))
    maze.terrain = np.random.default_rng(0).integers(1, 9, maze.shape)
    cheapest = nx.dijkstra_path_length(ml.to_networkx(maze), maze.start, maze.goal)
    assert cheapest == ml.route_cost(maze, ml.solve(maze))
