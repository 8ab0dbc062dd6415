"""What a quiz asks and replies, in the form in which scripts/quiz.js shows it."""

from functools import cached_property
from typing import Any

import numpy as np

from mazelab.core import count
from mazelab.display.quiz.choices import (
    Choice,
    Move,
    NoQuiz,
    Target,
    choices_in,
    edges_of,
    move_of,
    without_side_searches,
)
from mazelab.display.quiz.orders import Order, cost_so_far, order_of, top_of
from mazelab.display.scenes import AnyScene, one_line
from mazelab.recording.replay import Replay
from mazelab.recording.trace import Trace
from mazelab.run.number_text import number_text

MOST_PLACES = 300  # Each question has a reply for each place, so the page grows as their square.
MOST_CLICKS = 6  # For one question.


class Quiz:
    def __init__(self, trace: Trace) -> None:
        if trace.before.size > MOST_PLACES:
            raise NoQuiz(f"it has more than {MOST_PLACES} {trace.before.unit}s, too many to click")
        self.trace = trace = without_side_searches(trace)
        self.move = move_of(trace)
        choices = choices_in(trace, self.move)
        if all(len(choice.options) < 2 for choice in choices):
            raise NoQuiz("it never has two things to choose between")
        self.order: Order = order_of(trace, self.move, choices)
        self.choices = list(filter(self._is_worth_asking, choices))
        if not self.choices:
            raise NoQuiz("it never has two things to choose between")
        self.frontier, self.cost = trace.frontier_name or "frontier", cost_so_far(trace)
        self.inside = f"{'on' if self.frontier == 'stack' else 'in'} the {self.frontier}"
        if self.move is Move.JOIN:
            self.noun, self.targets = trace.before.link, edges_of(trace)
        else:
            self.noun = trace.before.unit
            self.targets = {frozenset([place]): (place,) for place in trace.before.places()}
        self.names = {
            target: "–".join(one_line(str(place)) for place in places)
            for target, places in self.targets.items()
        }

    def data(self, scene: AnyScene, steps: list[int], units: int) -> dict[str, Any]:
        """`steps` are those of the player's moments, and `units` make one unit of the scene."""
        spots = [
            scene.along(*places) if self.move is Move.JOIN else scene.centres(places)
            for places in self.targets.values()
        ]
        state, questions = Replay(self.trace), []
        for choice in self.choices:
            moment = steps.index(choice.step)
            questions.append({"moment": moment} | self._question(choice, state.seek(choice.step)))
        return {
            "names": list(self.names.values()),
            "spots": [np.rint(units * points).astype(int).tolist() for points in spots],
            "radius": units * (0.28 if self.move is Move.JOIN else 0.46),
            "questions": questions,
        }

    def _is_worth_asking(self, choice: Choice) -> bool:
        if self.move is Move.ENTER:
            top = top_of(choice)
            beside_top = [entry for [entry] in choice.options.values() if entry.origin == top]
            is_corridor = len(beside_top) == 1 and [*choice.done][-1] == {top}
            return not is_corridor
        if self.order.is_free and not self.trace.frontier_name:
            return choice.useless != set(choice.done)  # Until then, any wall will do.
        return len(choice.options) > 1

    def _question(self, choice: Choice, state: Replay) -> dict[str, Any]:
        right = set(self.order.allowed(choice))
        clicks = min(len(right), MOST_CLICKS) if self.order.is_free else 1
        places = [entry.cell for entries in choice.options.values() for entry in entries]
        # Where places are marked as they join, only its colour tells the frontier from the rest.
        is_needed = self.move is Move.ENTER or any(state.visited[place] for place in places)
        return {
            "text": self._asking(choice, clicks, len(right)),
            "clicks": clicks,
            "right": [at for at, target in enumerate(self.targets) if target in right],
            "replies": [self._reply(choice, target, right) for target in self.targets],
            "hidesFrontier": not is_needed,
        }

    def _asking(self, choice: Choice, clicks: int, right: int) -> str:
        event = {
            Move.REMOVE: f"removed from the {self.frontier}",
            Move.ENTER: "visited",
            Move.JOIN: "carved" if self.trace.carving else "added to the tree",
        }[self.move]
        if not self.order.is_free or right == 1:
            has_stale = self.move is Move.REMOVE and choice.useless
            remark = " Ignore stale entries." if has_stale else ""
            return f"Which {self.noun} is {event} next?{remark}"
        which = "both" if right == 2 else f"all {right}" if clicks == right else f"any {clicks}"
        return f"Which {self.noun}s could be {event} next? Click {which} of them."

    def _reply(self, choice: Choice, target: Target, right: set[Target]) -> str:
        name = self.names[target]
        if target in right:
            return self._praise(choice, target, right)
        if target in choice.options:
            return self._why_later(choice, target)
        if self.move is Move.ENTER:
            if target in choice.done:
                return f"{name} has been visited already."
            return f"{name} is not one move from any {self.noun} on the stack."
        if self.move is Move.JOIN and target in choice.done:
            return f"{name} is {'carved' if self.trace.carving else 'in the tree'} already."
        if self.move is Move.JOIN and target in choice.useless:
            return f"{name} would make a cycle, because its two ends are connected already."
        if target in choice.done:
            return f"{name} was removed from the {self.frontier} earlier."
        if target in choice.useless:
            return f"{name} is {self.inside}, but the run discards that entry."
        if self._is_topological and (sources := self._edges_into(target, choice)):
            return f"{name} is not {self.inside} yet, as {sources[0]} must come first."
        return f"{name} is not {self.inside}."

    @cached_property
    def _is_topological(self) -> bool:
        """Whether each node waits for all that have an edge to it, as in Kahn's algorithm."""
        is_directed = self.trace.background == "graph" and self.trace.before.directed
        if self.move is not Move.REMOVE or self.trace.ends or not is_directed:
            return False
        return not any(self._edges_into(choice.chosen, choice) for choice in self.choices)

    def _edges_into(self, target: Target, choice: Choice) -> list[str]:
        """The nodes that have an edge to it, and have not been removed."""
        [node], graph = target, self.trace.before
        sources = [frozenset([each]) for each in graph if graph.is_open(each, node)]
        return [self.names[each] for each in sources if each not in choice.done]

    def _praise(self, choice: Choice, target: Target, right: set[Target]) -> str:
        name, chosen = self.names[target], self.names[choice.chosen]
        if self.order.is_free and len(right) > 1:
            return f"{name} is one of {count(len(right), self.noun)} that could come next."
        if target != choice.chosen:
            return f"{name} ties with {chosen}, so either is right. This run goes on with {chosen}."
        if self.move is Move.ENTER:
            return f"The run goes on from {top_of(choice)} to {name}."
        if self.order.name in ("queue", "stack"):
            end = "front" if self.order.name == "queue" else "top"
            return f"{name} is at the {end} of the {self.frontier}."
        if self.order.name == "name":
            return f"{name} comes first in sorted order."
        if self.order.is_free:
            return f"{name} is the only one left."
        lowest = f"{name} has the lowest {self.order.name}: {self._key(choice, target)}."
        if self.move is Move.JOIN:
            where = f" {self.inside}" if self.trace.frontier_name else ""
            return f"Of the {self.noun}s{where} that make no cycle, {lowest}"
        return lowest

    def _why_later(self, choice: Choice, target: Target) -> str:
        name, chosen = self.names[target], self.names[choice.chosen]
        if self.move is Move.ENTER:
            origin, top = choice.options[target][0].origin, top_of(choice)
            if origin == top:
                return f"{name} is an exit of {top}, but {chosen} comes earlier among its exits."
            return (
                f"{name} is next to {origin}. But {top} is higher on the stack, "
                f"and a {self.noun} next to it is not visited yet."
            )
        if self.order.name == "name":
            return f"{name} is {self.inside}, but {chosen} comes first in sorted order."
        if self.order.name == "queue":
            return f"{name} is in the queue, but {chosen} joined first."
        if self.order.name == "stack":
            return f"{name} is on the stack, but {chosen} was pushed later."
        return (
            f"The {self.order.name} is {self._key(choice, target)} for {name}, "
            f"but only {self._key(choice, choice.chosen)} for {chosen}."
        )

    def _key(self, choice: Choice, target: Target) -> str:
        """A priority is not in the picture, so give it as the number that is, plus the rest."""
        key = self.order.key(choice, target)
        so_far = self.cost(choice, choice.options[target][0])
        if self.order.name == "priority" and so_far is not None and so_far <= key:
            return f"{number_text(so_far)} + {number_text(key - so_far)} = {number_text(key)}"
        return number_text(key)
