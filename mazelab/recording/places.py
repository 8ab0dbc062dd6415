"""What the recorder asks of a maze, tiles or a graph, in one form for all three."""

from functools import cache
from typing import Any

import numpy as np

from mazelab.core import Graph, GridSpace, Maze, Place, Space, require_maze


class GridPlaces:
    def __init__(self, maze: GridSpace, carving: bool) -> None:
        self.maze, self.carving, self.shape = maze, carving, maze.shape
        self.count = self.size = maze.size
        self.flat_lengths = range(self.count, self.count + 1)
        self.around = cache(self._around)
        self.onward = self.sources = self.around if carving else cache(self._exits)

    def find(self, value: Any) -> Place:
        """The value as a cell, or None if it is something else."""
        if not isinstance(value, (tuple, list, np.ndarray)):  # An iterator must not be used up.
            return None
        try:
            row, col = value
            inside = 0 <= row < self.shape[0] and 0 <= col < self.shape[1]
            return (row.__index__(), col.__index__()) if inside else None
        except (TypeError, ValueError, AttributeError):
            return None

    def is_node(self, value: object) -> bool:
        return False

    def numbered(self, number: int) -> Place:
        return divmod(number, self.shape[1]) if 0 <= number < self.count else None

    def rank(self, cell: Place) -> Any:
        return cell

    def is_solid(self, cell: Place) -> bool:
        return not self.carving and self.maze.is_solid(cell)

    def _around(self, cell: Place) -> list[Place]:
        """The cells that touch it, wall or not. Carving on tiles moves two at a time."""
        if isinstance(self.maze, Maze):
            return self.maze.neighbors(cell)
        return self.maze.around(cell) + (self.maze.neighbors(cell) if self.carving else [])

    def _exits(self, cell: Place) -> list[Place]:
        return [] if self.is_solid(cell) else self.maze.exits(cell)


class GraphPlaces:
    shape, carving = None, False

    def __init__(self, graph: Graph) -> None:
        self.maze, self.count, self.nodes = graph, len(graph), graph.cells()
        self.rank = graph.ranks.__getitem__
        self._own = {node: node for node in graph}
        self._exits = {node: set(graph.exits(node)) for node in graph}
        self._sources: dict[Place, set[Place]] = {node: set() for node in graph}
        for node, exits in self._exits.items():
            for other in exits:
                self._sources[other].add(node)
        self.onward, self.sources = self._exits.__getitem__, self._sources.__getitem__
        self.around = cache(lambda node: self._exits[node] | self._sources[node])
        self.size = size_of(graph)
        numbers = [node for node in graph if type(node) is int]
        self._by_number = 0 < len(numbers) == self.count
        least = max(numbers) + 1 if self._by_number else self.count
        self.flat_lengths = range(least, least + 2)

    def find(self, value: Any) -> Place:
        """The value as a node, or None. A cost of 1.0 and a flag of True are not the node 1."""
        try:
            node = self._own.get(value)
        except Exception:  # It cannot be hashed, or its own `==` takes only its own kind.
            return None
        return None if isinstance(value, bool | float) and type(value) is not type(node) else node

    def is_node(self, value: object) -> bool:
        return self.find(value) is not None

    def numbered(self, number: int) -> Place:
        if self._by_number:
            return self.find(number)
        return self.nodes[number] if 0 <= number < self.count else None

    def is_solid(self, node: Place) -> bool:
        return False


Places = GridPlaces | GraphPlaces


def size_of(space: Space) -> int:
    """A maze's cells. A graph's exits count too, four of them as much as a node."""
    if isinstance(space, Graph):
        return len(space) + sum(map(len, space.values())) // 4
    return space.size


def places_of(space: Space, carving: bool = False) -> Places:
    return (
        GraphPlaces(space) if isinstance(space, Graph) else GridPlaces(require_maze(space), carving)
    )
