"""One run of a generator or a solver, boiled down to numbers that can be compared."""

from collections.abc import Collection, Mapping, Set

from mazelab.analysis.measures import measure
from mazelab.analysis.route_costs import route_cost
from mazelab.core import Cell, GaveUpError, Maze, TileGrid, as_maze
from mazelab.core.inputs import wrong
from mazelab.run.jobs import NameOrFunction, solver_job

Results = dict[str, float | None]  # None where there is no route to measure.

# Each measure, and how its mean is written.
MAZE_MEASURES = {
    "dead_end_share": ".1%",
    "branching": ".2f",
    "mean_corridor": ".2f",
    "mean_distance": ",.1f",
    "route_length": ",.1f",
    "difficulty": ",.1f",
}
SOLVER_MEASURES = {
    "solved": ".0%",
    "cells_searched": ",.1f",
    "route_length": ",.1f",
    "route_cost": ",.1f",
}


def maze_results(maze: Maze) -> Results:
    measures = measure(maze, max_routes=1)
    return {name: getattr(measures, name) for name in MAZE_MEASURES}


def solver_results(
    maze: Maze | TileGrid, solver: NameOrFunction, options: dict[str, object]
) -> Results:
    maze = as_maze(maze)
    job = solver_job(maze, solver, None, None, options)
    watched = _Watched(job.maze)
    try:
        route = job.algorithm.run(watched, *job.arguments, **job.options)
    except GaveUpError:
        route = None
    if isinstance(route, Mapping | Set) or not isinstance(route, Collection | None):
        raise wrong(
            f"What {job.algorithm.name} returns",
            "a list of cells from start to goal, or None",
            route,
            "ml.check_solver shows where it goes wrong.",
        )
    cells = [] if route is None else list(route)
    cost = _cost_if_solved(maze, cells)
    return {
        "solved": int(cost is not None),
        "cells_searched": len(watched.searched),
        "route_length": None if cost is None else len(cells) - 1,
        "route_cost": cost,
    }


def _cost_if_solved(maze: Maze, route: list[object]) -> float | None:
    """To jump, to cross a wall or to stop short is not to solve it."""
    try:
        cost = route_cost(maze, route)
    except ValueError:
        return None
    ends = {maze.cell(cell) for cell in route[:1] + route[-1:]}
    return cost if any(ends == {maze.start, goal} for goal in maze.goals) else None


class _Watched(Maze):
    """A read-only maze that notes whose exits were asked for. Its copies note nothing."""

    searched: set[Cell]

    def __init__(self, maze: Maze) -> None:
        vars(self).update(vars(maze), searched=set())

    def exits(self, cell: Cell) -> list[Cell]:
        if self._locked:
            self.searched.add(self.cell(cell))
        return super().exits(cell)
