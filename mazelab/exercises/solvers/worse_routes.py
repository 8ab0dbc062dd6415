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
            "It finds the same route even when the costs change. The distance so far must decide "
            "which cell or node is expanded next."
        )
        yield Slip("ignores-costs", hint, ignores=_on_level_ground)
    if line := run.misplaced_priority:
        yield Slip(Cause.PRIORITY_AS_BLOCK, f"Line {line.number} gives `put` two arguments.")
    advice = (
        "Remove the entry with the smallest distance so far."
        if priced
        else "Remove the oldest entry: add at one end, and remove from the other end."
    )
    hint = (
        "It always expands the newest cell or node, as a stack does, so it is depth first. "
        f"{advice}"
    )
    if run.deepest > 2:
        hint = (
            "It searches depth first, and it stops at the first route that it finds, even if a "
            "better route exists."
        )
    yield Slip("newest-first", hint, rule=rules.newest)
    yield Slip("newest-first", hint, rule=rules.newest_first_found)
    if priced:
        hint = (
            "It expands cells or nodes in order of their number of moves, as a queue does. "
            f"{advice}"
        )
        yield Slip("oldest-first", hint, rule=rules.oldest)
    else:
        hint = (
            "It expands cells in the right order, but it overwrites a cell's parent. The first "
            "route to a cell is the shortest, so keep the first parent. Mark a cell when you add "
            "it to the queue, not when you remove it."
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
    """Relax the edges of each expansion in turn, up to the first step that lost the best route."""
    run, case = trials.run, trials.run.case
    cost = case.maze.cost if priced else lambda a, b: 1
    least = case.costs if priced else case.distances
    best = (dijkstra if priced else bfs)(case.maze, *case.ends) or []
    totals = accumulate((cost(a, b) for a, b in pairwise(route)), initial=0)
    paid = dict(zip(route, totals, strict=True))
    held, expanded = {case.start: 0.0}, set()  # The distance so far of each place.
    for place in *run.moves, case.goal:
        if place not in held:
            return
        waiting = [each for each in best if each not in expanded and held.get(each) == least[each]]
        if place in paid and place in best and held[place] > least[place] + TIE and waiting:
            yield from _too_soon(run, place, held[place], least[place], waiting[0])
            return
        expanded.add(place)
        for other in (each for each in case.maze.exits(place) if each not in expanded):
            new_distance = held[place] + cost(place, other)
            if new_distance + TIE < held.get(other, 0) <= paid.get(other, 0) + TIE:
                hint = (
                    f"The route through {place} reaches {other} at distance "
                    f"{number_text(new_distance)}. But your code kept an earlier route, which "
                    f"reaches {other} at distance {number_text(held[other])}."
                )
                # If it accepts a far lower distance, then by its own sums this one was no lower.
                if not (priced and _lowers_distances(trials)):
                    yield Slip(Cause.IGNORED_OFFER, hint)
                return
            held[other] = min(held.get(other, math.inf), new_distance)


def _too_soon(run: Run, place: Any, cost: float, least: float, waiting: Any) -> Iterator[Slip]:
    taken = [change.cell for change in run.record(quietly=True).changes("take")]
    if place in taken:
        hint = (
            f"It removed {place} from the frontier, at distance {number_text(cost)}. But {waiting} "
            f"was still in the frontier, and the route through {waiting} reaches {place} at "
            f"distance {number_text(least)}."
        )
        yield Slip(Cause.WRONG_ORDER, hint)
    elif taken and None not in taken and place == run.case.goal:
        hint = f"It stopped when it first saw the goal, but {waiting} was still in the frontier."
        yield Slip(Cause.STOPS_EARLY, hint)


def _lowers_distances(trials: Trials) -> bool:
    """Whether it lowers the goal's distance, when the first one is far too high to miss."""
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
