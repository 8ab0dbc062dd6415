"""The checks and defaults of the built-in algorithms' options."""

import inspect
from collections.abc import Callable, Mapping

import numpy as np

from mazelab.core import Cell, Maze, Place
from mazelab.core.inputs import look_up, named, number_between
from mazelab.core.solvers.hands import SWEEPS
from mazelab.core.solvers.heuristics import HEURISTICS, Heuristic, HeuristicChoice
from mazelab.run.algorithm import checked_function


def centre(maze: Maze) -> Cell:
    """The cell nearest the middle, where random walks find it soonest."""
    middle = maze.rows // 2, maze.cols // 2
    if middle in maze:
        return middle
    cells = np.argwhere(maze.mask)
    return maze.cell(cells[np.square(cells - middle).sum(axis=1).argmin()])


def checked_hand(name: str, hand: object) -> object:
    look_up(name, hand, SWEEPS)
    return hand


def checked_heuristic(name: str, wanted: HeuristicChoice) -> HeuristicChoice:
    """A known name, or else a function (cell, goal) that checks each estimate as it is made."""
    if callable(wanted) or isinstance(wanted, Mapping):
        estimate = _from_table(wanted) if isinstance(wanted, Mapping) else _with_goal(wanted)
        return lambda cell, goal: number_between("A heuristic's estimate", estimate(cell, goal), 0)
    if wanted is not None:
        look_up(name, wanted, HEURISTICS)
    return wanted


def _with_goal(function: Callable[..., float]) -> Heuristic:
    """Textbooks write h(node), with the goal understood."""
    code = function.__code__ if inspect.isfunction(function) else None
    if code and code.co_argcount == 1 and not code.co_flags & inspect.CO_VARARGS:
        return lambda cell, goal: function(cell)
    return checked_function("heuristic", function, "cell", "goal")


def _from_table(estimates: Mapping[Place, float]) -> Heuristic:
    def estimate(cell: Cell, goal: Cell) -> float:
        try:
            return estimates[cell]
        except KeyError:
            raise ValueError(f"The heuristic has no estimate for {named(cell)}. Add one.") from None

    return estimate
