"""What can be drawn of the values that were returned: a route, or a set of edges."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mazelab.core import Place
from mazelab.recording.reading.places import Places
from mazelab.recording.reading.readings import WHOLE, Reading
from mazelab.recording.trace import Change, Timed
from mazelab.recording.values import BRIEF, Held, parts, values_in


def collections_in(results: list[Any]) -> Iterator[Any]:
    """Each result, and the parts of one such as `(cost, path)`."""
    for result in results:
        inside = values_in(result)
        for each in [result, *inside] if len(inside) <= BRIEF else [result]:
            if parts(each) and getattr(each, "kind", "") not in ("dict", "object"):
                yield each


def route_in(
    results: list[Any], places: Places, named: list[set[Place]], promised: bool
) -> list[Place] | None:
    """What a solver returns is its route, right or wrong.

    Any other list of nodes might be an order of visits, so it counts only if it follows edges from
    one argument of a call to another.
    """
    for each in collections_in(results):
        route = WHOLE.all(list(each.thing if getattr(each, "omitted", 0) else parts(each)), places)
        if None not in route and type(parts(each)) is not dict:
            walks = len(route) > 1 and all(b in places.onward(a) for a, b in pairwise(route))
            if (promised and each is results[0]) or (
                walks and any({route[0], route[-1]} <= ends for ends in named)
            ):
                return route
    return None


def edge_changes(results: list[Any], places: Places, last: int) -> Timed:
    """The edges in a result such as a spanning tree, each at the step that added it."""
    for each in collections_in(results):
        items, readings = list(parts(each)), []
        for first in range(2) if all(len(parts(item)) in (2, 3) for item in items) else ():
            pairs = list(
                zip(*(Reading((at,)).all(items, places) for at in (first, first + 1)), strict=True)
            )
            if all(b is not None and a in places.around(b) for a, b in pairs):
                readings.append(pairs)
        if len(readings) == 1:
            added = {item: u.step for u in getattr(each, "updates", ()) for item in u.gained}
            edges = zip(items, readings[0], strict=True)
            return [(added.get(item, last), Change("join", b, a)) for item, (a, b) in edges]
    return []


def is_success(value: Any) -> bool:
    """Whether a search has found something."""
    return bool(value.at() if type(value) is Held else value)
