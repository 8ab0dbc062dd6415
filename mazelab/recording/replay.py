"""Playing a trace back: the state of the run at any step."""

from collections import Counter
from typing import Any

from mazelab.core import GridSpace, Maze, Place, Tile
from mazelab.recording.trace import Change, Entry, Trace
from mazelab.recording.values import text


def halves_built(maze: GridSpace, cell: Place, value: int) -> int:
    """How much wall a write puts up. A thin wall has a half in each of its two cells."""
    old = maze.storage.item(cell)
    return (value & ~old).bit_count() if isinstance(maze, Maze) else 2 * (value == Tile.WALL != old)


class Replay:
    """The maze, marks and frontier as they stood after step `position`."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.position = 0
        maze = trace.before.copy() if trace.background else None
        self.maze: Any = maze
        # A flag for each cell in an array, or for each node in a dict.
        self.visited: Any = {} if maze is None else maze.table(False)
        self.looked = self.visited.copy()
        self.parent: dict[Place, Place] = {}
        self.best: dict[Place, float] = {}
        self.beaten: dict[Place, float] = {}  # The distances that this expansion has replaced.
        self.joined: list[tuple[Place, Place]] = []
        self.frontier: dict[int, Entry] = {}  # Oldest first.
        # For each place in the frontier, how many of its entries come from each origin.
        self.waiting: dict[Place, dict[Place, int]] = {}
        self.current: Place = None
        self.discarded: Entry | None = None  # The stale entry being thrown away, if any.
        self.counts: Counter[str] = Counter()

    @property
    def finished(self) -> bool:
        return self.position == len(self.trace.steps) - 1

    @property
    def variables(self) -> dict[str, str]:
        """Those of the running call, as text."""
        values = self.trace.running[self.position].at(self.position)
        return {name: text(value, self.position) for name, value in values.items()}

    def seek(self, position: int) -> "Replay":
        """Move to any step, forward or back. To go back is to replay from the start."""
        position = range(len(self.trace.steps))[position]
        if position < self.position:
            vars(self).update(vars(Replay(self.trace)))
        for step in self.trace.steps[self.position + 1 : position + 1]:
            for change in step.changes:
                self._apply(change)
        self.position = position
        return self

    def _apply(self, change: Change) -> None:
        kind, cell, detail = change
        self.counts[kind] += 1
        if kind == "add":
            self.frontier[detail.serial] = detail
            self._tally(detail, 1)
        elif kind == "take":
            self._tally(self.frontier.pop(detail.serial), -1)
            self.discarded = None
            self._move_to(self.current if cell is None else cell)
        elif kind == "discard":
            self.discarded = detail
        elif cell is None:
            return
        elif kind in ("look", "carve", "focus"):
            self._move_to(cell)
            self.looked[cell] |= kind == "look"
        elif kind == "write":
            if self.trace.carving:
                self.counts["half wall"] += halves_built(self.maze, cell, detail)
            self.maze.storage[cell] = detail
        elif kind in ("mark", "unmark"):
            self.visited[cell] = kind == "mark"
        elif kind == "link":
            _put(self.parent, cell, detail)
        elif kind == "cost":
            if detail is not None and cell in self.best:
                self.beaten = self.beaten | {cell: self.best[cell]}
            _put(self.best, cell, detail)
        elif kind == "join":
            self.joined.append((detail, cell))

    def _tally(self, entry: Entry, change: int) -> None:
        origins = self.waiting.get(entry.cell, {})
        _put(origins, entry.origin, origins.get(entry.origin, 0) + change or None)
        _put(self.waiting, entry.cell, origins or None)

    def _move_to(self, cell: Place) -> None:
        if cell != self.current:
            self.current, self.beaten = cell, {}


def _put(table: dict[Place, Any], cell: Place, value: object) -> None:
    if value is None:
        table.pop(cell, None)
    else:
        table[cell] = value
