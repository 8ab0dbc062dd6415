"""Checks that tell a learner what went wrong, and show it. See docs/exercises.md."""

from mazelab.exercises.answers import Answer
from mazelab.exercises.borrowing import own_work
from mazelab.exercises.causes import Cause
from mazelab.exercises.counterexamples import check_counterexample
from mazelab.exercises.failures import hint_for
from mazelab.exercises.generators import check_generator
from mazelab.exercises.judging import check
from mazelab.exercises.registry import judge
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.results import as_route
from mazelab.exercises.solvers import check_solver
from mazelab.exercises.wording import show

__all__ = [
    "Answer",
    "Cause",
    "Fault",
    "Report",
    "as_route",
    "check",
    "check_counterexample",
    "check_generator",
    "check_solver",
    "hint_for",
    "judge",
    "own_work",
    "show",
]
