"""The package's pictures, with the browser's canvas in place of matplotlib."""

from typing import Any, NoReturn

from mazelab.core import Maze
from mazelab.core.inputs import whole_number
from mazelab.display.browser.film import canvas_html
from mazelab.display.browser.player import Race
from mazelab.display.browser.showing import display
from mazelab.display.runs.stage import Stage, Traces
from mazelab.display.scenes import Page
from mazelab.display.still import reading_title, still
from mazelab.display.subjects import titled_panels


class NoAxes:
    """Stands where matplotlib's Axes or animation would. Any use of it needs the notebook."""

    def __getattr__(self, name: object) -> NoReturn:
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


class Animation(NoAxes):
    def __init__(self, traces: Traces, *, frames: int = 80, fps: float = 10, **layout: Any) -> None:
        """Its player has speeds of its own, so `fps` is not used."""
        stage = Stage(traces, whole_number("frames", frames, least=2), **layout)
        self.race = Race(stage.page, stage.runs, stage.ticks, 0)

    def _ipython_display_(self) -> None:
        display({"text/html": f'<div data-plays="once">{self.race._html()}</div>'}, raw=True)
