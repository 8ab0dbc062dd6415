"""Judges for the first solvers: a depth-first repair, rebuilding a route, and counting routes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from mazelab.analysis import distances
from mazelab.exercises import (
    Answer,
    Cause,
    Fault,
    Report,
    as_route,
    check_solver,
    hint_for,
    judge,
    show,
)
from mazelab.exercises.failures import result_of
from mazelab.exercises.results import type_hint
from mazelab.exercises.wording import count
from mazelab.generators.braiding import braid
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate
from mazelab.shapes import hall
from mazelab.solvers.routes import route_to


@judge
def detour_solver(solver: Answer) -> Report:
    """solver(maze, start, goal) finds any route. The usual hint would give the repair away."""
    report = check_solver(solver.function)
    if report.cause is Cause.CELL_TWICE:
        return replace(report, hint="Follow the route by hand. What let it back into that cell?")
    return report


@judge
def rebuild_route(rebuild_route: Answer) -> str:
    """rebuild_route(goal, parent) lists the cells from the start, whose parent is None, onward."""
    # One cell comes second: a slip of one is easier to recognise in a longer route.
    for rows, cols in (1, 2), (1, 1), (2, 2), (3, 4):
        for start, goal in product(Maze(rows, cols).cells(), repeat=2):
            if start == goal and rows * cols > 1:
                continue
            maze = generate(rows, cols, seed=1)
            maze.start, maze.goal = start, goal
            parent = _parents(maze)
            wanted, given = route_to(goal, parent), dict(parent)
            result = rebuild_route(goal, given)
            got = as_route(result)
            if got != wanted:
                message = f"`{rebuild_route.call}` returned `{show(result)}`, not `{show(wanted)}`."
                route = got if got and all(cell in maze for cell in got) else None
                raise Fault(
                    "bad-route", message, _route_hint(result, wanted), maze=maze, route=route
                )
            if given != parent:
                message = f"`{rebuild_route.call}` changed `parent`, which other routes still need."
                raise Fault("changed-input", message, maze=maze)
    return "It rebuilt every route from start to goal, even the route of one cell."


def _parents(maze: Maze) -> dict[Cell, Cell | None]:
    parent: dict[Cell, Cell | None] = {maze.start: None}
    for cell in (order := [maze.start]):
        found = [other for other in maze.exits(cell) if other not in parent]
        parent |= dict.fromkeys(found, cell)
        order += found
    return parent


def _route_hint(result: Any, wanted: list[Cell]) -> str | None:
    got = as_route(result)
    if result is None:
        return "Is `return` missing? Note that `route.reverse()` returns None."
    if got is None:
        return type_hint(result)
    if got == wanted[::-1]:
        return "Parent pointers lead backwards, so reverse the list at the end."
    if got == wanted[1:]:
        return "The start is missing. It has no parent, but it is part of the route."
    if got == wanted[:-1]:
        return "The goal is missing. Add each cell before stepping to its parent."
    return None


@judge
def count_shortest(count_shortest: Answer) -> str:
    """count_shortest(maze, start, goal) is how many routes have the fewest moves."""
    for maze in _mazes():
        ways = _ways(maze)
        run = count_shortest.attempt(maze.read_only(), maze.start, maze.goal)
        if ways[maze.goal] > 1000 and (run.guard.stopped or run.guard.steps >= run.budget):
            message = f"The smaller mazes went well, but `{run.call}` takes too long in this hall."
            hint = "There are too many routes to walk one by one. Add up counts instead."
            raise Fault("too-slow", message, hint, cause=Cause.SLOW)
        unreached = "This goal cannot be reached, so it never gets a count. Return 0."
        with hint_for(KeyError, unreached, when=ways[maze.goal] == 0):
            got = result_of(run)
        if got != (wanted := ways[maze.goal]):
            message = (
                f"`{count_shortest.call}` returned `{show(got)}`, "
                f"but this maze has {count(wanted, 'shortest route')}."
            )
            raise Fault("wrong-count", message, _hint(maze, got, wanted))
    return "It counted the shortest routes, even where there were too many to list."


def _mazes() -> Iterator[Maze]:
    yield from (hall(1, 2), hall(1, 4), Maze(1, 1), Maze(1, 2), hall(2, 2), hall(2, 3))
    yield hall(3, 3)
    for (rows, cols), seed in product([(3, 4), (5, 6)], range(6)):
        maze = braid(generate(rows, cols, seed=seed))
        maze.start = (seed % rows, seed % 2)
        yield maze
    yield hall(10, 10)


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
