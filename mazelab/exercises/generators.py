"""`check_generator`: is the maze perfect, random, repeatable, and of the right kind?"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from mazelab.exercises import likeness
from mazelab.exercises.answers import Answer
from mazelab.exercises.generator_faults import Case, as_cells, carving_fault, record_carving
from mazelab.exercises.generator_hints import end_is_sealed, idle_carves
from mazelab.exercises.judging import examine, require_function
from mazelab.exercises.mending import explain_by_mending, reshuffled_list
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.running import Run
from mazelab.exercises.solver_cases import other_shapes
from mazelab.exercises.state import leaving_no_trace
from mazelab.exercises.wording import described
from mazelab.generators import GENERATORS
from mazelab.inputs import look_up
from mazelab.maze import Maze
from mazelab.recording.replay import storage
from mazelab.tiles import tile_of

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
            first = None
            if run.carves and not tiles and run.carves[0][0] in blank:
                first = blank.cell(run.carves[0][0])
            return likeness.Sample(as_cells(run.maze), first, run.work, _evidence(run, case))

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
        mendable = fault.problem != "too-slow" and "trace" in fault.details
        if mendable and explain_by_mending(fault, carver, run, partial(_passes, case)):
            raise fault
        if fault.problem == "loop":
            fault.hint = _loop_hint(carver, case) or fault.hint
        elif end_is_sealed(run.maze, fault.details.get("marks", {}).get("cut off", [])):
            larger = Case(Maze(3, 3), 0, tiles=True)  # Here the end is not the only other cell.
            fault.hint = (carving_fault(carver.attempt(*larger.arguments()), larger) or fault).hint
        elif fault.problem not in ("never-ends", "too-slow") and "trace" in fault.details:
            fault.hint = _circumstances(carver, case) or fault.hint
    raise fault


def _passes(case: Case, fresh: Callable[[], Answer]) -> bool:
    """Whether it makes perfect mazes, in this case and in some of middling size."""
    sizes = (1, 1), (1, 3), (2, 2), (3, 4), (5, 5), (6, 5)
    others = (
        Case(Maze(*size), seed, case.tiles) for size in sizes[case.tiles :] for seed in range(4)
    )
    return not any(
        carving_fault(fresh().attempt(*each.arguments()), each) for each in (case, *others)
    )


def _evidence(run: Run, case: Case) -> dict[str, Any]:
    return {"maze": run.maze, "printed": run.printed, "trace": partial(record_carving, run, case)}


def _loop_hint(carver: Answer, case: Case) -> str | None:
    """Tell the causes of loops apart by how many a larger maze gets."""
    run = carver.attempt(*Case(Maze(5, 5), 0, case.tiles).arguments())
    if run.error:
        return None
    idle = idle_carves(run)
    if re.search(r"\b(find|union)\w*\(", run.source):
        return (
            "Carve only if the two cells have different roots, and then join the roots "
            "themselves, not the cells."
        )
    if 0 < len(idle) <= 2 and all(run.before.root in (a, b) for _, a, b, _ in idle):
        return "The extra passage leads back into the root. Is it marked as visited at the outset?"
    if len(as_cells(run.maze).passages()) == 40:
        return (
            "On a 5×5 maze every inner wall falls, so no wall is ever turned down. Just before "
            "carving, check that the far cell is still unvisited; just after, mark it."
        )
    if idle and re.search(r"visited|seen", run.source):
        return (
            "A cell was carved into twice. Either it is marked too late, or another passage "
            "reached it after it was last checked. Check, carve and mark in one go."
        )
    return None


def _circumstances(carver: Answer, case: Case) -> str | None:
    """Name what is special about the failing maze, if plainer ones go well."""

    def works(*blanks: Maze) -> bool:
        cases = [Case(blank, seed, case.tiles) for blank in blanks for seed in range(6)]
        return not any(carving_fault(carver.attempt(*each.arguments()), each) for each in cases)

    blank = case.blank
    if blank.rows * blank.cols > 50:
        return "Smaller mazes went well. Look for a fixed limit, or a number that overflows."
    if not works(Maze(3, 3), Maze(4, 4)):
        return None
    if blank.grid.name != "square" or not blank.mask.all():
        return "It works on whole rectangles of squares. Rely on `maze.cells` and `maze.neighbors`."
    if blank.root != (0, 0) and works(Maze(*blank.shape)):
        return "It works when the root is the first cell. Use `maze.root` throughout."
    if blank.rows != blank.cols and not works(Maze(3, 4), Maze(4, 3)):
        return "It works on square mazes, so rows and columns may be swapped somewhere."
    if blank.shape == (1, 1):
        return "It works on larger mazes. A single cell has no neighbours, and nothing to carve."
    if min(blank.shape) == 1:
        return "It works on wider mazes. Allow for one that is a single row or column."
    return None


def _not_seeded(carver: Answer, case: Case, first: Run) -> Fault:
    # Draws from the system cannot be repeated. To give the same report even so, collect every
    # maze that the smallest size can give, and show the first two in a fixed order.
    for trial in Case(Maze(2, 2), 0, case.tiles), Case(Maze(2, 3), 0, case.tiles), case:
        runs = [_sound_run(carver, trial) for _ in range(48)] + [first] * (trial is case)
        by_walls = {storage(run.maze).tobytes(): run for run in reversed(runs)}
        if len(by_walls) > 1:
            break
    ordered = [by_walls[key] for key in sorted(by_walls)]
    run, other = ordered[0], ordered[:2][-1]
    moved = sorted(set(as_cells(run.maze).passages()) - set(as_cells(other.maze).passages()))
    if case.tiles:
        moved = [(tile_of(a), tile_of(b)) for a, b in moved]
    outside = re.search(
        r"\b(?:\w+\.)?random\.\w+|\b(?:System)?Random\(\)|\b(?:secrets|time)\.\w+|\brng\.seed\(\)"
        r"|(?<![.\w])(?:choice|shuffle|randrange|randint|sample)(?=\()",
        run.source,
    )
    hint = f"`{outside[0]}` knows nothing of the seed. " if outside else ""
    return Fault(
        "not-seeded",
        f"Given the same seed twice, `{run.name}` carved {described(run.before)} in two ways.",
        f"{hint}Draw every random choice from `rng`, as in `rng.choice(cells)`.",
        wall_marks={"closed the other time": moved},
        **_evidence(run, trial),
    )


def _require_variety(carver: Answer, tiles: bool, size: tuple[int, int]) -> None:
    def constant(rows: int, cols: int) -> tuple[Run, Case] | None:
        cases = [Case(Maze(rows, cols), seed, tiles) for seed in range(16)]
        run = _sound_run(carver, cases[0])
        same = all(_sound_run(carver, case).maze == run.maze for case in cases[1:])
        return (run, cases[0]) if same else None

    if larger := constant(*size):
        run, case = constant(2, 2) or larger
        if re.search(r"^ *(ml\.|rng\.)?(shuffled|sample)\(", run.source, re.M):
            hint = "`shuffled` and `sample` return a new list, and this one is thrown away."
        elif re.search(r"\b(seed|Random)\(\d+\)", run.source):
            hint = "It sets a fixed seed of its own. `rng` arrives seeded, so just draw from it."
        elif run.arguments[1].getstate() == Random(case.seed).getstate():
            hint = "It never draws from `rng`. Let that decide which way to go next."
        else:
            hint = "It draws from `rng`, but what it draws does not affect what it carves."
        message = f"With 16 different seeds, `{run.name}` made {described(run.before)} every time."
        raise Fault("not-random", message, hint, **_evidence(run, case))
