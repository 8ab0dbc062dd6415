"""Still pictures of mazes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from mazelab.analysis import structure
from mazelab.display.canvas import as_texts, joint_legend
from mazelab.display.figures import Page, Panels, add_legend, discard, offscreen, set_title
from mazelab.display.fonts import fit_fonts
from mazelab.display.graph_scene import AnyScene, geometry_of, scene_of
from mazelab.display.pictures import describe_figures_by_digest
from mazelab.display.run_view import RunView
from mazelab.display.scene import Scene
from mazelab.display.subjects import checked_labels, checked_places, placed
from mazelab.display.theme import INK, MARK_COLORS, SHADES, WALL_MARK_COLORS
from mazelab.graph import Graph, Space, as_space
from mazelab.graph_inputs import is_networkx
from mazelab.grids import Cell
from mazelab.inputs import as_table, look_up, number_between, whole_number
from mazelab.maze import Maze
from mazelab.recording.trace import Trace
from mazelab.tiles import Tile, TileGrid

Subject = Any  # A maze, tiles, a trace, or a graph in any form.


def plot(
    maze: Subject,
    ax: Axes | None = None,
    *,
    title: str | None = None,
    legend: bool = True,
    width: float | None = None,
    **layers: Any,
) -> Axes:
    """Draw a maze, tiles, a graph or a trace, on `ax` or a new figure up to `width` inches wide.

    Other keywords add layers:
    route=cells; distances=True (or a source cell); shade=array, with shade_label=text
    and shade_range=(low, high);
    marks={label: cells}; wall_marks={label: pairs of cells}; labels={cell: text};
    ends=False to hide S and E; step=n to choose the moment of a trace (the last by default).
    A graph takes positions={node: (x, y)}, and has no distances or shade.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> ax = ml.plot(maze, route=ml.solve(maze), title="The way out")
    """
    if ax is None:
        maze = _subject(maze, layers.pop("positions", None))
        panel = {_default_title(maze) if title is None else title: maze}
        return gallery(panel, legend=legend, width=width, **layers)[0]
    scene = _draw(ax, **_prepared(layers | {"maze": maze}))
    describe_figures_by_digest()
    if title is not None:
        set_title(ax, title)
    if legend and scene.legend and not _has_scale(layers):
        rows = (len(scene.legend) + 2) // 3
        add_legend(ax, scene.legend, rows, loc="upper center", bbox_to_anchor=(0.5, 0))
    fit_fonts(ax)  # The caller's own figure will not do it.
    return ax


def gallery(
    mazes: Mapping[str, Subject | dict[str, Any]] | Sequence[Subject],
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
    if "maze" not in layers and _is_one_graph(mazes):
        mazes = [mazes]
    titled = mazes.items() if isinstance(mazes, Mapping) else [(_short(m), m) for m in mazes]
    panels = [
        (name, _prepared(layers | (panel if _has_layers(panel, layers) else {"maze": panel})))
        for name, panel in titled
    ]
    if not panels:
        raise ValueError("There is nothing to draw. Pass at least one maze.")
    page = Page(
        [(name, panel["geometry"]) for name, panel in panels],
        title=title,
        columns=None if columns is None else whole_number("columns", columns, least=1),
        width=None if width is None else number_between("width", width, 1, 100),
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
    route: Sequence[Any] | None = None,
    distances: bool | Cell = False,
    shade: ArrayLike | None = None,
    shade_label: str = "",
    shade_range: tuple[float, float] | None = None,
    marks: Mapping[str, Iterable[Any]] | None = None,
    wall_marks: Mapping[str, Iterable[tuple[Any, Any]]] | None = None,
    labels: Mapping[Any, object] | None = None,
    ends: bool = True,
    step: int = -1,
    **unknown: Any,
) -> AnyScene:
    for name in unknown:
        look_up("layer", name, _draw.__kwdefaults__ or {})
    subject, maze = maze, _maze_of(maze)
    scene: Any = scene_of(ax, geometry)
    if isinstance(maze, Graph) and _has_scale({"distances": distances, "shade": shade}):
        raise ValueError("distances and shade need a grid. On a graph, use labels or marks.")
    route, labels = (
        checked_places(maze, [] if route is None else route),
        checked_labels(maze, labels),
    )
    if isinstance(subject, Trace):
        RunView(scene, subject, labels).show(step)
    else:
        scene.walls(maze)
        if isinstance(maze, TileGrid):
            scene.fill("visited", maze.find(Tile.VISITED))
            if ends:
                scene.end_tiles(maze)
        elif ends:
            scene.ends(maze.start, [maze.goal] if isinstance(maze, Graph) else maze.goals)
    if route:
        scene.line("route", route)
    if distances is not False:
        source = None if distances is True else distances
        shade = np.ma.masked_less(structure.distances(maze, source), 0)
        shade_label = (
            shade_label or f"moves from {'start' if source is None else maze.cell(source)}"
        )
        if isinstance(maze, Maze):
            scene.fill("rock", np.argwhere(np.ma.getmaskarray(shade) & maze.mask))
    if shade is not None:
        _shade(scene, maze, shade, shade_label, shade_range)
    for (label, cells), color in zip((marks or {}).items(), cycle(MARK_COLORS)):
        scene.fill("marks", checked_places(maze, cells), label=label, color=color)
    for (label, pairs), color in zip((wall_marks or {}).items(), cycle(WALL_MARK_COLORS)):
        ties = [checked_places(maze, pair) for pair in pairs] if isinstance(maze, Graph) else pairs
        scene.between("wall marks", ties, label=label, color=color)
    if labels and not isinstance(subject, Trace):
        scene.notes(list(as_texts(labels).items()))
    return scene


def _shade(
    scene: Scene,
    maze: Maze | TileGrid,
    shade: ArrayLike,
    label: str,
    span: tuple[float, float] | None,
) -> None:
    values = np.ma.masked_invalid(shade if np.ma.isMA(shade) else as_table("shade", shade))
    if values.shape != maze.shape:
        raise ValueError(f"shade has shape {values.shape}, but the maze has shape {maze.shape}.")
    if isinstance(maze, Maze):
        values = np.ma.masked_where(~maze.mask, values)
    low, high = span or ((float(values.min()), float(values.max())) if values.count() else (0, 0))
    colors = scene.shade(values, SHADES, Normalize(low, high if high > low else low + 1))
    ax, figure = scene.ax, scene.ax.figure
    inch = figure.dpi / ax.bbox.height
    bar = ax.inset_axes((0.15, -0.14 * inch, 0.7, 0.09 * inch))
    figure.colorbar(colors, cax=bar, orientation="horizontal").outline.set_visible(False)
    bar.set_xticks([low, high], [f"{round(value, 2):,.10g}" for value in (low, high)])
    bar.tick_params(labelsize=9, length=2, pad=1, colors=INK)
    bar.set_xlabel(label, size=9, color=INK, labelpad=0, parse_math=False)


def _has_scale(layers: Mapping[str, Any]) -> bool:
    return layers.get("distances", False) is not False or layers.get("shade") is not None


def _subject(subject: Any, positions: Any) -> Space | Trace:
    return placed(subject if isinstance(subject, Trace) else as_space(subject), positions)


def _is_one_graph(mazes: Any) -> bool:
    """Whether it is a graph itself, and not a dict of titles."""
    if not isinstance(mazes, dict):
        return isinstance(mazes, Graph) or is_networkx(mazes)
    return any(
        isinstance(exits, list | tuple | set) or (isinstance(exits, dict) and _are_weights(exits))
        for exits in mazes.values()
    )


def _are_weights(exits: dict[Any, Any]) -> bool:
    return bool(exits) and all(type(weight) in (int, float) for weight in exits.values())


def _has_layers(panel: Any, layers: dict[str, Any]) -> bool:
    """Whether a panel is dict(maze=..., route=...), and not a bare graph."""
    if not isinstance(panel, dict):
        return False
    inner = (layers | panel).get("maze")
    if isinstance(inner, dict):  # A node may be called "maze", but its exits are not a graph.
        return not _are_weights(inner)
    return isinstance(inner, Space | Trace) or is_networkx(inner)


def _prepared(panel: dict[str, Any]) -> dict[str, Any]:
    subject = _subject(panel["maze"], panel.pop("positions", None))
    return panel | {"maze": subject, "geometry": geometry_of(_maze_of(subject))}


def _maze_of(subject: Space | Trace) -> Space:
    return subject.after if isinstance(subject, Trace) else subject


def _short(subject: Subject) -> str:
    return getattr(subject, "name", None) or getattr(subject, "algorithm", None) or ""


def _default_title(subject: Subject) -> str:
    maze = _maze_of(subject)
    if isinstance(maze, Graph):
        return ", ".join(filter(None, [_short(subject), repr(maze)[len("<Graph of ") : -1]]))
    size = f"{maze.rows}×{maze.cols} {'tiles' if isinstance(maze, TileGrid) else 'cells'}"
    seed = getattr(maze, "seed", None)
    return ", ".join(filter(None, [_short(subject), size, "" if seed is None else f"seed {seed}"]))
