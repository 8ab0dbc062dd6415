"""An Axes as named layers that can be redrawn one at a time, and the legend of what they hold."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from mazelab.display.geometry import Points
from mazelab.display.layers import CROSS, Key, Layer, pills
from mazelab.display.theme import LAYERS, Style


class Canvas:
    """What the pictures of mazes and of graphs share."""

    has_letters = False  # Whether S and E are written on the ends.

    def __init__(self, ax: Axes, geometry: Any) -> None:
        self.ax, self.geometry = ax, geometry
        self.layers: dict[tuple[str, Style], Layer] = {}
        self.numbered = False  # Whether a run writes its costs in the cells.
        self.legend: dict[str, Key] = {}
        (left, top), (right, bottom) = geometry.low, geometry.high
        ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
        ax.set_axis_off()

    def layer(self, name: str, listed: bool = True, **changes: Any) -> Layer:
        """The layer of that name in the theme, with any changes to its style."""
        style = LAYERS[name]._replace(**changes)
        if (name, style) not in self.layers:
            square = self.geometry.square and (style.shape == "fill" or name == "walls")
            layer = self.layers[name, style] = Layer(
                style, 2 + list(LAYERS).index(name) / 100, square
            )
            self.ax.add_artist(layer)
        if listed and style.label and style.label not in self.legend:
            self.legend[style.label] = name, style
        return self.layers[name, style]

    def draw(self, name: str, shapes: Points, **changes: Any) -> None:
        self.layer(name, listed=shapes.size > 0, **changes).set_shapes(shapes)

    def write(self, name: str, words: Sequence[tuple[Any, str]]) -> None:
        """Write each text in the middle of its place."""
        centres = self.geometry.centres([place for place, _ in words])
        self.layer(name).set_words([text for _, text in words], centres)

    def cross(self, pairs: Sequence[tuple[Any, Any]]) -> None:
        """Put a cross between each two places, or on a place that is given twice."""
        geometry = self.geometry
        spots = [geometry.centres([a])[0] if a == b else geometry.between(a, b) for a, b in pairs]
        self.draw("discarded", (np.reshape(spots, (-1, 1, 1, 2)) + CROSS).reshape(-1, 2, 2))

    def strike(self, texts: list[str], spots: Points) -> None:
        """Write costs that have been beaten, each with a line through it."""
        self.draw("beaten tags", pills(spots, 0.19, np.array([0.1 * (len(t) - 1) for t in texts])))
        self.layer("beaten").set_words(texts, spots)
        halves = np.array([(min(0.36, 0.04 + 0.11 * len(text)), -0.05) for text in texts])
        self.draw("strike", np.stack([spots + way * halves.reshape(-1, 2) for way in (-1, 1)], 1))


def as_texts(words: Mapping[Any, object]) -> dict[Any, str]:
    return {cell: text for cell, word in words.items() if (text := " ".join(str(word).split()))}


def number_text(number: float) -> str:
    return f"{number:.0f}" if 100 <= abs(number) < 1e6 and number % 1 == 0 else f"{number:.4g}"


def joint_legend(scenes: Sequence[Canvas]) -> dict[str, Key]:
    """One legend for several scenes. Stacks, queues and frontiers share a colour, and so a key."""
    keys = {label: key for scene in scenes for label, key in scene.legend.items()}
    waiting = {s.label for scene in scenes for name, s in scene.layers if name == "frontier"}
    joint = " or ".join(label for label in keys if label in waiting)
    return {joint if label in waiting else label: key for label, key in keys.items()}
