"""`compare`: run algorithms over many seeds, and show a table and a plot."""

import html
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import Any

import numpy as np
from IPython import get_ipython
from IPython.display import DisplayHandle, display
from matplotlib.ticker import MaxNLocator, PercentFormatter
from tqdm import tqdm

from mazelab.algorithm import Algorithm
from mazelab.analysis.trials import MAZE_MEASURES, SOLVER_MEASURES, maze_results, solver_results
from mazelab.display.charts import charts
from mazelab.display.figures import PAGE_WIDTH, Panels, offscreen
from mazelab.display.pictures import describe, png_of
from mazelab.display.theme import BLUE, INK
from mazelab.generators import GENERATORS
from mazelab.generators.braiding import braid
from mazelab.inputs import checked_function, checked_size, look_up, whole_number
from mazelab.maze import Maze
from mazelab.plurals import count
from mazelab.run import NameOrFunction, generate
from mazelab.solvers import SOLVERS

Entrant = NameOrFunction | tuple[NameOrFunction, dict[str, Any]]

SLOW = 2.0  # Seconds before a progress bar appears.
MAX_SEEDS = 100_000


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
    values: dict[str, dict[str, list[float | None]]]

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
    algorithms: Iterable[Entrant] | Mapping[str, Entrant],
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
    entrants = _labelled(algorithms)
    rows, cols = checked_size(rows, cols)
    if whole_number("seeds", seeds, least=1) > MAX_SEEDS:
        raise ValueError(f"seeds is how many to try, and the limit is {MAX_SEEDS:,}.")
    kinds = {_is_solver(algorithm) for algorithm, _ in entrants.values()}
    if len(kinds) > 1:
        raise ValueError("Generators and solvers have different measures. Compare them apart.")
    solving = kinds.pop()
    if mazes is not None:
        if not (solving and callable(mazes)):
            raise TypeError(
                "mazes is for comparing solvers: a function from a seed to a maze, "
                "such as lambda seed: ml.generate(9, 9, seed=seed)."
            )
        checked_function("mazes", mazes, "seed")

    formats = SOLVER_MEASURES if solving else MAZE_MEASURES
    values: dict[str, dict[str, list[float | None]]] = {
        label: {measure: [] for measure in formats} for label in entrants
    }
    with _progress(int(seeds) * len(entrants)) as bar:
        for seed in range(seeds):
            if solving:
                maze = mazes(seed) if mazes else braid(generate(rows, cols, seed=seed), 0.5)
            for label, (algorithm, options) in entrants.items():
                if solving:
                    results = solver_results(maze, algorithm, options)
                else:
                    results = maze_results(generate(rows, cols, algorithm, seed=seed, **options))
                for measure, value in results.items():
                    values[label][measure].append(value)
                bar.update()
    size = "" if mazes else f" of {rows}×{cols} cells"
    return Comparison(f"Means over {count(seeds, 'maze')}{size}", formats, values)


def _labelled(algorithms: Any) -> dict[str, tuple[NameOrFunction, dict[str, Any]]]:
    if isinstance(algorithms, str) or not isinstance(algorithms, Iterable):
        raise TypeError('Give a list of algorithms to compare, such as ["prim", "kruskal"].')
    if algorithms is GENERATORS or algorithms is SOLVERS:
        algorithms = list(algorithms)
    pairs = algorithms.items() if isinstance(algorithms, Mapping) else product([None], algorithms)
    entrants = {}
    for label, entrant in pairs:
        match entrant:
            case [algorithm, dict(options)] if all(isinstance(name, str) for name in options):
                pass
            case _:
                algorithm, options = entrant, {}
        if label is None:
            name = algorithm if isinstance(algorithm, str) else Algorithm(algorithm).name
            label = ", ".join(
                [name, *(f"{k}={getattr(v, '__name__', v)}" for k, v in options.items())]
            )
        if str(label) in entrants:
            raise ValueError(f"Two algorithms are called {label}. Pass a dict to label them.")
        entrants[str(label)] = algorithm, options
    if not entrants:
        raise ValueError("There is nothing to compare. Pass at least one algorithm.")
    return entrants


def _is_solver(algorithm: NameOrFunction) -> bool:
    """A function is a solver if it needs (maze, start, goal), and not just (maze, rng)."""
    if not callable(algorithm):
        look_up("algorithm", algorithm, GENERATORS | SOLVERS)
        return algorithm in SOLVERS
    parameters = inspect.signature(algorithm).parameters.values()
    needed = [
        p.name for p in parameters if p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD
    ]
    return len(needed) >= 3 and needed[1] != "rng"


@contextmanager
def _progress(total: int) -> Iterator[Any]:
    """A bar that appears once the work is slow, if someone is watching, and leaves no trace."""
    style: dict[str, Any] = {"total": total, "unit": " runs", "delay": SLOW, "leave": False}
    kernel = getattr(get_ipython(), "kernel", None)
    if kernel is None:
        style["disable"] = None  # Unless it is going to a terminal.
    else:
        # Programs that run a notebook unattended, such as nbval, say that no one can type.
        watched = kernel.get_parent().get("content", {}).get("allow_stdin")
        style |= {"disable": not watched, "file": _PassingLine(), "ncols": 70}
    with tqdm(**style) as bar:
        yield bar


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
