"""Going through a run move by move, and measuring whether its picks were fair."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mazelab.exercises.rules import Edges, Rule, Turn
from mazelab.exercises.running.run import Run


def turns_of(run: Run) -> Iterator[Turn]:
    case = run.case
    around = case.maze.neighbors if case.carves else case.maze.exits
    new = case.ends if case.carves else []
    frontier: Edges = [] if case.carves else [(None, case.start)]
    reached = set[Any]()
    for number, move in enumerate(run.moves):
        reached.update(new)
        frontier = frontier + [(a, b) for a in new for b in around(a)]
        frontier = [(a, b) for a, b in frontier if b not in reached]
        yield Turn(case, move, run.moves[:number], frontier)
        new = [place for place in (move if case.carves else [move]) if place not in reached]


class Bias(NamedTuple):
    errors: float  # Standard errors between the two shares.
    trait: str
    seen: float
    fair: float


def biases(turns: list[Turn], rule: Rule, traits: Mapping[str, Rule]) -> Iterator[Bias]:
    """How often each trait was picked, beside how often a fair pick by the rule would have it."""
    choices = [Counter(rule(turn)) for turn in turns]
    for name, trait in traits.items():
        picked = expected = variance = 0.0
        for turn, weights in zip(turns, choices, strict=True):
            edges = trait(turn._replace(frontier=list(weights)))
            chance = sum(map(weights.__getitem__, edges)) / weights.total()
            picked += turn.takes(edges)
            expected += chance
            variance += chance * (1 - chance)
        errors = abs(picked - expected) / (variance + 1) ** 0.5
        yield Bias(errors, name, picked / len(turns), expected / len(turns))
