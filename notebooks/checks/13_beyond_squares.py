"""Judges for other ways of moving: between hexagons, over ice and through walls.

A hint is given only if the answer agrees with a known slip on a whole batch of cases.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise, product
from random import Random
from typing import Any

from mazelab.core import Cell, Direction, Edge, Maze, braid, count, hall, shuffled
from mazelab.exercises import Answer, Fault, as_route, judge, show
from mazelab.exercises.results import listed_cells
from mazelab.exercises.solver_cases import Case
from mazelab.run import generate


def _cells_from(answer: Answer, *arguments: Any) -> set[Cell] | None:
    """What an answer lists, for evidence. A further fault must not replace the one at hand."""
    try:
        return set(listed_cells(answer, answer(*arguments)))
    except Fault:
        return None


@judge
def hex_neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the hexagons that touch `cell`. Odd columns sit lower."""
    for rows, cols in (2, 2), (1, 1), (1, 3), (3, 1), (3, 4), (4, 5), (5, 8):
        maze = Maze(rows, cols, grid="hex")
        for cell in maze.cells():
            got = listed_cells(neighbors, neighbors(cell, rows, cols))
            wanted, said = maze.neighbors(cell), f"For {cell} in a {rows}×{cols} grid, it lists"
            if sorted(got) == sorted(wanted):
                continue
            marks = {"the cell": [cell], "its neighbours": wanted}
            drawn: dict[str, Any] = {"maze": maze, "marks": marks, "ends": False}
            if outside := [other for other in got if other not in maze]:
                raise Fault("outside", f"{said} {outside[0]}, which is outside.", **drawn)
            message = f"{said} `{show(got)}`, but the neighbours are `{show(wanted)}`."
            raise Fault("wrong-neighbors", message, _hex_slip(neighbors), **drawn)
    return "It is right in even columns and odd, along the edges and in the middle."


# For each hint, which cells the slip takes to sit lower.
_HEX_SLIPS: dict[str, Callable[[int, int], object]] = {
    "It treats every column as even. A column that is odd sits lower.": lambda row, col: False,
    "It treats every column as odd. A column that is even sits higher.": lambda row, col: True,
    "It has the even and odd columns the wrong way round.": lambda row, col: col % 2 == 0,
    "It goes by whether the row is odd. It is columns that are shifted.": lambda row, col: row % 2,
}


def _hex_slip(neighbors: Answer) -> str | None:
    def around(row: int, col: int, lower: object) -> set[Cell]:
        beside = product((row, row + 1 if lower else row - 1), (col - 1, col + 1))
        return {(row - 1, col), (row + 1, col), *beside}

    inner = list(product(range(1, 5), repeat=2))
    got = [_cells_from(neighbors, cell, 6, 6) for cell in inner]
    for hint, is_lower in _HEX_SLIPS.items():
        if got == [around(row, col, is_lower(row, col)) for row, col in inner]:
            return hint
    return None


@judge
def slides(slides: Answer) -> str:
    """slides(maze, cell) lists where each straight slide ends, at the first wall in its way."""
    sizes = (1, 2), (1, 3), (1, 4), (1, 1), (4, 1), (2, 3), (3, 4), (5, 6)
    for maze in *(_rink(*size) for size in sizes), hall(2, 13), hall(13, 2):
        for cell in maze.cells():
            got = listed_cells(slides, slides(maze.read_only(), cell))
            lanes = _lanes(cell, maze.exits, maze.exits)
            if set(got) != _stops(lanes):
                stops = [lane[-1] for lane in lanes]
                message = f"From {cell} it lists `{show(got)}`, but slides end at `{show(stops)}`."
                marks = {"from here": [cell], "end of a slide": stops}
                problem, hint = _slide_problem(cell, got, lanes), _slide_slip(slides)
                raise Fault(problem, message, hint, maze=maze, marks=marks, ends=False)
    return "Every slide ran straight, and stopped at the first wall."


