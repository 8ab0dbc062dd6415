"""Where a graph's nodes, edges and numbers lie on the page. A node is about one unit high."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.display.fonts import span
from mazelab.display.geometry import Points
from mazelab.display.graph_layout import MOST_NODES, distances_to_segments, layout
from mazelab.display.layers import pills
from mazelab.graph import Graph
from mazelab.graph_inputs import Node

RADIUS, LETTER = 0.42, 0.25  # Of a node; the width of one letter of its name.
MOST_LETTERS, MOST_PLACED, MOST_WEIGHTS, MOST_EDGES = 20, 2_000, 150, 20_000
CROWD = 60  # More nodes than this stand close, with straight edges and no best costs.
_ALONG = np.linspace(0, 1, 21)[:, None]
_COMPASS = np.radians([-60, -120, -90, -30, -150, 60, 120, 90, 30, 150, 0, 180])
_DIRECTIONS = np.stack([np.cos(_COMPASS), np.sin(_COMPASS)], axis=1)


class GraphGeometry:
    square, per_inch, roomy = False, 3.4, 0.5  # As in a maze's Geometry.

    def __init__(self, graph: Graph) -> None:
        self.maze, self.edges = graph, _drawable_edges(graph)
        self.index = {node: at for at, node in enumerate(graph)}
        self.names = [_name(node) for node in graph]
        # A long name stretches its circle sideways, by this much on each side.
        self.stretch = np.array([max(0, LETTER * (span(name) - 2) / 2) for name in self.names])
        self.points = self._spread(self._places() * (1, -1))
        self.curves = {(a, b): self._curve(a, b) for a, b, _ in self.edges if a != b}
        for a, b, _ in self.edges:
            if a == b:
                self.curves[a, a] = self._loop(a)
        self.shows_weights = graph.weighted and len(self.edges) <= MOST_WEIGHTS
        self.weights = self._weight_spots() if self.shows_weights else np.empty((0, 2))
        self.badges = self._badge_spots()
        outlines = self.outlines(graph, 1.5).reshape(-1, 2)
        badges = (self.badges[:, None] + [(-0.8, -0.3), (0.8, 0.3)]).reshape(-1, 2)
        everything = np.concatenate([outlines, badges, *self.curves.values(), self.weights])
        self.low, self.high = everything.min(axis=0) - 0.2, everything.max(axis=0) + 0.2
        self.width, self.height = (self.high - self.low).tolist()

    def centres(self, nodes: Iterable[Node]) -> Points:
        return self.points[self.at(nodes)]

    def at(self, nodes: Iterable[Node]) -> list[int]:
        return [self.index[node] for node in nodes]

    def outlines(self, nodes: Iterable[Node], scale: float = 1) -> Points:
        """A closed polygon for each node."""
        at = self.at(nodes)
        return pills(self.points[at], RADIUS * scale, self.stretch[at])

    def paths(self, pairs: Iterable[tuple[Node, Node]]) -> Points:
        """The line of each edge. Where there is no edge, the line that one would have."""
        curves = self.curves
        found = [
            curves[a, b]
            if (a, b) in curves
            else curves[b, a][::-1]
            if (b, a) in curves
            else self._curve(a, b)
            for a, b in pairs
            if a != b or (a, b) in curves
        ]
        return np.reshape(found, (-1, len(_ALONG), 2))

    def between(self, a: Node, b: Node) -> Points:
        return self.paths([(a, b)])[0, 5]  # The weight is in the very middle.

    def arrowheads(self) -> Points:
        lines = self.paths(self.curves)
        tips, forward = lines[:, -1], _unit(lines[:, -1] - lines[:, -3])
        base, across = tips - 0.32 * forward, 0.12 * forward[:, ::-1] * (1, -1)
        return np.stack([tips, base + across, base - across, tips], axis=1)

    def pointers(self, pairs: Iterable[tuple[Node, Node]]) -> Points:
        """Paths that end in an open arrow, at the first node of each pair."""
        lines = self.paths(pairs)[:, ::-1]
        forward = _unit(lines[:, -1] - lines[:, -3])
        tips = lines[:, -1] - 0.15 * forward
        base, across = tips - 0.3 * forward, 0.3 * forward[:, ::-1] * (1, -1)
        barbs = np.stack([tips, base + across, tips, base - across], axis=1)
        return np.concatenate([lines[:, :-1], barbs], axis=1)

    def _places(self) -> Points:
        graph = self.maze
        if graph.positions:
            return np.array(list(graph.positions.values()))
        return layout(len(graph), tuple((self.index[a], self.index[b]) for a, b, _ in self.edges))

    def _spread(self, points: Points) -> Points:
        """Scale the layout until neighbours have room between them, within what a page holds."""
        count = len(points)
        points = (points - points.min(axis=0)) / (np.ptp(points, axis=0).max() or 1)
        gap = 0.3 if count > CROWD else 1.1 if self.maze.weighted or self.maze.directed else 0.8
        if self.maze.weighted and count <= CROWD:  # Many numbers need room, and there is some.
            gap += min(2.5, 0.8 * len(self.edges) / count) * min(1, 12 / count)
        across, down = np.abs(points[:, None] - points).transpose(2, 0, 1)
        stretch, scales = self.stretch[:, None] + self.stretch, 2 * 1.04 ** np.arange(150)
        most = (6 + 2.5 * self.stretch.mean()) * count**0.5 * (0.5 if count > CROWD else 1)
        for scale in scales[scales < most]:
            apart = np.hypot(np.maximum(0, scale * across - stretch), scale * down)
            if (apart < 2 * RADIUS + gap).sum() == count:  # Each node is near only itself.
                return points * scale
        return points * most

    def _curve(self, a: Node, b: Node) -> Points:
        """From one node's rim to the other's. It bows round its opposite, or a node in the way."""
        i, j = self.at([a, b])
        near, far = self.points[[i, j]]
        length = np.linalg.norm(far - near)
        normal = _unit(far - near)[::-1] * (1, -1)
        opposed = self.maze.directed and a in self.maze[b]
        bows = [0.35 + 0.05 * length, 1.4, 2.2] if opposed else [0, 1.5, -1.5, 2.4, -2.4]
        others = np.delete(np.arange(len(self.points)), [i, j])

        def bowed(bow: float, along: Points = _ALONG) -> Points:
            return near + along * (far - near) + 2 * along * (1 - along) * bow * normal

        bow = bows[0]
        if 2 < len(self.points) <= CROWD:
            fine = np.linspace(0, 1, 60)[:, None]
            bow = next(
                (each for each in bows if self._room(bowed(each, fine), others).min() > 0.12), bow
            )
        fine = np.linspace(0, 1, 200)[:, None]
        outside = fine[self._room(bowed(bow, fine), [i, j]).min(axis=1) > 0.02]
        return bowed(
            bow, outside[0] + _ALONG * (outside[-1] - outside[0]) if len(outside) else _ALONG
        )

    def _loop(self, node: Node) -> Points:
        at = self.index[node]
        lines = [curve for ends, curve in self.curves.items() if node in ends]
        spots = self._around(at, 0.5)
        out = _DIRECTIONS[self._clearance(spots, lines, np.empty((0, 2))).round(1).argmax()]
        angles = np.arctan2(*out[::-1]) + np.radians(-130 + 260 * _ALONG[:, 0])
        centre = self.points[at] + (self.stretch[at] * np.sign(out[0].round(3)), 0) + 0.6 * out
        return centre + 0.33 * np.stack([np.cos(angles), np.sin(angles)], axis=1)

    def _room(self, spots: Points, nodes: Any = slice(None)) -> Points:
        """From each spot (a row) to the rim of each node (a column)."""
        across, down = np.abs(spots[:, None] - self.points[nodes]).transpose(2, 0, 1)
        return np.hypot(np.maximum(0, across - self.stretch[nodes]), down) - RADIUS

    def _around(self, at: int, gap: float) -> Points:
        sideways = np.sign(_DIRECTIONS.round(3)) * (self.stretch[at] + 0.1, 0)
        return self.points[at] + (RADIUS + gap) * _DIRECTIONS + sideways

    def _clearance(self, spots: Points, lines: list[Points], words: Points) -> Points:
        """How far each spot is from the nearest line or word, up to what is plenty."""
        clear = np.full(len(spots), 0.6)
        if lines:
            segments = np.array([pair for line in lines for pair in pairwise(line[::5])])
            clear = np.minimum(
                clear, distances_to_segments(spots, *segments.swapaxes(0, 1)).min(axis=1)
            )
        if len(words):
            clear = np.minimum(
                clear, np.linalg.norm(spots[:, None] - words, axis=2).min(axis=1) - 0.35
            )
        return clear

    def _weight_spots(self) -> Points:
        """On each edge, the place nearest its middle that no other edge or number comes near."""
        spots = np.empty((0, 2))
        for a, b, _ in self.edges:
            options = self.curves[a, b][[10, 9, 11, 8, 12, 7, 13, 6, 5, 4]]
            others = [curve for ends, curve in self.curves.items() if ends != (a, b)]
            clear = np.minimum(
                self._clearance(options, others, spots), self._room(options).min(axis=1)
            )
            spots = np.vstack([spots, options[clear.clip(max=0.4).round(2).argmax()]])
        return spots

    def _badge_spots(self) -> Points:
        """Beside each node, the clearest place for a number."""
        crowded = len(self.edges) > MOST_WEIGHTS or len(self.points) > CROWD
        spots = np.empty((0, 2))
        for at in range(len(self.points)):
            options, best = self._around(at, 0.15 if crowded else 0.45), 0
            if not crowded:
                words = np.vstack([spots, self.weights])
                clear = self._clearance(options, list(self.curves.values()), words)
                rims = np.delete(self._room(options), at, axis=1).min(axis=1, initial=1.5) - 0.4
                best = int(np.minimum(clear, rims).round(2).argmax())
            spots = np.vstack([spots, options[best]])
        return spots


def _drawable_edges(graph: Graph) -> list[tuple[Node, Node, float]]:
    if not graph:
        raise ValueError("This graph has no nodes, so there is nothing to draw.")
    most = MOST_PLACED if graph.positions else MOST_NODES
    if len(graph) > most or len(edges := graph.edges()) > MOST_EDGES:
        raise ValueError(
            f"{graph!r} is too large to draw. The limits are {MOST_NODES} nodes, or "
            f"{MOST_PLACED:,} with positions=, and {MOST_EDGES:,} edges. Draw a part of it."
        )
    return edges


def _name(node: Node) -> str:
    plain = type(node).__repr__ is object.__repr__ and type(node).__str__ is object.__str__
    text = " ".join(str(getattr(node, "name", "•") if plain else node).split()) or repr(node)
    return text if len(text) <= MOST_LETTERS else text[: MOST_LETTERS - 1] + "…"


def _unit(vectors: Points) -> Points:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
