"""Choose a format by a file's suffix, and never leave a file half written."""

import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mazelab.formats import json_file, table, tile_text
from mazelab.formats.text import to_text
from mazelab.grids import Cell
from mazelab.inputs import look_up
from mazelab.maze import Maze
from mazelab.shapes import is_tile_map
from mazelab.tile_arrays import STYLES

PICTURES = (".png", ".svg", ".pdf")
SUFFIXES = (".json", ".txt", ".csv", *PICTURES)


def as_bytes(maze: Maze, suffix: str, style: str | None, route: Sequence[Cell] | None) -> bytes:
    """What a ".json", ".txt" or ".csv" file of the maze holds."""
    if suffix == ".json":
        return json_file.write(maze).encode()
    _require_no_loss(maze, suffix)
    return (table.write(maze) if suffix == ".csv" else as_text(maze, style, route) + "\n").encode()


def checked_suffix(path: str | os.PathLike[str], known: Sequence[str] = SUFFIXES) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in known:
        raise ValueError(f"Cannot tell how to write {path}. End its name in {', '.join(known)}.")
    return suffix


def fits_text(maze: Maze) -> bool:
    return maze.grid.name == "square" or is_tile_map(maze)


def as_text(maze: Maze, style: str | None, route: Sequence[Cell] | None) -> str:
    """The maze with its ends marked. A tile map is drawn as the tiles that it was read from."""
    if style is not None:
        look_up("style", style, STYLES)
    if is_tile_map(maze) and style != "lines":
        return tile_text.write(maze, style or "plain", route)
    return to_text(maze, style or "lines", ends=True, route=route)


def _require_no_loss(maze: Maze, suffix: str) -> None:
    if not fits_text(maze):
        lost = f"the {maze.grid.name} grid"
    elif maze.terrain is not None:
        lost = "terrain"
    elif maze.start in maze.goals and maze.mask.sum() > 1:
        lost = "a start that is also a goal"
    else:
        return
    raise ValueError(f"A {suffix} file cannot hold {lost}. Save as .json, .png, .svg or .pdf.")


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
