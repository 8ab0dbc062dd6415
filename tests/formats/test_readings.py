"""Texts as students keep them. Each is read rightly, or its refusal leads to the right maze."""

import json
import random
import re
import warnings

import numpy as np
import pytest

import mazelab as ml
from mazelab.formats.tile_maps import tile_map

ROWS = ["00100", "10101", "00000", "01110"]


def is_maze(maze, rows, wall="1", start=None, goal=None):
    expected = tile_map(np.array([[tile not in wall for tile in row] for row in rows]))
    expected.start, expected.goal = start or expected.start, goal or expected.goal
    return maze == expected


def each_row(pattern, delimiter=", ", rows=ROWS):
    return "\n".join(pattern.format(delimiter.join(row), n=n) for n, row in enumerate(rows))


@pytest.mark.parametrize(
    "text",
    [
        "world = [" + each_row("[{}],").rstrip(",") + "]",
        "world = np.array([" + each_row("[{}],  # row [{n}], from (0, 0)") + "\n], dtype=int)",
        "int m[4][5] = {\n" + each_row("  {{{}}}, // {n}") + "\n};",
        "M = (" + each_row("({}),") + ")\nmoves = [(0, 1), (1, 0)]",
        "level = [\n" + each_row('  "{}",', "") + "\n]",
        'level = """' + "\n".join(ROWS) + '"""',
        "A = [" + "; ".join(map(" ".join, ROWS)) + "];",
        json.dumps(ROWS),
        json.dumps([list(row) for row in ROWS]),
        str(np.array([list(row) for row in ROWS])),
        each_row("{}  # row {n}", " "),
        each_row("{} // row {n}", ","),
        "4 5\n" + each_row("{}", " "),
        "5x4\n" + each_row("{}", ""),
        "4\n5\n" + each_row("{}", ","),
        ",0,1,2,3,4\n" + each_row("{n},{}", ","),
        each_row('"{},0"', ',0","'),
        each_row("|{}|", "|"),
        "A,B,C,D,E\n" + each_row("{}", ","),
        "\n".join(ROWS).translate(str.maketrans("01", "０１")),
    ],
)
def test_rows_in_code_under_headers_and_beside_comments(text):
    assert is_maze(ml.load(text.encode()), ROWS)


def test_rows_that_numpy_wraps():
    tiles = ml.TileGrid.from_maze(ml.generate(2, 30, seed=1)).tiles == 0
    assert ml.load(str(tiles * 1)) == ml.load(tiles)


@pytest.mark.parametrize("size", ["2 2", "3 3", "3 2"])
def test_a_size_that_looks_like_marks(size):
    rows, cols = map(int, size.split())
    assert ml.load(f"{size}\n" + f"{' '.join('0' * cols)}\n" * rows).shape == (rows, cols)


def test_a_header_in_signs_of_its_own_is_no_row():
    assert ml.load("3x5*_o$\n*****\n*S E*\n*****", wall="*").shape == (3, 5)


def test_full_width_spaces_are_floor():
    rows = ["■■■■", "  ■■", "■   ", "■■■■"]
    assert is_maze(ml.load("\n".join(rows).replace(" ", "\u3000")), rows, "■")


