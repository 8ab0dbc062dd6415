"""What the picture of a run is made of at each step. Stills and the player both draw from this.

A step changes few places, so the parts are kept by place, and only those places are redone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from mazelab.core import Cell, Place, Tile, TileGrid
from mazelab.display.scenes import AnyScene
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace, holds_edges
from mazelab.run.number_text import number_text

Part = tuple[str, Any]  # A kind, such as "visited", and where or what to draw.
FLEETING = None  # No place is None, so it can own the parts that come and go.


class RunParts:
    """`of` has the parts of each place, at the step that `state` has come to."""

    def __init__(self, scene: AnyScene, trace: Trace, labels: Mapping[Place, str]) -> None:
        self.scene, self.trace, self.state, self.labels = scene, trace, Replay(trace), labels
        self.kinds = {change.kind for change in trace.changes()}
        self.holds_walls = (trace.carving or "join" in self.kinds) and holds_edges(trace)
        self.shows_looks = not trace.carving and not trace.roles.get("visited")
        self.shows_costs = "cost" in self.kinds and scene.has_room_for_costs and not labels
        if trace.background == "table" and trace.roles["costs"] == trace.before.name:
            self.shows_costs = False  # They are its values.
        # With no goal and no edges for a result, the parent pointers are what there is to see.
        self._keeps_tree = not (trace.ends or trace.carving or "join" in self.kinds)
        self._joins = defaultdict(list)
        for number, (_, cell, other) in enumerate(trace.changes("join")):
            self._joins[cell].append((number, other))

        lasting = [*(trace.ends or ()), *labels]
        self._tiles = type(trace.before) is TileGrid
        if self._tiles:
            lasting += map(tuple, np.argwhere(self.state.maze.tiles > Tile.PATH).tolist())
        self.of: dict[Place, list[Part]] = {}
        self._redo(lasting)

    def advance(self, step: int) -> Iterable[Place]:
        """Move on to a step, and return the places whose parts may have changed."""
        state, dotted = self.state, self.state.current
        passed = self.trace.steps[state.position + 1 : step + 1]
        changed = [change.cell for each in passed for change in each.changes]
        if state.seek(step).finished:
            changed += self.of
        if self.shows_costs or self.labels:  # A word looks different on the dot.
            changed += dotted, state.current
        if self._tiles and self.trace.carving:
            tiles = [tile for tile in changed if tile in state.maze]
            changed += [
                near for at in tiles for near in state.maze.around(at) if near in state.maze
            ]
        return self._redo(changed)

    def _redo(self, places: list[Place]) -> list[Place]:
        state = self.state
        self._running = not state.finished or bool(self.trace.error)
        self._dotted = state.current if self._running and not state.discarded else None
        redone = dict.fromkeys(places)
        redone.pop(FLEETING, None)
        for place in redone:
            self.of[place] = [*self._fills(place), *self._lines(place), *self._signs(place)]
        self.of[FLEETING] = list(self._fleeting())
        return [*redone, FLEETING]

    def _fills(self, place: Place) -> Iterator[Part]:
        state = self.state
        if self.shows_looks and state.looked[place]:
            yield "expanded", place
        bridged = self._bridged(place) if self._tiles and self.trace.carving else None
        for kind, test in ("visited", self._is_visited), ("frontier", self._is_waiting):
            if test(place) or (bridged and all(map(test, bridged))):
                yield kind, place

    def _tile(self, place: Place) -> int | None:
        """As a plain int, since NumPy's are slow to compare with a Tile."""
        return self.state.maze.tiles.item(place) if self._tiles else None

    def _is_visited(self, place: Place) -> bool:
        return self.state.visited[place] or self._tile(place) == Tile.VISITED

    def _is_waiting(self, place: Place) -> bool:
        # A wall's far cell may have been reached since, and then only the wall still waits.
        return place in self.state.waiting and not (self.holds_walls and self._is_visited(place))

    def _bridged(self, place: Place) -> tuple[Cell, Cell] | None:
        """Carving skips every other tile. An open one takes the colour of the two it joins."""
        if self._tile(place) == Tile.WALL:
            return None
        (row, col), (rows, cols) = place, self.state.maze.shape
        if row % 2 and not col % 2 and 0 < col < cols - 1:
            return (row, col - 1), (row, col + 1)
        if col % 2 and not row % 2 and 0 < row < rows - 1:
            return (row - 1, col), (row + 1, col)
        return None

    def _lines(self, place: Place) -> Iterator[Part]:
        state = self.state
        ends = []
        for number, end in self._joins.get(place, ()):
            if number < len(state.joined):
                ends.append(("joined", end))
        for origin in state.waiting.get(place, ()) if self.holds_walls else ():
            ends.append(("candidates", origin))
        if self._running or self._keeps_tree:
            ends.append(("tree", state.parent.get(place)))
        for kind, end in ends:
            if end is not None and (end != place or state.maze.is_open(end, end)):
                yield kind, (end, place)

    def _signs(self, place: Place) -> Iterator[Part]:
        """The dots on the start and the goal, and whatever is written."""
        state, ends = self.state, self.trace.ends
        if ends:
            start, goal = place == ends[0], place == ends[1]
        else:
            tile = self._tile(place)
            start, goal = tile == Tile.START, tile == Tile.END
        if start:
            yield "start", place
        if goal and not (start and self.scene.writes_inside):
            yield "goal", place
        priced = self.shows_costs and place in state.best
        word = number_text(state.best[place]) if priced else self.labels.get(place)
        lettered = self.scene.has_letters and (start or goal)
        if lettered and (start or not priced):  # A cost takes the place of G, but not of S.
            yield "letters", (place, "S" if start else "G")
        if word and not (lettered and start and priced):
            on_dot = self.scene.writes_inside and (place == self._dotted or (lettered and priced))
            yield "current label" if on_dot else "labels", (place, word)

    def _fleeting(self) -> Iterator[Part]:
        state, stale = self.state, self.state.discarded
        if self._dotted is not None:
            yield "current", self._dotted
        for kind, cell, _ in self.trace.steps[state.position].changes if self._running else ():
            if kind == "read":
                yield kind, cell
        if self._running and stale and stale.cell is not None:
            on_wall = self.holds_walls and stale.origin is not None
            yield "discarded", (stale.origin if on_wall else stale.cell, stale.cell)
        if self._running and self.shows_costs:
            for place, old in state.beaten.items():
                if place in state.best:
                    yield "beaten", (place, number_text(old), number_text(state.best[place]))
        if state.finished and self.trace.route:
            yield "route", tuple(self.trace.route)
