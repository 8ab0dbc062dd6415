"""Telling slow code from endless code, by counting its lines and never by timing them.

A check's cases grow by small steps. From one to the next, even cubic code runs each line only some
tens of times more often, whereas an endless loop soon outdoes any earlier run.
"""

from collections import Counter

GROWTH = 200  # A line that runs this many times more than it ever has is taken to be stuck.
SPARE_STEPS = 2_000_000  # For all the runs of one check, beyond their own budgets.

Tally = Counter[int | str]  # Visits by line number, and "events", which counts libraries too.


class Pace:
    """The most that a finished run of the check has needed."""

    def __init__(self) -> None:
        self._most = Tally()
        self._spare = SPARE_STEPS

    def note_finished(self, tally: Tally) -> None:
        self._most |= tally

    def explains(self, tally: Tally) -> bool:
        """Whether an unfinished run is still in proportion to those that finished."""
        most = self._most
        return bool(most) and all(n <= GROWTH * max(most[key], 1) for key, n in tally.items())

    def more_steps(self, tally: Tally) -> int:
        """How many further lines to allow a run that has used up its budget."""
        steps = min(self._spare, 10_000) if self.explains(tally) else 0
        self._spare -= steps
        return steps
