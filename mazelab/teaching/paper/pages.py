"""The pages of a worksheet: their heading, the room left for questions, and the PDF."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from mazelab.display.figures.fonts import font_for, require_font
from mazelab.formats.seal import BLANK_SEAL, is_intact, sealed
from mazelab.formats.writing import checked_suffix, replacing

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}  # In inches, as is all below.
MARGIN, CAPTION, GAP, LINE, NAME = 0.6, 0.3, 0.3, 0.2, 2.6
KEYWORD = "mazelab-worksheet "  # A saved maze has a seal too.

Question = TypeVar("Question")


class Request(NamedTuple):
    """What a lecturer asks of any worksheet."""

    path: Path
    wanted: int  # How many questions.
    seed: int
    size: str
    per_page: int
    title: str | None
    recipe: str  # The command that makes the same questions and key.


class Paper:
    """What every page of a worksheet shares."""

    def __init__(self, request: Request, usual_title: str, instructions: str) -> None:
        """Refuse what cannot be written, before any work is done."""
        self.request, self.instructions = request, instructions
        self.title = usual_title if request.title is None else request.title
        checked_suffix(request.path, [".pdf"])
        require_font(self.title, FontProperties(weight="bold"))

    def panel_size(self, rows: int, columns: int) -> tuple[float, float]:
        width, height = PAPERS[self.request.size]
        wide = (width - 2 * MARGIN + GAP) / columns - GAP
        return wide, (height - 2 * MARGIN - self._header) / rows - CAPTION - GAP / 2

    def panel(self, figure: Figure, index: int, rows: int, columns: int) -> Axes:
        """One of the page's panels, in reading order, with room above it for a caption."""
        width, height = PAPERS[self.request.size]
        wide, high = self.panel_size(rows, columns)
        row, column = divmod(index, columns)
        left = MARGIN + column * (wide + GAP)
        bottom = height - MARGIN - self._header - (row + 1) * (high + CAPTION) - row * GAP / 2
        box = left / width, bottom / height, wide / width, high / height
        return figure.add_axes(box, anchor="N")

    def write(
        self,
        questions: Sequence[Question],
        draw: Callable[[Figure, int, int, Question, bool], None],
    ) -> None:
        """Write the questions, and then the key from a new page, as one PDF.

        `draw` is given the page, the place on it, the number, the question and whether it is a key.
        """
        path, per_page = self.request.path, self.request.per_page
        starts, data = range(0, len(questions), per_page), io.BytesIO()
        metadata = {"Title": self.title, "Keywords": KEYWORD + BLANK_SEAL, "CreationDate": None}
        # In memory first, as matplotlib cannot close a PDF cleanly once a write to it has failed.
        with PdfPages(data, metadata=metadata) as pdf:
            for key in False, True:
                for page, first in enumerate(starts, start=1):
                    figure = self._page(f"{'Key' if key else 'Page'} {page} of {len(starts)}", key)
                    for place, question in enumerate(questions[first : first + per_page]):
                        draw(figure, place, first + place + 1, question, key)
                    pdf.savefig(figure)
        with replacing(path) as draft:
            draft.write_bytes(sealed(data.getvalue()))
            older = path.expanduser()
            if older.exists() and not _is_our_sheet(older.read_bytes()):
                raise ValueError(
                    f"{path} was edited, or is not a worksheet that can be made again. "
                    "Move it away, or name another file."
                )

    @property
    def _header(self) -> float:
        return 1.15 + LINE * max(0, len(self.instructions.splitlines()) - 3)

    def _page(self, footer: str, key: bool) -> Figure:
        width, height = PAPERS[self.request.size]
        figure, top = Figure(figsize=(width, height), dpi=300), height - MARGIN
        style: dict[str, Any] = {"transform": figure.dpi_scale_trans, "va": "top"}
        title = " ".join(self.title.splitlines())
        font = _fitted(title, FontProperties(size=16, weight="bold"), width - 2 * MARGIN - NAME)
        figure.text(MARGIN, top, title, font=font, parse_math=False, **style)
        corner = "Answer key" if key else "Name: " + "_" * 24
        figure.text(width - MARGIN, top - 0.04, corner, size=11, ha="right", **style)
        figure.text(MARGIN, top - 0.4, self.instructions, size=10, linespacing=1.4, **style)
        figure.text(width / 2, MARGIN + 0.06, footer, size=9, ha="center", **style)
        recipe = self.request.recipe
        font = _fitted(recipe, FontProperties(size=7), width - 2 * MARGIN)
        figure.text(width / 2, MARGIN - 0.12, recipe, font=font, ha="center", **style)
        return figure


def _is_our_sheet(data: bytes) -> bool:
    return KEYWORD.encode() in data and is_intact(data)


def _fitted(text: str, largest: FontProperties, inches: float) -> FontProperties:
    """A font that has the text's characters, made smaller if the text would be too wide."""
    font = font_for(text, largest)
    points = text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
    font.set_size(largest.get_size_in_points() * min(1, 72 * inches / max(1, points)))
    return font
