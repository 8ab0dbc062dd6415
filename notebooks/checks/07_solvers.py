"""Judges for the first solvers: writing BFS, a repair, rebuilding a route, and counting routes."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from types import SimpleNamespace
from typing import Any

from mazelab.core import Cell, Graph, Maze, braid, count, hall, route_to
from mazelab.exercises import (
    Answer,
    Cause,
    Fault,
    Report,
    as_route,
    check_solver,
    judge,
    own_work,
    show,
)
from mazelab.exercises.failures import result_of
from mazelab.exercises.graph_cases import graph_cases
from mazelab.exercises.results import type_hint
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import Case, solver_cases
from mazelab.exercises.solver_faults import diagnose, shown
from mazelab.exercises.wording import described
from mazelab.recording.places import size_of
from mazelab.run import generate

_LESSONS_SOLVERS = "bfs", "dfs", "recursive_dfs", "impostor"


@judge
@own_work(*_LESSONS_SOLVERS)
def my_bfs(search: Answer) -> Report:
    """search(maze, start, goal) finds a shortest route in any graph, looking nearest first."""
    if not (report := check_solver(search.function, "shortest")):
        return report
    mazes = [case for case in solver_cases(False, False) if size_of(case.maze) <= 20]
    for case in *mazes, Case(hall(5, 5), (4, 4), (0, 0)):
        _require_order(case.tried_by(search), case)
    _require_only_exits(search, Graph([("cold", "cord"), ("cord", "card")]), "cold", "card")
    if not (on_graphs := check_solver(search.function, "shortest", graphs=True)):
        return on_graphs
    for graph, start, goal, _ in graph_cases():
        number = {node: index for index, node in enumerate(graph)}  # So one node is 0.
        numbered = Graph({number[a]: [number[b] for b in to] for a, to in graph.items()})
        _require_only_exits(search, numbered, number[start], number[goal])
    praise = "It looked at cells in order of distance, and found the fewest moves in every graph."
    return Report(f"{praise} That is breadth-first search.", trace=report.trace)


def _require_only_exits(search: Answer, graph: Graph, start: Any, goal: Any) -> None:
    bare, case = SimpleNamespace(exits=graph.exits), Case(graph, start, goal)
    run = search.attempt(bare, start, goal)
    if isinstance(run.error, AttributeError) and run.error.obj is bare:
        message = f"It uses `maze.{run.error.name}`, but some graphs offer nothing except `exits`."
        raise Fault("not-only-exits", message, line=run.error_line)
    if fault := diagnose(run, case, "shortest"):
        fault.details |= {"maze": shown(case), "trace": partial(case.recorded, run)}
        raise fault
    _require_order(run, case)


def _require_order(run: Run, case: Case) -> None:
    maze, start, goal, _ = case
    said = f"From {start} to {goal} in {described(maze)}, `{run.name}`"
    seen: dict[str, Any] = {"maze": shown(case), "trace": partial(case.recorded, run)}
    distance, ways = _waves(maze, start)
    looks = Counter(tuple(cell) if isinstance(cell, list) else cell for cell in run.looked)
    waiting = [cell for cell in distance if cell != goal]  # Nearest first.
    for cell in looks:
        if cell not in distance:
            message = f"{said} looked at {cell}, which cannot be reached from the start."
            raise Fault("wrong-order", message, marks={"looked at": [cell]}, **seen)
        if waiting and distance[nearer := waiting[0]] < distance[cell]:
            message = (
                f"{said} looked at {cell}, at distance {distance[cell]}, before {nearer}, at "
                f"distance {distance[nearer]}. BFS finishes each distance before the next."
            )
            marks = {"looked at": [cell], "still waiting": [nearer]}
            raise Fault("wrong-order", message, marks=marks, **seen)
        if cell == goal or distance[cell] == distance.get(goal):
            break  # What it does beyond the goal's distance cannot change the route.
        waiting.remove(cell)
    # Honest code may ask afresh for a cell's exits as it goes through them.
    for cell in (c for c in looks if c in distance and looks[c] > 2 + 2 * len(maze.exits(c))):
        hint = (
            "It looks at each cell once for every shortest route to it. "
            "Mark a cell as it joins the queue, so that it cannot join again."
        )
        message = f"{said} looked at {cell} {looks[cell]:,} times, and once is enough."
        once_a_route = all(looks[each] == ways[each] for each in looks)
        marks = {"looked at": [cell]}
        raise Fault("repeated-looks", message, hint if once_a_route else None, marks=marks, **seen)


@judge
@own_work(*_LESSONS_SOLVERS, "my_bfs")
def detour_solver(solver: Answer) -> Report:
    """solver(maze, start, goal) finds any route. The usual hint would give the repair away."""
    report = check_solver(solver.function)
    return replace(report, hint=None) if report.cause is Cause.CELL_TWICE else report


@judge
def rebuild_route(rebuild_route: Answer) -> str:
    """rebuild_route(goal, parent) lists the cells from the start, whose parent is None, onward."""
    if rebuild_route.attempt((0, 1), {(0, 1): (0, 0)}).raised_in(route_to):  # A pointer is missing.
        message = "It calls `ml.route_to`, and this exercise is to write that work yourself."
        raise Fault("borrowed", message)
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
                hint = _route_hint(rebuild_route, result)
                raise Fault("bad-route", message, hint, maze=maze, route=route)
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


def _route_hint(rebuild_route: Answer, result: Any) -> str | None:
    """Slips look alike on a short route, so see what it makes of a long one."""
    wanted = [(2, 1), (1, 1), (1, 2), (0, 2), (0, 3)]
    run = rebuild_route.attempt(wanted[-1], dict(zip(wanted, [None, *wanted], strict=False)))
    if result is None:
        if ".reverse()" in run.source.partition("return")[2]:
            return "`route.reverse()` works in place and returns None. Use `route[::-1]`."
        return None if "return" in run.source else "The function has no `return`."
    if as_route(result) is None:
        return type_hint(result)
    for slip, hint in [
        (wanted[::-1], "Parent pointers lead backwards, so reverse the list at the end."),
        (wanted[1:], "The start is missing. It has no parent, but it is part of the route."),
        (wanted[:-1], "The goal is missing. Add each cell before stepping to its parent."),
        (wanted[:0:-1], "The list runs backwards, and the start is missing."),
    ]:
        if as_route(run.result) == slip:
            return hint
    return None


@judge
def count_shortest(count_shortest: Answer) -> str:
    """count_shortest(maze, start, goal) is how many routes have the fewest moves."""
    for case in *_counting_cases(), Case(hall(10, 10), (0, 9), (9, 0)):
        wanted, run = _waves(case.maze, case.start)[1][case.goal], case.tried_by(count_shortest)
        if wanted > 1000 and (run.guard.stopped or run.guard.steps >= run.budget):
            message = f"The smaller mazes went well, but `{run.call}` takes too long in this hall."
            hint = "There are too many routes to walk one by one. Add up counts instead."
            walks = run.looks > 10 * run.cells
            raise Fault(
                "too-slow", message, hint if walks else None, cause=Cause.SLOW, maze=shown(case)
            )
        try:
            if (got := result_of(run)) != wanted:
                message = (
                    f"`{run.call}` returned `{show(got)}`, "
                    f"but this maze has {count(wanted, 'shortest route')}."
                )
                raise Fault("wrong-count", message)
        except Fault as fault:
            if fault.problem == "wrong-count" or fault.raised is KeyError:
                fault.hint = _count_hint(count_shortest)
            fault.details.setdefault("maze", shown(case))
            raise
    return "It counted the shortest routes, even where there were too many to list."


def _counting_cases() -> Iterator[Case]:
    for maze in hall(1, 2), hall(1, 4), Maze(1, 1), Maze(1, 2), hall(2, 2), hall(2, 3), hall(3, 3):
        yield Case(maze, maze.start, maze.goal)
    yield from (Case(hall(3, 3), (1, 1), goal) for goal in [(0, 2), (1, 1), (1, 0)])
    for (rows, cols), seed in product([(3, 4), (5, 6)], range(6)):
        maze = braid(generate(rows, cols, seed=seed))
        yield Case(maze, (seed % rows, seed % 2), ((seed + 2) % rows, cols - 1 - seed % 2))
    yield Case(hall(4, 4), (3, 0), (0, 3))


# A cell's new count, from its old one and that of a cell just before it.
Adding = Callable[[int, int], int]


def _waves(
    maze: Any, start: Any, add: Adding = lambda old, brought: old + brought
) -> tuple[dict[Any, int], Counter[Any]]:
    """Each cell's distance, nearest first, and how many shortest routes lead to it."""
    distance, ways = {start: 0}, Counter([start])
    for cell in (order := [start]):
        for other in maze.exits(cell):
            if other not in distance:
                distance[other] = distance[cell] + 1
                order.append(other)
            if distance[other] == distance[cell] + 1:
                ways[other] = add(ways[other], ways[cell])
    return distance, ways


