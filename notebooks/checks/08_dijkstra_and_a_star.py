"""Judges for searches that expand the cheapest node first: Dijkstra's algorithm and A*."""

import math
from dataclasses import replace
from itertools import groupby
from typing import Any

from mazelab import Cell
from mazelab.exercises import (
    Answer,
    Case,
    Cause,
    Fault,
    Report,
    Slip,
    check_solver,
    count,
    judge,
    own_work,
    require_legal,
    require_routes,
    rules,
    samples,
)

LESSONS_OWN = "dijkstra", "astar"
ROOM = samples.open_case((2, 4), (4, 0))


def _manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _cost(case: Case, place: Any) -> float:
    return case.costs.get(place, math.inf)


def _priority(case: Case, cell: Cell) -> float:
    return _cost(case, cell) + _manhattan(cell, case.goal)


COST_ALONE = Slip(
    "no-guess",
    "It expands cells in order of distance alone, as Dijkstra's algorithm does. Choose the next "
    "cell by its priority: its distance so far plus the heuristic for that same cell.",
    rule=rules.best_first(_cost),
)
FROM_THE_START = Slip(
    "heuristic-to-start",
    "It expands cells in order of their distance plus the Manhattan distance to the start. "
    "The heuristic must estimate the cost from the cell to the goal.",
    rule=rules.best_first(lambda case, cell: _cost(case, cell) + _manhattan(cell, case.start)),
)
EQUAL_DISTANCE = Slip(
    "equal-distance",
    "It passes on the graphs in which every edge costs more than 0. With an edge that costs 0, "
    "a new distance can be equal to the old one. Update a node only if its new distance is "
    "lower: use `<`, and not `<=`.",
)


def _has_free_edge(case: Case) -> bool:
    return any(weight == 0 for _, _, weight in case.maze.edges())


def _require_graph_routes(solver: Answer) -> None:
    cases = samples.graph_cases()
    require_routes(solver, [case for case in cases if not _has_free_edge(case)], "cheapest")
    try:
        require_routes(solver, cases, "cheapest")
    except Fault as fault:
        goes_round = fault.problem == "never-ends" or fault.cause is Cause.PARENT_CYCLE
        if goes_round and _has_free_edge(solver.last_run.case):
            fault.explain(EQUAL_DISTANCE.name, EQUAL_DISTANCE.hint)
        raise


def _require_order(solver: Answer, cases: list[Case], guided: bool) -> None:
    """Only first expansions count: a heap that skips no stale entry is slower but still right."""
    priority, name = (_priority, "priority") if guided else (_cost, "distance")
    with solver.while_it_finishes("the order of its expansions from there on"):
        require_legal(
            solver,
            [case for case in cases if case.goal in case.costs],
            rules.best_first(priority, may_go_on=not guided),
            "out-of-order",
            f"The lowest {name} must come first",
            [COST_ALONE, FROM_THE_START] if guided else [],
            moves=lambda run: dict.fromkeys([*run.moves, run.case.goal]),
            label=lambda case, place: f"{place} ({name} {priority(case, place):g})",
        )


@judge
@own_work(*LESSONS_OWN)
def my_dijkstra(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route, and expands nodes in order of distance."""
    _require_graph_routes(solver)
    report = require_routes(solver, samples.maze_cases(), "cheapest")
    _require_order(solver, samples.graph_cases() + samples.maze_cases(), guided=False)
    message = "It expanded the nodes in order of distance, and always found a cheapest route."
    return replace(report, message=message)


@judge
@own_work(*LESSONS_OWN)
def my_astar(solver: Answer) -> Report:
    """solver(maze, start, goal) finds a cheapest route, expanding in order of priority."""
    report = require_routes(solver, samples.maze_cases(), "cheapest")
    _require_order(solver, samples.maze_cases(), guided=True)
    run = solver.run_case(ROOM)
    expansions = len(list(groupby(run.looked)))  # Asking twice in a row is one expansion.
    unguided = sum(cost < ROOM.costs[ROOM.goal] for cost in ROOM.costs.values())
    tally = f"it made {count(expansions, 'expansion')}, and Dijkstra's algorithm needs {unguided}"
    if expansions >= unguided:
        raise Fault(
            "too-many-looks", f"On this grid {tally}.", maze=ROOM.picture(), trace=run.record
        )
    message = f"It found a cheapest route, expanding in order of priority. On one grid {tally}."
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
            "It does not expand cells in order of their distance from the start. In that order, "
            "the first distance found for a cell of a terrain map is always its lowest. In any "
            "other order, even A*'s, a later distance can be lower."
        )
        return replace(report, message=message, hint=hint)
    return report
