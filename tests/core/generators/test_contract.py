"""What every generator promises."""

from random import Random

import networkx as nx
import numpy as np
import pytest

import mazelab as ml

U_SHAPE = np.ones((5, 6), dtype=bool)
U_SHAPE[:3, 2:4] = U_SHAPE[0, 0] = False


def is_perfect(maze):
    graph = nx.empty_graph(maze.cells())
    graph.add_edges_from(maze.passages())
    return nx.is_tree(graph)


@pytest.mark.parametrize("name", ml.GENERATORS)
@pytest.mark.parametrize("size", [(1, 1), (1, 2), (1, 9), (9, 1), (2, 2), (4, 7), (13, 8)])
def test_every_maze_is_perfect(name, size):
    for grid in ml.GENERATORS[name].grids:
        for seed in range(4):
            assert is_perfect(ml.generate(*size, name, seed=seed, grid=grid))
        assert is_perfect(ml.generate(*size, name, seed=0, grid=grid, root=np.array(size) // 2))


@pytest.mark.parametrize("name", ml.GENERATORS)
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_mask_is_filled_or_refused(name, grid):
    algorithm = ml.GENERATORS[name]
    if algorithm.masks and grid in algorithm.grids:
        for seed in range(4):
            assert is_perfect(ml.generate(5, 6, name, seed=seed, grid=grid, mask=U_SHAPE))
    else:
        with pytest.raises(ValueError, match=name):
            ml.generate(5, 6, name, grid=grid, mask=U_SHAPE)


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_a_seed_names_one_maze(name):
    assert len({ml.generate(8, 8, name, seed=seed).fingerprint for seed in (0, 1, 2) * 2}) == 3


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_only_random_is_drawn_on(name):
    class OnlyRandom:
        random = Random(5).random

    maze = ml.generate(6, 6, name, seed=5, root=(2, 2))
    twin = ml.Maze(6, 6)
    twin.root = (2, 2)
    ml.GENERATORS[name].function(twin, OnlyRandom())
    assert twin == maze


@pytest.mark.parametrize(
    ("name", "size", "options", "fingerprint"),
    [
        ("prim", (12, 18), {"seed": 0}, "c9e13e89d578"),
        ("prim", (12, 18), {"seed": 7}, "88859f3b5ec4"),
        ("prim", (12, 18), {"seed": 7, "bias": 0}, "88859f3b5ec4"),
        ("prim", (12, 18), {"seed": 7, "bias": 0.5, "root": (5, 9)}, "9a897e660479"),
        ("prim", (6, 7), {"seed": 7, "grid": "hex"}, "6a89b98a1932"),
        ("backtracker", (12, 18), {"seed": 0}, "aba85ef56053"),
        ("backtracker", (12, 18), {"seed": 7}, "5eaaf082071f"),
        ("backtracker", (6, 7), {"seed": 7, "grid": "hex"}, "ff9ee2b4a630"),
        ("recursive_backtracker", (12, 18), {"seed": 0}, "cc7a332c8f35"),
        ("recursive_backtracker", (12, 18), {"seed": 7}, "22959d00107d"),
        ("recursive_backtracker", (6, 7), {"seed": 7, "grid": "hex"}, "b6580e7c9d52"),
    ],
)
def test_golden_seeds(name, size, options, fingerprint):
    assert ml.generate(*size, name, **options).fingerprint == fingerprint


def test_bias_turns_the_corridors():
    mazes = [ml.generate(20, 20, seed=1, bias=bias, root=(9, 9)) for bias in (-1, -0.3, 0, 0.3, 1)]
    vertical = [np.mean([a[1] == b[1] for a, b in maze.passages()]) for maze in mazes]
    assert vertical == sorted(vertical)
    assert vertical[0] < 0.2 < 0.8 < vertical[-1]
    assert all(map(is_perfect, mazes))
