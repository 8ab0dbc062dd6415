"""Turning a judge and a learner's answer into a report."""

import inspect
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazelab.core import count
from mazelab.core.inputs import wrong
from mazelab.exercises.causes import Cause
from mazelab.exercises.judging.check_files import current_digest
from mazelab.exercises.judging.dependence import cells_behind
from mazelab.exercises.judging.registry import Judge, find_judge
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.results import WRONG_SHAPE
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.run import Session, name_of
from mazelab.exercises.running.state import (
    Slot,
    Snapshot,
    find_slots,
    has_contents,
    leaving_no_trace,
)
from mazelab.exercises.wording import listed, show, tidy


def check(exercise: str, *answers: Any) -> Report:
    """Check the answer to one of the lessons' exercises, as in `check("swap_pop", swap_pop)`.

    >>> import mazelab as ml
    >>> ml.check("swap_pop", lambda items, index: items.pop(index)).problem
    'too-many-moves'
    """
    if not isinstance(exercise, str):
        advice = 'Write check("name", answer). To test any solver, use check_solver.'
        raise wrong("The first argument", "the name of an exercise", exercise, advice)
    found = find_judge(exercise)
    parameters = inspect.signature(found).parameters
    try:
        inspect.signature(found).bind(*answers)
    except TypeError:
        raise TypeError(
            f"This check needs {count(len(parameters), 'answer')}: "
            f'check("{exercise}", {", ".join(parameters)}).'
        ) from None
    for answer, parameter in zip(answers, parameters.values(), strict=False):
        if parameter.annotation is Answer:
            require_function(answer)
    report = examine(found, *answers)
    if not report.ok:
        return report
    return replace(report, judges={exercise: current_digest(exercise, Path())})


def require_function(value: Any) -> None:
    if not callable(value):
        raise TypeError(
            f"The check needs a function, not {show(value)}. Pass only its name, with no quotes or "
            "brackets."
        )


def examine(judge: Judge, *answers: Any) -> Report:
    """Run a judge, leaving the learner's variables and the global random state as they were."""
    slots = find_slots([answer for answer in answers if callable(answer)])
    with leaving_no_trace(slots) as original:
        session, changed = Session(slots), set[str]()
        session.review = lambda: changed.update(slot.label for slot in original.changed())
        report = _verdict(judge, answers, session)
        if report.problem not in (None, "not-attempted") and report.cause is not Cause.SHARED_LIST:
            culprits = _leftovers(judge, answers, report, original, changed)
            if culprits:
                report = _blame(report, culprits)
    names = [name_of(answer) for answer in answers if callable(answer)]
    sources = [*answers, judge] if inspect.isfunction(judge) else answers
    cells = cells_behind(sources) if report.ok else []  # Only a pass stores them.
    return replace(report, name=" with ".join(names) or "your answer", cells=cells)


def _verdict(judge: Judge, answers: tuple[Any, ...], session: Session) -> Report:
    if any(answer is ... for answer in answers):
        return Report("Replace `...` with your answer, and check again.", "not-attempted")
    try:
        outcome = judge(*(Answer(each, session) if callable(each) else each for each in answers))
    except Fault as fault:
        maze = fault.details.get("maze", session.last and session.last.maze)
        seen: dict[str, Any] = {"maze": maze, "printed": _printed(session, maze, fault.message)}
        seen |= {"cause": fault.cause, "slip": fault.slip, "raised": fault.raised}
        report = Report(fault.message, fault.problem, fault.hint, **(seen | fault.details))
        return replace(report, maze=None if report.maze is None else report.maze.copy())
    except WRONG_SHAPE as error:
        if session.last is None:
            raise
        return Report(  # No judge can foresee every shape of result.
            f"`{session.last.call}` returned `{show(session.last.result)}`, and the check could "
            f"not use that result ({tidy(str(error))}).",
            "wrong-type",
        )
    report = outcome if isinstance(outcome, Report) else Report(outcome)
    untried = " ".join(filter(None, [report.untried, *session.untried]))
    if report.ok and untried:  # A report from an inner check may end with its own part already.
        praise = report.message.removesuffix(report.untried).rstrip()
        return replace(report, message=f"{praise} {untried}", untried=untried)
    return report


def _printed(session: Session, maze: Any, message: str) -> str:
    """By the run that failed, which need not be the last: a judge may try more, to find a hint."""
    runs = [run for run in session.printing if run.maze is None or run.maze == maze]
    run = next((run for run in runs if run.call in message), runs[-1] if runs else None)
    if run is None or run.maze is not None or run.call in message:
        return run.printed if run else ""
    return f"(In the call {run.call})\n{run.printed}"


def _leftovers(
    judge: Judge, answers: tuple[Any, ...], report: Report, original: Snapshot, changed: set[str]
) -> list[Slot]:
    """The remembered values that are to blame: wiped before each call, the fault goes away."""
    slots = [slot for slot, _, _ in original.saved]
    original.restore()
    # The learner's own trials may have filled these before the check began.
    stale = [slot for slot in slots if has_contents(slot) and _looks_like_marks(slot, changed)]
    trials: list[list[Slot]] = ([[]] if changed else []) + ([stale] if stale else [])
    for emptied in trials:
        original.restore()
        for slot in emptied:
            slot.read().clear()
        clean, session, written = Snapshot(slots), Session(slots), set[str]()
        session.prepare = clean.restore
        session.review = lambda: written.update(s.label for s in clean.changed())  # noqa: B023
        again = _verdict(judge, answers, session)
        refilled = all(slot.label in written for slot in emptied)
        if written and refilled and again.message != report.message:
            return [slot for slot in slots if slot.label in written]
    return []


def _looks_like_marks(slot: Slot, changed: set[str]) -> bool:
    return slot.label in changed or slot.is_default or isinstance(slot.read(), set)


def _blame(report: Report, culprits: list[Slot]) -> Report:
    places = listed(sorted(slot.label for slot in culprits))
    message = f"{report.message} Data from an earlier call is still in {places}."
    if any(slot.is_default for slot in culprits):
        hint = (
            "A default value such as `[]` or `set()` is made only once, when `def` runs, so every "
            "call shares it. Use None as the default, and make a new value inside the function."
        )
    else:
        hint = "Create it inside the function, so that every call starts with a new one."
    return replace(report, message=message, hint=hint, slip="state-left-over")
