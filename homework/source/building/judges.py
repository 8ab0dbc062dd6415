"""The checks for this assignment. Keep this file beside the notebook."""

import random
from collections import Counter

import mazelab as ml
from mazelab.exercises import Answer, Fault, Report, judge, own_work, show

# Buried treasure


def permitted(maze: ml.Maze) -> set[ml.Cell]:
    uses = Counter(cell for passage in maze.passages() for cell in passage)
    return {cell for cell, times in uses.items() if times == 1} - {maze.start, maze.goal}


def buried(bury: Answer, maze: ml.Maze, count: int, seed: int) -> list[ml.Cell]:
    """Call the answer, and insist on the right number of different, permitted cells."""
    result = bury(maze.read_only(), count, seed)
    cells = [maze.cell(cell) for cell in result]
    allowed = permitted(maze)
    said = f"`{bury.call}` returned `{show(result)}`"
    if wrong := sorted(set(cells) - allowed):
        message = f"{said}, but treasure is not permitted at {wrong[0]}."
        raise Fault("wrong-place", message, marks={"not permitted": wrong})
    if twice := [cell for cell, times in Counter(cells).items() if times > 1]:
        raise Fault("repeated", f"{said}, which has {twice[0]} twice.", marks={"twice": twice})
    if len(cells) != (wanted := min(count, len(allowed))):
        message = f"{said}, but the list should have length {wanted}."
        raise Fault("wrong-count", message, marks={"permitted": sorted(allowed)})
    return cells


@judge
def treasure_places(bury: Answer) -> str:
    for rows, cols in (1, 2), (3, 3), (4, 5), (7, 6):
        for count in 0, 1, 3, 50:
            maze = ml.generate(rows, cols, seed=count)
            buried(bury, maze, count, seed=count + 1)
            if len(places := sorted(permitted(maze))) > 1:  # The ends need not be in the corners.
                maze.start, maze.goal = places[-1], places[0]
                buried(bury, maze, count, seed=count + 1)
    return "Every treasure was in a different, permitted dead end."


@judge
def treasure_seeds(bury: Answer) -> str:
    maze, hoards = ml.generate(8, 8, seed=1), set()
    for seed in 3, 2, 1, 0:
        first, state = buried(bury, maze, 5, seed), random.getstate()
        second = buried(bury, maze, 5, seed)
        if first != second:
            hint = (
                "The other seeds worked. Is 0 true or false in an `if` or an `or`?"
                if seed == 0
                else None
            )
            marks = {"first call": first, "second call": second}
            raise Fault(
                "not-seeded",
                f"`{bury.call}` was called twice, and gave two different lists.",
                hint,
                marks=marks,
            )
        if state == random.getstate():  # A check seeds it differently before every call.
            message = f"`{bury.call}` set the seed of `random`, which the whole program shares."
            raise Fault("shared-state", message, "Make a `Random` object of your own.")
        hoards.add(tuple(first))
    if len(hoards) == 1:
        raise Fault("not-random", "Four seeds all gave the same list.", marks={"treasure": first})
    return "The same seed gave the same list, and the seed of `random` was not changed."


@judge
def treasure_fairness(bury: Answer) -> str:
    maze = ml.generate(10, 10, seed=2)
    for seed in 1, 2, 3:
        many = buried(bury, maze, 12, seed)
        for count in 1, 2, 5, 11:
            if (few := buried(bury, maze, count, seed)) != many[:count]:
                message = f"The list from `{bury.call}` is not the start of the list for 12."
                raise Fault("moved", message, marks={"these": few, "of the 12": many[:count]})
    maze = ml.generate(4, 5, seed=3)
    places = sorted(permitted(maze))
    tally = Counter(buried(bury, maze, 2, seed)[0] for seed in range(60 * len(places)))
    for cell in places:
        if not 25 <= tally[cell] <= 100:  # Five standard deviations either way.
            message = f"{cell} was first in {tally[cell]} lists. A fair choice would give about 60."
            raise Fault("unfair", message, marks={"unfair": [cell]})
    return (
        "The first cell was chosen fairly, and adding treasure did not move the earlier treasure."
    )