@pytest.mark.parametrize(
    ("text", "wall", "rows", "ends"),
    [
        ("00*0\n*0*0\n0000", "*", ["0010", "1010", "0000"], {}),
        ("0,0,0,0\n0,-1,-1,0\n0,0,0,0", "0", ["1111", "1001", "1111"], {}),
        ("255 0 255\n255 255 255", "0", ["010", "000"], {}),
        ("0 255 0\n0 0 0", "255", ["010", "000"], {}),
        ("0 7 0\n8 0 0", "7,8", ["010", "100"], {}),
        ("YNY\nYNY\nYYY", "N", ["010", "010", "000"], {}),
        ("2,2,2,2\n2,1,1,2\n2,2,2,2", "2", ["1111", "1001", "1111"], {}),
        (
            "0000000\n0   0 0\n0 0 0 0\n0 0   0\n0 00000\n0     0\n0000000",
            "0",
            ["1111111", "1000101", "1010101", "1010001", "1011111", "1000001", "1111111"],
            {},
        ),
        ("path,wall\npath,path", "wall", ["01", "00"], {}),
        ('[[".","+"],[".","."]]', "+", ["01", "00"], {}),
        ("2 4\nE 2 # 1\n# 3 1 S\n", "#", ["0010", "1000"], {"start": (1, 3), "goal": (0, 0)}),
        ("1100\n0110\n0011", "0", ["0011", "1001", "1100"], {}),
        (
            "0000000\n0211110\n0000010\n0311110\n0000000\n0000000",
            "0",
            ["1111111", "1000001", "1111101", "1000001", "1111111", "1111111"],
            {"goal": (3, 1)},
        ),
    ],
)
def test_an_unclear_wall_is_asked_for(text, wall, rows, ends):
    with pytest.raises(ValueError, match=r"wall=|not a maze"):
        ml.load(text)
    assert is_maze(ml.load(text, wall=wall), rows, **ends)


def test_ends_given_on_ones_ask_which_is_wall():
    with pytest.raises(ValueError, match='wall="0"'):
        ml.load("\n".join(ROWS), start=(0, 2), goal=(1, 2))


def test_a_wall_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match="not in it"):
        ml.load("\n".join(ROWS), wall="-1")


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("1111\nx001\n100e\n1111", {"start": (2, 3), "goal": (1, 0)}),
        ("#####\nE   #\n# > #\n#####", {"start": (2, 2)}),
        ("#####\n#  S#\n#*  #\n#####", {"goal": (2, 1)}),
        ("#####\n#  @#\n#$  #\n#####", {"start": (1, 3), "goal": (2, 1)}),
        ("..S\n...\nX..\n", {"goal": (2, 0)}),
        ("+--+--+\n|E  o |\n+--+--+", {"start": (0, 1)}),
    ],
)
def test_a_sign_that_may_be_an_end_is_asked_about(text, ends):
    with pytest.raises(ValueError, match=".*".join(f"{end}=" for end in ends)):
        ml.load(text)
    maze = ml.load(text, **ends)
    assert {end: getattr(maze, end) for end in ends} == ends
    assert ml.solve(maze)


@pytest.mark.parametrize(
    ("text", "wall", "message"),
    [
        ("#####  <- top\n#S E#\n#####", None, "line 1: This line could be a row"),
        ("S..#.\n.#...\n...#E done", None, "line 3: This line could be a row"),
        ("top: 0 0 1 0\n0 0 0 0\n1 0 1 0", None, "line 1"),
        ("#####\n#S E#  the middle\n#####", "#", "line 2, column 6: There are words"),
        ("#####\n#S  E#\n#####", None, 'line 2, column 6: .*longer.*format="tiles"'),
        ("5 5\n" + each_row("{}", " "), None, "line 1: .*size, which is 4 by 5"),
        ("#####\n#   #\n#####\n1 3\n1 1", None, "line 4: .*start="),
        ("0,1,2,3\n0,0,0,0\n1,1,0,0", None, "line 1: .*number the columns"),
        ("".join(f"{n} #..#\n" for n in range(7)), "#", "numbered"),
        ("#####\n#S\tE#\n#####", "#", "line 2, column 3: A tab"),
        ("#####\n #S E#\n#####", None, "line 2, column 6: .*longer"),
        ("#####\n#   #\n#   E\n##E##", None, "nothing shows where to start"),
        (" _ _\n|_  |\n|_ _|", None, r"_ and \|"),
        ("a = [[0, 1], [0, 0]]\nb = [[0, 0], [1, 0]]", "1", "line|code|known format"),
    ],
)
def test_what_cannot_be_accounted_for_is_refused(text, wall, message):
    with pytest.raises(ValueError, match=message):
        ml.load(text, wall=wall)


