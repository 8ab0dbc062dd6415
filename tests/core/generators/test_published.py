"""The generators against outside figures, and against faults that other libraries have had."""

import random
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from scipy.stats import chisquare

import mazelab as ml
from mazelab.core.generators.union_find import find, union
from mazelab.core.randomness import weighted_walls

LARGE = pytest.param((300, 300), marks=pytest.mark.slow)
RING = np.ones((9, 11), dtype=bool)
RING[3:6, 4:7] = RING[0, 0] = False
ITERATIVE = [name for name in ml.GENERATORS if name != "recursive_backtracker"]


# Walter Pullen's figures (Think Labyrinth). The last three were measured with separate code.
@pytest.mark.parametrize(
    ("name", "percent"),
    {
        "binary_tree": 25,
        "sidewinder": 27,
        "eller": 28,
        "kruskal": 30,
        "true_prim": 30,
        "cell_prim": 36,
        "backtracker": 10.0,
        "wilson": 29.3,
        "prim": 32.3,
    }.items(),
)
@pytest.mark.slow
def test_the_share_of_dead_ends(name, percent):
    dead_ends = [ml.stats(ml.generate(100, 100, name, seed=seed)).dead_ends for seed in range(5)]
    assert np.mean(dead_ends) / 100 == pytest.approx(percent, abs=1)


@pytest.mark.parametrize(
    ("name", "fair"), [("wilson", True), ("aldous_broder", True), ("prim", False)]
)
@pytest.mark.slow
def test_all_192_mazes_of_3_by_3_are_equally_likely(name, fair):
    counts, rng, blank = Counter(), random.Random(0), ml.Maze(3, 3)
    for _ in range(192 * 30):
        maze = blank.copy()
        ml.GENERATORS[name].function(maze, rng)
        counts[maze.walls.tobytes()] += 1
    assert (len(counts) == 192 and chisquare(list(counts.values())).pvalue > 0.01) == fair


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("mask", [None, RING])
def test_kruskal_and_true_prim_both_make_the_minimum_spanning_tree(grid, mask):
    for seed in range(5):
        maze = ml.generate(9, 11, "kruskal", seed=seed, grid=grid, mask=mask)
        assert maze == ml.generate(9, 11, "true_prim", seed=seed, grid=grid, mask=mask, root=(8, 3))
        walls = weighted_walls(maze, random.Random(seed))
        tree = nx.minimum_spanning_tree(nx.Graph((a, b, {"weight": w}) for w, a, b in walls))
        assert {tuple(sorted(edge)) for edge in tree.edges} == set(maze.passages())


@pytest.mark.parametrize("name", ITERATIVE)
@pytest.mark.parametrize("size", [(1, 1), (1, 60), (60, 1), (3, 20), (3, 130), LARGE])
def test_no_cell_is_left_out_at_any_size(name, size):
    """Rows are not columns, one row is a maze, and labels of sets outgrow a byte."""
    maze = ml.generate(*size, name, seed=3)
    assert maze.walls.shape == size
    assert ml.stats(maze).perfect


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_a_fraction_of_a_row_is_refused(name):
    with pytest.raises(TypeError, match="whole number"):
        ml.generate(4.5, 4, name)


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_global_random_state_is_left_alone(name):
    before = random.getstate(), np.random.get_state()[1].tobytes(), np.random.get_state()[2]
    ml.generate(5, 5, name, seed=1)
    assert before == (
        random.getstate(),
        np.random.get_state()[1].tobytes(),
        np.random.get_state()[2],
    )


@pytest.mark.parametrize("name", [name for name, each in ml.GENERATORS.items() if each.masks])
def test_a_mask_in_pieces_is_refused(name):
    with pytest.raises(
        ValueError, match=r"mask has more than one connected component.*\(0, 0\) with \(0, 2\)"
    ):
        ml.generate(2, 3, name, mask=[[1, 0, 1], [1, 0, 1]])


def test_the_grid_decides_whether_a_mask_is_in_pieces():
    corners = [[0, 1], [1, 0]]
    assert ml.stats(ml.generate(2, 2, mask=corners, grid="hex")).perfect
    with pytest.raises(ValueError, match="more than one connected component"):
        ml.generate(2, 2, mask=corners)


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_crossing_passages_are_never_carved(name):
    with pytest.raises(ValueError, match="does not work on the octile grid"):
        ml.generate(3, 3, name, grid="octile")


def test_wilson_begins_in_the_centre_unless_given_a_root():
    assert ml.generate(9, 11, "wilson", seed=1) == ml.generate(9, 11, "wilson", seed=1, root=(4, 5))
    assert ml.generate(9, 11, "wilson", root=(0, 0)).root == (0, 0)
    assert ml.generate(9, 11, "wilson", mask=RING).root == (2, 5)


def test_branching_runs_from_the_backtracker_to_coral():
    mazes = [ml.generate(30, 30, "growing_tree", seed=1, branching=b) for b in (0, 0.3, 0.6, 1)]
    assert mazes[0] == ml.generate(30, 30, "backtracker", seed=1)
    assert (np.diff([ml.stats(maze).dead_ends for maze in mazes]) > 0).all()
    with pytest.raises(ValueError, match="from 0 to 1"):
        ml.generate(3, 3, "growing_tree", branching=2)


def test_union_find_agrees_with_networkx():
    rng, leader, graph = random.Random(0), list(range(30)), nx.empty_graph(30)
    for _ in range(50):
        a, b = rng.randrange(30), rng.randrange(30)
        assert union(leader, a, b) != nx.has_path(graph, a, b)
        assert find(leader, a) == find(leader, b)
        graph.add_edge(a, b)


def test_walls_can_be_built_again():
    maze = ml.Maze(9, 11, grid="hex", mask=RING)
    maze.carve_all()
    assert all(maze.exits(cell) == maze.neighbors(cell) for cell in maze.cells())
    for a, b in maze.passages():
        maze.build(a, b)
    assert maze == ml.Maze(9, 11, grid="hex", mask=RING)
    with pytest.raises(ValueError, match="do not touch"):
        maze.build((1, 1), (8, 8))
    with pytest.raises(ValueError, match="read-only"):
        maze.read_only().build((1, 1), (1, 2))


@pytest.mark.parametrize(
    ("name", "options", "fingerprint"),
    [
        ("cell_prim", {}, "9d9dad12c4d9"),
        ("true_prim", {}, "76c06ba61423"),
        ("kruskal", {}, "76c06ba61423"),
        ("division", {}, "8f4f2226eb90"),
        ("wilson", {}, "544836e3fadd"),
        ("aldous_broder", {}, "a70cc9086995"),
        ("hunt_and_kill", {}, "cd6dd4c8010e"),
        ("growing_tree", {}, "fa63e8144519"),
        ("binary_tree", {}, "925c63924fd5"),
        ("sidewinder", {}, "334e881a5169"),
        ("eller", {}, "1be1b8fdd743"),
        ("growing_tree", {"branching": 0.2}, "3bb437995b0b"),
        ("kruskal", {"grid": "hex"}, "4a8156b30d6e"),
        ("wilson", {"grid": "hex"}, "0af21a5e0230"),
        ("hunt_and_kill", {"root": (5, 9)}, "e17c0e834d0c"),
    ],
)
def test_golden_seeds(name, options, fingerprint):
    assert ml.generate(12, 18, name, seed=7, **options).fingerprint == fingerprint
