"""`check_solver`: is the route a route, and as good as was promised?"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.judging import examine, require_function
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.solver_cases import Case, solver_cases
from mazelab.exercises.solver_faults import handed, record, try_case
from mazelab.inputs import look_up
from mazelab.maze import Maze
from mazelab.solvers.breadth_first import flood_from

PROMISES = {"any": "a route", "shortest": "a shortest route", "cheapest": "a cheapest route"}
# These explain a fault whatever the maze, so there is nothing to learn from trying others.
_SETTLED = Cause.IGNORES_WALLS, Cause.NEVER_LOOKS, Cause.OWN_ENDS, Cause.NO_TERRAIN


def check_solver(
    function: Callable[..., Any], promise: str = "any", *, shapes: bool = False, tiles: bool = False
) -> Report:
    """Check a function (maze, start, goal) that returns a route, or None if there is none.

    `promise` is "any", "shortest" or "cheapest". `shapes` adds hexagons, masks and diagonal
    moves. With `tiles`, the function is given a TileGrid instead.

    >>> import mazelab as ml
    >>> ml.check_solver(ml.solvers.dfs, promise="shortest").problem
    'not-shortest'
    """
    require_function(function)
    look_up("promise", promise, PROMISES)
    if shapes and tiles:
        raise ValueError("Tiles are square. Choose shapes=True or tiles=True, not both.")
    return examine(partial(_judge, promise, solver_cases(shapes, tiles)), function)


def _judge(promise: str, cases: list[Case], solver: Answer) -> Report:
    held_back, trials = None, 0
    with solver.while_it_finishes():
        for case in cases:
            run, fault = try_case(solver, case, promise)
            if fault is None:
                trials += 1
                if case.maze.rows * case.maze.cols <= 100 and run.result is not None:
                    typical = run, case
            elif fault.problem == "false-route" and fault.details.get("wall_marks"):
                held_back = held_back or fault  # If it walks through any wall, that is the cause.
            elif held_back and fault.problem != "bad-route":
                break
            else:
                raise _with_circumstances(fault, solver, case, cases, promise)
    if held_back:
        raise held_back
    return Report(
        f"In {trials} trials it found {PROMISES[promise]} whenever there was one, and "
        "returned None when there was not.",
        trace=partial(record, *typical),
    )


def _with_circumstances(
    fault: Fault, solver: Answer, case: Case, cases: list[Case], promise: str
) -> Fault:
    """Add what a comparison with other mazes shows."""
    maze, start, goal = case
    if (
        fault.problem not in ("crashed", "missed-route", "bad-route")
        or "trace" not in fault.details
    ):
        return fault

    def faults(wanted: Callable[[Case], bool], limit: int = 12) -> Fault | None:
        chosen = [each for each in cases if wanted(each) and flood_from(*each[:2])[each.goal] >= 0]
        found = (try_case(solver, each, promise)[1] for each in chosen[:limit])
        return next(filter(None, found), None)

    def is_square(each: Case) -> bool:
        return each.maze.rows == each.maze.cols and each.maze.rows * each.maze.cols < 30

    if fault.cause in _SETTLED:
        return fault
    if start == goal:
        other = faults(lambda each: each.start != each.goal and each.maze.cols < 4, limit=4)
        if other is None:
            fault.hint = (
                "Here the start is the goal, so the route is that one cell: `[start]`. "
                "Test for the goal as a cell is taken up, not only among its neighbours."
            )
        elif other.problem == fault.problem:
            fault.cause, fault.hint = other.cause or fault.cause, other.hint or fault.hint
    elif fault.hint is None and isinstance(maze, Maze):
        if maze.grid.name != "square" or not maze.mask.all():
            fault.hint = (
                "Smaller square mazes went well. Ask `maze.exits` for the moves, "
                "and assume nothing about the shape."
            )
        elif maze.rows != maze.cols and maze.rows * maze.cols < 7 and not faults(is_square, 150):
            fault.hint = "It works on square mazes, so rows and columns may be swapped somewhere."
        elif re.search(r"\.(start|goal)\b", solver.attempt(handed(maze), start, goal).source):
            fault.cause, fault.hint = Cause.OWN_ENDS, Cause.OWN_ENDS.value
    return fault
