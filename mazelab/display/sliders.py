"""Sliders that redraw a picture."""

import html
import inspect
import io
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from mazelab.analysis import stats
from mazelab.display.figures import offscreen
from mazelab.display.pictures import describe, png_of, title_of
from mazelab.display.plot import plot
from mazelab.display.widget import FullScreenButton, MazeWidget, Still, row
from mazelab.generators import GENERATORS
from mazelab.generators.braiding import braid
from mazelab.inputs import look_up
from mazelab.recording.capture import printing_to
from mazelab.run import generate, solve


class Sliders(MazeWidget):
    def __init__(self, show: Callable[..., object], ranges: dict[str, Any]) -> None:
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
        controls = row(*self.controls.values(), FullScreenButton())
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


def sliders(show: Callable[..., object], **ranges: Any) -> Sliders:
    """Call `show` again whenever a control moves, and display what it plots and prints.

    Each keyword names an argument of `show`: (low, high) or (low, high, step) makes a slider, a
    list a menu, and True or False a tick box. Controls begin at the function's own defaults.

    >>> import mazelab as ml
    >>> widget = ml.sliders(lambda seed: ml.plot(ml.generate(5, 5, seed=seed)), seed=(0, 9))
    """
    return Sliders(show, ranges)


def explore(algorithms: Sequence[str] | None = None, **first: Any) -> Sliders:
    """Sliders for a maze's size, seed, algorithm, bias and loops. Keywords set where they begin.

    >>> import mazelab as ml
    >>> widget = ml.explore(["prim", "backtracker"], seed=7)
    """
    names = list(GENERATORS if algorithms is None else algorithms)

    def show(
        algorithm: str = names[0],
        size: int = 12,
        seed: int = 0,
        bias: float = 0.0,
        loops: float = 0.0,
        route: bool = False,
    ) -> None:
        options: dict[str, Any] = {"bias": bias} if algorithm == "prim" else {}
        maze = braid(generate(size, size * 3 // 2, algorithm, seed=seed, **options), loops)
        best, counts = solve(maze) or [], stats(maze)
        plot(maze, route=best if route else None, width=5.6)
        print(
            f"dead ends {counts.dead_ends} · loops {counts.loops} · shortest route {len(best) - 1}"
        )

    ranges = {"size": (2, 40), "seed": (0, 99), "bias": (-1, 1, 0.1), "loops": (0, 1, 0.05)}
    panel = sliders(show, algorithm=names, **ranges, route=False)
    algorithm, bias = panel.controls["algorithm"], panel.controls["bias"]
    bias.tooltip = "Prim only: left for horizontal corridors, right for vertical"
    widgets.dlink((algorithm, "value"), (bias, "disabled"), lambda name: name != "prim")
    for name, value in first.items():
        look_up("slider", name, panel.controls).value = value
    return panel


def _control(name: str, choices: Any, parameter: inspect.Parameter | None) -> widgets.Widget:
    default = inspect.Parameter.empty if parameter is None else parameter.default
    control = widgets.interactive.widget_from_abbrev(choices, default)
    if control is None:
        raise TypeError(f"{name} must be (low, high), a list of choices, True or False.")
    control.description = name.replace("_", " ")
    control.layout.width = "270px"
    control.style.description_width = f"{max(64, 8 * len(name))}px"
    return control
