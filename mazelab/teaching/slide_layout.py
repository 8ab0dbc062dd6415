"""Sharing a lesson's parts out among slides, so that each fits at a size for a projector.

Sizes are estimates, in pixels of a 1280×720 screen. They follow templates/slides.css.
"""

import base64
import io
import math
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise, repeat

from PIL import Image

from mazelab.teaching.slide_parts import Part

WIDTH, HEIGHT, GAP = 1216, 620, 14  # Below the heading.
COLUMN = 600  # For words that stand beside a picture.
TEXT, TABLE, SMALLEST_CODE, LARGEST_CODE = 30, 26, 20, 26
PAUSES = {"question", "answer"}  # Each ends its slide.
# A picture shares a slide if it is still this many times its size, or this part of its largest.
ENLARGED, SHRUNK = 1.1, 0.7
_ASKS = re.compile(r"\?(?! *\|)")  # But not in the heading of a table's column.


@dataclass
class Slide:
    heading: str
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def has_room_for(self, parts: list[Part]) -> bool:
        together = [*self.parts, *parts]
        if any(_must_wait(later, earlier) for earlier, later in combinations(together, 2)):
            return False
        return max(_fit(together, beside) for beside in (False, True)) >= 1

    @property
    def beside(self) -> bool:
        """Whether the picture goes to the right of the rest, and not below it."""
        return _fit(self.parts, beside=True) > _fit(self.parts, beside=False)

    @property
    def brief(self) -> bool:
        """Whether it has only a few words, which can then be larger."""
        height = sum(_height(part, WIDTH, SMALLEST_CODE) + GAP for part in self.parts)
        return not any(map(_is_fixed, self.parts)) and height < 0.45 * HEIGHT

    @property
    def code_size(self) -> int:
        """The largest that wraps no line, and leaves a picture its room."""
        sizes = range(LARGEST_CODE, SMALLEST_CODE, -1)
        return next((s for s in sizes if _fit(self.parts, self.beside, s) >= 1), SMALLEST_CODE)


def lay_out(parts: Iterable[Part]) -> list[Slide]:
    slides = [Slide("")]
    for passage in _passages(parts):
        first = passage[0]
        heading = first.text if first.kind == "heading" else slides[-1].heading
        shown = [part for part in passage if part.kind not in ("break", "heading", "note")]
        shown = [piece for part in shown if part.text or part.output for piece in _pieces(part)]
        if first.kind in ("break", "heading"):
            slides.append(Slide(heading))
        elif not slides[-1].has_room_for(shown):
            # A question or an answer is usually about the last picture, so show that again.
            again = Slide(heading, [part for part in slides[-1].parts if picture_size(part)])
            wanted = shown and shown[-1].kind in PAUSES and again.has_room_for(shown)
            slides.append(again if wanted else Slide(heading))
        begins = len(slides) - 1
        for part in shown:
            if slides[-1].parts and not slides[-1].has_room_for([part]):
                slides.append(Slide(heading))
            slides[-1].parts.append(part)
        slides[begins].notes += [part.text for part in passage if part.kind == "note"]
    for slide, following in pairwise(slides):
        if not slide.parts:
            following.notes[:0] = slide.notes
    return [slide for slide in slides if slide.parts]


def _must_wait(later: Part, earlier: Part) -> bool:
    """Whether a part needs a new slide after another, so that the class has time to think."""
    if earlier.kind in PAUSES:
        return later.kind != earlier.kind
    if earlier.kind == "text" and _ASKS.search(earlier.text):
        # It may be about the code or picture below it. Words, written or printed, may answer it.
        return later.kind not in ("code", "question") and not picture_size(later)
    return False


def _passages(parts: Iterable[Part]) -> Iterator[list[Part]]:
    """Runs that are best kept on one slide: some words, the code that they lead to, its outputs."""
    passage: list[Part] = []
    for part in parts:
        kinds = {each.kind for each in passage}
        if passage and (
            part.kind in ("break", "heading")
            or (kinds & {"code", "output"} and part.kind != "output")
            or (part.kind != "note" and any(_must_wait(part, earlier) for earlier in passage))
        ):
            yield passage
            passage = []
        passage.append(part)
    if passage:
        yield passage


