"""Judges for a first look at mazes: counting passages, and finding the farthest cell."""

from collections.abc import Callable
from itertools import product
from typing import Any

from mazelab.analysis import distances
from mazelab.exercises import Answer, Fault, Report, judge, show
from mazelab.exercises.wording import count, described
from mazelab.generators.braiding import braid
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate, solve

Slips = dict[str, Callable[[Maze], Any]]  # For each hint, what that mistake would return.

_NO_RESULT: Slips = {"It returns nothing. Hand the result back with `return`.": lambda maze: None}
_COUNTING: Slips = {
    "That is exactly double. Is each passage counted from both of its ends?": (
        lambda maze: 2 * len(maze.passages())
    ),
    "One fewer than the cells is right only for a perfect maze, and this is not one.": (
        lambda maze: len(maze.cells()) - 1
    ),
    "Halving each cell's count rounds it down. Halve the total, once.": (
        lambda maze: sum(len(maze.exits(cell)) // 2 for cell in maze.cells())
    ),
    "That counts the standing walls too. Only `exits` leaves them out.": (
        lambda maze: sum(len(maze.neighbors(cell)) for cell in maze.cells()) // 2
    ),
}
_HIDING: Slips = {
    "It chooses the last cell in every maze, however near that is.": lambda maze: maze.cells()[-1],
    "It chooses the first cell in every maze, however near that is.": lambda maze: maze.cells()[0],
    "That cell is the farthest from the goal. Measure from the start, with `goal=cell`.": (
        lambda maze: max(maze.cells(), key=distances(maze, maze.goal).item)
    ),
    "That is how far away the cell is. Return the cell itself, as `(row, col)`.": (
        lambda maze: distances(maze).max()
    ),
    "That is the length of its route. Return the cell itself, as `(row, col)`.": (
        lambda maze: distances(maze).max() + 1
    ),
}


def _hint(answer: Answer, slips: Slips, mazes: list[Maze]) -> str | None:
    """The hint of a mistake that gives just what the answer gives, in all the mazes."""
    runs = [answer.attempt(maze.read_only()) for maze in mazes]
    for hint, slip in (_NO_RESULT | slips).items():
        if all(not run.error and show(run.result) == show(slip(run.maze)) for run in runs):
            return hint
    return None


@judge
def count_passages(count_passages: Answer) -> str:
    """count_passages(maze) is the number of gaps between cells, in any maze."""
    perfect = [generate(rows, cols, seed=1) for rows, cols in [(2, 2), (2, 3), (4, 5)]]
    mazes = [*perfect, *map(braid, perfect), Maze(2, 2)]
    for maze in mazes:
        got, wanted = count_passages(maze.read_only()), len(maze.passages())
        if got != wanted:
            message = f"`{count_passages.call}` returned `{show(got)}`, but {described(maze)} has "
            message += f"{count(wanted, 'passage')}."
            hint = _hint(count_passages, _COUNTING, mazes)
            raise Fault("wrong-count", message, hint, maze=maze, ends=False)
    return "It counted the passages of every maze, perfect or not."


@judge
def hiding_place(hiding_place: Answer) -> Report:
    """hiding_place(maze) is a cell that takes the most moves to reach from the start."""
    mazes = []
    for (rows, cols), seed in product([(2, 2), (2, 3), (3, 4), (6, 9)], range(4)):
        mazes.append(maze := generate(rows, cols, "backtracker" if seed else "prim", seed=seed))
        if seed == 2:
            maze.start = rows - 1, 0
    with hiding_place.while_it_finishes():
        for maze in mazes:
            try:
                last = maze, _farthest_cell(hiding_place, maze)
            except Fault as fault:
                if fault.problem in ("wrong-type", "not-farthest"):
                    fault.hint = _hint(hiding_place, _HIDING, mazes[:12])
                raise
    maze, cell = last
    message = "It found the farthest cell of every maze. Here is the last."
    return Report(message, maze=maze, route=solve(maze, goal=cell), marks={"treasure": [cell]})


def _farthest_cell(hiding_place: Answer, maze: Maze) -> Cell:
    """The cell that the answer chooses. If another is farther, raise the fault."""
    got, distance = hiding_place(maze.read_only()), distances(maze)
    if got not in maze:
        message = f"`{hiding_place.call}` returned `{show(got)}`, which is not a cell."
        raise Fault("wrong-type", message, maze=maze)
    cell, best = maze.cell(got), max(maze.cells(), key=distance.item)
    if distance[cell] < distance[best]:
        message = f"`{hiding_place.call}` chose {cell}, {count(distance.item(cell), 'move')} "
        message += f"from the start, but {best} takes {distance[best]}."
        marks = {"your cell": [cell], "farther": [best]}
        raise Fault("not-farthest", message, maze=maze, marks=marks, route=solve(maze, goal=best))
    return cell
