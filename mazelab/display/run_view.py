"""A recorded run drawn at one step: frontier, visited cells, current cell, costs and route."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.display.canvas import number_text
from mazelab.display.graph_scene import AnyScene
from mazelab.display.run_parts import Part, RunParts
from mazelab.display.theme import BLUE
from mazelab.graph import Graph
from mazelab.grids import OCTILE, Cell
from mazelab.maze import Maze
from mazelab.plurals import count
from mazelab.recording.places import Place
from mazelab.recording.readings import result_text
from mazelab.recording.replay import carves_before_building
from mazelab.recording.trace import NOT_WRITTEN, Trace
from mazelab.solvers.routes import route_cost
from mazelab.tiles import Tile, TileGrid

# In the order of the legend.
_KINDS = (
    *("start", "goal", "letters", "visited", "looked at", "frontier", "candidates", "tree"),
    *("joined", "discarded", "current", "route", "labels", "current label", "beaten"),
)


class RunView:
    scene: Any

    def __init__(
        self, scene: AnyScene, trace: Trace, labels: Mapping[Place, object] | None = None
    ) -> None:
        self.scene = scene
        self.trace, self.labels = trace, labels
        self.parts = RunParts(trace, labels or {}, scene.has_room_for_numbers, scene.has_letters)
        self.replay, self.kinds = self.parts.state, self.parts.kinds
        self.frontier_name = trace.frontier_name or "frontier"
        # Where the frontier is made of walls, the coloured cells only lie behind it.
        self.waiting_name = "next in line" if self.parts.holds_walls else self.frontier_name
        self.scene.numbered = self.parts.shows_costs
        if "write" in self.kinds and isinstance(trace.before, Maze):
            self.scene.blocks = False  # Thin walls can come and go.
        head_start = carves_before_building(trace)
        # If walls go up before anything is carved, then each carve makes a door in one.
        self._builds, self._makes_doors = head_start is not None, head_start == 0
        only_doors = self._makes_doors and not self.kinds & {"look", "focus"}
        self._dot = {"label": "latest door"} if only_doors else {}
        self.ending = _ending(trace)
        self._drawn: dict[str, list[Any]] = {}

    def list_everything(self) -> None:
        """Put in the legend whatever any step will show, so that it need never change."""
        trace, layer = self.trace, self.scene.layer
        changes = [c for step in trace.steps for c in step.changes if c.cell is not None]
        kinds = {change.kind for change in changes}
        priced = [change.cell for change in changes if change.kind == "cost"]
        for name, end in zip(("start", "goal"), trace.ends or (), strict=False):
            layer(name, listed=(name, end) in self.parts.of.get(end, ()))
        layer("current", listed=not self._dot or "carve" in kinds, **self._dot)
        layer("frontier", listed="add" in kinds, label=self.waiting_name)
        layer("visited", listed="mark" in kinds)
        layer("rock", listed=self._shows_rock)
        layer("candidates", listed=self.parts.holds_walls)
        layer("tree", listed="link" in kinds)
        layer("discarded", listed="discard" in kinds)
        layer("route", listed=bool(trace.route))
        if self.parts.shows_costs:
            layer("strike", listed=len(set(priced)) < len(priced))
        self.show(-1)

    def show(self, step: int) -> None:
        self.parts.seek(step)
        maze = self.replay.maze
        if self._shows_rock:
            self.draw("rock", np.argwhere((maze.walls == maze.grid.all_sides) & maze.mask))
        self.scene.walls(maze)
        wanted: dict[str, list[Any]] = {kind: [] for kind in self._drawn}
        for parts in self.parts.of.values():
            for kind, key in parts:
                wanted.setdefault(kind, []).append(key)
        for kind in sorted(wanted, key=_KINDS.index):
            if wanted[kind] != self._drawn.get(kind):
                self.draw(kind, wanted[kind])
        self._drawn = wanted

    def draw(self, kind: str, keys: Sequence[Any] | Any) -> None:
        """Draw all the parts of one kind. In a layer, each gets the same number of shapes."""
        scene = self.scene
        match kind:
            case "rock" | "solid" | "visited":
                scene.fill(kind, keys)
            case "looked at":
                scene.fill("visited", keys, label=kind)
            case "frontier":
                scene.fill(kind, keys, label=self.waiting_name)
            case "walls" | "one-way":
                scene.draw(kind, scene.geometry.wall_segments[keys])
            case "candidates" | "tree":
                scene.join(kind, keys)
            case "joined":
                scene.join("route", keys, label="edge in the result", color=BLUE)
            case "route":
                scene.line(kind, keys[0] if keys else [])
            case "start" | "goal":
                scene.dots(kind, keys)
            case "current":
                scene.dots(kind, keys, **self._dot)
            case "discarded":
                scene.cross(keys)
            case "letters" | "current label":
                scene.write(kind, keys)
            case "labels":
                scene.notes(keys)
            case "beaten":
                scene.beaten(keys)

    def fabric_of(self, cell: Cell) -> list[Part]:
        """One cell's share of the rock and walls, which `show` draws for the whole maze at once."""
        maze = self.replay.maze
        if isinstance(maze, TileGrid):
            return [("solid", cell)] * (int(maze.tiles[cell]) == Tile.WALL)
        rock = self._shows_rock and maze.mask[cell] and maze.walls[cell] == maze.grid.all_sides
        walls = self.scene.geometry.walls_of(maze, cell)
        return [("rock", cell)] * bool(rock) + [
            ("walls" if sides == 2 else "one-way", wall) for wall, sides in walls if sides
        ]

    @property
    def _shows_rock(self) -> bool:
        return self.trace.carving and isinstance(self.trace.before, Maze) and not self._builds

    def counts(self) -> dict[str, int]:
        """The live counts that apply to this run."""
        state, done = self.replay, self.replay.counts
        counts = [
            ("build", "walls built", done["half wall"] // 2),
            ("carve", "doors" if self._makes_doors else "carved", done["carve"])
            if self.trace.carving
            else ("look", "looks", done["look"]),
            ("mark", "visited", done["mark"] - done["unmark"]),
            ("add", self.frontier_name, len(state.frontier)),
            ("discard", "discarded", done["discard"]),
            ("backtrack", "backtracks", done["backtrack"]),
        ]
        # A generator that opens nothing at all should be seen to carve 0.
        shown = self.kinds if "write" in self.kinds else self.kinds | {"carve"}
        if self._builds:  # A room that needs no wall is finished, and is not thrown away.
            shown = (shown | {"build"}) - {"discard", "backtrack"}
        return {name: number for kind, name, number in counts if kind in shown}

    def outcome(self) -> str:
        """How the run ended, once it has."""
        return self.ending if self.replay.finished else ""


def _ending(trace: Trace) -> str:
    maze, route = trace.after, trace.route
    if trace.error:
        return "not written yet" if trace.error == NOT_WRITTEN else "stopped early"
    if route:
        moves = len(route) - 1
        priced = _has_costs(maze) and all(b in maze.exits(a) for a, b in pairwise(route))
        cost = f", cost {number_text(route_cost(maze, route))}" if priced else ""
        return f"route of {count(moves, 'move')}{cost}"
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
