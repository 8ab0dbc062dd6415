"""What the reading of a log asks of a maze, tiles, a table or a graph, in one form for all."""

from functools import cache
from typing import Any

from mazelab.core import Graph, GridSpace, Place, Space, TileGrid
from mazelab.recording.table import Table
from mazelab.recording.values import SHOWN, Held


class GridPlaces:
    def __init__(self, space: GridSpace, carving: bool = False) -> None:
        self.space, self.carving, self.shape, self.count = space, carving, space.shape, space.size
        self.is_table = isinstance(space, Table)
        self.around = cache(self._around)
        self.onward = self.sources = self.around if carving else cache(self._exits)

    def find(self, value: Any) -> Place:
        """The value as a cell, or None if it is something else."""
        value = plain(value) if type(value) is Held else value
        if isinstance(value, tuple) and len(value) == 2:
            row, col = value
            if (
                type(row) is type(col) is int
                and 0 <= row < self.shape[0]
                and 0 <= col < self.shape[1]
            ):
                return row, col
        return None

    def numbered(self, number: int) -> Place:
        return self.find(divmod(number, self.shape[1]))

    def rank(self, cell: Place) -> Any:
        return cell

    def leads(self, a: Place, b: Place) -> bool:
        """Whether a search may step from a to b. It may try a solid tile, and then turn back."""
        is_solid = self.space.is_solid
        return b in (self.around if is_solid(b) and not is_solid(a) else self.onward)(a)

    def _around(self, cell: Place) -> list[Place]:
        """The cells that touch it, wall or not. Carving on tiles moves two at a time."""
        near = self.space.around(cell) if isinstance(self.space, TileGrid) else []
        return near + (self.space.neighbors(cell) if self.carving or not near else [])

    def _exits(self, cell: Place) -> list[Place]:
        return [] if self.space.is_solid(cell) else self.space.exits(cell)


class GraphPlaces:
    shape, carving, is_table = None, False, False

    def __init__(self, graph: Graph, names: dict[Held, Place] | None = None) -> None:
        """`names` has the node that each of the program's objects stands for."""
        self.space, self.names = graph, names or {}
        self.count, self.nodes = len(graph), graph.cells()
        self.rank, self._own = graph.ranks.__getitem__, {node: node for node in graph}
        exits, sources = dict(graph.items()), {node: list[Place]() for node in graph}
        for node in graph:
            for other in exits[node]:
                sources[other].append(node)
        self.onward, self.sources = exits.__getitem__, sources.__getitem__
        self.around = cache(lambda node: {*exits[node], *sources[node]})

    def find(self, value: Any) -> Place:
        """The value as a node, or None. A cost of 1.0 and a flag of True are not the node 1."""
        if type(value) is Held and value.kind != "list":
            value = self.names.get(value, value.thing)
        try:
            node = self._own.get(plain(value))
        except Exception:  # It cannot be hashed, or its own `==` takes only its own kind.
            return None
        return None if isinstance(value, bool | float) and type(value) is not type(node) else node

    def numbered(self, number: int) -> Place:
        """Nodes that are not numbers themselves may be numbered in order."""
        is_numbered = 0 <= number < self.count and int not in self.space.node_types
        return self.nodes[number] if is_numbered else None

    def leads(self, a: Place, b: Place) -> bool:
        return b in self.onward(a)


Places = GridPlaces | GraphPlaces


def plain(value: Any, depth: int = 2) -> Any:
    """A short list as a tuple, and so too the lists inside it."""
    if type(value) is Held and value.kind == "list" and depth and len(value.at()) <= SHOWN:
        return tuple([plain(part, depth - 1) for part in value.at()])
    return value


def size_of(space: Space) -> int:
    """A maze's cells. A graph's exits count too, four of them as much as a node."""
    if isinstance(space, Graph):
        return len(space) + space.exit_count // 4
    return space.size
