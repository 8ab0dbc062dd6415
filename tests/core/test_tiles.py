import numpy as np
import pytest

import mazelab as ml
from mazelab import Tile, TileGrid


def test_an_even_size_is_rounded_up_to_odd():
    assert TileGrid(4, 7).shape == (5, 7)
    assert len(TileGrid(2, 2).find(Tile.WALL)) == 9


def test_carving_goes_two_tiles_at_a_time():
    grid = TileGrid(5, 5)
    assert grid.neighbors((1, 1)) == [(1, 3), (3, 1)]
    grid[1, 3] = Tile.END
    grid.carve((1, 1), [1, 3])
    assert [grid[1, col].name for col in range(5)] == ["WALL", "PATH", "PATH", "END", "WALL"]
    assert grid.exits((1, 2)) == [(1, 3), (1, 1)]
    with pytest.raises(ValueError, match="moves two tiles"):
        grid.carve((1, 1), (2, 1))
    with pytest.raises(ValueError, match="outside"):
        grid[-1, 0]


@pytest.mark.parametrize("seed", range(60))
def test_to_tiles_and_back_loses_nothing(seed):
    rng = np.random.default_rng(seed)
    shape = rng.integers(1, 6, 2)
    mask = rng.random(shape) < 0.85
    mask[0, 0] = True
    maze = ml.Maze(*shape, mask=mask)
    cells = maze.cells()
    for a in cells:
        for b in maze.neighbors(a):
            if rng.random() < 0.3:
                maze.carve(a, b)
    maze.start, maze.root, *goals = rng.choice(cells, 3 + seed % 3)
    maze.goals, maze.terrain, maze.seed = goals, rng.integers(1, 5, shape), seed
    edges = [ml.Edge(cell, side) for cell in cells for side in ml.Direction]
    maze.openings = [edge for edge in edges if edge.target not in maze and rng.random() < 0.2]
    back = TileGrid.from_maze(maze).to_maze()
    assert (back, back.root, back.seed) == (maze, maze.root, seed)
    assert back.fingerprint == maze.fingerprint


def test_edits_to_tiles_reach_the_maze():
    grid = TileGrid(3, 7)
    grid.carve((1, 1), (1, 3))
    grid[1, 3], grid[1, 1] = Tile.START, Tile.END
    maze = grid.to_maze()
    assert (maze.passages(), maze.start, maze.goal) == ([((0, 0), (0, 1))], (0, 1), (0, 0))


def test_a_route_on_tiles_is_twice_as_long():
    maze = ml.generate(5, 6, seed=2)
    route = ml.solve(TileGrid.from_maze(maze))
    assert route[::2] == [(2 * row + 1, 2 * col + 1) for row, col in ml.solve(maze)]


def test_hexagons_have_no_tiles():
    with pytest.raises(ValueError, match="square grid"):
        TileGrid.from_maze(ml.Maze(2, 2, grid="hex"))
