"""Judges for sidewinder, for measuring a maze's character, and for designing a game's level."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from typing import Any

import mazelab as ml
from mazelab import Cell, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Slip,
    check_generator,
    count,
    judge,
    own_work,
    require_same,
    samples,
)

ACROSS, DOWN = (0, 1), (1, 0)


def _runs(maze: Maze) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """The cells of each run, and those of them that have a door to the row above."""
    run = []
    for row, col in maze.cells():
        run.append((row, col))
        if (row, col + 1) not in maze.exits((row, col)):
            yield run, [(r, c) for r, c in run if (r - 1, c) in maze.exits((r, c))]
            run = []


def _bad_run(maze: Maze) -> tuple[str, list[Cell]] | None:
    """The first run that breaks the rules, in words and as cells."""
    for run, doors in _runs(maze):
        if run[0][0] == 0 and len(run) < maze.cols:
            return f"The top row has a wall after {run[-1]}.", run
        if run[0][0] > 0 and len(doors) != 1:
            return f"The run that begins at {run[0]} has {count(len(doors), 'door')} upward.", run
    return None


@judge
@own_work()
def sidewinder(sidewinder: Answer) -> Report:
    """sidewinder(maze, rng) gives each run but the top row one door upward, chosen at random."""
    report = check_generator(sidewinder.function, like="sidewinder")
    if report.problem in ("unreachable", "loop") and (bad := _bad_run(report.maze)):
        return replace(report, message=f"{report.message} {bad[0]}", marks={"the run": bad[1]})
    if report.problem not in (None, "wrong-kind"):
        return report
    unused = {0: "first", 1: "middle", 2: "last"}  # Places for the door of a run of three.
    for seed in range(8):
        sidewinder(maze := Maze(10, 12), Random(seed))
        if bad := _bad_run(maze):
            raise Fault("wrong-kind", bad[0], marks={"the run": bad[1]}, ends=False)
        for run, doors in _runs(maze):
            if len(run) == 3:
                unused.pop(run.index(doors[0]), None)
    if unused and (report or len(unused) == 2):
        message = (
            "The check made 8 mazes. In the runs of three cells, the door was never in the "
            f"{' or '.join(unused.values())} cell."
        )
        raise Fault("wrong-kind", message, "Choose at random from all the run's cells.", ends=False)
    return report


def _view(maze: Maze, ways: Any = (ACROSS, DOWN), cells: Any = None) -> list[Cell]:
    """The longest line of cells that can be seen from any of the cells, in any of the ways."""
    views = []
    for cell, (down, right) in product(cells or maze.cells(), ways):
        views.append(view := [cell])
        while (ahead := (view[-1][0] + down, view[-1][1] + right)) in maze.exits(view[-1]):
            view.append(ahead)
    return max(views, key=len)


def _moves(maze: Maze, **slip: Any) -> int:
    return len(_view(maze, **slip)) - 1


def _most_in_a_line(maze: Maze) -> int:
    lines = Counter((a[0], None) if a[0] == b[0] else (None, a[1]) for a, b in maze.passages())
    return max(lines.values(), default=0)


VIEWING = [
    Slip(
        "counts-cells",
        "Its answer is always 1 too high. Count the moves, not the cells.",
        lambda maze: _moves(maze) + 1,
    ),
    Slip(
        "across-only",
        "It finds the horizontal views, but never a vertical one.",
        partial(_moves, ways=[ACROSS]),
    ),
    Slip(
        "down-only",
        "It finds the vertical views, but never a horizontal one.",
        partial(_moves, ways=[DOWN]),
    ),
    Slip(
        "never-restarts",
        "It counts all the passages in a row or column. Start the count again after each wall.",
        _most_in_a_line,
    ),
    Slip(
        "corner-only",
        "It measures only the views from (0, 0), but a view may begin at any cell.",
        partial(_moves, cells=[(0, 0)]),
    ),
]


@judge
def longest_view(longest_view: Answer) -> str:
    """longest_view(maze) is the most moves that can be made in a straight line."""
    shapes = (1, 3), (3, 1), (1, 1), (2, 2), (3, 4), (5, 4), (6, 7)
    mazes = samples.perfect(shapes, "kruskal", seeds=6)
    mazes += [Maze(2, 3), *map(ml.braid, mazes[-3:])]
    require_same(
        longest_view,
        map(Case, mazes),
        _moves,
        "wrong-length",
        VIEWING,
        drawn=lambda maze: {"marks": {"longest view": _view(maze)}},
    )
    return "It found the longest view in every maze, horizontal or vertical."


@judge
def heist_level(level: Any) -> Report:
    """A 12×18 maze with a long route, a choice of routes, few dead ends and many decoys."""
    if not isinstance(level, Maze):
        raise Fault("not-a-maze", "The level must be a maze. You can make one with `ml.generate`.")
    if (level.shape, level.start, level.goals) != ((12, 18), (0, 0), ((11, 17),)):
        message = (
            "The level must have 12 rows and 18 columns, "
            "with the start at (0, 0) and the goal at (11, 17)."
        )
        raise Fault("wrong-frame", message, maze=level)
    distance = ml.distances(level)
    if cut_off := [cell for cell in level.cells() if distance[cell] < 0]:
        message = f"{cut_off[0]} cannot be reached from the start."
        raise Fault("unreachable", message, maze=level, marks={"unreachable": cut_off})
    found = ml.measure(level, max_routes=4)
    moves, decoys = found.route_length or 0, found.difficulty or 0
    demands = [
        (found.dead_ends <= 18, f"`dead_ends` is {found.dead_ends}, but must be at most 18"),
        (found.routes >= 4, f"`routes` is {found.routes}, but must be at least 4"),
        (moves >= 60, f"`route_length` is {moves}, but must be at least 60"),
        (decoys >= 100, f"`difficulty` is {decoys}, but must be at least 100"),
    ]
    route = ml.solve(level, "bfs")
    if unmet := [fact for met, fact in demands if not met]:
        hint = None
        if found.dead_ends > found.cells / 5:  # Twice as many as long corridors leave.
            hint = Slip(
                "short-corridors",
                "More than a fifth of its cells are dead ends. "
                "Begin with a generator that makes long corridors.",
            )
        elif not ml.stats(level).loops:
            hint = Slip(
                "no-cycle",
                "The maze has no cycle, so it has only one route. `ml.braid` adds cycles.",
            )
        elif not found.dead_ends and moves < 60:
            hint = Slip(
                "too-braided",
                "The maze has no dead ends, but it may have 18. Each cycle can shorten the route, "
                "so braid a smaller share of the dead ends.",
            )
        message = f"The level does not meet every requirement: {'; '.join(unmet)}."
        raise Fault("off-brief", message, hint, maze=level, route=route)
    message = (
        f"The level meets every requirement: {moves} moves, several routes, "
        f"{found.dead_ends} dead ends and {decoys} decoys."
    )
    return Report(message, maze=level, route=route)
