import pytest

import mazelab as ml

MAZE = ml.braid(ml.generate(3, 4, seed=5))
MAZE.start, MAZE.goal = (2, 3), (0, 0)  # As pyamaze runs.


def as_pyamaze(maze):
    lines = ["  cell  ,E,W,N,S"]
    for col in range(maze.cols):
        for row in range(maze.rows):
            room = maze.room((row, col))
            sides = (int(not wall) for wall in (room.right, room.left, room.up, room.down))
            lines.append(f'"{row + 1, col + 1}",' + ",".join(map(str, sides)))
    return "\r\n".join(lines)


TEXT = as_pyamaze(MAZE)


def test_a_row_is_a_cell_and_its_open_sides():
    maze = ml.load(
        '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0'
    )
    assert ml.solve(maze, start=(1, 0)) == [(1, 0), (1, 1), (0, 1), (0, 0)]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\r\n", "\r\r\n"),
        "\n".join(f"{n or ''},{line}" for n, line in enumerate(TEXT.splitlines())),
        TEXT.replace('"', ""),
        "My maze\n" + TEXT + "\n,,,,\n",
        TEXT.replace('"', "").replace(", ", "|").replace(",", ";").replace("|", ", "),
        "\n".join([TEXT.splitlines()[0], *sorted(TEXT.splitlines()[1:])]),
    ],
)
def test_as_pyamaze_and_spreadsheets_save_it(text):
    assert ml.load(text) == MAZE


def test_a_file_cut_short_anywhere_is_refused():
    for length in range(len(TEXT)):
        with pytest.raises(ValueError):
            ml.load(TEXT[:length].encode())


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ('"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0', "line 3: Side W is closed here"),
        ('"(1, 1)",0,0,0,0\n"(1, 1)",0,0,0,0', "line 3: This cell is on line 2 too"),
        ('"(1, 1)",0,0,0,0\n"(1, 3)",0,0,0,0', r"Cell \(1, 2\) is missing"),
        ('"(0, 0)",0,0,0,0', "line 2: Expected a cell"),
        ('"(99999, 99999)",0,0,0,0', "the limit is"),
    ],
)
def test_damage_is_located(rows, message):
    with pytest.raises(ValueError, match=message):
        ml.load("cell,E,W,N,S\n" + rows)


def test_one_end_that_is_given_never_lands_on_the_other():
    assert ml.load(TEXT, start=(0, 0)).goal == (2, 3)
    assert ml.load(TEXT, start=(1, 1)).goal == (0, 0)
