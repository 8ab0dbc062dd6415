from random import Random

import pytest

import mazelab as ml
from mazelab.core.solvers.heuristics import HEURISTICS, heuristic_for
from mazelab.run.terrain import with_terrain


def field(rows, cols, grid="square"):
    maze = ml.Maze(rows, cols, grid=grid)
    maze.carve_all()
    return maze


def looked_at(maze, name, **options):
    return [change.cell for change in ml.record_solver(maze, name, **options).changes("look")]


def cost(maze, name, **options):
    return ml.route_cost(maze, ml.solve(maze, name, **options))


@pytest.mark.parametrize("grid", ["square", "hex", "octile"])
def test_the_default_guess_is_exact_on_an_open_field_of_cheap_terrain(grid):
    maze = field(4, 5, grid)
    maze.terrain = [[0.25] * 5] * 4
    guess = heuristic_for(maze, None)
    for start in maze.cells():
        for goal in maze.cells():
            assert guess(start, goal) == pytest.approx(
                cost(maze, "dijkstra", start=start, goal=goal)
            )


@pytest.mark.parametrize("name", HEURISTICS)
def test_every_named_heuristic_finds_the_cheapest_route_on_squares(name):
    maze = with_terrain(field(12, 12), seed=1)
    maze.terrain = maze.terrain / 8
    assert cost(maze, "astar", heuristic=name) == cost(maze, "dijkstra")


def test_a_guess_that_is_low_but_erratic_still_finds_the_cheapest_route():
    for seed in range(10):
        maze, rng = with_terrain(field(6, 6), patch=1, seed=seed), Random(seed)
        guesses = {c: rng.random() * cost(maze, "dijkstra", start=c) for c in maze.cells()}
        found = cost(maze, "astar", heuristic=lambda cell, goal, known=guesses: known[cell])
        assert found == cost(maze, "dijkstra")


def test_a_weight_trades_cost_for_fewer_cells():
    maze = with_terrain(field(20, 20), seed=1)
    looks = [looked_at(maze, "astar", weight=weight) for weight in (0, 1, 2, 5)]
    assert len(looks[0]) > len(looks[1]) > len(looks[2]) > len(looks[3])
    assert all(len(cells) == len(set(cells)) for cells in looks)
    cheapest = cost(maze, "dijkstra")
    assert cheapest < cost(maze, "astar", weight=5) <= 5 * cheapest


@pytest.mark.parametrize("name", ["astar", "greedy"])
def test_an_open_field_is_crossed_without_a_wasted_look(name):
    assert len(looked_at(field(9, 14), name)) == 8 + 13


def test_searching_from_both_ends_looks_at_fewer_cells():
    maze, ends = field(25, 25), {"start": (12, 8), "goal": (12, 16)}
    assert len(looked_at(maze, "bidirectional", **ends)) < len(looked_at(maze, "bfs", **ends)) / 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"heuristic": "crow"}, "Choose from manhattan"),
        ({"heuristic": lambda cell, goal: None}, "estimate must be a number"),
        ({"heuristic": lambda cell, goal: float("nan")}, "estimate must be a finite number"),
        ({"weight": -1}, "0 or more"),
        ({"weight": "2"}, "must be a number"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ml.solve(field(2, 2), "astar", **options)
