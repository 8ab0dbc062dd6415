"""`check_generator`: is the maze perfect, random, repeatable, and of the right kind?"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from mazelab.core import Maze, TileGrid
from mazelab.core.inputs import flag, look_up
from mazelab.exercises.generators.faults import carving_fault
from mazelab.exercises.generators.hints import ANOTHER_MAZE, SLIPS
from mazelab.exercises.generators.likeness import require_likeness
from mazelab.exercises.judging.check import examine, require_function
from mazelab.exercises.kit.outcomes import Verify, evidence, require
from mazelab.exercises.kit.slips import Slip, Slips
from mazelab.exercises.report import Fault, Report
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run
from mazelab.exercises.solvers.maze_cases import other_shapes
from mazelab.run.registry import GENERATORS

# Rows, columns and how many seeds.
_SIZES = [(1, 1, 1), (1, 2, 3), (2, 1, 3), (1, 3, 4), (3, 1, 4), (2, 2, 12), (2, 3, 12), (3, 2, 12)]
_SIZES += [(1, 8, 2), (8, 1, 2), (3, 3, 12), (3, 4, 8), (4, 3, 8), (4, 4, 8), (5, 7, 4), (8, 6, 2)]
_SIZES += [(13, 21, 1)]
SMALL = 50  # Cells. Only such mazes are run again.
SLOW = 12_000  # With more work than this on a small maze, a large one keeps the learner waiting.
SEEDS = 16
MOST_TRIALS = 40  # The cases on which a hint is tried.

FROM_RNG = "Make every random choice with `rng`, as in `rng.choice(cells)`."
NEVER_DRAWS = Slip("never-draws", f"It never uses the `rng` that it is given. {FROM_RNG}")
GLOBAL_RANDOM = Slip(
    "global-random", f"It uses `random` or `numpy.random`, which ignore the seed. {FROM_RNG}"
)
FIXED_SEED = Slip(
    "fixed-seed", "It gives `rng` a fixed seed. `rng` already has a seed, so use it as it is."
)
DRAWS_UNUSED = Slip(
    "draws-unused",
    "It uses `rng`, but the random results do not change what it carves. If it calls `shuffled` or "
    "`sample`, keep the new list that they return.",
)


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
        raise ValueError("Tiles are always square. Choose shapes=True or tiles=True, not both.")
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
                yield Case(TileGrid.solid(rooted) if tiles else rooted, Random(seed))


def _judge(like: str | None, shapes: bool, tiles: bool, carver: Answer) -> Report:
    typical = require_generator(carver, _cases(shapes, tiles))
    message = (
        "Every maze was perfect. The same seed always gave the same maze, and different seeds gave "
        "different mazes."
    )
    if like:
        with carver.while_it_finishes(f"the comparison with `{like}`"):
            require_likeness(carver, like, tiles)
            message += f" They are the kind of maze that `{like}` makes."
    return Report(message, trace=typical.record)


def require_generator(
    answer: Answer,
    cases: Iterable[Case],
    verify: Verify | None = None,
    slips: Slips = (),
    *,
    whole: bool = True,
) -> Run:
    """In each case (maze, rng, ...), the answer must carve no cycle, and obey its seed.

    If `whole`, every cell must be joined to a root. `verify` is as in `require_valid`. This returns
    the last small run, whose case must also give other mazes with other seeds.

    >>> import mazelab as ml
    >>> from mazelab.exercises import judge, samples
    >>> @judge
    ... def any_tree(answer):
    ...     require_generator(answer, samples.blanks([(2, 3)]))
    ...     return "It carves perfect mazes."
    >>> ml.check("any_tree", lambda maze, rng: None).problem
    'unreachable'
    """
    cases, runs = list(cases), list[Run]()
    small = [case for case in cases if len(case.maze.cells()) <= SMALL]
    diagnose = partial(carving_fault, verify, whole)
    slips = [ANOTHER_MAZE, *slips, *SLIPS]
    trials = small[:: len(small) // MOST_TRIALS + 1]

    def sound_run(case: Case) -> Run:
        return require(answer, [case], diagnose, slips, trials)[0]

    with answer.while_it_finishes():
        for case in cases:
            if case not in small and runs and runs[-1].work > SLOW:
                answer.session.untried.append("It is slow, so the largest maze was not tried.")
                break
            runs.append(sound_run(case))
    runs = [run for run in runs if run.case in small] or runs
    for run in runs:
        if sound_run(run.case).maze != run.maze:
            raise _not_seeded(answer, runs[-1].case)
    # In a corridor, there is only one maze to make.
    roomy = [run for run in runs if len(run.maze.neighbors(run.maze.cells()[0])) > 1]
    if roomy:
        _require_variety(sound_run, roomy[-1])
    return (roomy or runs)[-1]


def _not_seeded(answer: Answer, case: Case) -> Fault:
    """Draws from the system cannot be repeated, so the report shows no maze."""
    run, again = answer.afresh(case), answer.afresh(case)  # With the global generators alike.
    slip = NEVER_DRAWS if _never_draws(run) else None
    if run.maze == again.maze:
        slip = GLOBAL_RANDOM
    message = f"Given the same seed twice, `{run.name}` carved two different mazes."
    return Fault("not-seeded", message, slip, maze=None)


def _never_draws(run: Run) -> bool:
    return bool(run.arguments[1].getstate() == run.case.arguments[1].getstate())


def _require_variety(sound_run: Callable[[Case], Run], typical: Run) -> None:
    maze, _, *rest = typical.case.arguments
    runs = []
    for seed in range(SEEDS):
        runs.append(sound_run(Case(maze, Random(seed), *rest, ends=typical.case.ends)))
        if runs[-1].maze != typical.maze:
            return
    slip = DRAWS_UNUSED
    if all(map(_never_draws, runs)):
        slip = NEVER_DRAWS
    elif len({run.arguments[1].getstate() for run in runs}) == 1:
        slip = FIXED_SEED
    message = f"{typical.subject} made the same maze with each of {SEEDS} different seeds."
    raise Fault("not-random", message, slip, **evidence(typical))
