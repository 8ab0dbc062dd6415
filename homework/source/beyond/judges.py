"""The checks for this assignment. Keep this file beside the notebook."""

from collections.abc import Sequence
from random import Random

import numpy as np

import mazelab as ml
from mazelab.exercises import Answer, Fault, Report, judge, own_work, show

# The thicket


def require_dead_ends(thicket: Answer, percent: int, grid: str = "square") -> Report:
    ends, fingerprints = 0, set()
    for seed in range(5):
        maze = ml.Maze(12, 12, grid=grid)
        thicket(maze, Random(seed))
        if not ml.stats(maze).perfect:
            report = ml.check_generator(thicket.function, shapes=grid != "square")
            if report:
                raise Fault("not-perfect", "This maze is not perfect.", maze=maze)
            return report
        ends += ml.stats(maze).dead_ends
        fingerprints.add(maze.fingerprint)
    if len(fingerprints) == 1:
        raise Fault("not-random", "Five seeds all gave this maze.")
    share = 100 * ends / (5 * 12 * 12)
    marks = {"dead end": [cell for cell in maze.cells() if len(maze.exits(cell)) == 1]}
    message = f"In five mazes, {share:.1f}% of the cells are dead ends"
    if share < percent:
        raise Fault("too-few", f"{message}. The target is {percent}%.", marks=marks)
    return Report(f"{message}.", maze=maze, marks=marks)


@judge
@own_work()
def thicket_dense(thicket: Answer) -> Report:
    return require_dead_ends(thicket, 40)


@judge
@own_work()
def thicket_denser(thicket: Answer) -> Report:
    return require_dead_ends(thicket, 50)


@judge
@own_work()
def thicket_anywhere(thicket: Answer) -> Report:
    report = ml.check_generator(thicket.function, shapes=True)
    return report and require_dead_ends(thicket, 55, grid="hex")


# The catalogue


def plan(picture: str, grid: str = "square") -> ml.Maze:
    """An uncarved maze from rows of "o" (a cell) and "." (solid), with spaces between rows."""
    mask = np.array([[sign == "o" for sign in row] for row in picture.split()])
    return ml.Maze(*mask.shape, mask=mask, grid=grid)


def require_pages(catalogue: Answer, blank: ml.Maze, pages: Sequence[int]) -> None:
    seen: dict[str, int] = {}
    for page in pages:
        catalogue(maze := blank.copy(), page)
        if not ml.stats(maze).perfect:
            cut_off = [cell for cell in maze.cells() if ml.distances(maze)[cell] < 0]
            fault = f"{cut_off[0]} cannot be reached" if cut_off else "it has a cycle"
            message = f"The maze on page {page:,} is not perfect: {fault}."
            raise Fault("not-perfect", message, marks={"not reached": cut_off})
        if (earlier := seen.setdefault(maze.fingerprint, page)) != page:
            raise Fault("repeated", f"Pages {earlier:,} and {page:,} both show this maze.")
    catalogue(again := blank.copy(), pages[-1])
    if again != maze:
        raise Fault("not-repeatable", f"Page {pages[-1]:,} gave a different maze the second time.")


@judge
@own_work()
def catalogue_of_rectangles(catalogue: Answer) -> str:
    for rows, cols, total in (1, 1, 1), (1, 3, 1), (2, 2, 4), (2, 3, 15), (3, 2, 15):
        require_pages(catalogue, ml.Maze(rows, cols), range(total))
    return "Every maze has exactly one page."


@judge
@own_work()
def catalogue_of_shapes(catalogue: Answer) -> str:
    require_pages(catalogue, plan(".oo ooo"), range(4))
    require_pages(catalogue, plan("ooo o.o ooo"), range(8))
    require_pages(catalogue, plan("oo oo", "hex"), range(8))
    return "On masks and hexagons too, every maze has exactly one page."


@judge
@own_work()
def catalogue_at_scale(catalogue: Answer) -> str:
    require_pages(catalogue, ml.Maze(2, 4), range(56))
    total = 557_568_000
    pages = [0, 1, 2, 1000, total // 2, total // 2 + 1, total - 2, total - 1]
    require_pages(catalogue, ml.Maze(5, 5), pages)
    return f"It found each page quickly, in a catalogue of {total:,} pages."


# The robot in the dark


def require_arrival(orders: Answer, stops_at_goal: bool) -> str:
    # The last two have a crossroads, where no order leaves a robot standing still.
    for rows, cols, seed in (1, 2, 0), (2, 2, 1), (2, 3, 2), (3, 3, 3), (4, 5, 11), (6, 6, 17):
        perfect = ml.generate(rows, cols, seed=seed)
        open_grid = ml.Maze(rows, cols)
        open_grid.carve_all()
        goals = (rows // 2, cols // 2), (rows - 1, 0), (rows // 3, cols // 3)
        for maze, goal in zip(
            [perfect, ml.braid(perfect, seed=seed), open_grid], goals, strict=True
        ):
            maze.goal = goal
            moves = list(orders(maze.read_only()))
            if len(moves) > 5000:
                raise Fault("too-long", f"The list has {len(moves):,} orders. The limit is 5,000.")
            if odd := [move for move in moves if not isinstance(move, ml.Direction)]:
                raise Fault("wrong-type", f"`{show(odd[0])}` is not an `ml.Direction`.")
            ends = {cell: follow(maze, cell, moves, stops_at_goal) for cell in maze.cells()}
            if lost := [cell for cell, end in ends.items() if end != maze.goal]:
                message = (
                    f"A robot that starts at {lost[0]} ends at {ends[lost[0]]}, not at the goal."
                )
                raise Fault("lost", message, marks={"fails from here": lost})
    return "The robot reached the goal from every cell of every maze."


def follow(maze: ml.Maze, cell: ml.Cell, moves: list[ml.Direction], stops_at_goal: bool) -> ml.Cell:
    for move in moves:
        if stops_at_goal and cell == maze.goal:
            break
        if (ahead := ml.Edge(cell, move).target) in maze.exits(cell):
            cell = ahead
    return cell


@judge
def robot_with_dock(orders: Answer) -> str:
    return require_arrival(orders, stops_at_goal=True)


@judge
def robot_without_dock(orders: Answer) -> str:
    return require_arrival(orders, stops_at_goal=False)
