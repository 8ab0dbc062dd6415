"""Still pictures of mazes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from numbers import Integral
from typing import Any
from warnings import warn

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure

from mazelab.analysis import structure
from mazelab.display.canvas import as_texts, joint_legend
from mazelab.display.figures import Page, Panels, add_legend, discard, offscreen, set_title
from mazelab.display.fonts import fit_fonts
from mazelab.display.graph_scene import AnyScene, GraphScene, geometry_of, scene_of
from mazelab.display.pictures import describe_figures_by_digest
from mazelab.display.places import (
    checked_labels,
    checked_marks,
    checked_route,
    checked_shade,
    checked_wall_marks,
    is_place,
)
from mazelab.display.run_view import RunView
from mazelab.display.subjects import (
    Subject,
    checked_subject,
    maze_of,
    name_of,
    not_a_trace,
    titled_panels,
)
from mazelab.display.theme import INK, MARK_COLORS, NODE_SHADES, SHADES, WALL_MARK_COLORS
from mazelab.graph import Graph, Space
from mazelab.inputs import flag, look_up, two_numbers, wrong
from mazelab.maze import Maze
from mazelab.recording.trace import Trace
from mazelab.run import solve
from mazelab.tiles import Tile, TileGrid


class NoSuchStepError(ValueError, IndexError):
    """Bad input, and also what an index past the end of a list raises."""


def plot(
    maze: Subject,
    ax: Axes | Sequence[Any] | None = None,
    *,
    title: str | None = None,
    legend: bool = True,
    width: float | None = None,
    **layers: Any,
) -> Axes:
    """Draw a maze, tiles, a graph or a trace, on `ax` or a new figure up to `width` inches wide.

    Other keywords add layers:
    route=cells, or True for the best (a route may also stand in the place of `ax`);
    distances=True (or a source cell); shade=array or {cell: number}, with shade_label=text
    and shade_range=(low, high); marks=cells or {label: cells}; wall_marks likewise, of pairs
    of cells; labels=array or {cell: text};
    ends=False to hide S and E; step=n to choose the moment of a trace (the last by default).
    A graph takes the same, with nodes for cells, and positions={node: (x, y)}.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> ax = ml.plot(maze, route=ml.solve(maze), title="The way out")
    """
    maze = checked_subject(maze, layers.pop("positions", None))
    if ax is not None and not isinstance(ax, Axes):
        if not _could_be_route(ax):
            advice = "Anything else goes by name, as in title=. For several mazes, use ml.gallery."
            raise wrong("plot's second argument", "one Axes or one route", ax, advice)
        if "route" in layers:
            raise TypeError("plot draws one route. To compare two, use marks= or ml.gallery.")
        ax, layers["route"] = None, ax
    if ax is None:
        panel = {_default_title(maze) if title is None else str(title): maze}
        return gallery(panel, legend=legend, width=width, **layers)[0]
    layers = _prepared(layers | {"maze": maze})
    _warn_of_idle_step([layers])
    scene = _draw(ax, **layers)
    describe_figures_by_digest()
    if title is not None:
        set_title(ax, title)
    if flag("legend", legend) and scene.legend and not _has_scale(layers):
        rows = (len(scene.legend) + 2) // 3
        add_legend(ax, scene.legend, rows, loc="upper center", bbox_to_anchor=(0.5, 0))
    fit_fonts(ax)  # The caller's own figure will not do it.
    return ax


def gallery(
    mazes: Mapping[str, Subject | dict[str, Any]] | Iterable[Subject] | Subject,
    *,
    title: str | None = None,
    columns: int | None = None,
    legend: bool = True,
    width: float | None = None,
    **layers: Any,
) -> Panels:
    """Draw mazes side by side, from a list or from a dict of titles, and return their Axes.

    Layers, as in `plot`, apply to all. For a panel's own, give it as dict(maze=..., route=...).

    >>> import mazelab as ml
    >>> len(ml.gallery({name: ml.generate(5, 5, name) for name in ["prim", "kruskal"]}))
    2
    """
    panels = [(name, _prepared(panel)) for name, panel in titled_panels(mazes, layers)]
    if not panels:
        raise ValueError("There is nothing to draw. Pass at least one maze.")
    _warn_of_idle_step([panel for _, panel in panels])
    legend = flag("legend", legend)
    page = Page(
        [(name, panel["geometry"]) for name, panel in panels],
        title=title,
        columns=columns,
        width=width,
        below=0.5 * any(_has_scale(panel) for _, panel in panels),
    )
    try:
        scenes = [_draw(ax, **panel) for ax, (_, panel) in zip(page.axes, panels, strict=True)]
    except Exception:
        discard(page.figure)  # Or a notebook would show it, half drawn, under the error.
        raise
    page.finish(joint_legend(scenes) if legend else {})
    return page.axes


def maze_figure(maze: Subject, **options: Any) -> Figure:
    """What `plot` draws, as a Figure that pyplot does not know and no notebook shows."""
    with offscreen() as figures:
        plot(maze, **options)
    return figures[0]


def _draw(
    ax: Axes,
    maze: Subject,
    geometry: Any,
    *,
    route: Any = None,
    distances: Any = False,
    shade: Any = None,
    shade_label: str = "",
    shade_range: tuple[float, float] | None = None,
    marks: Any = None,
    wall_marks: Any = None,
    labels: Any = None,
    ends: bool = True,
    step: int = -1,
    **unknown: Any,
) -> AnyScene:
    for name in unknown:
        look_up("layer", name, _draw.__kwdefaults__ or {})
    subject, maze = maze, maze_of(maze)
    if isinstance(route, bool | np.bool_):
        route = _own_route(subject) if route else None
    ends = flag("ends", ends)
    route, labels = checked_route(maze, route), checked_labels(subject, labels, ends)
    marks, wall_marks = checked_marks(maze, marks), checked_wall_marks(maze, wall_marks)
    scene: Any = scene_of(ax, geometry)
    if isinstance(subject, Trace):
        RunView(scene, subject, labels).show(_checked_step(subject, step))
    else:
        scene.walls(maze)
        if isinstance(maze, TileGrid):
            scene.fill("visited", maze.find(Tile.VISITED))
            if ends:
                scene.end_tiles(maze)
        elif ends:
            scene.ends(maze.start, maze.goals)
    if route:
        scene.line("route", route)
    if _has_scale({"distances": distances}):
        if shade is not None:
            warn("shade is not drawn, as distances colour every cell. Choose one.", stacklevel=2)
        shade, source = _distances(scene, maze, distances)
        shade_label = shade_label or f"moves from {source}"
    if shade is not None:
        _shade(scene, checked_shade(maze, shade), shade_label, shade_range)
    for (label, cells), color in zip(marks.items(), cycle(MARK_COLORS)):
        scene.fill("marks", cells, label=_text(label), color=color)
    for (label, pairs), color in zip(wall_marks.items(), cycle(WALL_MARK_COLORS)):
        scene.between("wall marks", pairs, label=_text(label), color=color)
    if labels and not isinstance(subject, Trace):
        scene.notes(list(as_texts(labels).items()))
    return scene


def _own_route(subject: Space | Trace) -> list[Any]:
    """The route that a recorded search found, or else the best one."""
    maze = maze_of(subject)
    if isinstance(subject, Trace) and not subject.carving:
        route = subject.route
    elif isinstance(maze, Graph) and (maze.start is None or maze.goal is None):
        raise ValueError(
            "route=True needs a start and a goal, and this graph lacks them. "
            "Pass route=ml.solve(graph, start=..., goal=...)."
        )
    else:
        route = solve(maze)
    if not route:
        raise ValueError(
            "route=True has no route to draw, as none was found. "
            "distances=True shows what can be reached."
        )
    return route


def _distances(scene: Any, maze: Space, wanted: Any) -> tuple[Any, Any]:
    """Grey out what cannot be reached. Return the moves to the rest, and the source's name."""
    if isinstance(wanted, Mapping | list | np.ndarray) and not is_place(maze, wanted):
        advice = "To draw numbers that you already have, use shade=."
        raise wrong("distances", "True, or the place to count from", wanted, advice)
    from_start = isinstance(wanted, bool | np.bool_)
    if from_start and maze.start is None:
        raise ValueError("This graph has no start of its own. Name a node with distances=.")
    source: Any = maze.start if from_start else maze.cell(wanted)
    if isinstance(maze, Graph):
        moves: Any = structure.moves_to_nodes(maze, source)
        scene.fill("rock", [node for node in maze if node not in moves])
    else:
        moves = np.ma.masked_less(structure.distances(maze, source), 0)
        if isinstance(maze, Maze):
            scene.fill("rock", np.argwhere(np.ma.getmaskarray(moves) & maze.mask))
    return moves, "start" if from_start else source


