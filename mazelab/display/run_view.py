"""A recorded run drawn at one step: frontier, visited cells, current cell and route."""

import numpy as np
from numpy.typing import NDArray

from mazelab.display.layers import CROSS
from mazelab.display.scene import Scene
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace
from mazelab.tiles import Tile, TileGrid


class RunView:
    def __init__(self, scene: Scene, trace: Trace) -> None:
        self.scene, self.trace, self.replay = scene, trace, Replay(trace)
        self.frontier_name = trace.frontier_name or "frontier"
        self.kinds = {change.kind for step in trace.steps for change in step.changes}
        self.holds_walls = not trace.ends and any(c.detail.origin for c in trace.changes("add"))
        # Where the frontier is made of walls, the coloured cells only lie behind it.
        self.waiting_name = "next in line" if self.holds_walls else self.frontier_name
        self.dotted: list[Cell] = []  # The current cell, while it has a dot.
        if trace.ends:
            scene.ends(trace.ends[0], trace.ends[1:])

    def list_everything(self) -> None:
        """Put in the legend whatever any step will show, so that it need never change."""
        trace = self.trace
        kinds = {change.kind for step in trace.steps for change in step.changes if change.cell}
        self.scene.layer("current")
        self.scene.layer("frontier", listed="add" in kinds, label=self.waiting_name)
        self.scene.layer("visited", listed="mark" in kinds)
        self.scene.layer("rock", listed=not trace.ends and isinstance(trace.before, Maze))
        self.scene.layer("candidates", listed=self.holds_walls)
        self.scene.layer("tree", listed="link" in kinds)
        self.scene.layer("discarded", listed="discard" in kinds)
        self.scene.layer("route", listed=bool(trace.route))
        self.show(-1)

    def show(self, step: int) -> None:
        scene, state = self.scene, self.replay.seek(step)
        maze, visited, running = state.maze, state.visited, not state.finished or self.trace.error
        if isinstance(maze, TileGrid):
            visited = visited | (maze.tiles == Tile.VISITED)
            if not self.trace.ends:
                scene.end_tiles(maze)
        elif not self.trace.ends:
            scene.fill("rock", np.argwhere((maze.walls == maze.grid.all_sides) & maze.mask))
        scene.walls(maze)
        scene.fill("visited", np.argwhere(self._bridged(visited)))

        entries = [entry for entry in state.frontier.values() if entry.cell]
        walls = [(e.origin, e.cell) for e in entries if e.origin and e.cell and not self.trace.ends]
        # A wall's far cell may have been reached since, and then only the wall still waits.
        waiting = np.zeros(maze.shape, dtype=np.bool_)
        waiting[*np.array([entry.cell for entry in entries], dtype=int).reshape(-1, 2).T] = True
        waiting &= ~visited if walls else True
        scene.fill("frontier", np.argwhere(self._bridged(waiting)), label=self.waiting_name)
        self._join("candidates", walls, 0.3, 0.7)
        self._join("tree", list(state.parent.items()) if running else [], 0, 1)

        stale = state.discarded if running else None
        crossed = scene.geometry.centres([stale.cell] if stale and stale.cell else [])
        scene.draw("discarded", (crossed[:, None, None] + CROSS).reshape(-1, 2, 2))
        self.dotted = [state.current] if state.current and running and not stale else []
        scene.dots("current", self.dotted)
        scene.line("route", self.trace.route or [] if state.finished else [])

    def _bridged(self, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Carving skips every other tile, so flag the open tile between two flagged ones too."""
        maze = self.replay.maze
        if isinstance(maze, Maze) or self.trace.ends:
            return flags
        between = np.zeros_like(flags)
        between[2:-1:2, 1::2] = flags[1:-2:2, 1::2] & flags[3::2, 1::2]
        between[1::2, 2:-1:2] = flags[1::2, 1:-2:2] & flags[1::2, 3::2]
        return flags | (between & (maze.tiles != Tile.WALL))

    def _join(self, name: str, pairs: list[tuple[Cell, Cell]], begin: float, end: float) -> None:
        """Draw part of the line between the two cells of each pair."""
        flat = np.array([(*a, *b) for a, b in pairs]).reshape(-1, 2)
        near, far = self.scene.geometry.centres(flat).reshape(-1, 2, 2).transpose(1, 0, 2)
        self.scene.draw(name, np.stack([near + at * (far - near) for at in (begin, end)], axis=1))

    def counts(self) -> dict[str, int]:
        """The live counts that apply to this run."""
        state, done = self.replay, self.replay.counts
        counts = [
            ("look", "looks", done["look"])
            if self.trace.ends
            else ("carve", "carved", done["carve"]),
            ("mark", "visited", int(state.visited.sum())),
            ("add", self.frontier_name, len(state.frontier)),
            ("discard", "discarded", done["discard"]),
            ("backtrack", "backtracks", done["backtrack"]),
        ]
        # A generator that opens nothing at all should be seen to carve 0.
        shown = self.kinds if "write" in self.kinds else self.kinds | {"carve"}
        return {name: count for kind, name, count in counts if kind in shown}

    def outcome(self) -> str:
        """How the run ended, once it has."""
        if not self.replay.finished:
            return ""
        if self.trace.error:
            return "stopped early"
        if not self.trace.ends:
            return "finished"
        moves = len(self.trace.route or []) - 1
        return f"route of {moves} move{'s' * (moves != 1)}" if self.trace.route else "no route"
