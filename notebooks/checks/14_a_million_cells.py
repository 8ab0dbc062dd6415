"""Judges for code that must suit large mazes. They count operations, and never read a clock."""

from collections import Counter
from itertools import product
from random import Random
from typing import Any

import numpy as np

from mazelab.analysis import distances
from mazelab.core import Direction, Maze, shuffled
from mazelab.exercises import Answer, Fault, judge, show
from mazelab.exercises.counting import counting_cell_type
from mazelab.run import generate, solve


@judge
def shared_cells(shared: Answer) -> str:
    """shared(first, second) lists the cells of `first` that are in `second`, in linear time."""
    along = [(0, col) for col in range(5)]
    for first, second in [
        (along[:2], along[1:3]),
        (along[:2], along[3:]),
        (along, along[:0:-1]),
        (along[::-1], along[1:]),
        (along[1:3], along),
    ]:
        got = shared(first.copy(), second.copy())
        wanted = [cell for cell in first if cell in second]
        if not isinstance(got, list):
            message = f"`{shared.call}` must return a list, so that the cells have an order."
            raise Fault("wrong-type", message)
        if got != wanted:
            message = f"`{shared.call}` should return `{show(wanted)}`, not `{show(got)}`."
            if sorted(got) == sorted(wanted):
                raise Fault("wrong-order", message, _order_hint(shared))
            raise Fault("wrong-cells", message)
    few, many = (_cost_of_sharing(shared, length) for length in (25, 100))
    if many["compared"] > 8 * max(few["compared"], 25):
        raise Fault(
            "quadratic",
            f"The answers are right, but routes of 25 cells took {few['compared']:,} comparisons, "
            f"and routes of 100 took {many['compared']:,}.",
            "One short line runs a whole loop, which compares cells one by one."
            if many["compared"] > 4 * many["lines"]
            else None,
        )
    if sum(many.values()) > 8 * sum(few.values()):
        raise Fault(
            "quadratic",
            "The answers are right, but routes 4 times as long took over 8 times the work.",
            "A set or dict is built again for every cell. Build it once, before the loop."
            if many["hashed"] > 8 * few["hashed"]
            else None,
        )
    return "The cells are right, and the work grows in step with the routes."


def _order_hint(shared: Answer) -> str | None:
    cells = [(0, col) for col in range(12)]
    first, second = shuffled(cells, Random(1)), shuffled(cells, Random(2))
    got = shared.attempt(first.copy(), second.copy()).result
    one, other = set(first), set(second)
    sets = one, other, one & other, other & one, one.intersection(second), other.intersection(first)
    for order, name in (second, "`second`"), *((list(each), "a set") for each in sets):
        if got == order:
            return f"The cells come in the order of {name}. Instead, go through `first` itself."
    return None


def _cost_of_sharing(shared: Answer, length: int) -> dict[str, int]:
    """Cells that count their own use reveal the work done inside `in` and `set`."""
    cost = Counter(compared=0, hashed=0)
    counted = counting_cell_type(cost)
    first, second = ([counted((0, at + col)) for col in range(length)] for at in (0, 10))
    return {"lines": _lines_run(shared, first, second), **cost}


def _lines_run(answer: Answer, *arguments: Any) -> int:
    run = answer.attempt(*arguments)
    if run.error and not run.guard.stopped:
        answer(*arguments)  # This time the crash is reported.
    return run.guard.steps


@judge
def count_one_way(count: Answer) -> str:
    """count(walls) is the number of inner walls that stand on one side only, by array code."""
    cases = [Maze(2, 2).walls, generate(2, 3, seed=1).walls]
    for cell, side in [
        ((0, 0), Direction(1)),
        ((0, 1), Direction(3)),
        ((0, 0), Direction(2)),
        ((1, 0), Direction(0)),
        ((0, 0), Direction(3)),  # A gap in the border has no other side.
    ]:
        cases.append(Maze(2, 2).walls)
        cases[-1][cell] -= 1 << side
    for seed, (rows, cols) in enumerate([(1, 1), (1, 5), (5, 1), (3, 4), (16, 16)]):
        numbers = shuffled(list(range(16)) * 16, Random(seed))[: rows * cols]
        cases.append(np.array(numbers, dtype=np.uint8).reshape(rows, cols))
    for walls in cases:
        got, wanted = count(walls.copy()), _differing(_facing(walls))
        if got is None or np.ndim(got) != 0:
            message = f"`{count.name}` must return one number, not `{show(got)}`."
            is_flags = isinstance(got, np.ndarray) and got.dtype == bool
            hint = "`.sum()` counts the true entries of an array." if is_flags else None
            raise Fault("wrong-type", message, hint)
        if got != wanted:
            raise Fault(
                "wrong-count",
                f"For the walls `{show(walls.tolist())}` it returned {got}, not {wanted}.",
                _one_way_hint(count, cases),
            )
    if _lines_run(count, generate(40, 40, seed=1).walls) > 40 * 40 / 2:
        raise Fault(
            "cell-by-cell",
            "The counts are right, but on a maze of 1,600 cells it runs over 800 lines of Python. "
            "Comparing two slices of the array needs no loop.",
        )
    return "Every count is right, and NumPy does the looping."


