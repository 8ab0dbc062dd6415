"""What every solver promises."""

from random import Random

import networkx as nx
import pytest

import mazelab as ml

GRIDS = ["square", "hex", "octile"]


def random_mazes(grid, terrain=False):
    """Mazes with loops, islands and holes, each with its graph."""
    for seed in range(40):
        rng = Random(seed)
        rows, cols = rng.randint(1, 7), rng.randint(1, 7)
        mask = [[seed % 2 or rng.random() < 0.85 for _ in range(cols)] for _ in range(rows)]
        mask[0][0] = True
        maze = ml.Maze(rows, cols, grid=grid, mask=mask)
        if terrain:
            maze.terrain = [[rng.choice([1, 3, 9]) for _ in range(cols)] for _ in range(rows)]
        graph = nx.empty_graph(maze.cells(), nx.DiGraph)
        for a in maze.cells():
            for b in maze.neighbors(a):
                if rng.random() < 1.4 / maze.grid.sides:
                    maze.carve(a, b)
                    graph.add_edge(a, b, cost=maze.cost(a, b))
                    graph.add_edge(b, a, cost=maze.cost(b, a))
        maze.start, maze.goal = rng.choices(maze.cells(), k=2)
        yield maze, graph


@pytest.mark.parametrize(
    ("name", "grid"), [(name, grid) for name, each in ml.SOLVERS.items() for grid in each.grids]
)
def test_a_route_is_sound_and_none_means_there_is_none(name, grid):
    outcomes = set()
    for maze, graph in random_mazes(grid):
        before, exists = maze.copy(), nx.has_path(graph, maze.start, maze.goal)
        try:
            route = ml.solve(maze, name)
        except RuntimeError:  # A wall follower may give up.
            assert name == "wall_follower" and exists
            continue
        outcomes.add(exists)
        assert (route is not None) == exists
        assert maze == before
        if exists:
            assert (route[0], route[-1]) == (maze.start, maze.goal)
            assert nx.is_simple_path(graph, route)
    assert outcomes == {True, False}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("name", "weight"), [("bfs", None), ("flood", None), ("dijkstra", "cost"), (None, "cost")]
)
def test_the_best_route_is_found(name, weight, grid):
    for maze, graph in (*random_mazes(grid), *random_mazes(grid, terrain=True)):
        if nx.has_path(graph, maze.start, maze.goal):
            route = ml.solve(maze, name)
            best = nx.shortest_path_length(graph, maze.start, maze.goal, weight)
            assert (ml.route_cost(maze, route) if weight else len(route) - 1) == pytest.approx(best)


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_the_smallest_cases(name):
    assert ml.solve(ml.Maze(1, 1), name) == [(0, 0)]
    assert ml.solve(ml.Maze(1, 2), name) is None
    assert ml.solve(ml.generate(3, 3, seed=0), name, start=(1, 1), goal=[1, 1]) == [(1, 1)]
    assert ml.solve(ml.generate(1, 3, seed=0), name) == [(0, 0), (0, 1), (0, 2)]


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_a_perfect_maze_has_one_route(name):
    maze = ml.generate(9, 12, seed=4)
    assert ml.solve(maze, name) == nx.shortest_path(nx.Graph(maze.passages()), (0, 0), (8, 11))


@pytest.mark.parametrize("grid", GRIDS)
def test_both_depth_first_searches_agree(grid):
    for maze, _ in random_mazes(grid):
        assert ml.solve(maze, "dfs") == ml.solve(maze, "recursive_dfs")
