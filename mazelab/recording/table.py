"""A program's own table of rows and columns, as the background of its run."""

from typing import Any, Self

import numpy as np

from mazelab.core import OCTILE, Cell, Tile, TileGrid
from mazelab.core.space import fingerprint_of


class Table(TileGrid):
    """The text of each value. Only the program knows its walls, so every cell counts as open."""

    def __init__(self, name: str, shape: tuple[int, int]) -> None:
        self.name, self.shape, (self.rows, self.cols) = name, shape, shape
        self.tiles = np.full(shape, Tile.PATH, dtype=np.uint8)
        self.texts = np.full(shape, "", dtype=object)

    def cells(self) -> list[Cell]:
        return list(self.places())

    def exits(self, cell: Cell) -> list[Cell]:
        around = [(cell[0] + down, cell[1] + right) for down, right in OCTILE.offsets[0]]
        return [(row, col) for row, col in around if 0 <= row < self.rows and 0 <= col < self.cols]

    @property
    def storage(self) -> Any:
        return self.texts

    @property
    def caption(self) -> str:
        return f"{self.name}, {self.dimensions}"

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(str(self).encode(errors="replace"))

    def copy(self) -> Self:
        twin = type(self)(self.name, self.shape)
        twin.texts[...] = self.texts
        return twin

    def __repr__(self) -> str:
        return f"<Table {self.dimensions}>"

    def __str__(self) -> str:
        width = max(map(len, self.texts.flat))
        return "\n".join(" ".join(text.rjust(width) for text in row) for row in self.texts)
