"""The graph: named nodes, and the edges that lead from each. Solvers use it as they use a maze."""

import difflib
from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from functools import cached_property
from itertools import chain
from types import MappingProxyType
from typing import Any

from mazelab.core.garbage import no_collection
from mazelab.core.inputs import named, wrong
from mazelab.core.inputs.graphs import (
    WEIGHT,
    UnnamedWeightError,
    Weights,
    checked_positions,
    read_graph,
)
from mazelab.core.maze import Maze
from mazelab.core.plurals import count
from mazelab.core.space import GridSpace, Node, Space, fingerprint_of


class UnknownNodeError(KeyError, ValueError):
    """A node that the graph lacks: a KeyError as from any dict, and a ValueError as bad input.

    The search for a near name waits until the message is read.
    """

    def __init__(self, node: object, graph: "Graph") -> None:
        super().__init__(node)
        self.graph = graph

    def __str__(self) -> str:
        (node,), by_name = self.args, {str(each).lower(): each for each in self.graph}
        if near := difflib.get_close_matches(str(node).lower(), by_name, 1):
            return f"The graph has no node {node!r}. Did you mean {by_name[near[0]]!r}?"
        return f"The graph has no node {named(node)}. Its nodes are {named(list(self.graph))}."


class Graph(Space, Mapping[Node, Mapping[Node, float]]):
    """Nodes and weighted edges, which cannot be changed once it is made.

    `edges` is a dict of lists, of (node, weight) pairs or of dicts; a list of (a, b) or
    (a, b, weight); a networkx graph; or a maze. A dict is read as written, and a list as two-way,
    unless `directed` says otherwise. Where edges have attributes, `weight` names the one that is
    their cost; with None, each costs 1. Of parallel edges, the cheapest counts.
    `positions` maps nodes to (x, y) for pictures, with y upward.

    >>> import mazelab as ml
    >>> graph = ml.Graph({"A": {"B": 4, "C": 1}, "C": {"B": 2}})
    >>> graph.exits("A"), graph.cost("A", "B"), len(graph)
    (['B', 'C'], 4, 3)
    >>> ml.solve(graph, start="A", goal="B")
    ['A', 'C', 'B']
    """

    noun, unit, link = "graph", "node", "edge"
    _weights: Weights
    _directed: bool | None  # None if it was not said.
    positions: dict[Node, tuple[float, float]] | None
    doubt: str = ""  # Why its costs are not known, if they are not.

    @no_collection()
    def __init__(
        self,
        edges: Any,
        *,
        directed: bool | None = None,
        weight: object = WEIGHT,
        positions: Mapping[Any, object] | None = None,
        start: Node | None = None,
        goal: Node | None = None,
    ) -> None:
        self.goals, self.positions = (), None
        if isinstance(edges, GridSpace):
            edges = _from_maze(edges.to_maze())
        if is_copy := isinstance(edges, Graph):
            self.positions = edges.positions and dict(edges.positions)
            start = edges.start if start is None else start
            self.goals = edges.goals
            self.doubt = "" if weight is None else edges.doubt
        if is_copy and directed is None and weight is not None:
            self._weights, self._directed = edges._weights, edges._directed
        else:
            self._weights, self._directed = read_graph(edges, directed, weight)
        if positions is not None:
            self.positions = checked_positions(positions, self._weights)
        self.start = None if start is None else self.cell(start)
        if goal is not None:
            self.goal = self.cell(goal)

    # What algorithms use. A maze has the same methods.

    def cells(self) -> list[Node]:
        """Every node, in the order in which they were written."""
        return list(self._weights)

    def exits(self, node: Node) -> list[Node]:
        """The nodes that an edge leads to from this one, in the order written."""
        try:
            return list(self._weights[node])
        except KeyError:
            raise UnknownNodeError(node, self) from None
        except TypeError:
            raise _not_a_node(node) from None

    neighbors = exits  # No wall parts the two.

    def entrances(self, node: Node) -> list[Node]:
        """The nodes from which an edge leads to this one."""
        return list(self._reversed[self.cell(node)]) if self.one_way_edge else self.exits(node)

    def edges_from(self, node: Node) -> ItemsView[Node, float]:
        return self._weights[self.cell(node)].items()

    def edges_into(self, node: Node) -> ItemsView[Node, float]:
        return self._reversed[self.cell(node)].items()

    def cost(self, a: Node, b: Node) -> float:
        """The weight of the edge from a to b. An edge that was given none costs 1."""
        if self.doubt:
            raise UnnamedWeightError(self.doubt)
        try:
            return self._weights[a][b]
        except TypeError:
            raise _not_a_node(b if a in self else a) from None
        except KeyError:
            a, b = self.cell(a), self.cell(b)
            raise ValueError(
                f"No edge leads from {named(a)} to {named(b)}. "
                f"The exits of {named(a)} are {named(list(self._weights[a]))}."
            ) from None

    def cell(self, node: object) -> Node:
        """Return `node`, or say that it is not in this graph."""
        if node not in self:
            raise UnknownNodeError(node, self)
        return node

    def is_open(self, a: Node, b: Node) -> bool:
        return b in self._weights[a]

    def table(self, value: object) -> dict[Node, object]:
        return dict.fromkeys(self, value)

    # What a dict of dicts has.

    def __getitem__(self, node: Node) -> Mapping[Node, float]:
        return MappingProxyType(self._weights[self.cell(node)])

    def __iter__(self) -> Iterator[Node]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __contains__(self, node: object) -> bool:
        try:
            return node in self._weights
        except TypeError:
            return False

    def items(self) -> ItemsView[Node, Mapping[Node, float]]:
        return self._views.items()  # Not through graph[node], which a recording counts.

    def values(self) -> ValuesView[Mapping[Node, float]]:
        return self._views.values()

    @property
    def _views(self) -> dict[Node, Mapping[Node, float]]:
        return {node: MappingProxyType(exits) for node, exits in self._weights.items()}

    # Other ways to read it.

    def edges(self) -> list[tuple[Node, Node, float]]:
        """Every edge as (a, b, weight). A two-way edge is listed once."""
        done, edges = set(), []
        for a, exits in self._weights.items():
            edges += [(a, b, weight) for b, weight in exits.items() if b not in done]
            if not self.directed:
                done.add(a)
        return edges

    @cached_property
    def directed(self) -> bool:
        """Whether it was declared so, or some edge has no way back of the same weight."""
        if self._directed is not None:
            return self._directed
        return any(self._weights[b].get(a) != weight for a, b, weight in self._arcs())

    @cached_property
    def weighted(self) -> bool:
        return not {1}.issuperset(self._costs())

    @cached_property
    def one_way_edge(self) -> tuple[Node, Node] | None:
        """The first edge with no way back, if there is one."""
        if self._directed is False:
            return None
        return next(((a, b) for a, b, _ in self._arcs() if a not in self._weights[b]), None)

    @cached_property
    def negative_edge(self) -> tuple[Node, Node] | None:
        """The first edge that weighs less than 0, if there is one."""
        if min(self._costs(), default=0) >= 0:
            return None
        a = next(a for a, _, weight in self._arcs() if weight < 0)
        return a, min(self[a], key=self[a].__getitem__)

    @cached_property
    def heaviest(self) -> float:
        """The largest weight."""
        return max(self._costs(), default=0)

    @cached_property
    def exit_count(self) -> int:
        """The number of edges, with a two-way edge counted twice."""
        return sum(map(len, self._weights.values()))

    @cached_property
    def node_types(self) -> set[type]:
        return set(map(type, self._weights))

    @cached_property
    def ranks(self) -> dict[Node, int]:
        """Each node's place in alphabetical order or, if nodes cannot be compared, as written."""
        try:
            nodes = sorted(self._weights)
        except TypeError:
            nodes = self.cells()
        return {node: rank for rank, node in enumerate(nodes)}

    @cached_property
    @no_collection()
    def _reversed(self) -> Weights:
        """The weights, with every edge turned round."""
        if not self.directed:
            return self._weights
        weights: Weights = {node: {} for node in self._weights}
        for a, b, weight in self._arcs():
            weights[b][a] = weight
        return weights

    def _costs(self) -> Iterator[float]:
        return chain.from_iterable(map(dict.values, self._weights.values()))

    def _arcs(self) -> Iterator[tuple[Node, Node, float]]:
        return ((a, b, w) for a, exits in self._weights.items() for b, w in exits.items())

    @property
    def size(self) -> int:
        return len(self)

    @property
    def dimensions(self) -> str:
        return count(len(self), "node")

    @property
    def caption(self) -> str:
        kind = "one-way edge" if self.directed else "edge"
        return f"Graph of {self.dimensions}, {count(len(self.edges()), kind)}"

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(repr(self.edges()).encode())

    def copy(self) -> "Graph":
        return Graph(self)

    def __repr__(self) -> str:
        return f"<{self.caption}>"


def _not_a_node(value: object) -> TypeError:
    return wrong("A node", "a name, a number or a tuple", value, "Pass one node at a time.")


def _from_maze(maze: Maze) -> Graph:
    cells = maze.cells()
    shift = 0.5 * (maze.grid.name == "hex")  # Every other column of hexagons stands lower.
    weights: Weights = {cell: dict(maze.edges_from(cell)) for cell in cells}
    if type(maze) is Maze:  # Its costs were checked as they were set. A subclass's were not.
        graph = Graph({})
        graph._weights = weights
    else:
        graph = Graph(weights)
    points = ((float(col), -row - shift * (col % 2)) for row, col in cells)
    graph.positions = dict(zip(cells, points, strict=True))
    graph.start, graph.goals = maze.start, maze.goals
    return graph