def _shade(scene: AnyScene, values: Any, label: str, span: Any) -> None:
    if span is None:
        low, high = (float(values.min()), float(values.max())) if values.count() else (0, 0)
    else:
        low, high = two_numbers("shade_range", span, "(low, high)")
        if low > high:
            raise wrong("shade_range", "(low, high), with the lower first", span)
    palette = NODE_SHADES if isinstance(scene, GraphScene) else SHADES
    colors = scene.shade(values, palette, Normalize(low, high if high > low else low + 1))
    ax, figure = scene.ax, scene.ax.figure
    inch = figure.dpi / ax.bbox.height
    bar = ax.inset_axes((0.15, -0.14 * inch, 0.7, 0.09 * inch))
    figure.colorbar(colors, cax=bar, orientation="horizontal").outline.set_visible(False)
    bar.set_xticks([low, high], [f"{round(value, 2):,.10g}" for value in (low, high)])
    bar.tick_params(labelsize=9, length=2, pad=1, colors=INK)
    bar.set_xlabel(label, size=9, color=INK, labelpad=0, parse_math=False)


def _checked_step(trace: Trace, step: Any) -> int:
    if isinstance(step, bool) or not isinstance(step, Integral):
        raise wrong("step", "a whole number, such as len(trace.steps) // 2", step)
    if not -len(trace.steps) <= int(step) < len(trace.steps):
        raise NoSuchStepError(
            f"This trace has no step {step}. Choose from 0 to {len(trace.steps) - 1}, "
            "or -1 for the last."
        )
    return int(step)


