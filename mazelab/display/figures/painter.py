"""Painting a scene on matplotlib's Axes. Sizes are in the scene's units, so that it scales."""

from copy import copy
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, Normalize
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from mazelab.display.figures.fonts import font_for
from mazelab.display.scenes import INK, Layer, Scale, Scene, Style

LOWEST = 1.975  # The zorder of the first layer. Shading lies just under a user's own lines, at 2.
MIDDLE = 0.36  # Half the height of a capital, in type of size 1.


def paint(ax: Axes, scene: Scene) -> list["LayerPatch"]:
    """Return an artist for each layer, which can be moved to another moment."""
    images = {
        raster.scale: ax.imshow(
            raster.numbers,
            extent=raster.box,
            origin="upper",
            zorder=raster.fine,
            interpolation="antialiased" if raster.fine else "nearest",
            interpolation_stage="rgba" if raster.fine else None,
            **_colours(raster.scale),
        )
        for raster in scene.rasters.values()
    }
    (left, top), (right, bottom) = scene.low, scene.high
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    ax.set_axis_off()
    if scene.bar:
        scale, label = scene.bar
        inch = 1 / (scene.inches * scene.size[1])
        bar = ax.inset_axes((0.15, -0.14 * inch, 0.7, 0.09 * inch))
        colours = images.get(scale) or ScalarMappable(**_colours(scale))
        ax.figure.colorbar(colours, cax=bar, orientation="horizontal").outline.set_visible(False)
        bar.set_xticks(scale[1:], [f"{round(value, 2):,.10g}" for value in scale[1:]])
        bar.tick_params(labelsize=9, length=2, pad=1, colors=INK)
        bar.set_xlabel(label, size=9, color=INK, labelpad=0, parse_math=False)
    return [LayerPatch(ax, layer) for layer in scene.layers]


def paint_for_print(ax: Axes, scene: Scene, points: float) -> None:
    """With its words as text of that size, which a PDF lets one search and read aloud."""
    written = [layer for layer in scene.layers if layer.words]
    shapes = copy(scene)
    shapes.layers = [layer for layer in scene.layers if not layer.words]
    paint(ax, shapes)
    style: dict[str, Any] = {"size": points, "ha": "center", "va": "center_baseline", "zorder": 4}
    for layer in written:
        for (text, _), [(x, y)] in zip(layer.words, layer.shapes, strict=True):
            weight = "bold" if text.isalpha() else None  # Names stand out from numbers.
            ax.text(x, y, text, weight=weight, **style)


def _colours(scale: Scale) -> dict[str, Any]:
    high = scale.high if scale.high > scale.low else scale.low + 1
    return {"cmap": ListedColormap(scale.colors), "norm": Normalize(scale.low, high)}


class LayerPatch(PathPatch):
    """The shapes of a layer at one moment, as a single path."""

    def __init__(self, ax: Axes, layer: Layer) -> None:
        is_line = layer.style.stroke(1)
        super().__init__(
            Path(np.empty((0, 2))),
            facecolor="none" if is_line else layer.style.color,
            edgecolor=layer.style.color if is_line else "none",
            capstyle="projecting" if layer.crisp else "round",
            joinstyle="round",
            snap=layer.crisp,
            antialiased=not layer.crisp,
            zorder=LOWEST + layer.depth / 100,
            in_layout=False,
        )
        self.layer = layer
        self.show(0)
        ax.add_artist(self)

    def show(self, moment: int) -> None:
        layer, shown = self.layer, self.layer.showing(moment)
        shapes = layer.shapes[shown]
        words = [layer.words[at] for at in shown] if layer.words else []
        self.drawn = [shapes, *(text for text, _ in words)]  # What the picture's digest reads.
        if words:
            glyphs = [_glyphs(text, layer.style.size, room) for text, room in words]
            moved = [Path(g.vertices + at, g.codes) for g, at in zip(glyphs, shapes, strict=True)]
            self.set_path(Path.make_compound_path(*moved))
        else:
            codes = np.full(shapes.shape[:2], Path.LINETO)
            codes[:, 0] = Path.MOVETO
            self.set_path(Path(shapes.reshape(-1, 2), codes.ravel()))

    def draw(self, renderer: Any) -> None:
        pixels = abs(self.get_transform().get_matrix()[0, 0])  # To one unit.
        self.set_linewidth(self.layer.style.stroke(pixels) / renderer.points_to_pixels(1))
        super().draw(renderer)


def legend_key(style: Style) -> Artist:
    """A sample of a layer, for the legend."""
    if style.shape == "fill":
        return Patch(facecolor=style.color, edgecolor=INK, linewidth=0.4)
    looks: dict[str, dict[str, Any]] = {
        "line": {"lw": min(5, 14 * style.size)},
        "dot": {"marker": "o", "markersize": 8},
        "ring": {"marker": "o", "markersize": 9, "mfc": "none", "mew": 18 * style.size},
        "cross": {"marker": "x", "mew": 2},
    }
    return Line2D([], [], linewidth=0, color=style.color, **looks[style.shape])


@lru_cache(maxsize=1024)
def _glyphs(word: str, size: float, room: float) -> Path:
    """A word's outline: centred, upright on a downward y axis, and no wider than `room`."""
    font = font_for(word, FontProperties())
    vertices, codes = text_to_path.get_text_path(font, word, ismath=False)
    if len(codes) == 0:  # Some characters leave no ink, such as a space of no width.
        return Path(np.empty((0, 2)))
    points = np.divide(vertices, text_to_path.FONT_SCALE)
    drawn = points[np.not_equal(codes, Path.CLOSEPOLY), 0]
    points -= (drawn.min() + drawn.max()) / 2, MIDDLE
    return Path(points * (1, -1) * min(size, room / np.ptp(drawn)), codes)
