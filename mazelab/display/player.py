"""Players: play, pause and step through one recorded run, or race several, in the browser."""

import json
import os
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import numpy as np
import traitlets

from mazelab.display.digests import digest, drawn_data
from mazelab.display.film import film
from mazelab.display.pages import as_json, packed, page, script, still_html
from mazelab.display.reruns import CellWidget
from mazelab.display.screen import Palette, snapshot
from mazelab.display.side_panel import side_panel
from mazelab.display.stage import Stage, Traces, spaced
from mazelab.display.subjects import not_a_trace
from mazelab.display.widget import WIDGET_VIEW
from mazelab.formats.writing import replacing
from mazelab.graph import Graph
from mazelab.inputs import file_name, flag, wrong
from mazelab.recording.trace import Trace

MOST_STEPS, MOST_TICKS = 50_000, 10_000  # That a player keeps, and a race.
SCRIPT = f"const STYLE = {json.dumps(script('player.css'))};\n" + script(
    "keys.js", "painter.js", "panel.js", "player.js"
)
REMEDY = (
    "This is a still, as scripts do not run here. To play it in JupyterLab, run the cells "
    "down to this one."
)


class Playback(CellWidget, anywidget.AnyWidget):
    """Shows as HTML that plays by itself. It is a widget too, so that it can go in a box."""

    _esm = SCRIPT + script("boxed.js")
    film = traitlets.Unicode().tag(sync=True)
    step = traitlets.CInt().tag(sync=True)
    heading = traitlets.Unicode().tag(sync=True)  # HTML to stand above it.
    heading_text = ""
    metadata: Mapping[str, Any] = {}  # To be stored with its output.

    def __init__(
        self, stage: Stage, kept: Sequence[int], moments: Sequence[Sequence[int]], step: int
    ) -> None:
        """`kept` numbers the `moments`, each of which is a step for every run."""
        super().__init__()
        self.last, self.name = kept[-1], stage.title or ", ".join(stage.names)
        self.go_to(step)
        moment = bisect_left(kept, self.step) or len(kept) // 2  # Step 0 shows next to nothing.
        stage.show(moments[moment])
        stage.figure.canvas.draw()
        picture, drawn = snapshot(stage.figure), digest(drawn_data(stage.figure))
        self._still = Palette([picture]).png(picture)
        self._alternative = f"{self.name}, at step {kept[moment]:,} of {self.last:,}"
        self._thinned = (
            f"Thinned to fit the page: {len(kept) - 1:,} of the {self.last:,} steps are kept, "
            "evenly spread. Use a smaller maze to see every one."
        ) * (len(kept) <= self.last)
        data: dict[str, Any] = {
            "label": self.name,
            "steps": np.array(kept),
            "thinned": self._thinned,
        }
        data |= {"panel": self._panel(stage, kept)} | film(stage, moments)
        self.film = packed(data)
        # A backdrop's bytes vary by system, and the digest of the figure speaks for it.
        portable = data | {"runs": [run | {"backdrop": None} for run in data["runs"]]}
        self._digest = digest([drawn, as_json(portable)])

    def _panel(self, stage: Stage, kept: Sequence[int]) -> dict[str, Any] | None:
        return None

    def open(self) -> None:
        """Not until a box asks for it. Alone, a player has no use for the kernel."""

    def go_to(self, step: int) -> None:
        """Move a player that is in a box, or choose where one opens when it is next shown."""
        self.step = max(0, min(_number("step", step), self.last))

    @cached_property
    def slider(self) -> widgets.IntSlider:
        """A slider tied to `step`, to link to other widgets."""
        slider = widgets.IntSlider(self.step, max=self.last, description="step")
        widgets.link((self, "step"), (slider, "value"))
        widgets.Widget.open(self)
        return slider

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one .html file that plays in any browser. A failed save changes nothing."""
        if Path(file_name(path, "run.html")).suffix.lower() not in (".html", ".htm"):
            raise ValueError(
                f"A player is saved as a web page, so end the name with .html, not {path}. "
                "For .gif or .png, use ml.animate(trace).save."
            )
        with replacing(path) as draft:
            draft.write_text(page(self.name, self._html()), "utf-8", "xmlcharrefreplace")

    def _html(self) -> str:
        code = f'{SCRIPT}mount(host, "{self.film}", {self.step});'
        return self.heading + still_html(self._still, self._alternative, REMEDY, code=code)

    def _repr_mimebundle_(self, **_: Any) -> Any:
        self.claim()
        lines = self.heading_text, repr(self), self._thinned
        text = "\n".join(filter(None, lines))
        bundle = {"text/html": self._html(), "image/png": self._still, "text/plain": text}
        bundle |= {WIDGET_VIEW: self.get_view_spec()} if self.comm else {}
        return (bundle, dict(self.metadata)) if self.metadata else bundle

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._digest}: {self._alternative}>"


class Player(Playback):
    def __init__(self, trace: Trace, step: int, code: bool, **options: Any) -> None:
        if not isinstance(trace, Trace):
            raise not_a_trace(trace, "one trace (ml.race plays several)")
        graph = trace.before
        if code and not (isinstance(graph, Graph) and len(graph) > 8):  # Names need the room.
            options |= {"width": 4.1, "tallest": 4}
        stage = Stage([trace], captions=False, **options)
        self.trace, self.code, count = trace, code, len(trace.steps)
        step = max(0, min(int(step if step >= 0 else count + step), count - 1))
        kept = sorted({step, *spaced(count, MOST_STEPS)})
        super().__init__(stage, kept, [(each,) for each in kept], step)

    def _panel(self, stage: Stage, kept: Sequence[int]) -> dict[str, Any]:
        return side_panel(stage.views[0], kept, self.code)

    def skip(self, direction: int) -> None:
        """Go to the next change in the picture, or with -1 to the last."""
        stops, now, direction = self.trace.stops, self.step, _number("direction", direction)
        index = bisect_right(stops, now) if direction > 0 else bisect_left(stops, now) - 1
        self.go_to(stops[max(0, min(index, len(stops) - 1))])


class Race(Playback):
    def __init__(self, traces: Traces, **layout: Any) -> None:
        stage = Stage(traces, **layout)
        super().__init__(stage, spaced(stage.ticks, MOST_TICKS), stage.timeline(MOST_TICKS), 0)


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
    It plays with no kernel, and `.save("run.html")` writes it as one file.

    >>> import mazelab as ml
    >>> ml.player(ml.record_generator(3, 3, "prim", seed=1)).save("run.html")
    """
    return Player(
        trace, _number("step", step), flag("code", code), labels=labels, positions=positions
    )


def race(traces: Traces, *, title: str | None = None, **layout: Any) -> Race:
    """Play a list or dict of runs side by side. Solvers each get one look at a cell a step.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> widget = ml.race([ml.record_solver(maze, name) for name in ["bfs", "dfs"]])
    """
    return Race(traces, title=title, **layout)


def _number(name: str, value: Any) -> Any:
    """Any number will do, as a player stops at its ends and shows where it is."""
    if not isinstance(value, Real):
        raise wrong(name, "a number", value)
    return value
