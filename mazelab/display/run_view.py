"""A recorded run drawn at one step: frontier, visited cells, current cell, costs and route."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.display.canvas import number_text
from mazelab.display.graph_scene import AnyScene
from mazelab.display.theme import BLUE
from mazelab.graph import Graph
from mazelab.grids import OCTILE
from mazelab.maze import Maze
from mazelab.recording.places import Place
from mazelab.recording.readings import result_text
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace
from mazelab.solvers.routes import route_cost
from mazelab.tiles import Tile, TileGrid


class RunView:
    def __init__(
        self, scene: AnyScene, trace: Trace, labels: Mapping[Place, object] | None = None
    ) -> None:
        self.scene: Any = scene
        self.trace, self.replay, self.labels = trace, Replay(trace), labels
        self.frontier_name = trace.frontier_name or "frontier"
        self.kinds = {change.kind for step in trace.steps for change in step.changes}
        self.holds_walls = (trace.carving or "join" in self.kinds) and any(
            change.detail.origin is not None for change in trace.changes("add")
        )
        # Where the frontier is made of walls, the coloured cells only lie behind it.
        self.waiting_name = "next in line" if self.holds_walls else self.frontier_name
        self.shows_looks = not trace.carving and not trace.roles.get("visited")
        self.shows_costs = "cost" in self.kinds and scene.has_room_for_numbers and not labels
        self.scene.numbered = self.shows_costs
        self.ending = _ending(trace)
        if trace.ends:
            scene.ends(trace.ends[0], trace.ends[1:])

    def list_everything(self) -> None:
        """Put in the legend whatever any step will show, so that it need never change."""
        trace, layer = self.trace, self.scene.layer
        changes = [c for step in trace.steps for c in step.changes if c.cell is not None]
        kinds = {change.kind for change in changes}
        priced = [change.cell for change in changes if change.kind == "cost"]
        layer("current")
        layer("frontier", listed="add" in kinds, label=self.waiting_name)
        layer("visited", listed="mark" in kinds)
        layer("rock", listed=trace.carving and isinstance(trace.before, Maze))
        layer("candidates", listed=self.holds_walls)
        layer("tree", listed="link" in kinds)
        layer("discarded", listed="discard" in kinds)
        layer("route", listed=bool(trace.route))
        if self.shows_costs:
            layer("strike", listed=len(set(priced)) < len(priced))
        self.show(-1)

    def show(self, step: int) -> None:
        scene, trace, state = self.scene, self.trace, self.replay.seek(step)
        maze, visited, running = state.maze, state.visited, not state.finished or trace.error
        if isinstance(maze, TileGrid):
            visited = visited | (maze.tiles == Tile.VISITED)
            if not trace.ends:
                scene.end_tiles(maze)
        elif trace.carving:
            scene.fill("rock", np.argwhere((maze.walls == maze.grid.all_sides) & maze.mask))
        scene.walls(maze)
        scene.fill("visited", self._flagged(visited))
        if self.shows_looks:
            scene.fill("visited", self._flagged(state.looked), label="looked at")

        entries = [entry for entry in state.frontier.values() if entry.cell is not None]
        walls = [(e.origin, e.cell) for e in entries if e.origin is not None and self.holds_walls]
        waiting = (
            dict.fromkeys(visited, False) if isinstance(maze, Graph) else np.zeros_like(visited)
        )
        for entry in entries:
            # A wall's far cell may have been reached since, and then only the wall still waits.
            waiting[entry.cell] = not (walls and visited[entry.cell])
        scene.fill("frontier", self._flagged(waiting), label=self.waiting_name)
        scene.join("candidates", walls)
        scene.join(
            "tree", [(a, b) for b, a in state.parent.items()] if running or self._is_tree else []
        )
        if "join" in self.kinds:
            scene.join("route", state.joined, label="edge in the result", color=BLUE)

        stale = state.discarded if running else None
        if stale and self.holds_walls and stale.origin is not None:
            scene.cross(scene.halfway(stale.origin, stale.cell))
        else:
            scene.cross(
                scene.geometry.centres([stale.cell] if stale and stale.cell is not None else [])
            )
        dotted = [state.current] if state.current is not None and running and not stale else []
        scene.dots("current", dotted)
        scene.line("route", trace.route or [] if state.finished else [])
        if self.labels:
            scene.notes(self.labels, dotted)
        elif self.shows_costs:
            beaten = {cell: number_text(cost) for cell, cost in state.beaten.items() if running}
            scene.notes({c: number_text(cost) for c, cost in state.best.items()}, dotted, beaten)

    @property
    def _is_tree(self) -> bool:
        """With no goal and no edges for a result, the parent pointers are what there is to see."""
        return not (self.trace.ends or self.trace.carving or "join" in self.kinds)

    def _flagged(self, flags: Any) -> Any:
        """The cells or nodes whose flag is set."""
        maze = self.replay.maze
        if isinstance(maze, Graph):
            return [node for node, flag in flags.items() if flag]
        if isinstance(maze, TileGrid) and self.trace.carving:
            # Carving skips every other tile, so take in the open tile between two flagged ones.
            between = np.zeros_like(flags)
            between[2:-1:2, 1::2] = flags[1:-2:2, 1::2] & flags[3::2, 1::2]
            between[1::2, 2:-1:2] = flags[1::2, 1:-2:2] & flags[1::2, 3::2]
            flags = flags | (between & (maze.tiles != Tile.WALL))
        return np.argwhere(flags)

    def counts(self) -> dict[str, int]:
        """The live counts that apply to this run."""
        state, done = self.replay, self.replay.counts
        counts = [
            ("carve", "carved", done["carve"])
            if self.trace.carving
            else ("look", "looks", done["look"]),
            ("mark", "visited", done["mark"] - done["unmark"]),
            ("add", self.frontier_name, len(state.frontier)),
            ("discard", "discarded", done["discard"]),
            ("backtrack", "backtracks", done["backtrack"]),
        ]
        # A generator that opens nothing at all should be seen to carve 0.
        shown = self.kinds if "write" in self.kinds else self.kinds | {"carve"}
        return {name: count for kind, name, count in counts if kind in shown}

    def outcome(self) -> str:
        """How the run ended, once it has."""
        return self.ending if self.replay.finished else ""


def _ending(trace: Trace) -> str:
    maze, route = trace.after, trace.route
    if trace.error:
        return "stopped early"
    if route:
        moves = len(route) - 1
        priced = _has_costs(maze) and all(b in maze.exits(a) for a, b in pairwise(route))
        cost = f", cost {number_text(route_cost(maze, route))}" if priced else ""
        return f"route of {moves} move{'s' * (moves != 1)}{cost}"
    nothing = trace.result is None or (isinstance(trace.result, list) and not trace.result)
    if trace.ends and nothing:
        return "no route"
    return (
        "finished"
        if trace.carving or trace.result is None
        else f"returned {result_text(trace.result)}"
    )


def _has_costs(maze: Any) -> bool:
    if isinstance(maze, Graph):
        return maze.weighted
    return isinstance(maze, Maze) and (maze.terrain is not None or maze.grid is OCTILE)
