"""What is wrong with one run of a solver, as plain fact."""

import math
from collections import Counter
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.analysis import route_cost
from mazelab.core import Cell, Graph, Route, Space, count, route_to
from mazelab.core.solvers import bfs, dijkstra
from mazelab.exercises.answers import Answer
from mazelab.exercises.failures import failure
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route, type_hint
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case
from mazelab.exercises.wording import described, listed, show
from mazelab.run.number_text import number_text


def try_case(solver: Answer, case: Case, promise: str) -> tuple[Run, Fault | None]:
    """Run a solver on one maze, and say what is wrong with the outcome, if anything."""
    run = case.tried_by(solver)
    fault = diagnose(run, case, promise)
    if fault and fault.problem != "not-attempted":
        seen = {"maze": shown(case), "printed": run.printed, "trace": partial(case.recorded, run)}
        fault.details = seen | fault.details
    return run, fault


def shown(case: Case) -> Space:
    """The maze with this case's ends, for a report."""
    maze = case.maze.copy()
    if not case.on_tiles:
        maze.start, maze.goal = case.start, case.goal
    return maze


def diagnose(run: Run, case: Case, promise: str) -> Fault | None:
    maze, start, goal, _ = case
    where = f"From {start} to {goal} in {described(maze)}"
    if run.refused_write or (run.maze is not None and run.maze != maze):
        return _changed_maze(run, case, where)
    shortest = bfs(maze, start, goal)
    if run.error:
        fault = failure(run, where)
        if fault.problem == "never-ends":
            fault.message += _repeated_looks(run)
        elif run.raised_in(route_to):
            fault.message += _no_way_back(run)
        return fault
    if shortest is None:
        return None if run.result is None else _false_route(run, case)
    if run.result is None:
        message = f"{where}, `{run.name}` returned None, but there is a route."
        return Fault("missed-route", message + _last_look(run, shortest), route=shortest)
    route = as_route(run.result, maze)
    if route is None:
        message = (
            f"{where}, `{run.name}` returned `{show(run.result)}`, not a list of {maze.unit}s "
            f"such as `{show(shortest)}`."
        )
        return Fault("bad-route", message, type_hint(run.result, maze))
    if flaw := _flaw(case, route):
        what, marks = flaw
        message = f"{where}, `{run.name}` returned `{show(route)}`, which {what}."
        drawn = route if all(cell in maze for cell in route) else None
        return Fault("bad-route", message, route=drawn, **marks)
    return _broken_promise(run, case, route, shortest, promise, where)


def _repeated_looks(run: Run) -> str:
    often = sorted(cell for cell, looks in Counter(map(show, run.looked)).items() if looks > 50)
    return f" It looked at {listed(often[:3])} again and again." if often else ""


def _no_way_back(run: Run) -> str:
    """What an error inside `route_to` means, as the learner cannot see that code."""
    if isinstance(run.error, KeyError) and run.error.args:
        place = show(run.error.args[0])
        return f" `route_to` needed the parent of {place}, but the dict has no such key."
    if isinstance(run.error, TypeError) and "unhashable type: 'dict'" in str(run.error):
        return " `route_to` was given a dict in place of a cell. The goal comes first."
    return ""


def _last_look(run: Run, route: Route) -> str:
    """How far along a route the search came."""
    looked = set(map(show, run.looked))
    for a, b in pairwise(route):
        if show(a) in looked and show(b) not in looked:
            if b == route[-1]:
                return f" It did look at {a}, which has the goal as an exit."
            return f" It looked at {a}, but never at its exit {b}."
    return ""


def _changed_maze(run: Run, case: Case, where: str) -> Fault:
    hint = (
        "What is written in a maze is still there for the next search. "
        "Keep it in a variable of your own, made inside the function."
    )
    if case.on_tiles:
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
    has_ends = route and (route[0], route[-1]) == (start, goal)
    if route and has_ends and (walls := _crossed_walls(maze, route)):
        return Fault("false-route", message, wall_marks={"wall crossed": walls})
    return Fault("false-route", message)


def _crossed_walls(maze: Space, route: Route) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, b in pairwise(route) if a in maze and b in maze and maze.is_walled(a, b)]


def is_route(case: Case, route: Route) -> bool:
    return _flaw(case, route) is None


def _flaw(case: Case, route: Route) -> tuple[str, dict[str, Any]] | None:
    """The first thing that keeps a list of cells from being a route, and the marks that show it."""
    maze, start, goal, _ = case
    if not route:
        return "is empty, though a route includes both of its ends", {}
    if outside := [cell for cell in route if cell not in maze]:
        return f"leaves the maze at {outside[0]}", {}
    if start != goal and (route[0], route[-1]) == (goal, start):
        return "runs backwards", {"marks": {"begins here": [goal]}}
    if route[0] != start:
        return f"begins at {route[0]}, not at the start", {"marks": {"begins here": route[:1]}}
    if route[-1] != goal:
        return f"ends at {route[-1]}, not at the goal", {"marks": {"ends here": route[-1:]}}
    for a, b in pairwise(route):
        if a != b and b not in maze.exits(a):
            if maze.is_walled(a, b):
                what = f"goes through the wall between {a} and {b}"
                return what, {"wall_marks": {"wall crossed": [(a, b)]}}
            if maze.is_open(b, a):
                what = f"goes from {a} to {b}, against a one-way edge"
                return what, {"marks": {"wrong way": [a, b]}}
            return f"jumps from {a} to {b}", {"marks": {"jump": [a, b]}}
    if len(set(route)) < len(route):
        twice = next(cell for index, cell in enumerate(route) if cell in route[:index])
        together = " in a row" if (twice, twice) in pairwise(route) else ""
        return f"holds {twice} twice{together}", {"marks": {"visited twice": [twice]}}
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
    dearer, cheaper = number_text(cost), number_text(least)
    message = f"{where}, the route from `{run.name}` costs {dearer}, but one costs {cheaper}."
    return Fault("not-cheapest", message, route=route, **_way("cheaper way", cheapest, maze))


def _way(label: str, route: Route, maze: Space) -> dict[str, Any]:
    """How a report shows a better route. Two routes in a graph can share all their nodes."""
    if isinstance(maze, Graph):
        return {"wall_marks": {label: list(pairwise(route))}}
    return {"marks": {label: route}}
