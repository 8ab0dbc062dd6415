"""Judges for a first look at mazes: counting passages, and finding the farthest cell."""

from collections.abc import Callable
from itertools import product
from typing import Any

from mazelab.analysis import distances
from mazelab.core import Cell, Maze, ReadOnlyError, braid, count
from mazelab.exercises import Answer, Fault, Report, hint_for, judge, show
from mazelab.exercises.running import Run
from mazelab.exercises.wording import described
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
    "That is half the exits of the first cell alone. A `return` inside a loop ends the loop.": (
        lambda maze: len(maze.exits(maze.cells()[0])) // 2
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
    "That is the whole route. Return only its last cell.": (
        lambda maze: max(_routes(maze), key=len)
    ),
    "Lists compare item by item, not by length. Compare the `len` of each route.": (
        lambda maze: max(_routes(maze))[-1]
    ),
}


def _routes(maze: Maze) -> list[list[Cell]]:
    return [solve(maze, goal=cell) or [] for cell in maze.cells()]


def _add_hint(fault: Fault, answer: Answer, slips: Slips, mazes: list[Maze]) -> None:
    """Give the hint of a mistake that returns just what the answer does, in all the mazes."""
    runs = [answer.attempt(maze.read_only()) for maze in mazes]
    for hint, slip in (_NO_RESULT | slips).items():
        if all(not run.error and show(run.result) == show(slip(run.maze)) for run in runs):
            fault.hint = hint
            return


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
            fault = Fault("wrong-count", message, maze=maze, ends=False)
            _add_hint(fault, count_passages, _COUNTING, mazes)
            raise fault
    return "It counted the passages of every maze, perfect or not."


@judge
def hiding_place(hiding_place: Answer) -> Report:
    """hiding_place(maze) is a cell that takes the most moves to reach from the start."""
    mazes = []
    for (rows, cols), seed in product([(2, 2), (2, 3), (3, 4), (6, 9)], range(4)):
        mazes.append(maze := generate(rows, cols, "backtracker" if seed else "prim", seed=seed))
        if seed == 2:
            maze.start = rows - 1, 0
    leave_alone = "Leave the maze as it is. `ml.solve(maze, goal=cell)` goes to any cell."
    with hiding_place.while_it_finishes(), hint_for(ReadOnlyError, leave_alone):
        for maze in mazes:
            try:
                last = maze, _farthest_cell(hiding_place, maze)
            except Fault as fault:
                if fault.problem in ("wrong-type", "not-farthest"):
                    _add_hint(fault, hiding_place, _HIDING, mazes[:12])
                elif _cell_as_solver(hiding_place.last_run):
                    fault.hint = "Pass the cell by name: `ml.solve(maze, goal=cell)`."
                raise
    maze, cell = last
    message = "It found the farthest cell of every maze. Here is the last."
    return Report(message, maze=maze, route=solve(maze, goal=cell), marks={"treasure": [cell]})


def _cell_as_solver(run: Run) -> bool:
    """Whether it crashed in `ml.solve(maze, cell)`, where the second place is for a solver."""
    calls = [frame.f_locals for frame, _ in run.frames if frame.f_code is solve.__code__]
    return any(isinstance(names["algorithm"], tuple) for names in calls)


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
