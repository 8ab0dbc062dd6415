"""Judges for walkers, who move one step at a time and may pass a cell more than once."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise, product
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
    own_work,
    require_tours,
    require_valid,
    samples,
)

MAX_WORK = 300_000  # An answer that circles long before it gives up is tried on fewer small mazes.


def _mazes() -> Iterator[Maze]:
    """Corridors, perfect mazes, mazes with cycles, and open grids with or without a sealed cell."""
    for cols in 2, 3, 1:
        yield ml.generate(1, cols, seed=0)
    for shape in (2, 2), (2, 3), (3, 3), (4, 5):
        tree, sealed = ml.generate(*shape, seed=1), samples.hall(*shape)
        for other in sealed.neighbors(sealed.goal):
            sealed.build(sealed.goal, other)
        yield from (tree, ml.braid(tree), samples.hall(*shape), sealed)


def _states(maze: Maze, cell: Cell, heading: int, goal: Any) -> list[Edge]:
    """Each cell with its heading, until the follower arrives or has had to repeat itself."""
    states = [Edge(cell, Direction(heading))]
    while cell != goal and len(states) <= 4 * maze.size and maze.exits(cell):
        ways = (Edge(cell, Direction((heading + turn) % 4)) for turn in (-1, 0, 1, 2))
        way = next(way for way in ways if way.target in maze.exits(cell))
        cell, heading = way.target, way.direction
        states.append(Edge(cell, heading))
    return states


def _walk(*journey: Any) -> list[Cell]:
    return [state.cell for state in _states(*journey)]


def _says_if_it_arrives(run: Run, *journey: Any) -> None:
    walk = _walk(*journey)
    if run.result not in (True, False):
        raise Fault("wrong-type", "not True or False")
    if walk[-1] == journey[-1] and not run.result:
        raise Fault(
            "gave-up", f"but the follower arrives after {count(len(walk) - 1, 'move')}", route=walk
        )
    if walk[-1] != journey[-1] and run.result:
        raise Fault("false-arrival", "but the follower never reaches the goal", route=walk)


def _never_returns(*journey: Any) -> bool:
    first, *later = states = _states(*journey)
    return states[-1].cell != journey[-1] and first not in later and bool(later)


def _arrives_without_returning(*journey: Any) -> bool:
    start, *later = walk = _walk(*journey)
    return walk[-1] == journey[-1] and start not in later


FOLLOWING = [
    Slip(
        "stops-at-a-revisit",
        "It gives up whenever the follower enters a cell for the second time. But if the follower "
        "has a different heading this time, its walk is not repeating yet.",
        lambda *journey: len(walk := _walk(*journey)) == len(set(walk)) and walk[-1] == journey[-1],
    ),
    Slip(
        "stops-at-the-start",
        "It gives up whenever the follower is back at the start. But if the follower has a "
        "different heading this time, its walk is not repeating yet.",
        _arrives_without_returning,
    ),
    Slip(
        "waits-for-first-state",
        "It gives up only if the follower is back at the start with its first heading. In this "
        "maze, that never happens.",
        only=_never_returns,
    ),
]


@judge
def arrives(arrives: Answer) -> str:
    """arrives(maze, start, heading, goal) says whether a left hand on the wall leads there."""
    cases = []
    for maze in _mazes():
        cells = maze.cells()
        places = dict.fromkeys([cells[0], cells[len(cells) // 2], cells[-1]])
        cases += [Case(maze, *journey) for journey in product(places, Direction, places)]
    circling = arrives.run_case(Case(samples.hall(3, 3), (0, 0), Direction.RIGHT, (1, 1)))
    if not circling.error:
        cases = cases[:: circling.work * len(cases) // (3 * MAX_WORK) + 1]
    require_valid(arrives, cases, _says_if_it_arrives, FOLLOWING)
    tree = ml.generate(25, 25, "backtracker", seed=0)
    lap = tree, tree.start, Direction.RIGHT
    *_, last_met = dict.fromkeys(_walk(*lap, None))
    limit = Slip(
        "fixed-limit",
        "It was right on every short walk, but gave up on this long one. "
        "No fixed limit on the moves is large enough for every maze.",
        problem="gave-up",
    )
    require_valid(arrives, [Case(*lap, last_met)], _says_if_it_arrives, [limit])
    return "In every maze, it said correctly whether the follower reaches the goal."


def _has_no_detour(run: Run, walk: list[Cell]) -> None:
    if (route := as_route(run.result)) is None:
        raise Fault("wrong-type", "not a list of cells")
    fault = partial(Fault, marks={"walked": sorted(set(walk))})
    if route[:1] + route[-1:] != [walk[0], walk[-1]]:
        raise fault("wrong-ends", f"which does not lead from {walk[0]} to {walk[-1]}")
    for step, (a, b) in enumerate(pairwise(route), start=1):
        if b in route[:step]:
            raise fault("repeated", f"which has {b} twice")
        if {a, b} not in map(set, pairwise(walk)):
            raise fault("jump", f"but the walk never went between {a} and {b}")


def _without_steps_back(walk: list[Cell]) -> list[Cell]:
    route: list[Cell] = []
    for cell in walk:
        route = route[:-1] if route[-2:-1] == [cell] else [*route, cell]
    return route


def _along_single_marks(walk: list[Cell]) -> list[Cell]:
    chalk = Counter(map(frozenset, pairwise(walk)))
    return [walk[0]] + [b for a, b in pairwise(walk) if chalk[frozenset([a, b])] == 1]


SHORTENING = [
    Slip(
        "drops-second-visit",
        "It removes only the second visit to a cell. Also remove the cells between the two visits.",
        lambda walk: list(dict.fromkeys(walk)),
    ),
    Slip(
        "drops-both-visits",
        "It removes every cell that appears twice. Keep one visit to such a cell, and remove the "
        "cells between its visits.",
        lambda walk: [cell for cell in walk if walk.count(cell) == 1],
    ),
    Slip(
        "steps-back-only",
        "It removes a step and the step straight back. But a detour can also go round a cycle.",
        _without_steps_back,
    ),
    Slip(
        "one-mark",
        "It keeps the passages that were walked once, as `route_from` does. That is enough for "
        "Trémaux's method, but other walks can use a passage three times, or go round a cycle.",
        _along_single_marks,
    ),
    Slip(
        "keeps-both-visits",
        "It removes each detour, but keeps both visits to the cell where the detour began.",
        cure=lambda f, walk: [cell for cell, _ in groupby(f(walk))],
    ),
]


@judge
def without_detours(shorten: Answer) -> str:
    """shorten(walk) has the walk's ends and no cell twice, and uses only the walk's passages."""
    rng, cases = Random(0), []
    for maze, moves in product(_mazes(), (1, 0, 3, 4, 5, 7, 12, 30)):
        walk = [ml.choose(maze.cells(), rng)]
        while len(walk) <= moves and (exits := maze.exits(walk[-1])):
            walk.append(ml.choose(exits, rng))
        cases.append(Case(walk, maze=maze, ends=[walk[0], walk[-1]]))
    require_valid(shorten, cases, _has_no_detour, SHORTENING, unchanged=True)
    return "It removed every dead end and every cycle, and used only the passages of the walk."


@judge
@own_work()
def patrol(patrol: Answer) -> str:
    """patrol(maze, start) tours all n cells within reach and returns, in 2(n - 1) moves or less."""
    require_tours(patrol, [Case(maze, start) for maze in _mazes() for start in maze.cells()[::2]])
    return "It visited every cell and returned to the start, in at most 2·(n − 1) moves."
