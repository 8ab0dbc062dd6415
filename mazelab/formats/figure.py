"""Saved pictures. A drawing cannot show all of a maze, so each carries its JSON as metadata."""

import base64
import re
import zlib
from typing import Any

from mazelab.formats import json_file
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import MAX_BYTES
from mazelab.maze import Maze

_LABEL = "mazelab-json:"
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
        return {"metadata": {"Source": packed, "Date": None}}
    return {"metadata": {"Keywords": packed, "CreationDate": None}}


def read(data: bytes) -> Maze | None:
    """The maze inside a picture that mazelab saved, or None if this is some other file."""
    ending = next((end for start, end in _KINDS.items() if re.match(start, data)), None)
    if ending is None:
        return None
    if ending not in data:
        raise MazeFileError("The picture is cut short. Save or download it again.")
    found = re.search(_LABEL.encode() + rb"([\w+/=]+):", data)
    if found is None:
        if ending == b"IEND":
            return None
        raise MazeFileError("An SVG or PDF loads only as mazelab saved it. Export this one as PNG.")
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(found[1]), MAX_BYTES)
    except (zlib.error, ValueError):
        raise MazeFileError("The maze stored in this picture is damaged.") from None
    return json_file.read(text.decode())
