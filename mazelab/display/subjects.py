"""What a picture is of: one maze, graph or trace, or several, each with its own layers."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from numbers import Real
from typing import Any

from mazelab.core import Graph, Space
from mazelab.core.inputs import described
from mazelab.core.inputs.graphs import is_networkx
from mazelab.recording.trace import Change, Entry, Trace
from mazelab.run.spaces import as_space

MOST_DISCOVERED = 30  # Nodes.
Panel = tuple[object, dict[str, Any]]  # A title, and the keywords of `plot` with its "maze".


def checked_subject(subject: object, positions: object) -> Space | Trace:
    if _holds_subjects(subject):
        raise TypeError(
            "A picture shows one maze. Pass its layers by keyword, as in route=. For several, pass "
            "ml.gallery one list or dict of them, each a maze or dict(maze=..., route=...)."
        )
    return placed(subject if isinstance(subject, Trace) else as_space(subject), positions)


def not_a_trace(value: object, wanted: str) -> TypeError:
    return TypeError(
        f"Expected {wanted}, not {described(value)}. "
        "record, record_generator and record_solver make one."
    )


def placed(subject: object, positions: Any) -> Any:
    """A graph, or a trace on one, with its nodes at `positions`."""
    if isinstance(subject, Trace):
        subject = _drawable(subject)
    if positions is None:
        return subject
    if isinstance(subject, Trace):
        graph = placed(subject.before, positions)
        return replace(subject, before=graph, after=graph)
    if not isinstance(subject, Graph):
        raise ValueError(
            "Only a graph takes positions. A maze's cells already have fixed positions."
        )
    return Graph(subject, positions=positions)


def _drawable(trace: Trace) -> Trace:
    """A search may discover more than can be read. Then only the first nodes are drawn."""
    if trace.background is None:
        raise ValueError(
            f"{trace!r} has no picture, because the run showed no maze, table or graph. ml.player "
            "shows its code and variables. To draw it on a graph, record it with on=."
        )
    if trace.background != "discovered" or len(trace.before) <= MOST_DISCOVERED:
        return trace
    kept = dict.fromkeys(islice(trace.before, MOST_DISCOVERED))
    edges = {a: {b: 1 for b in trace.before[a] if b in kept} for a in kept}

    def within(change: Change) -> Change:
        kind, cell, detail = change
        if cell in kept and (kind not in ("link", "join") or detail in kept):
            return change
        return Change(
            kind, None, detail._replace(cell=None) if isinstance(detail, Entry) else detail
        )

    steps = [step._replace(changes=tuple(map(within, step.changes))) for step in trace.steps]
    labels = {name: [w for w in writes if w.key in kept] for name, writes in trace.labels.items()}
    graph = Graph(edges, directed=True)
    return replace(
        trace, before=graph, after=graph, steps=steps, labels=labels, route=None, ends=None
    )


def space_of(subject: Space | Trace) -> Space:
    return subject.after if isinstance(subject, Trace) else subject


def name_of(subject: object) -> str:
    return subject.name if isinstance(subject, Trace) else getattr(subject, "algorithm", None) or ""


def titled_panels(mazes: Any, layers: dict[str, object]) -> list[Panel]:
    several = isinstance(mazes, Iterable) and not isinstance(mazes, str | Space)
    if not several or ("maze" not in layers and _is_one_graph(mazes)):
        mazes = [mazes]
    titled = mazes.items() if isinstance(mazes, Mapping) else [(name_of(m), m) for m in mazes]
    return [
        (str(name), layers | (panel if _has_layers(panel, layers) else {"maze": panel}))
        for name, panel in titled
    ]


def _holds_subjects(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value
    return isinstance(value, list | tuple | dict) and any(
        isinstance(part, Space | Trace) for part in parts
    )


def _is_one_graph(mazes: object) -> bool:
    """Whether it is a graph itself, and not a dict of titles."""
    if not isinstance(mazes, dict):
        return is_networkx(mazes)
    return not any(map(_holds_subjects, mazes.values())) and any(
        isinstance(exits, list | tuple | set) or (isinstance(exits, dict) and _are_weights(exits))
        for exits in mazes.values()
    )


def _are_weights(exits: dict[object, object]) -> bool:
    return bool(exits) and all(
        isinstance(weight, Real) and not isinstance(weight, bool) for weight in exits.values()
    )


def _has_layers(panel: object, layers: dict[str, object]) -> bool:
    """Whether a panel is dict(maze=..., route=...), and not a bare graph."""
    if not isinstance(panel, dict) or "maze" not in layers | panel:
        return False
    inner = (layers | panel)["maze"]
    if isinstance(inner, dict):  # A node may be called "maze", but its exits are not a graph.
        return not _are_weights(inner)
    return not isinstance(inner, list | tuple | set)
