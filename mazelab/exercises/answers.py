"""A learner's function in the hands of a judge."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from mazelab.exercises.causes import Cause
from mazelab.exercises.failures import result_of
from mazelab.exercises.report import Fault
from mazelab.exercises.running import Run, Session, name_of

MIN_CELLS = 7  # To finish nothing larger than 2×3 is too little to pass on.


class Answer:
    """A learner's function as a judge holds it. Call it like the function itself.

    A crash, an endless loop or an untouched stub ends the check with the right report.
    """

    def __init__(self, function: Callable[..., object], session: Session) -> None:
        self.function, self.session = function, session
        self.name = name_of(function)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.run(self.function, *arguments, **options)

    def run(self, function: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        """Call other code of the learner's under the same guard, such as an object's method."""
        return result_of(Run(self.session, function, arguments, options))

    def attempt(self, *arguments: Any, **options: Any) -> Run:
        """Like a call, but return the Run, whose `error` holds anything that was raised."""
        return Run(self.session, self.function, arguments, options)

    @property
    def last_run(self) -> Run:
        assert self.session.last, "Call the answer first."
        return self.session.last

    @property
    def call(self) -> str:
        """The latest call as text, with its arguments as they were beforehand."""
        return self.session.last.call if self.session.last else f"{self.name}()"

    @contextmanager
    def while_it_finishes(self, rest: str = "the cases from there on") -> Iterator[None]:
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
                f"It is slow, though: the check gave up waiting on {where}, so {rest} went untried."
            )
