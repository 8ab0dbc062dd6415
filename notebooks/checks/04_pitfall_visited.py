"""Judges for when to mark a cell: in two carvers, and in walks through mazes with loops."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from mazelab.analysis import reachable_cells
from mazelab.exercises import Answer, Fault, Report, as_route, check_generator, judge, show
from mazelab.exercises.solver_cases import inner_walls
from mazelab.exercises.wording import count
from mazelab.generators.braiding import braid
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.run import generate
from mazelab.shapes import hall


@judge
def tunnel(tunnel: Answer) -> Report:
    """tunnel(maze, rng) carves depth first, by recursion, and returns the walls that went stale."""
    report = check_generator(tunnel.function, like="recursive_backtracker")
    if report and tunnel.attempt(Maze(1, 12), Random(0)).deepest < 10:
        message = f"`{tunnel.name}` makes the right mazes, but no longer by recursion."
        raise Fault("not-recursive", message, "Keep `dig`, and mend it.", maze=None)
    if report:
        for rows, cols in (2, 2), (1, 3), (2, 3), (4, 5):
            _require_stale_walls(tunnel, Maze(rows, cols))
    hint = report.hint
    if report.problem == "loop":
        hint = "The far cell was unvisited when the code last asked. How long ago was that?"
    elif report.problem == "wrong-kind" and hint is None:
        hint = "A cell that is marked before the miner arrives is closed to every other corridor."
    return replace(report, hint=hint)


def _require_stale_walls(tunnel: Answer, maze: Maze) -> None:
    result = tunnel(maze, Random(0))
    said = f"The mazes are right, but `{tunnel.name}` returned `{show(result)}`"
    if result is None:
        hint = "Note each `(cell, neighbor)` from `fresh` that you do not carve, and return them."
        raise Fault("no-evidence", f"{said}, not a list of walls.", hint, ends=False)
    # Each standing wall was fresh from the side that was reached first, and from that side only.
    stale = sorted(set(inner_walls(maze)) - set(maze.passages()))
    if sorted(tuple(sorted(map(tuple, wall))) for wall in result) != stale:
        message = f"{said}, and here the walls that went stale are `{show(stale)}`."
        hint = "A wall is stale if its far cell was unvisited on arrival, but visited by its turn."
        raise Fault("wrong-walls", message, hint, wall_marks={"went stale": stale}, ends=False)


@judge
def prim_by_cells(prim_by_cells: Answer) -> Report:
    """prim_by_cells(maze, rng) is Prim with a frontier of cells."""
    report = check_generator(prim_by_cells.function, like="cell_prim")
    maze = report.maze
    if report.problem == "unreachable" and isinstance(maze, Maze):
        if any(maze.exits(cell) for cell in report.marks.get("cut off", ())):
            hint = "The cut-off cells are joined to each other. Was either in the maze at the time?"
            return replace(report, hint=hint)
    elif report.problem == "loop":
        return replace(report, hint="Can a cell join the frontier twice, and so get two ways in?")
    elif report.raised is IndexError:
        hint = "If `ways_in` was empty: is each cell recorded as in the maze, once it is joined?"
        return replace(report, hint=hint)
    return report


@judge
def list_reachable(list_reachable: Answer) -> str:
    """list_reachable(maze, start) lists and looks round each reachable cell once, in any order."""
    for maze in _mazes():
        cells = _listing(list_reachable, maze)
        if (run := list_reachable.last_run).looks > len(cells):
            raise Fault(
                "repeated-work",
                f"The list is right, but `{run.call}` asked for exits {run.looks} times, "
                f"to find {count(len(cells), 'cell')}.",
                "A cell that is taken twice sends its neighbours round twice, and on a large maze "
                "the repeats multiply. Mend the marking, not the finished list.",
                ends=False,
            )
    return "It listed every reachable cell exactly once, with loops and without."


@judge
def depth_first_order(depth_first_order: Answer) -> str:
    """depth_first_order(maze, start) lists the cells as a depth-first walk first enters them."""
    for maze in _mazes():
        order = _listing(depth_first_order, maze)
        if order[0] != maze.start:
            message = f"`{depth_first_order.call}` begins with {order[0]}, not with the start."
            raise Fault("wrong-order", message, "List a cell on entering it, not on leaving.")
        trail, seen = [maze.start], {maze.start}
        for cell in order[1:]:
            while not (onward := [each for each in maze.exits(trail[-1]) if each not in seen]):
                trail.pop()
            if cell not in onward:
                raise Fault(
                    "not-depth-first",
                    f"`{depth_first_order.call}` gave `{show(order)}`. It went to {cell} while "
                    f"{trail[-1]} still had a way on, to {onward[0]}.",
                    f"Nobody had entered {onward[0]} yet. Why was it not on top of the stack?",
                    route=trail,
                    marks={"went here": [cell], "passed over": onward, "start": [maze.start]},
                    ends=False,
                )
            trail.append(cell)
            seen.add(cell)
    return "It always went deeper when it could, and backed up only when it had to."


def _mazes() -> Iterator[Maze]:
    for rows, cols in (1, 1), (1, 3), (2, 2), (2, 3), (3, 3), (4, 5):
        perfect = generate(rows, cols, seed=1)
        kinds = perfect, hall(rows, cols), braid(perfect), Maze(rows, cols)
        for maze, start in product(kinds, [(0, 0), (rows // 2, cols // 2)]):
            maze.start = start
            yield maze


def _listing(walk: Answer, maze: Maze) -> list[Cell]:
    """The walk's result, if it holds each reachable cell once."""
    result = walk(maze.read_only(), maze.start)
    said, cells = f"`{walk.call}` gave `{show(result)}`", as_route(result)
    if cells is None:
        raise Fault("wrong-type", f"{said}, not a list of cells.")
    wanted = reachable_cells(maze)
    hint: str | None
    if extra := [cell for cell in cells if cell not in wanted]:
        hint = "`maze.exits` respects walls, and `maze.neighbors` does not."
        raise Fault("through-wall", f"{said}, but {extra[0]} cannot be reached.", hint, ends=False)
    if missing := [cell for cell in wanted if cell not in cells]:
        hint = None
        if not cells:
            hint = "If the start is marked before it is taken, a re-check throws it away."
        elif len(cells) == 1:
            hint = "If cells are marked as they join the list, a re-check throws them all away."
        message = f"{said}, which leaves out {missing[0]}."
        raise Fault("missing", message, hint, marks={"left out": missing}, ends=False)
    if twice := [cell for cell in wanted if cells.count(cell) > 1]:
        hint = "Two neighbours each put it on the waiting list, and nothing stopped the second."
        if twice[0] == maze.start:
            hint = "That is the start. Is it marked before its neighbours look back at it?"
        message = f"{said}, which has {twice[0]} more than once."
        raise Fault("repeated", message, hint, marks={"repeated": twice}, ends=False)
    return cells
