"""Putting values into sentences, in the same way on every run and every machine."""

import re
import reprlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from mazelab.core import Maze, Space, TileGrid


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = 8
        self.maxlevel, self.maxdict, self.maxother = 3, 6, 80

    def repr_instance(self, value: object, level: int) -> str:
        if isinstance(value, np.generic):
            return repr(value.item())
        if type(value).__repr__ is object.__repr__ or hasattr(value, "__next__"):
            return f"<{type(value).__name__}>"
        return super().repr_instance(value, level)


def show(value: Any) -> str:
    """A short repr of any value, without memory addresses.

    >>> show(list(range(100)))
    '[0, 1, 2, 3, 4, 5, 6, 7, ...]'
    """
    return tidy(_Brief().repr(value))


def tidy(text: str, limit: int = 240) -> str:
    """Text on one short line, without memory addresses or the folders of source files."""
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", " ".join(text[: 4 * limit].split()))
    text = re.sub(r"""[^\s'"(]*[/\\](\w+\.py)\b""", r"\1", text)
    return text if len(text) <= limit else text[:limit] + "…"


def listed(items: Sequence[object]) -> str:
    """Such as "a, b and c"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def described(maze: Space) -> str:
    """Such as "this 2×3 hexagonal maze"."""
    if isinstance(maze, TileGrid):
        return f"this grid of {maze.dimensions} tiles"
    if not isinstance(maze, Maze):
        return f"this graph of {maze.dimensions}"
    kind = {"hex": " hexagonal", "octile": " 8-way"}.get(maze.grid.name, "")
    return f"this {maze.dimensions}{'' if maze.mask.all() else ' masked'}{kind} maze"
