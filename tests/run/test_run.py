import random
import subprocess
import sys
from functools import partial

import numpy as np
import pytest

import mazelab as ml


def test_importing_is_light():
    code = "import sys, mazelab; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mazelab" in loaded
    assert not {"matplotlib", "ipywidgets", "numba", "PIL"} & set(loaded)


def test_a_fresh_seed_is_kept_and_global_state_is_left_alone():
    state = random.getstate()
    maze = ml.generate(8, 8)
    assert ml.generate(8, 8, seed=maze.seed) == maze
    assert ml.generate(8, 8).seed != maze.seed
    assert random.getstate() == state


def test_zero_and_numpy_integers_are_seeds():
    maze = ml.generate(8, 8, seed=np.int64(0), bias=0.5)
    assert (repr(maze.seed), maze.algorithm, maze.options) == ("0", "prim", {"bias": 0.5})
    assert maze == ml.generate(8, 8, seed=0, bias=0.5)


def test_own_functions_get_their_arguments_and_options():
    def one_wall(maze, rng, side):
        maze.carve(maze.root, maze.neighbors(maze.root)[side])

    maze = ml.generate(3, 3, one_wall, root=[1, 1], side=2)
    assert (maze.passages(), maze.algorithm) == ([((1, 1), (2, 1))], "one_wall")
    assert ml.generate(3, 3, partial(one_wall, side=0)).algorithm == "one_wall"
    route = ml.solve(maze, lambda maze, start, goal: [start, goal], start=[1, 1], goal=[2, 1])
    assert route == [(1, 1), (2, 1)]


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"seed": -7}, ValueError, "seed must be 0 or more"),
        ({"seed": 1.5}, TypeError, "seed must be a whole number"),
        ({"root": (3, 0)}, ValueError, "outside"),
        ({"algorithm": "prims"}, ValueError, "Unknown generator 'prims'.*backtracker"),
        ({"grid": "round"}, ValueError, "Unknown grid.*hex"),
        ({"grid": "octile"}, ValueError, "does not work on"),
        ({"bias": 2}, ValueError, "from -1 to 1"),
        ({"bias": "up"}, TypeError, "bias must be a number"),
        ({"bais": 1}, TypeError, "bais.*bias"),
        ({"algorithm": lambda maze: None}, TypeError, "maze, rng"),
    ],
)
def test_bad_input_to_generate(options, error, words):
    with pytest.raises(error, match=words):
        ml.generate(3, 3, **options)


def test_bad_input_to_solve():
    with pytest.raises(ValueError, match=", ".join(ml.SOLVERS)):
        ml.solve(ml.Maze(2, 2), "best")
    with pytest.raises(ValueError, match="outside"):
        ml.solve(ml.Maze(2, 2), goal=(2, 2))
    with pytest.raises(TypeError, match="Expected a maze"):
        ml.solve("+--+")
    with pytest.raises(ValueError, match="WALL"):
        ml.solve(ml.TileGrid(5, 5))


def test_running_out_of_depth_names_the_iterative_algorithm():
    length = sys.getrecursionlimit() + 10
    with pytest.raises(ValueError, match='"backtracker"'):
        ml.generate(1, length, "recursive_backtracker")
    with pytest.raises(ValueError, match='"dfs"'):
        ml.solve(ml.generate(1, length), "recursive_dfs")


def test_a_solver_cannot_change_the_maze():
    maze, tiles = ml.Maze(1, 2), ml.TileGrid.from_maze(ml.Maze(1, 2))
    with pytest.raises(ValueError, match="read-only"):
        ml.solve(maze, lambda maze, start, goal: maze.carve(start, goal))
    ml.solve(tiles, lambda grid, start, goal: grid.carve(start, goal))
    assert maze == tiles.to_maze() == ml.Maze(1, 2)


def test_the_nearest_goal_is_chosen():
    maze = ml.generate(1, 6, seed=0)
    maze.start, maze.goals = (0, 2), [(0, 5), (0, 0)]
    assert ml.solve(maze)[-1] == (0, 0)
    maze.terrain = [[9, 1, 1, 1, 1, 1]]
    assert ml.solve(maze)[-1] == (0, 5)


@pytest.mark.parametrize("seed", range(8))
def test_among_many_goals_on_terrain_the_cheapest_is_chosen(seed):
    maze = ml.with_terrain(ml.braid(ml.generate(8, 9, seed=seed)), patch=2)
    maze.goals = maze.cells()[20::7]
    costs = [ml.route_cost(maze, ml.solve(maze, goal=goal)) for goal in maze.goals]
    assert ml.route_cost(maze, ml.solve(maze)) == min(costs)


@pytest.mark.parametrize("name", ml.SOLVERS)
def test_a_solver_that_counts_moves_goes_to_the_goal_fewest_moves_away(name):
    maze = ml.generate(1, 6, seed=0)
    maze.start, maze.goals, maze.terrain = (0, 2), [(0, 5), (0, 0)], [[9, 1, 1, 1, 1, 1]]
    goal = (0, 0) if name in ("bfs", "flood", "bidirectional", "dead_end_fill") else (0, 5)
    assert ml.solve(maze, name)[-1] == ml.record_solver(maze, name).ends[1] == goal


def test_a_diagonal_is_one_move_to_a_solver_that_counts_them():
    maze = ml.Maze(5, 5, grid="octile")
    maze.carve_all()
    maze.goals = [(0, 4), (3, 3)]
    assert (ml.solve(maze)[-1], ml.solve(maze, "bfs")[-1]) == ((0, 4), (3, 3))


@pytest.mark.parametrize("name", [None, "astar"])
def test_of_goals_that_cost_the_same_fewest_moves_wins_and_then_the_first(name):
    maze = ml.generate(1, 6, seed=0)
    maze.start, maze.goals, maze.terrain = (0, 3), [(0, 0), (0, 5)], [[1, 1, 1, 1, 1, 2]]
    assert ml.solve(maze, name)[-1] == (0, 5)
    maze.terrain = [[1, 2, 1, 1, 1, 2]]
    for goals in [(0, 1), (0, 5)], [(0, 5), (0, 1)]:
        maze.goals = goals
        assert ml.solve(maze, name)[-1] == goals[0]


def test_many_goals_take_one_search(monkeypatch):
    maze = ml.with_terrain(ml.braid(ml.generate(12, 12, seed=1)))
    maze.goals = maze.cells()[-24:]
    moves, cost = [], ml.Maze.cost
    monkeypatch.setattr(ml.Maze, "cost", lambda *move: moves.append(move[1:]) or cost(*move))
    assert ml.solve(maze)[-1] in maze.goals
    assert len(moves) == len(set(moves)) > 100


def test_the_default_solver_respects_the_one_way_doors_of_a_subclass():
    class Doors(ml.Maze):
        def exits(self, cell):
            return [b for b in super().exits(cell) if (cell, b) != ((0, 1), (1, 1))]

    maze = Doors(2, 2)
    maze.carve_all()
    assert ml.solve(maze) == [(0, 0), (1, 0), (1, 1)]


def test_a_flood_that_cannot_walk_back_says_why():
    maze = ml.generate(1, 4, seed=1)
    maze.walls[0, 2] |= 1 << ml.Direction.LEFT
    with pytest.raises(ValueError, match="one side only"):
        ml.solve(maze)
    assert ml.solve(maze, "bfs") == maze.cells()
