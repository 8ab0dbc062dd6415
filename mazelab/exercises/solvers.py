"""`check_solver`: is the route a route, and as good as was promised?"""

from collections.abc import Callable
from functools import partial

from mazelab.core import Graph
from mazelab.core.inputs import flag, look_up
from mazelab.core.solvers import bfs
from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.graph_cases import graph_cases
from mazelab.exercises.judging import examine, require_function
from mazelab.exercises.mending import explain_by_mending
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.route_hints import finds_routes
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case, solver_cases
from mazelab.exercises.solver_faults import try_case
from mazelab.exercises.solver_hints import explain
from mazelab.recording.places import size_of
from mazelab.recording.variables import is_success

PROMISES = {"any": "a route", "shortest": "a shortest route", "cheapest": "a cheapest route"}


def check_solver(
    function: Callable[..., object],
    promise: str = "any",
    *,
    shapes: bool = False,
    tiles: bool = False,
    graphs: bool = False,
) -> Report:
    """Check a function (maze, start, goal) that returns a route, or None if there is none.

    `promise` is "any", "shortest" or "cheapest". `shapes` adds hexagons, masks and diagonal
    moves. With `tiles` the function is given a TileGrid instead, and with `graphs` a weighted
    Graph, whose edges may be one-way.

    >>> import mazelab as ml
    >>> ml.check_solver(ml.solvers.dfs, promise="shortest").problem
    'not-shortest'
    """
    require_function(function)
    look_up("promise", promise, PROMISES)
    shapes, tiles, graphs = flag("shapes", shapes), flag("tiles", tiles), flag("graphs", graphs)
    if shapes and tiles:
        raise ValueError("Tiles are square. Choose shapes=True or tiles=True, not both.")
    if graphs and (shapes or tiles):
        raise ValueError("A graph has no shape or tiles. With graphs=True, leave those out.")
    cases = graph_cases() if graphs else solver_cases(shapes, tiles)
    return examine(partial(_judge, promise, cases), function)


def _judge(promise: str, cases: list[Case], solver: Answer) -> Report:
    if form := cases[0].on_graph and form_for(solver):
        cases = [case._replace(form=form) for case in cases]
    held_back, trials, found = None, 0, PROMISES[promise]
    with solver.while_it_finishes():
        for case in cases:
            run, fault = try_case(solver, case, promise)
            if fault is None:
                trials += 1
                if size_of(case.maze) <= 100 and run.result is not None:
                    typical = partial(case.recorded, run)
                    if promise == "shortest" and not has_fewest_moves(run, case):
                        found = "a route with the fewest moves or the least cost"
            elif fault.problem == "false-route" and fault.details.get("wall_marks"):
                # If it walks through any wall, that is the cause.
                held_back = held_back or (fault, solver, run, case)
            elif held_back and fault.problem != "bad-route":
                break
            else:
                raise _explained(fault, solver, run, case, cases, promise)
    if held_back:
        raise _explained(*held_back, cases, promise)
    given = f" It was given each graph as a dict of lists of {form}." if form else ""
    return Report(
        f"In {trials} trials it found {found} whenever there was one, and "
        f"returned None when there was not.{given}",
        trace=typical,
    )


def form_for(solver: Answer) -> str | None:
    """The form of dict that a solver was written for, if it cannot read a Graph."""
    line = Graph([("A", "B", 2), ("B", "C", 3)])
    for form in None, "pairs", "names":
        run = Case(line, "A", "C", form).tried_by(solver)
        if form is None and not isinstance(
            run.error, TypeError | ValueError | LookupError | AttributeError
        ):
            return None
        if run.error is None and is_success(run.result):
            return form
    return None


def has_fewest_moves(run: Run, case: Case) -> bool:
    return len(run.result) == len(bfs(*case[:3]) or ())


def _explained(
    fault: Fault, solver: Answer, run: Run, case: Case, cases: list[Case], promise: str
) -> Fault:
    most = 49 if case.on_tiles else 12

    def passes(fresh: Callable[[], Answer]) -> bool:
        small = (each for each in cases if size_of(each.maze) <= most)
        return not any(try_case(fresh(), each, promise)[1] for each in (case, *small))

    if "trace" not in fault.details or fault.cause is Cause.NO_TERRAIN:
        return fault
    if fault.problem in ("too-slow", "changed-maze"):
        return fault
    if case.start == case.goal:
        if finds_routes(solver, case):
            fault.hint = (
                "It finds routes between different ends. "
                "When the start is the goal, the route is `[start]`."
            )
            return fault
        # A route of no moves shows little, so prefer a real one that has the same problem.
        for each in [each for each in cases if len(bfs(*each[:3]) or ()) > 1][:4]:
            again, found = try_case(solver, each, promise)
            if found and (found.problem, found.raised) == (fault.problem, fault.raised):
                fault, run, case = found, again, each
                break
    if not explain_by_mending(fault, solver, run, passes):
        explain(fault, solver, run, case, promise)
    return fault
