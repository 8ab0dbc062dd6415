from itertools import pairwise

import pytest

import mazelab as ml


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("seed", range(5))
def test_a_larger_share_only_opens_more_walls(grid, seed):
    maze = ml.generate(8, 9, seed=seed, grid=grid)
    braids = [ml.braid(maze, share) for share in (0, 0.3, 0.6, 1)]
    assert braids[0] == maze == ml.generate(8, 9, seed=seed, grid=grid)
    assert all(set(a.passages()) < set(b.passages()) for a, b in pairwise(braids))
    assert ml.stats(braids[-1]).dead_ends == 0


def test_a_corridor_cannot_be_braided():
    assert ml.braid(ml.generate(1, 5, seed=0)) == ml.generate(1, 5, seed=0)


def test_golden_seed():
    assert ml.braid(ml.generate(12, 18, seed=7), 0.5).fingerprint == "8282ff50c313"


@pytest.mark.parametrize("share", [-0.1, 50, float("nan")])
def test_a_share_runs_from_zero_to_one(share):
    with pytest.raises(ValueError, match="from 0 to 1"):
        ml.braid(ml.Maze(2, 2), share)


def test_braiding_needs_a_maze():
    with pytest.raises(TypeError, match="to_maze"):
        ml.braid(ml.TileGrid(5, 5))
