"""Explaining a run that did not return: not attempted, crashed, too slow, or never ending."""

import ast
import inspect
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from mazelab.core import count
from mazelab.core.randomness import EmptyListError
from mazelab.core.solvers.routes import NoParentError
from mazelab.exercises.causes import Cause, cause_of
from mazelab.exercises.report import Fault, Line
from mazelab.exercises.running.run import MAX_DEPTH, Run, line_of
from mazelab.exercises.running.trees import parsed
from mazelab.exercises.wording import listed, show, tidy
from mazelab.recording.guard.limits import Limit
from mazelab.run.as_typed import TypedGraph

MANY_EXPANSIONS = 50
NOT_ATTEMPTED = (
    "Replace `raise NotImplementedError` with your own code, run that cell, and check again. "
    "The rest of the lesson works without it."
)


def failure(run: Run) -> Fault:
    """The fault of a run that raised."""
    error, limit, said = run.error, run.guard.limit, run.subject
    assert error is not None
    if limit is Limit.EMPTY_QUEUE:
        message = (
            f"{said} waits for an item from an empty queue, but nothing will ever be put in it."
        )
        return Fault("never-ends", message, cause=Cause.EMPTY_QUEUE, line=run.error_line)
    if limit is Limit.WAITING:
        message = f"{said} waits for another thread, but it has not started one."
        return Fault("never-ends", message, line=run.error_line)
    if run.slow:
        message = (
            f"{said} had not finished when the check stopped waiting. It finished the earlier "
            "cases, so it is probably slow, and not in an infinite loop."
        )
        return Fault("too-slow", message, cause=Cause.SLOW)
    if isinstance(error, RecursionError) or limit is Limit.DEPTH or (limit and run.deepest > 500):
        return _endless_recursion(run)
    if limit or isinstance(error, MemoryError):
        return _endless_loop(run)
    if isinstance(error, NotImplementedError):
        return Fault("not-attempted", NOT_ATTEMPTED, maze=None)
    if isinstance(error, TypeError) and not run.codes and (fault := _wrong_signature(run)):
        return fault
    is_own = isinstance(error, NoParentError)  # A KeyError that can speak for itself.
    text = tidy(str(error)).replace(TypedGraph.__name__, "dict")  # As the learner knows it.
    if isinstance(error, KeyError) and error.args and not is_own:
        text = show(error.args[0])
    if isinstance(error, EmptyListError):  # Its remedy suits a direct call, but hides this cause.
        text = text.partition(". ")[0]
    kind = "KeyError" if is_own else type(error).__name__
    raised = f"{kind}: {text}" if text else kind
    cause, line = cause_of(error), run.error_line
    if cause is Cause.NONE_VALUE and line and "terrain" in line.text:
        cause = Cause.NO_TERRAIN
    message = f"{said} stopped with {raised.rstrip('.')}."
    return Fault("crashed", message, cause=cause, raised=type(error), line=line)


@contextmanager
def hint_for(reason: Cause | type[BaseException], hint: str) -> Iterator[None]:
    """Give a judge's own hint to a fault with that cause, or to a crash of that type.

    >>> try:
    ...     with hint_for(KeyError, "Is the cell in the dict?"):
    ...         raise Fault("crashed", "It stopped.", raised=KeyError)
    ... except Fault as fault:
    ...     print(fault.hint)
    Is the cell in the dict?
    """
    try:
        yield
    except Fault as fault:
        if reason in (fault.cause, *(fault.raised or object).__mro__):
            fault.explain(fault.slip or fault.problem, hint)
        raise


def _wrong_signature(run: Run) -> Fault | None:
    signature = inspect.signature(run.function)
    try:
        signature.bind(*run.arguments)
    except TypeError:
        return Fault(
            "crashed",
            f"The check calls `{run.call}`, with {count(len(run.arguments), 'argument')}, but "
            f"your function is defined as `{run.name}({', '.join(signature.parameters)})`.",
            "Give it one parameter for each argument, in that order. Any other parameters need "
            "default values.",
            maze=None,
            trace=None,
        )
    return None


def _endless_recursion(run: Run) -> Fault:
    lines = [line for frame, number in run.frames if (line := line_of(frame, number))]
    # The line where the stack happened to run out is chance. Those that repeat are the cause.
    line = min((each for each in set(lines) if lines.count(each) > 20), default=None)
    hint = None
    if run.cells >= MAX_DEPTH / 3:  # At up to three calls a cell, correct code gets this deep.
        hint = (
            "In a maze this large, a corridor can be too long for Python's call stack. Use a list "
            "as your own stack, instead of recursion."
        )
    return Fault(
        "never-ends",
        f"{run.subject} went hundreds of calls deep, because "
        f"`{line.function if line else run.name}` kept calling itself. So the check stopped it.",
        hint,
        cause=Cause.RECURSION,
        line=line,
    )


def _endless_loop(run: Run) -> Fault:
    message = f"{run.subject} was still running long after it should have finished"
    if run.guard.limit is Limit.CLOCK:
        message += " (it reached the time limit)"
    sizes = {
        name: len(value)
        for frame, _ in run.frames
        if line_of(frame)
        for name, value in frame.f_locals.items()
        if isinstance(value, list | deque | set | dict | str) and len(value) > 1_000
    }
    growing = f", and `{min(sizes)}` kept growing" if sizes else ""
    cause = Cause.SWELLING if sizes else None
    often = [
        place for place, times in Counter(map(show, run.looked)).items() if times > MANY_EXPANSIONS
    ]
    if often:
        growing += f". It expanded {listed(sorted(often)[:3])} again and again"
    return Fault("never-ends", f"{message}{growing}.", cause=cause, line=_stuck_loop(run))


def _stuck_loop(run: Run) -> Line | None:
    """The head of the outermost loop that was still turning when the run was stopped."""
    around = []
    for frame, number in run.frames:
        for node in ast.walk(parsed(frame.f_code)) if line_of(frame) else ():
            is_loop = isinstance(node, ast.While | ast.For)
            if is_loop and node.lineno <= number <= node.end_lineno:  # type: ignore[attr-defined]
                around.append((frame, node.lineno))  # type: ignore[attr-defined]
    for frame, head in around:
        if run.last_visit.get(head, 0) > run.guard.steps / 2 > 10:
            return line_of(frame, head)
    return line_of(*around[-1]) if around else run.error_line
