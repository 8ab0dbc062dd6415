"""Tables of 1 for wall and 0 for floor: CSV and its relatives, and arrays."""

import re
import reprlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.formats.errors import Advice, MazeFileError
from mazelab.formats.page import MARKS, find_rows
from mazelab.formats.sketch import Hints, Mark, Sketch, is_walled, marked_tiles
from mazelab.inputs import checked_size
from mazelab.maze import Maze
from mazelab.plurals import count
from mazelab.shapes import is_tile_map
from mazelab.tiles import Tile, TileGrid

# Each value is boiled down to one byte: a digit, a mark, or one of these.
EMPTY, UNKNOWN = b" ?"
_WORDS = {"": " ", "TRUE": "1", "FALSE": "0", "#": "1", "X": "1", ".": "0", "*": "0"}
_WRAPPING = str.maketrans("\"'[](){}", " " * 8)
_ROW = re.compile(rf"(?:(?i:true|false)|[\d\s,;.+*#Xx{MARKS}])++")


def recognises(lines: list[str]) -> bool:
    """Whether most of the text, by its first lines, is values with or without delimiters."""
    sample = [line[:500].translate(_WRAPPING).strip() for line in lines[:200]]
    rows = [line for line in sample if _ROW.fullmatch(line) and re.search(r"[\d,;\t]", line)]
    drawn = sum(len(re.findall("[#%@█-]", line)) for line in sample if line not in rows)
    return sum(map(len, rows)) > drawn


