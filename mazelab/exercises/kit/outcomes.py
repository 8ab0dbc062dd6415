"""Is the result right? Drivers that run an answer on cases, and explain the first that fails."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from mazelab.exercises.kit.common import common_slips
from mazelab.exercises.kit.edits import edit_slips
from mazelab.exercises.kit.slips import Slips, Trials
from mazelab.exercises.report import Fault
from mazelab.exercises.results import WRONG_SHAPE, as_route
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.failures import failure
from mazelab.exercises.running.run import Run
from mazelab.exercises.wording import listed, show, tidy

Verify = Callable[..., object]
Model = Callable[..., Any]


def require_valid(
    answer: Answer,
    cases: Iterable[Case],
    verify: Verify,
    slips: Slips = (),
    *,
    key: Callable[[Any], Any] | None = lambda result: result,
    unchanged: bool = False,
) -> list[Run]:
    """Run each case, and have `verify(run, *arguments)` raise a Fault if the result is wrong.

    The fault's message ends a sentence that begins with the call and its result. `key` gives the
    part of a result that a wrong model must share, and is None for work that is done in place.
    With `unchanged`, the answer must leave its arguments as they were.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge
    >>> def is_factor(run, number):
    ...     if number % run.result:
    ...         raise Fault("no-factor", f"which does not divide {number}")
    >>> @judge
    ... def factor(answer):
    ...     require_valid(answer, [Case(4), Case(9)], is_factor)
    ...     return "It finds factors."
    >>> ml.check("factor", lambda number: 2).message
    '`your function(9)` returned `2`, which does not divide 9.'
    """
    return require(answer, cases, partial(fault_in, verify, unchanged=unchanged), slips, key=key)


def require_same(
    answer: Answer,
    cases: Iterable[Case],
    model: Model,
    problem: str = "wrong-result",
    slips: Slips = (),
    *,
    key: Callable[[Any], Any] = lambda result: result,
    drawn: Callable[..., dict[str, Any]] = lambda *arguments: {},
    unchanged: bool = False,
) -> list[Run]:
    """The answer must return what the model does, as far as `key` can tell.

    `drawn(*arguments)` gives the `marks`, `wall_marks` or `route` of a failing case's picture.

    >>> import mazelab as ml
    >>> from mazelab.exercises import Slip, judge
    >>> @judge
    ... def squaring(answer):
    ...     slips = [Slip("doubles", "That is twice the number.", lambda n: 2 * n)]
    ...     require_same(answer, map(Case, range(5)), lambda n: n * n, slips=slips)
    ...     return "It squares."
    >>> ml.check("squaring", lambda n: n + n).slip
    'doubles'
    """

    def verify(run: Run, *arguments: Any) -> None:
        wanted = model(*run.case.handed())
        if key(run.result) != key(wanted):
            raise Fault(problem, f"but the right answer is `{show(wanted)}`", **drawn(*arguments))

    return require_valid(answer, cases, verify, slips, key=key, unchanged=unchanged)


def _cell(item: Any) -> Any:
    if not (cells := as_route([item])):
        raise TypeError(f"`{show(item)}` is not a cell")
    return cells[0]


def require_items(
    answer: Answer,
    cases: Iterable[Case],
    model: Model,
    why_not: Callable[..., tuple[str, str]],
    slips: Slips = (),
    *,
    item: Callable[[Any], Any] = _cell,
    problem: str | None = None,
    repeats: bool = False,
    unchanged: bool = False,
) -> list[Run]:
    """The answer must give the model's items once each, in any order and any kind of collection.

    `why_not(item, *arguments)` gives the problem with an item too many, and the reason.
    `problem` takes the place of "missing" and "repeated". `item` reads one, by default as a cell.
    With `repeats`, an item may come twice.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge
    >>> @judge
    ... def every_cell(answer):
    ...     cases = [Case(ml.Maze(1, 2))]
    ...     require_items(answer, cases, ml.Maze.cells, lambda *_: ("outside", "is outside"))
    ...     return "It lists them all."
    >>> ml.check("every_cell", lambda maze: [maze.start]).problem
    'missing'
    """

    def counted(result: Any) -> Counter[Any]:
        items = map(item, result)
        return Counter(set(items) if repeats else items)

    def verify(run: Run, *arguments: Any) -> None:
        if not isinstance(run.result, Iterable):
            raise Fault("wrong-type", "not a list")
        got, wanted, maze = counted(run.result), counted(model(*run.case.handed())), run.case.maze

        def fault(problem: str, what: str, label: str, items: Iterable[Any]) -> Fault:
            cells = [each for each in items if maze and each in maze]
            return Fault(problem, what, marks={label: cells})

        if extra := sorted(set(got) - set(wanted)):
            name, reason = why_not(extra[0], *arguments)
            raise fault(name, f"but `{show(extra[0])}` {reason}", "should be left out", extra)
        if missing := sorted(wanted - got):
            what = f"which leaves out `{show(missing[0])}`"
            raise fault(problem or "missing", what, "left out", missing)
        if twice := sorted(got - wanted):
            what = f"which has `{show(twice[0])}` more than once"
            raise fault(problem or "repeated", what, "repeated", twice)

    draining = Answer(answer.function, answer.session, drains=True)
    return require_valid(draining, cases, verify, slips, key=counted, unchanged=unchanged)


def fault_in(verify: Verify, run: Run, unchanged: bool = False) -> Fault | None:
    """What is wrong with a run, if anything, in a whole sentence."""
    if run.error:
        return failure(run)
    try:
        if unchanged and run.changed:
            kind = "graph" if run.case.form else "input"
            raise Fault(f"changed-{kind}", "but it must not change its arguments")
        verify(run, *run.case.arguments)
    except Fault as raised:
        fault = raised
    except WRONG_SHAPE as error:
        fault = Fault("wrong-type", f"and the check cannot use that result ({tidy(str(error))})")
    else:
        return None
    did = [
        f"left the {kind.__name__} as `{show(each)}`"
        for each in run.changed
        for kind in (list, dict, set)
        if isinstance(each, kind)
    ]
    if run.result is not None or not did:
        did.insert(0, f"returned `{show(run.result)}`")
    opening = run.subject if run.case.carves else f"{run.subject} {listed(did)},"
    fault.message = f"{opening} {fault.message}."
    return fault


def require(
    answer: Answer,
    cases: Iterable[Case],
    diagnose: Callable[[Run], Fault | None],
    slips: Slips,
    trials: list[Case] | None = None,
    **options: Any,
) -> list[Run]:
    """Raise the first fault, with its picture, replay and hint. `trials` are for finding that."""
    cases, runs = list(cases), []
    for case in cases:
        runs.append(run := answer.run_case(case))
        if fault := diagnose(run):
            fault.details = evidence(run) | fault.details
            fault.details["marks"] = _with_given_cells(fault.details.get("marks", {}), case)
            is_plain = fault.problem in ("not-attempted", "too-slow")
            if not is_plain and (fault.cause or not fault.hint):
                further = Trials(answer, run, fault, trials or cases, diagnose, **options)
                further.explain([edit_slips, *slips, common_slips])
            raise fault
    return runs


def _with_given_cells(marks: dict[str, Any], case: Case) -> dict[str, Any]:
    """Add the cells of the call, where the picture has no S and G for them, and no other mark."""
    label, cells = "given", [each for each in case.arguments if case.maze and each in case.maze]
    if case.carves and case.ends != case.maze.cells()[:1]:
        label, cells = "root", list(case.ends)
    elif len(cells) > 1 or len(case.ends) > 1:
        return marks
    return {
        label: [cell for cell in cells if not any(cell in each for each in marks.values())]
    } | marks


def evidence(run: Run) -> dict[str, Any]:
    """What a report shows of a run."""
    case = run.case
    if isinstance(run.error, NotImplementedError):
        return {}
    return {
        "maze": run.maze if case.carves else case.picture(),
        "ends": case.on_tiles or (len(case.ends) == 2 and not case.carves),
        "printed": run.printed,
        "trace": run.record if case.has_maze else None,
    }
