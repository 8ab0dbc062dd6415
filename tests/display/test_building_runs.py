"""A run that builds walls is counted and labelled as one."""

import pytest

import mazelab as ml
from mazelab.display.runs.run import Run
from mazelab.display.scenes.page import scene_of


def split(maze, rng):
    maze.carve_all()

    def divide(left, right):
        if right - left > 1:
            middle = (left + right) // 2
            maze.build((0, middle - 1), (0, middle))
            maze.build((1, middle - 1), (1, middle))
            maze.carve((0, middle - 1), (0, middle))
            divide(left, middle)
            divide(middle, right)

    divide(0, maze.cols)


def leaves_a_gap(maze, rng):
    maze.carve_all()
    for col in range(1, maze.cols):
        maze.build((1, col - 1), (1, col))


def changes_its_mind(maze, rng):
    maze.carve((0, 0), (0, 1))
    maze.build((0, 0), (0, 1))


def on_tiles(grid, rng):
    grid.tiles[1:-1, 1:-1] = ml.Tile.PATH
    grid[1, 2] = grid[1, 3] = ml.Tile.WALL


def shown(generator, **options):
    trace = ml.record_generator(2, 4, generator, seed=1, **options)
    run = Run(scene_of(trace.before), trace, trace.stops, None)
    return {name: column[-1] for name, column in run.counts.items()}, list(run.scene.legend)


@pytest.mark.parametrize(
    ("generator", "counts", "legend"),
    [
        (split, {"walls built": 6, "doors": 3, "call stack": 0}, ["latest door"]),
        (leaves_a_gap, {"walls built": 3}, []),
        (changes_its_mind, {"walls built": 1, "carved": 1}, ["current cell"]),
    ],
)
def test_counts_and_legend(generator, counts, legend):
    assert shown(generator) == (counts, legend)


def test_division_leaves_standing_the_walls_that_it_built_less_its_doors():
    counts, _ = shown("division")
    assert list(counts) == ["walls built", "doors", "stack"]
    assert counts["walls built"] - counts["doors"] == 3


def test_a_wall_tile_is_one_wall():
    assert shown(on_tiles, tiles=True)[0] == {"walls built": 2}


def test_a_carver_builds_nothing():
    counts, legend = shown("prim")
    assert counts == {"carved": 7, "visited": 8, "frontier": 0, "discarded": 3}
    assert {"current cell", "not reached", "discarded"} <= set(legend)