def _rink(rows: int, cols: int) -> Maze:
    return braid(generate(rows, cols, "backtracker", seed=1), 0.5)


Moves = Callable[[Cell], list[Cell]]


def _lanes(cell: Cell, first: Moves, later: Moves) -> list[list[Cell]]:
    """The cells of each slide, given the moves that may begin one and those that carry it on."""
    lanes = []
    for way in Direction:
        if (step := Edge(cell, way).target) in first(cell):
            lanes.append(lane := [step])
            while (step := Edge(lane[-1], way).target) in later(lane[-1]):
                lane.append(step)
    return lanes


def _stops(lanes: list[list[Cell]]) -> set[Cell]:
    return {lane[-1] for lane in lanes}


def _slide_problem(cell: Cell, got: list[Cell], lanes: list[list[Cell]]) -> str:
    if cell in got:
        return "no-move"
    if any(other in lane[:-1] for other in got for lane in lanes):
        return "stopped-early"
    return "overshot" if set(got) - _stops(lanes) else "missing"


def _slide_slip(slides: Answer) -> str | None:
    maze = _rink(5, 6)
    exits, neighbors, cells = maze.exits, maze.neighbors, maze.cells()
    slips: dict[str, Callable[[Cell], set[Cell]]] = {
        "Every slide ends after one cell, even on open ice.": lambda cell: set(exits(cell)),
        "It lists the cell itself. A push straight into a wall is no move, so leave it out.": (
            lambda cell: _stops(_lanes(cell, exits, exits)) | {cell}
        ),
        "It lists every cell that a slide passes. Only the last is a place to rest.": (
            lambda cell: {other for lane in _lanes(cell, exits, exits) for other in lane}
        ),
        "Once moving, it passes through any wall. Ask `exits` at each cell that it reaches.": (
            lambda cell: _stops(_lanes(cell, exits, neighbors))
        ),
        "Its first step can go through a wall. Only `exits` can begin a slide.": (
            lambda cell: _stops(_lanes(cell, neighbors, exits))
        ),
    }
    got = [_cells_from(slides, maze.read_only(), cell) for cell in cells]
    return next((hint for hint, slip in slips.items() if got == list(map(slip, cells))), None)


@judge
def with_hammer(solver: Answer) -> str:
    """solver(maze, start, goal, swings) has the fewest moves, through at most `swings` walls."""
    with solver.while_it_finishes():
        for case, swings in _hammer_trials():
            _try_hammer(solver, case, swings)
    return "It spent its swings where they saved most, and knew when they were too few."


@cache
def _hammer_trials() -> list[tuple[Case, int]]:
    return [*product(_hammer_cases(), range(4)), (Case(Maze(1, 8), (0, 7), (0, 1)), 6)]


def _hammer_cases() -> Iterator[Case]:
    """The ends are seldom the maze's own, and routes run in every direction."""
    for maze in hall(1, 2), Maze(1, 2), Maze(1, 1), Maze(1, 3), Maze(2, 3):
        yield Case(maze, maze.start, maze.goal)
    yield Case(hall(1, 3), (0, 2), (0, 1))
    yield Case(hall(2, 2), (1, 0), (1, 0))
    rng = Random(0)
    for (rows, cols), seed in product([(2, 3), (3, 3), (3, 5), (5, 6)], range(8)):
        maze = generate(rows, cols, "backtracker", seed=seed)
        cells = shuffled(maze.cells(), rng)
        start = cells[0]
        goal = max(cells, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
        if seed % 2:  # A swing must be saved for the last move.
            for other in maze.exits(goal):
                maze.build(goal, other)
        yield Case(maze, start, goal)


def _try_hammer(solver: Answer, case: Case, swings: int) -> None:
    maze, start, goal, _ = case
    result = solver(maze.read_only(), start, goal, swings)
    said = f"From {start} to {goal} with {count(swings, 'swing')}, it returned `{show(result)}`"
    best = _hammer_route(case, swings)
    drawn = maze.copy()
    drawn.start, drawn.goal = start, goal

    def fault(problem: str, what: str, route: list[Cell]) -> Fault:
        hint, walls = _hammer_slip(solver, case), {"broken": _broken(maze, route)}
        return Fault(problem, f"{said}, {what}.", hint, maze=drawn, route=route, wall_marks=walls)

    route = None if result is None else _require_route(case, result, said, drawn)
    if route and len(broken := _broken(maze, route)) > swings:
        raise fault("too-many-walls", f"which breaks {count(len(broken), 'wall')}", route)
    if best and (route is None or len(route) > len(best)):
        what = f"but there is a route of {count(len(best) - 1, 'move')}"
        raise fault("not-shortest" if route else "missed-route", what, best)


def _broken(maze: Maze, route: list[Cell]) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, b in pairwise(route) if b not in maze.exits(a)]


