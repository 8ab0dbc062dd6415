"""The scene of a program's own table: its values as they change, and a tint for each of a few."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from mazelab.core import Cell
from mazelab.display.scenes.mazes import GridScene
from mazelab.display.scenes.scene import lasting
from mazelab.display.scenes.theme import TABLE_STYLES, VALUE_TINTS
from mazelab.display.scenes.walls import Write
from mazelab.display.scenes.words import one_line
from mazelab.recording.table import Table

MAX_WRITTEN_SIDE = 40  # In a larger table, values would be too small to read.
LONGEST_VALUE = 8  # Letters.
_FRAMES = {"start": 0.96, "goal": 0.96, "current": 0.86, "read": 0.68}  # So that all can show.
_CORNER = np.array([0.27, -0.3])
_BLANKS = ("", ".", "0", "False", "None")  # These get no tint, if any do not.


class TableScene(GridScene):
    space: Table
    roomy, styles, writes_inside = 0.55, TABLE_STYLES, False

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.title = table.caption
        self.has_letters, self.numbered = False, True

    def standing(self, ends: bool) -> None:
        self.walls(self.space)

    def walls(self, table: Table, writes: Sequence[Write] = (), *_: bool) -> None:
        """Draw the values as they stand at first, and as they change."""
        first = [(0, cell, one_line(table.texts[cell])) for cell in table.cells()]
        later = [(moment, (row, col), one_line(text)) for row, col, moment, text in writes]
        spells = lasting(first + later)
        values = sorted({text for _, text, _ in spells}.difference(_BLANKS))
        if len(values) <= len(VALUE_TINTS):
            for value, tint in zip(values, VALUE_TINTS, strict=False):
                cells, _, lives = zip(*(each for each in spells if each[1] == value), strict=True)
                with self.during(lives):
                    self.fill("shade", cells, color=tint)
        if max(table.shape) <= MAX_WRITTEN_SIDE:
            cells, texts, lives = zip(*spells, strict=True)
            words = [(_cut(text), 0.62) for text in texts]
            with self.during(lives):
                self.draw("names", self.centres(cells)[:, None], words)
            self.draw("walls", self.outlines(table.cells()))
        self._frame()

    def dots(self, name: str, cells: Iterable[Cell], **changes: Any) -> None:
        """A dot would hide the value, so it becomes a frame."""
        self.draw(name, self.outlines(cells, _FRAMES[name]), **changes)

    def notes(self, name: str, words: Sequence[tuple[Cell, str]]) -> None:
        self.badges(words, label=self.numbers_label)

    def badges(self, words: Sequence[tuple[Cell, str]], **changes: Any) -> None:
        spots = self.centres(cell for cell, _ in words) + _CORNER
        self.tag("corner", [text for _, text in words], spots, **changes)


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"
