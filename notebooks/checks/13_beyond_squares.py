"""Judges for other ways of moving: between hexagons, over ice and through walls."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product
from random import Random
from typing import Any

import mazelab as ml
from mazelab import Cell, Direction, Edge, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Run,
    Slip,
    as_route,
    count,
    judge,
    require_items,
    require_valid,
    samples,
)


def _hexagons(is_lower: Callable[[int, int], Any]) -> Callable[..., list[Cell]]:
    """The neighbours of a cell, if those cells sit lower of which the test is true."""

    def around(cell: Cell, *shape: int) -> list[Cell]:
        row, col = cell
        beside = product((row, row + 1 if is_lower(row, col) else row - 1), (col - 1, col + 1))
        return [each for each in [(row - 1, col), (row + 1, col), *beside] if each in Maze(*shape)]

    return around


SHIFTS = [
    Slip(
        "all-even",
        "It treats every column as even. But the odd columns are half a cell lower.",
        _hexagons(lambda row, col: False),
    ),
    Slip(
        "all-odd",
        "It treats every column as odd. But the even columns are half a cell higher.",
        _hexagons(lambda row, col: True),
    ),
    Slip(
        "swapped",
        "It treats the even columns as odd, and the odd columns as even.",
        _hexagons(lambda row, col: col % 2 == 0),
    ),
    Slip(
        "by-rows",
        "It tests whether the row is odd. Test the column, because the odd columns are lower.",
        _hexagons(lambda row, col: row % 2),
    ),
]


def _why_not_touching(other: Cell, cell: Cell, *shape: int) -> tuple[str, str]:
    if other == cell:
        return "wrong-neighbors", "is the cell itself"
    if other in Maze(*shape):
        return "wrong-neighbors", f"does not touch {cell}"
    return "outside", "is outside the grid"


@judge
def hex_neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the hexagons that touch `cell`. Odd columns sit lower."""
    shapes = (2, 2), (1, 1), (1, 3), (3, 1), (3, 4), (4, 5), (5, 8)
    mazes = [Maze(*shape, grid="hex") for shape in shapes]
    cases = [Case(cell, *maze.shape, maze=maze) for maze in mazes for cell in maze.cells()]
    model = _hexagons(lambda row, col: col % 2)
    require_items(neighbors, cases, model, _why_not_touching, SHIFTS, problem="wrong-neighbors")
    return "It is right in even and odd columns, both at the border and in the middle."


def _lanes(maze: Maze, cell: Cell) -> Iterator[list[Cell]]:
    """The cells of each slide."""
    for way in Direction:
        lane = [cell]
        while (step := Edge(lane[-1], way).target) in maze.exits(lane[-1]):
            lane.append(step)
        if lane[1:]:
            yield lane[1:]


def _stops(maze: Maze, cell: Cell) -> list[Cell]:
    return [lane[-1] for lane in _lanes(maze, cell)]


def _passed(maze: Maze, cell: Cell) -> list[Cell]:
    return [other for lane in _lanes(maze, cell) for other in lane]


def _first_junctions(maze: Maze, cell: Cell) -> list[Cell]:
    return [
        next((other for other in lane if len(maze.exits(other)) > 2), lane[-1])
        for lane in _lanes(maze, cell)
    ]


def _why_no_stop(other: Cell, maze: Maze, cell: Cell) -> tuple[str, str]:
    if other == cell:
        return "no-move", "is where the slides begin"
    if other in _passed(maze, cell):
        return "stopped-early", "is not a place to stop, because no wall ends the slide there"
    return "overshot", f"is not on any slide from {cell}"


SLIDING = [
    Slip("one-step", "Every slide ends after one cell, even if no wall stops it.", Maze.exits),
    Slip(
        "stays-put",
        "It lists the cell itself. If a wall blocks a direction immediately, "
        "list nothing for that direction.",
        lambda maze, cell: [cell, *_stops(maze, cell)],
    ),
    Slip(
        "every-cell",
        "It lists every cell that a slide passes. List only the last cell of each slide.",
        _passed,
    ),
    Slip(
        "stops-at-junctions",
        "It ends a slide at the first junction. But only a wall ahead can stop you.",
        _first_junctions,
    ),
]


@judge
def slides(slides: Answer) -> str:
    """slides(maze, cell) lists where each straight slide ends, at the first wall in its way."""
    shapes = (1, 2), (1, 3), (1, 4), (1, 1), (4, 1), (2, 3), (3, 4), (5, 6)
    rinks = [ml.braid(maze, 0.5) for maze in samples.perfect(shapes, "backtracker")]
    rinks += samples.hall(2, 13), samples.hall(13, 2)
    cases = [Case(maze, cell) for maze in rinks for cell in maze.cells()]
    require_items(slides, cases, _stops, _why_no_stop, SLIDING, repeats=True)
    return "Every slide went straight, and stopped at the first wall."


