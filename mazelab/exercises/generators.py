"""`check_generator`: is the maze perfect, random, repeatable, and of the right kind?"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import numpy as np

from mazelab.core import Maze, tile_of
from mazelab.core.inputs import flag, look_up
from mazelab.exercises import likeness
from mazelab.exercises.answers import Answer
from mazelab.exercises.generator_faults import (
    Case,
    as_cells,
    carving_fault,
    explain_by_recording,
    record_carving,
)
from mazelab.exercises.generator_hints import (
    carved_pairs,
    constant_hint,
    corridor_hint,
    end_is_sealed,
)
from mazelab.exercises.judging import examine, require_function
from mazelab.exercises.mending import explain_by_mending, reshuffled_list
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.running import Run, Session
from mazelab.exercises.solver_cases import other_shapes
from mazelab.exercises.state import leaving_no_trace, seed_globals
from mazelab.exercises.wording import described
from mazelab.run.registry import GENERATORS

# Rows, columns and how many seeds.
_SIZES = [(1, 1, 1), (1, 2, 3), (2, 1, 3), (1, 3, 4), (3, 1, 4), (2, 2, 12), (2, 3, 12), (3, 2, 12)]
_SIZES += [(1, 8, 2), (8, 1, 2), (3, 3, 12), (3, 4, 8), (4, 3, 8), (4, 4, 8), (5, 7, 4), (8, 6, 2)]
_SIZES += [(13, 21, 1)]


def check_generator(
    function: Callable[..., Any],
    like: str | None = None,
    *,
    shapes: bool = False,
    tiles: bool = False,
) -> Report:
    """Check a function (maze, rng) that should carve a perfect maze.

    `like` names a generator whose character the mazes must share. `shapes` adds hexagons and
    masks. With `tiles`, the function is given a TileGrid that is all WALL.

    >>> import mazelab as ml
    >>> ml.check_generator(lambda maze, rng: maze.carve_all()).problem
    'loop'
    """
    require_function(function)
    if like is not None:
        look_up("generator", like, GENERATORS)
    shapes, tiles = flag("shapes", shapes), flag("tiles", tiles)
    if shapes and tiles:
        raise ValueError("Tiles are square. Choose shapes=True or tiles=True, not both.")
    report = examine(partial(_judge, like, shapes, tiles), function)
    return replace(report, ends=tiles)  # Only on tiles does a generator place the ends.


def _cases(shapes: bool, tiles: bool) -> Iterator[Case]:
    for rows, cols, seeds in _SIZES[tiles:]:  # One tile has no wall to carve it by.
        blanks = [Maze(rows, cols)]
        if shapes and min(rows, cols) > 1 and seeds > 1:
            blanks += other_shapes(rows, cols)
        for blank in blanks:
            cells = blank.cells()
            for seed in range(seeds):
                rooted = blank.copy()
                if seed >= max(seeds // 2, 1):
                    rooted.root = cells[-1 - (seed - seeds // 2) % len(cells)]
                yield Case(rooted, seed, tiles)


def _judge(like: str | None, shapes: bool, tiles: bool, carver: Answer) -> Report:
    work, largest = 0, 0
    with carver.while_it_finishes():
        for case in _cases(shapes, tiles):
            rows, cols = case.blank.shape
            if rows > 10 and work > 12_000:  # The largest maze would keep the learner waiting.
                carver.session.untried.append(f"It is slow, so {rows}×{cols} went untried.")
                break
            run = _sound_run(carver, case)
            work, largest = run.work, max(largest, rows * cols)
            if rows < 10 and _sound_run(carver, case).maze != run.maze:
                if run.deepest > 2 and reshuffled_list(carver, partial(_passes, case)):
                    # A list that outlives the call is the lesser fault, if it also cuts cells off.
                    with leaving_no_trace(carver.session.slots):
                        for seed in range(20):
                            _sound_run(carver, Case(Maze(5, 5), seed, tiles))
                raise _not_seeded(carver, case, run)
            if rows * cols <= 35 and case.seed == 0:
                typical = partial(record_carving, run, case)
    _require_variety(carver, tiles, (4, 5) if largest > 35 else (2, 3))
    message = "Every maze was perfect. One seed always gave one maze, and other seeds gave others."
    if like:

        def sample(blank: Maze, seed: int) -> likeness.Sample:
            case = Case(blank, seed, tiles)
            run = _sound_run(carver, case)
            carves = [] if tiles else list(carved_pairs(run).values())
            return likeness.Sample(as_cells(run.maze), carves, run.work, _evidence(run, case))

        with carver.while_it_finishes(f"its likeness to `{like}`"):
            likeness.require_likeness(like, sample, carver)
            message += f" They have the character of `{like}`."
    return Report(message, trace=typical)


def _sound_run(carver: Answer, case: Case) -> Run:
    """A run that made a perfect maze. Any other ends the check."""
    run = carver.attempt(*case.arguments())
    fault = carving_fault(run, case)
    if fault is None:
        return run
    if fault.problem != "not-attempted":
        fault.details = _evidence(run, case) | fault.details
        if fault.problem != "too-slow" and fault.details["trace"]:
            _explain(fault, carver, run, case)
    raise fault


def _explain(fault: Fault, carver: Answer, run: Run, case: Case) -> None:
    """Add what experiments and a recording show about the fault."""
    if explain_by_mending(fault, carver, run, partial(_passes, case)):
        return
    with leaving_no_trace(carver.session.slots):
        if run.looked and _passes(case, partial(_altered, carver, _blind_to_walls)):
            fault.cause = None
            fault.hint = (
                "`maze.exits` lists only the ways that are open already. With `maze.neighbors` "
                "in its place, it passed the small cases."
            )
            return
    explain_by_recording(fault, run, case)
    if fault.problem == "never-ends":
        return
    if end_is_sealed(run.maze, fault.details.get("marks", {}).get("cut off", [])):
        larger = Case(Maze(3, 3), 0, tiles=True)  # Here the end is not the only other cell.
        if other := carving_fault(again := carver.attempt(*larger.arguments()), larger):
            explain_by_recording(other, again, larger)
            fault.hint = other.hint
    elif fault.problem != "loop" and (fact := _where_it_works(carver, case)):
        fault.message += f" {fact}"
    elif not fault.hint and not case.tiles:
        runs = [carver.attempt(Maze(5, 5), Random(seed)) for seed in range(4)]
        if fault.problem == "loop":
            everything = all(not run.error and len(run.maze.passages()) == 40 for run in runs)
            fault.message += " On a 5×5 maze it opens every inner wall." * everything
        else:
            fault.hint = corridor_hint(runs)


def _altered(carver: Answer, change: Callable[..., Any]) -> Answer:
    """The answer as called through `change(function, maze, rng)`, in a session of its own."""
    session = Session(carver.session.slots)
    session.prepare = carver.session.prepare
    return Answer(partial(change, carver.function), session)


def _blind_to_walls(function: Callable[..., Any], maze: Any, rng: Random) -> None:
    maze.exits = maze.neighbors
    try:
        function(maze, rng)
    finally:
        del maze.exits


def _with_globals_seeded(function: Callable[..., Any], maze: Any, rng: Random) -> list[str]:
    """Returns the names of the global generators that the function drew from."""

    def states() -> dict[str, Any]:
        return {"random": random.getstate(), "numpy.random": np.random.random()}

    seed_globals(0)
    untouched = states()
    seed_globals(0)
    function(maze, rng)
    return [name for name, state in states().items() if state != untouched[name]]


def _passes(case: Case, fresh: Callable[[], Answer]) -> bool:
    """Whether it makes perfect mazes, in this case and in some of middling size.

    They must vary too, as a change that switches off the faulty branch can leave a plain comb.
    """
    sizes = (1, 1), (1, 3), (2, 2), (3, 4), (5, 5), (6, 5)
    others = (
        Case(Maze(*size), seed, case.tiles) for size in sizes[case.tiles :] for seed in range(4)
    )
    mazes = []
    for each in case, *others:
        if carving_fault(run := fresh().attempt(*each.arguments()), each):
            return False
        mazes.append(run.maze)
    return any(maze != mazes[-1] for maze in mazes[-4:])


def _evidence(run: Run, case: Case) -> dict[str, Any]:
    return {"maze": run.maze, "printed": run.printed, "trace": partial(record_carving, run, case)}


def _where_it_works(carver: Answer, case: Case) -> str | None:
    """A sentence on how the failing maze differs from plainer ones, if those go well."""

    def works(*blanks: Maze) -> bool:
        seeds = {*range(6), case.seed}
        cases = [Case(blank, seed, case.tiles) for blank in blanks for seed in seeds]
        return not any(carving_fault(carver.attempt(*each.arguments()), each) for each in cases)

    blank = case.blank
    if blank.rows * blank.cols > 50:
        return "All the smaller mazes were perfect."
    if not works(Maze(3, 3), Maze(4, 4)):
        return None
    if blank.grid.name != "square" or not blank.mask.all():
        return "It works on whole rectangles of square cells." * works(Maze(*blank.shape))
    if blank.root != (0, 0) and works(Maze(*blank.shape)):
        return "It works when `maze.root` is the first cell."
    if blank.rows != blank.cols and not works(Maze(3, 4), Maze(4, 3)):
        return "It works on 3×3 and 4×4, which have as many rows as columns."
    if min(blank.shape) == 1 and works(Maze(3, 4), Maze(4, 3)):
        return "It works on mazes with several rows and columns, such as 3×4."
    return None


def _not_seeded(carver: Answer, case: Case, first: Run) -> Fault:
    # Draws from the system cannot be repeated. To give the same report even so, collect every
    # maze that the smallest size can give, and show the first two in a fixed order.
    for trial in Case(Maze(2, 2), 0, case.tiles), Case(Maze(2, 3), 0, case.tiles), case:
        runs = [_sound_run(carver, trial) for _ in range(48)] + [first] * (trial is case)
        by_walls = {run.maze.storage.tobytes(): run for run in reversed(runs)}
        if len(by_walls) > 1:
            break
    ordered = [by_walls[key] for key in sorted(by_walls)]
    run, other = ordered[0], ordered[:2][-1]
    moved = sorted(set(as_cells(run.maze).passages()) - set(as_cells(other.maze).passages()))
    if case.tiles:
        moved = [(tile_of(a), tile_of(b)) for a, b in moved]
    seeded = _altered(carver, _with_globals_seeded)
    runs = [seeded.attempt(*trial.arguments()) for _ in range(12)]
    hint = None
    if runs[0].result and all(each.maze == runs[0].maze for each in runs):
        hint = f"It draws from `{runs[0].result[0]}`, which knows nothing of the seed. "
    elif run.arguments[1].getstate() == Random(trial.seed).getstate():
        hint = "It never draws from the `rng` that is passed in. "
    return Fault(
        "not-seeded",
        f"Given the same seed twice, `{run.name}` carved {described(run.before)} in two ways.",
        hint and f"{hint}Draw every random choice from `rng`, as in `rng.choice(cells)`.",
        wall_marks={"closed the other time": moved},
        **_evidence(run, trial),
    )


def _require_variety(carver: Answer, tiles: bool, size: tuple[int, int]) -> None:
    def constant(rows: int, cols: int) -> list[Run]:
        runs: list[Run] = []
        for seed in range(16):
            runs.append(_sound_run(carver, Case(Maze(rows, cols), seed, tiles)))
            if runs[-1].maze != runs[0].maze:
                return []
        return runs

    if larger := constant(*size):
        shape = (2, 2) if (smaller := constant(2, 2)) else size
        run, case = (smaller or larger)[0], Case(Maze(*shape), 0, tiles)
        message = f"With 16 different seeds, `{run.name}` made {described(run.before)} every time."
        raise Fault("not-random", message, constant_hint(larger), **_evidence(run, case))
