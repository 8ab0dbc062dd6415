"""Tile text: one character a tile, or two for blocks."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazelab.formats.errors import Advice, MazeFileError
from mazelab.formats.page import MARKS, ROUTE, Page, find_rows, has_words
from mazelab.formats.sketch import STARTS, Hints, Mark, Sketch, marked_tiles
from mazelab.grids import Cell
from mazelab.inputs import MAX_CELLS
from mazelab.maze import Maze

BLOCKS = "█▓■"
WALLS = "#%@Xx⬛🧱" + BLOCKS
FLOORS = " .-_░□⬜"


def read(lines: list[str], hints: Hints) -> Sketch:
    wall = hints.wall or _commonest_wall(lines)
    known = set(wall + FLOORS + MARKS + ROUTE)
    drawing = [line.strip() for line in lines if not has_words(line, wall)]
    width = max(map(len, drawing), default=0)
    beside_walls = "".join(line for line in drawing if wall[0] in line)

    def is_row(line: str) -> bool:
        line, walls = line.strip(), sum(map(line.count, wall))
        if has_words(line, wall):
            return len(line) == width and walls > width / 2  # A damaged row, not a title.
        if re.fullmatch(r"-{3,}|_{3,}|\*{3,}", line) and not walls:  # Floor, or an underline?
            return line[0] in beside_walls
        return walls > 0 or bool(line and set(line) <= known)

    page = Page(lines, find_rows(lines, is_row), MAX_CELLS * (2 if wall in BLOCKS else 1))
    solid = page.holds(wall)
    if hints.wall is None:
        page.refuse(
            ~page.holds("".join(known)),
            "{} could be wall or floor.",
            Advice(
                "Name all the wall characters, as in {}, and the rest will be floor.",
                ("wall", wall),
            ),
        )
    spaced_out = solid.shape[1] > 4 and bool(page.holds(" ")[:, 1::2].all())
    _require_whole_rows(page, lines, solid, spaced_out)
    marks = _marks(page, wall, solid, hints)
    solid = _with_trailing_spaces(page, lines, wall, solid)

    pairs = np.pad(solid, [(0, 0), (0, solid.shape[1] % 2)])
    doubled = wall in BLOCKS and np.array_equal(pairs[:, ::2], pairs[:, 1::2])
    if doubled or spaced_out:
        solid = solid[:, ::2]
        halved = (mark._replace(tile=(mark.tile[0], mark.tile[1] // 2)) for mark in marks)
        marks = list({mark.tile: mark for mark in halved}.values())
    stops_short = (
        page.rows[-1] == len(lines) - 1 and len(lines[-1]) < page.indent + page.codes.shape[1]
    )
    return Sketch(
        solid, marks, format="tiles", last_line=page.rows[-1] + 1, stops_short=stops_short
    )


def _commonest_wall(lines: list[str]) -> str:
    drawing = "".join(line for line in lines if not has_words(line))
    wall = max(WALLS, key=drawing.count)
    if wall in drawing:
        return wall
    if {"S", "E"} <= set(drawing.upper()) and set(drawing) <= set(FLOORS + MARKS):
        return "#"  # An open field.
    raise MazeFileError(
        "This is not a maze in any known format.",
        advice=Advice("If it is tile text, name its wall characters, as in {}.", ("wall", "*")),
    )


def _require_whole_rows(
    page: Page, lines: list[str], solid: NDArray[np.bool_], spaced_out: bool
) -> None:
    """Short lines end in floor, but only where floor is drawn as spaces."""
    width = solid.shape[1]
    spaces = not spaced_out and any(" " in line for line in page.lines)
    other_floor = page.holds(FLOORS[1:]).any()
    for row, line in enumerate(page.lines):
        if not line and len(lines[page.rows[row]]) < page.indent + width:
            cause = "There is a blank line inside the maze. Keep one maze to a file."
            raise MazeFileError(cause, page.rows[row] + 1)
        if len(line) < width and other_floor and not spaces:
            cause = f"This row has {len(line)} characters and the longest has {width}."
            raise MazeFileError(f"{cause} It may be cut short.", *page.place(row, len(line)))


def _with_trailing_spaces(
    page: Page, lines: list[str], wall: str, solid: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Trailing spaces are usually left over, but a column of them beside an open side is floor."""
    extra = {len(lines[index]) - page.indent - solid.shape[1] for index in page.rows}
    side_is_open = np.count_nonzero(~solid[:, -1]) > 2
    if side_is_open and extra == {1} and wall not in BLOCKS and page.holds(" ").any():
        return np.pad(solid, [(0, 0), (0, 1)], constant_values=False)
    if wall == "%" and extra == {0, 1}:  # Pacman layouts are measured by their longest line.
        return np.pad(solid, [(0, 0), (0, 1)], constant_values=True)
    return solid


def _marks(page: Page, wall: str, solid: NDArray[np.bool_], hints: Hints) -> list[Mark]:
    def find(characters: str) -> list[Mark]:
        return [
            Mark(page.character(*tile).upper(), tile, *page.place(*tile))
            for tile in marked_tiles(page.holds(characters) & ~solid)
        ]

    marks = find(MARKS)
    letters = {mark.letter for mark in marks}
    dots = page.holds(".") & ~solid
    if wall == "%" and letters <= {"P", "G"} and dots.any() and page.holds(" ").any():
        return find("Pp.")  # In a Pacman layout a dot is a goal, and G is a ghost.
    if hints.goal is None and hints.format is None:
        if letters and letters <= set(STARTS) and (page.holds(" ").any() or "P" in letters):
            page.refuse(
                dots,
                "{} could be floor or a goal.",
                Advice("Pass {}, or {} to read it as floor.", ("goal", ...), ("format", "tiles")),
            )
        if letters == {"G"} and "@" in wall:
            raise marks[0].error(
                "G could be a goal or, as in a Moving AI map, plain ground.",
                Advice(
                    "Pass {} for a goal, or {} for ground.",
                    ("format", "tiles"),
                    ("format", "movingai"),
                ),
            )
    return marks


def write(maze: Maze, style: str, route: Sequence[Cell] | None) -> str:
    """A tile map in the "plain" or "blocks" style, at one tile a cell."""
    tiles = np.where(maze.mask, " ", "#")
    if route:
        tiles[*np.array([maze.cell(cell) for cell in route]).T] = "*"
        tiles[*route[-1]], tiles[*route[0]] = "E", "S"
    else:
        tiles[*np.array(maze.goals).T], tiles[maze.start] = "E", "S"
    text = "\n".join(tiles.view(f"U{maze.cols}").ravel())
    if style == "blocks":
        return text.translate({ord("#"): "██"} | {ord(each): each + " " for each in " *SE"})
    return text
