"""A graph for a learner's function: a copy in the form that they typed, with a maze's methods."""

import copy
from collections.abc import Mapping
from typing import Any

from mazelab.core import Graph, Node
from mazelab.core.garbage import no_collection
from mazelab.core.graph import UnknownNodeError
from mazelab.core.inputs.graphs import is_networkx, is_networkx_view

LENT_METHODS = ("cells", "exits", "cost", "neighbors")


class TypedGraph(dict[Any, Any]):
    """A dict of lists, pairs or dicts. A recording sees its look-ups, which are not in C."""

    def __init__(self, typed: Mapping[Any, object], graph: Graph) -> None:
        super().__init__((node, _copied(exits)) for node, exits in typed.items())
        like = next(iter(typed.values()), None)
        empty = type(like) if type(like) in (tuple, set) else list
        empty = dict if isinstance(like, Mapping) else empty
        self._graph, self._default = graph, getattr(typed, "default_factory", None)
        self.update({node: empty() for node in graph if node not in typed})
        _lend_methods(graph, self)

    def __getitem__(self, node: Node) -> Any:
        return super().__getitem__(node)

    def get(self, node: Node, default: Any = None) -> Any:
        return super().get(node, default)

    def __missing__(self, node: Node) -> object:
        if self._default is None:
            raise KeyError(node) if node in self._graph else UnknownNodeError(node, self._graph)
        return self.setdefault(node, self._default())


@no_collection()
def as_typed(typed: Any, graph: Graph) -> Any:
    """A copy of the dict, list or networkx graph that `graph` was read from."""
    if is_networkx(typed):
        # Its own copy method changes the order of neighbours. The nodes stay the same objects.
        return _lend_methods(graph, copy.deepcopy(typed, {id(node): node for node in typed}))
    if is_networkx_view(typed):  # As a list of edges does, it goes without the methods.
        return copy.deepcopy(typed, {id(node): node for node in graph})
    if isinstance(typed, Graph):
        return graph.copy()  # Its ends can be set.
    return TypedGraph(typed, graph) if isinstance(typed, Mapping) else _copied(typed)


def _lend_methods(graph: Graph, twin: Any) -> object:
    for name in LENT_METHODS:
        if not hasattr(twin, name):
            setattr(twin, name, getattr(graph, name))
    return twin


def _copied(value: object) -> Any:
    """Copy lists, sets and dicts, but not the nodes in them."""
    if isinstance(value, Mapping):
        return {key: _copied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_copied(item) for item in value]
    return value.copy() if isinstance(value, set) else value
