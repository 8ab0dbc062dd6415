"""`plot` and `gallery`: still pictures on matplotlib's Axes."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mazelab.core import Space
from mazelab.core.inputs import flag, wrong
from mazelab.display.figures.digests import describe_figures_by_digest
from mazelab.display.figures.fonts import fit_fonts
from mazelab.display.figures.painter import paint
from mazelab.display.figures.sheets import Panels, Sheet, add_legend, offscreen, set_title
from mazelab.display.still import still
from mazelab.display.subjects import checked_subject, titled_panels


def plot(
    maze: object,
    ax: Axes | Iterable[object] | None = None,
    *,
    title: str | None = None,
    legend: bool = True,
    width: float | None = None,
    **layers: object,
) -> Axes:
    """Draw a maze, tiles, a graph or a trace, on `ax` or a new figure up to `width` inches wide.

    Other keywords add layers:
    route=cells, or True for the best (a route may also stand in the place of `ax`);
    distances=True (or a source cell); shade=array or {cell: number}, with shade_label=text
    and shade_range=(low, high); marks=cells or {label: cells}; wall_marks likewise, of pairs
    of cells; labels=array or {cell: text};
    ends=False to hide S and G; step=n to choose the moment of a trace (the last by default).
    A graph takes the same, with nodes for cells, and positions={node: (x, y)}.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> ax = ml.plot(maze, route=ml.solve(maze), title="The way out")
    """
    layers["maze"], legend = maze, flag("legend", legend)
    if not isinstance(ax, Axes):
        if ax is not None:
            layers["route"] = _as_route(ax, layers)
        return Sheet(still([(title, layers)], width=width), legend).axes[0]
    room = ax.get_position(original=True).transformed(ax.figure.transSubfigure).size
    [scene] = still([(title, layers)], inches=np.divide(room, ax.figure.dpi)).scenes
    paint(ax, scene)
    describe_figures_by_digest()
    if title is not None:
        set_title(ax, title)
    if legend and scene.legend and not scene.bar:
        rows = (len(scene.legend) + 2) // 3
        add_legend(ax, scene.legend, rows, loc="upper center", bbox_to_anchor=(0.5, 0))
    fit_fonts(ax)  # The caller's own figure will not do it.
    return ax


def gallery(
    mazes: object,
    *,
    title: str | None = None,
    columns: int | None = None,
    legend: bool = True,
    width: float | None = None,
    **layers: object,
) -> Panels:
    """Draw mazes side by side, from a list or from a dict of titles, and return their Axes.

    Layers, as in `plot`, apply to all. For a panel's own, give it as dict(maze=..., route=...).

    >>> import mazelab as ml
    >>> len(ml.gallery({name: ml.generate(5, 5, name) for name in ["prim", "kruskal"]}))
    2
    """
    page = still(titled_panels(mazes, layers), title=title, columns=columns, width=width)
    return Sheet(page, flag("legend", legend)).axes


def maze_figure(maze: object, **options: Any) -> Figure:
    """What `plot` draws, as a Figure that pyplot does not know and no notebook shows."""
    with offscreen() as figures:
        plot(maze, **options)
    return figures[0]


def _as_route(value: object, layers: dict[str, object]) -> object:
    """plot's second argument, if it could be a route."""
    checked_subject(layers["maze"], None)  # The two may have changed places.
    items = value.flat if isinstance(value, np.ndarray) else value
    holds_axes = isinstance(items, list | np.flatiter) and any(isinstance(x, Axes) for x in items)
    if holds_axes or not isinstance(value, Iterable) or isinstance(value, str | Space):
        advice = "Pass anything else by keyword, as in title=. For several mazes, use ml.gallery."
        raise wrong("plot's second argument", "one Axes or one route", value, advice)
    if "route" in layers:
        raise TypeError("plot draws one route. To compare two, use marks= or ml.gallery.")
    return value
