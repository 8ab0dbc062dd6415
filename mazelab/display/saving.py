"""`save`: write a maze to a file, as data or as a picture."""

import io
import os
from collections.abc import Sequence

from mazelab.core import Cell, Maze, TileGrid, as_maze
from mazelab.formats.figure import carrying
from mazelab.formats.seal import sealed
from mazelab.formats.sketch import MAX_BYTES
from mazelab.formats.writing import PICTURES, as_bytes, checked_suffix, replacing


def save(
    maze: Maze | TileGrid,
    path: str | os.PathLike[str],
    *,
    route: Sequence[Cell] | None = None,
    style: str | None = None,
    title: str | None = None,
) -> None:
    """Write a maze as .json, .txt, .csv, .png, .svg or .pdf. A failed save changes nothing.

    Text and pictures can show a `route`. Text has a `style`, as in `to_text`; a picture a `title`.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> ml.save(maze, "maze.json")
    >>> ml.load("maze.json") == maze
    True
    """
    maze = as_maze(maze)
    suffix = checked_suffix(path)
    if suffix in PICTURES:
        data = _picture(maze, suffix[1:], route, title)
    else:
        data = as_bytes(maze, suffix, style, route)
    if len(data) > MAX_BYTES:
        raise ValueError(
            f"As {suffix} this maze takes {len(data) // 10**6} MB, and load reads at most "
            f"{MAX_BYTES // 10**6} MB. Without terrain, any maze fits in .json."
        )
    with replacing(path) as draft:
        draft.write_bytes(data)


def _picture(maze: Maze, kind: str, route: Sequence[Cell] | None, title: str | None) -> bytes:
    from mazelab.display.figures.plot import maze_figure  # Late, as it loads matplotlib.

    picture = io.BytesIO()
    figure = maze_figure(maze, route=route, title=title, legend=False)
    figure.savefig(picture, format=kind, **carrying(maze, kind))
    return picture.getvalue() if kind == "png" else sealed(picture.getvalue())
