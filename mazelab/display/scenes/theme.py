"""The one look that every picture shares.

Pictures lie on opaque white paper, so they read the same in light and dark notebooks. The hues are
Okabe and Ito's, which colour-blind readers can tell apart. Layers also differ in shape or
lightness.
"""

from typing import NamedTuple

import numpy as np

PAPER, INK, GREY = "#ffffff", "#1f2933", "#66707c"
BLUE, ORANGE, GREEN, RED = "#0072b2", "#e69f00", "#009e73", "#d55e00"
PINK, SKY, PURPLE = "#cc79a7", "#56b4e9", "#5b2a86"
DPI = 100


def blend(stops: str, count: int, white: float = 0) -> tuple[str, ...]:
    """`count` colours that run evenly through the stops, mixed with that share of white."""
    rgb = np.array([list(bytes.fromhex(stop)) for stop in stops.split()])
    places = np.linspace(0, len(rgb) - 1, count)
    mixed = np.transpose([np.interp(places, range(len(rgb)), channel) for channel in rgb.T])
    mixed += white * (255 - mixed)
    return tuple(f"#{row.tobytes().hex()}" for row in mixed.round().astype(np.uint8))


_VIRIDIS = (
    "fde725 bddf26 7ad151 44bf70 22a884 21918c 2a788e 355f8d"  # matplotlib's, less the darkest.
)
SHADES = blend(_VIRIDIS, 64)
NODE_SHADES = blend(_VIRIDIS, 64, white=0.35)  # Paler, as names lie on them.
TERRAIN = blend("ffffff dcc9a0 9c7c4e", 32)


class Style(NamedTuple):
    """How one layer of a picture is drawn."""

    shape: str  # "fill", "dot" or "text", or else lines: "line", "ring" or "cross".
    color: str
    size: float  # In cells: the width of a line or dot, or the height of a text.
    label: str | None = None  # In the legend.

    def stroke(self, pixels: float) -> int:
        """How many pixels wide its lines are, where a cell has that many. 0 if it is filled."""
        if self.shape in ("fill", "dot", "text"):
            return 0
        # Lines grow more slowly than cells, so that tiny mazes do not look clumsy.
        return max(1, round(self.size * min(pixels, 5 * pixels**0.5)))


VISITED_TINT = "#71bbe85a"  # Translucent. On white paper it is the colour of "visited".
VALUE_TINTS = ["#d5d9df", "#b9e6d6", "#f0d3e4", "#e6dcc3"]  # Unlike those of marks and frontiers.
MARK_COLORS = ["#f7cb6b", "#9fd4f3", "#e8b6d2", "#8fd9c2"]
WALL_MARK_COLORS = [PINK, GREEN, ORANGE, BLUE]

# From the bottom of the picture to the top.
LAYERS = {
    "edges": Style("line", GREY, 0.04),
    "nodes": Style("fill", PAPER, 1),
    "shade": Style("fill", PAPER, 1),
    "rock": Style("fill", "#d5d9df", 1, "not reached"),
    "fog": Style("fill", "#aab2bd", 1, "fog"),
    "visited": Style("fill", "#cde7f7", 1, "visited"),
    "frontier": Style("fill", "#f7cb6b", 1, "frontier"),
    "marks": Style("fill", MARK_COLORS[0], 1),
    "solid": Style("fill", INK, 1),
    "tree": Style("line", SKY, 0.08, "parent pointer"),
    "walls": Style("line", INK, 0.12),
    "one-way": Style("line", PINK, 0.16, "wall on one side only"),
    "wall marks": Style("line", WALL_MARK_COLORS[0], 0.2),
    "candidates": Style("line", "#b87700", 0.14, "frontier wall"),
    "trail": Style("line", BLUE, 0.42, "your trail"),
    "route": Style("line", RED, 0.24, "route"),
    "arrows": Style("fill", INK, 1),
    "rims": Style("line", INK, 0.04),
    "weights tags": Style("fill", PAPER, 1),
    "weights": Style("text", INK, 0.38),
    "cost tags": Style("fill", PAPER, 1),
    "start": Style("dot", GREEN, 0.76, "start"),
    "goal": Style("dot", INK, 0.76, "goal"),
    "letters": Style("text", PAPER, 0.6),
    "labels": Style("text", INK, 0.42),
    "current": Style("dot", PURPLE, 0.62, "current cell"),
    "read": Style("ring", RED, 0.07, "being read"),
    "current label": Style("text", PAPER, 0.42),
    "discarded": Style("cross", RED, 0.13, "discarded"),
    "names": Style("text", INK, 0.42),
    "notes tags": Style("fill", BLUE, 1),
    "notes": Style("text", PAPER, 0.38),
    "corner tags": Style("fill", BLUE, 1),
    "corner": Style("text", PAPER, 0.26),
    "beaten tags": Style("fill", PAPER, 1),
    "beaten": Style("text", RED, 0.34),
    "strike": Style("line", RED, 0.04, "replaced distance"),
}

# The layers that write a value for each place.
LABELS = {"labels", "current label", "notes tags", "notes", "corner tags", "corner"}
LABELS |= {"beaten tags", "beaten", "strike"}

TABLE_STYLES: dict[str, dict[str, object]] = {
    "walls": {"color": "#aab2bd", "size": 0.02},
    "start": {"shape": "ring", "size": 0.07},
    "goal": {"shape": "ring", "size": 0.07},
    "current": {"shape": "ring", "size": 0.11},
}

# How a graph's layers differ from a maze's. A dot would hide a node's name, so it becomes a ring.
GRAPH_STYLES: dict[str, dict[str, object]] = {
    "start": {"shape": "ring", "size": 0.11},
    "goal": {"shape": "ring", "size": 0.05, "label": "goal (double ring)"},
    "current": {"shape": "ring", "size": 0.13, "label": "current node"},
    "tree": {"size": 0.2},
    "candidates": {"size": 0.2, "color": ORANGE, "label": "frontier edge"},
    "route": {"size": 0.2},
}
