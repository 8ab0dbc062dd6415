"""Tables of values, such as 1 for wall and 0 for floor: CSV and its relatives, and arrays."""

from collections import Counter
from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from mazelab.core import Maze, Tile, TileGrid, count
from mazelab.core.inputs import checked_size
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch, is_walled
from mazelab.formats.text import legend
from mazelab.formats.text.page import MARKS, Page, find_rows, has_words
from mazelab.formats.text.surroundings import numbers_in
from mazelab.formats.text.values import EMPTY, UNDELIMITED, WORD, Symbols, delimiter_of, split
from mazelab.formats.tile_maps import is_tile_map


def read(lines: list[str], hints: Hints) -> Sketch:
    delimiter, symbols = delimiter_of(lines, hints) or "", Symbols(hints.wall)
    middle = split(lines[len(lines) // 2], delimiter)
    checked_size(sum(map(bool, lines)), len(middle) or 1)  # An estimate, before the slow part.
    lines = _without_numbering(lines, delimiter, hints)
    as_rows = {
        line: "".join(map(symbols.__getitem__, split(line, delimiter))).rstrip()
        for line in dict.fromkeys(lines)  # In a narrow table, most lines repeat.
    }
    rows = [as_rows[line] for line in lines]
    span = [index for index in _span(lines, rows, delimiter) if rows[index]]
    drawn = [rows[index] for index in span]
    width = Counter(map(len, drawn)).most_common(1)[0][0]
    for above, below in pairwise(span):
        if below > above + 1 and (rows[above] + rows[below]).count("1") >= max(2 * width - 2, 4):
            raise MazeFileError("A second maze seems to begin. Keep one to a file.", below + 1)

    # A spreadsheet may leave its floor blank, but then it has no zeros.
    blank_floor = not any("0" in row for row in drawn) and any(EMPTY in r.strip() for r in drawn)
    width = max(map(len, drawn)) if blank_floor else width
    checked_size(len(drawn), width)
    margin = min(len(row) - len(row.lstrip()) for row in drawn)
    for index, row in zip(span, drawn, strict=True):
        if WORD in row:
            value = split(lines[index], delimiter)[row.index(WORD)].strip()
            raise MazeFileError(
                legend.NO_TILE.format(repr(value[:40])), index + 1, row.index(WORD) + 1
            )
        length = min(width, len(split(lines[index], delimiter))) if blank_floor else len(row)
        if length != width:
            cause = f"This row has {count(length, 'value')} and others have {width}."
            if length < width and index == span[-1]:
                cause += " It may be cut short."
            raise MazeFileError(cause, index + 1, min(length, width) + 1)
        if not blank_floor and EMPTY in row[margin:]:
            raise MazeFileError(
                legend.NO_TILE.format("An empty value"), index + 1, row.index(EMPTY, margin) + 1
            )
    page = Page.of([row[margin:] for row in drawn], span, margin)
    if blank_floor and not is_walled(~page.holds(EMPTY)):
        raise MazeFileError(
            "With blank floor and no outer wall, the edges are unclear. Use 0 for floor."
        )
    return symbols.sketch(page, hints)


def _span(lines: list[str], rows: list[str], delimiter: str) -> range:
    """The lines from the first row to the last. A header of one or two numbers is not a row."""
    clean = [row for row in rows if row and WORD not in row and (delimiter or not has_words(row))]
    lengths = Counter(map(len, clean))
    width = max(lengths, key=lambda length: length * lengths[length], default=0)
    body = [row for row in clean if len(row) == width]
    used = set("".join(body)) | set("01" + EMPTY)
    as_rows = dict(zip(lines, rows, strict=True))
    above = set(lines[: rows.index(body[0])] if body else lines)

    def is_row(line: str) -> bool:
        row, numbers = as_rows[line], numbers_in(line)
        if not delimiter and (has_words(row) or (EMPTY in row and numbers)):
            return len(row) == width and 2 * sum(map(row.count, "01")) > width
        if len(row) == width:
            return 2 * row.count(WORD) <= width and bool(delimiter or set(row) & set(UNDELIMITED))
        if numbers or not delimiter:
            is_header = line in above and len(numbers) in (1, 2)
            return bool(row) and set(row) <= used | set(MARKS) and not is_header
        return WORD not in row and bool(set(row) & (used | set(MARKS)) - {EMPTY})

    span = find_rows(lines, is_row)
    heads_two_columns = width == 2 and numbers_in(lines[span[0]]) == [len(body) - 1, 2]
    return span[1:] if heads_two_columns and len(body) > 2 else span


def _without_numbering(lines: list[str], delimiter: str, hints: Hints) -> list[str]:
    """Blank out the numbers or letters that head the columns, and pandas's row numbers."""
    top = next((index for index, line in enumerate(lines) if line.strip()), 0)
    header, below = split(lines[top], delimiter), lines[top + 1 :]
    counting = [*map(str, range(len(header)))]
    if delimiter and header == ["", *counting[:-1]]:
        numbers = [line.partition(delimiter)[0] for line in below if line.strip()]
        if numbers == [*map(str, range(len(numbers)))]:
            return [""] * (top + 1) + [line.lstrip("0123456789") for line in below]
    if len(header) > 3 and header == list(ascii_uppercase[: len(header)]):
        return [""] * (top + 1) + below
    if header != counting or len(header) < 4:
        return lines
    if len(header) > 4 or "2" in "".join(below):
        return [""] * (top + 1) + below
    if hints.format is None:
        advice = "Remove it if it does, or else pass {}."
        raise MazeFileError(
            "This line could be a row, or number the columns.",
            top + 1,
            advice=advice,
            format="table",
        )
    return lines


def read_array(array: np.ndarray, hints: Hints) -> Sketch:
    if array.ndim != 2:
        raise MazeFileError(f"A maze needs rows and columns, but this has shape {array.shape}.")
    checked_size(*array.shape)
    array = array.astype(str) if array.dtype.kind in "OS" else array
    symbols, codes = Symbols(hints.wall), np.zeros(array.shape, dtype=np.uint32)
    for value in np.unique(array):
        found = array == value if value == value else array != array  # NaN equals nothing.
        if (symbol := symbols[str(value)]) == WORD:
            cell = tuple(np.argwhere(found)[0].tolist())
            raise MazeFileError(f"At {cell}, {legend.NO_TILE.format(repr(str(value)[:40]))}")
        codes[found] = ord(EMPTY if symbol == legend.BLANK else symbol)
    return symbols.sketch(Page(codes), hints)


def write(maze: Maze) -> str:
    """CSV tiles: 1 wall, 0 floor, 2 start, 3 goal."""
    if is_tile_map(maze) and not maze.openings:
        tiles = maze.mask.astype(np.uint8)
        tiles[*np.array(maze.goals).T], tiles[maze.start] = Tile.END, Tile.START
    else:
        tiles = TileGrid.from_maze(maze).tiles
    digits = b"1023" if (tiles == Tile.END).any() else b"1000"
    text = np.full((len(tiles), 2 * tiles.shape[1]), ord(","), dtype=np.uint8)
    text[:, ::2], text[:, -1] = np.frombuffer(digits, np.uint8)[tiles], ord("\n")
    return text.tobytes().decode()
