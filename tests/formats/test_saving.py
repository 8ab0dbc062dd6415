"""Whatever mazelab prints or saves loads back."""

import itertools
import os
import re
import warnings

import numpy as np
import pytest

import mazelab as ml
from mazelab.formats.tile_maps import tile_map

U_SHAPE = np.array([[0, 0, 0, 0, 0], [1, 1, 0, 1, 1], [1, 1, 0, 1, 1], [1, 1, 1, 1, 1]])
MAZES = [ml.generate(*shape, seed=1) for shape in [(1, 1), (1, 2), (1, 6), (6, 1), (2, 2), (5, 8)]]
MAZES += [ml.braid(MAZES[-1]), ml.generate(4, 5, mask=U_SHAPE, seed=1), ml.Maze(3, 3)]
TILE_MAP = ml.load("S.#.\n#...\n..#E")


@pytest.mark.parametrize("style", ["lines", "blocks", "plain"])
@pytest.mark.parametrize("maze", MAZES, ids=repr)
def test_printed_mazes_load_back(maze, style):
    for ends, solved, opened, stripped in itertools.product([False, True], repeat=4):
        printed = maze.copy()
        if opened:
            printed.open_border()
        text = ml.to_text(printed, style, ends=ends, route=ml.solve(maze) if solved else None)
        if stripped:
            text = "\n".join(line.rstrip() for line in text.split("\n"))
        assert ml.load(text, cells=True) == printed, text
        assert ml.load(text).rows == (maze.rows if style == "lines" else 2 * maze.rows + 1)


@pytest.mark.parametrize("name", ["maze.txt", "maze.CSV", "maze.json"])
def test_saved_mazes_load_back(name, tmp_path):
    several_goals = ml.generate(5, 5, seed=2)
    several_goals.start, several_goals.goals = (4, 2), [(0, 0), (2, 2)]
    for maze in [*MAZES, several_goals]:
        ml.save(maze, tmp_path / name)
        assert ml.load(tmp_path / name, cells=True) == maze


@pytest.mark.parametrize(
    ("name", "style"), [("a.csv", None), ("a.txt", None), ("a.txt", "blocks"), ("a.txt", "lines")]
)
def test_a_tile_map_keeps_its_size(name, style, tmp_path):
    ml.save(TILE_MAP, tmp_path / name, style=style, route=ml.solve(TILE_MAP))
    assert ml.load(tmp_path / name) == TILE_MAP


def any_maze(seed):
    """Thin walls or tiles, on any grid, with any mix of what a file could lose."""
    rng = np.random.default_rng(seed)
    rows, cols = rng.integers(1, 8, 2).tolist()
    floor = rng.random((rows, cols)) > 0.3
    floor[rng.integers(rows), rng.integers(cols)] = True
    maze = [
        lambda: tile_map(floor),
        lambda: tile_map(np.pad(floor, 1)),
        lambda: ml.Maze(rows, cols, mask=floor),
        lambda: ml.braid(ml.generate(rows, cols, seed=seed)),
        lambda: ml.generate(4, 5, mask=U_SHAPE, seed=seed),
        lambda: ml.generate(rows, cols, grid="hex", seed=seed),
    ][seed % 6]()
    cells = [tuple(cell) for cell in rng.permutation(maze.cells()).tolist()]
    if rng.random() < 0.7:
        maze.start, maze.goals = cells[0], cells[-rng.choice([1, 1, 3]) :]
    if maze.grid.name == "square" and rng.random() < 0.4:
        edges = [ml.Edge(cell, side) for cell in cells for side in ml.Direction]
        maze.openings = [edge for edge in edges if edge.target not in maze][::3][: seed % 5]
    if maze.grid.name == "square" and rng.random() < 0.1:
        maze = ml.with_diagonals(maze)
    return ml.with_terrain(maze, seed=seed) if rng.random() < 0.1 else maze