def _facing(walls: Any) -> list[tuple[Any, Any]]:
    """The two sides of the inner walls, as 0 or 1: those in rows, then those in columns."""
    up, right, down, left = (walls >> side & 1 for side in range(4))
    return [(right[:, :-1], left[:, 1:]), (down[:-1], up[1:])]


def _differing(pairs: list[tuple[Any, Any]]) -> int:
    return sum(int((a != b).sum()) for a, b in pairs)


def _mistaken_counts(walls: Any) -> list[tuple[str, int]]:
    """What each familiar mistake would return, after its hint."""
    pairs = across, down = _facing(walls)
    wrapped = np.pad(walls, (0, 1), mode="wrap")
    missed = "It counts no wall between cells that lie {}."
    lost = "It counts a wall only when one particular cell has lost it. Either of the two may have."
    return [
        (
            "`walls & 2` gives 2 and `walls & 8` gives 8. Make both true or false, then compare.",
            _differing([(a, 4 * b) for a, b in pairs]),
        ),
        (
            "`walls` holds unsigned bytes, so 0 − 1 wraps round to 255. Compare with `!=`.",
            sum(int((a - b).sum()) for a, b in pairs),
        ),
        (
            "It pairs each border with the opposite one. A wall there has no other side.",
            _differing([_facing(wrapped[:-1])[0], _facing(wrapped[:, :-1])[1]]),
        ),
        (missed.format("one above the other"), _differing([across])),
        (missed.format("side by side"), _differing([down])),
        (lost, sum(int((a > b).sum()) for a, b in pairs)),
        (lost, sum(int((a < b).sum()) for a, b in pairs)),
        ("Each wall was counted from both of its sides.", 2 * _differing(pairs)),
    ]


def _one_way_hint(count: Answer, cases: list[Any]) -> str | None:
    results = [count.attempt(walls.copy()).result for walls in cases]
    return _matching_hint(results, [_mistaken_counts(walls) for walls in cases])


def _matching_hint(results: list[Any], mistakes: list[list[tuple[str, int]]]) -> str | None:
    """The hint of a mistake that gives the answer's own result in every case."""
    for mistake in zip(*mistakes, strict=True):
        if all(np.array_equal(got, n) for got, (_, n) in zip(results, mistake, strict=True)):
            return mistake[0][0]
    return None


@judge
def longest_route(longest: Answer) -> str:
    """longest(maze) is the most moves between two cells of a perfect maze, in a few floods."""
    sizes = [(1, 1), (1, 2), (1, 4), (2, 2), (2, 3), (3, 3), (3, 4), (4, 3), (4, 5), (6, 6)]
    for rows, cols in sizes:
        for seed in range(3):
            maze = generate(rows, cols, "kruskal", seed=seed)
            got = longest(maze.read_only())
            if ".longest_route" in longest.last_run.source:  # `own_work` would forbid floods too.
                message = "It reads the length from `measure`, and the task is to find it yourself."
                raise Fault("borrowed", message, maze=None)
            wanted, end = max((int(distances(maze, cell).max()), cell) for cell in maze.cells())
            if got is None or np.ndim(got) != 0:
                raise Fault("wrong-type", f"`{longest.call}` must return a number of moves.")
            if got != wanted:
                other = divmod(int(distances(maze, end).argmax()), cols)
                raise Fault(
                    "wrong-length",
                    f"`{longest.call}` returned {got}, but the longest route has length {wanted}.",
                    _longest_hint(longest),
                    maze=maze,
                    route=solve(maze, start=end, goal=other),
                    ends=False,
                )
    longest(generate(7, 7, "kruskal", seed=1).read_only())
    if (looks := longest.last_run.looks) > 6 * 49:
        raise Fault(
            "too-many-looks",
            f"The answers are right, but a maze of 49 cells took {looks:,} looks. That is the "
            f"work of {looks / 49:.1f} floods, and at most 6 are allowed.",
        )
    return "It found every longest route, with only a few looks for each cell."


def _longest_hint(longest: Answer) -> str | None:
    mazes = [generate(5, 6, "kruskal", seed=seed) for seed in range(8)]
    results = [longest.attempt(maze.read_only()).result for maze in mazes]
    return _matching_hint(results, [_mistaken_lengths(maze) for maze in mazes])


def _mistaken_lengths(maze: Maze) -> list[tuple[str, int]]:
    farthest = {cell: int(distances(maze, cell).max()) for cell in maze.cells()}
    corners = product((0, maze.rows - 1), (0, maze.cols - 1))
    advice = "The ends can be anywhere. Let one flood tell you where to begin the next."
    return [
        ("Count the moves, which are one fewer than the cells.", max(farthest.values()) + 1),
        (f"It finds the longest route from the start. {advice}", farthest[maze.start]),
        (f"It finds the longest route from a corner. {advice}", max(farthest[c] for c in corners)),
        (f"It measures from the start to the goal. {advice}", int(distances(maze)[maze.goal])),
    ]
