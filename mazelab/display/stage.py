"""One or more recorded runs on a figure, kept in step. Animations and players share it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from textwrap import shorten
from typing import Any

import numpy as np
from matplotlib.artist import Artist

from mazelab.display.canvas import joint_legend
from mazelab.display.digests import digest, drawn_data
from mazelab.display.figures import Page, offscreen
from mazelab.display.graph_scene import geometry_of, scene_of
from mazelab.display.run_view import RunView
from mazelab.display.subjects import checked_labels, placed
from mazelab.display.theme import GREY
from mazelab.graph import Graph
from mazelab.recording.trace import Trace

Traces = Trace | Sequence[Trace] | Mapping[str, Trace]


class Stage:
    def __init__(
        self,
        traces: Traces,
        captions: bool = True,
        labels: Mapping[Any, object] | None = None,
        positions: Any = None,
        **layout: Any,
    ) -> None:
        named = [(name, placed(trace, positions)) for name, trace in _named(traces)]
        self.traces: list[Trace] = [trace for _, trace in named]
        panels = [(name, geometry_of(trace.before)) for name, trace in named]
        with offscreen():
            page = Page(panels, below=0.38 * captions, **layout)
        self.figure = page.figure
        self._letters = max(30, int(14 * page.width / min(len(panels), layout.get("columns") or 4)))
        self.views = [
            RunView(scene_of(ax, geometry), trace, checked_labels(trace.before, labels))
            for ax, (_, geometry), trace in zip(page.axes, panels, self.traces, strict=True)
        ]
        self.captions = [
            ax.text(
                0.5,
                -0.01,
                "",
                transform=ax.transAxes,
                ha="center",
                va="top",
                size=9,
                color=GREY,
                parse_math=False,
            )
            for ax in (page.axes if captions else [])
        ]
        for view in self.views:
            view.list_everything()
        page.finish(joint_legend([view.scene for view in self.views]))

    def show(self, steps: Sequence[int]) -> list[Artist]:
        """Draw each run at its step, and return the artists that move."""
        for view, step in zip(self.views, steps, strict=True):
            view.show(step)
        for view, caption in zip(self.views, self.captions, strict=False):
            counts = list(view.counts().items())[: 2 if len(self.views) > 1 else 3]
            numbers = " · ".join(f"{name} {count:,}" for name, count in counts)
            caption.set_text(
                f"{numbers}\n{shorten(view.outcome(), self._letters, placeholder=' …')}"
            )
        return [*(a for view in self.views for a in view.scene.layers.values()), *self.captions]

    def timeline(self, most: int) -> list[tuple[int, ...]]:
        """Up to `most` moments from start to finish, each giving a step for every run.

        Solvers race: each gets one look at a cell's exits a tick. Generators finish together.
        """
        racing = len(self.traces) > 1 and all(
            not t.carving and t.count("look") for t in self.traces
        )
        clocks = [_looks(trace) if racing else trace.stops for trace in self.traces]
        longest = max(map(len, clocks)) - 1
        count = max(2, min(most, longest + 1))
        ticks = [tick * longest // (count - 1) for tick in range(count)]
        return [
            tuple(
                clock[
                    min(tick, len(clock) - 1)
                    if racing
                    else tick * (len(clock) - 1) // (longest or 1)
                ]
                for clock in clocks
            )
            for tick in ticks
        ]

    def digest(self) -> str:
        """A digest of the whole of every run, whichever step is showing."""
        return digest(self._data())

    def _data(self) -> Iterator[Any]:
        showing = [view.replay.position for view in self.views]
        self.show([-1] * len(self.views))
        yield from drawn_data(self.figure)
        self.show(showing)
        for trace in self.traces:
            changes = trace.changes("write", "mark", "unmark", "add", "take")
            if isinstance(trace.before, Graph):
                index = {node: (at, 0) for at, node in enumerate(trace.before)}
                changes = [change._replace(cell=index.get(change.cell)) for change in changes]
            yield np.array([(len(kind), *(cell or (-1, -1))) for kind, cell, _ in changes])
            if costs := trace.changes("cost"):
                yield np.array([change.detail or 0 for change in costs])


def _looks(trace: Trace) -> list[int]:
    """For each number of looks, the last step before there are more."""
    steps = enumerate(trace.steps)
    looks = [(c.cell, index) for index, step in steps for c in step.changes if c.kind == "look"]
    if isinstance(trace.before, Graph):  # `graph[a][b]` for each b is still one turn at a.
        looks = [next(same) for _, same in groupby(looks, key=lambda look: look[0])]
    before = [index - 1 for _, index in looks]
    return [0, *before[1:], len(trace.steps) - 1]


def _named(traces: Traces) -> list[tuple[str, Trace]]:
    listed = traces if isinstance(traces, Mapping | list | tuple) else [traces]
    values: list[Any] = list(listed.values() if isinstance(listed, Mapping) else listed)
    if not values or not all(isinstance(trace, Trace) for trace in values):
        raise TypeError(
            "Expected a trace, or a list or dict of them. "
            "record, record_generator and record_solver make one."
        )
    names = list(listed) if isinstance(listed, Mapping) else [trace.name for trace in values]
    return list(zip(names, values, strict=True))
