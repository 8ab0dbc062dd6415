"""Sliders and the walk, with the browser's own controls. controls.js reports their moves."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from html import escape
from numbers import Integral, Real
from typing import Any
from uuid import uuid4

from mazelab.core import GridSpace
from mazelab.core.inputs import wrong
from mazelab.display.browser.showing import display
from mazelab.display.exploring import LOOPS_LABEL, explorer
from mazelab.display.walking import Walker
from mazelab.run.algorithm import checked_function
from mazelab.teaching.site.runner import pictures
from mazelab.teaching.site.runner.output import Output

PANELS: dict[str, "Panel"] = {}  # Those that have been shown, by the id of their element.


class Panel:
    """Controls, above what `draw` shows."""

    controls = attributes = ""  # HTML.
    draw: Callable[[], object]
    change: Callable[[str, str], None]  # Takes the name of a control, and its value as text.

    def _repr_html_(self) -> str:
        pieces = list[str]()
        with Output(pieces.append).capturing():
            self.draw()
        PANELS[name := uuid4().hex] = self
        view = f"<div class=view><div>{''.join(pieces)}</div></div>"
        return f"<div class=panel id={name} {self.attributes}><p>{self.controls}</p>{view}</div>"


class Sliders(Panel):
    def __init__(self, show: Callable[..., object], **ranges: Any) -> None:
        self.show = checked_function("show", show, **ranges)
        self.values, self.readers = dict[str, object](), dict[str, Callable[[str], object]]()
        parameters = inspect.signature(show).parameters
        for name, choices in ranges.items():
            default = getattr(parameters.get(name), "default", None)
            control = self._control(name, choices, default)
            self.controls += f"<label>{escape(name.replace('_', ' '))} {control}</label>"

    def draw(self) -> None:
        self.show(**self.values)

    def change(self, name: str, value: str) -> None:
        self.values[name] = self.readers[name](value)

    def _control(self, name: str, choices: Any, default: Any) -> str:
        """As ipywidgets reads them: a tick box, a slider that begins half way, or a menu."""
        if isinstance(choices, bool):
            self.values[name] = default if isinstance(default, bool) else choices
            self.readers[name] = bool
            return _tick_box(name, bool(self.values[name]))
        if isinstance(choices, tuple) and all(isinstance(end, Real) for end in choices):
            kind: Any = int if all(isinstance(end, Integral) for end in choices) else float
            low, high, step = (*choices, 1 if kind is int else 0.1)[:3]
            first = default if isinstance(default, Real) else low + (high - low) / 2 // step * step
            self.values[name] = value = kind(min(max(first, low), high))
            self.readers[name] = kind
            ends = f"min={low} max={high} step={step} value={value}"
            return f"<input type=range name={name} {ends}><output>{value:g}</output>"
        if isinstance(choices, str) or not isinstance(choices, Iterable):
            raise wrong(name, "(low, high), a list of choices, True or False", choices)
        labels = list(choices)
        options = list(choices.values()) if isinstance(choices, Mapping) else labels
        chosen = options.index(default) if default in options else 0
        self.values[name] = options[chosen]
        self.readers[name] = lambda at: options[int(at)]
        items = [
            f"<option value={at} {'selected' if at == chosen else ''}>{escape(str(label))}"
            for at, label in enumerate(labels)
        ]
        return f"<select name={name}>{''.join(items)}</select>"


class Walk(Panel):
    attributes = "tabindex=0 role=application aria-label='A maze to walk with the arrow keys'"

    def __init__(self, maze: GridSpace, *, fog: bool = True) -> None:
        self.walker = walker = Walker(maze, fog)
        for arrow, key in zip(walker.arrows, walker.letters, strict=True):
            self.controls += f"<button name=key value={key}>{arrow}</button>"
        self.controls += "<button name=restart>start again</button>"
        self.controls += f"<label>fog {_tick_box('fog', fog)}</label>"

    def draw(self) -> None:
        self.walker.draw(self.walker.trail)
        pictures.show(self.walker.page)
        display({"text/html": self.walker.status}, raw=True)

    def change(self, name: str, value: str) -> None:
        if name == "key":
            self.walker.press(value)
        elif name == "fog":
            self.walker.fog = bool(value)
        else:
            self.walker.restart()


def explore(algorithms: object = None, **first: Any) -> Sliders:
    show, ranges = explorer(pictures.plot, algorithms, first)
    panel = Sliders(show, **ranges)
    panel.controls = panel.controls.replace("<label>loops", f"<label>{LOOPS_LABEL}")
    return panel


def move(panel: str, moves: list[list[str]]) -> None:
    if panel not in PANELS:
        raise RuntimeError("Python was stopped. Run this cell again.")
    for name, value in moves:
        PANELS[panel].change(name, value)
    PANELS[panel].draw()


def _tick_box(name: str, is_ticked: bool) -> str:
    return f"<input type=checkbox name={name} {'checked' if is_ticked else ''}>"
