"""`plot_reading`: a loaded maze over the picture that it was read from."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from mazelab.display.figures import Page
from mazelab.display.geometry import Geometry
from mazelab.display.places import checked_route
from mazelab.display.plot import plot
from mazelab.display.scene import MAX_VECTOR_CELLS, Scene
from mazelab.display.theme import SKY
from mazelab.grids import Cell
from mazelab.inputs import number_between
from mazelab.maze import Maze
from mazelab.run import solve
from mazelab.tiles import require_maze

HIGHLIGHT = SKY + "70"  # Translucent and wide, so that the picture's own walls show through.
MAX_SIDE = 1600  # In pixels. A figure has no room for more.
NO_ROUTE = "There is no route from the start to the goal."


def plot_reading(
    maze: Maze,
    route: Sequence[Cell] | None = None,
    *,
    title: str | None = None,
    width: float | None = None,
) -> Axes:
    """Draw the walls and ends that `load` found, and a route, over the picture that it read.

    The title says how it was read, and if it has no route. With no picture to go over, it is
    drawn as `plot` draws it.

    >>> import mazelab as ml
    >>> maze = ml.load(["#####", "#S.E#", "#####"])
    >>> ax = ml.plot_reading(maze, ml.solve(maze))
    """
    require_maze(maze)
    reading = getattr(maze, "reading", None)
    backdrop = reading and reading.backdrop
    title = "\n".join(reading.sentences) if reading and title is None else title
    if route is None and solve(maze, "flood") is None:
        title = "\n".join(filter(None, [title, NO_ROUTE]))
    if backdrop is None:
        return plot(maze, route=route, title=title, width=width)
    route = checked_route(maze, solve(maze) if route is True else route)
    image, (left, top, right, bottom) = backdrop.image.copy(), backdrop.box
    per_pixel = np.divide(maze.shape[::-1], (right - left, bottom - top))
    low, high = ((np.subtract(corner, (left, top))) * per_pixel - 0.5 for corner in (0, image.size))

    frame = Geometry(maze)  # Widened to show the whole picture, with whatever was left out.
    frame.low, frame.high = np.minimum(frame.low, low), np.maximum(frame.high, high)
    frame.width, frame.height = (frame.high - frame.low).tolist()
    page = Page(
        [(title or "", frame)],
        width=None if width is None else number_between("width", width, 1, 100),
    )
    ax = page.axes[0]
    scene = Scene(ax, maze)
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    ax.imshow(image, extent=(low[0], high[0], high[1], low[1]), alpha=0.8)
    ax.set(xlim=(frame.low[0], frame.high[0]), ylim=(frame.high[1], frame.low[1]))
    if maze.mask.size <= MAX_VECTOR_CELLS:  # Any finer, and the lines would hide the picture.
        scene.draw("walls", frame.walls(maze)[0], color=HIGHLIGHT, size=0.26, label="wall, as read")
    scene.ends(maze.start, maze.goals)
    if route:
        scene.line("route", route)
    page.finish(scene.legend)
    return ax
