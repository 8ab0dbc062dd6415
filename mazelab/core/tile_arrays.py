"""Walls laid out as an array of tiles, and such an array as text. Both kinds of maze print so."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from mazelab.core.grids import Direction, Edge
from mazelab.core.inputs import look_up

Tiles = NDArray[np.uint8]

# For even rows of tiles, then odd ones: the columns of text that each pair of tiles becomes. The
# first half, rounded down, draw the first tile. Each column gives the characters for wall, path,
# start, end, visited and route.
STYLES = {
    "lines": [["+ SE.*", "- SE.*", "-     "], ["| SE. ", "# SE.*", "#     "]],
    "blocks": [["█ SE.*", "█     ", "█ SE.*", "█     "]] * 2,
    "plain": [["# SE.*", "# SE.*"]] * 2,
}


def as_tiles(mask: NDArray[np.bool_], walls: NDArray[np.uint8], openings: Iterable[Edge]) -> Tiles:
    """A square maze with walls as thick as its paths: 0 for wall, and 1 for path."""
    rows, cols = mask.shape
    tiles = np.zeros((2 * rows + 1, 2 * cols + 1), dtype=np.uint8)
    tiles[1::2, 1::2] = mask
    for side in Direction:
        beside_cells(tiles, side)[:] |= (walls & (1 << side)) == 0
    for cell, side in openings:
        beside_cells(tiles, side)[cell] = 1
    return tiles


def beside_cells(tiles: Tiles, side: Direction) -> Tiles:
    """A view of the tile on one side of every cell."""
    (rows, cols), (down, right) = tiles.shape, side.offset
    return tiles[1 + down : rows - 1 + down : 2, 1 + right : cols - 1 + right : 2]


def as_characters(tiles: Tiles, style: str) -> str:
    """Swap each tile for the few characters that a style gives it."""
    patterns = look_up("style", style, STYLES)
    period = len(patterns[0])
    dtype, encoding = ("<u2", "utf-16-le") if style == "blocks" else ("u1", "ascii")
    width = tiles.shape[1] // 2 * period + period // 2
    text = np.full((len(tiles), width + 1), ord("\n"), dtype=dtype)
    for row, pattern in enumerate(patterns):
        for col, characters in enumerate(pattern):
            codes = np.frombuffer(characters.encode(encoding), dtype=dtype)
            text[row::2, col:width:period] = codes.take(tiles[row::2, int(col >= period // 2) :: 2])
    return str(text.ravel()[:-1].data, encoding)
