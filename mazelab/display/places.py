"""Reading the places that a picture is to show, in the forms that people give them.

A place is a cell of a maze or a node of a graph. Each function returns one plain form.
"""

import math
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from mazelab.display.canvas import number_text
from mazelab.display.subjects import maze_of
from mazelab.graph import Graph, Space
from mazelab.inputs import as_table, checked_cell, wrong
from mazelab.maze import Maze
from mazelab.recording.places import Place
from mazelab.recording.trace import Trace

MAX_TABLE_LABELS = 10_000


def checked_place(space: Space, place: Any) -> Place:
    """A solid cell will do, as a picture may have to point at one."""
    return space.cell(place) if isinstance(space, Graph) else checked_cell(place, *space.shape)


def checked_places(name: str, space: Space, places: Any) -> list[Place]:
    """From a collection of places, a single one, None, or an array that is true at each."""
    if places is None:
        return []
    if _is_mask(places):
        return [place for place, chosen in _by_place(name, space, places).items() if chosen]
    if is_place(space, places):
        return [checked_place(space, places)]
    if isinstance(space, Graph) and isinstance(places, str) and not set(places) <= set(space):
        return [space.cell(places)]  # A misspelt name, and not a row of one-letter names.
    try:
        return [checked_place(space, each) for each in places]
    except TypeError:
        advice = "A trace's route is trace.route." * isinstance(places, Trace)
        raise wrong(name, f"a list of {_unit(space)}s", places, advice) from None


def checked_route(space: Space, route: Any) -> list[Place]:
    """As `checked_places`, but only from what has an order."""
    if isinstance(route, Mapping) and all(value is None for value in route.values()):
        route = list(route)  # An ordered set, as from dict.fromkeys.
    unordered = isinstance(route, set | frozenset | Mapping) and len(route) > 0
    if unordered or _is_mask(route) or (is_place(space, route) and not isinstance(route, str)):
        advice = "To point at places, use marks=. To follow parent pointers, use ml.route_to."
        raise wrong("route", f"a list of {_unit(space)}s in order", route, advice)
    return checked_places("route", space, route)


def checked_marks(space: Space, marks: Any) -> dict[Any, list[Place]]:
    """From {label: places}, or the places alone."""
    if not isinstance(marks, Mapping):
        return {"marked": checked_places("marks", space, marks)} if marks is not None else {}
    checked = {}
    for label, places in marks.items():
        single = isinstance(places, str | Real) or is_place(space, places)
        if (
            single
            and is_place(space, label)
            and not (isinstance(label, str) and is_place(space, places))
        ):
            wanted = f"a list of {_unit(space)}s, or a dict from label to such a list"
            raise wrong("marks", wanted, marks, "For a value at each, use labels= or shade=.")
        checked[label] = checked_places(f"marks[{label!r}]", space, places)
    return checked


def checked_wall_marks(space: Space, marks: Any) -> dict[Any, list[tuple[Place, Place]]]:
    """From {label: pairs of places}, or the pairs alone."""
    if not isinstance(marks, Mapping):
        label = "marked edge" if isinstance(space, Graph) else "marked wall"
        marks = {} if marks is None else {label: marks}
    return {label: _pairs(space, pairs) for label, pairs in marks.items()}


def checked_labels(subject: Space | Trace, labels: Any, ends: bool = True) -> dict[Place, object]:
    """From {place: text}, or a table with an entry for each place, which gives way to S and E."""
    if labels is None:
        return {}
    found = _by_place("labels", maze_of(subject), labels)
    if isinstance(labels, Mapping):
        return found
    if len(found) > MAX_TABLE_LABELS:
        raise ValueError(f"{len(found):,} labels would be too small to read. Use shade= instead.")
    for cell in _lettered(subject, ends):
        found.pop(cell, None)
    return {at: number_text(x) if isinstance(x, float) else x for at, x in found.items()}


def checked_shade(space: Space, shade: Any) -> "np.ma.MaskedArray[Any, Any]":
    """From {place: number} or a table, an array that is masked where there is no number."""
    is_graph = isinstance(space, Graph)
    if is_graph or isinstance(shade, Mapping) or _table("shade", space, shade).dtype == object:
        numbers = _by_place("shade", space, shade)
        for place, number in numbers.items():
            if not isinstance(number, Real | np.bool_ | None):
                raise wrong(f"The shade of {place!r}", "a number", number, "For text, use labels=.")
        places = list(space) if isinstance(space, Graph) else np.ndindex(space.shape)
        flat = np.array([numbers.get(place) for place in places], dtype=np.float64)
        shade = flat if isinstance(space, Graph) else flat.reshape(space.shape)
    elif (shade := _table("shade", space, shade)).dtype.kind not in "biuf":
        raise wrong("shade", "a table of numbers", shade.tolist(), "For text, use labels=.")
    values = np.ma.masked_invalid(shade)
    return np.ma.masked_where(~space.mask, values) if isinstance(space, Maze) else values


