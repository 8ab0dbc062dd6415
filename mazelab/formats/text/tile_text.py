"""Tile text: one character a tile, or two for blocks."""

import re
from collections import Counter

import numpy as np

from mazelab.core import Cell, Maze, count
from mazelab.core.inputs import MAX_CELLS, checked_size
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch, surrounds
from mazelab.formats.text import legend
from mazelab.formats.text.legend import BLOCKS, FLOORS, WALLS
from mazelab.formats.text.page import MARKS, ROUTE, Page, find_rows, has_words, unindented
from mazelab.formats.text.surroundings import numbers_in


def read(lines: list[str], hints: Hints) -> Sketch:
    drawing = [line.strip() for line in lines if not has_words(line, hints.wall or "")]
    width = max(map(len, drawing), default=0)
    drawing = [line for line in drawing if len(line) == width or not numbers_in(line)]
    wall = hints.wall or max(WALLS, key="".join(drawing).count)
    rows = _rows(lines, drawing, wall)
    drawn, indent = unindented(lines, rows, MAX_CELLS * (2 if wall in BLOCKS else 1))
    page = Page.of(drawn, rows, indent)
    spaced_out = page.codes.shape[1] > 4 and bool(page.holds(" ")[:, 1::2].all())
    is_open = not surrounds(page.holds(wall)[:, :: 1 + spaced_out])
    if is_open and (whole := _with_its_margins(lines, rows, wall)):
        page, spaced_out = whole, False
    else:
        _require_whole_rows(page, drawn, lines, wall, spaced_out, hints)
        page = _with_trailing_spaces(page, lines, wall)

    sketch = legend.read(_one_character_a_tile(page, wall, spaced_out), hints, "tiles")
    width = max(map(len, drawn))
    sketch.stops_short = rows[-1] == len(lines) - 1 and len(lines[-1]) < indent + width
    short = [row for row, line in zip(rows, drawn, strict=True) if len(line) < width]
    if short and not is_open:
        sketch.if_no_route = f"Line {short[0] + 1} is short, and may have lost a character."
    margins = {len(lines[row]) - len(page.codes[0]) for row in rows}
    if is_open and margins in ({1}, {2}, {3}) and not spaced_out and " " in page.counts:
        sketch.doubts.append("The spaces beside every row were read as a margin, not as floor.")
    return sketch


def _rows(lines: list[str], drawing: list[str], wall: str) -> range:
    width = max(map(len, drawing), default=0)
    with_walls = [line for line in drawing if wall[0] in line]
    drawn_with = set("".join(with_walls or (line for line in drawing if 2 * len(line) > width)))
    lines_with = Counter(character for line in drawing for character in set(line))
    usual = set(wall + MARKS + ROUTE + FLOORS.replace("0", ""))
    known = drawn_with | usual

    def is_row(line: str) -> bool:
        line, walls = line.strip(), sum(map(line.count, wall))
        if has_words(line, wall):
            return len(line) == width and walls > width / 2  # A damaged row, not a title.
        if len(line) < width and numbers_in(line) and not wall.isdigit():
            return False
        if len({each for each in set(line) - usual if lines_with[each] == 1}) > 2 < len(drawing):
            return False  # A header, in signs of its own.
        if re.fullmatch(r"([-_*=`])\1{2,}", line) and not walls:  # Floor, or a ruler?
            return line[0] in drawn_with and (bool(with_walls) or len(line) == width)
        mostly_known = 2 * sum(character in known for character in line) > len(line)
        return walls > 0 or mostly_known or line == "0" * max(width, 1)

    return find_rows(lines, is_row)


