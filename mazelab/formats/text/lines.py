"""Thin-wall text: +--+ or o---o posts and walls, or box-drawing characters, with any cell size."""

import re

import numpy as np

from mazelab.formats.errors import MazeFileError
from mazelab.formats.sketch import Hints, Sketch
from mazelab.formats.text.page import MARKS, ROUTE, Page, find_rows, has_words, unindented

ACROSS, UPRIGHT = "-_=–—─━═", "|│┃║"
JOINTS = "".join(sorted(set(map(chr, range(0x2500, 0x2580))) - set(ACROSS + UPRIGHT)))
# Two posts at the start of a line, with a wall or a gap between.
_WALL_LINE = re.compile(
    rf"\s*(?:([+oO.*#·•])(?:[{ACROSS}]+|[ {MARKS}*v^]+)\1|[{JOINTS}][{ACROSS} {JOINTS}]+$)"
)


def recognises(text: str, lines: list[str]) -> bool:
    if any(upright in text for upright in UPRIGHT):
        return any(_WALL_LINE.match(line) for line in lines)
    return "-" in text and any(re.match(r"\s*([+o])-+\1", line) for line in lines)


def read(lines: list[str], hints: Hints) -> Sketch:
    match = next(filter(None, map(_WALL_LINE.match, lines)), None)
    posts = (match[1] or JOINTS) if match else "+"

    def is_row(line: str) -> bool:
        drawn = line.lstrip().startswith(tuple(posts)) or any(each in line for each in UPRIGHT)
        return drawn and not has_words(line)

    span = find_rows(lines, is_row)
    drawn, indent = unindented(lines, span)
    page = Page.of(drawn, span, indent)
    post, across, upright = page.holds(posts), page.holds(ACROSS), page.holds(UPRIGHT)
    height, width = _cell_size(page, post, across, upright)

    # The characters that lie on the lines between cells.
    on_row = (np.arange(len(post)) % height == 0)[:, None]
    on_col = np.arange(post.shape[1]) % width == 0
    marked = page.holds(MARKS)
    if posts != JOINTS:
        ends = np.zeros_like(post)
        ends[::height, [0, -1]] = True
        page.refuse(
            ends & ~(post | upright),
            f"Expected the post {posts!r} but found {{}}. The line is cut short, or does not line "
            "up.",
        )
    out_of_step = (upright & ~on_col) | (across & ~on_row)
    if posts not in ROUTE or posts == "+":
        out_of_step |= post & on_row & ~on_col
    page.refuse(out_of_step, "The wall {} does not line up with the posts of the first line.")
    filled = page.holds("#█") & ~on_row & ~on_col
    if hints.start is None or hints.goal is None:
        page.refuse(
            ~(post | across | upright | marked | filled | page.holds(" 0123456789" + ROUTE)),
            "{} is not a wall, a mark or part of a route.",
            "To ignore it, pass {} and {}.",
            start=...,
            goal=...,
        )

    rows, cols = len(post) // height, post.shape[1] // width
    dashes = sum(across[::height, step::width].astype(np.uint16) for step in range(1, width))
    bars = sum(upright[step::height, ::width].astype(np.uint16) for step in range(1, height))
    solid = np.ones((2 * rows + 1, 2 * cols + 1), dtype=bool)
    solid[::2, 1::2], solid[1::2, ::2] = dashes, bars
    solid[1::2, 1::2] = filled[1::height, 1::width]

    def tile(index: int, size: int) -> int:
        return 2 * (index // size) + (index % size > 0)

    marks = [
        mark._replace(tile=(tile(mark.tile[0], height), tile(mark.tile[1], width)))
        for mark in page.marks(marked)
    ]
    for mark in marks:
        if solid[mark.tile]:
            raise mark.error(f"The mark {mark.letter} is in a wall. Move it into a cell.")
    broken = np.zeros_like(post)
    broken[::height, 1::width] = (dashes > 0) & (dashes < np.max(dashes))
    broken[1::height, ::width] = (bars > 0) & (bars < height - 1)
    page.refuse(broken, "This wall is only partly drawn. Complete it, or clear it.")
    posts_drawn = post & on_row & on_col
    strays = ~(posts_drawn | across | upright | marked | filled | page.holds(" " + JOINTS))
    page.refuse_possible_ends(strays, marks, hints, "lines")
    sketch = Sketch(solid, marks, True, "text with thin walls", format="lines", lines=span)
    if strays.any():
        sketch.remarks.append("The other signs in it were skipped.")
    return sketch


def _cell_size(
    page: Page, post: np.ndarray, across: np.ndarray, upright: np.ndarray
) -> tuple[int, int]:
    """How many lines and columns it is from one post to the next."""
    wall_lines = np.flatnonzero(post[:, 0] | across.any(axis=1))
    if not post[0, 0] or len(wall_lines) < 2:
        cause = "The top or bottom wall is missing, so the file looks cut short."
        raise MazeFileError(cause, *page.place(-1 if post[0, 0] else 0, 0))
    columns = np.flatnonzero(post[0])
    if page.character(0, 0) in JOINTS:  # Here a post shows only where walls meet.
        columns = np.flatnonzero((post | upright).any(axis=0))
        height, width = 2, int(np.gcd.reduce(columns))
    else:
        height, width = int(wall_lines[1]), int(columns[:2][-1])
    if height < 2 or width < 2:
        raise MazeFileError("There is no room for a cell between these walls.", *page.place(0, 0))
    beyond = ~page.holds(" ") if columns[-1] + 1 < post.shape[1] else np.zeros_like(post)
    beyond[:, : columns[-1] + 1] = False
    page.refuse(beyond, "{} lies beyond the last post of the first line.")
    if columns[-1] % width:
        raise MazeFileError(
            "The posts are unevenly spaced.",
            *page.place(0, int(columns[-1])),
            advice="If each character is a tile, pass {} and {}.",
            format="tiles",
            wall="+-|",
        )
    if (len(post) - 1) % height:
        cause = (
            "The maze does not end with a bottom wall. A line is missing, or there is one too many."
        )
        raise MazeFileError(cause, page.rows[-1] + 1)
    return height, width
