import io

import numpy as np
import pytest
from PIL import Image, ImageOps

import mazelab as ml
from mazelab.display.figures.sheets import offscreen, png_of

MAZE = ml.generate(4, 6, seed=3)
FLOOR = ml.TileGrid.from_maze(MAZE).tiles > 0


def picture():
    """Tiles of 10 pixels, with margins of 30 at the left and 20 at the top."""
    image, file = Image.fromarray(FLOOR.repeat(10, 0).repeat(10, 1)).convert("L"), io.BytesIO()
    ImageOps.expand(image, (30, 20, 10, 10), "white").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(("cells", "first_middle", "pitch"), [(False, 5, 10), (True, 15, 20)])
def test_each_cell_lies_over_its_place_in_the_picture(cells, first_middle, pitch):
    maze = ml.load(picture(), cells=cells)
    with offscreen():
        ax = ml.plot_reading(maze, ml.solve(maze))
    left, right, bottom, top = ax.images[0].get_extent()
    assert (left, top) == pytest.approx(-np.add((30, 20), first_middle) / pitch, abs=0.05)
    assert (right - left, bottom - top) == pytest.approx(np.divide((170, 120), pitch), abs=0.1)
    assert ax.get_xlim()[0] <= left and ax.get_ylim()[0] >= bottom
    labels = [text.get_text() for text in ax.figure.legends[0].get_texts()]
    assert labels == ["wall, as read", "start", "goal", "route"]


def test_a_maze_from_no_picture_is_plotted_as_usual():
    with offscreen() as figures:
        ml.plot_reading(MAZE, True)
        ml.plot(MAZE, route=ml.solve(MAZE))
    assert png_of(figures[0]) == png_of(figures[1])


def test_the_title_says_if_there_is_no_route():
    for row, says in ("#S#E#", True), ("#S.E#", False):
        with offscreen():
            ax = ml.plot_reading(ml.load(["#####", row, "#####"]))
        titles = " ".join(ax.get_title(side) for side in ("left", "center"))
        assert "Start (1, 1)" in titles and ("no route" in " ".join(titles.split())) == says
