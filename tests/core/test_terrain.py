import numpy as np
import pytest

import mazelab as ml
from mazelab.run.terrain import with_terrain


def test_shares_are_exact_and_the_original_is_untouched():
    maze = ml.generate(10, 20, seed=1)
    costs, counts = np.unique(with_terrain(maze, 0.3, 0.1).terrain, return_counts=True)
    assert (costs.tolist(), counts.tolist()) == ([1, 3, 9], [120, 60, 20])
    assert (maze.terrain, maze.options) == (None, {})


def test_shares_count_only_cells_inside_the_mask():
    maze = ml.Maze(10, 10, mask=np.arange(100).reshape(10, 10) < 40)
    assert (with_terrain(maze, 0, 0.5, seed=0).terrain[maze.mask] == 9).sum() == 20


def test_terrain_comes_in_patches():
    def alike(patch):
        terrain = with_terrain(ml.Maze(40, 40), patch=patch, seed=0).terrain
        return (terrain[1:] == terrain[:-1]).mean()

    assert alike(1) < 0.5 < 0.75 < alike(4) < alike(10)


def test_a_seed_names_one_terrain():
    assert with_terrain(ml.Maze(9, 14), seed=0).fingerprint == "34ee1f8d21c9"
    maze = ml.generate(9, 14, seed=5)
    assert with_terrain(maze) == with_terrain(maze, seed=5) != with_terrain(maze, seed=0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mud": 30}, "from 0 to 1"),
        ({"mud": 0.6, "swamp": 0.6}, "1 or less"),
        ({"patch": 0}, "1 or more"),
        ({"seed": -1}, "0 or more"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        with_terrain(ml.Maze(3, 3), **options)


def test_costs_that_would_overflow_are_refused_and_not_taken_for_no_route():
    maze = ml.generate(2, 2, seed=1)
    maze.terrain = [[1, 1e308], [1e308, 1e308]]
    with pytest.raises(ValueError, match="Divide all of"):
        ml.solve(maze)
    maze.terrain = maze.terrain / 1e10
    assert len(ml.solve(maze)) == 3