# Cutting the cycles


def require_cut(cut_loops: Answer, before: ml.Maze) -> None:
    maze = before.copy()
    cut_loops(maze)
    old, new = set(before.passages()), set(maze.passages())
    if carved := sorted(new - old):
        message = "It carved a passage, but it may only build walls."
        raise Fault("carved", message, wall_marks={"opened": carved})
    for a, b in sorted(old - new):
        if ml.distances(maze, a)[b] < 0:
            message = f"There is no longer any route from {a} to {b}."
            raise Fault("cut-off", message, wall_marks={"built": sorted(old - new)})
    if cycles := ml.stats(maze).loops:
        message = f"The maze still has a cycle. Close {cycles} more of its passages."
        raise Fault("loop", message, wall_marks={"built": sorted(old - new)})


def open_grid(rows: int, cols: int) -> ml.Maze:
    maze = ml.Maze(rows, cols)
    maze.carve_all()
    return maze


@judge
@own_work()
def loops_cut(cut_loops: Answer) -> str:
    for rows, cols in (1, 1), (1, 3), (2, 2), (3, 4), (6, 5):
        require_cut(cut_loops, open_grid(rows, cols))
        require_cut(cut_loops, ml.braid(ml.generate(rows, cols, seed=1), seed=1))
    return "Every maze became perfect."


@judge
@own_work()
def loops_cut_in_pieces(cut_loops: Answer) -> str:
    for rows, cols in (2, 4), (3, 6), (6, 7):
        maze = open_grid(rows, cols)
        for row in range(rows):
            for col in range(1, cols - 1, 2):
                maze.build((row, col), (row, col + 1))
        require_cut(cut_loops, maze)
    return "It cut the cycles in every component."


@judge
@own_work()
def loops_cut_far_away(cut_loops: Answer) -> str:
    maze = ml.Maze(36, 36)
    snake = [(row, 35 - col if row % 2 else col) for row in range(36) for col in range(36)]
    for step in range(1, len(snake)):
        maze.carve(snake[step - 1], snake[step])
    for row in 0, 17, 34:
        maze.carve((row, 18), (row + 1, 18))
    require_cut(cut_loops, maze)
    return "It worked on a corridor of 1,296 cells."


# The butterfly


def require_symmetry(butterfly: Answer, sizes: list[tuple[int, int]]) -> Report:
    for rows, cols in sizes:
        for seed in range(4):
            maze = ml.Maze(rows, cols)
            butterfly(maze, random.Random(seed))
            passages = {frozenset(pair) for pair in maze.passages()}
            lonely = [
                pair
                for pair in maze.passages()
                if frozenset((row, cols - 1 - col) for row, col in pair) not in passages
            ]
            if lonely:
                message = "Some passages have no mirror image."
                raise Fault("lopsided", message, wall_marks={"no mirror image": lonely})
            if cut_off := [cell for cell in maze.cells() if ml.distances(maze)[cell] < 0]:
                message = "The maze is symmetric, but some cells cannot be reached."
                raise Fault("unreachable", message, marks={"not reached": cut_off})
            if ml.stats(maze).loops:
                raise Fault("loop", "The maze is symmetric, but it has a cycle.")
    return Report("Every maze was symmetric and perfect.", maze=maze)


@judge
@own_work()
def butterfly_even(butterfly: Answer) -> Report:
    return require_symmetry(butterfly, [(1, 2), (2, 2), (3, 4), (6, 10)])


@judge
@own_work()
def butterfly_odd(butterfly: Answer) -> Report:
    return require_symmetry(butterfly, [(1, 1), (3, 1), (2, 3), (4, 5), (6, 11)])


@judge
@own_work()
def butterfly_random(butterfly: Answer) -> Report:
    require_symmetry(butterfly, [(4, 6)])
    return ml.check_generator(butterfly.function)
