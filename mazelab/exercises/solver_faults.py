"""What is wrong with one run of a solver."""

import math
import re
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.failures import failure
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route, type_hint
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case
from mazelab.exercises.solver_hints import wall_cause
from mazelab.exercises.wording import count, described, show
from mazelab.graph import Graph, Space
from mazelab.grids import Cell
from mazelab.solvers.best_first import dijkstra
from mazelab.solvers.breadth_first import bfs
from mazelab.solvers.routes import Route, route_cost
from mazelab.tiles import TileGrid


def try_case(solver: Answer, case: Case, promise: str) -> tuple[Run, Fault | None]:
    """Run a solver on one maze, and say what is wrong with the outcome, if anything."""
    run = case.tried_by(solver)
    fault = _diagnose(run, case, promise)
    if fault and fault.problem != "not-attempted":
        seen = {"maze": shown(case), "printed": run.printed, "trace": partial(case.recorded, run)}
        fault.details = seen | fault.details
    return run, fault


def shown(case: Case) -> Space:
    """The maze with this case's ends, for a report."""
    maze = case.maze.copy()
    if not isinstance(maze, TileGrid):
        maze.start, maze.goal = case.start, case.goal
    return maze


def _diagnose(run: Run, case: Case, promise: str) -> Fault | None:
    maze, start, goal, _ = case
    where = f"From {start} to {goal} in {described(maze)}"
    if run.refused_write or (run.maze is not None and run.maze != maze):
        return _changed_maze(run, case, where)
    shortest = bfs(maze, start, goal)
    if run.error:
        fault = failure(run, where)
        if fault.problem == "crashed" and shortest is None and isinstance(run.error, LookupError):
            fault.hint = (
                "There is no route here, so the search runs out of cells and never reaches the "
                "goal. Return None then, before trying to rebuild a route."
            )
        return fault
    if shortest is None:
        return None if run.result is None else _false_route(run, case)
    if run.result is None:
        message = f"{where}, `{run.name}` returned None, but there is a route."
        return Fault("missed-route", message, route=shortest)
    route = as_route(run.result, maze)
    if route is None:
        kind = "nodes" if isinstance(maze, Graph) else "cells"
        message = f"{where}, `{run.name}` returned `{show(run.result)}`, not a list of {kind}."
        return Fault("bad-route", message, type_hint(run.result, maze))
    return _bad_route(run, case, route, where) or _broken_promise(
        run, case, route, shortest, promise, where
    )


def _changed_maze(run: Run, case: Case, where: str) -> Fault:
    hint = (
        "Marks left in a maze spoil it for the next search. "
        "Keep them in a set or dict of your own, made inside the function."
    )
    if isinstance(case.maze, TileGrid):
        changed = [tuple(tile) for tile in np.argwhere(run.maze.tiles != case.maze.tiles).tolist()]
        message = f"{where}, `{run.name}` left {count(len(changed), 'tile')} changed."
        return Fault("changed-maze", message, hint, marks={"changed": changed})
    if run.carves:
        hint = "A solver finds its way round walls. `maze.exits(cell)` lists the open ways."
    message = f"{where}, `{run.name}` tried to change the maze, which a solver may only read."
    return Fault("changed-maze", message, hint, line=run.refused_write)


def _false_route(run: Run, case: Case) -> Fault:
    maze, start, goal, _ = case
    message = (
        f"There is no route from {start} to {goal} in {described(maze)}, "
        f"but `{run.name}` returned `{show(run.result)}`."
    )
    route = as_route(run.result, maze)
    if not route:
        return Fault("false-route", message, "Say “no route” with None, and with nothing else.")
    if route[0] == start and route[-1] == goal and (walls := _crossed_walls(maze, route)):
        return Fault(
            "false-route", message, cause=wall_cause(run), wall_marks={"wall crossed": walls}
        )
    hint = "Build a route only if the search reached the goal. Otherwise return None."
    return Fault("false-route", message, hint)


def _touching(maze: Any, a: Cell, b: Cell) -> bool:
    if isinstance(maze, TileGrid):
        return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
    return a in maze and not isinstance(maze, Graph) and b in maze.neighbors(a)


def _inside(maze: Any, cell: Cell) -> bool:
    if isinstance(maze, TileGrid):
        return 0 <= cell[0] < maze.rows and 0 <= cell[1] < maze.cols
    return cell in maze


def _crossed_walls(maze: Any, route: Route) -> list[tuple[Cell, Cell]]:
    moves = [(a, b) for a, b in pairwise(route) if _inside(maze, a) and _inside(maze, b)]
    return [(a, b) for a, b in moves if _touching(maze, a, b) and b not in maze.exits(a)]


