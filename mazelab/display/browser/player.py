"""Players: play, pause and step through one recorded run, or race several, in the browser."""

import os
import sys
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain
from numbers import Real
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Literal

import numpy as np

from mazelab.core import Place
from mazelab.core.garbage import no_collection
from mazelab.core.inputs import flag, wrong
from mazelab.display.browser.film import UNITS, film
from mazelab.display.browser.pages import WIDGET_VIEW, as_json, mounting, packed, page, still_html
from mazelab.display.browser.reruns import claim
from mazelab.display.quiz.choices import NoQuiz
from mazelab.display.quiz.questions import Quiz
from mazelab.display.runs.run import Run, ending_of
from mazelab.display.runs.side_panel import side_panel
from mazelab.display.runs.stage import Stage, Traces, spaced
from mazelab.display.scenes import MAX_VECTOR_CELLS, Page, digest, scene_of
from mazelab.display.scenes.graph_layout import MOST_NODES
from mazelab.display.subjects import not_a_trace, placed
from mazelab.formats.writing import file_name, replacing
from mazelab.recording.trace import NOT_WRITTEN, Trace, timed_changes

MOST_STEPS, MOST_TICKS = 50_000, 10_000  # That a player keeps, and a race.
BESIDE_CODE = 4.1  # The most inches that a picture takes beside the source, unless names need more.
SMALL_GRAPH = 18  # The most units across at which names can be read at that size.
REMEDY = (
    "This is a still, as scripts do not run here. To play it in JupyterLab, run the cells "
    "down to this one."
)


