"""What `plot` and `gallery` show, as scenes on a page. Either painter can paint it."""

from collections.abc import Mapping
from itertools import cycle
from numbers import Integral
from typing import Any
from warnings import warn

import numpy as np

from mazelab.core import Maze, Place, Space, require_maze
from mazelab.core.inputs import flag, look_up, wrong
from mazelab.core.solvers import flood_from
from mazelab.display import keywords
from mazelab.display.runs.run import Run
from mazelab.display.scenes import MARK_COLORS, WALL_MARK_COLORS, AnyScene, Page, Scale, scene_of
from mazelab.display.subjects import Panel, checked_subject, name_of, not_a_trace, space_of
from mazelab.recording.trace import Trace
from mazelab.run import solve
from mazelab.run.compiled import run_fastest

NO_ROUTE = "There is no route from the start to the goal."


def still(panels: list[Panel], inches: Any = None, **layout: Any) -> Page:
    """A panel with no name gets the usual one. `inches` is the room for one on a user's Axes."""
    if not panels:
        raise ValueError("There is nothing to draw. Pass at least one maze.")
    subjects = [
        checked_subject(each.pop("maze"), each.pop("positions", None)) for _, each in panels
    ]
    named = []
    for (name, _), subject in zip(panels, subjects, strict=True):
        scene = scene_of(space_of(subject))
        usual = ", ".join(filter(None, [name_of(subject), scene.title]))
        named.append((usual if name is None else name, scene))
    page = Page(named, **layout)
    has_run = any(isinstance(subject, Trace) for subject in subjects)
    for scene, subject, (_, layers) in zip(page.scenes, subjects, panels, strict=True):
        if not has_run and not np.array_equal(layers.get("step", -1), -1):
            slip = not_a_trace(subject, "a trace to take that step from")
            warn(f"step is not used. {slip}", stacklevel=2)
        if inches is not None:
            scene.inches = min(inches / scene.size)
        _draw(scene, subject, **layers)
    return page


def reading_title(maze: Maze, route: object, title: str | None) -> str | None:
    """How a loaded maze was read, unless there is a title, and whether it has no route."""
    require_maze(maze)
    reading = getattr(maze, "reading", None)
    if reading and title is None:
        title = "\n".join(reading.sentences)
    if route is None and solve(maze, "flood") is None:
        return "\n".join(filter(None, [title, NO_ROUTE]))
    return title


def _draw(
    scene: AnyScene,
    subject: Space | Trace,
    /,
    *,
    route: object = None,
    distances: object = False,
    shade: object = None,
    shade_label: str = "",
    shade_range: object = None,
    marks: object = None,
    wall_marks: object = None,
    labels: object = None,
    ends: object = True,
    step: object = -1,
    **unknown: object,
) -> None:
    for keyword in unknown:
        look_up("layer", keyword, _draw.__kwdefaults__ or {})
    space, ends = scene.space, flag("ends", ends)
    if isinstance(subject, Trace):
        Run(scene, subject, [_checked_step(subject, step)], labels)
    else:
        scene.standing(ends)
        lettered = (space.start, *space.goals) if ends and scene.writes_inside else ()
        scene.notes("labels", list(keywords.checked_labels(space, labels, lettered).items()))
    if isinstance(route, bool | np.bool_):
        route = _own_route(subject) if route else None
    scene.line("route", keywords.checked_route(space, route))

    numbers = None if shade is None else scene.numbers(keywords.checked_shade(space, shade))
    if distances is not None and distances is not False and distances is not np.False_:
        if shade is not None:
            warn(
                "shade is not drawn, because distances colour every cell. Choose one.", stacklevel=2
            )
        source, name = _source(space, distances)
        moves = scene.numbers(run_fastest(flood_from, space, source))
        scene.unreached((moves < 0).filled(False))
        numbers, shade_label = np.ma.masked_less(moves, 0), shade_label or f"moves from {name}"
    if numbers is not None:
        scene.bar = Scale(scene.shades, *_range(numbers, shade_range)), shade_label
        scene.shade(numbers, scene.bar[0])

    for (label, places), color in zip(
        keywords.checked_marks(space, marks).items(), cycle(MARK_COLORS)
    ):
        scene.fill("marks", places, label=_text(label), color=color)
    walls = keywords.checked_wall_marks(space, wall_marks)
    for (label, pairs), color in zip(walls.items(), cycle(WALL_MARK_COLORS)):
        scene.between("wall marks", pairs, label=_text(label), color=color)


def _own_route(subject: Space | Trace) -> list[Place]:
    """The route that a recorded search found, or else the best one."""
    space = space_of(subject)
    if isinstance(subject, Trace) and not subject.carving:
        route = subject.route
    elif space.start is None or space.goal is None:
        raise ValueError(
            "route=True needs a start and a goal, but this graph does not name them. Pass "
            "route=ml.solve(graph, start=..., goal=...)."
        )
    else:
        route = solve(space)
    if not route:
        raise ValueError(
            "route=True has no route to draw, because none was found. distances=True shows what "
            "can be reached."
        )
    return route


def _source(space: Space, wanted: object) -> tuple[Place, object]:
    """The place from which to count moves, and what to call it."""
    if isinstance(wanted, Mapping | list | np.ndarray) and not space.is_place(wanted):
        advice = "To draw numbers that you already have, use shade=."
        raise wrong("distances", "True, or the cell or node to count from", wanted, advice)
    if not isinstance(wanted, bool | np.bool_):
        return space.cell(wanted), space.cell(wanted)
    if space.start is None:
        raise ValueError("This graph has no start of its own. Name a node with distances=.")
    return space.start, "start"


def _range(numbers: np.ma.MaskedArray, wanted: object) -> tuple[float, float]:
    if wanted is None:
        return (float(numbers.min()), float(numbers.max())) if numbers.count() else (0, 0)
    low, high = keywords.two_numbers("shade_range", wanted, "(low, high)")
    if low > high:
        raise ValueError(f"shade_range must be (low, high), with the lower first, not {wanted}.")
    return low, high


def _checked_step(trace: Trace, step: object) -> int:
    if isinstance(step, bool) or not isinstance(step, Integral):
        raise wrong("step", "a whole number, such as len(trace.steps) // 2", step)
    count = len(trace.steps)
    if not -count <= int(step) < count:
        raise ValueError(
            f"This trace has no step {step}. Choose from 0 to {count - 1}, or -1 for the last."
        )
    return int(step) % count


def _text(label: object) -> str | None:
    return None if label is None else str(label)
