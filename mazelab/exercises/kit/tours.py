"""Judging a tour: a walk from the start to every cell within reach, and home again."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from mazelab.core import Cell
from mazelab.exercises.kit.outcomes import require_valid
from mazelab.exercises.kit.slips import Slip, Trials
from mazelab.exercises.report import Fault
from mazelab.exercises.results import as_route
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run


def require_tours(answer: Answer, cases: Iterable[Case]) -> list[Run]:
    """The answer must return a walk through all n cells within reach, in 2(n - 1) moves.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge
    >>> @judge
    ... def touring(answer):
    ...     require_tours(answer, [Case(ml.generate(1, 2))])
    ...     return "It comes home."
    >>> ml.check("touring", lambda maze: maze.cells()).problem
    'wrong-ends'
    """
    return require_valid(answer, cases, _verify, [_slips])


def _verify(run: Run, maze: Any, *_: Any) -> None:
    walk, start, within_reach = as_route(run.result), run.case.start, run.case.distances
    if not walk or not all(cell in maze for cell in walk):
        raise Fault("wrong-type", "not a list of the maze's cells, beginning at the start")
    fault = partial(Fault, route=walk, marks={"start": [start]})
    if walk[0] != start:
        raise fault("wrong-ends", f"which does not begin at the start, {start}")
    for move, (a, b) in enumerate(pairwise(walk), start=1):
        if b not in maze.exits(a):
            did = f"lists {a} twice in a row" if a == b else f"goes from {a} to {b} with no passage"
            raise fault("jump", f"which {did}, at move {move}", route=walk[:move])
    if missed := [cell for cell in within_reach if cell not in walk]:
        what = f"which never enters {missed[0]}"
        raise fault("missed", what, marks={"not visited": missed})
    if walk[-1] != start:
        raise fault("wrong-ends", f"which ends at {walk[-1]}, not at the start")
    if (moves := len(walk) - 1) > (enough := 2 * (len(within_reach) - 1)):
        hint = (
            "Visit every cell beyond a passage before you come back through it. Step into a "
            "visited cell only to go back the way you came."
        )
        what = f"which has {moves} moves, but {enough} are enough"
        raise fault("too-long", what, hint)


def _stays_at_dead_ends(run: Run) -> bool:
    """Whether the first cell to come twice in a row has no way on."""
    walk: list[Cell] = run.result
    moves = [move for move, (a, b) in enumerate(pairwise(walk), start=1) if a == b]
    return set(run.maze.exits(walk[moves[0]])) <= set(walk[: moves[0]])


def _slips(trials: Trials) -> Iterator[Slip]:
    if len(trials.run.case.distances) == 1:
        return  # With one cell there is no step back, and these hints are about those.
    yield Slip(
        "no-steps-back",
        "It lists each cell only the first time that it gets there. The walk must also include "
        "each step back.",
        when=lambda run: sorted(run.result) == sorted(run.case.distances),
    )
    yield Slip(
        "lists-the-cell-left",
        "That is where the walk has to turn back. For a step back, add the cell that you return "
        "to, not the cell that you leave.",
        when=_stays_at_dead_ends,
        problem="jump",
    )