@pytest.mark.parametrize(
    ("suffix", "style", "mazes"),
    [(".txt", style, 300) for style in (None, "lines", "blocks", "plain")]
    + [
        (".csv", None, 300),
        (".json", None, 300),
        (".png", None, 6),
        (".svg", None, 6),
        (".pdf", None, 6),
    ],
)
def test_load_gives_back_whatever_save_writes(suffix, style, mazes, tmp_path):
    path, refused = tmp_path / f"maze{suffix}", 0
    for seed in range(mazes):
        maze = any_maze(seed)
        try:
            ml.save(maze, path, style=style, route=ml.solve(maze) if seed % 5 < 2 else None)
        except ValueError as error:
            assert suffix in (".txt", ".csv") and "Save as .json" in str(error)
            refused += "loads again" in str(error) or "this maze's" in str(error)
            continue
        with warnings.catch_warnings(action="ignore"):
            back = ml.load(path)
            assert (back if back.shape == maze.shape else ml.load(path, cells=True)) == maze, seed
    assert refused <= 0.03 * mazes  # Refusing for no stated limit is the last resort.


@pytest.mark.parametrize(
    "text", ["   \nS#E\n   \n", "  S \n  #E\n", "S    \n  # E\n", "      \n  ██S \n  E   \n"]
)
def test_open_maps_saved_with_spaces_for_floor_keep_their_edges(text):
    rows = [row[:: 2 if "█" in text else 1] for row in text.splitlines()]
    assert ml.load(text).mask.tolist() == [[tile not in "#█" for tile in row] for row in rows]


def test_a_route_hides_no_end(tmp_path):
    for maze in MAZES[5].copy(), TILE_MAP.copy():
        maze.goals = [(0, 3), (1, 2)]
        ml.save(maze, tmp_path / "maze.txt", route=ml.solve(maze, start=(1, 1)))
        assert ml.load(tmp_path / "maze.txt") == maze


def test_csv_is_numbers_only(tmp_path):
    ml.save(ml.TileGrid.from_maze(MAZES[1]), tmp_path / "maze.csv")
    assert (tmp_path / "maze.csv").read_text() == "1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1\n"


@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_pictures_carry_the_whole_maze(suffix, tmp_path):
    maze = ml.with_terrain(ml.generate(4, 5, grid="hex", mask=U_SHAPE, seed=7), seed=1)
    path = tmp_path / f"maze{suffix}"
    ml.save(maze, path, route=ml.solve(maze), title="$5 <maze>")
    assert ml.load(path) == maze
    assert ml.load(path).seed == 7
    with pytest.raises(ValueError, match="cut short"):
        ml.load(path.read_bytes()[:-40])


def test_other_vector_pictures_are_refused():
    with pytest.raises(ValueError, match="Export this one as PNG"):
        ml.load(b'<?xml version="1.0"?>\n<svg></svg>')


@pytest.mark.parametrize(
    ("maze", "name", "message"),
    [
        (ml.generate(3, 3, grid="hex"), "maze.txt", "cannot hold the hex grid"),
        (ml.with_terrain(MAZES[5]), "maze.csv", "cannot hold terrain"),
        (ml.with_diagonals(TILE_MAP), "maze.txt", "cannot hold diagonal moves"),
        (MAZES[5], "maze.jpg", r"End its name in .*\.png"),
        (MAZES[5], "maze.docx", "End its name in .json"),
    ],
)
def test_a_format_that_would_lose_something_is_refused(maze, name, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        ml.save(maze, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    ml.save(MAZES[5], tmp_path / "maze.json")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*maze\.json"):
        ml.save(MAZES[1], tmp_path / "maze.json")
    assert ml.load(tmp_path / "maze.json") == MAZES[5]
    assert os.listdir(tmp_path) == ["maze.json"]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        ml.save(MAZES[1], tmp_path / "nowhere" / "maze.json")


def test_an_edited_drawing_is_not_taken_for_the_maze_that_was_saved(tmp_path):
    maze = ml.generate(3, 3, seed=1)
    for suffix in "svg", "pdf":
        ml.save(maze, tmp_path / f"maze.{suffix}")
    svg, pdf = ((tmp_path / f"maze.{suffix}").read_bytes() for suffix in ("svg", "pdf"))
    one_more_wall = svg.replace(b"</svg>", b'<path d="M 9 9 L 9 99" stroke="black"/></svg>')
    for edited in one_more_wall, svg.replace(b"L ", b"M ", 1), pdf + b"9 0 obj\n%%EOF":
        with pytest.raises(ValueError, match=r"edited .* Export it as PNG"):
            ml.load(edited)
    with warnings.catch_warnings(action="error"):
        assert ml.load(b"\xef\xbb\xbf" + svg.replace(b"\n", b"\r\n")) == maze
    with pytest.warns(UserWarning, match="cannot show whether its drawing was edited"):
        assert ml.load(re.sub(rb"mazelab-seal-\w+", b"", svg)) == maze