def _with_its_margins(lines: list[str], rows: range, wall: str) -> Page | None:
    """A map with no outer wall can begin and end in floor, if its spaces fill a rectangle."""
    first, last, blank = rows[0], rows[-1], " " * len(lines[rows[0]])
    if any(len(line) != len(blank) for line in lines[first : last + 1]):
        return None
    while first and lines[first - 1] == blank:
        first -= 1
    while lines[last + 1 : last + 2] == [blank]:
        last += 1
    rectangle = lines[first : last + 1]
    symbols = set("".join(rectangle))
    as_saved = [*rectangle, ""] == lines and {"S", "E"} <= symbols <= set(wall + " SE*")
    if not as_saved and (len(rectangle) == len(rows) or symbols & set(FLOORS[1:])):
        return None
    checked_size(len(rectangle), len(blank) // (1 + (wall in BLOCKS)) or 1)
    return Page.of(rectangle, range(first, last + 1))


def _require_whole_rows(
    page: Page, drawn: list[str], lines: list[str], wall: str, spaced_out: bool, hints: Hints
) -> None:
    """Short lines end in floor, but only where floor is drawn as spaces."""
    width = page.codes.shape[1]
    usual = Counter(map(len, drawn)).most_common(1)[0][0]
    spaces = not spaced_out and any(" " in line for line in drawn)
    other_floor = bool(set(page.counts) - set(wall + MARKS + " "))
    walled = len(drawn[0]) == len(drawn[-1]) and not (drawn[0] + drawn[-1]).strip(wall)
    for row, line in enumerate(drawn):
        if not line and len(lines[page.rows[row]]) < page.indent + width:
            cause = "There is a blank line inside the maze. Keep one maze to a file."
            raise MazeFileError(cause, page.rows[row] + 1)
        if len(line) > usual and has_words(line[usual:], wall):
            cause = "There are words beside the maze. Remove them."
            raise MazeFileError(cause, *page.place(row, usual))
        if "\t" in line:
            cause = "A tab has no set width. Type spaces instead."
            raise MazeFileError(cause, *page.place(row, line.index("\t")))
        if walled and len(line) > len(drawn[0]) > 2 and line[-1] in wall and hints.format is None:
            raise MazeFileError(
                "This row is longer than the top and bottom walls, so it may not line up with the "
                "others.",
                *page.place(row, len(drawn[0])),
                advice="If it is right, pass {}.",
                format="tiles",
            )
    for row, line in enumerate(drawn):
        if len(line) != usual and other_floor and not spaces:
            cause = f"This row has {count(len(line), 'character')} and others have {usual}."
            cause += " It may be cut short." * (len(line) < usual)
            raise MazeFileError(cause, *page.place(row, min(len(line), usual)))


def _with_trailing_spaces(page: Page, lines: list[str], wall: str) -> Page:
    """Trailing spaces are usually left over, but a column of them beside an open side is floor."""
    extra = {len(lines[index]) - page.indent - page.codes.shape[1] for index in page.rows}
    side_is_open = np.count_nonzero(~page.holds(wall)[:, -1]) > 2
    if side_is_open and extra == {1} and wall not in BLOCKS and " " in page.counts:
        filler = " "
    elif wall == "%" and extra == {0, 1}:  # Pacman layouts are measured by their longest line.
        filler = wall
    else:
        return page
    codes = np.pad(page.codes, [(0, 0), (0, 1)], constant_values=ord(filler))
    return Page(codes, page.rows, page.indent)


def _one_character_a_tile(page: Page, wall: str, spaced_out: bool) -> Page:
    """Of two characters for a tile, the one that says more: a mark rather than floor."""
    if not spaced_out and wall not in BLOCKS:
        return page
    codes = np.pad(page.codes, [(0, 0), (0, page.codes.shape[1] % 2)], constant_values=ord(" "))
    left, right = Page(codes[:, ::2]), Page(codes[:, 1::2])
    if not spaced_out and not np.array_equal(left.holds(wall), right.holds(wall)):
        return page
    codes = np.where(left.holds(FLOORS) & ~right.holds(FLOORS), right.codes, left.codes)
    return Page(codes, page.rows, page.indent, pitch=2)


def write(maze: Maze, style: str, route: list[Cell], floor: str) -> str:
    """A tile map in the "plain" or "blocks" style, at one tile a cell."""
    tiles = np.where(maze.mask, floor, "#")
    if route:
        tiles[*np.array(route).T] = "*"
    tiles[*np.array(maze.goals).T], tiles[maze.start] = "E", "S"
    text = "\n".join(tiles.view(f"U{maze.cols}").ravel())
    if style == "blocks":
        return text.translate(
            {ord("#"): "██"} | {ord(each): each + floor for each in floor + "*SE"}
        )
    return text
