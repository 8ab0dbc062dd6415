"""Judges for other ways of moving: between hexagons, over ice and through walls."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from mazelab.exercises import Answer, Fault, as_route, judge, show
from mazelab.exercises.results import listed_cells
from mazelab.exercises.wording import count
from mazelab.generators.braiding import braid
from mazelab.grids import Cell, Direction, Edge
from mazelab.maze import Maze
from mazelab.run import generate


@judge
def hex_neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the hexagons that touch `cell`. Odd columns sit lower."""
    for rows, cols in (2, 2), (1, 1), (1, 3), (3, 1), (3, 4), (4, 5):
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
            kind, height = ("odd", "lower") if cell[1] % 2 else ("even", "higher")
            hint = f"Column {cell[1]} is {kind}, so it sits {height} than the columns beside it."
            message = f"{said} `{show(got)}`, but the neighbours are `{show(wanted)}`."
            sideways = any(other[1] != cell[1] for other in set(got) ^ set(wanted))
            raise Fault("wrong-neighbors", message, hint if sideways else None, **drawn)
    return "It is right in even columns and odd, along the edges and in the middle."


@judge
def slides(slides: Answer) -> str:
    """slides(maze, cell) lists where each straight slide ends, at the first wall in its way."""
    for rows, cols in (1, 2), (1, 3), (1, 4), (1, 1), (4, 1), (2, 3), (3, 4), (5, 6):
        maze = braid(generate(rows, cols, "backtracker", seed=1), 0.5)
        for cell in maze.cells():
            maze.start = maze.goal = cell
            got = listed_cells(slides, slides(maze.read_only(), cell))
            lanes = [lane for way in Direction if (lane := _lane(maze, cell, way))]
            stops = [lane[-1] for lane in lanes]
            if set(got) != set(stops):
                message = f"From {cell} it lists `{show(got)}`, but slides end at `{show(stops)}`."
                problem, hint = _slide_mistake(cell, got, lanes)
                raise Fault(problem, message, hint, maze=maze, marks={"end of a slide": stops})
    return "Every slide ran straight, and stopped at the first wall."


def _lane(maze: Maze, cell: Cell, way: Direction) -> list[Cell]:
    lane = []
    while (onward := Edge(cell, way).target) in maze.exits(cell):
        lane.append(cell := onward)
    return lane


def _slide_mistake(cell: Cell, got: list[Cell], lanes: list[list[Cell]]) -> tuple[str, str | None]:
    if cell in got:
        return "no-move", "A push straight into a wall is no move, so leave it out."
    if any(other in lane[:-1] for other in got for lane in lanes):
        return "stopped-early", "You cannot stop on open ice. Go on until a wall is in the way."
    if set(got) - {lane[-1] for lane in lanes}:
        return "overshot", "A slide is straight, and any wall stops it. Ask `exits` at each cell."
    return "missing", None


@judge
def with_hammer(solver: Answer) -> str:
    """solver(maze, start, goal, swings) has the fewest moves, through at most `swings` walls."""
    with solver.while_it_finishes():
        for maze, swings in product(_hammer_mazes(), (0, 1, 2)):
            _try_hammer(solver, maze, swings)
    return "It spent its swings where they saved most, and knew when they were too few."


def _try_hammer(solver: Answer, maze: Maze, swings: int) -> None:
    result = solver(maze.read_only(), maze.start, maze.goal, swings)
    said = f"With {count(swings, 'swing')}, it returned `{show(result)}`"
    best = _hammer_route(maze, swings)
    if result is None and best is None:
        return
    if result is not None:
        route = _require_legal(maze, result, swings, said)
        if best and len(route) == len(best):
            return
    assert best, "A legal route exists, so the search finds one."
    broken = _broken(maze, best)
    hint = "A cell may be worth reaching again with more swings left. Put them in the state."
    if len(broken) < swings:
        hint = "The route drawn leaves a swing unused. Does your search accept that?"
    if maze.start == maze.goal:
        hint = "Here the start is the goal. Is your first state then your goal state?"
    raise Fault(
        "missed-route" if result is None else "not-shortest",
        f"{said}, but there is a route of {count(len(best) - 1, 'move')}.",
        hint if swings else None,
        route=best,
        wall_marks={"broken": broken},
    )


def _hammer_mazes() -> Iterator[Maze]:
    yield from (generate(1, 2, seed=0), Maze(1, 2), Maze(1, 1), Maze(1, 3), Maze(2, 3))
    for (rows, cols), seed in product([(2, 3), (3, 3), (3, 5), (5, 6)], range(8)):
        maze = generate(rows, cols, "backtracker", seed=seed)
        maze.goal = (seed % rows, cols - 1)
        if seed % 2:  # A swing must be saved for the last move.
            for other in maze.exits(maze.goal):
                maze.build(maze.goal, other)
        yield maze


def _broken(maze: Maze, route: list[Cell]) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, b in pairwise(route) if b not in maze.exits(a)]


def _require_legal(maze: Maze, result: Any, swings: int, said: str) -> list[Cell]:
    route = as_route(result)
    if not route or any(cell not in maze for cell in route):
        hint = "Return only the cell of each state, or None if there is no route."
        raise Fault("bad-route", f"{said}, not a list of the maze's cells.", hint)
    joined = all(b in maze.neighbors(a) for a, b in pairwise(route))
    if not joined or (route[0], route[-1]) != (maze.start, maze.goal):
        message = f"{said}, which does not lead a step at a time from {maze.start} to {maze.goal}."
        raise Fault("bad-route", message, route=route)
    if len(broken := _broken(maze, route)) > swings:
        message = f"{said}, which breaks {count(len(broken), 'wall')}."
        hint = "Each wall uses a swing, and with none left only `exits` are open."
        raise Fault("too-many-walls", message, hint, route=route, wall_marks={"broken": broken})
    return route


def _hammer_route(maze: Maze, swings: int) -> list[Cell] | None:
    routes = {(maze.start, swings): [maze.start]}
    for cell, left in (states := list(routes)):
        if cell == maze.goal:
            return routes[cell, left]
        for other in maze.neighbors(cell):
            state = other, left - (other not in maze.exits(cell))
            if state[1] >= 0 and state not in routes:
                routes[state] = [*routes[cell, left], other]
                states.append(state)
    return None
