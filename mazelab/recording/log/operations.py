"""The calls of a maze's or a graph's own methods. Recordings and checks both watch these."""

from types import FrameType, TracebackType
from typing import Any, NamedTuple

from mazelab.core import Graph, Maze, TileGrid
from mazelab.run.as_typed import TypedGraph

_METHODS = {
    "exits": [
        Maze.exits,
        TileGrid.exits,
        Graph.exits,
        Graph.__getitem__,
        TypedGraph.__getitem__,
        *(Graph.edges_from, Graph.edges_into, Graph.entrances),  # As bidirectional searches do.
    ],
    "get": [TypedGraph.get],
    "neighbors": [Maze.neighbors, TileGrid.neighbors],
    "carve": [Maze.carve, TileGrid.carve],
}
# By id, as hashing a code object is slow and this is asked on every call.
_KINDS = {id(m.__code__): kind for kind, methods in _METHODS.items() for m in methods}  # type: ignore[attr-defined]


class Operation(NamedTuple):
    kind: str  # "exits", "get", "neighbors" or "carve".
    subject: Any
    arguments: list[Any]


def operation_of(frame: FrameType) -> Operation | None:
    """What a call asks of a maze or a graph, unless it is only part of another such call."""
    code, caller = frame.f_code, frame.f_back
    kind = _KINDS.get(id(code))
    if kind is None or (caller and id(caller.f_code) in _KINDS):
        return None
    subject, *arguments = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
    return Operation(kind, subject, arguments)


def is_refused_carve(traceback: TracebackType | None) -> bool:
    """Whether an exception has come straight out of `carve`."""
    inner = traceback and traceback.tb_next
    return bool(inner) and _KINDS.get(id(inner.tb_frame.f_code)) == "carve"  # type: ignore[union-attr]
