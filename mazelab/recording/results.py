"""What can be drawn of the value that a recorded function returned: a route, or a set of edges."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.core import Place
from mazelab.recording.hindsight import Timed
from mazelab.recording.places import Places
from mazelab.recording.readings import Reading
from mazelab.recording.trace import Change
from mazelab.recording.variables import Variables


def route_in(
    result: object, places: Places, ends: list[Place], promised: bool
) -> list[Place] | None:
    """The route in a result such as `path` or `(cost, path)`.

    What a solver returns is its route, right or wrong. Any other list of nodes might be an order
    of visits, so it counts only if it follows edges from one of `ends` to the next.
    """
    for part in _parts(result):
        if isinstance(part, list | tuple | deque | np.ndarray) and getattr(part, "ndim", None) != 0:
            route = [places.find(item) for item in part]
            if route and None not in route:
                walks = all(b in places.onward(a) for a, b in pairwise(route))
                if (promised and part is result) or (
                    walks and (route[0], route[-1]) in pairwise(ends)
                ):
                    return route
    return None


def edge_changes(result: object, variables: Variables, places: Places, last_step: int) -> Timed:
    """The edges in a result such as a spanning tree, each at the step that added it."""
    for part in _parts(result):
        if not isinstance(part, list | tuple | set) or not part or places.find(part) is not None:
            continue
        items = [variables.snapshots.freeze(item, adopt=False) for item in part]
        if ends := _edge_readings(items, places):
            logs = (each.members for each in variables.found.values() if each.container is part)
            stays = next((log.stays for log in logs if log and not log.takes), [])
            added = {repr(stay.item): stay.added for stay in stays}
            edges = [
                (added.get(repr(i), last_step), *(e.read(i, places) for e in ends)) for i in items
            ]
            for step, a, b in sorted(edges, key=lambda e: (e[0], *map(places.rank, e[1:]))):
                yield step, Change("join", b, a)
            return


def _parts(result: object) -> Iterator[object]:
    yield result
    if isinstance(result, tuple | list | dict) and len(result) <= 4:
        yield from result.values() if isinstance(result, dict) else result


def _edge_readings(items: list[Any], places: Places) -> tuple[Reading, Reading] | None:
    """Where each item holds the two ends of an edge, if there is just one way to read them."""
    if not all(type(item) is tuple and len(item) in (2, 3) for item in items):
        return None
    found = []
    for first in range(len(items[0]) - 1):
        ends = Reading((first,), "whole"), Reading((first + 1,), "whole")
        pairs = zip(*(each.all(items, places) for each in ends), strict=True)
        if all(a is not None and b is not None and b in places.around(a) for a, b in pairs):
            found.append(ends)
    return found[0] if len(found) == 1 else None
