"""Judges for when to mark a cell: in two carvers, and in walks through mazes with cycles."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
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
    Run,
    Slip,
    as_route,
    check_generator,
    judge,
    own_work,
    require_fair,
    require_generator,
    require_items,
    require_legal,
    require_valid,
    rules,
    samples,
    show,
)


def _wall(item: Any) -> tuple[Any, ...]:
    a, b = sorted(map(tuple, item))
    return a, b


def _lists_stale_walls(run: Run, blank: Maze, rng: Random) -> None:
    said = f"made the right maze, but returned `{show(run.result)}`"
    if not isinstance(run.result, Iterable):
        raise Fault("no-evidence", f"{said}, not a list of walls")
    # Each standing wall was fresh from the side that was reached first, and from that side only.
    carved = Counter(run.maze.passages())
    stale = Counter(samples.hall(*blank.shape).passages()) - carved
    try:
        listed = Counter(map(_wall, run.result))
    except (TypeError, ValueError):
        raise Fault("wrong-walls", f"{said}. A wall is a pair of cells") from None
    hint = None
    if stale and listed == carved + stale + stale:
        hint = Slip(
            "every-visited-neighbor",
            "It lists a wall for every visited neighbour. List a wall only if the neighbour "
            "was in `fresh`, but was already visited when the `for` loop reached it.",
        )
    elif stale and listed == carved + stale:
        hint = Slip(
            "every-fresh-wall",
            "It lists a wall for every cell in `fresh`. Leave out the walls that you carve.",
        )
    if listed != stale:
        what = f"{said}. The walls that became stale are `{show(list(stale))}`"
        raise Fault("wrong-walls", what, hint, wall_marks={"became stale": list(stale)})


def _require_root(carver: Answer) -> None:
    demand = "Each carve must add one cell to the tree that grows from `maze.root`"
    require_legal(carver, samples.blanks([(2, 3), (4, 5)]), rules.growing, "wrong-root", demand)


@judge
@own_work("grow", "mark_on_push")
def tunnel(tunnel: Answer) -> Report:
    """tunnel(maze, rng) carves depth first, by recursion, and returns the stale walls."""
    if not (report := check_generator(tunnel.function, like="recursive_backtracker")):
        return report
    if tunnel.attempt(Maze(1, 12), Random(0)).deepest < 10:
        message = f"`{tunnel.name}` makes the right mazes, but not by recursion."
        raise Fault("not-recursive", message, maze=None)
    require_valid(tunnel, samples.blanks([(2, 2), (1, 3), (2, 3), (4, 5)]), _lists_stale_walls)
    _require_root(tunnel)
    return replace(report, message="It carves depth first, and returns all the stale walls.")


BY_CELLS = [
    Slip(
        "carves-outside",
        "One of its carves joined two cells, and neither of them was in the maze at the time.",
        when=lambda run: (
            ml.stats(run.maze).passages >= len(Case(run.maze, run.case.start).distances)
        ),
        problem="unreachable",
    ),
    Slip(
        "never-joins",
        "It carves only from the root, and then it reaches a cell with no neighbour in the maze. "
        "After you carve to a cell, add that cell to the set of cells that are in the maze.",
        when=lambda run: (
            "is empty" in str(run.error)
            and run.moves
            and all(run.case.start in wall for wall in run.moves)
        ),
    ),
    Slip(
        "listed-twice",
        "A cell joins the frontier twice, so it is carved into twice. "
        "Keep a set of the cells that have joined the frontier.",
        when=lambda run: (
            max(Counter(cell for _, cell, _ in run.record(quietly=True).changes("take")).values())
            > 1
        ),
        problem="loop",
    ),
]


@judge
@own_work()
def prim_by_cells(prim_by_cells: Answer) -> Report:
    """prim_by_cells(maze, rng) is Prim with a frontier of cells."""
    cases = samples.blanks([(1, 2), (1, 3), (2, 2), (2, 3), (3, 3), (4, 5)])
    require_generator(prim_by_cells, cases, slips=BY_CELLS)
    report = check_generator(prim_by_cells.function, like="cell_prim")
    if report.problem in (None, "wrong-kind"):
        _require_root(prim_by_cells)
        cases = samples.blanks([(10, 10)], 16)
        require_fair(prim_by_cells, cases, rules.by_cells, "wrong-kind", like="cell_prim")
    return report


def _walks() -> Iterator[Case]:
    """Mazes, each with a cell to start from, which is seldom the maze's own start."""
    for rows, cols in (1, 1), (1, 3), (2, 2), (2, 3), (3, 3), (4, 5):
        perfect, halved = ml.generate(rows, cols, seed=1), samples.hall(rows, cols)
        for row in range(rows if cols > 1 else 0):
            halved.build((row, cols // 2 - 1), (row, cols // 2))
        kinds = perfect, samples.hall(rows, cols), ml.braid(perfect), halved, Maze(rows, cols)
        for maze, start in product(kinds, [(0, 0), (rows // 2, cols // 2)]):
            maze.start = 0, cols - 1
            yield Case(maze, start)


def _repeats(run: Run) -> set[Cell]:
    return {cell for cell in run.result if run.result.count(cell) > 1}


def _throws_away(run: Run) -> bool:
    """Whether a recording shows a marked cell passed over, though it was never entered."""
    trace = run.record(quietly=True)
    marked, dropped = ({cell for _, cell, _ in trace.changes(kind)} for kind in ("mark", "discard"))
    return bool(marked & dropped - set(run.moves))


LISTING = [
    Slip(
        "start-unmarked",
        "Only the start is repeated. Mark it at the beginning, "
        "so that its neighbours do not add it to the frontier again.",
        when=lambda run: _repeats(run) == {run.case.start} and run.looked == run.result,
    ),
    Slip(
        "found-twice",
        "Two neighbours both added that cell to the frontier, "
        "and the function listed it each time that it was removed.",
        when=lambda run: run.looked == run.result and ml.stats(run.maze).loops,
        problem="repeated",
    ),
    Slip(
        "lists-stale-entry",
        "It expands that cell only once, but lists it more than once. "
        "Add a cell to your list at the same time as you expand it, after any re-check.",
        when=lambda run: all(run.looked.count(cell) == 1 for cell in _repeats(run)),
        problem="repeated",
    ),
    Slip(
        "marks-early",
        "A cell is marked before it is removed from the frontier, so the re-check skips it.",
        when=_throws_away,
        problem="missing",
    ),
]


def _require_each_once(walk: Answer) -> list[Run]:
    return require_items(
        walk,
        _walks(),
        lambda *given: Case(*given).distances,
        lambda *_: ("through-wall", "cannot be reached from the start"),
        LISTING,
    )


@judge
@own_work()
def list_reachable(list_reachable: Answer) -> str:
    """list_reachable(maze, start) lists and expands each reachable cell once, in any order."""

    def expands_once(run: Run, *_: Any) -> None:
        if as_route(run.result) is None:
            raise Fault("wrong-type", "not a list of cells")
        for cell in run.moves:
            if (times := run.looked.count(cell)) > 1:
                what = f"which is right, but it expanded {cell} a total of {times} times"
                raise Fault("repeated-work", what, marks={"expanded again": [cell]})

    hint = (
        "This happens only in a maze with a cycle, where two neighbours can add the same cell "
        "to the frontier. Fix the marking, so that `maze.exits` is called once for each cell."
    )
    _require_each_once(list_reachable)
    require_valid(
        list_reachable,
        _walks(),
        expands_once,
        [Slip("found-twice", hint, when=lambda run: ml.stats(run.maze).loops)],
    )
    return "It listed every reachable cell exactly once, in mazes with and without cycles."


ORDERS = [
    Slip(
        "oldest-first",
        "It removes the oldest cell, as a queue does. Pop the newest cell instead.",
        rule=rules.oldest,
    ),
    Slip(
        "keeps-its-place",
        "When a neighbour is already in the stack, it is not pushed again. "
        "So it stays lower down, and is popped too late.",
        rule=rules.newest_first_found,
    ),
]


@judge
@own_work()
def depth_first_order(depth_first_order: Answer) -> str:
    """depth_first_order(maze, start) lists the cells as a depth-first walk first enters them."""
    for run in _require_each_once(depth_first_order):
        if (order := as_route(run.result)) is None:
            raise Fault("wrong-type", f"`{run.call}` gave `{show(run.result)}`, not a list.")
        if order[0] != run.case.start:
            hint = "It enters the start first, but lists it last. List cells as you enter them."
            message = f"`{run.call}` gave `{show(order)}`, which does not begin with the start."
            raise Fault(
                "wrong-order",
                message,
                hint if order[-1:] == run.moves[:1] else None,
                maze=run.maze,
                ends=False,
            )
    demand = "A depth-first walk continues from the newest cell that has an unvisited exit"
    require_legal(
        depth_first_order,
        _walks(),
        rules.newest,
        "not-depth-first",
        demand,
        ORDERS,
        moves=lambda run: map(tuple, run.result),
    )
    return "It always went deeper when it could, and backtracked only when it had to."
