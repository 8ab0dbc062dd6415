"""Playing a trace back: the state of the run at any step."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.recording.trace import Change, Entry, Trace
from mazelab.tiles import TileGrid

BOOKMARKS = 16  # States kept along a run, so that going back need not replay it from the start.


def storage(maze: Maze | TileGrid) -> NDArray[np.uint8]:
    """The array that carving changes."""
    return maze.walls if isinstance(maze, Maze) else maze.tiles


def _copied(state: dict[str, Any]) -> dict[str, Any]:
    """The attributes of a Replay that change from step to step."""
    shared = {name: state[name] for name in ("position", "current", "discarded")}
    containers = "maze", "visited", "parent", "frontier", "counts"
    return shared | {name: state[name].copy() for name in containers}


class Replay:
    """The maze, marks and frontier as they stood after step `position`."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.position = 0
        self.maze = self.trace.before.copy()
        self.visited = np.zeros(self.maze.shape, dtype=np.bool_)
        self.parent: dict[Cell, Cell] = {}
        self.frontier: dict[int, Entry] = {}  # Oldest first.
        self.current: Cell | None = None
        self.discarded: Entry | None = None  # The stale entry being thrown away, if any.
        self.counts: Counter[str] = Counter()
        self._spacing = len(trace.steps) // BOOKMARKS + 1
        self._bookmarks = [_copied(vars(self))]

    @property
    def finished(self) -> bool:
        return self.position == len(self.trace.steps) - 1

    def seek(self, position: int) -> "Replay":
        """Move to any step, forward or back."""
        position = range(len(self.trace.steps))[position]
        if position < self.position:
            vars(self).update(_copied(self._bookmarks[position // self._spacing]))
        for step in self.trace.steps[self.position + 1 : position + 1]:
            for change in step.changes:
                self._apply(change)
            self.position += 1
            if self.position == len(self._bookmarks) * self._spacing:
                self._bookmarks.append(_copied(vars(self)))
        return self

    def _apply(self, change: Change) -> None:
        kind, cell, detail = change
        self.counts[kind] += 1
        if kind == "add":
            self.frontier[detail.serial] = detail
        elif kind == "take":
            del self.frontier[detail.serial]
            self.current, self.discarded = cell or self.current, None
        elif kind == "discard":
            self.discarded = detail
        elif cell is None:
            return
        elif kind in ("look", "carve", "focus"):
            self.current = cell
        elif kind == "write":
            storage(self.maze)[cell] = detail
        elif kind in ("mark", "unmark"):
            self.visited[cell] = kind == "mark"
        elif kind == "link":
            self.parent[cell] = detail