@pytest.mark.parametrize(
    ("text", "options", "doubt"),
    [
        ("S,1,1\n0,0,1\n1,1,E", {}, "Ones join the marks"),
        ("#####\n#S $#\n#####", {"wall": "#"}, r"The one '\$' was read as floor"),
        ("#####\n#S  #\n## #\n###E#\n#####", {}, "no route. Line 3 is short"),
        ("0 0 0 1\n1 1 1 1\n0 1 0 0", {}, "no route. If ones are the floor"),
        ("0 0 1\n0 0 0\nstart = (1, 0)", {}, "Line 3 seems to give the start or the goal"),
        (" A #\n  # \n #  \n B  \n", {}, "read as a margin"),
    ],
)
def test_a_doubt_is_a_warning(text, options, doubt):
    with pytest.warns(UserWarning, match=doubt):
        ml.load(text, **options)


@pytest.mark.parametrize(
    ("text", "options", "reading"),
    [
        (
            "Level one\n#####\n#E.S#\n#####",
            {},
            "Read as tile text with '#' for wall and '.' for floor: 3×5 tiles. "
            "Start (1, 3): the mark 'S'. Goal (1, 1): the mark 'E'. Line 1 was skipped.",
        ),
        (
            "+  +--+\n|     |\n+--+  +",
            {"goal": (0, 0)},
            "Read as text with thin walls: 1×2 cells. "
            "Start (0, 1): an opening in the border. Goal (0, 0): as given.",
        ),
        (
            "2 3\n0 1 0\n0 0 0",
            {"diagonals": True},
            "Read as a table with '1' for wall and '0' for floor: 2×3 tiles. "
            "Start (0, 0): not marked, so the first floor tile. "
            "Goal (1, 2): not marked, so the last floor tile. Line 1 gives the size.",
        ),
    ],
)
def test_the_reading_says_how_and_where_each_end_is_from(text, options, reading):
    assert str(ml.load(text, **options).reading) == reading


@pytest.mark.parametrize(
    ("source", "shown"), [("S.S\n#.E", "line 1, column 3: There are two"), ("none.txt", "no file")]
)
def test_a_notebook_shows_a_refusal_as_one_line(source, shown):
    with pytest.raises((ValueError, FileNotFoundError)) as refusal:
        ml.load(source)
    [line] = refusal.value._render_traceback_()
    assert shown in line


LAYOUTS = [
    lambda tiles: "\n".join(map("".join, tiles)),
    lambda tiles: "\n".join(map(",".join, tiles)),
    lambda tiles: f"{len(tiles)} {len(tiles[0])}\n" + "\n".join(map(" ".join, tiles)),
    lambda tiles: "maze = " + str(tiles).replace("],", "],  # next\n"),
    lambda tiles: (
        "My maze\n" + json.dumps(["".join(row) for row in tiles], indent=2, ensure_ascii=False)
    ),
    lambda tiles: 'maze = """' + "\n".join(map("".join, tiles)) + '"""',
]


@pytest.mark.parametrize("seed", range(150))
def test_following_the_advice_leads_to_the_right_maze(seed):
    rng = random.Random(seed)
    maze = ml.braid(ml.generate(rng.randint(2, 6), rng.randint(2, 6), seed=seed), rng.random())
    floor = ml.TileGrid.from_maze(maze).tiles > 0
    wall, ground = rng.choice(["10", "01", "#.", "*0", "+.", "XO", "W_", "■□"])
    tiles = np.where(floor, ground, wall)
    known = {"wall": wall, "start": (1, 1), "goal": (len(floor) - 2, floor.shape[1] - 2)}
    if marks := rng.choice(["", "SE", "ab", "^$"]):
        known["start"], known["goal"] = known["goal"], known["start"]
        tiles[known["start"]], tiles[known["goal"]] = marks
    text, options = rng.choice(LAYOUTS)(tiles.tolist()), {}
    with warnings.catch_warnings(action="error"):
        for _ in range(2):
            try:
                ml.load(text, **options)
            except ValueError as error:
                options |= {
                    name: known[name] for name in re.findall(r"(\w+)=", str(error)) if name in known
                }
            except UserWarning:
                options = known
        assert is_maze(ml.load(text, **options), tiles, **known), text
