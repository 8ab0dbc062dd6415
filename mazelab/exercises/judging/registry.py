"""The judges that `check` knows by name: the course's, and those that a lecturer writes."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mazelab.core.inputs import look_up
from mazelab.exercises.judging.check_files import (
    MODULES,
    course_judges,
    declared_judges,
    load_judge,
)
from mazelab.exercises.report import Report

Judge = Callable[..., str | Report]
J = TypeVar("J", bound=Judge)

_own: dict[str, Judge] = {}


def judge(function: J) -> J:
    """Register a function with `check`, under its own name. Defining it again replaces it.

    It is given an Answer for each function of the learner's, and any other value as it is. It
    raises a Fault at the first thing wrong, or returns a sentence of praise or a whole Report.

    >>> import mazelab as ml
    >>> from mazelab.exercises import Fault, judge
    >>> @judge
    ... def doubling(double):
    ...     if double(4) != 8:
    ...         raise Fault("wrong-number", f"`{double.call}` should be 8.")
    ...     return "It doubles."
    >>> ml.check("doubling", lambda number: number + 2).problem
    'wrong-number'
    """
    name, module = function.__name__, str(function.__module__)
    in_course = [MODULES + path.stem for path in course_judges().get(name, [])]
    # An edited copy of one of the course's files has its name, and is meant to replace it.
    if in_course and module not in in_course:
        _warn(name, "The course")
    if not module.startswith(MODULES):
        if not in_course and name in _own and _own[name].__module__ != module:
            _warn(name, _own[name].__module__)
        _own[name] = function
    return function


def _warn(name: str, owner: str) -> None:
    message = (
        f'{owner} already has a judge called "{name}". Until Python restarts, check("{name}", ...) '
        "uses this one instead. To keep both, give yours another name."
    )
    with warnings.catch_warnings(action="always"):  # On every run of the cell, not only the first.
        warnings.warn(message, stacklevel=3)


def find_judge(name: str) -> Judge:
    """Those defined in this Python come first, then those in `checks/`, then the course's."""
    files = declared_judges(Path())  # A kernel starts in its notebook's folder.
    look_up("exercise", name, dict.fromkeys(sorted({*_own, *files})))
    return _own.get(name) or load_judge(name, files[name])
