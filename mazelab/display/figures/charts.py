"""Empty axes in the course's theme, for charts of measurements."""

from collections.abc import Iterable
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.axes import Axes

from mazelab.core import Space
from mazelab.core.inputs import number_between, wrong
from mazelab.display.figures.sheets import Panels, QuietAxes, new_figure, set_title
from mazelab.display.keywords import two_numbers
from mazelab.display.scenes import PAGE_WIDTH, theme
from mazelab.recording.trace import Trace

_CYCLE = (
    theme.BLUE,
    theme.RED,
    theme.GREEN,
    theme.ORANGE,
    theme.PURPLE,
    theme.PINK,
    theme.SKY,
    theme.GREY,
)
CHART_STYLE: dict[Any, object] = {
    "axes.prop_cycle": cycler(color=_CYCLE),
    "axes.facecolor": theme.PAPER,
    "axes.edgecolor": theme.GREY,
    "axes.labelcolor": theme.INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e6e9ed",
    "xtick.color": theme.INK,
    "ytick.color": theme.INK,
}


def chart(
    title: str, xlabel: str = "", ylabel: str = "", *, size: tuple[float, float] = (6.4, 3.6)
) -> Axes:
    """Return titled, labelled Axes on a new figure, `size` inches wide and high.

    >>> import mazelab as ml
    >>> ax = ml.chart("Passages", "cells", "passages")
    >>> lines = ax.plot([4, 9, 16], [3, 8, 15])
    """
    return charts((title, xlabel, ylabel), size=size)[0]


def charts(*panels: tuple[str, str, str], size: tuple[float, float] = (PAGE_WIDTH, 3.5)) -> Panels:
    """Return a row of Axes, one for each (title, xlabel, ylabel).

    >>> import mazelab as ml
    >>> left, right = ml.charts(("Work", "cells", "expansions"), ("Route", "cells", "moves"))
    """
    if not panels:
        raise ValueError("There is nothing to draw. Pass a (title, xlabel, ylabel) for each chart.")
    texts = [_texts(panel) for panel in panels]
    sides = two_numbers("size", size, "(width, height) in inches")
    width, height = (number_between("size, in inches,", side, 0.1, 100) for side in sides)
    figure, axes = new_figure(width, height, layout="constrained"), Panels()
    with mpl.rc_context(CHART_STYLE):
        for index, (title, xlabel, ylabel) in enumerate(texts, start=1):
            ax = figure.add_subplot(1, len(panels), index, axes_class=QuietAxes)
            set_title(ax, title)
            ax.set_xlabel(xlabel, parse_math=False)
            ax.set_ylabel(ylabel, parse_math=False)
            axes.append(ax)
    return axes


def _texts(panel: object) -> tuple[str, str, str]:
    """A title and two labels. Labels that are left out are blank."""
    if not isinstance(panel, tuple | list) or not 1 <= len(panel) <= 3:
        raise wrong("Each chart", "a tuple (title, xlabel, ylabel)", panel)
    for text in panel:
        if isinstance(text, Iterable | Space | Trace) and not isinstance(text, str):
            advice = "Give each chart as an argument, and draw data on it with ax.plot(xs, ys)."
            raise wrong("A chart's title or label", "text", text, advice)
    title, xlabel, ylabel = [*panel, "", ""][:3]
    return title, xlabel, ylabel