class Playback:
    """Shows as HTML that plays by itself. In a box of ipywidgets, a widget stands in for it."""

    trace: Trace  # Of a player, but not of a race.
    heading = heading_text = ""  # To stand above it, as HTML and as text.
    metadata: Mapping[str, object] = {}  # To be stored with its output.

    def __init__(
        self,
        page: Page | None,
        runs: list[Run],
        kept: Sequence[int],
        step: int,
        panel: object = None,
        is_chosen: bool = False,
        quiz: object = None,
    ) -> None:
        """`kept` numbers the moments. Unless `step` is chosen, the still is of the middle one."""
        self.last = kept[-1]
        self.name = (page.title or ", ".join(page.names)) if page else self.trace.name
        # Once there is a widget, it takes the place of this.
        self._state: Any = SimpleNamespace(step=step, comm=None)
        moment = bisect_left(kept, step if is_chosen else 0)
        if not (moment or quiz):  # The middle of a quiz would give its answers away.
            moment = len(kept) // 2
        self._still = _still(page, [] if panel else runs, moment) if page else None
        subject = f"a quiz on {self.name}" if quiz else self.name
        self._alternative = f"{subject}, at step {kept[moment]:,} of {self.last:,}"
        self._has_quiz, self._thinned = bool(quiz), ""
        if len(kept) <= self.last:
            self._thinned = (
                f"Thinned to fit the page: {len(kept) - 1:,} of the {self.last:,} steps are kept, "
                "evenly spread. Use a smaller input to see every one."
            )
        data = film(page) if page else _without_picture(self.trace, len(kept) - 1)
        data |= {"steps": np.array(kept), "thinned": self._thinned, "panel": panel, "quiz": quiz}
        for sent, run in zip(data["runs"], runs, strict=False):
            sent |= {
                "counts": list(run.counts.items()),
                "ending": run.ending,
                "endsAt": run.ends_at,
            }
        text = as_json(data)
        self.film, self._digest = packed(text), digest([text])

    @property
    def step(self) -> int:
        return self._state.step

    @step.setter
    def step(self, step: float) -> None:
        self._state.step = int(max(0, min(_number("step", step), self.last)))

    def go_to(self, step: int) -> None:
        """Move a player that is in a box, or choose where one opens when it is next shown."""
        self.step = step

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one .html file that plays in any browser. A failed save changes nothing."""
        if Path(file_name(path, "run.html")).suffix.lower() not in (".html", ".htm"):
            raise ValueError(
                f"A player is saved as a web page, so end the name with .html, not {path}. "
                "For .gif or .png, use ml.animate(trace).save."
            )
        with replacing(path) as draft:
            draft.write_text(page(self.name, self._html()), "utf-8", "xmlcharrefreplace")

    def playing(self, times: Literal["once", "again"]) -> str:
        """As HTML that starts to play by itself."""
        return f'<div data-plays="{times}">{self._html()}</div>'

    def _html(self) -> str:
        code = mounting(self.film, self.step, self._has_quiz)
        return self.heading + still_html(self._still, self._alternative, REMEDY, code=code)

    def _repr_mimebundle_(self, **_: object) -> object:
        claim(self)
        text = "\n".join(filter(None, [self.heading_text, repr(self), self._thinned]))
        bundle: dict[str, object] = {"text/html": self._html(), "text/plain": text}
        if self._still:
            bundle["image/png"] = self._still
        metadata = dict(self.metadata)
        if self._state.comm:
            bundle[WIDGET_VIEW] = self._state.get_view_spec()
            metadata |= self._state._repr_mimebundle_()[1]  # Colab needs it to show an anywidget.
        return (bundle, metadata) if metadata else bundle

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._digest}: {self._alternative}>"

    # The rest is for boxes, which take only widgets.

    @cached_property
    def _widget(self) -> Any:
        from mazelab.display.widgets.base import PlayerWidget  # Late, as it loads ipywidgets.

        self._state = PlayerWidget(film=self.film, step=self.step, heading=self.heading)
        return self._state

    @cached_property
    def slider(self) -> object:
        """A slider tied to `step`, to link to other widgets."""
        return self._widget.slider(self.last)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Like any proxy, it passes for what it wraps."""
        return getattr(sys.modules.get("ipywidgets"), "DOMWidget", type(self))

    def _handle_displayed(self) -> None:
        """A box of ipywidgets 7 calls this on each child."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(self.__class__, name):
            raise AttributeError(f"A player has no {name!r}.")
        return getattr(self._widget, name)


class Player(Playback):
    def __init__(
        self,
        trace: Trace,
        step: float | None,
        code: bool,
        has_quiz: bool,
        labels: object,
        positions: object,
    ) -> None:
        if not isinstance(trace, Trace):
            raise not_a_trace(trace, "one trace (ml.race plays several)")
        self.trace, count = trace, len(trace.steps)
        quiz = _quiz_on(trace, positions) if has_quiz else None
        asked = [choice.step for choice in quiz.choices] if quiz else []
        if asked:
            step = asked[0]
        is_chosen, step = step is not None, _opening(trace) if step is None else step
        step = int(max(0, min(step if step >= 0 else count + step, count - 1)))
        kept = sorted({step, *asked, *spaced(count, MOST_STEPS)})
        if not _has_picture(trace, positions):
            super().__init__(None, [], kept, step, side_panel(trace, None, kept, code=True))
            return
        drawn = placed(trace, positions)
        scene = scene_of(drawn.before)
        is_small = code and (scene.writes_inside or max(scene.size) < SMALL_GRAPH)
        page = Page([(trace.name, scene)], width=BESIDE_CODE if is_small else None)
        run = Run(scene, drawn, kept, labels)
        if code:
            run.add_label_choices(kept)
        panel = side_panel(trace, run, kept, code)
        questions = quiz.data(scene, kept, UNITS) if quiz else None
        super().__init__(page, [run], kept, step, panel, is_chosen, questions)


class Race(Playback):
    pass


@no_collection()
def player(
    trace: Trace,
    *,
    step: int | None = None,
    code: bool = True,
    quiz: bool = False,
    labels: Mapping[Place, object] | None = None,
    positions: Mapping[Place, object] | None = None,
) -> Player:
    """Step through a run line by line, beside its source and its variables.

    It opens at `step`, where a negative one counts from the end, or else where the work begins.
    `labels` and `positions` are as in `plot`. Labels take the place of distances.
    With `quiz=True` it stops before each choice of the algorithm, and you click what comes next.
    It plays with no kernel, and `.save("run.html")` writes it as one file.

    >>> import mazelab as ml
    >>> ml.player(ml.record_generator(3, 3, "prim", seed=1)).save("run.html")
    """
    return Player(
        trace,
        None if step is None else _number("step", step),
        flag("code", code),
        flag("quiz", quiz),
        labels,
        positions,
    )


@no_collection()
def race(traces: Traces, *, title: str | None = None, **layout: object) -> Race:
    """Play a list or dict of runs side by side. In each step, every solver expands one cell.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> widget = ml.race([ml.record_solver(maze, name) for name in ["bfs", "dfs"]])
    """
    stage = Stage(traces, MOST_TICKS, title=title, **layout)
    return Race(stage.page, stage.runs, stage.ticks, 0)


def _quiz_on(trace: Trace, positions: object) -> Quiz | None:
    if trace.error == NOT_WRITTEN:  # The player says so, and Run All goes on.
        return None
    if not _has_picture(trace, positions):
        raise NoQuiz("it has no picture to click")
    return Quiz(placed(trace, positions))


def _opening(trace: Trace) -> int:
    """The first step with something on the picture, or else with something in a variable."""
    if trace.error == NOT_WRITTEN:
        return -1
    drawn = (at for at, change in timed_changes(trace) if change.kind != "write")
    filled = (at for at, call in enumerate(trace.running) if call.at(at))
    return next(chain(drawn, filled), -1)


def _has_picture(trace: Trace, positions: object) -> bool:
    if trace.background == "graph":
        return len(trace.before) <= MOST_NODES or bool(positions or trace.before.positions)
    if trace.background == "table":
        return trace.before.size <= MAX_VECTOR_CELLS
    return trace.background is not None


def _without_picture(trace: Trace, last: int) -> dict[str, Any]:
    run = {"name": trace.name, "counts": [], "ending": ending_of(trace), "endsAt": last}
    return {"colors": {}, "runs": [run], "legend": []}


def _still(page: Page, captioned: list[Run], moment: int) -> bytes | None:
    """For viewers that run no scripts."""
    try:
        from mazelab.display.figures.sheets import RunSheet
    except ImportError:
        return None
    return RunSheet(page, captioned).png(moment)


def _number(name: str, value: object) -> float:
    """Any number will do, as a player stops at its ends and shows where it is."""
    if not isinstance(value, Real):
        raise wrong(name, "a number", value)
    return float(value)
