"""The reverse game: the learner builds a maze that exposes a wrong solver."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from mazelab.core import Graph, Maze, Space
from mazelab.core.inputs import flag, look_up, whole_number
from mazelab.core.inputs.graphs import is_networkx
from mazelab.exercises.causes import Cause
from mazelab.exercises.generators.faults import verify_walls
from mazelab.exercises.judging.check import examine, require_function
from mazelab.exercises.kit.outcomes import evidence
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.results import as_route
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import name_of
from mazelab.exercises.solvers.check import PROMISES
from mazelab.exercises.solvers.faults import route_fault
from mazelab.exercises.solvers.textbook import as_it_is_written
from mazelab.exercises.wording import show
from mazelab.formats.to_networkx import to_networkx
from mazelab.run.spaces import as_space

MOST_PAIRS = 900
_SETTING_COSTS = {
    "graph": "Give the edges weights",
    "maze": "`maze.terrain` sets the cost of each cell",
}


def check_counterexample(
    build: Callable[[], Any],
    solver: Callable[..., object],
    promise: str = "any",
    *,
    max_cells: int = 400,
    solvable: bool = False,
) -> Report:
    """Check that `solver` breaks its promise on the maze that `build()` returns.

    The maze may have up to `max_cells` cells and, with `solvable`, must have a route. It may be
    a graph. If that names no start or goal, every node is tried. A crash does not count.

    >>> import mazelab as ml
    >>> ml.check_counterexample(lambda: ml.Maze(2, 2), ml.solvers.dfs, "shortest").problem
    'not-exposed'
    """
    require_function(build)
    require_function(solver)
    look_up("promise", promise, PROMISES)
    max_cells = whole_number("max_cells", max_cells, least=1)
    judge = partial(_judge, promise, max_cells, flag("solvable", solvable))
    return replace(examine(judge, build, solver), name=name_of(build))


def _judge(promise: str, max_cells: int, solvable: bool, build: Answer, solver: Answer) -> Report:
    maze = _built(build)
    kind = maze.noun
    if (cells := int(maze.mask.sum()) if isinstance(maze, Maze) else maze.size) > max_cells:
        message = (
            f"Your {kind} has {cells:,} {maze.unit}s, but the challenge allows at most {max_cells}."
        )
        raise Fault("too-large", message)
    cases = _cases(maze, solver)
    routed = [case for case in cases if case.goal in case.distances]
    if solvable and not routed:
        where = f" from {cases[0].start} to {cases[0].goal}" if len(cases) == 1 else ""
        raise Fault("no-route", f"Your {kind} needs a route{where}, but it has none.", maze=maze)
    crash = None
    for case in routed if solvable else cases:
        run = solver.run_case(case)
        if not (fault := route_fault(promise, isinstance(maze, Graph), run)):
            continue
        fault.details = evidence(run) | fault.details
        if fault.cause is Cause.SLOW or fault.problem == "not-attempted":
            raise fault  # Slow is not wrong.
        if fault.problem != "crashed":
            return Report(f"Your {kind} makes the solver fail. {fault.message}", **fault.details)
        crash = crash or fault
    if crash:
        message = f"{crash.message} A crash does not count: the solver must return a wrong answer."
        raise Fault("not-exposed", message, raised=crash.raised, **crash.details)
    route = as_route(run.result, maze)
    did = f"found {PROMISES[promise]}" if routed else "correctly said that there is no route"
    if route and promise == "shortest" and len(route) - 1 > case.distances[case.goal]:
        did = f"found {PROMISES['cheapest']}, which counts as shortest where moves have costs"
    if len(cases) > 1:
        did, route = "gave a correct answer for every pair of nodes", None
    message = f"`{solver.name}` did not fail: in your {kind} it {did}."
    hint = _advice(maze, promise) if routed else None
    raise Fault("not-exposed", message, hint, maze=maze, route=route, trace=run.record)


def _built(build: Answer) -> Maze | Graph:
    maze = build()
    try:
        if isinstance(maze, Maze) or (isinstance(maze := as_space(maze), Graph) and len(maze)):
            return maze
    except (TypeError, ValueError) as error:
        if isinstance(maze, Mapping) or is_networkx(maze):
            raise Fault(
                "not-a-maze", f"`{build.call}` returned a graph that is not valid. {error}"
            ) from None
    made = [name for name, each in build.last_run.variables.items() if isinstance(each, Space)]
    hint = f"End the function with `return {made[0]}`." if made and maze is None else None
    message = f"`{build.call}` returned `{show(maze)}`, not a Maze or a graph."
    raise Fault("not-a-maze", message, hint)


def _cases(maze: Maze | Graph, solver: Answer) -> list[Case]:
    """Where a graph leaves an end unnamed, any node may be that end."""
    if isinstance(maze, Maze):
        try:
            verify_walls(maze)
        except Fault as fault:
            fault.message, fault.details["maze"] = f"Your function {fault.message}.", maze
            raise
        return [Case(maze, maze.start, maze.goal)]
    if negative := maze.negative_edge:
        a, b = negative
        message = (
            f"The edge from {a} to {b} has a negative weight, which the challenge does not allow."
        )
        raise Fault("not-a-maze", message, maze=maze)
    starts, goals = (list(maze) if end is None else [end] for end in (maze.start, maze.goal))
    if len(starts) * len(goals) > MOST_PAIRS:
        message = (
            f"Your graph has {len(maze)} nodes, so the check cannot try every start and goal. Name "
            "the start and the goal: `ml.Graph(edges, start=..., goal=...)`."
        )
        raise Fault("too-large", message)
    pairs = sorted(product(starts, goals), key=lambda ends: ends[0] == ends[1])
    return as_it_is_written(solver, [Case(maze, start, goal) for start, goal in pairs])


def _advice(maze: Maze | Graph, promise: str) -> str | None:
    import networkx  # Late, as few checks need it.

    graph = Graph(maze)
    if promise != "any" and networkx.is_forest(to_networkx(graph).to_undirected()):
        return (
            "The solver can choose the wrong route only if there is more than one route. Give the "
            f"{maze.noun} a cycle."
        )
    if promise == "cheapest" and len({weight for _, _, weight in graph.edges()}) == 1:
        setting = _SETTING_COSTS[maze.noun]
        return (
            "Every move costs the same here, so any shortest route is also a cheapest route. "
            f"{setting}."
        )
    return None
