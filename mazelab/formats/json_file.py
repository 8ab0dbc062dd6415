"""mazelab's own format: versioned JSON that keeps everything about a maze."""

import json
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Direction, Maze
from mazelab.core.inputs import checked_size, look_up, whole_number
from mazelab.formats.errors import MazeFileError

VERSION = 1
_SIDES = {side.name.lower(): side for side in Direction}
_COLLECTIONS = {"tuple": tuple, "set": set, "frozenset": frozenset}
_TAGGED: dict[str, Any] = _COLLECTIONS | {"dict": dict, "array": np.array, "float": float}


def write(maze: Maze) -> str:
    _require_sound_walls(maze)
    tables = {
        "walls": [row.tobytes().hex() for row in maze.walls],
        "mask": None if maze.mask.all() else _digits(maze.mask),
        "terrain": None if maze.terrain is None else maze.terrain.tolist(),
    }
    settings = {
        "format": "mazelab",
        "version": VERSION,
        "rows": maze.rows,
        "cols": maze.cols,
        "grid": maze.grid.name,
        "start": maze.start,
        "goals": maze.goals,
        "root": maze.root,
        "openings": [[*cell, side.name.lower()] for cell, side in maze.openings],
        "algorithm": maze.algorithm,
        "seed": _pack(maze.seed),
        "options": {name: _pack(value) for name, value in maze.options.items()},
    }
    entries = [f'"{name}": {json.dumps(value)}' for name, value in settings.items()]
    for name, rows in tables.items():  # A row to a line, so that two files compare well.
        lines = ",\n    ".join(map(json.dumps, rows or []))
        entries.append(f'"{name}": [\n    {lines}\n  ]' if rows else f'"{name}": null')
    return "{\n  " + ",\n  ".join(entries) + "\n}\n"


def parse(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"The JSON is damaged or cut short ({error.msg})."
        raise MazeFileError(cause, error.lineno, error.colno) from None
    except RecursionError:
        raise MazeFileError("The JSON is nested too deeply to be a maze.") from None


def read(text: str) -> Maze:
    data = parse(text)
    if not isinstance(data, dict) or data.get("format") != "mazelab":
        raise MazeFileError('This JSON is not a saved maze: it lacks "format": "mazelab".')
    name = "version"

    def entry(wanted: str, *kinds: type | None) -> Any:
        nonlocal name
        name = wanted
        if name not in data:
            raise ValueError("It is missing.")
        if type(data[name]) not in [kind or type(None) for kind in kinds]:
            raise ValueError(f"It cannot be of type {type(data[name]).__name__}.")
        return data[name]

    try:
        if whole_number(name, entry(name, int), least=1) > VERSION:
            raise ValueError(
                f"The file has version {data[name]}, which is newer than the version {VERSION} "
                "that this mazelab reads. Upgrade mazelab."
            )
        shape = checked_size(entry("rows", int), entry("cols", int))
        walls = _table(entry("walls", list), shape, width=2)
        mask = entry("mask", list, None)
        if mask is not None:
            mask = _table(mask, shape, width=1)
        maze = Maze(*shape, mask=mask, grid=entry("grid", str))
        name, maze.walls[:] = "walls", walls
        _require_sound_walls(maze)
        maze.terrain = entry("terrain", list, None)
        maze.start = entry("start", list)
        maze.goals = entry("goals", list)
        maze.root = entry("root", list)
        openings = entry("openings", list)
        maze.openings = [((row, col), look_up("side", side, _SIDES)) for row, col, side in openings]
        maze.algorithm = entry("algorithm", str, None)
        seed = entry("seed", int, None)
        maze.seed = None if seed is None else whole_number("seed", seed, least=0)
        maze.options = {key: _unpack(value) for key, value in entry("options", dict).items()}
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise MazeFileError(f'Cannot read "{name}". {error}') from None
    return maze


def _digits(mask: NDArray[np.bool_]) -> list[str]:
    return [row.tobytes().decode() for row in mask.astype(np.uint8) + ord("0")]


def _table(rows: list[Any], shape: tuple[int, int], width: int) -> NDArray[np.uint8]:
    """Rows of two hexadecimal digits a cell, or of one binary digit."""
    length = width * shape[1]
    if len(rows) != shape[0] or any(not isinstance(r, str) or len(r) != length for r in rows):
        raise ValueError(f"It needs {shape[0]} strings of {length} digits each.")
    digits = "".join(rows)
    if width == 2:
        return np.frombuffer(bytes.fromhex(digits), np.uint8).reshape(shape)
    if digits.strip("01") or "1" not in digits:
        raise ValueError("It may hold only 0 and 1, and needs at least one 1.")
    return np.frombuffer(digits.encode(), np.uint8).reshape(shape) & np.uint8(1)


def _require_sound_walls(maze: Maze) -> None:
    """Every gap must lead to a cell, and be open from that side too."""
    gaps = maze.walls ^ np.uint8(maze.grid.all_sides)
    faults = gaps & ~maze.adjacent
    padded = np.pad(gaps, 1)
    for parity, offsets in enumerate(maze.grid.offsets):
        for side, (down, right) in enumerate(offsets):
            behind = padded[1 + down :, 1 + right :][: maze.rows, : maze.cols][:, parity::2]
            differ = (gaps[:, parity::2] >> side) ^ (behind >> maze.grid.opposite(side))
            faults[:, parity::2] |= differ & 1
    if faults.any():
        cell = divmod(int((faults > 0).argmax()), maze.cols)
        raise ValueError(f"A wall of {cell} is open from one side only, or leads out of the maze.")


def _pack(value: object, depth: int = 0) -> object:
    """JSON for an option. Types that JSON lacks are tagged; other objects leave only a name."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return {"$float": str(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    if depth < 8:  # A list can hold itself.
        if isinstance(value, list):
            return [_pack(item, depth + 1) for item in value]
        if isinstance(value, np.ndarray):
            return {"$array": _pack(value.tolist(), depth)}
        if isinstance(value, dict):
            return {"$dict": [[_pack(part, depth + 1) for part in pair] for pair in value.items()]}
        for tag, kind in _COLLECTIONS.items():
            if isinstance(value, kind):
                return {f"${tag}": _pack(list(value), depth)}
    return str(getattr(value, "__qualname__", None) or repr(value))


def _unpack(value: object) -> Any:
    if isinstance(value, list):
        return [_unpack(item) for item in value]
    if isinstance(value, dict) and len(value) == 1:
        [(key, content)] = value.items()
        if key.startswith("$"):
            return look_up("tag", key[1:], _TAGGED)(_unpack(content))
    return value
