"""The arguments of one call, from which any number of fresh copies can be made."""

from collections.abc import Callable, Sequence
from copy import copy, deepcopy
from functools import cached_property
from heapq import heappop, heappush
from random import Random
from typing import Any

from mazelab.core import GridSpace, Place, Space, TileGrid
from mazelab.run.as_typed import TypedGraph

# How a graph can be handed over as a dict: what becomes of each node's {exit: weight}.
FORMS: dict[str, Callable[[Any], object]] = {
    "dicts": dict,
    "lists of pairs": lambda exits: list(exits.items()),
    "lists of names": list,
    "lists of (weight, name) pairs": lambda exits: [(exits[node], node) for node in exits],
    "sets of names": set,
}


class OnlyExits:
    """A graph that can do nothing else."""

    def __init__(self, graph: Space) -> None:
        self.exits = graph.exits

    def __repr__(self) -> str:
        return "graph"


class Case:
    """The arguments of one call. Each run gets copies. A maze is read-only, unless an rng is next.

    A report draws the first argument if that is a maze or a graph, and otherwise `maze`.
    `ends` are the start and goal, or a generator's roots. By default they are those arguments
    that are cells. With a `form`, such as "lists of names", a graph is handed over as a dict.
    With "only exits", it has that one method.
    """

    def __init__(
        self, *arguments: Any, maze: Any = None, ends: Sequence[Place] = (), form: str = ""
    ) -> None:
        self.arguments, self.form, self._ends = arguments, form, ends
        self.has_maze = bool(arguments) and isinstance(arguments[0], Space)
        self.maze = arguments[0] if self.has_maze else maze
        self.carves = len(arguments) > 1 and all(map(isinstance, arguments, [GridSpace, Random]))

    @cached_property
    def ends(self) -> Sequence[Place]:
        if self._ends or not self.has_maze:
            return self._ends
        if self.carves:
            return [self.maze.root]
        return [each for each in self.arguments[1:] if each in self.maze]

    @property
    def start(self) -> Place:
        return self.ends[0] if self.ends else self.maze.start

    @property
    def goal(self) -> Place:
        return self.ends[-1]

    @property
    def on_tiles(self) -> bool:
        return isinstance(self.maze, TileGrid)

    @cached_property
    def costs(self) -> dict[Place, float]:
        """The least cost of each place that the start leads to, cheapest first."""
        return self._least(self.maze.cost)

    @cached_property
    def distances(self) -> dict[Place, float]:
        """The fewest moves to each place that the start leads to, nearest first."""
        return self._least(lambda a, b: 1)

    def _least(self, cost: Callable[[Place, Place], float]) -> dict[Place, float]:
        least: dict[Place, float] = {}
        heap: list[Any] = [(0, self.start)]
        while heap:
            paid, place = heappop(heap)
            if place not in least:
                least[place] = paid
                for other in self.maze.exits(place):
                    heappush(heap, (paid + cost(place, other), other))
        return least

    def handed(self) -> list[Any]:
        return [self._copied(each) for each in self.arguments]

    def _copied(self, value: Any) -> object:
        if isinstance(value, Random):
            return copy(value)  # A deep copy is the same, and far slower.
        if not isinstance(value, Space):
            return deepcopy(value)
        if self.form == "only exits":
            return OnlyExits(value)
        if self.form:
            lists = {node: FORMS[self.form](exits) for node, exits in self.maze.items()}
            return TypedGraph(lists, self.maze)
        return value.copy() if self.carves else value.read_only()

    def picture(self) -> Any:
        """The maze, with this case's start and goal as its own."""
        if len(self.ends) != 2 or self.on_tiles:
            return self.maze
        maze = self.maze.copy()
        maze.start, maze.goal = self.ends
        return maze
