"""Every graph that a program's containers could be read as. The run has yet to bear one out."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise, repeat
from typing import Any, NamedTuple

from mazelab.core import Graph, Place
from mazelab.core.inputs.graphs import is_networkx
from mazelab.recording.reading.places import plain
from mazelab.recording.reading.readings import MOSTLY
from mazelab.recording.reading.roles import Program
from mazelab.recording.values import BRIEF, Held, parts, values_in
from mazelab.run.spaces import as_graph

_NUMBERS = {int, float, bool, type(None)}
Edges = dict[Any, dict[Any, Any]]
Found = Iterator[tuple[Any, bool]]  # Edges, and whether they are evident.


class Candidate(NamedTuple):
    graph: Graph
    container: Any  # To look a node up in this is to look at it.
    names: dict[Held, Place]  # The node that each object stands for.
    is_evident: bool  # Whether it is a graph even if no search runs on it.


class GraphFinder:
    """Reads the containers as they stood at one step."""

    def __init__(self, program: Program, step: int) -> None:
        self.program, self.step = program, step
        self.classes = defaultdict(list)
        for held in program.log.memory.copies:
            if held.kind == "object":
                self.classes[held.name].append(held)
        self.names = {k: v for each in self.classes.values() for k, v in names_of(each).items()}
        # The caller knows the nodes of a dict that it handed over, and may ask for them.
        for handed in program.log.running[:2][-1].arguments.values():
            if getattr(handed, "kind", "") == "dict":
                nodes = [
                    node for pair in handed.first.items() for node in (pair[0], *parts(pair[1]))
                ]
                self.names |= {node: node.thing for node in nodes if node in self.names}

    def candidates(self) -> Iterator[Candidate]:
        found = []
        for variable in self.program.variables:
            earlier = [value for step, value in variable.bindings if step <= self.step]
            if variable.is_steady and earlier:
                found += [(earlier[-1], *each) for each in self._readings(earlier[-1])]
                # To read item 3 of a list of edges is not to expand node 3.
                found += [(None, *each) for each in self._edge_list(earlier[-1])]
        for objects in self.classes.values():
            found += [(None, edges, False) for edges, _ in self._linked(objects)]
        for container, edges, is_evident in found:
            with suppress(TypeError, ValueError):  # What Graph refuses is no graph.
                if any((graph := as_graph(edges)).values()):
                    yield Candidate(graph, container, self.names, is_evident)

    def _readings(self, container: Any) -> Found:
        kind, items = getattr(container, "kind", "tuple"), parts(container, self.step)
        if kind == "dict":
            calls = self.program.log.calls.values()
            is_handed = any(container in each[0].arguments.values() for each in calls)
            is_used = is_handed or container in self.program.log.indexed
            for edges, is_evident in self._adjacency(dict(items), is_dict=True):
                yield edges, is_evident and is_used
        elif kind != "object":
            rows = [values_in(row, self.step) for row in items]
            yield from _matrix(rows)  # This wins a tie, as lists of neighbours are seldom square.
            yield from self._adjacency(dict(enumerate(items)), is_dict=False)
        elif is_networkx(container.thing):
            yield container.thing, True

    def _columns(self, edges: Any) -> list[tuple[Any, ...]]:
        """Each part of the edges, if all have as many. They may be the fields of records."""
        rows = [values_in(edge, self.step) for edge in edges]
        is_even = len(set(map(len, rows))) == 1 and len(rows[0]) <= BRIEF
        return list(zip(*rows, strict=True)) if is_even else []

    def _node(self, value: Any) -> Any:
        return self.names.get(value) if value in self.names else plain(value)

    def _adjacency(self, rows: dict[Any, Any], is_dict: bool) -> Found:
        """A collection for each node: of nodes, of weights by node, or of edges with parts."""
        kinds = {getattr(row, "kind", type(row).__name__) for row in rows.values()}
        if not kinds <= {"list", "set", "dict", "tuple", "NoneType"}:
            return
        nodes, edges = list(map(self._node, rows)), []
        for a, row in zip(nodes, rows.values(), strict=True):
            items = parts(row, self.step)
            is_weights = getattr(row, "kind", "") == "dict"
            edges += [(a, b, items[b] if is_weights else 1) for b in items]
        near, whole = [edge[0] for edge in edges], [edge[1] for edge in edges]
        options: list[Any] = [(whole, [self._weight(edge[2]) for edge in edges])]
        columns = self._columns(whole)
        options += [(far, _weights(columns, {at})) for at, far in enumerate(columns)]
        for far, weights in options:
            targets = list(map(self._node, far))
            known = len({*targets} & {*nodes})
            if is_dict or known == len({*targets}):
                is_evident = is_dict and 2 * known >= min(len({*targets}), len(nodes) - 1) > 0
                yield _joined(nodes, zip(near, targets, weights, strict=False)), is_evident

    def _weight(self, value: Any) -> Any:
        """A number, or the only one among the attributes of an edge."""
        numbers = [
            each for each in values_in(value, self.step) or [value] if type(each) in (int, float)
        ]
        return numbers[0] if len(numbers) == 1 else 1

    def _edge_list(self, container: Any) -> Found:
        """Its ends are two parts whose values were all used as keys of one container."""
        if getattr(container, "kind", "") in ("dict", "object"):
            return
        # Kruskal's algorithm may use its list up.
        shrinks = [u.step for u in getattr(container, "updates", ()) if len(u.lost) > len(u.gained)]
        rows = parts(container, min([self.step + 1, *shrinks]) - 1)
        columns = self._columns(rows)
        keys = defaultdict(set)
        for _, held, (key, *_) in self.program.log.reads if len(columns) > 1 else ():
            keys[held].add(key)
        options = []
        for near, far in pairwise(range(len(columns))):
            ends = {*columns[near], *columns[far]}
            weights = _weights(columns, {near, far})
            edges = list(zip(columns[near], columns[far], weights, strict=False))
            tables = [held for held, used in keys.items() if len(ends & used) >= MOSTLY * len(ends)]
            if tables and all(a != b for a, b, _ in edges):
                # Edges have no direction if they merge sets, as a table of nodes by node shows.
                merges = any(_merges(held, ends) for held in tables)
                options += [(edges, False), (edges + [(b, a, w) for a, b, w in edges], merges)]
        for edges, merges in options:
            yield _joined((), edges), merges and len(options) == 2

    def _linked(self, objects: list[Held]) -> Found:
        """Objects of one class that hold each other: in a collection, or in fields like `left`."""
        fields = {held: held.at(self.step) for held in objects}
        for name in fields[objects[0]]:
            yield from self._adjacency({held: own.get(name) for held, own in fields.items()}, False)
        rows = {held: tuple(v for v in own.values() if v in fields) for held, own in fields.items()}
        yield next(self._adjacency(rows, is_dict=False))


def _merges(table: Any, nodes: set[Any]) -> bool:
    values = [new for update in getattr(table, "updates", ()) for _, _, new in update.edits]
    return bool(values) and all(type(value) is Held or value in nodes for value in values)


def names_of(objects: list[Held]) -> dict[Held, Place]:
    """A node for each object: the first fields that tell them all apart, or else a number."""
    columns = [[plain(held.at().get(name)) for held in objects] for name in objects[0].at()]
    columns = [each for each in columns if {*map(type, each)} <= {int, str, tuple}]
    numbered = [f"{held.name} {at}" for at, held in enumerate(objects, 1)]
    options = [*columns[:1], list(zip(*columns[:2], strict=True)), *columns, numbered]
    names = next(each for each in options if len(set(each)) == len(objects))
    return dict(zip(objects, names, strict=True))


def _matrix(rows: list[list[Any]]) -> Found:
    if all(len(row) == len(rows) and {*map(type, row)} <= _NUMBERS for row in rows):
        cells = [(a, b, w) for a, row in enumerate(rows) for b, w in enumerate(row) if a != b]
        weights = Counter(w for _, _, w in cells if w and w < math.inf)
        # One number that stands often, and is more than all the others together, is infinity.
        largest = max(weights, default=0)
        others = sum(w for w in weights.elements() if w != largest)
        if weights[largest] > 2 and 0 < others < largest:
            del weights[largest]
        yield _joined(range(len(rows)), [(a, b, +w) for a, b, w in cells if w in weights]), False


def _weights(columns: list[Any], ends: set[int]) -> Iterable[Any]:
    """The last of the other columns that holds numbers."""
    others = [each for at, each in enumerate(columns) if at not in ends]
    others = [each for each in others if {*map(type, each)} <= {int, float}]
    return others[-1] if others else repeat(1)


def _joined(nodes: Iterable[Any], edges: Iterable[Any]) -> Edges:
    """Of parallel edges, the cheapest counts."""
    joined: Edges = {node: {} for node in nodes}
    for a, b, weight in edges:
        exits = joined.setdefault(a, {})
        exits[b] = min(weight, exits.get(b, weight))
    return joined
