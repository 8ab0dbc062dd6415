"""The reverse game: the learner builds a maze that exposes a wrong solver."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.generator_faults import half_open_wall
from mazelab.exercises.judging import examine, require_function
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.results import as_route
from mazelab.exercises.running import name_of
from mazelab.exercises.solver_cases import Case
from mazelab.exercises.solver_faults import try_case
from mazelab.exercises.solvers import PROMISES
from mazelab.exercises.wording import show
from mazelab.inputs import look_up, whole_number
from mazelab.maze import Maze
from mazelab.solvers.breadth_first import bfs


def check_counterexample(
    build: Callable[[], Maze],
    solver: Callable[..., Any],
    promise: str = "any",
    *,
    max_cells: int = 400,
    solvable: bool = False,
) -> Report:
    """Check that `solver` breaks its promise between the ends of the maze that `build()` returns.

    The maze may have up to `max_cells` cells and, with `solvable`, must have a route.

    >>> import mazelab as ml
    >>> ml.check_counterexample(lambda: ml.Maze(2, 2), ml.solvers.dfs, "shortest").problem
    'not-exposed'
    """
    require_function(build)
    require_function(solver)
    look_up("promise", promise, PROMISES)
    judge = partial(_judge, promise, whole_number("max_cells", max_cells, least=1), solvable)
    return replace(examine(judge, build, solver), name=name_of(build))


def _judge(promise: str, max_cells: int, solvable: bool, build: Answer, solver: Answer) -> Report:
    maze = build()
    if not isinstance(maze, Maze):
        hint = "End the function with `return maze`." if maze is None else None
        raise Fault("not-a-maze", f"`{build.call}` returned `{show(maze)}`, not a Maze.", hint)
    if (cells := int(maze.mask.sum())) > max_cells:
        message = f"Your maze has {cells:,} cells, and the challenge allows {max_cells}."
        raise Fault("too-large", message, "Keep only the part where the solver goes wrong.")
    if fault := half_open_wall(maze, build.name):
        raise fault
    if solvable and bfs(maze, maze.start, maze.goal) is None:
        message = f"Your maze needs a route from {maze.start} to {maze.goal}, and it has none."
        raise Fault("no-route", message, maze=maze)
    run, fault = try_case(solver, Case(maze, maze.start, maze.goal), promise)
    if fault and fault.cause is Cause.SLOW:
        raise fault  # Slow is not wrong.
    if fault:
        return Report(f"Your maze exposes it. {fault.message}", **fault.details)
    route, hint = as_route(run.result), None
    if promise != "any" and len(maze.passages()) < cells:
        hint = "To choose the wrong route it needs a choice of routes. Give the maze a loop."
    elif promise == "cheapest" and maze.terrain is None:
        hint = "Every move costs the same here. `maze.terrain` sets the cost of each cell."
    did = f"found {PROMISES[promise]}" if route else "rightly said that there is no route"
    raise Fault(
        "not-exposed",
        f"`{solver.name}` got away with it: in your maze it {did}.",
        hint,
        maze=maze,
        route=route,
        trace=lambda: run.record(maze.read_only(), maze.start, maze.goal),
    )
