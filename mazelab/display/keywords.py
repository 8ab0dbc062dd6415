"""Reading the keywords of `plot`, in the forms that people give them. Each gets one plain form."""

import math
from collections.abc import Iterable, Mapping, Set
from numbers import Real
from typing import Any

import numpy as np

from mazelab.core import Graph, GridSpace, Place, Space
from mazelab.core.inputs import as_table, wrong
from mazelab.display.scenes import Pair, one_line
from mazelab.recording.trace import Trace
from mazelab.run.number_text import number_text

MAX_TABLE_LABELS = 10_000


def checked_places(name: str, space: Space, places: Any) -> list[Place]:
    """From a collection of places, a single one, None, or an array that is true at each."""
    if places is None:
        return []
    if _is_mask(places):
        return [place for place, chosen in _by_place(name, space, places).items() if chosen]
    # Text may be a misspelt name, or a row of one-letter names.
    if space.is_place(places) or (isinstance(places, str) and not all(c in space for c in places)):
        places = [places]
    try:
        return [space.place(each) for each in places]
    except TypeError:
        advice = "A trace's route is trace.route." if isinstance(places, Trace) else ""
        raise wrong(name, f"a list of {_places(space)}", places, advice) from None


def checked_route(space: Space, route: object) -> list[Place]:
    """As `checked_places`, but only from what has an order."""
    if isinstance(route, Mapping) and all(value is None for value in route.values()):
        route = list(route)  # An ordered set, as from dict.fromkeys.
    unordered = isinstance(route, Set | Mapping) and len(route) > 0
    if unordered or _is_mask(route) or (space.is_place(route) and not isinstance(route, str)):
        advice = (
            "To highlight cells or nodes, use marks=. To follow parent pointers, use ml.route_to."
        )
        raise wrong("route", f"a list of {_places(space)} in order", route, advice)
    return checked_places("route", space, route)


def checked_marks(space: Space, marks: object) -> dict[object, list[Place]]:
    """From {label: places}, or the places alone."""
    if not isinstance(marks, Mapping):
        return {} if marks is None else {"marked": checked_places("marks", space, marks)}
    for label, places in marks.items():
        is_value = isinstance(places, str | Real) or space.is_place(places)
        names_a_place = isinstance(label, str) and space.is_place(places)
        if space.is_place(label) and is_value and not names_a_place:
            wanted = f"a list of {_places(space)}, or a dict from label to such a list"
            raise wrong(
                "marks", wanted, marks, "To show a value on each one, use labels= or shade=."
            )
    return {label: checked_places(f"marks[{label!r}]", space, marks[label]) for label in marks}


def checked_wall_marks(space: Space, marks: object) -> dict[object, list[Pair]]:
    """From {label: pairs of places}, or the pairs alone."""
    if not isinstance(marks, Mapping):
        marks = {} if marks is None else {f"marked {space.link}": marks}
    return {label: _pairs(space, pairs) for label, pairs in marks.items()}


def checked_labels(space: Space, labels: object, lettered: Iterable[Place]) -> dict[Place, str]:
    """From {place: text}, or a table with an entry for each place but those that are `lettered`."""
    found = {} if labels is None else _by_place("labels", space, labels)
    if not isinstance(labels, Mapping):
        if len(found) > MAX_TABLE_LABELS:
            raise ValueError(
                f"{len(found):,} labels would be too small to read. Use shade= instead."
            )
        for place in lettered:
            found.pop(place, None)
        found = {at: number_text(x) if isinstance(x, float) else x for at, x in found.items()}
    return {place: text for place, label in found.items() if (text := one_line(label))}


def checked_shade(space: Space, shade: object) -> object:
    """From {place: number} or a table, one like `space.table`, with NaN where there is none."""
    if isinstance(space, GridSpace) and not isinstance(shade, Mapping):
        shade = _table("shade", space, shade)
        if shade.dtype.kind in "biuf":
            return shade
    table = space.table(np.nan)
    for place, number in _by_place("shade", space, shade).items():
        if not isinstance(number, Real | np.bool_ | None):
            raise wrong(f"The shade of {place!r}", "a number", number, "For text, use labels=.")
        table[place] = np.nan if number is None else float(number)
    return table


def two_numbers(name: str, value: object, form: str) -> tuple[float, float]:
    """Return a pair of finite numbers. `form` says what they are, as in "(low, high)"."""
    match list(value) if isinstance(value, np.ndarray) and value.ndim else value:
        case [Real() as first, Real() as second] if math.isfinite(first) and math.isfinite(second):
            return float(first), float(second)
    raise wrong(name, f"two numbers, {form}", value)


def _by_place(name: str, space: Space, values: object) -> dict[Place, object]:
    """A dict as it is, or the entries of a table, less those that are masked, None or NaN."""
    if isinstance(values, Mapping):
        try:
            return {space.place(place): value for place, value in values.items()}
        except TypeError:
            raise wrong(name, f"a dict whose keys are {_places(space)}", values) from None
    table = np.array(_table(name, space, values).tolist(), dtype=object)
    return {
        place: entry
        for place in space.places()
        if (entry := table[place]) is not None
        and not (isinstance(entry, float) and math.isnan(entry))
    }


def _table(name: str, space: Space, values: Any) -> np.ndarray:
    """An array that places can index. On a graph, only nodes numbered from 0 can."""
    wanted = f"a dict from {space.unit} to value"
    shape = space.shape if isinstance(space, GridSpace) else (space.size,)
    if len(shape) == 1 and set(space.cells()) != set(range(space.size)):
        raise wrong(name, wanted, values)
    table = values if np.ma.isMA(values) else as_table(name, values)
    if table.shape != shape:
        advice = f"That has shape {table.shape}." if isinstance(values, list | tuple) else ""
        raise ValueError(
            *wrong(name, f"{wanted}, or a table of shape {shape}", values, advice).args
        )
    return table


def _pairs(space: Space, pairs: object) -> list[Pair]:
    listed = list(pairs) if isinstance(pairs, Iterable) else [] if pairs is None else [pairs]
    if len(listed) == 2 and all(map(space.is_place, listed)):
        listed = [listed]
    return [_pair(space, pair) for pair in listed]


def _pair(space: Space, pair: Any) -> Pair:
    match list(pair) if isinstance(pair, Iterable) else pair:
        case [a, b] if isinstance(space, GridSpace) and space.is_place(a) and space.is_place(b):
            return _wall(space, tuple(map(int, a)), tuple(map(int, b)))
        # An edge may come with its weight, as Graph.edges lists it.
        case [a, b, *weight] if isinstance(space, Graph) and weight in (
            [],
            [space[a].get(space.cell(b))],
        ):
            return a, b
    raise wrong("Each of wall_marks", f"a pair of {_places(space)}, (a, b)", pair)


def _wall(maze: GridSpace, a: Place, b: Place) -> Pair:
    """One of the two may lie outside, as it does behind a wall of the border."""
    if not (0 <= b[0] < maze.rows and 0 <= b[1] < maze.cols):
        maze.place(a)
    # Tiles are carved two at a time.
    if a != b and b not in maze.around(a) and not (a in maze and b in maze.neighbors(a)):
        raise ValueError(
            f"There is no wall between {a} and {b}. In wall_marks, pair cells that touch."
        )
    return a, b


def _is_mask(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.dtype == bool


def _places(space: Space) -> str:
    return "(row, col) cells" if space.unit == "cell" else "nodes"