def _pieces(part: Part) -> list[Part]:
    """Code, printed text, a list or a table, halved until each piece fits on a slide."""
    lines = part.text.splitlines()
    divisible = part.output is None or part.output.output_type == "stream"
    if not divisible or len(lines) < 4 or _height(part, WIDTH, SMALLEST_CODE) <= HEIGHT:
        return [part]
    half = len(lines) // 2
    again = lines[:2] if part.text.startswith("|") and not part.output else []
    texts = ["\n".join(lines[:half]), "\n".join(again + lines[half:])]
    if part.text in texts:
        return [part]
    return [piece for text in texts for piece in _pieces(replace(part, text=text))]


def picture_size(part: Part) -> tuple[int, int] | None:
    png = part.output.get("data", {}).get("image/png") if part.output else None
    try:
        return Image.open(io.BytesIO(base64.b64decode(png))).size if png else None
    except (OSError, ValueError):
        return None


def is_player(part: Part) -> bool:
    return bool(part.output and re.search(r"^<(Player|Race) ", part.text, re.MULTILINE))


def _fit(parts: list[Part], beside: bool, code_size: int = SMALLEST_CODE) -> float:
    """1 or more if the parts fit on one slide. More, the larger its picture can be."""
    pictures = [(part, size) for part in parts if (size := picture_size(part))]
    width = COLUMN if beside else WIDTH
    words = [part for part in parts if not picture_size(part)]
    lines = [line for part in words if _is_fixed(part) for line in part.text.splitlines()]
    # A line that is too long for any slide has to wrap.
    wraps = any(
        _across(width, code_size) < len(line) <= _across(WIDTH, SMALLEST_CODE) for line in lines
    )
    spare = HEIGHT - sum(_height(part, width, code_size) + GAP for part in words) + GAP
    if spare < 0 or len(pictures) > 1 or wraps:
        return 0
    if not pictures:
        return not beside
    [(picture, (wide, high))] = pictures
    if is_player(picture):
        return not beside and spare >= HEIGHT - 105  # Two lines of words.
    below = 30 * len(picture.text.splitlines()) * ("text/html" in picture.output.data)  # type: ignore[union-attr]
    alone = min(WIDTH / wide, (HEIGHT - below) / high)
    if beside:
        scale = min((WIDTH - COLUMN - GAP) / wide, alone) * bool(words) * (not below)
    else:
        scale = min(WIDTH / wide, (spare - below - GAP * bool(words)) / high)
    return scale / min(ENLARGED, SHRUNK * alone)


def _is_fixed(part: Part) -> bool:
    return part.kind in ("code", "output")


def _height(part: Part, width: float, code_size: int) -> float:
    lines = part.text.rstrip().splitlines()
    if _is_fixed(part) or part.text.startswith("```"):
        rows = sum(max(1, math.ceil(len(line) / _across(width, code_size))) for line in lines)
        rich = part.output and "text/html" in part.output.get("data", {})
        return (1.7 * TABLE * (rows + 1) if rich else 1.2 * code_size * rows) + 12
    if re.match(r"!\[|<img", part.text):
        return 420
    lines = [re.sub(r"\]\(.*?\)|[*`\[]", "", line) for line in lines if line.strip()]
    if part.text.startswith("|"):
        return _table_height(lines, width)
    return sum(1.3 * TEXT * _rows(line, width - 50, TEXT) + 8 for line in lines)


def _table_height(lines: list[str], width: float) -> float:
    rows = [line.strip("| ").split("|") for line in lines if line.strip("|-: ")]
    widest = [max(map(len, column)) + 2 for column in zip(*rows, strict=False)]
    shares = [width * each / sum(widest) - 20 for each in widest]
    return sum(1.25 * TABLE * max(map(_rows, row, shares, repeat(TABLE))) + 9 for row in rows)


def _across(width: float, code_size: int) -> int:
    return int((width - 8) / (0.603 * code_size))


def _rows(text: str, width: float, size: int) -> int:
    letters = max(1, int(width / (0.54 * size)))  # As in the widest of the usual fonts.
    return max(1, len(textwrap.wrap(text.strip(), letters, break_long_words=False)))
