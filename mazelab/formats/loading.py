"""`load`: tell which format a maze is in, and hand it to that reader."""

import os
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Integral
from typing import Any

import numpy as np
import webencodings  # type: ignore[import-untyped]

from mazelab.analysis.structure import distances
from mazelab.core import Cell, Maze, with_diagonals
from mazelab.core.inputs import as_table, checked_size, flag, look_up, whole_number
from mazelab.formats import figure, json_file
from mazelab.formats.ends import place_ends
from mazelab.formats.errors import MazeFileError, MissingFileError
from mazelab.formats.reading import Backdrop, Reading
from mazelab.formats.sketch import MAX_BYTES, Flags, Hints, Sketch
from mazelab.formats.text import lines, literals, movingai, pyamaze, table, tile_text
from mazelab.formats.text.surroundings import account_for
from mazelab.formats.text.values import delimiter_of

MAX_LINES = 5_000_000
_TEXT_READERS = {
    "lines": lines.read,
    "tiles": tile_text.read,
    "table": table.read,
    "movingai": movingai.read,
    "pyamaze": pyamaze.read,
}
FORMATS = (*_TEXT_READERS, "json", "picture", "tile-picture")
_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8|GIF8|BM....\0|II\*\0|MM\0\*|RIFF....WEBP|P[1-6]\s")


def load(
    source: object,
    *,
    format: str | None = None,
    wall: str | None = None,
    start: Cell | None = None,
    goal: Cell | None = None,
    cells: bool = False,
    diagonals: bool = False,
) -> Maze:
    """Read a maze from a path, an open file, a pasted string, or an array with 1 for wall.

    The format is found from the content. Where that is ambiguous, the error names what to pass:
    `format`, `wall` (the wall characters, or a picture's wall colour), `start` or `goal`.
    In a tile map every tile is a cell, unless `cells` says that every other one is a wall.
    `diagonals` allows 8-way moves. `maze.reading` says in one line how it was read.

    >>> import mazelab as ml
    >>> ml.solve(ml.load(["#####", "#S.E#", "#####"]))
    [(1, 1), (1, 2), (1, 3)]
    """
    maze = read(source, Hints(format, wall, start, goal, flag("cells", cells)), diagonals)
    if maze.reading and maze.reading.doubts:
        warnings.warn(str(maze.reading), stacklevel=2)
    return maze


def read(source: object, hints: Hints, diagonals: bool = False) -> Maze:
    """What `load` returns. Any doubt is left in `maze.reading`, for the caller to show."""
    if hints.format is not None:
        look_up("format", hints.format, dict.fromkeys(FORMATS))
    wall = str(hints.wall) if isinstance(hints.wall, Integral) else hints.wall
    if wall is not None and not (isinstance(wall, str) and wall):
        raise TypeError(f'wall must be one or more characters, such as "#", not {wall!r}.')
    hints = hints._replace(wall=wall and _ordinary(wall))
    with _naming(source):
        found = _read(source, hints)
        if isinstance(found, Maze):
            maze, ends = found, place_ends(found, None, hints)
            doubts = maze.reading.sentences if maze.reading else ()
            how = f"Read as saved by mazelab: {maze.rows}×{maze.cols} cells."
            reading = Reading((how, *ends, *doubts), bool(doubts))
        else:
            maze, reading = _from_sketch(found, hints)
        maze = with_diagonals(maze) if flag("diagonals", diagonals) else maze
    maze.reading = reading
    return maze


def _from_sketch(sketch: Sketch, hints: Hints) -> tuple[Maze, Reading]:
    backdrop = sketch.backdrop
    if hints.cells and not sketch.thin and backdrop:  # The walls' middles are half a tile in.
        (left, top, right, bottom), (rows, cols) = backdrop.box, sketch.solid.shape
        across, down = (right - left) / cols / 2, (bottom - top) / rows / 2
        backdrop = Backdrop(
            backdrop.image, (left + across, top + down, right - across, bottom - down)
        )
    sketch.thin |= hints.cells
    maze = sketch.to_maze()
    ends = place_ends(maze, sketch, hints)
    doubts = list(sketch.doubts) if hints.ends_missing() else []
    if doubts and backdrop:  # Those of a picture are all about its marks.
        doubts.append(
            "To set the start and the goal, pass start and goal, or mark them in green and red."
        )
    if sketch.if_no_route and distances(maze)[*np.transpose(maze.goals)].max() < 0:
        doubts.append(f"Read in this way, it has no route. {sketch.if_no_route}")
    size = f"{maze.rows}×{maze.cols} {'cells' if sketch.thin else 'tiles'}"
    sentences = f"Read as {sketch.how}: {size}.", *ends, *sketch.remarks, *doubts
    return maze, Reading(sentences, bool(doubts), backdrop)


