"""Making figures, and laying out panels, titles and a legend on them."""

import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from mazelab.display.fonts import FallbackFigure, is_wide, span
from mazelab.display.layers import Key, legend_key
from mazelab.display.pictures import describe_figures_by_digest
from mazelab.display.theme import DPI, INK, PAPER
from mazelab.inputs import number_between, whole_number

_offscreen: ContextVar[list[Figure] | None] = ContextVar("offscreen", default=None)

# In inches.
MARGIN, TEXT_LINE, CHARACTER, PAGE_WIDTH, TALLEST = 0.12, 0.2, 0.088, 8.6, 4.4


class QuietAxes(Axes):
    """Axes that print nothing as a cell's last value. The notebook shows their figure."""

    def _ipython_display_(self) -> None:
        pass


class Panels(list[Axes]):
    """The Axes of a figure, in reading order."""

    def _ipython_display_(self) -> None:
        pass


@contextmanager
def offscreen() -> Iterator[list[Figure]]:
    """Collect the figures made in the block, and keep them from pyplot, which would show them."""
    figures: list[Figure] = []
    token = _offscreen.set(figures)
    try:
        yield figures
    finally:
        _offscreen.reset(token)


def new_figure(width: float, height: float, **options: Any) -> Figure:
    options |= {"figsize": (width, height), "dpi": DPI, "facecolor": PAPER}
    collected = _offscreen.get()
    if collected is None:
        from matplotlib import pyplot

        figure = pyplot.figure(FigureClass=FallbackFigure, **options)
        describe_figures_by_digest()
        return figure
    figure = FallbackFigure(**options)
    FigureCanvasAgg(figure)
    collected.append(figure)
    return figure


def discard(figure: Figure) -> None:
    """Take a figure away from pyplot, so that no notebook shows it."""
    if figure.canvas.manager:
        from matplotlib import pyplot

        pyplot.close(figure)


class Page:
    """A figure with a titled panel for each maze, in rows, and room for a legend below."""

    def __init__(
        self,
        panels: Sequence[tuple[str, Any]],
        *,
        title: str | None = None,
        columns: int | None = None,
        width: float | None = None,
        below: float = 0,
        tallest: float = TALLEST,
    ) -> None:
        """`width` is the most that the panels may span; `below` is kept free under each."""
        count = len(panels)
        columns = None if columns is None else whole_number("columns", columns, least=1)
        width = None if width is None else number_between("width", width, 1, 100)
        columns = min(count, columns or math.ceil(count / math.ceil(count / 4)))
        self.columns, rows = columns, math.ceil(count / columns)
        across = max(geometry.width for _, geometry in panels)
        down = max(geometry.height for _, geometry in panels)
        per_inch = min(geometry.per_inch for _, geometry in panels)
        roomy = max(geometry.roomy for _, geometry in panels)
        if width is None:
            widest = min(PAGE_WIDTH / columns - MARGIN, max(6.4, across / per_inch))
            tallest = max(tallest, min(PAGE_WIDTH, down / per_inch)) if rows == 1 else 3
            largest = min(0.75, max(roomy, 2.4 / max(across, down)))  # Tiny mazes get larger cells.
            cell = min(widest / across, tallest / down, largest)
        else:
            cell = min((width / columns - MARGIN) / across, max(width, tallest) / down)
        wide, high = cell * across, cell * down
        self.width = max(columns * (wide + MARGIN) + MARGIN, min(4.2, width or 4.2))
        slot = (self.width - MARGIN) / columns

        titles = [_wrapped(name, slot) for name, _ in panels]
        heading = _wrapped(title or "", self.width / 1.15)
        above = TEXT_LINE * max(len(text.splitlines()) for text in titles) + MARGIN
        top = 1.3 * TEXT_LINE * len(heading.splitlines())
        self.height = top + rows * (above + high + below) + MARGIN / 2
        self.figure = new_figure(self.width, self.height)
        if heading:
            self._heading = self.figure.suptitle(heading, size=12, color=INK, parse_math=False)
        self.axes, self._boxes = Panels(), []
        for index, text in enumerate(titles):
            row, column = divmod(index, columns)
            left = MARGIN / 2 + column * slot + (slot - wide) / 2
            self._boxes.append((left, top + (row + 1) * (above + high) + row * below, wide, high))
            self.axes.append(self.figure.add_axes((0, 0, 1, 1), axes_class=QuietAxes))
            set_title(self.axes[-1], text)
        self.finish({})

    def finish(self, legend: Mapping[str, Key]) -> None:
        """Add a legend, and make the page just tall enough for it."""
        height = self.height
        if legend:
            rows = _legend_rows(list(legend), self.width)
            height += 1.1 * TEXT_LINE * rows + MARGIN / 2
            add_legend(self.figure, legend, rows, loc="lower center")
        self.figure.set_size_inches(self.width, height)
        if hasattr(self, "_heading"):
            self._heading.set_y(1 - 0.08 / height)
        for ax, (left, bottom, wide, high) in zip(self.axes, self._boxes, strict=True):
            box = left / self.width, 1 - bottom / height, wide / self.width, high / height
            ax.set_position(box)


def set_title(ax: Axes, title: str) -> None:
    ax.set_title(title, size=10.5, color=INK, pad=4, y=1, parse_math=False)


def add_legend(owner: Figure | Axes, keys: Mapping[str, Key], rows: int, **place: Any) -> None:
    legend = owner.legend(
        [legend_key(*key) for key in keys.values()],
        list(keys),
        ncols=math.ceil(len(keys) / rows),
        frameon=False,
        fontsize=9,
        labelcolor=INK,
        handlelength=1.2,
        handletextpad=0.5,
        columnspacing=1.2,
        borderaxespad=0.2,
        **place,
    )
    for text in legend.get_texts():
        text.set_parse_math(False)


def _legend_rows(labels: list[str], width: float) -> int:
    """The fewest rows in which the labels fit. matplotlib fills a legend column by column."""
    for rows in range(1, len(labels)):
        columns = [labels[at : at + rows] for at in range(0, len(labels), rows)]
        if sum(0.38 + 0.068 * max(map(span, column)) for column in columns) < width:
            return rows
    return len(labels)


def _wrapped(text: str, width: float) -> str:
    letters = max(4, int(width / CHARACTER))
    # textwrap counts characters, so a filler stands for the first half of each wide one.
    padded = "".join("\0" * is_wide(c) + c for c in str(text))
    lines = (textwrap.fill(line, letters) for line in padded.splitlines())
    return "\n".join(lines).replace("\0", "")
