"""Is it that algorithm? Drivers for the first illegal move, and for a fair pick."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from mazelab.core import Place
from mazelab.exercises.kit.kinds import kind_slips
from mazelab.exercises.kit.outcomes import evidence, fault_in, require
from mazelab.exercises.kit.slips import Slips, Trials
from mazelab.exercises.kit.turns import biases, turns_of
from mazelab.exercises.report import Fault
from mazelab.exercises.rules import TRAITS, Rule
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run

MAX_STANDARD_ERRORS = 4.5


def require_legal(
    answer: Answer,
    cases: Iterable[Case],
    rule: Rule,
    problem: str,
    demand: str,
    slips: Slips = (),
    *,
    like: str = "",
    moves: Callable[[Run], Iterable[Any]] = lambda run: run.moves,
    label: Callable[[Case, Place], object] = lambda case, place: place,
) -> list[Run]:
    """Each move must be one that the rule allows. `demand` says the rule in words.

    The moves are a generator's carves, or a search's expansions. `label` names a place.
    `like` adds the usual slips of "prim", "cell_prim" or "backtracker".

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge, rules, samples
    >>> @judge
    ... def deep(answer):
    ...     cases, demand = samples.blanks([(3, 3)]), "It must continue from the newest cell"
    ...     require_legal(answer, cases, rules.newest, "wrong-order", demand)
    ...     return "It is depth first."
    >>> ml.check("deep", ml.generators.prim).problem
    'wrong-order'
    """

    def verify(run: Run, *_: Any) -> None:
        case, run.moves = run.case, list(moves(run))
        if case.carves and _opened(run) > len(run.passages):
            what = "opened walls without `maze.carve(a, b)`, so the check cannot follow its order"
            raise Fault(problem, what)
        for number, turn in enumerate(turns_of(run), start=1):
            if turn.takes(legal := rule(turn)):
                continue
            move, due = turn.move, legal[0] if legal else (None, None)
            if case.carves:
                what = f"opened the wall between {move[0]} and {move[1]} in carve {number}"
                details = up_to(run, number)
                details["wall_marks"] |= {"could be next": legal}
            else:
                what = f"but it expanded {label(case, move)} before {label(case, due[1])}"
                details = {"marks": {"too soon": [move], "should come first": [due[1]]}}
            raise Fault(problem, f"{what}. {demand}", **details)

    return require(answer, cases, partial(fault_in, verify), [*slips, *kind_slips(like)])


def require_fair(
    answer: Answer,
    cases: Iterable[Case],
    rule: Rule,
    problem: str,
    slips: Slips = (),
    *,
    like: str = "",
    traits: Mapping[str, Rule] = TRAITS,
    first: int | None = None,
    slack: Mapping[str, float] = {},
) -> None:
    """Each wall that the rule allows must be as likely as any other, in the `first` carves.

    Each trait is a rule too, with words for it. A share within its `slack` never counts.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge, rules, samples
    >>> @judge
    ... def even(answer):
    ...     require_fair(answer, samples.blanks([(8, 8)]), rules.growing, "unfair")
    ...     return "Every wall has the same chance."
    >>> ml.check("even", ml.generators.backtracker).problem
    'unfair'
    """
    demand = "The algorithm cannot open that wall next"
    runs = require_legal(answer, cases, rule, problem, demand, moves=lambda run: run.moves[:first])
    turns = [turn for run in runs for turn in turns_of(run)]
    found = [
        each
        for each in biases(turns, rule, traits)
        if abs(each.seen - each.fair) > slack.get(each.trait, 0)
    ]
    if found and (worst := max(found)).errors > MAX_STANDARD_ERRORS:
        run = runs[0]
        message = (
            f"`{answer.name}` does not choose its walls as the algorithm does. Of {len(turns):,} "
            f"carves, {worst.seen:.0%} {worst.trait}. With a fair random choice, that would be "
            f"about {worst.fair:.0%}."
        )
        fault = Fault(problem, message, **evidence(run) | up_to(run, len(run.moves)))
        raise explained(fault, answer, runs, [*slips, *kind_slips(like)], traits)


def explained(
    fault: Fault, answer: Answer, runs: list[Run], slips: Slips, traits: Mapping[str, Rule] = TRAITS
) -> Fault:
    """A fault that shows only in many runs together, with the hint of a rule that they follow."""
    known: Any = {run.case: (run, None) for run in runs[1:]}
    trials = Trials(answer, runs[0], fault, list(known), lambda run: None, None, traits, known)
    trials.explain(slips)
    return fault


def _opened(run: Run) -> int:
    return len(run.maze.passages()) - len(run.before.passages())


def up_to(run: Run, number: int) -> dict[str, Any]:
    """The picture and the replay of a generator's run, as far as that carve."""
    maze, walls = run.before.copy(), list(run.passages)[:number]
    for wall in walls:
        maze.carve(*wall)
    return {
        "maze": maze,
        "wall_marks": {f"carve {number}": walls[-1:]},
        "line": run.passages[walls[-1]],
        "trace": partial(run.record, carves=number),
    }
