"""Making figures, and laying out panels, titles and a legend on them."""

import io
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from textwrap import shorten
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from mazelab.display.figures.digests import describe_figures_by_digest
from mazelab.display.figures.fonts import FallbackFigure
from mazelab.display.figures.painter import legend_key, paint
from mazelab.display.figures.screen import Palette, snapshot
from mazelab.display.runs.run import Run
from mazelab.display.scenes import (
    DPI,
    GREY,
    INK,
    MARGIN,
    PAPER,
    Key,
    Page,
    joint_legend,
    span,
    wrapped,
)

_offscreen: ContextVar[list[Figure] | None] = ContextVar("offscreen", default=None)

# In inches: a line and a letter of a title, and the room under a panel for a scale or for counts.
TEXT_LINE, CHARACTER, BAR, CAPTION = 0.2, 0.088, 0.5, 0.38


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


def png_of(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=figure.dpi, metadata={"Software": None})
    return buffer.getvalue()


class Sheet:
    """A page painted on a new figure, with a title over each panel and a legend below."""

    def __init__(self, page: Page, legend: bool = True, below: float = 0) -> None:
        slot = (page.width - MARGIN) / page.columns
        titles = [_wrapped(name, slot) for name in page.names]
        heading = _wrapped(page.title, page.width / 1.15)
        top = 1.3 * TEXT_LINE * len(heading)
        above = TEXT_LINE * max(map(len, titles)) + MARGIN
        below = BAR if any(scene.bar for scene in page.scenes) else below
        keys = joint_legend(page.scenes) if legend else {}
        lines = _legend_rows(list(keys), page.width)
        height = top + page.rows * (above + page.high + below) + MARGIN / 2
        height += 1.1 * TEXT_LINE * lines + MARGIN / 2 if keys else 0

        self.figure, self.axes, self.patches = new_figure(page.width, height), Panels(), []
        if heading:
            style: dict[str, Any] = {"size": 12, "color": INK, "parse_math": False}
            self.figure.suptitle("\n".join(heading), y=1 - 0.08 / height, **style)
        for index, scene in enumerate(page.scenes):
            row, column = divmod(index, page.columns)
            left = MARGIN / 2 + column * slot + (slot - page.wide) / 2
            bottom = height - top - (row + 1) * (above + page.high) - row * below
            box = left / page.width, bottom / height, page.wide / page.width, page.high / height
            self.axes.append(ax := self.figure.add_axes(box, axes_class=QuietAxes))
            set_title(ax, "\n".join(titles[index]))
            self.patches += paint(ax, scene)
        if keys:
            add_legend(self.figure, keys, lines, loc="lower center")


class RunSheet(Sheet):
    """A sheet that can show any moment. If the runs are given, their counts stand under them."""

    def __init__(self, page: Page, runs: Sequence[Run]) -> None:
        with offscreen():
            super().__init__(page, below=CAPTION if runs else 0)
        style = {"ha": "center", "va": "top", "size": 9, "color": GREY, "parse_math": False}
        self._captions = {
            run: ax.text(0.5, -0.01, "", style, transform=ax.transAxes)
            for run, ax in zip(runs, self.axes, strict=False)
        }
        self._letters = max(30, int(14 * page.width / page.columns))

    def show(self, moment: int) -> list[Artist]:
        """Return the artists that move."""
        for patch in self.patches:
            patch.show(moment)
        for run, caption in self._captions.items():
            numbers = " · ".join(f"{name} {each[moment]:,}" for name, each in run.counts.items())
            ending = run.ending if moment >= run.ends_at else ""
            caption.set_text(f"{numbers}\n{shorten(ending, self._letters, placeholder=' …')}")
        return [*self.patches, *self._captions.values()]

    def png(self, moment: int) -> bytes:
        self.show(moment)
        picture = snapshot(self.figure)
        return Palette([picture]).png(picture)


def set_title(ax: Axes, title: str) -> None:
    ax.set_title(title, size=10.5, color=INK, pad=4, y=1, parse_math=False)


def add_legend(owner: Figure | Axes, keys: Mapping[str, Key], rows: int, **place: Any) -> None:
    legend = owner.legend(
        [legend_key(style) for _, style in keys.values()],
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


def _wrapped(text: str, inches: float) -> list[str]:
    return wrapped(text, max(4, int(inches / CHARACTER)))
