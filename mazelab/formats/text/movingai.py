"""Maps of the Moving AI pathfinding benchmarks: a short header, then one character a tile."""

import re

from mazelab.core import count
from mazelab.core.inputs import checked_size
from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch
from mazelab.formats.text.page import Page, find_rows, has_words, unindented

SOLID, FLOOR = "@OTW", ".GS"  # Swamp (S) can be entered from ground, and water (W) cannot.
_HEADER = re.compile(r"\s*(type|height|width)\s+(octile|\d{1,18})\s*$", re.IGNORECASE)


def recognises(lines: list[str]) -> bool:
    return any(re.match(r"\s*type\s+octile", line, re.IGNORECASE) for line in lines[:50])


def read(lines: list[str], hints: Hints) -> Sketch:
    header = {m[1].lower(): m[2] for m in map(_HEADER.match, lines[:50]) if m and m[2].isdigit()}
    top = next((i + 1 for i, line in enumerate(lines[:50]) if line.strip().lower() == "map"), 0)
    if recognises(lines) and not (top and {"height", "width"} <= set(header)):
        raise MazeFileError("The header needs height, width and map lines. It may be cut short.")
    size = checked_size(int(header["height"]), int(header["width"])) if len(header) == 2 else None
    wall = hints.wall or SOLID
    tiles = set(SOLID + FLOOR + wall + wall.lower())
    lines = [""] * top + lines[top:]

    def is_row(line: str) -> bool:
        is_title = has_words(line, SOLID + FLOOR) or " " in line.strip()
        return bool(set(line) & tiles) and not is_title

    span = find_rows(lines, is_row)
    drawn, indent = unindented(lines, span)
    page = Page.of(drawn, span, indent)
    rows, cols = size or page.codes.shape
    for row, line in enumerate(drawn):
        if len(line) != cols:
            cause = f"This row has {len(line)} tiles, but the map is {cols} wide."
            raise MazeFileError(cause, *page.place(row, min(len(line), cols)))
    if len(drawn) != rows:
        cause = f"The map ends after {count(len(drawn), 'row')}, but its height is {rows}."
        raise MazeFileError(cause, page.rows[-1] + 1)
    if hints.wall is None:
        page.refuse(
            ~page.holds(SOLID + FLOOR + (SOLID + FLOOR).lower()),
            "{} could be wall or floor.",
            "Name the solid tiles, as in {}.",
            wall=SOLID,
        )
    solid = ", ".join(page.name(each) for each in page.counts if each.upper() in wall.upper())
    how = "a Moving AI map" + f" with {solid} for wall" * bool(solid)
    # A header's height accounts for the rows. Without one, the lines around them must be checked.
    return Sketch(page.holds(wall + wall.lower()), how=how, lines=() if size else span)
