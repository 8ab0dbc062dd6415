"""Naming the mistake behind a wrong result, where further trials single one out.

On a tiny maze, many mistakes give the same result. So a hint must hold on larger ones too.
"""

import re
from collections.abc import Callable, Iterator
from itertools import product

from mazelab.core import Maze, Route
from mazelab.core.solvers import bfs
from mazelab.exercises.answers import Answer
from mazelab.exercises.causes import Cause
from mazelab.exercises.graph_cases import graph_cases
from mazelab.exercises.offers import Finding
from mazelab.exercises.results import as_route
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case, solver_cases
from mazelab.exercises.solver_faults import is_route, try_case
from mazelab.exercises.wording import listed
from mazelab.recording.places import size_of

_END_SLIPS = (
    "Its routes run from the goal to the start. Reverse the list at the end.",
    "Its routes leave out the start. A route includes the start itself.",
    "Its routes leave out the goal. A route includes the goal itself.",
)


def further_cases(like: Case) -> list[Case]:
    """Some 16 small cases of the same kind, each with a route of at least two moves."""
    tiles, graphs = like.on_tiles, like.on_graph
    cases = graph_cases() if graphs else solver_cases(False, tiles)
    small = [each for each in cases if size_of(each.maze) <= (63 if tiles else 12)]
    long = [each._replace(form=like.form) for each in small if len(bfs(*each[:3]) or ()) > 2]
    return long[:: max(1, len(long) // 16)]


def finds_routes(solver: Answer, like: Case) -> bool:
    return not any(try_case(solver, each, "any")[1] for each in further_cases(like))


def _routes(solver: Answer, like: Case) -> Iterator[tuple[Case, Route]]:
    for each in further_cases(like):
        yield each, as_route(each.tried_by(solver).result, each.maze) or []


def own_ends(solver: Answer, run: Run, case: Case) -> Finding | None:
    """Whether it finds its routes once the maze's own ends are moved to those passed in."""
    names = [name for name in ("start", "goal") if re.search(rf"\.{name}\b", run.source)]
    if not names or case.on_tiles:
        return None

    def moved(each: Case) -> Case:
        maze = each.maze.copy()
        for name in names:
            setattr(maze, name, getattr(each, name))
        return each._replace(maze=maze)

    if any(try_case(solver, moved(each), "any")[1] for each in (case, *further_cases(case))):
        return None
    read, given = (listed([f"`{owner}{name}`" for name in names]) for owner in ("maze.", ""))
    return Cause.OWN_ENDS, f"It uses {read}. Use the {given} passed in."


def ignores_walls(solver: Answer, run: Run, case: Case) -> Finding | None:
    """Whether it takes the same route with every wall standing as with none."""
    if not isinstance(case.maze, Maze) or not (route := as_route(run.result)) or len(route) < 2:
        return None
    for change in Maze.carve, Maze.build:
        maze = case.maze.copy()
        for a in maze.cells():
            for b in maze.neighbors(a):
                change(maze, a, b)
        if as_route(case._replace(maze=maze).tried_by(solver).result) != route:
            return None
    if ".neighbors(" in run.source:
        return Cause.IGNORES_WALLS, Cause.IGNORES_WALLS.value
    return None if run.looks else (Cause.NEVER_LOOKS, Cause.NEVER_LOOKS.value)


def wrong_list(solver: Answer, run: Run, case: Case) -> str | None:
    """For a list of cells that is not a route."""
    route = as_route(run.result, case.maze)
    if route is None:
        return None
    routes = list(_routes(solver, case))

    def cured_by(mend: Callable[[Case, Route], Route]) -> bool:
        return all(is_route(each, mend(each, got)) for each, got in [(case, route), *routes])

    for slips in product([False, True], repeat=3):
        if cured_by(lambda each, got: _with_ends(each, got, *slips)):  # noqa: B023
            return " ".join(hint for hint, slip in zip(_END_SLIPS, slips, strict=True) if slip)
    if not case.on_graph and cured_by(lambda _, got: [(b, a) for a, b in got]):
        return "A cell is (row, col), and its routes list (col, row)."
    if _is_order_of_looks(run, case, route):
        return (
            "That is the order in which cells were explored. A route leaves out the dead ends: "
            "remove a cell when backing out of it, or follow parent pointers."
        )
    came_back = run.looked.count(case.start) > 1 and case.start in route[2:]
    if came_back and cured_by(_from_last_start):
        return "Only the start is ever entered twice. Mark it as visited before setting out."
    return _fixed_end([(case, route), *routes])


def _with_ends(case: Case, route: Route, backwards: bool, start: bool, goal: bool) -> Route:
    return [case.start] * start + (route[::-1] if backwards else route) + [case.goal] * goal


def _from_last_start(case: Case, route: Route) -> Route:
    return route[max((i for i, cell in enumerate(route) if cell == case.start), default=0) :]


def _is_order_of_looks(run: Run, case: Case, route: Route) -> bool:
    looked = [cell for i, cell in enumerate(run.looked) if cell not in run.looked[:i]]
    if route not in (looked, [*looked, case.goal]) or route[:1] + route[-1:] != [*case[1:3]]:
        return False
    return all(
        any(cell in case.maze.exits(earlier) for earlier in route[:index])
        for index, cell in enumerate(route[1:], start=1)
    )


def _fixed_end(routes: list[tuple[Case, Route]]) -> str | None:
    """Whether its lists are all true routes, once an end or both are taken to be the corners."""
    found = [(case, route) for case, route in routes if route]
    if len(found) < 8 or not isinstance(found[0][0].maze, Maze):
        return None

    def cornered(case: Case, ends: tuple[str, ...]) -> Case:
        cells = case.maze.cells()
        start = cells[0] if "start" in ends else case.start
        return case._replace(start=start, goal=cells[-1] if "goal" in ends else case.goal)

    for ends in ("start",), ("goal",), ("start", "goal"):
        if all(is_route(cornered(case, ends), route) for case, route in found):
            name = ends[0]
            place = "begin at the top left" if name == "start" else "end at the bottom right"
            return f"Whatever `{name}` is, its routes {place}. Use the `{name}` passed in."
    return None
