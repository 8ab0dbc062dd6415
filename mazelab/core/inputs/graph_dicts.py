"""Reading a dict of exits, in which an entry may be a node, or a node with its weight."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from mazelab.core.inputs import named


def dict_edges(graph: Mapping[Any, object]) -> Iterator[tuple[object, object, object]]:
    shapes = set(map(_shape, graph))
    for a, exits in graph.items():
        if isinstance(exits, Mapping):
            for b, weight in exits.items():
                yield a, b, weight
        elif isinstance(exits, Collection) and not isinstance(exits, str | bytes):
            all_pairs = all(map(is_pair, exits))
            for entry in exits:
                is_tuple = isinstance(entry, (tuple, list))
                paired = is_tuple and _has_weight(entry, all_pairs, graph, shapes)
                yield (a, *entry) if paired else (a, entry, 1)
        else:
            raise TypeError(
                f"The exits of {named(a)} must be a list or a dict, not {named(exits)}. "
                "Write one exit as ['B'], and none as []."
            )


def is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def _shape(node: object) -> object:
    return tuple(map(type, node)) if isinstance(node, tuple) else type(node)


def _has_weight(entry: Any, all_pairs: bool, graph: Mapping[object, object], shapes: Any) -> bool:
    """Tell (node, weight) from a node that is itself a tuple, by what the dict's keys are."""
    whole = tuple(entry) if isinstance(entry, list) else entry
    if len(entry) != 2:
        if _shape(whole) in shapes or shapes.isdisjoint(map(_shape, entry)):
            return False
        raise ValueError(
            f"The exit {named(entry)} does not look like the other nodes, or like a pair (node, "
            "weight). Write the exits as a dict from node to weight, which can mean only one "
            "thing."
        )
    if not all(isinstance(part, Hashable) for part in entry):
        return True
    if isinstance(entry, list):  # It cannot be a node, so it is refused if it was meant for one.
        return _shape(entry[0]) in shapes or not (_shape(whole) in shapes or str(whole) in graph)
    as_node = entry in graph
    as_pair = entry[0] in graph and (isinstance(entry[1], Real) or not as_node)
    if _shape(entry) in shapes and not as_node:  # Other nodes look like it, so it could be one.
        as_node, as_pair = True, as_pair or _shape(entry[0]) in shapes
    elif not as_node and not as_pair:
        as_node, as_pair = not all_pairs, True
    if as_node and as_pair:
        raise ValueError(
            f"{named(entry)} could be a node, or the node {named(entry[0])} with a weight. "
            "Write the exits as a dict from node to weight, which can mean only one thing."
        )
    return as_pair


def refuse_respelt_keys(graph: Mapping[object, object], nodes: Iterable[object]) -> None:
    """JSON turns the keys into text, and leaves the same nodes as numbers among the exits."""
    only_targets = list(nodes)[len(graph) :]
    keys = {str(node): node for node in graph} if only_targets else {}
    for node in only_targets:
        if str(node) in keys:
            raise ValueError(
                f"The exit {named(node)} and the key {named(keys[str(node)])} would be two nodes. "
                "Write them in the same way: for JSON, use "
                "{int(key): exits for key, exits in graph.items()}. If they really are different "
                f"nodes, give {named(node)} a key of its own."
            )