def _warn_of_idle_step(panels: list[dict[str, Any]]) -> None:
    """A step other than the last means nothing where there is no run to take it from."""
    has_run = any(isinstance(panel["maze"], Trace) for panel in panels)
    if not has_run and not all(np.array_equal(panel.get("step", -1), -1) for panel in panels):
        slip = not_a_trace(panels[0]["maze"], "a trace to take that step from")
        warn(f"step is not used. {slip}", stacklevel=2)


def _could_be_route(value: Any) -> bool:
    if not isinstance(value, Iterable) or isinstance(value, str | Space):
        return False
    items = value.flat if isinstance(value, np.ndarray) else value
    return not (isinstance(value, list | np.ndarray) and any(isinstance(x, Axes) for x in items))


def _has_scale(layers: Mapping[str, Any]) -> bool:
    distances = layers.get("distances")
    off = distances is None or (isinstance(distances, bool | np.bool_) and not distances)
    return not off or layers.get("shade") is not None


def _prepared(panel: dict[str, Any]) -> dict[str, Any]:
    subject = checked_subject(panel["maze"], panel.pop("positions", None))
    return panel | {"maze": subject, "geometry": geometry_of(maze_of(subject))}


def _text(label: object) -> str | None:
    return None if label is None else str(label)


def _default_title(subject: Subject) -> str:
    maze = maze_of(subject)
    if isinstance(maze, Graph):
        return ", ".join(filter(None, [name_of(subject), repr(maze)[len("<Graph of ") : -1]]))
    size = f"{maze.rows}×{maze.cols} {'tiles' if isinstance(maze, TileGrid) else 'cells'}"
    seed = getattr(maze, "seed", None)
    return ", ".join(filter(None, [name_of(subject), size, "" if seed is None else f"seed {seed}"]))
