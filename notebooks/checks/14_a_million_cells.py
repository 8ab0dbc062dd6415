"""Judges for code that must suit large mazes. They count operations, and never read a clock."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import product
from random import Random
from typing import Any

import numpy as np

import mazelab as ml
from mazelab import Cell, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Run,
    Slip,
    judge,
    require_same,
    require_valid,
    samples,
    show,
)


def _keeps_order(run: Run, first: list[Cell], second: list[Cell]) -> None:
    wanted = [cell for cell in first if cell in second]
    if not isinstance(run.result, list):
        raise Fault("wrong-type", "not a list, so the cells have no order")
    if sorted(run.result) != sorted(wanted):
        raise Fault("wrong-cells", f"not `{show(wanted)}`")
    if run.result != wanted:
        hint = "These are the right cells, in the wrong order. Loop over `first` to keep its order."
        raise Fault("wrong-order", f"not `{show(wanted)}`", hint)


def _cost_of_sharing(shared: Answer, length: int) -> Counter[str]:
    """Cells that count their own use reveal the work done inside `in` and `set`."""
    cost = Counter[str]()
    routes = [samples.counted([(0, at + col) for col in range(length)], cost) for at in (0, 10)]
    cost["lines"] = shared.attempt(*routes).guard.steps
    return cost


@judge
def shared_cells(shared: Answer) -> str:
    """shared(first, second) lists the cells of `first` that are in `second`, in linear time."""
    row = Maze(1, 5).cells()
    pairs = (row[:2], row[1:3]), (row[:2], row[3:]), (row, row[:0:-1]), (row[::-1], row[1:])
    long = Maze(1, 110).cells()
    cases = [Case(*pair) for pair in [*pairs, (row[1:3], row), (long[:25], long[10:35])]]
    require_valid(shared, cases, _keeps_order)
    few, many = _cost_of_sharing(shared, 25), _cost_of_sharing(shared, 100)
    if many["compared"] > 8 * max(few["compared"], 25):
        message = (
            f"It is correct, but routes of 25 cells needed {few['compared']:,} comparisons, "
            f"and routes of 100 needed {many['compared']:,}."
        )
        hint = Slip(
            "searches-a-list", "One short line runs a whole loop, which compares cells one by one."
        )
        raise Fault("quadratic", message, hint if many["compared"] > 4 * many["lines"] else None)
    if many.total() > 8 * few.total():
        message = "The answers are right, but routes 4 times as long needed over 8 times the work."
        hint = Slip(
            "rebuilds-a-set",
            "A set or dict is built again for every cell. Build it once, before the loop.",
        )
        raise Fault("quadratic", message, hint if many["hashed"] > 8 * few["hashed"] else None)
    return "The cells are right, and the work grows in proportion to the length of the routes."


def _one_way(walls: Any, differ: Any = np.not_equal, ways: slice = np.s_[:]) -> int:
    """Compare the two sides of the inner walls: those in rows, then those in columns."""
    up, right, down, left = (walls >> side & 1 for side in range(4))
    pairs = [(right[:, :-1], left[:, 1:]), (down[:-1], up[1:])]
    return sum(int(differ(a, b).sum()) for a, b in pairs[ways])


def _wrapped(walls: Any) -> int:
    up, right, down, left = (walls >> side & 1 for side in range(4))
    return int((right != np.roll(left, -1, 1)).sum() + (down != np.roll(up, -1, 0)).sum())


ONE_CELL = "It finds a wall that is missing on one side, but not one missing on the other side."
COUNTING = [
    Slip(
        "array-of-flags",
        "`.sum()` counts the true entries of an array.",
        when=lambda run: run.result.dtype == bool,
    ),
    Slip(
        "compares-bits",
        "`walls & 2` gives 2 and `walls & 8` gives 8. Make both true or false, then compare.",
        partial(_one_way, differ=np.logical_or),
    ),
    Slip(
        "unsigned",
        "`walls` cannot hold negative numbers, so 0 − 1 gives 255. Compare with `!=`.",
        partial(_one_way, differ=np.subtract),
    ),
    Slip(
        "wraps-round",
        "It compares each border with the opposite border. Ignore the walls on the border.",
        _wrapped,
    ),
    Slip(
        "rows-only",
        "It misses the walls between cells that lie one above the other.",
        partial(_one_way, ways=np.s_[:1]),
    ),
    Slip(
        "columns-only",
        "It misses the walls between cells that lie side by side.",
        partial(_one_way, ways=np.s_[1:]),
    ),
    *(Slip("one-side", ONE_CELL, partial(_one_way, differ=test)) for test in (np.less, np.greater)),
    Slip(
        "counts-twice",
        "Each wall was counted from both of its sides.",
        lambda walls: 2 * _one_way(walls),
    ),
    Slip(
        "halves",
        "It returns half of the right count. Do not divide by 2.",
        lambda walls: _one_way(walls) // 2,
    ),
    Slip(
        "counts-agreeing",
        "It counts the places where the two copies agree. Count those where they differ.",
        partial(_one_way, differ=np.equal),
    ),
]


def _number(result: Any) -> Any:
    if result is None or np.ndim(result):
        raise TypeError("it is not one number")
    return result


@judge
def count_one_way(count: Answer) -> str:
    """count(walls) is the number of inner walls that stand on one side only, by array code."""
    arrays: list[Any] = [Maze(2, 2).walls, ml.generate(2, 3, seed=1).walls]
    for cell, side in product(np.ndindex(2, 2), range(4)):
        arrays.append(Maze(2, 2).walls)
        arrays[-1][cell] -= 1 << side
    for seed, shape in enumerate([(1, 1), (1, 5), (5, 1), (3, 4), (16, 16)]):
        numbers: Any = np.array(ml.shuffled([*range(16)] * 16, Random(seed)), np.uint8)
        arrays.append(np.resize(numbers, shape))
    require_same(count, map(Case, arrays), _one_way, "wrong-count", COUNTING, key=_number)
    if count.attempt(ml.generate(40, 40, seed=1).walls).guard.steps > 40 * 40 / 2:
        raise Fault(
            "cell-by-cell",
            "The counts are right, but on a maze of 1,600 cells it runs over 800 lines of Python. "
            "Comparing two slices of the array needs no loop.",
        )
    return "Every count is right, and NumPy does the looping."


def _farthest(maze: Maze, cells: Iterable[Cell] = ()) -> int:
    return max(int(ml.distances(maze, cell).max()) for cell in cells or maze.cells())


def _longest_drawn(maze: Maze) -> dict[str, Any]:
    *_, start = Case(maze).distances
    *_, goal = Case(maze, start).distances
    return {"route": ml.solve(maze, start=start, goal=goal)}


ANYWHERE = "The longest route can begin anywhere. Use one flood to find where it begins."
MEASURING = [
    Slip(
        "flat-index",
        "`argmax` gives one number, as if the array were one long row. "
        "`divmod(number, maze.cols)` turns that number into a row and a column.",
        when=lambda run: "argmax" in run.source and "numbers, not np.int" in str(run.error),
    ),
    Slip(
        "counts-cells",
        "Count moves, not cells. A route has one move fewer than it has cells.",
        lambda maze: _farthest(maze) + 1,
    ),
    Slip(
        "from-the-start",
        f"It finds the longest route from the start. {ANYWHERE}",
        lambda maze: _farthest(maze, [maze.start]),
    ),
    Slip(
        "from-a-corner",
        f"It finds the longest route from a corner. {ANYWHERE}",
        lambda maze: _farthest(maze, product((0, maze.rows - 1), (0, maze.cols - 1))),
    ),
    Slip(
        "start-to-goal",
        f"It measures from the start to the goal. {ANYWHERE}",
        lambda maze: ml.distances(maze)[maze.goal],
    ),
]


@judge
def longest_route(longest: Answer) -> str:
    """longest(maze) is the most moves between two cells of a perfect maze, in a few floods."""
    shapes = (1, 1), (1, 2), (1, 4), (2, 2), (2, 3), (3, 3), (3, 4), (4, 3), (4, 5), (6, 6), (7, 7)
    cases = list(map(Case, samples.perfect(shapes, "kruskal", seeds=3)))
    if ".longest_route" in longest.run_case(cases[0]).source:  # `own_work` would forbid floods too.
        message = "It reads the length from `measure`, but the task is to find it yourself."
        raise Fault("borrowed", message, maze=None)
    *_, run = require_same(
        longest, cases, _farthest, "wrong-length", MEASURING, key=_number, drawn=_longest_drawn
    )
    if run.looks > 6 * 49:
        raise Fault(
            "too-many-looks",
            f"The answers are right, but a maze of 49 cells needed {run.looks:,} expansions. "
            f"That is the work of {run.looks / 49:.1f} floods, and at most 6 are allowed.",
        )
    return "It found every longest route, with only a few expansions for each cell."