def _lettered(subject: Space | Trace, ends: bool) -> Iterable[Place]:
    """The cells that hold an S or an E. A graph's labels stand beside its nodes."""
    maze = maze_of(subject)
    if isinstance(maze, Graph):
        return ()
    if isinstance(subject, Trace):
        return subject.ends or ()
    return (maze.start, *maze.goals) if ends else ()


def _by_place(name: str, space: Space, values: Any) -> dict[Place, Any]:
    """A dict as it is, or the entries of a table, less those that are masked, None or NaN."""
    if isinstance(values, Mapping):
        if not isinstance(space, Graph) and not all(is_place(space, key) for key in values):
            raise wrong(name, "a dict whose keys are (row, col) cells", values)
        return {checked_place(space, place): value for place, value in values.items()}
    table = _table(name, space, values)
    entries = table.ravel().tolist()
    places: Iterable[Any] = (
        range(len(space)) if isinstance(space, Graph) else np.ndindex(space.shape)
    )
    return {
        place: entry
        for place, entry in zip(places, entries, strict=True)
        if not (entry is None or (isinstance(entry, float) and math.isnan(entry)))
        and (not isinstance(space, Maze) or space.mask[place])
    }


def _table(name: str, space: Space, values: Any) -> Any:
    """An array that places can index. On a graph, only nodes numbered from 0 can."""
    wanted = f"a dict from {_unit(space)} to value"
    if isinstance(space, Graph) and set(space) != set(range(len(space))):
        raise wrong(name, wanted, values)
    shape = (len(space),) if isinstance(space, Graph) else space.shape
    table = values if np.ma.isMA(values) else as_table(name, values)
    if table.shape != shape:
        advice = f"That has shape {table.shape}." * isinstance(values, list | tuple)
        raise wrong(name, f"{wanted}, or a table of shape {shape}", values, advice)
    return table


def _pairs(space: Space, pairs: Any) -> list[tuple[Place, Place]]:
    listed = list(pairs) if isinstance(pairs, Iterable) else [] if pairs is None else [pairs]
    if len(listed) == 2 and all(is_place(space, each) for each in listed):
        listed = [listed]
    return [_pair(space, pair) for pair in listed]


def _pair(space: Space, pair: Any) -> tuple[Place, Place]:
    ends = list(pair) if isinstance(pair, Iterable) else []
    if isinstance(space, Graph):
        if len(ends) == 3 and space[ends[0]].get(space.cell(ends[1])) == ends[2]:
            del ends[2]  # With its weight, as Graph.edges lists it.
        if len(ends) == 2:
            return space.cell(ends[0]), space.cell(ends[1])
    elif len(ends) == 2 and all(is_place(space, end) for end in ends):
        return _wall(space, *((int(row), int(col)) for row, col in ends))
    raise wrong("Each of wall_marks", f"a pair of {_unit(space)}s, (a, b)", pair)


def _wall(maze: Any, a: tuple[int, int], b: tuple[int, int]) -> tuple[Place, Place]:
    """One of the two may lie outside, as it does behind a wall of the border."""
    if not (0 <= b[0] < maze.rows and 0 <= b[1] < maze.cols):
        checked_place(maze, a)
    step = b[0] - a[0], b[1] - a[1]
    if isinstance(maze, Maze):
        touching = a == b or step in maze.grid.offsets[a[1] % 2]
    else:  # Tiles are walked one at a time, and carved two at a time.
        touching = 0 in step and abs(sum(step)) <= 2
    if not touching:
        raise ValueError(f"No wall parts {a} from {b}. In wall_marks, pair cells that touch.")
    return a, b


def is_place(space: Space, value: Any) -> bool:
    """Whether it is a node of the graph, or has the form of a cell."""
    if isinstance(space, Graph):
        return value in space
    match value.tolist() if isinstance(value, np.ndarray) else value:
        case [Integral(), Integral()]:
            return True
    return False


def _is_mask(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype == np.bool_


def _unit(space: Space) -> str:
    return "node" if isinstance(space, Graph) else "(row, col) cell"