def _hammered(
    maze: Maze, start: Cell, goal: Cell, swings: int, use_all: bool = False, once: bool = False
) -> list[Cell] | None:
    """A shortest route. The options are slips: to use every swing, or to enter a cell only once."""
    routes, entered = {(start, swings): [start]}, {start}
    for cell, left in (states := list(routes)):
        if cell == goal and not (use_all and left and cell != start):
            return routes[cell, left]
        for other in maze.neighbors(cell):
            state = other, left - (other not in maze.exits(cell))
            if state[1] >= 0 and state not in routes and not (once and other in entered):
                routes[state] = [*routes[cell, left], other]
                states.append(state)
                entered.add(other)
    return None


def _is_shortest(run: Run, maze: Maze, start: Cell, goal: Cell, swings: int) -> None:
    route, best = as_route(run.result), _hammered(maze, start, goal, swings)
    if run.result is not None:
        if not route or (route[0], route[-1]) != (start, goal):
            raise Fault("bad-route", f"not a list of cells from {start} to {goal}")
        for a, b in pairwise(route):
            if b not in maze.neighbors(a):
                raise Fault("bad-route", f"which jumps from {a} to {b}")
        if len(broken := [(a, b) for a, b in pairwise(route) if b not in maze.exits(a)]) > swings:
            what = f"which breaks {count(len(broken), 'wall')}"
            raise Fault("too-many-walls", what, route=route, wall_marks={"broken": broken})
    if best and (not route or len(route) > len(best)):
        what = f"but there is a route of {count(len(best) - 1, 'move')}"
        raise Fault("not-shortest" if route else "missed-route", what, route=best)


def _using_every_swing(maze: Maze, start: Cell, goal: Cell, swings: int) -> list[Cell] | None:
    """Even if the start is the goal, the route must leave it to use the swings."""
    if start != goal or not swings:
        return _hammered(maze, start, goal, swings, use_all=True)
    routes = []
    for other in maze.neighbors(start):
        left = swings - (other not in maze.exits(start))
        if rest := _hammered(maze, other, goal, left, use_all=True):
            routes.append([start, *rest])
    return min(routes, key=len, default=None)


def _with_swings(number: Callable[[int], int]) -> Callable[..., Any]:
    return lambda maze, start, goal, swings: _hammered(maze, start, goal, number(swings))


USES_ALL = "It accepts the goal only when no swings are left. But a route need not use every swing."
HAMMERING = [
    Slip(
        "states",
        "The list holds states. Return only the cell from each state.",
        when=lambda run: run.case.start in run.result[0],
    ),
    Slip(
        "start-is-goal",
        "It fails only when the start is the goal. In that case, return `[start]`.",
        when=lambda run: run.case.start == run.case.goal,
        cure=lambda f, *given: [given[1]] if given[1] == given[2] else f(*given),
    ),
    Slip(
        "one-swing-more",
        "It acts as if it had one extra swing. With no swings left, it may move only to `exits`.",
        _with_swings(lambda swings: swings + 1),
    ),
    Slip(
        "one-swing-fewer",
        "It never uses its last swing.",
        _with_swings(lambda swings: max(swings - 1, 0)),
    ),
    Slip(
        "no-limit",
        "It goes through any number of walls, so `swings` has no effect.",
        _with_swings(lambda swings: 9),
    ),
    Slip(
        "no-swings",
        "Its routes never go through a wall, whatever `swings` is. Can your `exits` go through a "
        "wall? If it can, is the goal state still the same after a swing?",
        _with_swings(lambda swings: 0),
    ),
    Slip("uses-all", USES_ALL, partial(_hammered, use_all=True)),
    Slip("uses-all", USES_ALL, _using_every_swing),
    Slip(
        "always-none",
        "It returns None in every case. Check that it has a `return`. Also check that the goal "
        "that you give to `bfs` is a whole state, and that your `exits` can return that state.",
        lambda *given: None,
    ),
    Slip(
        "enters-once",
        "It enters each cell only once, but it can be useful to reach a cell again with more "
        "swings left. Put the number of swings left in the state.",
        partial(_hammered, once=True),
    ),
]


@judge
def with_hammer(solver: Answer) -> str:
    """solver(maze, start, goal, swings) has the fewest moves, through at most `swings` walls."""
    plain = samples.hall(1, 2), Maze(1, 2), Maze(1, 1), Maze(1, 3), Maze(2, 3)
    trips = [(maze, maze.start, maze.goal) for maze in plain]
    trips += (samples.hall(1, 3), (0, 2), (0, 1)), (samples.hall(2, 2), (1, 0), (1, 0))
    rng = Random(0)
    for shape, seed in product([(2, 3), (3, 3), (3, 5), (5, 6)], range(8)):
        maze = ml.generate(*shape, "backtracker", seed=seed)
        start, *cells = ml.shuffled(maze.cells(), rng)
        goal = max(cells, key=partial(math.dist, start))
        for other in maze.exits(goal) if seed % 2 else ():  # A swing must be saved for the end.
            maze.build(goal, other)
        trips.append((maze, start, goal))
    cases = [Case(*trip, swings) for trip in trips for swings in range(4)]
    cases.append(Case(Maze(1, 8), (0, 7), (0, 1), 6))
    with solver.while_it_finishes():
        require_valid(solver, cases, _is_shortest, HAMMERING, key=lambda route: len(route or ()))
    return "Every route had the fewest moves, and it returned None when there were too few swings."
