"""Judges for a first look at mazes: counting passages, and finding the farthest cell."""

from itertools import product
from typing import Any

import mazelab as ml
from mazelab import Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Run,
    Slip,
    count,
    judge,
    require_same,
    require_valid,
    samples,
)

COUNTING = [
    Slip(
        "counts-twice",
        "That is exactly twice the right number. Is each passage counted from both of its ends?",
        lambda maze: 2 * len(maze.passages()),
    ),
    Slip(
        "assumes-perfect",
        "Only a perfect maze must have one passage fewer than it has cells, and this maze is not "
        "perfect.",
        lambda maze: maze.size - 1,
    ),
    Slip(
        "halves-each",
        "`// 2` rounds down, so do not use it on each cell's count. Divide only the total by 2.",
        lambda maze: sum(len(maze.exits(cell)) // 2 for cell in maze.cells()),
    ),
]


@judge
def count_passages(count_passages: Answer) -> str:
    """count_passages(maze) is the number of gaps between cells, in any maze."""
    perfect = samples.perfect([(2, 2), (2, 3), (4, 5)])
    cases = map(Case, [*perfect, *map(ml.braid, perfect), Maze(2, 2)])
    require_same(count_passages, cases, lambda maze: len(maze.passages()), "wrong-count", COUNTING)
    return "It counted the passages of every maze, perfect or not."


def _routes(maze: Maze) -> list[Any]:
    return [ml.solve(maze, goal=cell) for cell in maze.cells()]


HIDING = [
    Slip(
        "last-cell",
        "It always returns the last cell, even when another cell is farther from the start.",
        lambda maze: maze.cells()[-1],
    ),
    Slip(
        "first-cell",
        "It always returns the first cell, even when another cell is farther from the start.",
        lambda maze: (0, 0),
    ),
    Slip(
        "from-the-goal",
        "That cell is the farthest from the goal. Measure from the start, with `goal=cell`.",
        lambda maze: max(maze.cells(), key=ml.distances(maze, maze.goal).item),
    ),
    Slip(
        "length",
        "That is the length of a route. Return the cell itself, as `(row, col)`.",
        when=lambda run: run.result - ml.distances(run.maze).max() in (0, 1),
    ),
    Slip(
        "whole-route",
        "That is the whole route. Return only its last cell.",
        lambda maze: max(_routes(maze), key=len),
    ),
    Slip(
        "compares-lists",
        "Python compares lists item by item, not by length. Compare the `len` of each route.",
        lambda maze: max(_routes(maze))[-1],
    ),
    Slip(
        "cell-as-solver",
        "The second argument of `ml.solve` is the name of a solver. Pass the cell as `goal=cell`.",
        when=lambda run: "solver" in str(run.error) and run.raised_in(ml.solve),
    ),
    Slip(
        "changes-maze",
        "Do not change the maze. `ml.solve(maze, goal=cell)` finds the route to any cell.",
        when=lambda run: run.refused_write,
    ),
]


def _is_farthest(run: Run, maze: Maze) -> None:
    if run.result not in maze:
        raise Fault("wrong-type", "which is not a cell")
    cell, route = maze.cell(run.result), max(_routes(maze), key=len)
    if (moves := ml.distances(maze).item(cell)) < len(route) - 1:
        what = (
            f"which is {count(moves, 'move')} from the start, but {route[-1]} is "
            f"{count(len(route) - 1, 'move')} from the start"
        )
        raise Fault("not-farthest", what, route=route, marks={"your cell": [cell]}, ends=True)


@judge
def hiding_place(hiding_place: Answer) -> Report:
    """hiding_place(maze) is a cell with the greatest distance from the start."""
    mazes = []
    for (rows, cols), seed in product([(2, 2), (2, 3), (3, 4), (6, 9)], range(4)):
        mazes.append(maze := ml.generate(rows, cols, "backtracker" if seed else "prim", seed=seed))
        if seed == 2:
            maze.start = rows - 1, 0
    with hiding_place.while_it_finishes():
        require_valid(hiding_place, map(Case, mazes), _is_farthest, HIDING)
    route = max(_routes(maze), key=len)
    message = "It found the farthest cell of every maze. Here is the last maze."
    return Report(message, maze=maze, route=route, marks={"treasure": route[-1:]})
