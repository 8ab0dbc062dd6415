"""Judges for the first solvers: a depth-first repair, and counting by breadth-first layers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from mazelab.analysis import distances
from mazelab.exercises import Answer, Fault, Report, judge, show
from mazelab.exercises.solvers import check_solver
from mazelab.exercises.wording import count
from mazelab.generators.braiding import braid
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate


@judge
def detour_solver(solver: Answer) -> Report:
    """solver(maze, start, goal) finds any route. The usual hint would give the repair away."""
    report = check_solver(solver.function)
    if report.problem == "bad-route" and "visited twice" in report.marks:
        return replace(report, hint="Follow the route by hand. What let it back into that cell?")
    return report


@judge
def count_shortest(count_shortest: Answer) -> str:
    """count_shortest(maze, start, goal) is how many routes have the fewest moves."""
    for maze in _mazes():
        ways = _ways(maze)
        try:
            got = count_shortest(maze.read_only(), maze.start, maze.goal)
        except Fault as fault:
            if fault.problem == "never-ends" and ways[maze.goal] > 1000:
                fault.hint = "There are too many routes to walk one by one. Add up counts instead."
            elif "KeyError" in fault.message and ways[maze.goal] == 0:
                fault.hint = "This goal cannot be reached, so it never gets a count. Return 0."
            raise
        if got != (wanted := ways[maze.goal]):
            message = (
                f"`{count_shortest.call}` returned `{show(got)}`, "
                f"but this maze has {count(wanted, 'shortest route')}."
            )
            raise Fault("wrong-count", message, _hint(maze, got, wanted))
    return "It counted the shortest routes, even where there were too many to list."


def _mazes() -> Iterator[Maze]:
    yield from (_hall(1, 2), _hall(1, 4), Maze(1, 1), Maze(1, 2), _hall(2, 2), _hall(2, 3))
    yield _hall(3, 3)
    for (rows, cols), seed in product([(3, 4), (5, 6)], range(6)):
        maze = braid(generate(rows, cols, seed=seed))
        maze.start = (seed % rows, seed % 2)
        yield maze
    yield _hall(10, 10)


def _hall(rows: int, cols: int) -> Maze:
    hall = Maze(rows, cols)
    hall.carve_all()
    return hall


def _ways(maze: Maze) -> Counter[Cell]:
    """How many shortest routes lead from the start to each cell."""
    distance, ways = distances(maze), Counter([maze.start])
    for cell in sorted(maze.cells(), key=lambda cell: distance[cell]):
        ways[cell] += sum(ways[c] for c in maze.exits(cell) if distance[c] == distance[cell] - 1)
    return ways


def _hint(maze: Maze, got: object, wanted: int) -> str | None:
    if wanted == 0:
        return "With no route, the count is 0."
    if maze.start == maze.goal:
        return "Staying where you are is one route, of no moves."
    if not isinstance(got, int):
        return "Return the number of routes."
    if got == 1:
        return "A cell that is already in the queue can be reached again by a route just as short."
    if got == 0:
        return "The start has one route to itself. Even the move that finds a cell brings routes."
    if got > wanted:
        return "Count only moves that lead exactly one farther from the start."
    return "A move into a cell brings all the routes to the cell before, and not only one."
