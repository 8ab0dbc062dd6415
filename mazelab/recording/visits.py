"""Where a run was at work, and when: the evidence against which its variables are held."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mazelab.core import Place, TileGrid
from mazelab.recording.places import Places
from mazelab.recording.trace import Step


class Visit(NamedTuple):
    """Work on one cell, from one step to another, with no other cell in between."""

    first: int
    last: int
    cell: Place


class Visits:
    def __init__(self, visits: Iterable[Visit]) -> None:
        self.all = list(visits)
        self.firsts = [visit.first for visit in self.all]
        self.lasts = [visit.last for visit in self.all]
        self.near = cache(self._near)
        self.of: dict[Place, list[int]] = {}  # Each cell's places in `all`.
        for index, visit in enumerate(self.all):
            self.of.setdefault(visit.cell, []).append(index)

    def between(self, first: float, last: float) -> range:
        """The visits that reach into those steps."""
        return range(bisect_left(self.lasts, first), bisect_right(self.firsts, last))

    def _near(self, step: int) -> list[Place]:
        """The cells worked on at a step, and the ones just before and after it."""
        during = self.between(step, step)
        indexes = [during.start - 1, *during[:6], *during[-2:], during.stop]
        if during.stop < len(self.all):
            indexes += self.between(step + 1, self.firsts[during.stop])[:6]
        return [self.all[index].cell for index in indexes if 0 <= index < len(self.all)]


def visits_in(steps: list[Step], places: Places) -> Visits:
    """The cells that were looked at or first carved into, and the tiles that were written."""
    visits: list[Visit] = []
    carved: set[Place] = set()
    kinds = ("look", "write") if isinstance(places.maze, TileGrid) else ("look",)
    for number, step in enumerate(steps):
        for kind, cell, other in step.changes:
            cells = [cell] if kind in kinds else []
            if kind == "carve":
                cells = [each for each in (other, cell) if each not in carved]
                carved.update(cells)
            for cell in cells:
                if visits and visits[-1].cell == cell:
                    visits[-1] = Visit(visits[-1].first, number, cell)
                elif cell is not None:
                    visits.append(Visit(number, number, cell))
    return Visits(visits)
