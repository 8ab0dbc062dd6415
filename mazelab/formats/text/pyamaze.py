"""The CSV of the pyamaze package: a line for each cell, with 1 for each side that is open."""

import re

import numpy as np

from mazelab.core import Direction
from mazelab.core.inputs import checked_size
from mazelab.core.tile_arrays import beside_cells
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch
from mazelab.formats.text.values import plain, split

_SIDES = {"N": Direction.UP, "E": Direction.RIGHT, "S": Direction.DOWN, "W": Direction.LEFT}
_CELL = re.compile(r'"?\(\s*([1-9]\d{0,8})\s*,\s*([1-9]\d{0,8})\s*\)"?')


def recognises(lines: list[str]) -> bool:
    return _header(lines) is not None


def _header(lines: list[str]) -> tuple[int, str, list[str]] | None:
    """The index of the header's line, its delimiter, and the names of the columns."""
    for index, line in enumerate(lines[:50]):
        for delimiter in ",;\t" if "cell" in line[:200].lower() else "":
            names = [name.strip().upper() for name in split(line, delimiter)]
            if "CELL" in names and len(set(names) & set(_SIDES)) > 1:
                return index, delimiter, names
    return None


def read(lines: list[str], hints: Hints) -> Sketch:
    top, delimiter, names = _header(lines) or (0, "", [])
    if not set(names) >= set(_SIDES):
        raise MazeFileError("The header needs the columns cell, E, W, N and S.", top + 1)
    cells: dict[tuple[int, int], tuple[int, str]] = {}
    for number, line in enumerate(lines[top + 1 :], top + 2):
        if not any(map(str.isalnum, line)):
            continue
        quoted = _CELL.sub(lambda cell: f'"({cell[1]},{cell[2]})"', line)
        values = dict(zip(names, split(quoted, delimiter), strict=False))
        found = _CELL.fullmatch(values.get("CELL", "").strip())
        sides = [plain(values.get(name, "")) for name in _SIDES]
        if found is None or not set(sides) <= {"0", "1"}:
            cause = 'Expected a cell and a 0 or 1 for each side, as in "(1, 1)",1,0,0,1.'
            raise MazeFileError(cause, number)
        cell = int(found[1]) - 1, int(found[2]) - 1
        if cell in cells:
            raise MazeFileError(f"This cell is on line {cells[cell][0]} too.", number)
        cells[cell] = number, "".join(sides)
    if not cells:
        raise MazeFileError("No cell follows the header. It may be cut short.", top + 1)
    rows, cols = checked_size(*(1 + max(part) for part in zip(*cells, strict=True)))
    if len(cells) < rows * cols:
        row, col = next(cell for cell in np.ndindex(rows, cols) if cell not in cells)
        raise MazeFileError(f"Cell {row + 1, col + 1} is missing. The file may be cut short.")

    digits = "".join(cells[cell][1] for cell in np.ndindex(rows, cols))
    is_open = np.frombuffer(digits.encode(), np.uint8).reshape(rows, cols, 4) == ord("1")
    floor = np.zeros((2 * rows + 1, 2 * cols + 1), dtype=np.uint8)
    floor[1::2, 1::2] = 1
    for index, side in enumerate(_SIDES.values()):
        beside_cells(floor, side)[:] |= is_open[..., index]
    for index, (name, side) in enumerate(_SIDES.items()):
        for row, col in np.argwhere(beside_cells(floor, side) != is_open[..., index])[:1].tolist():
            cause = f"Side {name} is closed here, but open from the cell beyond it."
            raise MazeFileError(cause, cells[row, col][0])
    if hints.format is None and (floor[:, -1].any() or floor[-1].any()):
        raise MazeFileError(  # pyamaze itself never opens the border.
            "A passage leads past the last row or column, so the file looks cut short.",
            advice="If it is whole, pass {}.",
            format="pyamaze",
        )
    how = "pyamaze's CSV, whose cell (1, 1) is (0, 0) here"
    return Sketch(floor == 0, thin=True, how=how, backwards=True)
