"""What the widgets that need a kernel share: a place for errors, and a still to store."""

import html
from collections.abc import Callable
from typing import Any, NamedTuple

import anywidget
import ipywidgets as widgets

from mazelab.display.pages import script, still_html
from mazelab.display.reruns import CellWidget

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
REMEDY = "This is a saved picture. To bring it alive in JupyterLab, run the cells down to this one."


class Still(NamedTuple):
    """What stands in for a widget where there is no kernel."""

    png: bytes
    text: str  # With a digest, for nbval.
    alternative: str  # For those who cannot see the picture.
    below: str = ""  # HTML.
    code: str = ""  # A script.


class FullScreenButton(anywidget.AnyWidget):
    _esm, _css = script("full_screen.js"), script("full_screen.css")


class MazeWidget(CellWidget, widgets.VBox):
    """Live in a running notebook, and a still picture in a saved one."""

    def __init__(self) -> None:
        super().__init__()
        self.error = widgets.HTML(layout={"display": "none"})
        self.add_class("mazelab-widget")
        self.error.add_class("mazelab-error")

    def guarded(self, action: Callable[[], object]) -> Callable[..., None]:
        """Make a callback of `action` that shows its errors. Jupyter would hide them."""

        def callback(*_: Any) -> None:
            try:
                action()
                self.show_error("")
            except Exception as error:
                self.show_error(f"{type(error).__name__}: {error}")

        return callback

    def show_error(self, message: str) -> None:
        self.error.value = message and warning(message)
        self.error.layout.display = None if message else "none"

    def button(self, label: str, tip: str, action: Callable[[], object]) -> widgets.Button:
        button = widgets.Button(description=label, tooltip=tip, layout={"width": "auto"})
        button.on_click(self.guarded(action))
        return button

    def still(self) -> Still:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        png, text, alternative, below, code = self.still()
        return {
            WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": self.model_id},
            "text/html": still_html(png, alternative, REMEDY, below, code),
            "image/png": png,
            "text/plain": text,
        }

    def __repr__(self) -> str:
        return f"<{type(self).__name__} widget>"


def row(*children: widgets.Widget) -> widgets.Box:
    """Children side by side, wrapping on a narrow page."""
    return widgets.Box(children, layout={"flex_flow": "row wrap", "align_items": "flex-start"})


def warning(message: str) -> str:
    style = "border-left:4px solid #d55e00;padding:2px 8px;line-height:1.4;white-space:pre-wrap"
    return f'<div style="{style}">{html.escape(message)}</div>'
