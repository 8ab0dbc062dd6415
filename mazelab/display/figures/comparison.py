"""`compare`: run algorithms over many seeds, and show a table and a plot."""

import html
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
from IPython import get_ipython
from IPython.display import DisplayHandle, display
from matplotlib.ticker import MaxNLocator, PercentFormatter
from tqdm import tqdm

from mazelab.analysis.comparing import Values, run_trials
from mazelab.core import Maze
from mazelab.core.inputs import look_up
from mazelab.display.figures.charts import charts
from mazelab.display.figures.digests import describe
from mazelab.display.figures.sheets import Panels, offscreen, png_of
from mazelab.display.scenes import BLUE, INK, PAGE_WIDTH

SLOW = 2.0  # Seconds before a progress bar appears.


@dataclass(frozen=True, repr=False)
class Table:
    """Rows of text, the headings first. It shows as HTML in a notebook."""

    caption: str
    rows: list[list[str]]

    def __repr__(self) -> str:
        first, *widths = (max(map(len, column)) for column in zip(*self.rows, strict=True))
        lines = [[label.ljust(first), *map(str.rjust, rest, widths)] for label, *rest in self.rows]
        return "\n".join([self.caption, *map("  ".join, lines)])

    def _repr_html_(self) -> str:
        def tagged(tag: str, texts: list[str]) -> str:
            # Without the class, a notebook would typeset what stands between dollar signs.
            opening = f'<{tag} class="tex2jax_ignore mathjax_ignore">'
            return "".join(f"{opening}{html.escape(text)}</{tag}>" for text in texts)

        body = "".join(f"<tr>{tagged('td', row)}</tr>" for row in self.rows[1:])
        return (
            f"<table>{tagged('caption', [self.caption])}"
            f"<thead><tr>{tagged('th', self.rows[0])}</tr></thead><tbody>{body}</tbody></table>"
        )


@dataclass(frozen=True, repr=False)
class Comparison:
    """`values[label][measure]` lists a number for each seed, or None where there was no route."""

    caption: str
    formats: dict[str, str]
    values: Values

    def mean(self, label: str, measure: str) -> float | None:
        """The mean over the seeds that have a value."""
        known = self._known(label, measure)
        return fmean(known) if known else None

    @property
    def table(self) -> Table:
        """The means, a row for each algorithm."""
        rows = [["algorithm", *self.formats]]
        for label in self.values:
            means = [(self.mean(label, measure), spec) for measure, spec in self.formats.items()]
            rows.append([label, *("-" if m is None else format(m, spec) for m, spec in means)])
        return Table(self.caption, rows)

    def plot(self, *measures: str) -> Panels:
        """A panel for each measure named, with a dot for each seed and a bar at the mean."""
        usual = "dead_end_share", "route_length", "difficulty", "cells_searched", "route_cost"
        measures = measures or tuple(name for name in self.formats if name in usual)
        specs = [look_up("measure", measure, self.formats) for measure in measures]
        panels = charts(
            *(("", measure.replace("_", " "), "") for measure in measures),
            size=(PAGE_WIDTH, 1.3 + 0.32 * len(self.values)),
        )
        for ax, measure, spec in zip(panels, measures, specs, strict=True):
            for row, label in enumerate(self.values):
                if known := self._known(label, measure):
                    heights = row + np.linspace(-0.2, 0.2, len(known) + 2)[1:-1]
                    ax.plot(known, heights, "o", color=BLUE, alpha=0.45, markersize=4, mew=0)
                    ax.plot([fmean(known)] * 2, [row - 0.33, row + 0.33], color=INK)
            ax.set_yticks(range(len(self.values)), list(self.values), parse_math=False)
            ax.set_ylim(len(self.values) - 0.5, -0.5)
            ax.tick_params(labelleft=ax is panels[0], left=False)
            ax.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
            if spec.endswith("%"):
                ax.xaxis.set_major_formatter(PercentFormatter(1))
        title = f"{self.caption} (bars), and each seed (dots)"
        panels[0].figure.suptitle(title, size=10.5, color=INK, parse_math=False)
        return panels

    def _known(self, label: str, measure: str) -> list[float]:
        values = look_up("measure", measure, look_up("label", label, self.values))
        return [value for value in values if value is not None]

    def __repr__(self) -> str:
        return repr(self.table)

    def _ipython_display_(self) -> None:
        with offscreen() as figures:
            self.plot()
        display(self.table)
        display({"image/png": png_of(figures[0]), "text/plain": describe(figures[0])}, raw=True)


def compare(
    algorithms: Iterable[object],
    rows: int = 20,
    cols: int = 20,
    *,
    seeds: int = 20,
    mazes: Callable[[int], Maze] | None = None,
) -> Comparison:
    """Compare generators, or solvers, on seeds 0 to `seeds` - 1.

    Each is a name, a function, or a pair such as ("astar", {"weight": 2}); a dict gives labels.
    Solvers all get the same mazes: `mazes(seed)`, or else prim mazes with half their dead ends
    opened.

    >>> import mazelab as ml
    >>> table = ml.compare(["prim", "backtracker"], rows=5, cols=5, seeds=3)
    """
    return Comparison(*run_trials(algorithms, rows, cols, seeds, mazes, _progress))


def _progress(total: int) -> object:
    """A bar that appears once the work is slow, if someone is watching, and leaves no trace."""
    style: dict[str, Any] = {"total": total, "unit": " runs", "delay": SLOW, "leave": False}
    kernel = getattr(get_ipython(), "kernel", None)
    if kernel is None:
        style["disable"] = None  # Unless it is going to a terminal.
    else:
        # Programs that run a notebook unattended, such as nbval, say that no one can type.
        watched = kernel.get_parent().get("content", {}).get("allow_stdin")
        style |= {"disable": not watched, "file": _PassingLine(), "ncols": 70}
    return tqdm(**style)


class _PassingLine:
    """A line in a notebook that each write replaces. tqdm ends by writing a blank one."""

    encoding = "utf-8"
    handle: DisplayHandle | None = None

    def write(self, text: str) -> None:
        bundle = {"text/plain": text.strip()} if text.strip() else {}
        if self.handle:
            self.handle.update(bundle, raw=True)
        elif bundle:
            self.handle = display(bundle, raw=True, display_id=True)

    def flush(self) -> None:
        pass
