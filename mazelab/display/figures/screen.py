"""Redrawing a figure quickly, for animations and widgets."""

import io
from collections.abc import Iterable
from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from PIL import Image

from mazelab.display.scenes import INK, LAYERS, PAPER

CLEAR = 255  # The one palette index that no colour takes.


class Screen:
    """Keeps what does not move as a bitmap, and draws only the rest on top."""

    def __init__(self, figure: Figure, moving: Iterable[Artist]) -> None:
        self.figure = figure
        self.canvas: Any = figure.canvas
        moving = [artist for artist in moving if artist.get_visible()]
        try:
            for artist in moving:
                artist.set_visible(False)
            self.canvas.draw()
        finally:
            for artist in moving:
                artist.set_visible(True)
        self.background = self.canvas.copy_from_bbox(figure.bbox)  # type: ignore[attr-defined]

    def image(self, moving: Iterable[Artist]) -> Image.Image:
        self.canvas.restore_region(self.background)
        for artist in sorted(moving, key=Artist.get_zorder):
            self.figure.draw_artist(artist)
        return _pixels(self.canvas)


def snapshot(figure: Figure) -> Image.Image:
    figure.canvas.draw()
    return _pixels(figure.canvas)


def _pixels(canvas: Any) -> Image.Image:
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


class Palette:
    """The colours of some sample images and of the theme. Paletted PNGs are small and quick."""

    def __init__(self, samples: Iterable[Image.Image]) -> None:
        # Pillow sets aside room for as many colours as it is allowed, which is slow for millions.
        counted = [
            pair for each in samples for pair in each.getcolors(each.width * each.height) or []
        ]
        common = [color for _, color in sorted(counted, reverse=True)]
        theme = 255 * to_rgba_array([PAPER, INK, *(s.color for s in LAYERS.values())])[:, :3]
        edges = [(a + b) / 2 for a, b in combinations(theme, 2)]
        left = np.concatenate([theme, np.array(common), edges]).round().astype(int)
        chosen: list[np.ndarray] = []
        while len(left) and len(chosen) < CLEAR:
            chosen.append(left[0])
            # Pillow matches colours roughly, so one too close to white would tint the paper.
            left = left[np.abs(left - left[0]).max(axis=1) > (7 if len(chosen) < 64 else 20)]
        self.colors = Image.new("P", (1, 1))
        self.colors.putpalette(np.array(chosen, dtype=np.uint8).tobytes())

    def apply(self, image: Image.Image) -> Image.Image:
        paletted = image.quantize(palette=self.colors, dither=Image.Dither.NONE)
        paletted.putpalette(bytes(paletted.getpalette() or []).ljust(3 * 256, b"\0"))
        return paletted

    def png(self, image: Image.Image) -> bytes:
        buffer = io.BytesIO()
        self.apply(image).save(buffer, "png", compress_level=1)
        return buffer.getvalue()
