from dataclasses import astuple
from random import Random

import networkx as nx
import pytest

import mazelab as ml


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("seed", range(25))
def test_stats_and_distances_agree_with_networkx(grid, seed):
    rng = Random(seed)
    maze = ml.Maze(rng.randint(1, 6), rng.randint(1, 6), grid=grid)
    graph = nx.empty_graph(maze.cells())
    for a in maze.cells():
        for b in maze.neighbors(a):
            if rng.random() < 0.3:
                maze.carve(a, b)
                graph.add_edge(a, b)
    before, source = maze.copy(), rng.choice(maze.cells())
    assert astuple(ml.stats(maze))[:6] == (
        len(graph),
        len(nx.node_connected_component(graph, maze.start)),
        graph.number_of_edges(),
        len(nx.cycle_basis(graph)),
        sum(degree == 1 for _, degree in graph.degree),
        nx.is_tree(graph),
    )
    lengths = nx.shortest_path_length(graph, source)
    expected = [lengths.get(cell, -1) for cell in maze.cells()]
    assert ml.distances(maze, source).ravel().tolist() == expected
    assert maze == before


@pytest.mark.parametrize("grid", ["square", "hex", "octile"])
@pytest.mark.parametrize("shape", [(40, 41), (1, 300), (300, 1), (150, 2)])
def test_cycles_are_counted_in_every_piece(grid, shape):
    rng, maze = Random(0), ml.Maze(*shape, grid=grid)
    for a in maze.cells():
        for b in maze.neighbors(a):
            if rng.random() < 1 / maze.grid.sides:
                maze.carve(a, b)
    assert ml.stats(maze).loops == len(nx.cycle_basis(nx.Graph(maze.passages())))


def test_masked_cells_are_not_counted():
    maze = ml.generate(2, 2, seed=0, mask=[[1, 0], [1, 1]])
    assert astuple(ml.stats(maze))[:6] == (3, 3, 2, 0, 2, True)
    assert ml.stats(ml.TileGrid.from_maze(maze)) == ml.stats(maze)
    assert ml.distances(maze).tolist() == [[0, -1], [1, 2]]
