"""What every text format shares: files as people save them, ends, errors and limits."""

import io

import numpy as np
import pytest

import mazelab as ml
from mazelab.formats import loading

LINES = "+--+--+--+\n|S |     |\n+  +  +  +\n|     |E |\n+--+--+--+"
TILES = "#######\n#S#   #\n# # # #\n#   #E#\n#######"
TABLE = "1,1,1,1,1,1,1\n1,S,1,0,0,0,1\n1,0,1,0,1,0,1\n1,0,0,0,1,E,1\n1,1,1,1,1,1,1"
MAP = "type octile\nheight 2\nwidth 4\nmap\n.@.G\n...T"


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n"))).encode()


WAYS_TO_SAVE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "doubled returns": lambda text: text.replace("\n", "\r\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: (text.replace("\n", "\r\n") + "\r\n").encode("utf-16"),
    "blank lines": lambda text: f"\n \n{text}\n\n\t\n".encode(),
    "title": lambda text: f"# My maze, number 1\n\n{text}\nSolved in 5 moves.".encode(),
    "underlined title": lambda text: f"Maze A\n------\n{text}".encode(),
    "banner": lambda text: f"#### Level 1 ####\n{text}\n# S = start".encode(),
    "fenced": lambda text: f"```\n{text}\n```".encode(),
    "indented": each_line("    {}".format),
    "tabbed": each_line("\t{}".format),
    "padded": each_line("{}  ".format),
    "lower case": lambda text: text.lower().encode(),
    "web page": lambda text: text.replace("  ", "\xa0\xa0").encode(),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("text", [LINES, TILES, TABLE, MAP], ids=["lines", "tiles", "table", "map"])
def test_a_file_as_people_save_it_gives_the_same_maze(text, way, tmp_path):
    (tmp_path / "maze.txt").write_bytes(WAYS_TO_SAVE[way](text))
    assert ml.load(tmp_path / "maze.txt") == ml.load(text)


def test_the_formats_agree():
    assert ml.solve(ml.load(LINES)) == [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2)]
    assert ml.load(TILES) == ml.load(TABLE)
    assert ml.load(TILES, cells=True) == ml.load(LINES)


def test_other_sources():
    maze = ml.load(TILES)
    assert ml.load(io.StringIO(TILES)) == ml.load(io.BytesIO(TILES.encode())) == maze
    assert ml.load(TILES.split("\n")) == ml.load([list(row) for row in TILES.split("\n")]) == maze
    assert ml.load(TILES.replace("\n", "\n        ")) == maze  # Pasted right after the quotes.
    assert ml.solve(ml.load("S..E")) == [(0, 0), (0, 1), (0, 2), (0, 3)]


@pytest.mark.parametrize("text", [LINES, TILES, TABLE, MAP], ids=["lines", "tiles", "table", "map"])
def test_a_file_cut_short_anywhere_is_refused(text):
    for length in range(len(text)):
        with pytest.raises(ValueError):
            ml.load(text[:length].encode())


@pytest.mark.parametrize("style", ["lines", "blocks", "plain"])
@pytest.mark.parametrize("algorithm", ["prim", "backtracker"])
def test_a_printed_maze_that_lost_its_last_lines_is_refused(style, algorithm):
    lines = ml.to_text(ml.generate(8, 12, algorithm, seed=3), style).split("\n")
    for kept in range(1, len(lines)):
        with pytest.raises(ValueError, match=r"cut short|bottom wall"):
            ml.load("\n".join(lines[:kept]) + "\n")


def test_naming_the_format_accepts_an_open_bottom():
    text = "#####\n#S E#\n#   #\n"
    with pytest.raises(ValueError, match=r'line 3: .*format="tiles"'):
        ml.load(text)
    assert ml.load(text, format="tiles").shape == (3, 5)


@pytest.mark.parametrize(
    ("text", "start", "goals"),
    [
        ("#####\n#   #\n#####", (1, 1), [(1, 3)]),
        ("### #\n#   #\n# ###", (0, 3), [(2, 1)]),
        ("### #\n#   #\n#S###", (2, 1), [(0, 3)]),
        ("#####\n#E  #\n#####", (1, 3), [(1, 1)]),
        ("#####\n#GSG#\n#####", (1, 2), [(1, 1), (1, 3)]),
    ],
)
def test_ends_are_marks_or_openings_or_the_first_and_last_cell(text, start, goals):
    maze = ml.load(text)
    assert (maze.start, list(maze.goals)) == (start, goals)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", r"maze\.txt: It is empty"),
        (b"Dear reader,\nthis is a letter.\n", "not a maze in any known format"),
        (b"\n  #####\n  #S S#\n  #####", r"maze\.txt, line 3, column 6: There are two starts"),
        (b"#####\n#SEF#\n#####", "line 2, column 4: Both E and F .* goal="),
        (b"Labyrinthe\nfran\xe7ais\n", "line 2: .*UTF-8"),
        (b"\t#####\n    #S E#\n\t#####", "line 2, column 1: .*tabs and spaces"),
        (b"PK\x03\x04\x00\x00", "not plain text"),
        (f"{TILES}\n\n{TILES}".encode(), "line 6: There is a blank line"),
    ],
)
def test_errors_name_the_file_the_place_and_the_cause(content, message, tmp_path):
    (tmp_path / "maze.txt").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        ml.load(str(tmp_path / "maze.txt"))


def test_given_ends_replace_the_marks():
    maze = ml.load("#####\n#S S#\n#####", start=[1, 3], goal=np.array([1, 2]))
    assert (maze.start, maze.goals) == ((1, 3), ((1, 2),))
    with pytest.raises(ValueError, match=r"The start \(0, 0\) is in a wall"):
        ml.load(TILES, start=(0, 0))
    with pytest.raises(ValueError, match="outside"):
        ml.load(TILES, goal=(9, 9))


def test_bad_arguments(tmp_path):
    with pytest.raises(FileNotFoundError):
        ml.load(str(tmp_path / "missing.txt"))
    with pytest.raises(TypeError, match="not a float"):
        ml.load(4.5)
    with pytest.raises(ValueError, match="Choose from lines, tiles"):
        ml.load(TILES, format="ascii")


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="past the limit"):  # Small, until it is padded out.
        ml.load("#" * 100_000 + "\n#" * 100_000)
    with pytest.raises(ValueError, match="the limit is 50,000,000"):
        ml.load(np.broadcast_to(0, (10**5, 10**5)))
    monkeypatch.setattr(loading, "MAX_BYTES", 10)
    (tmp_path / "maze.txt").write_text(TILES)
    for source in tmp_path / "maze.txt", io.StringIO(TILES), TILES:
        with pytest.raises(ValueError, match="larger than the limit"):
            ml.load(source)
