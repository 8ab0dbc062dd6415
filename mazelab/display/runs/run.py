"""A recorded run drawn on a scene: frontier, visited cells, current cell, costs and route."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from textwrap import shorten
from typing import Any

import numpy as np

from mazelab.analysis import route_cost
from mazelab.core import Place, count, require_maze
from mazelab.display.keywords import checked_labels
from mazelab.display.runs.parts import Part, RunParts
from mazelab.display.scenes import BLUE, FOREVER, AnyScene, lasting, one_line
from mazelab.recording.replay import halves_built
from mazelab.recording.trace import NOT_WRITTEN, Trace, timed_changes
from mazelab.recording.values import label
from mazelab.run.number_text import number_text

LONGEST_RESULT, LONGEST_LABEL = 80, 12  # Letters.
MOST_CARVED = 250_000  # Cells. No recording is long enough to finish a larger maze.

# In the order of the legend.
_KINDS = (
    *("start", "goal", "letters", "current", "read", "frontier", "visited", "expanded"),
    *("candidates", "tree", "joined", "discarded", "route", "labels", "current label", "beaten"),
)


class Run:
    """Draws the run at each of `steps`, which are in order. Moment n of the scene is steps[n]."""

    def __init__(self, scene: AnyScene, trace: Trace, steps: Sequence[int], labels: object) -> None:
        lettered = trace.ends if trace.ends and scene.writes_inside else ()
        self.scene, self.trace = scene, trace
        self.parts = RunParts(scene, trace, checked_labels(scene.space, labels, lettered))
        if self.parts.shows_costs:
            scene.numbered = True
            scene.numbers_label = "moves" if trace.roles.get("moves") else "distance so far"
        self._frontier = trace.frontier_name or "frontier"
        # If walls go up before anything is carved, then each carve makes a door in one.
        self._head_start = _carves_before_building(trace)
        self.ending, self.ends_at = ending_of(trace), steps.index(steps[-1])

        self.parts.advance(steps[0])
        first = self.parts.state.maze.copy()
        spells, self.counts = self._follow(steps)
        for kind in sorted(spells, key=_KINDS.index):
            keys, lives = zip(*spells[kind], strict=True)
            with scene.during(lives):
                self._draw(kind, keys)
        has_rock = trace.carving and self._head_start is None
        scene.walls(first, _writes(trace, steps), "write" in self.parts.kinds, has_rock)

    def add_label_choices(self, steps: Sequence[int]) -> None:
        """Draw each variable that has a value for each place, apart from the rest of the scene."""
        scene = self.scene
        for name, writes in self.trace.labels.items() if scene.has_room_for_costs else ():
            spells = lasting(
                (bisect_left(steps, step), place, one_line(label(value, step))[:LONGEST_LABEL])
                for step, place, value in writes
            )
            if spells := [each for each in spells if each[1]]:
                usual, scene.layers = scene.layers, []
                with scene.during([life for *_, life in spells]):
                    scene.badges([(place, word) for place, word, _ in spells])
                scene.choices[name], scene.layers = scene.layers, usual

    def _follow(self, steps: Sequence[int]) -> tuple[dict[str, list[Any]], dict[str, Any]]:
        """Go through the run once, noting the life of each part and the counts at each moment."""
        parts, spells, counts = self.parts, defaultdict(list), []
        showing: dict[Place, dict[Part, list[int]]] = defaultdict(dict)
        moments = self._busy_moments(steps)
        for moment in moments:
            for place in parts.advance(steps[moment]) if moment else parts.of:
                lives, now = showing[place], parts.of[place]
                for part in list(lives):
                    if part not in now:
                        lives.pop(part)[1] = moment
                for part in now:
                    if part not in lives:
                        lives[part] = [moment, FOREVER]
                        spells[part[0]].append((part[1], lives[part]))
            counts.append(self._counts())
        rows = np.repeat(counts, np.diff(moments, append=len(steps)), axis=0)
        columns = zip(self._count_names(), rows.T, strict=True)
        return spells, {name: column for name, column in columns if name}

    def _busy_moments(self, steps: Sequence[int]) -> Sequence[int]:
        """Those at which the picture may change. Most steps of a run leave it as it was."""
        if "read" in self.parts.kinds:  # A read goes out of the picture at the next step.
            return range(len(steps))
        busy = [number for number, _ in timed_changes(self.trace) if number < steps[-1]]
        return np.unique(np.searchsorted(steps, [0, *busy, steps[-1]])).tolist()

    def _draw(self, kind: str, keys: Sequence[Any]) -> None:
        scene = self.scene
        match kind:
            case "visited" | "expanded":
                scene.fill("visited", keys, label=kind)
            case "frontier":
                # Where the frontier is made of walls, the coloured cells only lie behind it.
                behind = f"behind a frontier {scene.space.link}"
                name = behind if self.parts.holds_walls else self._frontier
                scene.fill(kind, keys, label=name)
            case "candidates" | "tree":
                scene.join(kind, keys)
            case "joined":
                scene.join("route", keys, label="edge in the result", color=BLUE)
            case "route":
                scene.line(kind, keys[0])
            case "current" if self._head_start == 0 and not self.parts.kinds & {"look", "focus"}:
                scene.dots(kind, keys, label="latest door")
            case "start" | "goal" | "current" | "read":
                scene.dots(kind, keys)
            case "discarded":
                scene.cross(kind, [scene.midway(*pair) for pair in keys])
            case "letters" | "current label":
                scene.write(kind, keys)
            case "labels":
                scene.notes(kind, keys)
            case "beaten":
                scene.beaten(kind, keys)

    def _counts(self) -> tuple[int, ...]:
        state, done = self.parts.state, self.parts.state.counts
        work = done["carve" if self.trace.carving else "look"]
        marks, waiting = done["mark"] - done["unmark"], len(state.frontier)
        return done["half wall"] // 2, work, marks, waiting, done["discard"], done["backtrack"]

    def _count_names(self) -> list[str | None]:
        """What each of the counts is called, if it applies to this run."""
        carved = "doors" if self._head_start == 0 else "carved"
        names = {"build": "walls built"}
        names |= {"carve": carved} if self.trace.carving else {"look": "expansions"}
        names |= {"mark": "visited", "add": self._frontier}
        names |= {"discard": "discarded", "backtrack": "backtracks"}
        shown = self.parts.kinds
        if "write" not in shown:  # A generator that opens nothing should be seen to carve 0.
            shown = shown | {"carve"}
        if self._head_start is not None:  # A room that needs no wall is not thrown away.
            shown = (shown | {"build"}) - {"discard", "backtrack"}
        return [name if kind in shown else None for kind, name in names.items()]


def _carves_before_building(trace: Trace) -> int | None:
    """How many carves came before the run first put up a wall. None if it never did."""
    if not trace.carving:
        return None
    maze, carves = require_maze(trace.before.copy()), 0
    for kind, cell, value in trace.changes("carve", "write"):
        if kind == "carve":
            carves += 1
        elif halves_built(maze, cell, value):
            return carves
        else:
            maze.storage[cell] = value
    return None


def _writes(trace: Trace, steps: Sequence[int]) -> list[Any]:
    """The changes to walls after the first of the steps, each at the first moment to show it."""
    writes = [
        (*cell, bisect_left(steps, number), value)
        for number, (_, cell, value) in timed_changes(trace, "write")
        if steps[0] < number <= steps[-1]
    ]
    if writes and trace.before.size > MOST_CARVED:
        raise ValueError(
            f"{trace!r} is too large to play: the limit is {MOST_CARVED:,} cells for a run that "
            "changes walls. plot can draw any one step."
        )
    return writes


def ending_of(trace: Trace) -> str:
    maze, route = trace.after, trace.route
    if trace.error:
        return "not written yet" if trace.error == NOT_WRITTEN else "stopped early"
    if route:
        priced = maze.weighted and all(b in maze.exits(a) for a, b in pairwise(route))
        cost = f", cost {number_text(route_cost(maze, route))}" if priced else ""
        return f"route of {count(len(route) - 1, 'move')}{cost}"
    nothing = trace.result is None or (isinstance(trace.result, list) and not trace.result)
    if trace.ends and nothing:
        return "no route"
    if trace.carving or trace.result is None:
        return "finished"
    return f"returned {shorten(trace.returned, LONGEST_RESULT, placeholder=' …')}"
