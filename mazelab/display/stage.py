"""One or more recorded runs on a figure, kept in step. Animations and players share it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from textwrap import shorten
from typing import Any

from matplotlib.artist import Artist

from mazelab.display.canvas import joint_legend
from mazelab.display.figures import TALLEST, Page, offscreen
from mazelab.display.graph_scene import geometry_of, scene_of
from mazelab.display.places import checked_labels
from mazelab.display.run_view import RunView
from mazelab.display.subjects import not_a_trace, placed
from mazelab.display.theme import GREY
from mazelab.graph import Graph
from mazelab.inputs import look_up
from mazelab.recording.trace import Trace

Traces = Trace | Sequence[Trace] | Mapping[str, Trace]
_OPTIONS = "title", "columns", "width", "labels", "positions"


class Stage:
    def __init__(
        self,
        traces: Traces,
        captions: bool = True,
        labels: Mapping[Any, object] | None = None,
        positions: Any = None,
        tallest: float = TALLEST,
        **layout: Any,
    ) -> None:
        for option in layout:
            look_up("option", option, dict.fromkeys(_OPTIONS))
        named = [(name, placed(trace, positions)) for name, trace in _named(traces)]
        self.traces: list[Trace] = [trace for _, trace in named]
        panels = [(name, geometry_of(trace.before)) for name, trace in named]
        with offscreen():
            page = Page(panels, below=0.38 * captions, tallest=tallest, **layout)
        self.figure, self.columns = page.figure, page.columns
        self.title, self.names = str(layout.get("title") or ""), [str(name) for name, _ in named]
        self.most_counts = (2 if len(named) > 1 else 3) if captions else None
        self._letters = max(30, int(14 * page.width / min(len(panels), layout.get("columns") or 4)))
        self.views = [
            RunView(scene_of(ax, geometry), trace, checked_labels(trace, labels))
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
            counts = list(view.counts().items())[: self.most_counts]
            numbers = " · ".join(f"{name} {count:,}" for name, count in counts)
            caption.set_text(
                f"{numbers}\n{shorten(view.outcome(), self._letters, placeholder=' …')}"
            )
        scenes = [view.scene for view in self.views]
        images = [image for scene in scenes if (image := getattr(scene, "wall_image", None))]
        return [*images, *(a for scene in scenes for a in scene.layers.values()), *self.captions]

    @cached_property
    def _racing(self) -> bool:
        return len(self.traces) > 1 and all(not t.carving and t.count("look") for t in self.traces)

    @cached_property
    def _clocks(self) -> list[list[int]]:
        return [_looks(trace) if self._racing else trace.stops for trace in self.traces]

    @property
    def ticks(self) -> int:
        """How many moments the whole timeline has."""
        return max(2, *map(len, self._clocks))

    def timeline(self, most: int) -> list[tuple[int, ...]]:
        """Up to `most` moments from start to finish, each giving a step for every run.

        Solvers race: each gets one look at a cell's exits a tick. Generators finish together.
        """
        last = self.ticks - 1
        return [
            tuple(
                clock[
                    min(tick, len(clock) - 1) if self._racing else tick * (len(clock) - 1) // last
                ]
                for clock in self._clocks
            )
            for tick in spaced(self.ticks, most)
        ]


def spaced(count: int, most: int) -> list[int]:
    """Up to `most` of the numbers below `count`, evenly spread, with the first and the last."""
    kept = min(count, most)
    return [at * (count - 1) // max(1, kept - 1) for at in range(kept)]


def _looks(trace: Trace) -> list[int]:
    """For each number of looks, the last step before there are more."""
    steps = enumerate(trace.steps)
    looks = [(c.cell, index) for index, step in steps for c in step.changes if c.kind == "look"]
    if isinstance(trace.before, Graph):  # `graph[a][b]` for each b is still one turn at a.
        looks = [next(same) for _, same in groupby(looks, key=lambda look: look[0])]
    before = [index - 1 for _, index in looks]
    return [0, *before[1:], len(trace.steps) - 1]


def _named(traces: Traces) -> list[tuple[str, Trace]]:
    if isinstance(traces, Mapping):
        named = list(traces.items())
    else:
        listed = traces if isinstance(traces, Iterable) else [traces]
        named = [(getattr(trace, "name", ""), trace) for trace in listed]
    if not named or not all(isinstance(trace, Trace) for _, trace in named):
        raise not_a_trace(traces, "a trace, or a list or dict of them")
    return named
