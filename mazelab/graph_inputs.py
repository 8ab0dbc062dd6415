"""Reading a graph in the forms in which people type one."""

import math
import reprlib
import sys
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from mazelab.inputs import described, flag

Node = Hashable
Weights = dict[Any, dict[Any, float]]
Edges = Iterator[tuple[Any, Any, Any]]

named = reprlib.repr


def is_networkx(value: Any) -> bool:
    networkx = sys.modules.get("networkx")  # Whoever has such a graph has imported it.
    return networkx is not None and isinstance(value, networkx.Graph)


def read_graph(source: Any, directed: bool | None) -> tuple[Weights, bool | None]:
    """Return the weights as a dict of dicts, and whether it is directed, where that was said."""
    directed = None if directed is None else flag("directed", directed)
    source = source.tolist() if isinstance(source, np.ndarray) else source
    weights: Weights
    if is_networkx(source):
        weights = _joined(source, _networkx_edges(source))
        if directed is None:
            return weights, source.is_directed()
    elif isinstance(source, Mapping):
        weights = _joined(source, _dict_edges(source))
    elif isinstance(source, Iterable) and not isinstance(source, str | bytes):
        return _joined((), _listed_edges(list(source), bool(directed))), bool(directed)
    else:
        raise TypeError(
            "A graph is made from a dict of neighbours, a list of edges, a networkx graph or a "
            f"maze, not from {described(source)}."
        )
    if directed is False:
        edges = [(a, b, weight) for a, exits in weights.items() for b, weight in exits.items()]
        weights = _joined(weights, iter(edges + [(b, a, weight) for a, b, weight in edges]))
    return weights, directed


def _joined(nodes: Iterable[Any], edges: Edges) -> Weights:
    weights: Weights = {node: {} for node in nodes}
    for a, b, weight in edges:
        if type(weight) is not int:
            weight = _checked_weight(a, b, weight)
        try:
            if a not in weights:
                weights[a] = {}
            if b not in weights:
                weights[b] = {}
        except TypeError:
            raise TypeError(
                f"The edge from {named(a)} to {named(b)} has an end that cannot be a node. "
                "Use a name, a number or a tuple, and not a list."
            ) from None
        if (first := weights[a].setdefault(b, weight)) != weight:
            raise ValueError(
                f"The edge between {named(a)} and {named(b)} has two weights, {first} and "
                f"{weight}. Keep one or, if each way has its own, pass directed=True."
            )
    if None in weights:
        raise ValueError("None cannot be a node, as it stands for 'no parent'. Give it a name.")
    return weights


def _checked_weight(a: Any, b: Any, weight: Any) -> float:
    number = type(weight) is float or (isinstance(weight, Real) and not isinstance(weight, bool))
    if number and math.isfinite(weight):
        return weight if type(weight) is float else _plain(weight)
    said = f"The edge from {named(a)} to {named(b)} has the weight {named(weight)}"
    if number:
        raise ValueError(f"{said}. Give it a finite number, or leave the edge out.")
    kind = "text" if isinstance(weight, str) else "not an int or a float"
    raise TypeError(
        f"{said}, which is {kind}. Write a plain number, after the node that it is for."
    )


def _plain(number: Any) -> float:
    return int(number) if isinstance(number, Integral) else float(number)


def _networkx_edges(graph: Any) -> Edges:
    parallel = graph.is_multigraph()
    for a, exits in graph.adjacency():
        for b, data in exits.items():
            for attributes in data.values() if parallel else (data,):
                yield a, b, attributes.get("weight", 1)


def _listed_edges(edges: list[Any], directed: bool) -> Edges:
    size = len(edges)
    rows = (isinstance(row, list) and len(row) == size > 1 for row in edges)
    if edges and all(rows) and all(row[at] == 0 for at, row in enumerate(edges)):
        raise ValueError("This looks like an adjacency matrix. List the edges as tuples instead.")
    for edge in edges:
        if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
            raise TypeError(f"An edge is (a, b) or (a, b, weight), not {named(edge)}.")
        a, b, weight = edge if len(edge) == 3 else (*edge, 1)
        if type(weight) is dict:  # As networkx lists them.
            weight = weight.get("weight", 1)
        yield a, b, weight
        if not directed:
            yield b, a, weight


def _dict_edges(graph: Mapping[Any, Any]) -> Edges:
    shapes = set(map(_shape, graph))
    for a, exits in graph.items():
        if isinstance(exits, Mapping):
            for b, weight in exits.items():
                yield a, b, weight.get("weight", 1) if type(weight) is dict else weight
        elif isinstance(exits, Collection) and not isinstance(exits, str | bytes):
            for entry in exits:
                paired = _is_pair(entry) and _has_weight(entry, exits, graph, shapes)
                yield (a, *entry) if paired else (a, entry, 1)
        else:
            raise TypeError(
                f"The exits of {named(a)} must be a list or a dict, not {named(exits)}. "
                "Write one exit as ['B'], and none as []."
            )


def _is_pair(value: Any) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def _shape(node: Any) -> Any:
    return tuple(map(type, node)) if isinstance(node, tuple) else type(node)


def _has_weight(entry: Any, exits: Collection[Any], graph: Mapping[Any, Any], shapes: Any) -> bool:
    """Tell (node, weight) from a node that is itself a pair, by what the dict's keys are."""
    if isinstance(entry, list) or not all(isinstance(part, Hashable) for part in entry):
        return True
    as_node = entry in graph
    as_pair = entry[0] in graph and (isinstance(entry[1], Real) or not as_node)
    if _shape(entry) in shapes and not as_node:  # Other nodes look like it, so it could be one.
        as_node, as_pair = True, as_pair or _shape(entry[0]) in shapes
    elif not as_node and not as_pair:
        as_node, as_pair = not all(map(_is_pair, exits)), True
    if as_node and as_pair:
        raise ValueError(
            f"{named(entry)} could be a node, or the node {named(entry[0])} with a weight. "
            "Write the exits as a dict from node to weight, which can mean only one thing."
        )
    return as_pair


def checked_positions(positions: Any, nodes: Iterable[Node]) -> dict[Node, tuple[float, float]]:
    """Return an (x, y) of finite floats for every node."""
    if not isinstance(positions, Mapping):
        raise TypeError(f"positions must be a dict from node to (x, y), not {named(positions)}.")
    checked = {}
    for node in nodes:
        if node not in positions:
            raise ValueError(f"positions has no place for {named(node)}. Give every node one.")
        try:
            x, y = positions[node]
            finite = math.isfinite(x) and math.isfinite(y)
        except (TypeError, ValueError):
            finite = False
        if not finite:
            place = named(positions[node])
            raise ValueError(f"The position of {named(node)} must be two numbers, not {place}.")
        checked[node] = float(x), float(y)
    return checked
