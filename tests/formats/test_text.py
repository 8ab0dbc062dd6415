import pytest

import mazelab as ml


@pytest.fixture
def maze():
    maze = ml.Maze(2, 3)
    for a, b in ((0, 0), (1, 0)), ((0, 1), (0, 2)), ((0, 1), (1, 1)), ((1, 0), (1, 1)):
        maze.carve(a, b)
    maze.carve((1, 1), (1, 2))
    return maze


def test_lines(maze):
    assert str(maze) == "+--+--+--+\n|  |     |\n+  +  +--+\n|        |\n+--+--+--+"
    assert str(ml.Maze(1, 1)) == "+--+\n|  |\n+--+"


def test_plain_with_ends(maze):
    assert ml.to_text(maze, "plain", ends=True) == "#######\n#S#   #\n# # ###\n#    E#\n#######"


def test_blocks_are_plain_tiles_twice_as_wide(maze):
    wide = ml.to_text(maze, "plain").replace(" ", "  ").replace("#", "██")
    assert ml.to_text(maze, "blocks") == wide


def test_a_route(maze):
    lines = "+--+--+--+\n|S |     |\n+* +  +--+\n|*  *  E |\n+--+--+--+"
    assert ml.to_text(maze, route=ml.solve(maze)) == lines
    plain = "#######\n#S#   #\n#*# ###\n#****E#\n#######"
    for each in maze, ml.TileGrid.from_maze(maze):
        assert ml.to_text(each, "plain", route=ml.solve(each)) == plain
    assert maze.start == (0, 0)


def test_an_entrance_and_an_exit(maze):
    maze.open_border()
    lines = str(maze).splitlines()
    assert (lines[0], lines[-1]) == ("+  +--+--+", "+--+--+  +")


def test_bad_input(maze):
    with pytest.raises(ValueError, match="lines, blocks, plain"):
        ml.to_text(maze, "fancy")
    with pytest.raises(ValueError, match="outside"):
        ml.to_text(maze, route=[(0, 0), (-1, 0)])
    with pytest.raises(ValueError, match="square grid"):
        ml.to_text(ml.Maze(2, 2, grid="hex"))


def test_true_stands_for_the_best_route():
    maze = ml.generate(3, 4, seed=1)
    assert ml.to_text(maze, route=True) == ml.to_text(maze, route=ml.solve(maze))
