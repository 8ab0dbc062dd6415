"""What the widgets share: a place for errors, a still to store, and closing when they are stale."""

import html
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import anywidget
import ipywidgets as widgets
import traitlets

from mazelab.display.browser.pages import PLAYER, QUIZ, WIDGET_VIEW, script, still_html
from mazelab.display.browser.reruns import claim

REMEDY = "This is a saved picture. To use it in JupyterLab, run the cells down to this one."
WARNING = "border-left:4px solid #d55e00;padding:2px 8px;line-height:1.4;white-space:pre-wrap"


class Still(NamedTuple):
    """What stands in for a widget where there is no kernel."""

    png: bytes
    text: str  # With a digest, for nbval.
    alternative: str  # For those who cannot see the picture.
    below: str = ""  # HTML.
    code: str = ""  # A script.


class CellWidget(widgets.Widget):
    """Closes once every cell that made or showed it has run again, and reopens if it is wanted."""

    borrowed: Sequence[widgets.Widget] = ()  # Parts that are the caller's to close.
    _ipython_display_ = None  # That of ipywidgets 7 would be used instead of `_repr_mimebundle_`.

    @property
    def model_id(self) -> str:
        """Whatever shows a widget, a box included, asks for this."""
        if self.comm is None:
            for part in self._parts(self):
                part.open()
        claim(self)
        return self.comm.comm_id

    def release(self) -> None:
        for part in self._parts(self):
            part.close()
            part._model_id = None
            for method in "_repr_mimebundle_", "_ipython_display_":
                vars(part).pop(method, None)  # `close` puts None there.

    def _parts(self, widget: widgets.Widget) -> Iterator[widgets.Widget]:
        """A widget's children, layout and style, and then itself."""
        for value in [getattr(widget, key) for key in widget.keys if widget.trait_has_value(key)]:
            for part in value if isinstance(value, tuple) else [value]:
                if isinstance(part, widgets.Widget) and part not in self.borrowed:
                    yield from self._parts(part)
        yield widget


class PlayerWidget(CellWidget, anywidget.AnyWidget):
    """A player in a box, where Python can read and set its step."""

    _esm = PLAYER + QUIZ + script("boxed.js")
    film = traitlets.Unicode().tag(sync=True)
    step = traitlets.CInt().tag(sync=True)
    heading = traitlets.Unicode().tag(sync=True)

    def slider(self, last: int) -> widgets.IntSlider:
        slider = widgets.IntSlider(self.step, max=last, description="step")
        widgets.link((self, "step"), (slider, "value"))
        return slider


class FullScreenButton(anywidget.AnyWidget):
    _esm, _css = script("full_screen.js"), script("full_screen.css")


class MazeWidget(CellWidget, widgets.VBox):
    """Live in a running notebook, and a still picture in a saved one."""

    def __init__(self) -> None:
        super().__init__()
        self.error = widgets.HTML(layout={"display": "none"})
        self.full_screen = FullScreenButton()
        self.add_class("mazelab-widget")
        self.error.add_class("mazelab-error")

    def guarded(self, action: Callable[[], object]) -> Callable[..., None]:
        """Make a callback of `action` that shows its errors. Jupyter would hide them."""

        def callback(*_: object) -> None:
            try:
                action()
                self.show_error("")
            except Exception as error:
                self.show_error(f"{type(error).__name__}: {error}")

        return callback

    def show_error(self, message: str) -> None:
        self.error.value = message and f'<div style="{WARNING}">{html.escape(message)}</div>'
        self.error.layout.display = None if message else "none"

    def button(self, label: str, tip: str, action: Callable[[], object]) -> widgets.Button:
        button = widgets.Button(description=label, tooltip=tip, layout={"width": "auto"})
        button.on_click(self.guarded(action))
        return button

    def still(self) -> Still:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: object) -> object:
        png, text, alternative, below, code = self.still()
        bundle = {
            WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": self.model_id},
            "text/html": still_html(png, alternative, REMEDY, below, code),
            "image/png": png,
            "text/plain": text,
        }
        # Colab shows an anywidget only if the output that holds it has anywidget's metadata.
        _, metadata = self.full_screen._repr_mimebundle_() or ({}, {})
        return (bundle, metadata) if metadata else bundle

    def __repr__(self) -> str:
        return f"<{type(self).__name__} widget>"


def row(*children: widgets.Widget) -> widgets.Box:
    """Children side by side, wrapping on a narrow page."""
    return widgets.Box(children, layout={"flex_flow": "row wrap", "align_items": "flex-start"})