def read(lines: list[str], hints: Hints) -> Sketch:
    lines = [line.translate(_WRAPPING) for line in lines]
    numeric = [line.strip() for line in lines[:200] if _ROW.fullmatch(line[:500]) and line.strip()]
    delimiter = next((d for d in ";\t, " if 2 * sum(d in n for n in numeric) > len(numeric)), "")

    def split(line: str) -> list[str]:
        if delimiter in ("", " "):
            return line.split() if delimiter else list(line.strip())
        return line.split(delimiter)

    def values(line: str) -> bytes:
        return bytes(map(_boil_down, split(line))).rstrip()

    checked_size(sum(map(bool, lines)), len(values(lines[len(lines) // 2])) or 1)  # An estimate.
    rows = list(map(values, lines))
    clean = [row for row in rows if row and UNKNOWN not in row]
    width = len(clean[len(clean) // 2]) if clean else 0

    def is_row(line: str) -> bool:
        row = values(line)
        if len(row) > 4 and line.replace(delimiter, " ").split() == [*map(str, range(len(row)))]:
            return False  # Column numbers, as pandas writes them.
        damaged = len(row) == width and 2 * row.count(UNKNOWN) <= width
        return bool(row) and (UNKNOWN not in row or damaged)

    span = [index for index in find_rows(lines, is_row) if rows[index]]
    for above, below in pairwise(span):
        if below > above + 1 and (rows[above] + rows[below]).count(b"1") >= max(2 * width - 2, 4):
            raise MazeFileError("A second maze seems to begin. Keep one to a file.", below + 1)
    rows = [rows[index] for index in span]
    # A spreadsheet may leave its floor blank, but then it has no zeros.
    blank_floor = not any(b"0" in row for row in rows) and any(b" " in r.strip() for r in rows)
    width = max(map(len, rows)) if blank_floor else width
    checked_size(len(rows), max(width, 1))
    margin = min(len(row) - len(row.lstrip()) for row in rows)
    for index, row in zip(span, rows, strict=True):
        if UNKNOWN in row:
            value = split(lines[index])[row.index(UNKNOWN)].strip()
            raise _unknown(value, index + 1, row.index(UNKNOWN) + 1)
        if blank_floor:
            row = bytes(len(split(lines[index])))[:width]
        if len(row) != width:
            held = count(len(row), "value")
            cause = f"This row has {held} and others have {width}. It may be cut short."
            raise MazeFileError(cause, index + 1, min(len(row), width) + 1)
        if not blank_floor and EMPTY in row[margin:]:
            raise _unknown("", index + 1, row.index(EMPTY, margin) + 1)
    table = np.frombuffer(b"".join(row.ljust(width) for row in rows), np.uint8)
    table = table.reshape(-1, width)[:, margin:]
    if blank_floor and not is_walled(table != EMPTY):
        raise MazeFileError(
            "With blank floor and no outer wall, the edges are unclear. Use 0 for floor."
        )
    sketch = _sketch(table, hints, [index + 1 for index in span], margin)
    sketch.format, sketch.last_line = "table", span[-1] + 1
    return sketch


def read_array(array: NDArray[Any], hints: Hints) -> Sketch:
    if array.ndim != 2:
        raise MazeFileError(f"A maze needs rows and columns, but this has shape {array.shape}.")
    checked_size(*array.shape)
    array = array.astype(str) if array.dtype.kind in "OS" else array
    table = np.zeros(array.shape, dtype=np.uint8)
    for value in np.unique(array):
        code = _boil_down(str(value))
        found = array == value if value == value else array != array  # NaN equals nothing.
        if code == UNKNOWN:
            cell = tuple(np.argwhere(found)[0].tolist())
            raise MazeFileError(f"At {cell}, {_unknown(str(value))}")
        table[found] = code
    return _sketch(table, hints)


@lru_cache(maxsize=1024)
def _boil_down(value: str) -> int:
    value = value.strip().upper()
    if len(value) == 1 and value in MARKS:
        return ord(value)
    if value in _WORDS:
        return ord(_WORDS[value])
    if re.fullmatch(r"[0-3]([.,]0*)?(E\+?0+)?", value):
        return ord(value[0])
    return UNKNOWN


def _unknown(value: str, line: int = 0, column: int = 0) -> MazeFileError:
    shown = reprlib.repr(value) if value else "An empty value"
    cause = f"{shown} is not 1 (wall), 0 (floor), S or 2 (start), or E or 3 (goal)."
    return MazeFileError(cause, line, column)


def _sketch(
    table: NDArray[np.uint8], hints: Hints, lines: Sequence[int] = (), margin: int = 0
) -> Sketch:
    if hints.wall not in (None, "0", "1"):
        raise MazeFileError(f'In a table, wall must be "1" or "0", not {hints.wall!r}.')
    zeros, ones = table == ord("0"), table == ord("1")
    if hints.wall is None and min(table.shape) > 4 and _looks_inverted(zeros):
        raise MazeFileError(
            "The zeros run all round, as a wall would.",
            advice=Advice(
                "Pass {} if they are walls, or {} if they are floor.", ("wall", "0"), ("wall", "1")
            ),
        )
    marks = [
        Mark(chr(table[r, c]), (r, c), *((lines[r], margin + c + 1) if lines else ()))
        for r, c in marked_tiles(table > ord("1"))
    ]
    digits = [mark for mark in marks if mark.letter in "23"]
    if len({mark.letter for mark in digits}) == 1 and None in (hints.start, hints.goal):
        raise digits[0].error(
            f"On its own, {digits[0].letter} could mark a start, a goal or a cost.",
            Advice("Use S and E, or pass {} and {}.", ("start", ...), ("goal", ...)),
        )
    marks = [m._replace(letter={"2": "S", "3": "E"}.get(m.letter, m.letter)) for m in marks]
    return Sketch(zeros if hints.wall == "0" else ones, marks)


def _looks_inverted(zeros: NDArray[np.bool_]) -> bool:
    gaps = np.count_nonzero(~zeros) - np.count_nonzero(~zeros[1:-1, 1:-1])
    lattice = zeros[::2, ::2].all() and not zeros[1::2, 1::2].any()
    return bool(lattice or (gaps <= 2 and is_walled(zeros) and zeros[1:-1, 1:-1].mean() < 0.5))


def write(maze: Maze) -> str:
    """CSV tiles: 1 wall, 0 floor, 2 start, 3 goal."""
    if is_tile_map(maze):
        tiles = maze.mask.astype(np.uint8)
        tiles[*np.array(maze.goals).T], tiles[maze.start] = Tile.END, Tile.START
    else:
        tiles = TileGrid.from_maze(maze).tiles
    digits = b"1023" if (tiles == Tile.END).any() else b"1000"
    text = np.full((len(tiles), 2 * tiles.shape[1]), ord(","), dtype=np.uint8)
    text[:, ::2], text[:, -1] = np.frombuffer(digits, np.uint8)[tiles], ord("\n")
    return text.tobytes().decode()
