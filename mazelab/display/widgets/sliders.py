"""Sliders that redraw a picture."""

import html
import inspect
import io
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np
from traitlets import TraitError

from mazelab.core.inputs import described
from mazelab.display.exploring import LOOPS_LABEL, explorer
from mazelab.display.figures.digests import describe, title_of
from mazelab.display.figures.plot import plot
from mazelab.display.figures.sheets import offscreen, png_of
from mazelab.display.widgets.base import MazeWidget, Still, row
from mazelab.recording.guard.capture import printing_to
from mazelab.run.algorithm import checked_function


class Sliders(MazeWidget):
    def __init__(self, show: Callable[..., object], ranges: dict[str, object]) -> None:
        super().__init__()
        self.show = show
        parameters = inspect.signature(show).parameters
        self.controls = {
            name: _control(name, ranges[name], parameters.get(name)) for name in ranges
        }
        self.borrowed = [each for each in ranges.values() if isinstance(each, widgets.Widget)]
        fit = {"max_width": "100%", "object_fit": "contain", "align_self": "flex-start"}
        self.picture = widgets.Image(format="png", layout=fit | {"margin": "0"})
        self.picture.add_class("mazelab-picture")
        self.printed = widgets.HTML()
        for control in self.controls.values():
            control.observe(self.guarded(self.redraw), "value")
        controls = row(*self.controls.values(), self.full_screen)
        self.children = [controls, self.error, self.picture, self.printed]
        self.redraw()

    def redraw(self) -> None:
        output = io.StringIO()
        with offscreen() as figures, printing_to(output):
            self.show(**{name: control.value for name, control in self.controls.items()})
        if not figures:
            raise ValueError("The function drew nothing. Call plot, gallery or chart in it.")
        self.figure, self.text = figures[-1], output.getvalue().rstrip()
        self.picture.value = png_of(self.figure)
        style = "line-height:1.4;margin:0;white-space:pre-wrap"
        self.printed.value = f'<pre style="{style}">{html.escape(self.text)}</pre>'

    def still(self) -> Still:
        text = f"{describe(self.figure)}\n{self.text}".rstrip()
        below = self.printed.value if self.text else ""
        return Still(bytes(self.picture.value), text, title_of(self.figure), below)


def sliders(show: Callable[..., object], **ranges: object) -> Sliders:
    """Call `show` again whenever a control moves, and display what it plots and prints.

    Each keyword names an argument of `show`: (low, high) or (low, high, step) makes a slider, a
    list a menu, and True or False a tick box. Controls begin at the function's own defaults.

    >>> import mazelab as ml
    >>> widget = ml.sliders(lambda seed: ml.plot(ml.generate(5, 5, seed=seed)), seed=(0, 9))
    """
    return Sliders(checked_function("show", show, **ranges), ranges)


def explore(algorithms: Sequence[str] | None = None, **first: Any) -> Sliders:
    """Sliders for a maze's size, seed, algorithm, bias and cycles. Keywords set where they begin.

    The keyword for the cycles is `loops`: the share of dead ends to open, from 0 to 1.

    >>> import mazelab as ml
    >>> widget = ml.explore(["prim", "backtracker"], seed=7)
    """
    panel = Sliders(*explorer(plot, algorithms, first))
    panel.controls["loops"].description = LOOPS_LABEL
    algorithm, bias = panel.controls["algorithm"], panel.controls["bias"]
    tooltip = "tooltip" if bias.has_trait("tooltip") else "description_tooltip"  # In ipywidgets 7.
    setattr(bias, tooltip, "Prim only: left for horizontal corridors, right for vertical")
    widgets.dlink((algorithm, "value"), (bias, "disabled"), lambda name: name != "prim")
    return panel


def _control(name: str, choices: object, parameter: inspect.Parameter | None) -> widgets.Widget:
    default = inspect.Parameter.empty if parameter is None else parameter.default
    choices = choices.tolist() if isinstance(choices, np.ndarray) else choices
    try:
        control = widgets.interactive.widget_from_abbrev(choices, default)
    except (TraitError, ValueError):  # Such as ends in the wrong order, or a step of 0.
        control = None
    if control is None or getattr(control, "options", None) == ():
        raise ValueError(
            f"{name} must be (low, high), a list of choices, True or False, "
            f"not {described(choices)}."
        )
    control.description = name.replace("_", " ")
    control.layout.width = "270px"
    control.style.description_width = f"{max(64, 8 * len(name))}px"
    return control
