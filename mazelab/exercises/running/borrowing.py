"""Noticing when an answer hands its work to a ready-made algorithm."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType

from mazelab.analysis import distances
from mazelab.analysis.measures import measure
from mazelab.core.solvers import flood_from
from mazelab.exercises.report import Fault
from mazelab.recording.guard.limits import Guard
from mazelab.recording.guard.owners import is_learners
from mazelab.recording.record import record_generator, record_solver
from mazelab.run import generate, solve
from mazelab.run.registry import GENERATORS, SOLVERS

_READY_MADE = {
    id(function.__code__)
    for function in (
        *(algorithm.function for algorithm in (*GENERATORS.values(), *SOLVERS.values())),
        *(generate, solve, record_generator, record_solver),
        *(distances, flood_from, measure),
    )
}
_GRAPH_LIBRARIES = "networkx.algorithms.", "scipy.sparse.csgraph.", "graphlib"


class Loans:
    """The first ready-made algorithm that the runs of a check have called."""

    def __init__(self, lessons_own: tuple[str, ...]) -> None:
        self.lessons_own = lessons_own
        self.first: str | None = None

    def on_call(self, frame: FrameType) -> None:
        code, caller = frame.f_code, frame.f_back
        if self.first or caller is None:
            return
        from_answer = is_learners(caller.f_code.co_filename)
        if id(code) in _READY_MADE:
            # `ml.stats` floods the maze too, and a learner may well use it to test their work.
            if from_answer or caller.f_code is Guard.run.__code__:
                self.first = f"mazelab's own `{code.co_name}`"
        elif (module := str(frame.f_globals.get("__name__"))).startswith(_GRAPH_LIBRARIES):
            self.first = f"an algorithm from {module.partition('.')[0]}"
        elif code.co_qualname in self.lessons_own and from_answer:
            elsewhere = code.co_filename != caller.f_code.co_filename
            if elsewhere and is_learners(code.co_filename):
                self.first = f"`{code.co_name}`, from another cell"


WATCHING: ContextVar[Loans | None] = ContextVar("loans", default=None)


@contextmanager
def own_work(*lessons_own: str) -> Iterator[None]:
    """Around a judge, or part of one: fail an answer that calls a ready-made solver or generator.

    `lessons_own` names the notebook's functions that would do the work too.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge, own_work
    >>> @judge
    ... @own_work()
    ... def any_search(search):
    ...     return ml.check_solver(search.function)
    >>> ml.check("any_search", ml.solvers.bfs).problem
    'borrowed'
    """
    loans = Loans(lessons_own)
    token = WATCHING.set(loans)
    try:
        yield
    finally:
        WATCHING.reset(token)
        if loans.first:  # Whatever else was found is a fault of the borrowed code.
            message = (
                f"It calls {loans.first}, but in this exercise you must write the algorithm "
                "yourself."
            )
            raise Fault("borrowed", message, maze=None)
