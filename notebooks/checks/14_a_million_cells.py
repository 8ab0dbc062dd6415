"""Judges for code that must suit large mazes. They count operations, and never read a clock."""

from collections import Counter
from random import Random
from typing import Any

import numpy as np

from mazelab.analysis import distances
from mazelab.exercises import Answer, Fault, judge, show
from mazelab.exercises.counting import counting_cell_type
from mazelab.grids import Direction
from mazelab.maze import Maze
from mazelab.randomness import shuffled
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
            message = f"`{shared.call}` should return `{show(wanted)}`."
            if sorted(got) == sorted(wanted):
                hint = "The cells are right. To keep their order, go through `first` itself."
                raise Fault("wrong-order", message, hint)
            raise Fault("wrong-cells", f"{message} It returned `{show(got)}`.")
    few, many = (_cost_of_sharing(shared, length) for length in (25, 100))
    if many["compared"] > 8 * max(few["compared"], 25):
        raise Fault(
            "quadratic",
            f"The answers are right, but routes of 25 cells took {few['compared']:,} comparisons, "
            f"and routes of 100 took {many['compared']:,}.",
            "One short line is a loop in disguise.",
        )
    if sum(many.values()) > 8 * sum(few.values()):
        raise Fault(
            "quadratic",
            "The answers are right, but routes 4 times as long took over 8 times the work.",
            "Is something built or searched afresh for every cell? Do it once, before the loop.",
        )
    return "The cells are right, and the work grows in step with the routes."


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
        got, (across, down) = count(walls.copy()), _one_way_counts(walls)
        if got is None or np.ndim(got) != 0:
            message = f"`{count.name}` must return one number."
            raise Fault("wrong-type", message, "`.sum()` counts the true entries of an array.")
        if got != across + down:
            raise Fault(
                "wrong-count",
                f"For the walls `{show(walls.tolist())}` it returned {got}, not {across + down}.",
                _one_way_hint(walls, got, across, down),
            )
    if _lines_run(count, generate(40, 40, seed=1).walls) > 40 * 40 / 2:
        raise Fault(
            "cell-by-cell",
            "The counts are right, but Python still runs a line for every cell.",
            "Compare two slices of the array, one a step further along than the other.",
        )
    return "Every count is right, and NumPy does the looping."


def _one_way_counts(walls: Any) -> tuple[int, int]:
    up, right, down, left = (walls >> side & 1 for side in range(4))
    return int((right[:, :-1] != left[:, 1:]).sum()), int((down[:-1] != up[1:]).sum())


def _one_way_hint(walls: Any, got: Any, across: int, down: int) -> str | None:
    if got - (across + down) >= 248:
        return "`walls` holds unsigned bytes, so 0 − 1 wraps round to 255. Compare with `!=`."
    if (walls == 15).all():
        return "`walls & 2` gives 2 and `walls & 8` gives 8. Make both true or false, then compare."
    if across + down == 0 and got == 1:
        return "A wall in the border has no other side, so leave it out."
    if across + down == 0:
        return "Pair a cell's right (2) with the next one's left (8), and below (4) with above (1)."
    if got == 0:
        pair = "side by side" if across else "one above the other"
        return f"It missed a wall between cells that lie {pair}. Either of them may have lost it."
    if got == 2 * (across + down):
        return "Each wall was counted from both of its sides."
    return None


@judge
def longest_route(longest: Answer) -> str:
    """longest(maze) is the most moves between two cells of a perfect maze, in a few floods."""
    sizes = [(1, 1), (1, 2), (1, 4), (2, 2), (2, 3), (3, 3), (3, 4), (4, 3), (4, 5), (6, 6)]
    for rows, cols in sizes:
        for seed in range(3):
            maze = generate(rows, cols, "kruskal", seed=seed)
            got = longest(maze.read_only())
            wanted, end = max((int(distances(maze, cell).max()), cell) for cell in maze.cells())
            if got is None or np.ndim(got) != 0:
                raise Fault("wrong-type", f"`{longest.call}` must return a number of moves.")
            if got != wanted:
                other = divmod(int(distances(maze, end).argmax()), cols)
                raise Fault(
                    "wrong-length",
                    f"`{longest.call}` returned {got}, but the longest route has length {wanted}.",
                    _longest_hint(maze, got, wanted),
                    route=solve(maze, start=end, goal=other),
                    ends=False,
                )
    longest(generate(7, 7, "kruskal", seed=1).read_only())
    if (looks := longest.last_run.looks) > 6 * 49:
        raise Fault(
            "too-many-looks",
            f"The answers are right, but a maze of 49 cells took {looks:,} looks.",
            "One flood takes a look for each cell. Which cells are worth flooding from?",
        )
    return "It found every longest route, with only a few looks for each cell."


def _longest_hint(maze: Maze, got: Any, wanted: int) -> str | None:
    if got == wanted + 1:
        return "Count the moves, which are one fewer than the cells."
    if got == distances(maze).max():
        return "That is the longest route from the start, but this one begins elsewhere."
    if got < wanted:
        return "Its ends can be anywhere. Let one flood tell you where to begin the next."
    return None
