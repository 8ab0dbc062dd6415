"""Every solver, on every kind of maze, with networkx as the judge."""

from itertools import pairwise
from random import Random

import networkx as nx
import numpy as np
import pytest

import mazelab as ml
from mazelab.core.solvers.walkers import GaveUpError

SHORTEST = {"bfs", "flood", "bidirectional", "dead_end_fill"}
CHEAPEST = {"dijkstra", "astar", "bidirectional_dijkstra"}
SUITED = [(name, grid) for name, solver in ml.SOLVERS.items() for grid in solver.grids]


def random_maze(seed, grid="square"):
    """From scattered islands to an open field, with or without a mask and terrain."""
    rng = Random(seed)
    rows, cols = rng.randint(1, 8), rng.randint(1, 11)
    mask = [[seed % 3 or rng.random() < 0.85 for _ in range(cols)] for _ in range(rows)]
    mask[0][0] = True
    maze = ml.Maze(rows, cols, grid=grid, mask=mask)
    openness = rng.choice([0.2, 0.4, 0.6, 0.8, 1])
    for cell in maze.cells():
        for other in maze.neighbors(cell):
            if cell < other and rng.random() < openness:
                maze.carve(cell, other)
    if seed % 2:
        maze.terrain = [rng.choices([0.1, 0.5, 1, 7], k=cols) for _ in range(rows)]
    maze.start, maze.goal = rng.choices(maze.cells(), k=2)
    return maze


def judge(name, maze, cells):
    graph = nx.DiGraph()
    graph.add_nodes_from(cells)
    graph.add_weighted_edges_from((a, b, maze.cost(a, b)) for a in cells for b in maze.exits(a))
    ends = maze.start, maze.goal
    try:
        route = ml.solve(maze, name)
    except GaveUpError:
        assert name == "wall_follower"
        piece = graph.subgraph(nx.descendants(graph, maze.start) | {maze.start})
        assert maze.goal in piece and not nx.is_tree(piece.to_undirected())
        return "gave up"
    if not nx.has_path(graph, *ends):
        assert route is None
        return "no route"
    assert (route[0], route[-1]) == ends
    assert nx.is_simple_path(graph, route)
    if name == "tremaux":
        assert route == ml.solve(maze, "dfs")
    if name in SHORTEST:
        assert len(route) - 1 == nx.shortest_path_length(graph, *ends)
    if name in CHEAPEST:
        assert ml.route_cost(maze, route) == pytest.approx(nx.dijkstra_path_length(graph, *ends))
    return "solved"


@pytest.mark.parametrize(("name", "grid"), SUITED)
def test_loops_islands_masks_and_terrain(name, grid):
    mazes = [random_maze(seed, grid) for seed in range(150)]
    assert {judge(name, maze, maze.cells()) for maze in mazes} >= {"solved", "no route"}


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_tiles(name):
    for seed in range(40):
        tiles = ml.TileGrid.from_maze(random_maze(seed))
        judge(name, tiles, [tuple(tile) for tile in np.argwhere(tiles.tiles).tolist()])


@pytest.mark.parametrize("name", ml.SOLVERS)
@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (3, 25), (25, 3)])
def test_a_perfect_maze_has_one_answer_however_often_it_is_solved(name, shape):
    maze = ml.generate(*shape, seed=1)
    graph = nx.Graph(maze.passages())
    graph.add_node(maze.start)
    expected, before = nx.shortest_path(graph, maze.start, maze.goal), maze.copy()
    assert ml.solve(maze, name) == ml.solve(maze, name) == expected
    assert maze == before


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_start_equal_to_goal(name):
    for maze in ml.Maze(3, 3), ml.generate(3, 3, seed=0):
        assert ml.solve(maze, name, start=(1, 1), goal=(1, 1)) == [(1, 1)]


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_an_end_in_a_wall(name):
    tiles = ml.TileGrid.from_maze(ml.braid(ml.generate(3, 4, seed=0)))
    for wall in tiles.find(ml.Tile.WALL):
        assert ml.solve(tiles, name, goal=wall) is None
    with pytest.raises(ValueError, match="WALL"):
        ml.solve(tiles, name, start=(0, 0))
    with pytest.raises(ValueError, match="solid"):
        ml.solve(ml.Maze(1, 2, mask=[[1, 0]]), name, goal=(0, 1))


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_a_recording_ends_with_the_same_route(name):
    maze = ml.braid(ml.generate(6, 7, seed=2), 0.3)
    trace = ml.record_solver(maze, name)
    assert (trace.error, trace.route) == (None, ml.solve(maze, name))
    assert trace.count("mark") > 5


@pytest.mark.parametrize("name", ["wall_follower", "tremaux"])
def test_a_walker_never_jumps(name):
    maze = ml.braid(ml.generate(6, 7, seed=2), 0.5)
    walk = [change.cell for change in ml.record_solver(maze, name).changes("focus")]
    assert (walk[0], walk[-1]) == (maze.start, maze.goal)
    assert all(b in maze.exits(a) for a, b in pairwise(walk))
