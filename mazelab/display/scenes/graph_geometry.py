"""Where a graph's nodes, edges and numbers lie on the page. A node is about one unit high."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from mazelab.core import Graph, Node
from mazelab.display.scenes.graph_layout import MOST_NODES, distances_to_segments, layout
from mazelab.display.scenes.scene import Ints, Pair, Points, directions, pills
from mazelab.display.scenes.words import node_names, span
from mazelab.run.number_text import number_text

RADIUS, LETTER, LINE_HEIGHT = 0.42, 0.25, 0.46  # Of a node, and of the type of its name.
MOST_PLACED, MOST_WEIGHTS, MOST_EDGES = 2_000, 150, 20_000
CROWD = 60  # More nodes than this stand close, with straight edges and no distances.
PER_INCH = 3.4  # With more units than this to an inch, names are hard to read.
_PAGE = PER_INCH * np.array([7.5, 5.5])  # The units that fit on a screen, at that size.
_ALONG = np.linspace(0, 1, 21)[:, None]
_COMPASS = np.radians([-60, -120, -90, -30, -150, 60, 120, 90, 30, 150, 0, 180])
_DIRECTIONS = directions(_COMPASS)


class GraphGeometry:
    def __init__(
        self, graph: Graph, names: list[list[str]] | None = None, points: Points | None = None
    ) -> None:
        """The lines of each node's name, and where each node lies, may be given."""
        self.graph, self.edges = graph, _drawable_edges(graph)
        self.index = {node: at for at, node in enumerate(graph)}
        self.names = names or node_names(graph)
        shown = self.edges if graph.weighted and len(self.edges) <= MOST_WEIGHTS else []
        self.weights = [number_text(weight) for _, _, weight in shown]
        more_lines = np.array([len(lines) - 1 for lines in self.names])
        letters = np.array([max(2, *map(span, lines)) for lines in self.names])
        self.rooms = LETTER * letters + 0.17  # The width that a name may take.
        self.radii = RADIUS + more_lines * LINE_HEIGHT / 2
        # A long name stretches its circle sideways, by this much on each side.
        self.stretch = np.maximum(0, LETTER * (letters - 2) / 2 - 0.1 * more_lines)
        self.points = self._points() if points is None else points
        self.curves = {(a, b): self._curve(a, b) for a, b, _ in self.edges if a != b}
        for a, b, _ in self.edges:
            if a == b:
                self.curves[a, a] = self._loop(a)
        self.weight_spots = np.empty((0, 2))
        for a, b, _ in shown:
            self.weight_spots = np.vstack([self.weight_spots, self._weight_spot(a, b)])
        self.badges = np.empty((0, 2))  # Beside each node, a place for a number.
        for at in range(len(graph)):
            self.badges = np.vstack([self.badges, self._badge_spot(at)])

    def corners(self) -> Points:
        """Of a box that holds it all, with any numbers beside the nodes."""
        wide = 0.8 if self._longest_weight < 4 else 2 * LETTER * (self._longest_weight + 1)
        badges = self.badges[:, None] + [(-wide, -0.3), (wide, 0.3)]
        parts = self.outlines(self.graph, 1.5), badges, *self.curves.values()
        points = np.concatenate([part.reshape(-1, 2) for part in parts])
        return np.array([points.min(axis=0) - 0.2, points.max(axis=0) + 0.2])

    def at(self, nodes: Iterable[Node]) -> list[int]:
        return [self.index[node] for node in nodes]

    def outlines(self, nodes: Iterable[Node], scale: float = 1) -> Points:
        """A closed polygon for each node. A large node gets no wider a margin than a small one."""
        at = self.at(nodes)
        return pills(self.points[at], self.radii[at] + RADIUS * (scale - 1), self.stretch[at])

    def paths(self, pairs: Iterable[Pair]) -> Points:
        """The line of each edge. Where there is no edge, the line that one would have."""
        found = []
        for a, b in pairs:
            if (a, b) in self.curves:
                found.append(self.curves[a, b])
            elif a != b:
                found.append(
                    self.curves[b, a][::-1] if (b, a) in self.curves else self._curve(a, b)
                )
        return np.reshape(found, (-1, len(_ALONG), 2))

    def arrowheads(self) -> Points:
        lines = self.paths(self.curves)
        tips, forward = lines[:, -1], _unit(lines[:, -1] - lines[:, -3])
        base, across = tips - 0.32 * forward, 0.12 * forward[:, ::-1] * (1, -1)
        return np.stack([tips, base + across, base - across, tips], axis=1)

    def pointers(self, pairs: Iterable[Pair]) -> Points:
        """Paths that end in an open arrow, at the first node of each pair."""
        lines = self.paths(pairs)[:, ::-1]
        forward = _unit(lines[:, -1] - lines[:, -3])
        tips = lines[:, -1] - 0.15 * forward
        base, across = tips - 0.3 * forward, 0.3 * forward[:, ::-1] * (1, -1)
        barbs = np.stack([tips, base + across, tips, base - across], axis=1)
        return np.concatenate([lines[:, :-1], barbs], axis=1)

    @property
    def _longest_weight(self) -> int:
        return max(map(len, self.weights), default=0)

    def _points(self) -> Points:
        if self.graph.positions:
            return self._spread(np.array(list(self.graph.positions.values())) * (1, -1))
        ends = tuple((self.index[a], self.index[b]) for a, b, _ in self.edges)
        points = layout(len(self.graph), ends) * (1, -1)
        # Wide names may fit better with the layout stretched sideways, or stood on end.
        are_wide = self.stretch.mean() > 0.5
        turns = [points, points[:, ::-1]] if are_wide else [points]
        stretches = (1, 1.4, 2) if are_wide else (1,)
        options = [self._spread(turn * (wider, 1)) for turn in turns for wider in stretches]
        margins = 2 * (self.radii.max() + 1) + np.array([2 * self.stretch.max(), 0])
        return min(options, key=lambda each: max(1, *(np.ptp(each, axis=0) + margins) / _PAGE))

    def _spread(self, points: Points) -> Points:
        """Scale the layout until neighbours have room between them, within what a page holds."""
        count = len(points)
        points = (points - points.min(axis=0)) / (np.ptp(points, axis=0).max() or 1)
        gap = 0.3 if count > CROWD else 1.1 if self.graph.weighted or self.graph.directed else 0.8
        if self.graph.weighted and count <= CROWD:  # Many numbers need room, and there is some.
            gap += min(2.5, 0.8 * len(self.edges) / count) * min(1, 12 / count)
            gap += LETTER * max(0, self._longest_weight - 4)
        across, down = np.abs(points[:, None] - points).transpose(2, 0, 1)
        stretch, scales = self.stretch[:, None] + self.stretch, 2 * 1.04 ** np.arange(150)
        least = self.radii[:, None] + self.radii + gap
        most = (6 + 4 * self.stretch.mean()) * count**0.5 * (0.5 if count > CROWD else 1)

        def has_room(scale: float) -> bool:
            apart = np.hypot(np.maximum(0, scale * across - stretch), scale * down)
            return (apart < least).sum() == count  # Each node is near only itself.

        options = [*scales[scales < most], most]
        return points * options[bisect_left(options, True, hi=len(options) - 1, key=has_room)]

    def _curve(self, a: Node, b: Node) -> Points:
        """From one node's rim to the other's. It bows round its opposite, or a node in the way."""
        i, j = self.at([a, b])
        near, far = self.points[[i, j]]
        length = np.linalg.norm(far - near)
        normal = _unit(far - near)[::-1] * (1, -1)
        opposed = self.graph.directed and a in self.graph[b]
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
        centre = (
            self.points[at]
            + (self.stretch[at] * np.sign(out[0].round(3)), 0)
            + (self.radii[at] + 0.18) * out
        )
        return centre + 0.33 * directions(angles)

    def _room(self, spots: Points, nodes: slice | Ints | list[int] = slice(None)) -> Points:
        """From each spot (a row) to the rim of each node (a column)."""
        across, down = np.abs(spots[:, None] - self.points[nodes]).transpose(2, 0, 1)
        return np.hypot(np.maximum(0, across - self.stretch[nodes]), down) - self.radii[nodes]

    def _around(self, at: int, gap: float) -> Points:
        sideways = np.sign(_DIRECTIONS.round(3)) * (self.stretch[at] + 0.1, 0)
        return self.points[at] + (self.radii[at] + gap) * _DIRECTIONS + sideways

    def _clearance(self, spots: Points, lines: Iterable[Points], words: Points) -> Points:
        """How far each spot is from the nearest line or word, up to what is plenty."""
        segments = np.reshape([pair for line in lines for pair in pairwise(line[::5])], (-1, 2, 2))
        to_lines = distances_to_segments(spots, *segments.swapaxes(0, 1))
        to_words = np.linalg.norm(spots[:, None] - words, axis=2) - 0.35
        return np.hstack([to_lines, to_words]).min(axis=1, initial=0.6)

    def _weight_spot(self, a: Node, b: Node) -> Points:
        """The place nearest the edge's middle that no other edge or number comes near."""
        options = self.curves[a, b][[10, 9, 11, 8, 12, 7, 13, 6, 5, 4]]
        others = [curve for ends, curve in self.curves.items() if ends != (a, b)]
        clear = self._clearance(options, others, self.weight_spots)
        clear = np.minimum(clear, self._room(options).min(axis=1))
        return options[clear.clip(max=0.4).round(2).argmax()]

    def _badge_spot(self, at: int) -> Points:
        if len(self.edges) > MOST_WEIGHTS or len(self.points) > CROWD:
            return self._around(at, 0.15)[0]
        options, words = self._around(at, 0.45), np.vstack([self.badges, self.weight_spots])
        clear = self._clearance(options, self.curves.values(), words)
        rims = np.delete(self._room(options), at, axis=1).min(axis=1, initial=1.5) - 0.4
        return options[np.minimum(clear, rims).round(2).argmax()]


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


def _unit(vectors: Points) -> Points:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
