"""Saved pictures. A drawing cannot show all of a maze, so each carries its JSON as metadata."""

import base64
import re
import zlib
from typing import Any

from mazelab.core import Maze
from mazelab.formats import json_file
from mazelab.formats.errors import MazeFileError
from mazelab.formats.reading import Reading
from mazelab.formats.seal import BLANK_SEAL, has_seal, is_intact
from mazelab.formats.sketch import MAX_BYTES

_LABEL = "mazelab-json:"
_UNSEALED = (
    "This file cannot show whether its drawing was edited since. If it was, export it as PNG. "
    "If not, save the maze again."
)
# How each kind of file begins and ends.
_KINDS = {
    rb"\x89PNG": b"IEND",
    rb"%PDF": b"%%EOF",
    rb"(?s)(\xef\xbb\xbf)?\s*(<[?!].{0,1000}?)?<svg": b"</svg>",
}


def carrying(maze: Maze, kind: str) -> dict[str, Any]:
    """The options of `savefig` that put the maze inside a "png", "svg" or "pdf" picture."""
    from PIL.PngImagePlugin import PngInfo  # Late, so that text files load without Pillow.

    packed = _LABEL + base64.b64encode(zlib.compress(json_file.write(maze).encode())).decode() + ":"
    if kind == "png":
        chunks = PngInfo()
        chunks.add(b"maZE", packed.encode())  # The capital E tells editors to drop it on a change.
        return {"pil_kwargs": {"pnginfo": chunks}, "dpi": 200}
    if kind == "svg":
        return {"metadata": {"Source": packed + BLANK_SEAL, "Date": None}}
    return {"metadata": {"Keywords": packed + BLANK_SEAL, "CreationDate": None}}


def read(data: bytes) -> Maze | None:
    """The maze inside a picture that mazelab saved, or None if this is some other file."""
    ending = next((end for start, end in _KINDS.items() if re.match(start, data)), None)
    if ending is None:
        return None
    if ending not in data:
        raise MazeFileError("The picture is cut short. Save or download it again.")
    found = re.search(_LABEL.encode() + rb"([\w+/=]+):", data)
    is_png = ending == b"IEND"
    if found is None and is_png:
        return None
    if has_seal(data) and not is_intact(data):
        raise MazeFileError(
            "It was edited after mazelab saved it, so the maze in its metadata may not be the one "
            "that it shows. Export it as PNG, which is read from its pixels."
        )
    if found is None:
        raise MazeFileError("An SVG or PDF loads only as mazelab saved it. Export this one as PNG.")
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(found[1]), MAX_BYTES)
    except (zlib.error, ValueError):
        raise MazeFileError("The maze stored in this picture is damaged.") from None
    maze = json_file.read(text.decode())
    if not is_png and not has_seal(data):
        maze.reading = Reading((_UNSEALED,), doubts=True)
    return maze
