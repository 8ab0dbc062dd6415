"""`check_solver`: is the route a route, and as good as was promised?"""

from collections.abc import Callable, Iterable
from functools import partial
from numbers import Real

from mazelab.core.inputs import flag, look_up
from mazelab.exercises.judging.check import examine, require_function
from mazelab.exercises.kit.outcomes import require
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run
from mazelab.exercises.solvers.faults import route_fault
from mazelab.exercises.solvers.graph_cases import graph_cases
from mazelab.exercises.solvers.hints import SLIPS
from mazelab.exercises.solvers.maze_cases import maze_cases
from mazelab.exercises.solvers.textbook import as_it_is_written, readings
from mazelab.exercises.wording import listed

PROMISES = {"any": "a route", "shortest": "a shortest route", "cheapest": "a cheapest route"}
SMALL = 12  # Cells or nodes. Hints are tried on such cases.
TYPICAL = 48  # The most in the replay of a pass.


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
    moves. With `tiles` the function is given a TileGrid instead. With `graphs` it is given weighted
    graphs, and may be as textbooks write it: for a dict, with no goal, returning costs or parents.

    >>> import mazelab as ml
    >>> ml.check_solver(ml.solvers.dfs, promise="shortest").problem
    'not-shortest'
    """
    require_function(function)
    look_up("promise", promise, PROMISES)
    shapes, tiles, graphs = flag("shapes", shapes), flag("tiles", tiles), flag("graphs", graphs)
    if shapes and tiles:
        raise ValueError("Tiles are always square. Choose shapes=True or tiles=True, not both.")
    if graphs and (shapes or tiles):
        raise ValueError(
            "A graph has no shape or tiles. With graphs=True, leave out shapes and tiles."
        )
    if graphs:
        return examine(partial(_judge_textbook, promise), function)
    return examine(
        lambda solver: require_routes(solver, maze_cases(shapes, tiles), promise), function
    )


def require_routes(answer: Answer, cases: Iterable[Case], promise: str = "any") -> Report:
    """In each case (maze, start, goal), the answer must return the promised route, or else None.

    This returns the report of a pass.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge, samples
    >>> @judge
    ... def thrifty(answer):
    ...     return require_routes(answer, samples.graph_cases(), "cheapest")
    >>> ml.check("thrifty", ml.solvers.bfs).slip
    'ignores-costs'
    """
    return _praise(_runs(answer, list(cases), promise, textbook=False), promise, "")


def _judge_textbook(promise: str, solver: Answer) -> Report:
    cases = as_it_is_written(solver, graph_cases())
    has_no_goal = len(cases[0].arguments) == 2
    if has_no_goal:  # It answers for every node at once, so each is a goal.
        cases = [
            Case(*case.arguments, ends=[case.start, goal], form=case.form)
            for case in cases
            for goal in case.maze
        ]
    given = f"a dict of {cases[0].form}" if cases[0].form else "a `Graph`"
    how = f" It was given each graph as {given}"
    if has_no_goal:
        how += ", with no goal"
    try:
        runs = _runs(solver, cases, promise, textbook=True)
    except Fault as fault:
        if (cases[0].form or has_no_goal) and fault.problem != "not-attempted":
            fault.message += f"{how}."
        raise
    kinds = dict.fromkeys(kind for run in runs for kind in readings(run.result, run.case) if kind)
    return _praise(runs, promise, f"{how}, and its result was read as {listed(list(kinds))}.")


def _runs(solver: Answer, cases: list[Case], promise: str, textbook: bool) -> list[Run]:
    diagnose, runs = partial(route_fault, promise, textbook), []
    small = [case for case in cases if len(case.maze.cells()) <= SMALL]
    with solver.while_it_finishes():
        for case in cases:
            runs += require(solver, [case], diagnose, SLIPS, small, key=lambda got: got is None)
    return runs


def _has_fewest_moves(run: Run) -> bool:
    moves = (
        part if isinstance(part, Real) else len(part) - 1
        for part in readings(run.result, run.case).values()
    )
    return set(moves) == {run.case.distances[run.case.goal]}


def _praise(runs: list[Run], promise: str, more: str) -> Report:
    found = PROMISES[promise]
    routed = [run for run in runs if run.case.goal in run.case.distances]
    if promise == "shortest" and not all(map(_has_fewest_moves, routed)):
        found = "a route with the fewest moves or the least cost"
    typical = max(
        routed or runs, key=lambda run: (run.case.maze.size <= TYPICAL, run.case.maze.size)
    )
    message = (
        f"In {len(runs)} trials, it found {found} whenever there was a route. When there was no "
        "route, it said so."
    )
    return Report(message + more, trace=typical.record)
