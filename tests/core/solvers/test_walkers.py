import pytest

import mazelab as ml
from mazelab.core.solvers.walkers import GaveUpError


def field(rows, cols, grid="square"):
    maze = ml.Maze(rows, cols, grid=grid)
    maze.carve_all()
    return maze


def test_each_hand_keeps_to_its_own_side():
    maze = field(3, 3)
    assert ml.solve(maze, "wall_follower") == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    assert ml.solve(maze, "wall_follower", hand="right") == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


@pytest.mark.parametrize("hand", ["left", "right"])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_ends_on_the_outer_wall_are_always_joined(hand, grid):
    maze = ml.braid(ml.generate(5, 6, grid=grid, seed=4))
    border = [(row, col) for row, col in maze.cells() if row in (0, 4) or col in (0, 5)]
    for start in border:
        for goal in border:
            assert ml.solve(maze, "wall_follower", start=start, goal=goal, hand=hand)[-1] == goal


def test_a_goal_on_an_island_is_given_up_on_and_a_sealed_one_has_no_route():
    maze = field(5, 5)
    maze.goal = (2, 2)
    with pytest.raises(GaveUpError, match="tremaux"):
        ml.solve(maze, "wall_follower")
    assert ml.solve(maze, "tremaux")[-1] == (2, 2)
    trace = ml.record_solver(maze, "wall_follower")
    assert "gave up" in trace.error
    assert trace.count("mark") == 16
    for neighbor in maze.neighbors(maze.goal):
        maze.build(maze.goal, neighbor)
    assert ml.solve(maze, "wall_follower") is None


def test_tremaux_walks_every_passage_twice_before_saying_no():
    maze = field(4, 5)
    for neighbor in maze.neighbors(maze.goal):
        maze.build(maze.goal, neighbor)
    trace = ml.record_solver(maze, "tremaux")
    assert trace.route is None
    assert trace.count("focus") - 1 == 2 * len(maze.passages())


def test_filling_a_perfect_maze_leaves_only_the_route():
    maze = ml.generate(6, 8, seed=1)
    trace = ml.record_solver(maze, "dead_end_fill")
    assert {change.cell for change in trace.changes("mark")} == set(maze.cells()) - set(trace.route)


def test_the_wall_follower_refuses_diagonals_and_a_third_hand():
    with pytest.raises(ValueError, match="does not work on the octile grid"):
        ml.solve(field(3, 3, "octile"), "wall_follower")
    with pytest.raises(ValueError, match="Choose from left, right"):
        ml.solve(field(3, 3), "wall_follower", hand="both")
