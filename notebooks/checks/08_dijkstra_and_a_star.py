"""Judges for searches that take the cheapest first, and for the guesses that guide them."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby, product
from typing import Any

from mazelab import Cell
from mazelab.exercises import (
    Answer,
    Case,
    Cause,
    Fault,
    Report,
    Run,
    Slip,
    check_solver,
    count,
    judge,
    own_work,
    require_legal,
    require_routes,
    require_valid,
    rules,
    samples,
)

LESSONS_OWN = "dijkstra", "astar"
ROOM = samples.open_case((2, 4), (4, 0))


def _manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _cost(case: Case, place: Any) -> float:
    return case.costs.get(place, math.inf)


def _rank(case: Case, cell: Cell) -> float:
    return _cost(case, cell) + _manhattan(cell, case.goal)


COST_ALONE = Slip(
    "no-guess",
    "It looks in order of cost alone, as Dijkstra's algorithm does. Choose the next cell "
    "by its cost plus its own guess.",
    rule=rules.best_first(_cost),
)


def _require_order(solver: Answer, cases: list[Case], guided: bool) -> None:
    """Only first looks count, as a heap that skips no stale entry is slower but still right."""
    priority, name = (_rank, "rank") if guided else (_cost, "cost")
    with solver.while_it_finishes("the order of its looks from there on"):
        require_legal(
            solver,
            [case for case in cases if case.goal in case.costs],
            rules.best_first(priority, may_go_on=not guided),
            "out-of-order",
            f"The lowest {name} must come first",
            [COST_ALONE] if guided else [],
            moves=lambda run: dict.fromkeys([*run.moves, run.case.goal]),
            label=lambda case, place: f"{place} ({name} {priority(case, place):g})",
        )


@judge
@own_work(*LESSONS_OWN)
def my_dijkstra(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route, and looks at nodes in order of cost."""
    require_routes(solver, samples.graph_cases(), "cheapest")
    report = require_routes(solver, samples.maze_cases(), "cheapest")
    _require_order(solver, samples.graph_cases() + samples.maze_cases(), guided=False)
    message = "On graphs and on terrain it found a cheapest route, looking in order of cost."
    return replace(report, message=message)


@judge
@own_work(*LESSONS_OWN)
def my_astar(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route, looking in order of cost plus guess."""
    report = require_routes(solver, samples.maze_cases(), "cheapest")
    _require_order(solver, samples.maze_cases(), guided=True)
    run = solver.run_case(ROOM)
    looks = len(list(groupby(run.looked)))  # Asking twice running is one look.
    blind = sum(cost < ROOM.costs[ROOM.goal] for cost in ROOM.costs.values())
    tally = f"it took {count(looks, 'look')} where Dijkstra's algorithm needs {blind}"
    if looks >= blind:
        raise Fault(
            "too-many-looks", f"In this room {tally}.", maze=ROOM.picture(), trace=run.record
        )
    message = f"It found a cheapest route, looking in order of rank. In one room {tally}."
    return replace(report, message=message)


@judge
@own_work(*LESSONS_OWN, "my_dijkstra", "my_astar")
def short_sighted(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route."""
    report = check_solver(solver.function, promise="cheapest")
    if report.hint and report.cause in (Cause.WRONG_ORDER, Cause.IGNORED_OFFER):
        # Keep the step that went wrong. The advice is this exercise's answer, or needs a `best`.
        message = f"{report.message} {report.hint.removesuffix(report.cause.value).strip()}"
        order = [_cost(ROOM, cell) for cell in solver.run_case(ROOM).moves]
        if report.cause is Cause.WRONG_ORDER or order == sorted(order):
            return replace(report, message=message, hint=None, slip=None)
        hint = (
            "It does not take cells in order of their cost from the start. On terrain, that order "
            "makes every first offer the lowest. Another order, even A*'s, does not."
        )
        return replace(report, message=message, hint=hint)
    return report


def _guessing(formula: Callable[[int, int, int], int]) -> Callable[..., int]:
    """A guess from the walk, and from the two trips by portal without the jump's own cost."""

    def guess(cell: Cell, goal: Cell, a: Cell, b: Cell) -> int:
        trips = (_manhattan(cell, near) + _manhattan(far, goal) for near, far in ((a, b), (b, a)))
        return formula(_manhattan(cell, goal), *trips)

    return guess


BOTH_WAYS = "The portal works in both directions."
FREE_JUMP = "The jump itself costs 1, in either direction."
GUESSING = [
    Slip("zero", "A guess of 0 is admissible, but it saves A* no work.", lambda *_: 0),
    Slip(
        "no-portal",
        "That is the Manhattan distance, which ignores the portal.",
        _guessing(lambda walk, ab, ba: walk),
    ),
    Slip(
        "no-walk",
        "Nobody has to use the portal. Walking may cost less.",
        _guessing(lambda walk, ab, ba: min(ab, ba) + 1),
    ),
    Slip("one-way", BOTH_WAYS, _guessing(lambda walk, ab, ba: min(walk, ab + 1))),
    Slip("one-way", BOTH_WAYS, _guessing(lambda walk, ab, ba: min(walk, ba + 1))),
    Slip("free-jump", FREE_JUMP, _guessing(min)),
    Slip("free-jump", FREE_JUMP, _guessing(lambda walk, ab, ba: min(walk, ab + 1, ba))),
    Slip("free-jump", FREE_JUMP, _guessing(lambda walk, ab, ba: min(walk, ab, ba + 1))),
    Slip(
        "highest",
        "That is the highest of the plans, not the lowest.",
        _guessing(lambda walk, ab, ba: max(walk, ab + 1, ba + 1)),
    ),
]


def _is_exact(run: Run, *trip: Cell) -> None:
    least = _guessing(lambda walk, ab, ba: min(walk, ab + 1, ba + 1))(*trip)
    marks = {"portal": trip[2:]}
    if run.result < least:
        raise Fault("too-low", f"but no trip can cost less than {least}", marks=marks)
    if run.result != least:
        raise Fault("too-high", f"but a trip can cost as little as {least}", marks=marks)


@judge
def portal_guess(guess: Answer) -> str:
    """guess(cell, goal, a, b) is the cost on open ground, where a jump between a and b costs 1."""
    row, room = samples.hall(1, 4), samples.hall(3, 4)
    portals = [(row, (0, 0), (0, 3)), (row, (0, 2), (0, 0)), (row, (0, 1), (0, 2))]
    portals += [(room, (2, 0), (0, 3)), (room, (0, 1), (2, 2))]
    cases = [
        Case(*ends, a, b, maze=ground, ends=ends)
        for ground, a, b in portals
        for ends in product(ground.cells(), repeat=2)
    ]
    require_valid(guess, cases, _is_exact, GUESSING)
    return "It is exact on open ground, so no admissible guess could be higher."
