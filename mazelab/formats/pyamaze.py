"""The CSV of the pyamaze package: a line for each cell, with 1 for each side that is open."""

import re

import numpy as np

from mazelab.formats.errors import Advice, MazeFileError
from mazelab.formats.sketch import Hints, Sketch
from mazelab.formats.table import split
from mazelab.grids import Direction
from mazelab.inputs import checked_size
from mazelab.tile_arrays import beside_cells

_SIDES = {"N": Direction.UP, "E": Direction.RIGHT, "S": Direction.DOWN, "W": Direction.LEFT}
_HEADER = re.compile(r"""(?i)[\s"]*+cell[ "]*+([,;\t])(?:[ "]*+[NESW][ "]*+\1?){4}[\s,;]*+""")


def recognises(lines: list[str]) -> bool:
    return any(map(_HEADER.fullmatch, lines[:50]))


def read(lines: list[str], hints: Hints) -> Sketch:
    top, header = next(
        ((index, found) for index, line in enumerate(lines) if (found := _HEADER.fullmatch(line))),
        (0, None),
    )
    names = re.findall("[NESW]", header[0].upper().replace("CELL", "")) if header else []
    if not header or len(set(names)) < 4:
        raise MazeFileError("The header cell,E,W,N,S is missing.", top + 1)
    sides = [_SIDES[name] for name in names]
    cells: dict[tuple[int, int], tuple[int, list[bool]]] = {}
    for number, line in enumerate(lines[top + 1 :], top + 2):
        values = " ".join(split(line.strip(), header[1])).strip()
        found = re.fullmatch(
            r"\(([1-9]\d{0,8})[, ]+([1-9]\d{0,8})\)((?: +[01](?:[.,]0*)?){4})", values
        )
        if found is None and values:
            cause = 'Expected a cell and four sides, as in "(1, 1)",1,0,0,1. It may be cut short.'
            raise MazeFileError(cause, number)
        if found is not None:
            cell = int(found[1]) - 1, int(found[2]) - 1
            if cell in cells:
                raise MazeFileError(f"This cell is on line {cells[cell][0]} too.", number)
            cells[cell] = number, [value[0] == "1" for value in found[3].split()]
    if not cells:
        raise MazeFileError("No cell follows the header. It may be cut short.", top + 1)
    rows, cols = checked_size(*(1 + max(part) for part in zip(*cells, strict=True)))
    if len(cells) < rows * cols:
        row, col = next(cell for cell in np.ndindex(rows, cols) if cell not in cells)
        raise MazeFileError(f"Cell {row + 1, col + 1} is missing. The file may be cut short.")

    is_open = np.array([cells[row, col][1] for row, col in np.ndindex(rows, cols)])
    is_open = is_open.reshape(rows, cols, 4)
    floor = np.zeros((2 * rows + 1, 2 * cols + 1), dtype=np.uint8)
    floor[1::2, 1::2] = 1
    for index, side in enumerate(sides):
        beside_cells(floor, side)[:] |= is_open[..., index]
    for index, side in enumerate(sides):
        for row, col in np.argwhere(beside_cells(floor, side) != is_open[..., index])[:1].tolist():
            cause = f"Side {names[index]} is closed here, but open from the cell beyond it."
            raise MazeFileError(cause, cells[row, col][0])
    if hints.format is None and (floor[:, -1].any() or floor[-1].any()):
        raise MazeFileError(  # pyamaze itself never opens the border.
            "A passage leads past the last row or column, so the file looks cut short.",
            advice=Advice("If it is whole, pass {}.", ("format", "pyamaze")),
        )
    how = "pyamaze's CSV, whose cell (1, 1) is (0, 0) here"
    return Sketch(floor == 0, thin=True, how=how)
