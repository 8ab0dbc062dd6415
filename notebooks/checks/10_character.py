"""Judges for sidewinder, for measuring a maze's character, and for designing a level to a brief."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from mazelab.analysis import distances, stats
from mazelab.analysis.measures import measure
from mazelab.core import Cell, Maze, braid, count
from mazelab.exercises import Answer, Fault, Report, check_generator, judge, own_work, show
from mazelab.exercises.wording import described
from mazelab.run import generate, solve

ACROSS, DOWN = (0, 1), (1, 0)


@judge
@own_work()
def sidewinder(sidewinder: Answer) -> Report:
    """sidewinder(maze, rng) gives each run but the top row one door upward, chosen at random."""
    report = check_generator(sidewinder.function, like="sidewinder")
    unexplained = report.problem in ("unreachable", "loop") and not report.hint
    if unexplained and (bad := _bad_run(report.maze, report.name)):
        return replace(report, message=bad[0], marks=bad[1])
    if not report:
        return report
    doors = set()  # The length of a run, and the place of its door.
    for seed in range(8):
        sidewinder(maze := Maze(10, 12), Random(seed))
        if bad := _bad_run(maze, report.name):
            raise Fault("wrong-kind", bad[0], marks=bad[1], ends=False)
        doors |= {(len(run), run.index(up[0])) for run, up in _runs(maze) if up}
    if unused := [place for place in range(3) if (3, place) not in doors]:
        which = "first", "middle", "last"
        message = (
            f"In 8 mazes of 10×12, no run of three cells had its door in its {which[unused[0]]}"
        )
        raise Fault("wrong-kind", f"{message} cell.", ends=False)
    return report


def _runs(maze: Maze) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """The cells of each run, and those of them that have a door to the row above."""
    run = []
    for row, col in maze.cells():
        run.append((row, col))
        if (row, col + 1) not in maze.exits((row, col)):
            yield run, [(r, c) for r, c in run if (r - 1, c) in maze.exits((r, c))]
            run = []


def _bad_run(maze: Maze, name: str) -> tuple[str, dict[str, list[Cell]]] | None:
    """A sentence on the first run that breaks the rules, and its cells."""
    for run, doors in _runs(maze):
        said, (row, col) = f"On {described(maze)}, `{name}`", run[-1]
        if row == 0 and len(run) < maze.cols:
            return f"{said} left a wall in the top row, after {(row, col)}.", {"the run": run}
        if row > 0 and len(doors) != 1:
            place = f"at {run[0]}" if len(run) == 1 else f"from {run[0]} to {run[-1]}"
            number = count(len(doors), "door") if doors else "no door"
            return f"{said} gave the run {place} {number} to the row above.", {"the run": run}
    return None


@judge
def longest_view(longest_view: Answer) -> str:
    """longest_view(maze) is the most moves that can be made in a straight line."""
    shapes = (1, 3), (3, 1), (1, 1), (2, 2), (3, 4), (5, 4), (6, 7)
    mazes = [generate(*shape, "kruskal", seed=seed) for shape, seed in product(shapes, range(6))]
    mazes += [Maze(2, 3), *map(braid, mazes[-3:])]
    for maze in mazes:
        view = max(_views(maze, ACROSS, DOWN), key=len)
        got, wanted = longest_view(maze.read_only()), len(view) - 1
        if got != wanted:
            message = f"`{longest_view.call}` returned `{show(got)}`, but the answer is {wanted}."
            results = [show(longest_view.attempt(each.read_only()).result) for each in mazes]
            hints = (
                hint
                for hint, mistake in _MISTAKEN_VIEWS.items()
                if results == [show(mistake(each)) for each in mazes]
            )
            marks = {"longest view": view}
            raise Fault("wrong-length", message, next(hints, None), maze=maze, marks=marks)
    return "It found the longest view in every maze, across or down."


def _views(maze: Maze, *directions: Cell) -> Iterator[list[Cell]]:
    """The cells that can be seen from each cell, in each direction."""
    for cell, (down, right) in product(maze.cells(), directions):
        view = [cell]
        while (ahead := (view[-1][0] + down, view[-1][1] + right)) in maze.exits(view[-1]):
            view.append(ahead)
        yield view


def _most_moves(maze: Maze, *directions: Cell) -> int:
    return max(map(len, _views(maze, *directions))) - 1


def _most_in_a_line(maze: Maze) -> int:
    lines = Counter((a[0], None) if a[0] == b[0] else (None, a[1]) for a, b in maze.passages())
    return max(lines.values(), default=0)


# A hint is given if the answer agrees with its mistake on every maze.
_MISTAKEN_VIEWS: dict[str, Callable[[Maze], int]] = {
    "It is always 1 too high. Count moves, not cells.": lambda maze: (
        _most_moves(maze, ACROSS, DOWN) + 1
    ),
    "It finds the views across, but never one down.": lambda maze: _most_moves(maze, ACROSS),
    "It finds the views down, but never one across.": lambda maze: _most_moves(maze, DOWN),
    "It sees through walls. `neighbors` ignores them, and `exits` does not.": lambda maze: (
        max(maze.shape) - 1
    ),
    "It adds up a whole row or column. Start the count again after each wall.": _most_in_a_line,
    "It looks only from (0, 0). A view may begin at any cell.": lambda maze: max(
        len(view) - 1 for view in _views(maze, ACROSS, DOWN) if view[0] == (0, 0)
    ),
}


@judge
def heist_level(level: Any) -> Report:
    """A 12×18 maze with a long route, a choice of routes, few dead ends and many decoys."""
    if not isinstance(level, Maze):
        raise Fault("not-a-maze", "The level must be a maze, such as `ml.generate` returns.")
    if (level.shape, level.start, level.goals) != ((12, 18), (0, 0), ((11, 17),)):
        message = "The level must have 12 rows and 18 columns, and run from (0, 0) to (11, 17)."
        raise Fault("wrong-frame", message, maze=level)
    distance = distances(level)
    if cut_off := [cell for cell in level.cells() if distance[cell] < 0]:
        message = f"{cut_off[0]} cannot be reached from the start."
        raise Fault("unreachable", message, maze=level, marks={"cut off": cut_off})
    found = measure(level, max_routes=4)
    moves, decoys = found.route_length or 0, found.difficulty or 0
    demands = [
        (found.dead_ends <= 18, f"`dead_ends` is {found.dead_ends}, and may be at most 18"),
        (found.routes >= 4, f"`routes` is {found.routes}, and must be at least 4"),
        (moves >= 60, f"`route_length` is {moves}, and must be at least 60"),
        (decoys >= 100, f"`difficulty` is {decoys}, and must be at least 100"),
    ]
    route = solve(level, "bfs")
    if unmet := [fact for met, fact in demands if not met]:
        hint = None
        if found.dead_ends > found.cells / 5:  # Twice as many as long corridors leave.
            hint = "Over a fifth of its cells are dead ends. Begin with long corridors."
        elif not stats(level).loops:
            hint = "It has no loop, and a second route needs one. `ml.braid` makes loops."
        message = f"The brief is not met yet: {'; '.join(unmet)}."
        raise Fault("off-brief", message, hint, maze=level, route=route)
    message = (
        f"The brief is met: {moves} moves, a choice of routes, "
        f"{found.dead_ends} dead ends and {decoys} decoys."
    )
    return Report(message, maze=level, route=route)
