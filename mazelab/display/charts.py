"""Empty axes in the course's theme, for charts of measurements."""

import matplotlib as mpl
from matplotlib.axes import Axes

from mazelab.display.figures import PAGE_WIDTH, Panels, QuietAxes, new_figure, set_title
from mazelab.display.theme import CHART_STYLE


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
    >>> left, right = ml.charts(("Work", "cells", "looks"), ("Route", "cells", "moves"))
    """
    figure, axes = new_figure(*size, layout="constrained"), Panels()
    with mpl.rc_context(CHART_STYLE):
        for index, (title, xlabel, ylabel) in enumerate(panels, start=1):
            ax = figure.add_subplot(1, len(panels), index, axes_class=QuietAxes)
            set_title(ax, title)
            ax.set_xlabel(xlabel, parse_math=False)
            ax.set_ylabel(ylabel, parse_math=False)
            axes.append(ax)
    return axes
