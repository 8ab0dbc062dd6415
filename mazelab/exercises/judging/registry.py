"""The judges that `check` knows by name: the course's, and those that a lecturer writes."""

import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from typing import TypeVar

from mazelab.exercises.judging.check_files import MODULES, declared_judges, load_judge
from mazelab.exercises.report import Report
from mazelab.run.paths import CHECKS

Judge = Callable[..., str | Report]
J = TypeVar("J", bound=Judge)

_COURSE_MODULES = "mazelab.notebooks.checks."
_course: dict[str, Judge] = {}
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
    if module.startswith(_COURSE_MODULES):
        if (first := _course.setdefault(name, function).__module__) != module:
            raise ValueError(f"{first} already has a judge called {name}.")
        return function
    if module.startswith(MODULES):
        # A file named as one of the course's is an edited copy, and is meant to replace it.
        same_file = _COURSE_MODULES + module.removeprefix(MODULES)
        if name in course_judges() and course_judges()[name].__module__ != same_file:
            _warn(name, "The course")
        return function
    if name in course_judges():
        _warn(name, "The course")
    elif name in _own and _own[name].__module__ != function.__module__:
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


class _Judges(Mapping[str, Judge]):
    """Those defined in this Python come first, then those in `checks/`, then the course's."""

    def __init__(self) -> None:
        self.files = declared_judges()
        self.names = sorted({*_own, *self.files, *course_judges()})

    def __getitem__(self, name: str) -> Judge:
        if name in self.files and name not in _own:
            return load_judge(name, self.files[name])
        return _own.get(name) or course_judges()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


def judges() -> Mapping[str, Judge]:
    return _Judges()


@cache
def course_judges() -> dict[str, Judge]:
    """Load the checks that came with the package."""
    for path in sorted(CHECKS.glob("*.py")):
        spec = spec_from_file_location(_COURSE_MODULES + path.stem, path)
        assert spec and spec.loader
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
    return _course