_MISCOUNTS: dict[str, Adding] = {
    "It says 1 whenever there is a route. A cell that is already in the queue can be reached "
    "again by a route just as short, and the counts then add up.": lambda old, brought: 1,
    "It counts the last moves into the goal. A move into a cell brings all the routes to the "
    "cell before, and not only one.": lambda old, brought: old + 1,
}


def _count_hint(answer: Answer) -> str | None:
    """The hint for a slip that gives just the answer's counts, on every small case."""
    cases = list(_counting_cases())
    got, right = [], [_waves(maze, start)[1][goal] for maze, start, goal, _ in cases]
    for case in cases:
        run = case.tried_by(answer)
        if run.guard.stopped:
            return None
        got.append(run.result)
    for hint, add in _MISCOUNTS.items():
        if got == [_waves(maze, start, add)[1][goal] for maze, start, goal, _ in cases]:
            return hint
    if got == [_waves(case.maze, case.maze.start)[1][case.goal] for case in cases]:
        return "It counts from the top left, whatever `start` is."
    if got == [_waves(case.maze, case.start)[1][case.maze.goal] for case in cases]:
        return "It counts the routes to the bottom right, whatever `goal` is."
    wrong = [(case, n) for case, n, mine in zip(cases, right, got, strict=True) if mine != n]
    if all(n == 0 for _, n in wrong):
        return "It is right whenever there is a route. With no route, the count is 0."
    if all(case.start == case.goal for case, _ in wrong):
        return "It is right between different cells. Staying where you are is one route."
    return None
