import io

import numpy as np
import pytest
from matplotlib.colors import to_hex
from PIL import Image

from mazelab.display.figures.sheets import png_of
from mazelab.display.scenes.page import scene_of


class Pixels:
    """A decoded picture, read at the places where cells and walls should be."""

    def __init__(self, ax, maze, picture=None):
        picture = png_of(ax.figure) if picture is None else picture
        image = picture if isinstance(picture, Image.Image) else Image.open(io.BytesIO(picture))
        self.rgb = np.asarray(image.convert("RGB"))
        self.ax, self.geometry = ax, scene_of(maze)

    def at(self, point):
        x, y = self.ax.transData.transform(point)
        return to_hex(self.rgb[int(len(self.rgb) - y), int(x)] / 255)

    def cell(self, cell, shift=0):
        return self.at(self.geometry.centres([cell])[0] + shift)

    def between(self, a, b):
        return self.at(self.geometry.centres([a, b]).mean(axis=0))


@pytest.fixture
def pixels():
    return Pixels