def _bad_route(run: Run, case: Case, route: Route, where: str) -> Fault | None:
    maze, start, goal, _ = case

    def fault(what: str, hint: str | None, **details: Any) -> Fault:
        drawn = route if all(_inside(maze, cell) for cell in route) else None
        message = f"{where}, `{run.name}` returned `{show(route)}`, which {what}."
        return Fault("bad-route", message, hint, route=drawn, **details)

    if not route:
        return fault("is empty", "A route includes both of its ends.")
    if outside := [cell for cell in route if not _inside(maze, cell)]:
        swapped = all(_inside(maze, (col, row)) for row, col in route)
        hint = "A cell is (row, col). These look like (col, row)." if swapped else None
        return fault(f"leaves the maze at {outside[0]}", hint)
    if start != goal and (route[0], route[-1]) == (goal, start):
        hint = "Parent pointers lead from the goal back to the start. Reverse the list at the end."
        return fault("runs backwards", hint, marks={"begins here": [goal]})
    for name, verb, end, got in (
        ("start", "begins", start, route[0]),
        ("goal", "ends", goal, route[-1]),
    ):
        if got != end:
            hint = cause = None
            if re.search(rf"\.{name}\b", run.source) and got == getattr(maze, name):
                cause = Cause.OWN_ENDS
                hint = f"It uses `maze.{name}`. Use the `{name}` that is passed in."
            elif name == "start" and got == (0, 0) and re.search(r"\(0, ?0\)", run.source):
                hint = "It seems to set out from (0, 0). Use the `start` that is passed in."
            elif got in maze.exits(end) and end not in route:
                hint = f"It is one cell short. A route includes the {name} itself."
            what = f"{verb} at {got}, not at the {name}"
            return fault(what, hint, cause=cause, marks={f"{verb} here": [got]})
    walls = _crossed_walls(maze, route)
    for a, b in pairwise(route):
        if a != b and b not in maze.exits(a):
            explored = (
                "This may be the order in which cells were explored. A route leaves out the dead "
                "ends: remove a cell when backing out of it, or follow parent pointers."
            )
            branches = any(b in maze.exits(cell) for cell in route[: route.index(a)])
            cause = wall_cause(run)
            hint = explored if branches and not cause else None
            if isinstance(maze, Graph) and a in maze.exits(b) and not hint:
                what = f"goes from {a} to {b}, against a one-way edge"
                return fault(what, None, marks={"wrong way": [a, b]})
            if (a, b) in walls:
                what = f"goes through the wall between {a} and {b}"
                return fault(what, hint, cause=cause, wall_marks={"wall crossed": [(a, b)]})
            return fault(f"jumps from {a} to {b}", hint, cause=cause, marks={"jump": [a, b]})
    if len(set(route)) < len(route):
        twice = next(cell for index, cell in enumerate(route) if cell in route[:index])
        if (twice, twice) in pairwise(route):
            hint = "It is added twice in a row, perhaps once in the loop and once outside it."
        elif twice == start:
            hint = "The search came back to the start. Mark it as visited before setting out."
        else:
            hint = None
        return fault(
            f"holds {twice} twice", hint, cause=Cause.CELL_TWICE, marks={"visited twice": [twice]}
        )
    return None


def _broken_promise(
    run: Run, case: Case, route: Route, shortest: Route, promise: str, where: str
) -> Fault | None:
    maze, start, goal, _ = case
    if promise == "any" or (promise == "shortest" and len(route) == len(shortest)):
        return None
    cheapest = dijkstra(maze, start, goal)
    assert cheapest is not None
    cost, least = route_cost(maze, route), route_cost(maze, cheapest)
    if math.isclose(cost, least):  # Over terrain, that is a fair reading of "shortest" too.
        return None
    if promise == "shortest":
        moves = count(len(route) - 1, "move")
        message = f"{where}, `{run.name}` took {moves}, but it can be done in {len(shortest) - 1}."
        return Fault("not-shortest", message, route=route, **_way("shorter way", shortest, maze))
    message = f"{where}, the route from `{run.name}` costs {cost:.4g}, but one costs {least:.4g}."
    return Fault("not-cheapest", message, route=route, **_way("cheaper way", cheapest, maze))


def _way(label: str, route: Route, maze: Space) -> dict[str, Any]:
    """How a report shows a better route. Two routes in a graph can share all their nodes."""
    if isinstance(maze, Graph):
        return {"wall_marks": {label: list(pairwise(route))}}
    return {"marks": {label: route}}
