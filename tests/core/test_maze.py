import math
import pickle

import numpy as np
import pytest

import mazelab as ml
from mazelab import Direction, Edge, Maze, Room
from mazelab.core.maze import ReadOnlyError


def test_a_new_maze():
    maze = Maze(2, 3)
    assert (maze.rows, maze.cols, maze.shape) == (2, 3, (2, 3))
    assert (maze.start, maze.root, maze.goal, maze.goals) == ((0, 0), (0, 0), (1, 2), ((1, 2),))
    assert maze.cells() == [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]
    assert maze.passages() == []


def test_neighbours_run_clockwise_from_up():
    assert Maze(3, 3).neighbors((1, 1)) == [(0, 1), (1, 2), (2, 1), (1, 0)]
    assert Maze(3, 3).neighbors((0, 2)) == [(1, 2), (0, 1)]
    assert Maze(1, 1).neighbors((0, 0)) == []
    hexagons = Maze(3, 3, grid="hex")
    assert hexagons.neighbors((1, 1)) == [(0, 1), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0)]


@pytest.mark.parametrize("grid", ["square", "hex", "octile"])
def test_carving_opens_one_wall_from_both_sides(grid):
    blank = Maze(3, 4, grid=grid)
    for a in blank.cells():
        for b in blank.neighbors(a):
            maze = blank.copy()
            maze.carve(a, b)
            maze.carve(b, a)
            assert (maze.exits(a), maze.exits(b), len(maze.passages())) == ([b], [a], 1)
    assert blank.passages() == []


def test_directions_edges_and_rooms():
    assert [side.offset for side in Direction] == [(-1, 0), (0, 1), (1, 0), (0, -1)]
    assert [side.opposite.name for side in Direction] == ["DOWN", "LEFT", "UP", "RIGHT"]
    edge, maze = Edge((0, 0), Direction.RIGHT), Maze(2, 2)
    maze.carve(edge.cell, edge.target)
    assert maze.room((0, 0)) == Room(up=True, right=False, down=True, left=True)
    assert not maze.room((0, 1))[Direction.LEFT]


def test_numpy_integers_and_lists_become_plain_tuples():
    maze = Maze(np.int8(100), np.uint8(200))
    maze.carve([0, 0], np.array([0, 1]))
    maze.start = [np.int64(0), np.uint8(1)]
    cells = [maze.shape, maze.start, maze.goal, maze.cells()[5], *maze.exits([0, np.int32(0)])]
    assert repr(cells) == "[(100, 200), (0, 1), (99, 199), (0, 5), (0, 1)]"


@pytest.mark.parametrize("make", [Maze, ml.TileGrid, ml.generate, ml.record_generator])
@pytest.mark.parametrize(
    ("size", "error", "words"),
    [
        ((0, 3), ValueError, "rows must be . or more"),
        ((3, -1), ValueError, "cols must be . or more"),
        ((4.5, 3), TypeError, "rows must be a whole number"),
        ((3, "3"), TypeError, "cols must be a whole number"),
        ((True, 3), TypeError, "rows must be a whole number"),
        ((10**6, 10**6), ValueError, "limit is .* smaller"),
    ],
)
def test_bad_sizes(make, size, error, words):
    with pytest.raises(error, match=words):
        make(*size)


def test_the_limit_is_fifty_million_cells():
    with pytest.raises(ValueError, match="50,000,000"):
        Maze(1, 50_000_001)


@pytest.mark.parametrize("method", [Maze.neighbors, Maze.exits, Maze.room, Maze.cell])
def test_bad_cells(method):
    for cell in (-1, 0), (2, 0), (0, 3):
        with pytest.raises(ValueError, match="outside the 2×3 maze"):
            method(Maze(2, 3), cell)
    for cell in 3, "ab", (1.0, 1), (1, 1, 1), None:
        with pytest.raises(TypeError, match=r"\(row, col\) pair"):
            method(Maze(2, 3), cell)


@pytest.mark.parametrize("other", [(0, 0), (1, 1), (0, 2)])
def test_carving_between_cells_that_do_not_touch(other):
    maze = Maze(3, 3)
    with pytest.raises(ValueError, match=r"do not touch.*neighbours"):
        maze.carve((0, 0), other)
    assert maze == Maze(3, 3)


def test_a_table_with_a_short_row_is_refused_by_name():
    ragged, maze = [[1, 1, 1], [1, 1]], Maze(2, 3)
    for name, attempt in [
        ("mask", lambda: Maze(2, 3, mask=ragged)),
        ("the mask", lambda: ml.load_mask(ragged)),
        ("terrain", lambda: setattr(maze, "terrain", ragged)),
        ("shade", lambda: ml.plot(maze, shade=ragged)),
    ]:
        with pytest.raises(ValueError, match=f"rows of {name} are not all the same length"):
            attempt()


def test_masked_cells_do_not_exist():
    maze = Maze(2, 3, mask=[[0, 1, 1], [1, 1, 0]])
    assert (maze.start, maze.goal) == ((0, 1), (1, 1))
    assert maze.neighbors((0, 1)) == [(0, 2), (1, 1)]
    assert (0, 0) not in maze
    with pytest.raises(ValueError, match="masked out"):
        maze.carve((0, 1), (0, 0))
    for mask, words in (np.ones((3, 2)), "shape"), (np.zeros((2, 3)), "no cell"):
        with pytest.raises(ValueError, match=words):
            Maze(2, 3, mask=mask)


def test_costs():
    maze = Maze(2, 2, grid="octile")
    assert (maze.cost((0, 0), (0, 1)), maze.cost((0, 0), (1, 1))) == (1, math.sqrt(2))
    maze.terrain = [[1, 5], [1, 1]]
    assert (maze.cost((0, 0), (0, 1)), maze.cost((0, 1), (0, 0))) == (5, 1)
    for cost in 0, -1, math.inf, math.nan:
        with pytest.raises(ValueError, match="positive and finite"):
            maze.terrain = [[1, cost], [1, 1]]


def test_openings_are_never_exits():
    maze = Maze(2, 2)
    maze.open_border()
    assert maze.openings == (((0, 0), Direction.UP), ((1, 1), Direction.DOWN))
    assert maze.exits((0, 0)) == []
    with pytest.raises(ValueError, match="not in the border"):
        maze.openings = [((0, 0), Direction.RIGHT)]


def test_a_read_only_view_refuses_every_change():
    view = Maze(2, 2).read_only()
    with pytest.raises(ReadOnlyError):
        view.carve((0, 0), (0, 1))
    with pytest.raises(ReadOnlyError):
        view.start = (1, 1)
    with pytest.raises(ValueError, match="read-only"):
        view.walls[0, 0] = 0
    view.copy().carve((0, 0), (0, 1))
    assert view == Maze(2, 2)


def test_equal_mazes_share_a_fingerprint():
    maze = ml.generate(4, 4, seed=1)
    twin = pickle.loads(pickle.dumps(maze))
    assert (twin, twin.fingerprint, str(twin)) == (maze, maze.fingerprint, str(maze))
    twin.goal = (1, 1)
    assert twin != maze
    assert twin.fingerprint != maze.fingerprint
