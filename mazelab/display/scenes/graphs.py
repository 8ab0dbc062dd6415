"""The scene of a graph. It has the methods of a maze's, so a run is drawn on both alike."""

from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Graph, Node
from mazelab.display.scenes.graph_geometry import CROWD, LINE_HEIGHT, PER_INCH, GraphGeometry
from mazelab.display.scenes.scene import Pair, Points, Scene, half_widths
from mazelab.display.scenes.theme import GRAPH_STYLES, LAYERS, NODE_SHADES

_RINGS = {"start": 1.12, "goal": 1.24, "current": 1.36}  # So that all three can show at once.


class GraphScene(Scene):
    space: Graph
    per_inch, roomy, shades, styles = PER_INCH, 0.5, NODE_SHADES, GRAPH_STYLES

    def __init__(self, graph: Graph, geometry: GraphGeometry | None = None) -> None:
        self.geometry = geometry = geometry or GraphGeometry(graph)
        super().__init__(graph, geometry.corners())
        self.title = graph.caption.removeprefix("Graph of ")
        self.has_room_for_costs = len(graph) <= CROWD
        hidden = graph.weighted and not geometry.weights
        label = "edge (too many to show weights)" if hidden else None
        self.draw("edges", geometry.paths(geometry.curves), label=label)
        if graph.directed:
            self.draw("arrows", geometry.arrowheads())
        self.tag("weights", geometry.weights, geometry.weight_spots)
        self.fill("nodes", graph)
        self.fill("rims", graph)
        spots, words = [], []
        for lines, centre, room in zip(
            geometry.names, geometry.points, geometry.rooms, strict=True
        ):
            for at, line in enumerate(lines):
                spots.append(centre + np.array([(0, LINE_HEIGHT * (at - (len(lines) - 1) / 2))]))
                words.append((line, room))
        self.draw("names", np.array(spots), words)

    def centres(self, nodes: Iterable[Node]) -> Points:
        return self.geometry.points[self.geometry.at(nodes)]

    def outlines(self, nodes: Iterable[Node], scale: float = 1) -> Points:
        return self.geometry.outlines(nodes, scale)

    def where(self, flags: NDArray[np.bool_]) -> Iterable[Node]:
        return compress(self.space, flags)

    def numbers(self, table: Any) -> np.ma.MaskedArray:
        return np.ma.masked_invalid(list(table.values()))

    def midway(self, a: Node, b: Node) -> Points:
        if a == b:
            return self.centres([a])[0]
        return self.geometry.paths([(a, b)])[0, 5]  # The weight is in the very middle.

    def along(self, a: Node, b: Node) -> Points:
        """Where a click means that edge. Near its ends, it could mean another."""
        return self.geometry.paths([(a, b)])[0, 2:-2]

    def walls(self, *_: object) -> None:
        """Its edges never change, so they are drawn at the outset."""

    def standing(self, ends: bool) -> None:
        graph = self.space
        for name, nodes in [("start", [graph.start]), ("goal", graph.goals)] if ends else []:
            # A graph's ends may have been set since it was made, and so never checked.
            self.dots(name, [graph.cell(node) for node in nodes if node is not None])

    def line(self, name: str, nodes: Sequence[Node], **changes: object) -> None:
        self.join(name, list(pairwise(nodes)), **changes)

    def join(self, name: str, pairs: Sequence[Pair], **changes: Any) -> None:
        # Among one-way edges, an arrow back to the parent would look like another edge.
        points_back = name == "tree" and not self.space.directed
        shape = self.geometry.pointers if points_back else self.geometry.paths
        self.draw(name, shape(pairs), **changes)

    between = join  # What marks a wall in a maze marks an edge here.

    def dots(self, name: str, nodes: Iterable[Node], **changes: Any) -> None:
        self.draw(name, self.outlines(nodes, _RINGS[name]), **changes)

    def notes(self, name: str, words: Sequence[tuple[Node, str]]) -> None:
        """Write beside each node."""
        self.badges(words, label=self.numbers_label)

    def badges(self, words: Sequence[tuple[Node, str]], **changes: Any) -> None:
        self.tag("notes", [text for _, text in words], self._beside(words, 0), **changes)

    def beaten(self, name: str, costs: Sequence[tuple[Node, str, str]]) -> None:
        """Strike out the old cost next to the new, given each node with the two."""
        old = [old for _, old, _ in costs]
        room = half_widths(old, LAYERS[name].size) + 0.05
        self.strike(old, self._beside([(node, new) for node, _, new in costs], room))

    def _beside(self, words: Sequence[tuple[Node, str]], beyond: Any) -> Points:
        """Where each text goes or, if a distance is given, the spot that far beyond its end."""
        nodes = [node for node, _ in words]
        spots = self.geometry.badges[self.geometry.at(nodes)]
        away = np.where(spots[:, 0] < self.centres(nodes)[:, 0] - 0.01, -1, 1)
        halves = half_widths((text for _, text in words), LAYERS["notes"].size)
        spots[:, 0] += away * (np.maximum(0, halves - 0.35) + np.where(beyond, halves + beyond, 0))
        return spots
