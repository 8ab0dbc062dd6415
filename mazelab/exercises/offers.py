"""Reading from a recording why a search came back with a worse route than the best."""

import math
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any

from mazelab.core import Place
from mazelab.exercises.causes import Cause
from mazelab.recording.frontiers import ends_taken
from mazelab.recording.trace import Trace
from mazelab.run.number_text import number_text

Finding = tuple[Cause, str]
Cost = Callable[[Place, Place], float]


def order_of(trace: Trace) -> str | None:
    """The entry that the frontier always gave, "newest" or "oldest", if it often had a choice."""
    events = ((entry.serial, kind == "add") for kind, _, entry in trace.changes("add", "take"))
    newest, oldest, choices = ends_taken(events)
    if choices < 4 or newest == oldest:
        return None
    return "newest" if newest else "oldest"


def first_slip(trace: Trace, route: list[Place], best: list[Place], cost: Cost) -> Finding | None:
    """Go through the run, pricing each offer, up to the first step that cost it the best route."""
    paid, least = _running_costs(route, cost), _running_costs(best, cost)
    held = {route[0]: 0.0}  # The cost of the offer that it holds for each cell.
    looked: set[Place] = set()
    maze: Any = trace.before
    current, owed = None, dict[Place, float]()
    for kind, cell, _ in [
        *trace.changes("look", "take", "add", "link", "cost"),
        ("end", None, None),
    ]:
        if kind in ("add", "link", "cost"):
            if current in held and cell in maze.exits(current):
                held[cell] = min(held.get(cell, math.inf), held[current] + cost(current, cell))
                owed.pop(cell, None)
            continue
        if kind == "end" or (kind == "look" and cell != current):
            for other, offer in owed.items():
                if paid.get(other, 0) > offer + 1e-9:
                    lower, kept = number_text(offer), number_text(held[other])
                    return Cause.IGNORED_OFFER, (
                        f"At {current} it could have reached {other} for {lower}, but it kept "
                        f"its earlier offer of {kept}. {Cause.IGNORED_OFFER.value}"
                    )
        overdue = [
            c for c in best[:-1] if c not in looked and _is(held.get(c), least[c]) and c != cell
        ]
        too_dear = cell in least and cell in paid and held.get(cell, 0) > least[cell] + 1e-9
        if kind == "take" and too_dear and overdue:
            dearer, cheaper = number_text(held[cell]), number_text(least[cell])
            return Cause.WRONG_ORDER, (
                f"It took {cell}, reached for {dearer}, while {overdue[0]} still waited, "
                f"though that leads there for {cheaper}. {Cause.WRONG_ORDER.value}"
            )
        if kind == "end" and overdue and trace.count("take") and not _took(trace, route[-1]):
            return Cause.STOPS_EARLY, (
                f"It stopped on first seeing the goal, while {overdue[0]} still waited. "
                f"{Cause.STOPS_EARLY.value}"
            )
        if kind == "look" and cell != current and cell in held:
            current = cell
            looked.add(cell)
            offers = {c: held[cell] + cost(cell, c) for c in maze.exits(cell)}
            owed = {
                c: n for c, n in offers.items() if n + 1e-9 < held.get(c, 0) and c not in looked
            }
    return None


def _running_costs(route: list[Place], cost: Cost) -> dict[Place, float]:
    totals = accumulate((cost(a, b) for a, b in pairwise(route)), initial=0)
    return dict(zip(route, totals, strict=True))


def _is(cost: Any, least: float) -> bool:
    return cost is not None and math.isclose(cost, least)


def _took(trace: Trace, cell: Place) -> bool:
    return any(change.cell in (cell, None) for change in trace.changes("take"))
