"""One matplotlib artist for a whole layer of a picture, sized in cells so that it scales."""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from mazelab.display.fonts import font_for
from mazelab.display.geometry import Points
from mazelab.display.theme import INK, Style

Key = tuple[str, Style]  # What a line of the legend stands for: a layer's name and style.

_TURN = np.linspace(0, 2 * np.pi, 33)
CIRCLE = np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1) / 2
CROSS = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]) * 0.24


def pills(centres: Points, radius: float, stretch: Points) -> Points:
    """Circles, each with its two halves drawn apart by its `stretch` on either side."""
    half = 2 * radius * np.concatenate([CIRCLE[24:], CIRCLE[1:9]])
    sides = np.array([(1, 0)] * len(half) + [(-1, 0)] * len(half) + [(1, 0)])
    return (
        centres[:, None] + np.concatenate([half, -half, half[:1]]) + stretch[:, None, None] * sides
    )


class Layer(PathPatch):
    """Many polygons, lines or words of one style, drawn as a single path."""

    def __init__(self, style: Style, zorder: float, crisp: bool) -> None:
        line = style.shape in ("line", "ring")
        super().__init__(
            Path(np.empty((0, 2))),
            facecolor="none" if line else style.color,
            edgecolor=style.color if line else "none",
            capstyle="projecting" if crisp else "round",
            joinstyle="round",
            snap=crisp,
            antialiased=not crisp,
            zorder=zorder,
            in_layout=False,
        )
        self.style, self.crisp = style, crisp
        self.widths: list[float] = []  # The most that each word may span, in cells.
        self.drawn: Any = []  # What the picture's digest reads.

    def set_shapes(self, shapes: Points) -> None:
        """Draw polygons or lines, given as an array of (shape, point, xy)."""
        codes = np.full(shapes.shape[:2], Path.LINETO, dtype=np.uint8)
        codes[:, :1] = Path.MOVETO
        self.set_path(Path(shapes.reshape(-1, 2), codes.ravel()))
        self.drawn = shapes

    def set_words(self, words: list[str], centres: Points, widths: Points | None = None) -> None:
        """Write each word, shrunk where needed to fit its width, or else a cell."""
        size = self.style.size
        most = [1.7] * len(words) if widths is None else (widths / size).tolist()
        paths = [
            Path(np.asarray(glyphs.vertices) * size + centre, glyphs.codes)
            for glyphs, centre in zip(map(_glyphs, words, most), centres, strict=True)
        ]
        self.set_path(Path.make_compound_path(*paths))
        self.drawn, self.widths = [*words, centres], [size * width for width in most]

    def stroke(self) -> int:
        """How many pixels wide its lines are, or 0 if it is filled."""
        if self.style.shape not in ("line", "ring"):
            return 0
        pixels = abs(self.get_transform().get_matrix()[0, 0])  # To one cell.
        # Lines grow more slowly than cells, so that tiny mazes do not look clumsy.
        return max(1, round(self.style.size * min(pixels, 5 * pixels**0.5)))

    def draw(self, renderer: Any) -> None:
        if len(self.drawn) == 0:
            return
        if stroke := self.stroke():
            self.set_linewidth(stroke / renderer.points_to_pixels(1))
        super().draw(renderer)


def key_shape(name: str, style: Style) -> str:
    return "cross" if name == "discarded" else style.shape


def legend_key(name: str, style: Style) -> Artist:
    """A sample of a layer, for the legend."""
    match key_shape(name, style):
        case "fill":
            return Patch(facecolor=style.color, edgecolor=INK, linewidth=0.4)
        case "dot":
            return Line2D([], [], color=style.color, marker="o", markersize=8, linestyle="none")
        case "ring":
            ring = {"marker": "o", "markersize": 9, "mfc": "none", "mew": 18 * style.size}
            return Line2D([], [], color=style.color, linestyle="none", **ring)  # type: ignore[arg-type]
        case "cross":
            return Line2D([], [], color=style.color, marker="x", mew=2, linestyle="none")
    return Line2D([], [], color=style.color, linewidth=min(5, 14 * style.size))


@lru_cache(maxsize=1024)
def _glyphs(word: str, width: float) -> Path:
    """A word's outline: centred, upright on a downward y axis, and no wider than `width`."""
    font = None if word.isascii() else font_for(word, FontProperties())
    outline = TextPath((0, 0), word.replace("$", r"\$"), size=1, prop=font)
    points = np.array(outline.vertices)
    drawn = points[np.asarray(outline.codes) != Path.CLOSEPOLY, 0]
    points -= (drawn.min() + drawn.max()) / 2, 0.36
    return Path(points * (1, -1) * min(1, width / np.ptp(drawn)), outline.codes)
