import pytest

import mazelab as ml

MAZE = ml.generate(4, 6, seed=2)


def draw(maze, post="+", dash="-", bar="|", width=3, height=1):
    lines = []
    for row in range(maze.rows):
        rooms = [maze.room((row, col)) for col in range(maze.cols)]
        lines.append(post + "".join((dash if r.up else " ") * width + post for r in rooms))
        lines += [bar + "".join(" " * width + (bar if r.right else " ") for r in rooms)] * height
    return "\n".join([*lines, lines[0]])


@pytest.mark.parametrize("post", "+o.*#")
@pytest.mark.parametrize(("width", "height"), [(1, 1), (2, 1), (3, 1), (7, 3)])
def test_any_post_and_cell_size(post, width, height):
    assert ml.load(draw(MAZE, post, width=width, height=height)) == MAZE


def test_other_wall_characters():
    assert ml.load(draw(MAZE, dash="=")) == ml.load(draw(MAZE, "┼", "─", "│")) == MAZE


def test_box_drawing_whose_posts_vary():
    maze = ml.load("┌───┬───────┐\n│ S │       │\n│   ╵   ╷   │\n│       │ E │\n└───────┴───┘")
    assert ml.solve(maze) == [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2)]


def test_a_route_of_arrows_and_marks_in_the_border():
    maze = ml.load("+---+ S +\n| v < < |\n+ v +---+\n| > > > E\n+---+---+")
    assert (maze.start, maze.goal, len(maze.openings)) == ((0, 1), (1, 1), 2)


def test_an_opening_whose_spaces_were_stripped():
    maze = ml.load("+  +--+\n|     |\n+--+  +\n|\n+--+--+")
    assert (maze.start, maze.goal) == ((0, 0), (1, 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("+--+--+\n|  S E|\n+--+--+", "line 2, column 4: The mark S is in a wall"),
        ("+-S+--+\n|    E|\n+--+--+", "line 1, column 3: The mark S is in a wall"),
        ("+--+--+\n| |  |\n+--+--+", "line 2, column 3: .*does not line up"),
        ("+--+- +\n|     |\n+--+--+", "line 1, column 5: .*partly drawn"),
        ("+--+--+\n|@    |\n+--+--+", "line 2, column 2: '@' is not a wall.*start="),
        ("+--+--+\n|     | !\n+--+--+", "line 2, column 9: '!' lies beyond"),
        ("|     |\n+--+  +\n|     |\n+--+--+", "line 1, column 1: The top or bottom wall"),
        ("+--+--+\n|     |\n+--+  +\n+--+--+", "line 4"),
    ],
)
def test_damage_is_located(text, message):
    with pytest.raises(ValueError, match=message):
        ml.load(text)


def test_given_both_ends_other_characters_are_ignored():
    assert ml.load("+--+--+\n|@  $ |\n+--+--+", start=(0, 1), goal=(0, 0)).start == (0, 1)
