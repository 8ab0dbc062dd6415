"""Worksheets: numbered mazes on paper, followed by their answer key."""

import itertools
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from mazelab.display.plot import plot
from mazelab.formats.writing import checked_suffix, replacing
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.plurals import count
from mazelab.recording.record import record_solver
from mazelab.run import solve

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}  # In inches, as is all below.
MARGIN, HEADER, CAPTION, GAP = 0.6, 1.15, 0.3, 0.3
SMALLEST_CELL = {"solve": 0.1, "trace": 0.28}  # Room for a pencil line; for a two-digit number.
GUIDE: dict[str, Any] = {
    "colors": "#999999",
    "linewidths": 0.5,
    "linestyles": "dotted",
    "zorder": 1,
}
SEARCHES = {"bfs": "breadth first", "dfs": "depth first"}
TASKS = {
    "solve": "Draw a route from S to E.",
    "trace": (
        "Number the cells in the order that each search first reaches them. S is 1. Stop at E.\n"
        "Try exits in the order up, right, down, left. Breadth first numbers all of a cell's new\n"
        "exits, then moves on to the next number. Depth first takes one, and backs up when stuck."
    ),
}
PATIENCE = 200  # Seeds in a row that give nothing new, before we conclude that none will.

Panel = tuple[str, Maze, dict[str, Any]]  # A caption, a maze, and the layers of its answer.


def different_mazes(make: Callable[[int], Maze], wanted: int, seed: int, task: str) -> list[Maze]:
    """Mazes from successive seeds, leaving out repeats and any that both searches number alike."""
    found: dict[str, Maze] = {}
    misses = 0
    for maze in map(make, itertools.count(seed)):
        alike = task == "trace" and visiting_order(maze, "bfs") == visiting_order(maze, "dfs")
        misses = misses + 1 if alike or maze.fingerprint in found else 0
        if not misses:
            found[maze.fingerprint] = maze
        if len(found) == wanted or misses == PATIENCE:
            break
    if len(found) < wanted:
        raise ValueError(
            f"Found only {count(len(found), 'different maze')} of this size, not {wanted}. "
            "Ask for fewer, or for larger ones."
        )
    return list(found.values())


def visiting_order(maze: Maze, solver: str) -> list[Cell]:
    """The cells in the order that a solver first reaches them, as far as the goal."""
    order = [cell for _, cell, _ in record_solver(maze, solver).changes("mark") if cell]
    return order[: order.index(maze.goal) + 1]


def layout(shape: tuple[int, int], paper: str, per_page: int, task: str) -> tuple[int, int]:
    """The rows and columns of panels that give the largest cells, if those are large enough."""

    def cell_size(arrangement: tuple[int, int]) -> float:
        wide, high = _panel_size(paper, *arrangement)
        return min(wide / shape[1], high / shape[0])

    # A maze's two searches sit side by side.
    choices = (
        [(per_page, 2)] if task == "trace" else [(math.ceil(per_page / n), n) for n in (1, 2, 3)]
    )
    best = max(choices, key=cell_size)
    if cell_size(best) < SMALLEST_CELL[task]:
        raise ValueError(
            f"At {per_page} a page, the cells of a {shape[0]}×{shape[1]} maze are too small to "
            "write in. Choose a smaller maze, or fewer a page."
        )
    return best


def write_worksheet(
    path: Path, mazes: list[Maze], *, task: str, paper: str, per_page: int, title: str
) -> None:
    """Write the questions, and then the key from a new page, as one PDF."""
    checked_suffix(path, [".pdf"])
    arrangement = layout(mazes[0].shape, paper, per_page, task)
    numbered = list(enumerate(mazes, start=1))
    pages = [
        [
            panel
            for number, maze in numbered[at : at + per_page]
            for panel in _panels(number, maze, task)
        ]
        for at in range(0, len(mazes), per_page)
    ]
    metadata = {"Title": title, "CreationDate": None}
    with replacing(path) as draft, PdfPages(draft, metadata=metadata) as pdf:
        for key in False, True:
            for number, panels in enumerate(pages, start=1):
                footer = f"{'Key' if key else 'Page'} {number} of {len(pages)}"
                figure = _blank_page(paper, title, TASKS[task], footer, key)
                _draw_panels(figure, panels, paper, arrangement, key)
                pdf.savefig(figure)


def _panels(number: int, maze: Maze, task: str) -> Iterator[Panel]:
    if task == "solve":
        yield f"Maze {number}", maze, {"route": solve(maze)}
        return
    for solver, name in SEARCHES.items():
        numbers = {cell: at for at, cell in enumerate(visiting_order(maze, solver), start=1)}
        answer = {"labels": numbers, "ends": False, "marks": {"ends": [maze.start, maze.goal]}}
        yield f"Maze {number}: {name}", maze, answer


def _panel_size(paper: str, rows: int, columns: int) -> tuple[float, float]:
    width, height = PAPERS[paper]
    wide = (width - 2 * MARGIN + GAP) / columns - GAP
    return wide, (height - 2 * MARGIN - HEADER) / rows - CAPTION - GAP / 2


def _blank_page(paper: str, title: str, task: str, footer: str, key: bool) -> Figure:
    width, height = PAPERS[paper]
    figure = Figure(figsize=(width, height), dpi=300)
    style: dict[str, Any] = {"transform": figure.dpi_scale_trans, "parse_math": False, "va": "top"}
    top = height - MARGIN
    figure.text(MARGIN, top, title, size=min(16, 480 / max(1, len(title))), weight="bold", **style)
    corner = "Answer key" if key else "Name: " + "_" * 24
    figure.text(width - MARGIN, top - 0.04, corner, size=11, ha="right", **style)
    figure.text(MARGIN, top - 0.4, task, size=10, linespacing=1.4, **style)
    figure.text(width / 2, MARGIN, footer, size=9, ha="center", **style)
    return figure


def _draw_panels(
    figure: Figure, panels: list[Panel], paper: str, arrangement: tuple[int, int], key: bool
) -> None:
    width, height = PAPERS[paper]
    wide, high = _panel_size(paper, *arrangement)
    for index, (caption, maze, answer) in enumerate(panels):
        row, column = divmod(index, arrangement[1])
        left = MARGIN + column * (wide + GAP)
        bottom = height - MARGIN - HEADER - (row + 1) * (high + CAPTION) - row * GAP / 2
        ax = figure.add_axes(
            (left / width, bottom / height, wide / width, high / height), anchor="N"
        )
        if "labels" in answer:  # Faint boxes show where the numbers go.
            ax.hlines(np.arange(maze.rows) + 0.5, -0.5, maze.cols - 0.5, **GUIDE)
            ax.vlines(np.arange(maze.cols) + 0.5, -0.5, maze.rows - 0.5, **GUIDE)
        plot(maze, ax, title=caption, legend=False, **(answer if key else {}))
