"""`plot_reading`: a loaded maze over the picture that it was read from."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from mazelab.core import Cell, Maze
from mazelab.display.figures.plot import plot
from mazelab.display.figures.sheets import Sheet
from mazelab.display.keywords import checked_route
from mazelab.display.scenes import MAX_VECTOR_CELLS, SKY, MazeScene, Page
from mazelab.display.still import reading_title
from mazelab.run import solve

HIGHLIGHT = SKY + "70"  # Translucent and wide, so that the picture's own walls show through.
MAX_SIDE = 1600  # In pixels. A figure has no room for more.


def plot_reading(
    maze: Maze,
    route: Sequence[Cell] | None = None,
    *,
    title: str | None = None,
    width: float | None = None,
) -> Axes:
    """Draw the walls, start and goal that `load` found, and a route, over its picture.

    The title says how it was read, and if it has no route. With no picture to go over, it is
    drawn as `plot` draws it.

    >>> import mazelab as ml
    >>> maze = ml.load(["#####", "#S.E#", "#####"])
    >>> ax = ml.plot_reading(maze, ml.solve(maze))
    """
    title = reading_title(maze, route, title)
    reading = getattr(maze, "reading", None)
    backdrop = reading and reading.backdrop
    if backdrop is None:
        return plot(maze, route=route, title=title, width=width)
    route = checked_route(maze, solve(maze) if route is True else route)
    image, (left, top, right, bottom) = backdrop.image.copy(), backdrop.box
    per_pixel = np.divide(maze.shape[::-1], (right - left, bottom - top))
    low, high = ((np.subtract(corner, (left, top))) * per_pixel - 0.5 for corner in (0, image.size))

    scene = MazeScene(maze)  # Widened to show the whole picture, with whatever was left out.
    scene.low, scene.high = np.minimum(scene.low, low), np.maximum(scene.high, high)
    page = Page([(title or "", scene)], width=width)
    if maze.size <= MAX_VECTOR_CELLS:  # Any finer, and the lines would hide the picture.
        scene.thin_walls(maze, color=HIGHLIGHT, size=0.26, label="wall, as read")
    scene.ends(maze.start, maze.goals)
    scene.line("route", route)
    [ax] = Sheet(page).axes
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    ax.imshow(image, extent=(low[0], high[0], high[1], low[1]), alpha=0.8)
    return ax
