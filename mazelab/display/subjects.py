"""Checks on what a picture is asked to show, alike for mazes and graphs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from mazelab.graph import Graph, Space
from mazelab.inputs import checked_cell
from mazelab.recording.trace import Trace


def placed(subject: Any, positions: Any) -> Any:
    """A graph, or a trace on one, with its nodes at `positions`."""
    if positions is None:
        return subject
    if isinstance(subject, Trace):
        graph = placed(subject.before, positions)
        return replace(subject, before=graph, after=graph)
    if not isinstance(subject, Graph):
        raise ValueError("Only a graph takes positions. A maze's cells have their places.")
    return Graph(subject, positions=positions)


def checked_places(space: Space, places: Iterable[Any]) -> list[Any]:
    if isinstance(space, Graph):
        return [space.cell(node) for node in places]
    return [checked_cell(cell, *space.shape) for cell in places]


def checked_labels(space: Space, labels: Mapping[Any, object] | None) -> dict[Any, object]:
    if not isinstance(labels, Mapping | None):
        raise TypeError("labels must be a dict, from each cell or node to its text.")
    return dict(zip(checked_places(space, labels), labels.values(), strict=True)) if labels else {}
