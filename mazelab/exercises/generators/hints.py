"""The slips of generators."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mazelab.core import Cell, Tile
from mazelab.exercises import rules
from mazelab.exercises.generators.faults import cut_off
from mazelab.exercises.kit.common import patching
from mazelab.exercises.kit.slips import Slip, Slips, Trials
from mazelab.exercises.running.run import Run


def _keeping_marks(maze: Any, *_: Any) -> dict[str, Any]:
    """Methods that pass over each cell that has been reached."""
    reached, neighbors, carve = {maze.root}, maze.neighbors, maze.carve

    def carve_once(a: Cell, b: Cell) -> None:
        if not reached.issuperset([a, b]):
            carve(a, b)
        reached.update([a, b])

    return {"carve": carve_once, "neighbors": lambda at: sorted(set(neighbors(at)) - reached)}


def _late_marks(trials: Trials) -> Iterator[Slip]:
    """Whether the marks had missed an end of the carve that closed a loop, or went unheeded."""
    if trials.fault.problem not in ("loop", "joined"):
        return
    trace, roots = trials.run.record(quietly=True), set(trials.run.case.ends)
    name, reached, marked, late = trace.roles.get("visited"), set(roots), set(), set()
    for kind, cell, other in trace.changes("carve", "mark", "unmark") if name else ():
        if kind == "mark":
            marked.add(cell)
            continue
        ends = {cell, other}
        if kind == "unmark" or not ends & reached or marked - reached - ends:
            return  # These marks do not mean that a cell is in the maze.
        late |= reached - marked
        if not ends <= reached:
            reached |= ends
        elif not late:
            hint = (
                f"{other} and {cell} were both already marked in `{name}`, but it still carved "
                "between them. Test the new cell just before each carve, because the result of an "
                "earlier test may no longer be true."
            )
            yield Slip("no-second-test", hint)
        elif missed := ends & late - roots:
            hint = f"When a passage first reached {min(missed)}, it was not marked in `{name}`."
            yield Slip("marks-late", f"{hint} Mark a cell as soon as you carve into it.")
        elif missed := ends & late:
            hint = (
                f"{min(missed)} is in the maze from the beginning, but it was not marked in "
                f"`{name}`."
            )
            yield Slip("root-unmarked", f"{hint} Mark it before the first carve.")


def _early_marks(trials: Trials) -> Iterator[Slip]:
    run = trials.run
    if trials.fault.problem != "unreachable" or run.case.on_tiles:
        return
    trace, marked, taken = run.record(quietly=True), set(), set()
    sealed = {cell for cell in cut_off(run) if not run.maze.exits(cell)}
    for kind, cell, entry in trace.changes("mark", "take", "discard"):
        if kind == "take":
            taken |= {cell, entry.origin}
        elif kind == "mark":
            marked |= {cell} - taken
        # With nothing carved, a recording cannot tell which end of a wall is the far one.
        elif run.case.start in marked and (early := {cell, entry.origin} & marked & sealed):
            hint = (
                f"{min(early)} was marked in `{trace.roles['visited']}` too early, before any "
                "passage reached it. So it was skipped later. Mark a cell when you carve into it."
            )
            yield Slip("marks-early", hint)


def _carves_another(run: Run) -> bool:
    kept = run.result, *run.variables.values()
    others = [each for each in kept if isinstance(each, type(run.maze))]
    return run.maze == run.before and any(each != run.maze for each in others)


def _seals_the_end(run: Run) -> bool:
    grid = run.maze
    sealed = [cell for cell in grid.cells() if not grid.exits(cell)]
    is_corridor = min(grid.shape) == 3  # There the END may seal off all that lies beyond it.
    return grid[grid.goal] is Tile.END and grid.goal in sealed and (is_corridor or len(sealed) == 1)


ANOTHER_MAZE = Slip(
    "another-maze",
    "It carves a different maze. Carve the maze that the function is given.",
    when=_carves_another,
)
SLIPS: Slips = [
    Slip(
        "no-marks",
        "It goes back into cells that are already in the maze. When the check kept it out of those "
        "cells, your code passed the small cases. Mark each cell when you carve into it, and skip "
        "marked cells.",
        cure=patching(_keeping_marks),
        problem="never-ends",
    ),
    _late_marks,
    _early_marks,
    Slip(
        "end-sealed",
        "The goal's tile, END, has walls on all sides, because a generator that enters only WALL "
        "tiles never enters it. If you place END before carving, you must also allow a step into "
        "END.",
        when=_seals_the_end,
        problem="unreachable",
    ),
    Slip(
        "opens-one-tile",
        "Each step must open two tiles: the next cell, and the tile between the two cells. Your "
        "code opens only one of them.",
        when=lambda run: (
            len({sum(tile) % 2 for tile in run.maze.find(Tile.PATH)}) == 1
            or len(run.maze.cells()) == 2
        ),
        problem="unreachable",
    ),
    Slip(
        "never-goes-back",
        "It carves one corridor, and never goes back. From a dead end, it must return to a cell "
        "that still has an unvisited neighbour.",
        rule=rules.where(lambda turn, a, b: not turn.done or a in turn.done[-1]),
        when=lambda run: not set(run.maze.neighbors(run.moves[-1][1])) & set(cut_off(run)),
        problem="unreachable",
    ),
    Slip(
        "carves-from-last-cell",
        "It always carves from the cell that it entered last, even after a dead end. Carve from "
        "the neighbour that found the next cell.",
        when=lambda run: run.passages and all(a[1] == b[0] for a, b in pairwise(run.carves)),
        problem="bad-carve",
    ),
    Slip(
        "mixes-rows-and-columns",
        "It fails only when the numbers of rows and columns are different.",
        only=lambda maze, *_: maze.rows != maze.cols,
    ),
    Slip(
        "wrong-root",
        "It fails only when `maze.root` is not the first cell.",
        only=lambda maze, *_: maze.root != maze.cells()[0],
    ),
]
