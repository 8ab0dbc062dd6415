"""Players: play, pause and step through one recorded run, or race several."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets as widgets

from mazelab.display.code_panel import counts_html, frontier_html, roles_html, source_html
from mazelab.display.screen import Palette, Screen
from mazelab.display.stage import Stage, Traces
from mazelab.display.widget import MazeWidget, row
from mazelab.graph import Graph
from mazelab.recording.trace import Trace

SPEEDS = {"slow": (1, 500), "medium": (1, 80), "fast": (None, 80)}  # Steps a tick; ms a tick.
FAST_TICKS = 200  # At "fast", a run of any length takes about this many.


class Playback(MazeWidget):
    """A stage under a slider. Each slider value is a moment: a step for every run."""

    def __init__(self, stage: Stage, moments: Sequence[Sequence[int]], first: int) -> None:
        super().__init__()
        self.stage, self.moments, self.last = stage, moments, len(moments) - 1
        self.screen = Screen(stage.figure, stage.show(moments[-1]))
        self.palette = Palette([self.screen.image(stage.show(moments[self.last // 2]))])
        self.slider = widgets.IntSlider(first, max=self.last, description="step")
        self.slider.layout, self.slider.style = {"flex": "1 1 220px"}, {"description_width": "auto"}
        self.play = widgets.Play(first, max=self.last, show_repeat=False)
        self.speed = widgets.Dropdown(options=list(SPEEDS), value="fast", layout={"width": "90px"})
        self.speed.tooltip = "How fast it plays"
        self._set_speed()
        self.speed.observe(self.guarded(self._set_speed), "value")
        self.slider.observe(self.guarded(self.redraw), "value")
        self.play.observe(lambda change: self.go_to(change.new), "value")
        self.play.observe(self._replay_if_over, "playing")

    def go_to(self, moment: int) -> None:
        self.slider.value = moment  # The slider keeps it within range.

    def stepper(self, label: str, tip: str, by: int) -> widgets.Button:
        return self.button(label, tip, lambda: self.go_to(self.slider.value + by))

    def redraw(self) -> None:
        if min(self.play.value, self.last) != self.slider.value:
            self.play.value = self.slider.value
        self.picture.value = self._png(self.slider.value)

    def still(self) -> tuple[bytes, str]:
        png = self._png(self.slider.value or self.last // 2)  # Step 0 shows next to nothing.
        self.stage.show(self.moments[self.slider.value])
        return png, f"<{type(self).__name__} {self.stage.digest()}: run this cell to play it>"

    def _png(self, moment: int) -> bytes:
        return self.palette.png(self.screen.image(self.stage.show(self.moments[moment])))

    def _set_speed(self) -> None:
        stride, self.play.interval = SPEEDS[self.speed.value]
        self.play.step = stride or max(1, self.last // FAST_TICKS)
        self.play.max = self.last + self.play.step - 1  # So that a long stride reaches the end.

    def _replay_if_over(self, change: Any) -> None:
        if change.new and self.slider.value == self.last:
            self.go_to(0)
            self.play.playing = True


class Player(Playback):
    def __init__(self, trace: Trace, step: int, code: bool, **options: Any) -> None:
        graph = getattr(trace, "before", None)
        if code and not (isinstance(graph, Graph) and len(graph) > 8):  # Names need the room.
            options |= {"width": 4.1, "tallest": 4}
        stage = Stage([trace], captions=False, **options)
        moments = [(index,) for index in range(len(trace.steps))]
        super().__init__(stage, moments, step if step >= 0 else len(moments) + step)
        self.trace, self.code, self._roles = trace, code, roles_html(stage.views[0], code)
        self.panel = widgets.HTML(
            layout={"flex": "1 1 380px", "min_width": "0", "margin": "0 0 0 8px"}
        )
        steppers = [
            self.button(
                "« change", "Back to the last change in the picture", lambda: self.skip(-1)
            ),
            self.stepper("‹ line", "Back one line", -1),
            self.stepper("line ›", "Forward one line", 1),
            self.button("change »", "On to the next change in the picture", lambda: self.skip(1)),
        ]
        controls = row(self.play, self.speed, self.slider, *steppers)
        self.children = [controls, row(self.picture, self.panel), self.error]
        self.redraw()

    def skip(self, direction: int) -> None:
        stops, now = self.trace.stops, self.slider.value
        index = bisect_right(stops, now) if direction > 0 else bisect_left(stops, now) - 1
        self.go_to(stops[max(0, min(index, len(stops) - 1))])

    def redraw(self) -> None:
        super().redraw()
        view = self.stage.views[0]
        source = source_html(self.trace.steps[self.slider.value]) if self.code else ""
        self.panel.value = counts_html(view) + source + frontier_html(view) + self._roles


class Race(Playback):
    def __init__(self, traces: Traces, **layout: Any) -> None:
        stage = Stage(traces, **layout)
        super().__init__(stage, stage.timeline(most=10_000), first=0)
        steppers = (
            self.stepper("‹ back", "Back one step", -1),
            self.stepper("next ›", "Forward one step", 1),
        )
        self.children = [
            row(self.play, self.speed, self.slider, *steppers),
            self.picture,
            self.error,
        ]
        self.redraw()


def player(
    trace: Trace,
    *,
    step: int = 0,
    code: bool = True,
    labels: Mapping[Any, object] | None = None,
    positions: Mapping[Any, Any] | None = None,
) -> Player:
    """Step through a run line by line, beside its source. A negative `step` counts from the end.

    `labels` and `positions` are as in `plot`. Labels take the place of best costs.

    >>> import mazelab as ml
    >>> widget = ml.player(ml.record_generator(3, 3, "prim", seed=1))
    """
    return Player(trace, step, code, labels=labels, positions=positions)


def race(traces: Traces, *, title: str | None = None, **layout: Any) -> Race:
    """Play a list or dict of runs side by side. Solvers each get one look at a cell a step.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> widget = ml.race([ml.record_solver(maze, name) for name in ["bfs", "dfs"]])
    """
    return Race(traces, title=title, **layout)
