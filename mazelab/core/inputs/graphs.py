"""Reading a graph in the forms in which people type one."""

import math
import sys
from collections.abc import Hashable, Iterable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from mazelab.core.inputs import described, flag, named, wrong
from mazelab.core.inputs.graph_dicts import dict_edges, is_pair, refuse_respelt_keys
from mazelab.core.space import Node

Weights = dict[Any, dict[object, float]]
Edges = Iterator[tuple[object, object, object]]

WEIGHT = "weight"  # The attribute that weighs an edge, unless another is named.


def is_networkx(value: object) -> bool:
    networkx = sys.modules.get("networkx")  # Whoever has such a graph has imported it.
    return networkx is not None and isinstance(value, networkx.Graph)


class UnnamedWeightError(ValueError):
    """An edge has attributes, and nothing says which of them is its weight."""


def is_networkx_view(value: object) -> bool:
    """Whether it is what `G.edges`, `G.nodes` or the like gives."""
    return type(value).__module__ == "networkx.classes.reportviews"


def read_graph(source: Any, directed: bool | None, key: object) -> tuple[Weights, bool | None]:
    """Return the weights as a dict of dicts, and whether it is directed, where that was said.

    `key` names the attribute that is an edge's weight. With None, every edge weighs 1.
    """
    directed = None if directed is None else flag("directed", directed)
    if not isinstance(key, Hashable) or callable(key):
        raise wrong("weight", 'the name of an attribute, such as "length"', key)
    source = source.tolist() if isinstance(source, np.ndarray) else source
    if is_networkx_view(source):
        source, directed = _view_as_list(source, directed)
    weights: Weights
    if is_networkx(source):
        weights = _joined(source, _networkx_edges(source), key)
        if directed is None:
            return weights, source.is_directed()
    elif isinstance(source, Mapping):
        weights = _joined(source, dict_edges(source), key)
        refuse_respelt_keys(source, weights)
    elif isinstance(source, Iterable) and not isinstance(source, str | bytes):
        listed = list(source)
        weights = _joined((), _listed_edges(listed, bool(directed)), key)
        if not directed and sum(map(len, weights.values())) < 2 * len(listed):  # Some are repeats.
            _require_same_both_ways(_joined((), _listed_edges(listed, True), key))
        return weights, bool(directed)
    else:
        raise TypeError(
            "A graph is made from a dict of neighbours, a list of edges, a networkx graph or a "
            f"maze, not from {described(source)}."
        )
    if directed is False:
        _require_same_both_ways(weights)
        edges = [(a, b, weight) for a, exits in weights.items() for b, weight in exits.items()]
        weights = _joined(weights, edges + [(b, a, weight) for a, b, weight in edges], key)
    return weights, directed


def _joined(
    nodes: Iterable[object], edges: Iterable[tuple[object, object, object]], key: object
) -> Weights:
    """Of parallel edges, the cheapest counts."""
    weights: Weights = {node: {} for node in nodes}
    for a, b, weight in edges:
        if key is None:
            weight = 1
        elif type(weight) is dict:
            weight = weight[key] if key in weight else _missing_weight(a, b, weight, key)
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
        if weight < weights[a].setdefault(b, weight):
            weights[a][b] = weight
    if None in weights:
        raise ValueError("None cannot be a node, because it means 'no parent'. Give it a name.")
    return weights


def _require_same_both_ways(weights: Weights) -> None:
    for a, exits in weights.items():
        for b, there in exits.items():
            if (back := weights[b].get(a, there)) != there:
                raise ValueError(
                    f"The edge between {named(a)} and {named(b)} has two weights, {there} and "
                    f"{back}. Keep one. If each direction has its own weight, pass directed=True."
                )


def _missing_weight(a: object, b: object, attributes: dict[object, object], key: object) -> int:
    """1, unless a weight was asked for by name, or the edge has some other that it could be."""
    others = [name for name, value in attributes.items() if _is_number(value)]
    is_nested = attributes and all(type(each) is dict for each in attributes.values())
    if key == WEIGHT and not others and not is_nested:
        return 1
    said = f"The edge from {named(a)} to {named(b)} has no {named(key)}"
    if is_nested:
        raise ValueError(f"{said}, and seems to come from a multigraph. Pass that graph itself.")
    if others:
        raise UnnamedWeightError(
            f"{said}, but has {named(others[0])}. Use ml.Graph(edges, weight={others[0]!r}) to use "
            "that as the weight, or weight=None to make every edge cost 1."
        )
    raise ValueError(f"{said}. Give every edge one, or pass another name as weight=.")


def _is_number(value: Any) -> bool:
    """Or the text of one, as from a file."""
    try:
        return not isinstance(value, bool) and math.isfinite(float(value))
    except (TypeError, ValueError, OverflowError):
        return False


def _checked_weight(a: object, b: object, weight: Any) -> float:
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
                yield a, b, attributes


def _view_as_list(view: Any, directed: bool | None) -> tuple[list[object], bool]:
    """networkx's edges, which are one-way if its class is such as OutEdgeView."""
    kind = type(view).__name__
    if "Edge" not in kind or getattr(view, "keys", None) is True:
        raise TypeError(f"This {kind} is not a list of edges. Pass the networkx graph itself.")
    edges = view.data() if hasattr(view, "data") else view
    return list(edges), kind.startswith(("In", "Out")) if directed is None else directed


def _listed_edges(edges: list[object], directed: bool) -> Edges:
    if len(edges) > 1 and all(isinstance(row, list | set) for row in edges):
        _refuse_rows_of_nodes(edges)
    for edge in edges:
        if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
            raise TypeError(f"An edge is (a, b) or (a, b, weight), not {named(edge)}.")
        a, b, weight = edge if len(edge) == 3 else (*edge, 1)
        yield a, b, weight
        if not directed:
            yield b, a, weight


def _refuse_rows_of_nodes(rows: list[Any]) -> None:
    """A list of lists may have a row for each node, and not for each edge."""
    size = len(rows)
    if all(isinstance(r, list) and len(r) == size and r[at] == 0 for at, r in enumerate(rows)):
        raise ValueError("This looks like an adjacency matrix. List the edges as tuples instead.")
    targets = ((at, e[0] if is_pair(e) else e) for at, row in enumerate(rows) for e in row)
    if all(isinstance(b, Integral) and b != a and 0 <= int(b) < size for a, b in targets):
        raise ValueError(
            "Each inner list could be the exits of a node, or an edge. For exits, pass "
            "dict(enumerate(rows)). For edges, pass [tuple(row) for row in rows]."
        )


def checked_positions(positions: object, nodes: Iterable[Node]) -> dict[Node, tuple[float, float]]:
    """Return an (x, y) of finite floats for every node."""
    if not isinstance(positions, Mapping):
        raise TypeError(f"positions must be a dict from node to (x, y), not {named(positions)}.")
    checked = {}
    for node in nodes:
        if node not in positions:
            raise ValueError(f"positions has no position for {named(node)}. Give every node one.")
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
