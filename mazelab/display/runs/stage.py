"""One or more recorded runs on a page, kept in step. Animations and players share it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from mazelab.core import Graph
from mazelab.core.inputs import flag, look_up
from mazelab.display.runs.run import Run
from mazelab.display.scenes import Page, scene_of
from mazelab.display.subjects import not_a_trace, placed
from mazelab.recording.trace import Trace, timed_changes

Traces = Trace | Sequence[Trace] | Mapping[str, Trace]
_OPTIONS = dict.fromkeys(["title", "columns", "width", "labels", "positions"])


class Stage:
    """Up to `most` moments from start to finish. `ticks` numbers them among all that there are.

    Solvers race: each expands one cell at each tick. Generators finish together.
    """

    def __init__(
        self,
        traces: Traces,
        most: int,
        captions: object = True,
        labels: object = None,
        positions: object = None,
        **layout: Any,
    ) -> None:
        for option in layout:
            look_up("option", option, _OPTIONS)
        self.has_captions = flag("captions", captions)
        names, runs = zip(*_named(traces, positions), strict=True)
        scenes = [scene_of(trace.before) for trace in runs]
        self.page = Page(list(zip(names, scenes, strict=True)), **layout)
        racing = len(runs) > 1 and all(not each.carving and each.count("look") for each in runs)
        clocks = [_looks(trace) if racing else trace.stops for trace in runs]
        last = max(2, *map(len, clocks)) - 1
        self.ticks, self.runs = spaced(last + 1, most), []
        for scene, trace, clock in zip(scenes, runs, clocks, strict=True):
            end = len(clock) - 1
            steps = [clock[min(tick, end) if racing else tick * end // last] for tick in self.ticks]
            run = Run(scene, trace, steps, labels)
            counts_that_fit = 2 if len(runs) > 1 else 3
            run.counts = dict(list(run.counts.items())[:counts_that_fit])
            self.runs.append(run)


def spaced(count: int, most: int) -> list[int]:
    """Up to `most` of the numbers below `count`, evenly spread, with the first and the last."""
    kept = min(count, most)
    return [at * (count - 1) // max(1, kept - 1) for at in range(kept)]


def _looks(trace: Trace) -> list[int]:
    """For each number of expansions, the last step before there are more."""
    looks = timed_changes(trace, "look")
    if isinstance(trace.before, Graph):  # `graph[a][b]` for each b is still one turn at a.
        looks = [next(same) for _, same in groupby(looks, key=lambda look: look[1].cell)]
    before = [index - 1 for index, _ in looks]
    return [0, *before[1:], len(trace.steps) - 1]


def _named(traces: Traces, positions: object) -> list[tuple[str, Trace]]:
    if isinstance(traces, Mapping):
        named = list(traces.items())
    else:
        listed = traces if isinstance(traces, Iterable) else [traces]
        named = [(getattr(trace, "name", ""), trace) for trace in listed]
    if not named or not all(isinstance(trace, Trace) for _, trace in named):
        raise not_a_trace(traces, "a trace, or a list or dict of them")
    return [(name, placed(trace, positions)) for name, trace in named]
