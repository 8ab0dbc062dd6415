"""The package's pictures, with the browser's canvas in place of matplotlib."""

from typing import Any, NoReturn

from mazelab.core import Maze
from mazelab.display.browser.film import canvas_html
from mazelab.display.browser.player import race
from mazelab.display.browser.showing import display
from mazelab.display.runs.stage import Traces
from mazelab.display.scenes import Page
from mazelab.display.still import reading_title, still
from mazelab.display.subjects import titled_panels


class NoAxes:
    """Stands where matplotlib's Axes or animation would. Any use of it needs the notebook."""

    def __getattr__(self, name: object = None) -> NoReturn:
        raise ModuleNotFoundError(name="matplotlib")

    __getitem__ = __len__ = __getattr__

    def _ipython_display_(self) -> None:
        pass


def show(page: Page, legend: bool = True) -> NoAxes:
    for scene in [] if legend else page.scenes:
        scene.legend.clear()
    display({"text/html": canvas_html(page, page.title or ", ".join(page.names))}, raw=True)
    return NoAxes()


def plot(
    maze: object,
    ax: object = None,
    *,
    title: str | None = None,
    legend: bool = True,
    width: float | None = None,
    **layers: object,
) -> NoAxes:
    """There are no Axes here, so `ax` can only be a route."""
    return show(still([(title, {"maze": maze, "route": ax} | layers)], width=width), legend)


def gallery(mazes: object, *, legend: bool = True, **layers: Any) -> NoAxes:
    layout = {name: layers.pop(name, None) for name in ("title", "columns", "width")}
    return show(still(titled_panels(mazes, layers), **layout), legend)


def plot_reading(maze: Maze, route: object = None, title: str | None = None, **size: Any) -> NoAxes:
    return plot(maze, route, title=reading_title(maze, route, title), **size)


def animate(traces: Traces, *, frames: object = None, fps: object = None, **layout: Any) -> NoAxes:
    """A player that starts by itself. It keeps every step, and has speeds of its own."""
    display({"text/html": race(traces, **layout).playing("once")}, raw=True)
    return NoAxes()
