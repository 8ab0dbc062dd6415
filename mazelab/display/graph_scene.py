"""A graph on an Axes. It has the methods of a maze's Scene, so one RunView draws on both."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.colors import Colormap, Normalize

from mazelab.display.canvas import Canvas, number_text
from mazelab.display.fonts import span
from mazelab.display.geometry import Geometry, Points
from mazelab.display.graph_geometry import CROWD, LETTER, RADIUS, GraphGeometry
from mazelab.display.layers import Layer, pills
from mazelab.display.scene import Scene
from mazelab.display.theme import GRAPH_STYLES
from mazelab.graph import Graph, Space
from mazelab.graph_inputs import Node

_RINGS = {"start": 1.12, "goal": 1.24, "current": 1.36}  # So that all three can show at once.


class GraphScene(Canvas):
    geometry: GraphGeometry

    def __init__(self, ax: Axes, graph: Graph, geometry: GraphGeometry) -> None:
        super().__init__(ax, geometry)
        self.has_room_for_numbers = len(graph) <= CROWD
        hidden = graph.weighted and not geometry.shows_weights
        label = "edge (too many to show weights)" if hidden else None
        self.draw("edges", geometry.paths(geometry.curves), label=label)
        if graph.directed:
            self.draw("arrows", geometry.arrowheads())
        if geometry.shows_weights:
            weights = [number_text(weight) for _, _, weight in geometry.edges]
            self._tags("weight tags", "weights", weights, geometry.weights)
        self.draw("nodes", geometry.outlines(graph))
        self.draw("rims", geometry.outlines(graph))
        widths = 2 * geometry.stretch + 1.6 * RADIUS
        self.layer("names").set_words(geometry.names, geometry.points, widths)

    def layer(self, name: str, listed: bool = True, **changes: Any) -> Layer:
        return super().layer(name, listed, **GRAPH_STYLES.get(name, {}) | changes)

    def walls(self, graph: Graph) -> None:
        """A graph's edges never change, so they are drawn at the outset."""

    def fill(self, name: str, nodes: Iterable[Node], **changes: Any) -> None:
        self.draw(name, self.geometry.outlines(nodes), **changes)

    def line(self, name: str, nodes: Sequence[Node], **changes: Any) -> None:
        self.join(name, list(pairwise(nodes)), **changes)

    def join(self, name: str, pairs: Iterable[tuple[Node, Node]], **changes: Any) -> None:
        # Among one-way edges, an arrow back to the parent would look like another edge.
        points_back = name == "tree" and not self.geometry.maze.directed
        shape = self.geometry.pointers if points_back else self.geometry.paths
        self.draw(name, shape(pairs), **changes)

    between = join  # What marks a wall in a maze marks an edge here.

    def dots(self, name: str, nodes: Iterable[Node]) -> None:
        self.draw(name, self.geometry.outlines(nodes, _RINGS[name]))

    def ends(self, start: Node | None, goals: Sequence[Node]) -> None:
        for name, nodes in ("start", [start]), ("goal", goals):
            # A graph's ends may have been set since it was made, and so never checked.
            self.dots(name, [self.geometry.maze.cell(node) for node in nodes if node is not None])

    def shade(self, values: Any, colors: Colormap, scale: Normalize) -> ScalarMappable:
        """Colour each node by its value in a masked array, which is in the order of the nodes."""
        outlines = self.geometry.outlines(self.geometry.maze)[~np.ma.getmaskarray(values)]
        nodes = PolyCollection(list(outlines), array=values.compressed(), edgecolors="face")
        nodes.set(cmap=colors, norm=scale, zorder=self.layer("nodes").zorder + 0.001)
        return self.ax.add_collection(nodes, autolim=False)

    def notes(self, words: Sequence[tuple[Node, str]]) -> None:
        """Write beside each node."""
        label = "best cost" if self.numbered else None
        texts = [text for _, text in words]
        self._tags("note tags", "notes", texts, self._beside(words)[0], label=label)

    def beaten(self, costs: Sequence[tuple[Node, str, str]]) -> None:
        """Strike out the old cost next to the new, given each node with the two."""
        _, further = self._beside([(node, new) for node, _, new in costs])
        self.strike([old for _, old, _ in costs], further)

    def _beside(self, words: Sequence[tuple[Node, str]]) -> tuple[Points, Points]:
        """Where each text goes, and the spot just beyond it."""
        geometry, nodes = self.geometry, [node for node, _ in words]
        spots = geometry.badges[geometry.at(nodes)]
        away = np.where(spots[:, :1] < geometry.centres(nodes)[:, :1] - 0.01, -1, 1) * (1, 0)
        halves = np.array([_half_width(text) for _, text in words]).reshape(-1, 1)
        spots = spots + away * np.maximum(0, halves - 0.35)
        return spots, spots + away * (halves + 0.32)

    def _tags(self, tags: str, name: str, texts: list[str], spots: Points, **changes: Any) -> None:
        """Words on patches, which keep them clear of the lines behind."""
        halves = np.array([_half_width(text) for text in texts])
        self.draw(tags, pills(spots, 0.24, halves - 0.24), **changes)
        self.layer(name).set_words(texts, spots, 2 * halves - 0.08)


def _half_width(text: str) -> float:
    return 0.24 + LETTER * (min(span(text), 8) - 1) / 2 * 0.92


AnyScene = Scene | GraphScene


def geometry_of(space: Space) -> Geometry | GraphGeometry:
    return GraphGeometry(space) if isinstance(space, Graph) else Geometry(space)


def scene_of(ax: Axes, geometry: Geometry | GraphGeometry) -> AnyScene:
    if isinstance(geometry, GraphGeometry):
        return GraphScene(ax, geometry.maze, geometry)
    return Scene(ax, geometry.maze)
