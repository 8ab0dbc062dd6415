"""Judges for the first solvers: writing BFS, a repair, rebuilding a route, and counting routes."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import mazelab as ml
from mazelab import Graph, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Cause,
    Fault,
    Report,
    Run,
    Slip,
    as_route,
    check_solver,
    judge,
    own_work,
    require_legal,
    require_routes,
    require_same,
    require_valid,
    rules,
    samples,
)

LESSONS_SOLVERS = "bfs", "dfs", "recursive_dfs", "impostor"
NEAREST_FIRST = rules.best_first(lambda case, place: case.distances.get(place, math.inf))


def _expands_once(run: Run, maze: Any, *_: Any) -> None:
    for cell, expansions in Counter(map(maze.cell, run.looked)).items():
        # Correct code may ask again for a cell's exits as it goes through them.
        if expansions > 2 + 2 * len(maze.exits(cell)):
            what = f"but it expanded {cell} {expansions:,} times, and once is enough"
            raise Fault("repeated-looks", what, marks={"expanded again": [cell]})


ONCE_A_ROUTE = Slip(
    "looks-once-a-route",
    "It expands each cell once for every shortest route to that cell. "
    "Mark a cell when it joins the queue, so that it cannot join again.",
    when=lambda run: all(run.looked.count(cell) == _ways(run.case)[cell] for cell in run.moves),
)


@judge
@own_work(*LESSONS_SOLVERS)
def my_bfs(search: Answer) -> Report:
    """search(maze, start, goal) finds a shortest route in any graph, nearest nodes first."""
    report = require_routes(search, samples.maze_cases(), "shortest")
    mazes = [case for case in samples.maze_cases() if case.maze.size <= 20]
    mazes.append(Case(samples.hall(5, 5), (4, 4), (0, 0)))
    _require_breadth_first(search, mazes)
    words = Graph([("cold", "cord"), ("cord", "card")])
    _require_only_exits(search, [Case(words, "cold", "card", form="only exits")])
    require_routes(search, samples.graph_cases(), "shortest")
    numbered = []  # So that one node is 0.
    for case in samples.graph_cases():
        number = list(case.maze).index
        graph = Graph({number(a): list(map(number, to)) for a, to in case.maze.items()})
        numbered.append(Case(graph, *map(number, case.ends), form="only exits"))
    _require_only_exits(search, numbered)
    praise = "It expanded the cells in order of distance, and always found a shortest route."
    return Report(f"{praise} That is breadth-first search.", trace=report.trace)


def _require_only_exits(search: Answer, cases: list[Case]) -> None:
    try:
        require_routes(search, cases, "shortest")
    except Fault:
        run, error = search.last_run, search.last_run.error
        if isinstance(error, AttributeError) and error.obj is run.arguments[0]:
            message = f"It uses `maze.{error.name}`, but some graphs have only `exits`."
            raise Fault("not-only-exits", message, line=run.error_line) from None
        raise
    _require_breadth_first(search, cases)


def _require_breadth_first(search: Answer, cases: list[Case]) -> None:
    demand = "BFS expands all the cells at one distance before any at the next"
    require_legal(
        search,
        cases,
        NEAREST_FIRST,
        "wrong-order",
        demand,
        label=lambda case, place: f"{place} (distance {case.distances.get(place, 'infinite')})",
    )
    require_valid(search, cases, _expands_once, [ONCE_A_ROUTE])


@judge
@own_work(*LESSONS_SOLVERS, "my_bfs")
def detour_solver(solver: Answer) -> Report:
    """solver(maze, start, goal) finds any route. The usual hint would give the repair away."""
    report = check_solver(solver.function)
    return replace(report, hint=None, slip=None) if report.cause is Cause.CELL_TWICE else report


REBUILDING = [
    Slip(
        "backwards",
        "Parent pointers lead from the goal to the start, so reverse the finished list.",
        lambda *given: ml.route_to(*given)[::-1],
    ),
    Slip(
        "no-start",
        "The start is missing. It has no parent, but it is part of the route.",
        lambda *given: ml.route_to(*given)[1:],
    ),
    Slip(
        "no-goal",
        "The goal is missing. Add each cell to the list before you move to its parent.",
        lambda *given: ml.route_to(*given)[:-1],
    ),
    Slip(
        "backwards, no-start",
        "The list is in reverse order, and the start is missing.",
        lambda *given: ml.route_to(*given)[:0:-1],
    ),
    Slip(
        "none-in-route",
        "None is the parent of the start, but it is not a cell. Stop before you add it.",
        when=lambda run: list(run.result) == [None, *ml.route_to(*run.case.handed())],
    ),
    Slip(
        "stops-at-corner",
        "It is right only when the start is (0, 0). The start is the cell whose parent is None.",
        only=lambda goal, parent: parent[0, 0] is not None,
    ),
]


@judge
def rebuild_route(rebuild_route: Answer) -> str:
    """rebuild_route(goal, parent) lists the cells from the start, whose parent is None, onward."""
    if rebuild_route.attempt((0, 1), {(0, 1): (0, 0)}).raised_in(ml.route_to):  # One is missing.
        message = "It calls `ml.route_to`, but in this exercise you write that function yourself."
        raise Fault("borrowed", message)
    cases = []
    for maze in samples.perfect([(1, 2), (1, 1), (2, 2), (3, 4)]):
        for start in maze.cells():
            near = Case(maze, start).distances
            parent = {
                cell: min(maze.exits(cell), key=near.__getitem__) for cell in near if cell != start
            }
            cases += [
                Case(goal, {start: None, **parent}, maze=maze, ends=[start, goal])
                for goal in reversed(near)
            ]
    require_same(
        rebuild_route, cases, ml.route_to, "bad-route", REBUILDING, key=as_route, unchanged=True
    )
    return "It rebuilt every route from start to goal, even the route of one cell."


def _ways(case: Case, add: Callable[[int, int], int] = int.__add__) -> Counter[Any]:
    """The shortest routes to each cell. `add` takes its count, and one that a move brings."""
    ways = Counter([case.start])
    for cell, moves in case.distances.items():
        for other in case.maze.exits(cell):
            if case.distances[other] == moves + 1:
                ways[other] = add(ways[other], ways[cell])
    return ways


def _counted(*given: Any, **slip: Any) -> int:
    return _ways(Case(*given), **slip)[given[-1]]


COUNTING = [
    Slip(
        "overwrites-count",
        "It returns 1 whenever there is a route. A cell that is already in the queue can be "
        "reached again by a route that is just as short. When that happens, add the two counts.",
        partial(_counted, add=lambda old, brought: 1),
    ),
    Slip(
        "counts-last-moves",
        "It counts only the different last moves into the goal. Every shortest route to a cell "
        "can continue to the next cell, so add the whole count of that cell, and not 1.",
        partial(_counted, add=lambda old, brought: old + 1),
    ),
    Slip(
        "no-route",
        "It is right whenever there is a route. With no route, the count is 0.",
        only=lambda *given: not _counted(*given),
    ),
    Slip(
        "start-is-goal",
        "It is right when the start and the goal differ. If they are the same, the count is 1.",
        only=lambda maze, start, goal: start == goal,
    ),
]


@judge
def count_shortest(count_shortest: Answer) -> str:
    """count_shortest(maze, start, goal) is how many routes have the fewest moves."""
    grids = [samples.hall(*shape) for shape in [(1, 2), (1, 4), (1, 1), (2, 2), (2, 3), (3, 3)]]
    cases = [Case(maze, maze.start, maze.goal) for maze in [*grids, Maze(1, 2)]]
    cases += [Case(grids[-1], (1, 1), goal) for goal in [(0, 2), (1, 1), (1, 0)]]
    for (rows, cols), seed in product([(3, 4), (5, 6)], range(6)):
        maze = ml.braid(ml.generate(rows, cols, seed=seed))
        cases.append(Case(maze, (seed % rows, seed % 2), ((seed + 2) % rows, cols - 1 - seed % 2)))
    cases.append(Case(samples.hall(4, 4), (3, 0), (0, 3)))
    require_same(count_shortest, cases, _counted, "wrong-count", COUNTING)
    run = count_shortest.run_case(large := Case(samples.hall(10, 10), (0, 9), (9, 0)))
    if run.guard.steps >= run.budget:
        message = f"It is right in small mazes, but `{run.call}` is too slow in this open grid."
        hint = "There are too many routes to follow one by one. Keep a count for each cell."
        raise Fault(
            "too-slow",
            message,
            hint if run.looks > 10 * large.maze.size else None,
            cause=Cause.SLOW,
        )
    require_same(count_shortest, [large], _counted, "wrong-count")
    return "It counted the shortest routes, even where there were too many to list."