def load_mask(source: object, rows: int | None = None, cols: int | None = None) -> Flags:
    """A mask for `generate`: True where a picture is dark, or where an array is not zero.

    Give `rows`, `cols` or both to resize it. One alone keeps its proportions.

    >>> import mazelab as ml
    >>> mask = ml.load_mask([[1, 1], [1, 0]], rows=4)
    >>> len(ml.generate(4, 4, mask=mask).cells())
    12
    """
    from PIL import Image

    from mazelab.formats.picture import reader as picture

    with _naming(source):
        if isinstance(source, np.ndarray | list | tuple):
            array = as_table("the mask", source)
            if array.ndim != 2 or array.dtype.kind not in "biuf" or not array.size:
                raise MazeFileError("A mask must be rows and columns of numbers or booleans.")
            shape = array != 0
        elif isinstance(source, Image.Image):
            shape = picture.silhouette(source)
        else:
            shape = picture.silhouette(picture.decode(_contents(source)))
        height, width = shape.shape
        if rows is None and cols is not None:
            rows = max(1, round(whole_number("cols", cols, 1) * height / width))
        rows = height if rows is None else whole_number("rows", rows, 1)
        rows, cols = checked_size(
            rows, max(1, round(rows * width / height)) if cols is None else cols
        )
        resized = Image.fromarray(shape).convert("L").resize((cols, rows), Image.Resampling.BOX)
        mask = np.asarray(resized) > 127
        if not mask.any():
            raise MazeFileError(
                "The mask leaves no cell. Draw a bold, dark shape on a light background."
            )
        return mask


@contextmanager
def _naming(source: Any) -> Iterator[None]:
    """Put the name of the source on any complaint about it."""
    if _is_path(source):
        name = os.fspath(source)
    elif isinstance(source, np.ndarray | list | tuple):
        name = "The array"
    else:
        name = str(getattr(source, "name", "The text" if isinstance(source, str) else "The data"))
    try:
        yield
    except ValueError as error:
        named = error if isinstance(error, MazeFileError) else MazeFileError(str(error))
        named.file = name
        raise named.with_traceback(None) from None
    except FileNotFoundError as error:
        raise MissingFileError(error.errno, error.strerror, error.filename) from None


def _is_path(source: object) -> bool:
    if not isinstance(source, str):
        return isinstance(source, os.PathLike)
    one_line_maze = re.fullmatch(r"\s*[{\[].*[}\]]\s*|[-#%@█.,;*01\sSE]*", source)
    return "\n" not in source and (not one_line_maze or os.path.exists(source))


def _contents(source: Any) -> Any:
    """The text or bytes of a source, if they are within the limit."""
    too_large = MazeFileError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")
    if _is_path(source):
        with open(os.path.expanduser(source), "rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > MAX_BYTES:
                raise too_large
            source = file.read(size or MAX_BYTES + 1)  # A pipe has no size.
    elif hasattr(source, "read"):
        source = source.read(MAX_BYTES + 1)
    if not isinstance(source, str | bytes):
        raise TypeError(f"Expected a path, text or an array, not a {type(source).__name__}.")
    if len(source) > MAX_BYTES:
        raise too_large
    return source


def _read(source: object, hints: Hints) -> Maze | Sketch:
    if isinstance(source, np.ndarray | list | tuple):
        return _read_rows(source, hints)
    data = _contents(source)
    if isinstance(data, str):
        return _read_text(data.removeprefix("\ufeff"), hints)
    if saved := figure.read(data):
        return saved
    if _PICTURE.match(data) or hints.format in ("picture", "tile-picture"):
        from mazelab.formats.picture import reader as picture  # Late, as it loads Pillow.

        return picture.read(data, hints)
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        raise MazeFileError(
            "This is neither a picture nor whole UTF-8 text. Save it as UTF-8, CSV or PNG.",
            data.count(b"\n", 0, error.start) + 1,
        ) from None
    return _read_text(text, hints)


def _read_rows(rows: Any, hints: Hints) -> Maze | Sketch:
    if len(np.shape(rows[:1])) == 1 and len(rows) and all(isinstance(row, str) for row in rows):
        return _read_text("\n".join(row.rstrip("\r\n") for row in rows), hints)
    try:
        array = np.asarray(rows)
    except ValueError:
        raise MazeFileError("Its rows are not all the same length.") from None
    return table.read_array(array, hints)


def _read_text(text: str, hints: Hints) -> Maze | Sketch:
    if not text.strip():
        raise MazeFileError("It is empty.")
    if "\0" in text:
        raise MazeFileError("This is not plain text. Save it as UTF-8, CSV or PNG.")
    if hints.format == "json" or re.match(r'\s*\{\s*("|\}|$)', text):
        return json_file.read(text)
    if saved := re.search(r'\{\s*"format": "mazelab"', text[:2000]):  # Under a title.
        body = text[saved.start() : text.rfind("}") + 1]
        return json_file.read("\n" * text.count("\n", 0, saved.start()) + body)
    if text.count("\n") + text.count("\r") > MAX_LINES:
        raise MazeFileError(f"It has more than {MAX_LINES:,} line breaks.")
    text = _ordinary(text).rstrip("\x1a")
    rows = text.splitlines()
    rows += [""] * text.endswith(("\n", "\r"))  # A file that is cut short seldom ends a line.
    if hints.format != "pyamaze" and not pyamaze.recognises(rows):
        text = literals.unwrapped("\n".join(rows))
        rows = [literals.without_comment(row) for row in text.split("\n")]
    name = hints.format or _text_format(text, rows, hints)
    sketch = look_up("format for text", name, _TEXT_READERS)(rows, hints)
    if sketch.lines:
        account_for(rows, sketch, hints)
    return sketch


def _ordinary(text: str) -> str:
    """Full-width and no-break forms as the ordinary characters, and emoji as one character."""
    return unicodedata.normalize("NFKC", text).replace("\ufe0f", "")


def _text_format(text: str, rows: list[str], hints: Hints) -> str:
    if pyamaze.recognises(rows):
        return "pyamaze"
    if movingai.recognises(rows):
        return "movingai"
    if lines.recognises(text, rows):
        return "lines"
    return "tiles" if delimiter_of(rows, hints) is None else "table"
