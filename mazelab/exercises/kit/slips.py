"""A named mistake, and the trials that show whether an answer has made it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mazelab.exercises.causes import Cause
from mazelab.exercises.kit.turns import biases, turns_of
from mazelab.exercises.report import Fault
from mazelab.exercises.results import WRONG_SHAPE
from mazelab.exercises.rules import TRAITS, Rule
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run
from mazelab.exercises.wording import show

TELLING_TURNS = 8  # A wrong rule must have left out a move this often, to be more than chance.
FITTING_ERRORS = 3
MOST_ENDLESS_EVENTS = 3_000_000  # Lines and calls in runs that had to be stopped: a few seconds.
TELLING_FAILURES = 8

Change = Callable[..., Any]  # Called as change(function, *arguments), in place of the function.


class TooCostlyError(Exception):
    """The trials have run long enough, so there will be no hint."""


class Slip(NamedTuple):
    """A mistake, with its hint. The hint is given only if all the evidence named here holds."""

    name: str | Cause
    hint: str = ""  # A Cause has one of its own.
    model: Callable[..., Any] | None = None  # It gives what this gives, in every case.
    cure: Change | None = None  # With this change, it passes every case.
    ignores: Change | None = None  # This change makes no difference to its results.
    rule: Rule | None = None  # Its every move follows this rule.
    when: Callable[[Run], Any] | None = None  # This is true of every run with the same problem.
    only: Callable[..., Any] | None = None  # It fails in just the cases whose arguments pass this.
    problem: str | None = None  # The fault is this one.


# Where a hint must name a line or a cell, a function of the trials makes the slips.
Slips = Iterable["Slip | Callable[[Trials], Iterable[Slip]]"]


@dataclass
class Trials:
    """Further runs of an answer that has failed. They leave no mark on the learner or the check."""

    answer: Answer
    run: Run  # The one that failed.
    fault: Fault
    cases: list[Case]
    diagnose: Callable[[Run], Fault | None]
    key: Any = show  # The part of a result that a wrong model must share.
    traits: Mapping[str, Rule] = field(default_factory=TRAITS.copy)
    _outcomes: dict[Case, tuple[Run, Fault | None]] = field(default_factory=dict)
    _endless_events: int = 0

    def explain(self, slips: Slips) -> None:
        """Give the fault the hint of the first slip that the trials bear out."""
        for row in slips:
            # A slip that cannot make sense of the answer or its results is not the answer's slip.
            with suppress(*WRONG_SHAPE, SyntaxError, TooCostlyError):
                found = [row] if isinstance(row, Slip) else row(self)
                if slip := next(filter(self.bear_out, found), None):
                    self.fault.explain(slip.name, slip.hint)
                    return

    def bear_out(self, slip: Slip) -> bool:
        tests: list[tuple[Any, Callable[[Any], bool]]] = [
            (slip.problem, self.fault.problem.__eq__),
            (slip.when, self.show),
            (slip.only, self.fail_only),
            (slip.model, self.act_like),
            (slip.rule, self.obey),
            (slip.ignores, self.ignore),
            (slip.cure, self.are_cured),
        ]
        try:
            return all(test(evidence) for evidence, test in tests if evidence)
        except WRONG_SHAPE:
            return False

    def attempt(self, case: Case, change: Change | None = None) -> Run:
        if self._endless_events > MOST_ENDLESS_EVENTS:
            raise TooCostlyError
        run = self.answer.afresh(case, change)
        if run.guard.stopped:
            self._endless_events += run.guard.events
        return run

    def outcomes(self, cases: Iterable[Case] = ()) -> Iterator[tuple[Run, Fault | None]]:
        """The failing run, and then one for each case. Few are needed to rule a slip out."""
        yield self.run, self.fault
        for case in cases or self.cases:
            if case not in self._outcomes:
                run = self.attempt(case)
                self._outcomes[case] = run, self.diagnose(run)
            yield self._outcomes[case]

    def runs(self) -> Iterator[Run]:
        return (run for run, _ in self.outcomes())

    def show(self, test: Callable[[Run], Any]) -> bool:
        problem = self.fault.problem
        return all(
            test(run) for run, fault in self.outcomes() if fault and fault.problem == problem
        )

    def fail_only(self, test: Callable[..., Any]) -> bool:
        # A failing run may be an endless one, so those come last, and a sample will do.
        failing = [case for case in self.cases if test(*case.arguments)]
        passing = [case for case in self.cases if case not in failing]
        outcomes = self.outcomes(passing + failing[:: len(failing) // TELLING_FAILURES + 1])
        return all(bool(fault) == bool(test(*run.case.arguments)) for run, fault in outcomes)

    def act_like(self, model: Callable[..., Any]) -> bool:
        return all(
            not run.error and self.key(run.result) == self.key(model(*run.case.handed()))
            for run in self.runs()
        )

    def ignore(self, change: Change) -> bool:
        results = set()
        for run in self.runs():
            other = self.attempt(run.case, change)
            if (type(run.error), show(run.result)) != (type(other.error), show(other.result)):
                return False
            results.add(show(run.result))
        return len(results - {"None"}) > 1  # Or else it ignores everything.

    def are_cured(self, change: Change) -> bool:
        cases = self.run.case, *self.cases
        return not any(self.diagnose(self.attempt(case, change)) for case in cases)

    def obey(self, rule: Rule) -> bool:
        """A rule that leaves out no move is one of chances, so the picks must fit those."""
        turns = []
        for run in self.runs():
            for turn in turns_of(run):
                if not turn.takes(rule(turn)):
                    return False
                turns.append(turn)
        if telling := sum(not set(turn.frontier) <= set(rule(turn)) for turn in turns):
            return telling >= TELLING_TURNS
        return bool(turns) and max(biases(turns, rule, self.traits)).errors < FITTING_ERRORS
