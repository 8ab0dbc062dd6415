"""Choose a format by a file's suffix, and never leave a file half written."""

import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from mazelab.core import Cell, Maze
from mazelab.core.inputs import look_up, wrong
from mazelab.core.tile_arrays import STYLES, as_characters
from mazelab.formats import json_file, loading
from mazelab.formats.errors import MazeFileError
from mazelab.formats.printing import route_cells, with_ends_and_route
from mazelab.formats.sketch import Hints, ring
from mazelab.formats.text import table, tile_text
from mazelab.formats.tile_maps import is_tile_map

PICTURES = (".png", ".svg", ".pdf")
SUFFIXES = (".json", ".txt", ".csv", *PICTURES)


def as_bytes(maze: Maze, suffix: str, style: str | None, route: Sequence[Cell] | None) -> bytes:
    """What a ".json", ".txt" or ".csv" file holds. Text and CSV are read back, as a check."""
    if suffix == ".json":
        return json_file.write(maze).encode()
    if maze.grid.name != "square":
        lost = "diagonal moves" if maze.grid.name == "octile" else f"the {maze.grid.name} grid"
    elif maze.terrain is not None:
        lost = "terrain"
    else:
        # Editors strip spaces from the ends of lines, and dots they leave alone.
        floor = "." if np.count_nonzero(ring(maze.mask)) > 2 else " "
        text = table.write(maze) if suffix == ".csv" else as_text(maze, style, route, floor) + "\n"
        thick = suffix == ".csv" or style in ("plain", "blocks")
        if not (lost := _lost(maze, text.encode(), cells=thick and not _as_tiles(maze, None))):
            return text.encode()
    raise ValueError(f"A {suffix} file cannot hold {lost}. Save as .json, .png, .svg or .pdf.")


def _lost(maze: Maze, data: bytes, cells: bool) -> str:
    """What differs between a maze and its file, if anything."""
    if maze.start in maze.goals and maze.mask.sum() > 1:
        return "a start that is also a goal"
    try:
        back = loading.read(data, Hints(cells=cells))
        if cells and maze.openings:
            loading.read(data, Hints())  # As tiles, many openings can look like a missing wall.
    except MazeFileError as error:
        return f"this maze so that it loads again ({error.args[0].rstrip('.')})"
    if back.goals != maze.goals and set(back.goals) == set(maze.goals):
        return "goals in any order but row by row"
    if (back.start, back.goals) != (maze.start, maze.goals):
        return "this maze's start and goal"
    return "" if back == maze else "this maze's walls and openings"


def file_name(value: object, example: str) -> str | os.PathLike[str]:
    """Return `value`, if it is text or a Path."""
    if not isinstance(value, str | os.PathLike):
        raise wrong("The file's name", f'text, such as "{example}"', value)
    return value


def checked_suffix(path: str | os.PathLike[str], known: Sequence[str] = SUFFIXES) -> str:
    suffix = Path(file_name(path, f"maze{known[0]}")).suffix.lower()
    if suffix not in known:
        raise ValueError(f"Cannot tell how to write {path}. End its name in {', '.join(known)}.")
    return suffix


def fits_text(maze: Maze) -> bool:
    return maze.grid.name == "square" or is_tile_map(maze)


def as_text(maze: Maze, style: str | None, route: Sequence[Cell] | None, floor: str = " ") -> str:
    """The maze with its ends marked. A tile map is drawn as the tiles that it was read from."""
    if style is not None:
        look_up("style", style, STYLES)
    if _as_tiles(maze, style):
        return tile_text.write(maze, style or "plain", route_cells(maze, route), floor)
    return as_characters(with_ends_and_route(maze, route), style or "lines")


def _as_tiles(maze: Maze, style: str | None) -> bool:
    return style != "lines" and not maze.openings and is_tile_map(maze)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """A draft to write to, which takes the place of `path` only once it is complete."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".mazelab-{secrets.token_hex(6)}{target.suffix}")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # Renaming alone would get past a read-only file.
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
