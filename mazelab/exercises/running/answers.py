"""A learner's function in the hands of a judge."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from mazelab.exercises.causes import Cause
from mazelab.exercises.report import Fault
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.failures import failure
from mazelab.exercises.running.run import Run, Session, name_of
from mazelab.exercises.running.state import leaving_no_trace

MIN_CELLS = 7  # To finish nothing larger than 2×3 is too little to pass on.


class Answer:
    """A learner's function as a judge holds it. Call it like the function itself.

    A crash, an endless loop or an untouched stub ends the check with the right report.
    """

    def __init__(self, function: Callable[..., Any], session: Session, drains: bool = False):
        self.function, self.session, self.drains = function, session, drains
        self.name = name_of(function)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.run(self.function, *arguments, **options)

    def run(self, function: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        """Call other code of the learner's under the same guard, such as an object's method."""
        run = Run(self.session, function, arguments, options)
        if run.error:
            raise failure(run)
        return run.result

    def attempt(self, *arguments: Any, **options: Any) -> Run:
        """Like a call, but return the Run, whose `error` holds anything that was raised."""
        return Run(self.session, self.function, arguments, options)

    def run_case(self, case: Case) -> Run:
        """Like `attempt`, with copies of the case's arguments."""
        return Run(self.session, self.function, case.handed(), {}, case, self.drains)

    def afresh(self, case: Case, change: Callable[..., Any] | None = None) -> Run:
        """A run that leaves no mark on the check or the learner's variables, with no spare time.

        A `change` is called in the function's place, with that function as its first argument.
        """
        session = Session(self.session.slots)
        session.prepare = self.session.prepare
        function = partial(change, self.function) if change else self.function
        with leaving_no_trace(session.slots):
            return Answer(function, session, self.drains).run_case(case)

    @property
    def last_run(self) -> Run:
        assert self.session.last, "Call the answer first."
        return self.session.last

    @property
    def call(self) -> str:
        """The latest call as text, with its arguments as they were beforehand."""
        return self.session.last.call if self.session.last else f"{self.name}()"

    @contextmanager
    def while_it_finishes(self, rest: str = "the remaining cases") -> Iterator[None]:
        """Around cases of growing size: leave off, and say so, where the answer is too slow."""
        try:
            yield
        except Fault as fault:
            if fault.cause is not Cause.SLOW or self.last_run.cells < MIN_CELLS:
                raise
            maze = self.last_run.maze
            where = (
                f"a maze of {maze.rows}×{maze.cols}" if hasattr(maze, "rows") else "a larger case"
            )
            self.session.untried.append(
                f"But it is slow: the check stopped waiting for it on {where}, and skipped {rest}."
            )
