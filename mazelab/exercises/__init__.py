"""The kit that judges are built from, and the checks built with it. See docs/exercises.md."""

from mazelab.core import count
from mazelab.exercises import rules, samples
from mazelab.exercises.causes import Cause
from mazelab.exercises.generators.check import check_generator, require_generator
from mazelab.exercises.judging.check import check
from mazelab.exercises.judging.registry import judge
from mazelab.exercises.kit.order import require_fair, require_legal
from mazelab.exercises.kit.outcomes import require_items, require_same, require_valid
from mazelab.exercises.kit.slips import Slip
from mazelab.exercises.kit.tours import require_tours
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.results import as_route
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.borrowing import own_work
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.failures import hint_for
from mazelab.exercises.running.run import Run
from mazelab.exercises.solvers.check import check_solver, require_routes
from mazelab.exercises.solvers.counterexamples import check_counterexample
from mazelab.exercises.wording import show

__all__ = [
    "Answer",
    "Case",
    "Cause",
    "Fault",
    "Report",
    "Run",
    "Slip",
    "as_route",
    "check",
    "check_counterexample",
    "check_generator",
    "check_solver",
    "count",
    "hint_for",
    "judge",
    "own_work",
    "require_fair",
    "require_generator",
    "require_items",
    "require_legal",
    "require_routes",
    "require_same",
    "require_tours",
    "require_valid",
    "rules",
    "samples",
    "show",
]