def _require_route(case: Case, result: Any, said: str, drawn: Maze) -> list[Cell]:
    maze, start, goal, _ = case
    route = as_route(result)
    if not route or any(cell not in maze for cell in route):
        first = result[0] if isinstance(result, list | tuple) and result else None
        is_state = isinstance(first, tuple) and start in first
        hint = "These are states. Return only the cell of each." if is_state else None
        raise Fault("bad-route", f"{said}, not a list of the maze's cells.", hint, maze=drawn)
    slips = [f"begins at {route[0]}"] * (route[0] != start)
    slips += [f"jumps from {a} to {b}" for a, b in pairwise(route) if b not in maze.neighbors(a)]
    slips += [f"ends at {route[-1]}"] * (route[-1] != goal)
    if slips:
        raise Fault("bad-route", f"{said}, which {slips[0]}.", maze=drawn, route=route)
    return route


def _hammer_slip(solver: Answer, failed: Case) -> str | None:
    trials = [(c, n) for c, n in _hammer_trials() if c.start != c.goal and c.maze.cols < 6]
    slips: dict[str, Callable[[Case, int], list[Cell] | None]] = {
        "It acts as if it had one swing more. With none left, only `exits` are open.": (
            lambda case, swings: _hammer_route(case, swings + 1)
        ),
        "It never uses its last swing.": lambda case, n: _hammer_route(case, max(n - 1, 0)),
        "It goes through any number of walls: the limit has no effect.": lambda c, _: _hammer_route(
            c, 9
        ),
        "It never goes through a wall, whatever `swings` is.": lambda c, _: _hammer_route(c, 0),
        "It accepts the goal only with no swings left. A route may leave some unused.": (
            lambda case, swings: _hammer_route(case, swings, use_all=True)
        ),
        "It enters each cell only once, but a cell may be worth reaching again with more swings "
        "left. Put them in the state.": lambda case, n: _hammer_route(case, n, once=True),
    }
    if failed.start == failed.goal:
        hint = "It is right between different cells. When the start is the goal, return `[start]`."
        slips[hint] = _hammer_route
    got = []
    for case, swings in trials:
        if (run := solver.attempt(case.handed(), case.start, case.goal, swings)).error:
            return None
        got.append(len(as_route(run.result) or ()))
    for hint, slip in slips.items():
        if got == [len(slip(*trial) or ()) for trial in trials]:
            return hint
    return None


def _hammer_route(
    case: Case, swings: int, use_all: bool = False, once: bool = False
) -> list[Cell] | None:
    """A shortest route. The options are slips: to use every swing, or to enter a cell only once."""
    maze, start, goal, _ = case
    routes, entered = {(start, swings): [start]}, {start}
    for cell, left in (states := list(routes)):
        if cell == goal and not (use_all and left):
            return routes[cell, left]
        for other in maze.neighbors(cell):
            state = other, left - (other not in maze.exits(cell))
            if state[1] >= 0 and state not in routes and not (once and other in entered):
                routes[state] = [*routes[cell, left], other]
                states.append(state)
                entered.add(other)
    return None
