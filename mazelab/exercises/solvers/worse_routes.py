"""Why a search came back with a worse route than the best."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

from mazelab.core import Graph, hall
from mazelab.core.solvers import bfs, dijkstra
from mazelab.exercises import rules
from mazelab.exercises.causes import Cause
from mazelab.exercises.kit.common import patching
from mazelab.exercises.kit.slips import Slip, Trials
from mazelab.exercises.results import as_route
from mazelab.exercises.rules import TIE
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run
from mazelab.run.number_text import number_text


def worse_route_slips(trials: Trials) -> Iterator[Slip]:
    run, problem = trials.run, trials.fault.problem
    if problem not in ("not-shortest", "not-cheapest"):
        return
    priced = problem == "not-cheapest"
    if priced:
        hint = (
            "What a move costs makes no difference to what it finds. "
            "The cost so far must decide which place comes next."
        )
        yield Slip("ignores-costs", hint, ignores=_on_level_ground)
    if line := run.misplaced_priority:
        yield Slip(Cause.PRIORITY_AS_BLOCK, f"Line {line.number} gives `put` two arguments.")
    advice = (
        "Take the cheapest." if priced else "Take the oldest: add at one end, remove at the other."
    )
    hint = (
        f"It always goes on from the newest cell, as a stack does, so it is depth first. {advice}"
    )
    if run.deepest > 2:
        hint = "It goes depth first, and stops at the first route that it finds, however long."
    yield Slip("newest-first", hint, rule=rules.newest)
    yield Slip("newest-first", hint, rule=rules.newest_first_found)
    if priced:
        hint = f"It takes cells in order of moves, as a queue does. {advice}"
        yield Slip("oldest-first", hint, rule=rules.oldest)
    else:
        hint = (
            "It looks in the right order, but overwrites a cell's parent, though the first way "
            "to a cell is the shortest. Mark a cell as it joins the queue, not as it leaves."
        )
        yield Slip("overwrites-parent", hint, rule=rules.oldest)
    if route := trials.fault.details["route"]:
        yield from _first_misstep(trials, route, priced)


def _on_level_ground(function: Any, maze: Any, *ends: Any) -> Any:
    if isinstance(maze, Graph):
        return function(Graph({node: list(exits) for node, exits in maze.items()}), *ends)
    level = maze.copy()
    level.terrain = None
    return function(level, *ends)


def _first_misstep(trials: Trials, route: list[Any], priced: bool) -> Iterator[Slip]:
    """Go through the looks, pricing each offer, up to the first step that lost the best route."""
    run, case = trials.run, trials.run.case
    cost = case.maze.cost if priced else lambda a, b: 1
    least = case.costs if priced else case.distances
    best = (dijkstra if priced else bfs)(case.maze, *case.ends) or []
    totals = accumulate((cost(a, b) for a, b in pairwise(route)), initial=0)
    paid = dict(zip(route, totals, strict=True))
    held, looked = {case.start: 0.0}, set()  # The lowest offer for each place.
    for place in *run.moves, case.goal:
        if place not in held:
            return
        waiting = [each for each in best if each not in looked and held.get(each) == least[each]]
        if place in paid and place in best and held[place] > least[place] + TIE and waiting:
            yield from _too_soon(run, place, held[place], waiting[0])
            return
        looked.add(place)
        for other in (each for each in case.maze.exits(place) if each not in looked):
            offer = held[place] + cost(place, other)
            if offer + TIE < held.get(other, 0) <= paid.get(other, 0) + TIE:
                hint = (
                    f"At {place} it could have reached {other} for {number_text(offer)}, but its "
                    f"route gets there by the earlier offer of {number_text(held[other])}."
                )
                # If it does take a far lower offer, then by its own sums this one was no lower.
                if not (priced and _accepts_lower_offers(trials)):
                    yield Slip(Cause.IGNORED_OFFER, hint)
                return
            held[other] = min(held.get(other, math.inf), offer)


def _too_soon(run: Run, place: Any, cost: float, waiting: Any) -> Iterator[Slip]:
    taken = [change.cell for change in run.record(quietly=True).changes("take")]
    if place in taken:
        hint = f"It took {place}, reached for {number_text(cost)}, while {waiting} still waited, "
        yield Slip(Cause.WRONG_ORDER, hint + "though the way from there is cheaper.")
    elif taken and None not in taken and place == run.case.goal:
        hint = f"It stopped on first seeing the goal, while {waiting} still waited."
        yield Slip(Cause.STOPS_EARLY, hint)


def _accepts_lower_offers(trials: Trials) -> bool:
    """Whether it takes a second offer for the goal, when the first is far too high to miss."""
    case = trials.run.case
    if isinstance(case.maze, Graph):
        graph = Graph([("A", "B", 2), ("A", "C", 900), ("B", "C", 3)])
        probe = Case(*(graph, "A", "C")[: len(case.arguments)], ends="AC", form=case.form)
        return not trials.diagnose(trials.attempt(probe))
    costs = {((0, 0), (1, 0)): 2, ((0, 1), (1, 1)): 900}
    change = patching(lambda *_: {"cost": lambda a, b: costs.get((a, b), 1)})
    return (1, 0) in (
        as_route(trials.attempt(Case(hall(2, 2), (0, 0), (1, 1)), change).result) or ()
    )
