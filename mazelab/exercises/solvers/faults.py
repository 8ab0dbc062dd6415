"""What is wrong with one run of a solver, as plain fact."""

import math
from functools import partial
from itertools import pairwise, product
from numbers import Real
from typing import Any

import numpy as np

from mazelab.analysis import route_cost
from mazelab.core import Route, count
from mazelab.core.solvers import bfs, dijkstra
from mazelab.exercises.kit.outcomes import fault_in
from mazelab.exercises.kit.slips import Slip
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run
from mazelab.exercises.solvers.textbook import readings
from mazelab.exercises.wording import show
from mazelab.run.number_text import number_text


def route_fault(promise: str, textbook: bool, run: Run) -> Fault | None:
    """A `textbook` result is judged in each of its parts. Any other must be a route or None."""

    def verify(run: Run, *_: Any) -> None:
        parts = readings(run.result, run.case) if textbook else {"": run.result}
        for kind, part in parts.items():
            try:
                _verify_part(run, promise, part, is_cost=textbook and isinstance(part, Real))
            except Fault as fault:
                if kind not in ("", "a route"):
                    fault.message = f"read as {kind}, {fault.message}"
                raise
        if textbook:
            _verify_agreement(run.case, list(parts.values()))

    return _changed_maze(run) or fault_in(verify, run)


def _changed_maze(run: Run) -> Fault | None:
    case = run.case
    if not (run.refused_write or run.changed or (run.maze is not None and run.maze != case.maze)):
        return None
    hint: Slip | str = (
        f"If you change the {case.maze.noun}, the next search sees your changes. Keep your data in "
        "a variable of your own, or make a copy inside the function."
    )
    if run.carves:
        hint = Slip(
            "carves",
            "A solver must not open walls. `maze.exits(cell)` lists the cells that it can move to.",
        )
    fault = partial(Fault, "changed-maze", hint=hint, line=run.refused_write)
    if case.on_tiles:
        changed = [tuple(tile) for tile in np.argwhere(run.maze.tiles != case.maze.tiles).tolist()]
        message = f"{run.subject} left {count(len(changed), 'tile')} changed."
        return fault(message, marks={"changed": changed})
    if case.form:
        return fault(f"{run.subject} changed the graph, to `{show({**run.arguments[0]})}`.")
    return fault(f"{run.subject} tried to change the maze, but a solver may only read it.")


def _verify_part(run: Run, promise: str, part: Any, is_cost: bool) -> None:
    case = run.case
    maze, ends = case.maze, case.ends
    if case.goal not in case.distances:
        if part is not None:
            raise Fault("false-route", "but there is no route")
    elif part is None:
        shortest = bfs(maze, *ends)
        raise Fault(
            "missed-route", f"but there is a route{_last_expansion(run, shortest)}", route=shortest
        )
    elif is_cost and part is not True:
        _verify_cost(case, promise, part, part)
    elif (route := as_route(part, maze)) is None:
        what = f"not a list of {maze.unit}s such as `{show(bfs(maze, *ends))}`"
        raise Fault("bad-route", what)
    else:
        _verify_route(case, route)
        _verify_cost(case, promise, len(route) - 1, route_cost(maze, route), route)


def _last_expansion(run: Run, route: Any) -> str:
    """How far along a route the search came."""
    for a, b in pairwise(route):
        if a in run.moves and b not in run.moves:
            if b == route[-1]:
                return f". It expanded {a}, and the goal is an exit of {a}"
            return f". It expanded {a}, but it never expanded {b}, which is an exit of {a}"
    return ""


def _verify_route(case: Case, route: Route) -> None:
    """Raise a Fault at the first thing that keeps a list of places from being a route."""
    maze, start, goal = case.maze, case.start, case.goal
    if not route:
        raise Fault("bad-route", "which is empty, but a route must include the start and the goal")
    if outside := [cell for cell in route if cell not in maze]:
        raise Fault("bad-route", f"which leaves the maze at {outside[0]}")
    fault = partial(Fault, "bad-route", route=route)
    if start != goal and (route[0], route[-1]) == (goal, start):
        raise fault("which runs backwards", marks={"begins here": [goal]})
    if route[0] != start:
        raise fault(
            f"which begins at {route[0]}, not at the start", marks={"begins here": route[:1]}
        )
    if route[-1] != goal:
        raise fault(f"which ends at {route[-1]}, not at the goal", marks={"ends here": route[-1:]})
    for a, b in pairwise(route):
        if a == b or b in maze.exits(a):
            continue
        if maze.is_walled(a, b):
            what = f"which goes through the wall between {a} and {b}"
            raise fault(what, wall_marks={"wall crossed": [(a, b)]})
        if maze.is_open(b, a):
            what = f"which goes from {a} to {b}, but that edge points the other way"
            raise fault(what, marks={"wrong way": [a, b]})
        raise fault(f"which jumps from {a} to {b}", marks={"jump": [a, b]})
    if len(set(route)) < len(route):
        twice = next(cell for index, cell in enumerate(route) if cell in route[:index])
        raise fault(f"which contains {twice} twice", marks={"visited twice": [twice]})


def _verify_cost(case: Case, promise: str, moves: float, cost: float, route: Any = None) -> None:
    """A bare number may be either the moves or the cost."""
    fewest, least = case.distances[case.goal], case.costs[case.goal]
    # Where moves have costs, the cheapest route is a fair reading of "shortest" too.
    if math.isclose(cost, least) or (promise != "cheapest" and moves == fewest):
        return
    if promise == "any" and (route or cost > min(fewest, least)):
        return
    if promise == "cheapest":
        problem, way = "not-cheapest", dijkstra(case.maze, *case.ends)
        got, what = (
            f"costs {number_text(cost)}",
            f"but the cheapest route costs {number_text(least)}",
        )
    else:
        problem, way = "not-shortest", bfs(case.maze, *case.ends)
        got, what = f"has {moves} moves", f"but the shortest route has {fewest}"
    if route:
        what = f"which {got}, {what}"
    label = f"{problem.removeprefix('not-')} route"
    if case.maze.noun == "graph":  # Two routes in a graph can share all their nodes.
        raise Fault(problem, what, route=route, wall_marks={label: list(pairwise(way or ()))})
    raise Fault(problem, what, route=route, marks={label: way})


def _verify_agreement(case: Case, parts: list[Any]) -> None:
    """A cost that comes with a route must be that route's."""
    routes = [route for part in parts if (route := as_route(part, case.maze))]
    for route, cost in product(routes, [part for part in parts if isinstance(part, Real)]):
        if cost != len(route) - 1 and not math.isclose(cost, paid := route_cost(case.maze, route)):
            raise Fault("bad-route", f"but that route costs {number_text(paid)}", route=route)
