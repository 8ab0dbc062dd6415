"""Judges for a first look at mazes: counting passages, and finding the farthest cell."""

from itertools import product

from mazelab.analysis import distances
from mazelab.exercises import Answer, Fault, Report, judge, show
from mazelab.exercises.wording import count, described
from mazelab.generators.braiding import braid
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate, solve


@judge
def count_passages(count_passages: Answer) -> str:
    """count_passages(maze) is the number of gaps between cells, in any maze."""
    perfect = [generate(rows, cols, seed=1) for rows, cols in [(2, 2), (2, 3), (4, 5)]]
    for maze in *perfect, *map(braid, perfect), Maze(2, 2):
        got, wanted = count_passages(maze.read_only()), len(maze.passages())
        if got == wanted:
            continue
        hint = None
        if got is None:
            hint = "Hand the number back with `return`. Printing it is not enough."
        elif got == 2 * wanted:
            hint = "That is exactly double. Is each passage counted from both of its ends?"
        elif got == len(maze.cells()) - 1:
            hint = "One fewer than the cells is right only for a perfect maze, and this is not one."
        elif got == sum(len(maze.exits(cell)) // 2 for cell in maze.cells()):
            hint = "Halving each cell's count rounds it down. Halve the total, once."
        elif got == sum(len(maze.neighbors(cell)) for cell in maze.cells()) // 2:
            hint = "That counts the standing walls too. Only `exits` leaves them out."
        message = f"`{count_passages.call}` returned `{show(got)}`, but {described(maze)} has "
        message += f"{count(wanted, 'passage')}."
        raise Fault("wrong-count", message, hint, ends=False)
    return "It counted the passages of every maze, perfect or not."


@judge
def hiding_place(hiding_place: Answer) -> Report:
    """hiding_place(maze) is a cell that takes the most moves to reach from the start."""
    with hiding_place.while_it_finishes():
        for (rows, cols), seed in product([(2, 2), (2, 3), (3, 4), (6, 9)], range(4)):
            maze = generate(rows, cols, "backtracker", seed=seed)
            last = maze, _farthest_cell(hiding_place, maze)
    maze, cell = last
    message = "It found the farthest cell of every maze. Here is the last."
    return Report(message, maze=maze, route=solve(maze, goal=cell), marks={"treasure": [cell]})


def _farthest_cell(hiding_place: Answer, maze: Maze) -> Cell:
    """The cell that the answer chooses. If another is farther, raise the fault."""
    got, distance = hiding_place(maze.read_only()), distances(maze)
    if got not in maze:
        advice = "Return the cell itself, as `(row, col)`, not its distance or its route."
        if got is None:
            advice = "Hand the cell back with `return`. Printing it is not enough."
        message = f"`{hiding_place.call}` returned `{show(got)}`, which is not a cell."
        raise Fault("wrong-type", message, advice)
    cell, best = maze.cell(got), max(maze.cells(), key=distance.item)
    if distance[cell] < distance[best]:
        hint = None
        if cell == maze.goal:
            hint = (
                "That is the last cell. Walls can make another one farther. If you keep a "
                "record, update both the best cell and its distance."
            )
        elif distance[cell] <= 1:
            hint = (
                "Solve with `goal=cell`, keep the longest route, and `return` only once "
                "every cell has been tried."
            )
        message = f"`{hiding_place.call}` chose {cell}, {count(distance.item(cell), 'move')} "
        message += f"from the start, but {best} takes {distance[best]}."
        marks = {"your cell": [cell], "farther": [best]}
        raise Fault("not-farthest", message, hint, marks=marks, route=solve(maze, goal=best))
    return cell
