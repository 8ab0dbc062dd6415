"""Worksheets of mazes: to solve, or to number as BFS and DFS would."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from mazelab.core import Cell, Maze, count
from mazelab.display.figures.plot import plot
from mazelab.recording.record import record_solver
from mazelab.run import solve
from mazelab.teaching.paper.pages import Paper, Request

SMALLEST_CELL = {"solve": 0.1, "trace": 0.28}  # Inches for a pencil line; for a two-digit number.
GUIDE: dict[str, Any] = {
    "colors": "#999999",
    "linewidths": 0.5,
    "linestyles": "dotted",
    "zorder": 1,
}
SEARCHES = {"bfs": "breadth first", "dfs": "depth first"}
TASKS = {
    "solve": "Draw a route from S to G.",
    "trace": (
        "Number the cells in the order that each search first reaches them. S is 1. Stop at "
        "G.\nTry exits in the order up, right, down, left. Breadth first: number all the new exits "
        "of cell 1,\nthen of cell 2, and so on. Depth first: move to the first new exit. If there "
        "is none, go back."
    ),
}
PATIENCE = 200  # Seeds in a row that give nothing new, before we conclude that none will.


def write_maze_sheets(
    request: Request, task: str, make: Callable[[int], Maze], shape: tuple[int, int]
) -> list[str]:
    """Return what the lecturer should know of the sheet. `make(seed)` gives a maze of `shape`."""
    paper = Paper(request, "Mazes", TASKS[task])
    arrangement = _layout(shape, paper, request.per_page, task)

    def draw(figure: Figure, place: int, number: int, maze: Maze, key: bool) -> None:
        panels = list(_panels(number, maze, task))
        for index, (caption, answer) in enumerate(panels, start=place * len(panels)):
            ax = paper.panel(figure, index, *arrangement)
            if task == "trace":  # Faint boxes show where the numbers go.
                ax.hlines(np.arange(maze.rows) + 0.5, -0.5, maze.cols - 0.5, **GUIDE)
                ax.vlines(np.arange(maze.cols) + 0.5, -0.5, maze.rows - 0.5, **GUIDE)
            plot(maze, ax, title=caption, legend=False, **(answer if key else {}))

    mazes = different_mazes(make, request.wanted, request.seed, task)
    paper.write(mazes, draw)
    if task == "trace" and (dull := sum(not _dfs_backs_up(maze) for maze in mazes)):
        return [
            f"In {dull} of {count(len(mazes), 'maze')}, depth-first search never has to backtrack. "
            "To avoid that, try more rows and columns, a lower --braid or another --algorithm."
        ]
    return []


def different_mazes(make: Callable[[int], Maze], wanted: int, seed: int, task: str) -> list[Maze]:
    """Mazes from successive seeds, with no repeats. Those that teach the most come first."""
    found: dict[str, Maze] = {}
    standards = [[_searches_differ, _dfs_backs_up], [_searches_differ]] if task == "trace" else [[]]
    for tests in standards:
        seeds, misses = itertools.count(seed), 0
        met: set[str] = set()
        while len(found) < wanted and misses < PATIENCE:
            maze = make(next(seeds))
            if maze.fingerprint not in met and all(test(maze) for test in tests):
                found[maze.fingerprint], misses = maze, 0
            else:
                misses += 1
            met.add(maze.fingerprint)
    if len(found) < wanted:
        amount = f"only {count(len(found), 'different maze')}" if found else "no maze"
        kind = " that the two searches number differently" if task == "trace" else ""
        raise ValueError(
            f"Found {amount} of this size{kind}. Ask for {'fewer mazes, or ' * bool(found)}"
            "more rows and columns."
        )
    return list(found.values())


def visiting_order(maze: Maze, solver: str) -> list[Cell]:
    """The cells in the order that a solver first reaches them, as far as the goal."""
    order = [cell for _, cell, _ in record_solver(maze, solver).changes("mark") if cell]
    return order[: order.index(maze.goal) + 1]


def _searches_differ(maze: Maze) -> bool:
    return visiting_order(maze, "dfs") != visiting_order(maze, "bfs")


def _dfs_backs_up(maze: Maze) -> bool:
    return any(b not in maze.exits(a) for a, b in itertools.pairwise(visiting_order(maze, "dfs")))


def _layout(shape: tuple[int, int], paper: Paper, per_page: int, task: str) -> tuple[int, int]:
    """The rows and columns of panels that give the largest cells, if those are large enough."""

    def cell_size(arrangement: tuple[int, int]) -> float:
        wide, high = paper.panel_size(*arrangement)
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


def _panels(number: int, maze: Maze, task: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The caption of each picture of a maze, and the layers of its answer."""
    if task == "solve":
        yield f"Maze {number}", {"route": solve(maze)}
        return
    for solver, name in SEARCHES.items():
        numbers = {cell: at for at, cell in enumerate(visiting_order(maze, solver), start=1)}
        answer = {"labels": numbers, "ends": False, "marks": {"ends": [maze.start, maze.goal]}}
        yield f"Maze {number}: {name}", answer
