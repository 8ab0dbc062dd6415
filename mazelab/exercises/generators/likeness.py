"""Whether perfect mazes have the character of a named generator.

Only finished mazes are measured, and every measure ignores turning and mirroring, so it does not
matter in which order a learner takes rows, columns or neighbours.
"""

from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazelab.analysis import exit_counts
from mazelab.core import Cell, Maze, TileGrid
from mazelab.exercises.generators.faults import as_cells, carving_fault
from mazelab.exercises.generators.hints import SLIPS
from mazelab.exercises.kit.kinds import kind_slips
from mazelab.exercises.kit.order import explained
from mazelab.exercises.kit.outcomes import evidence, require
from mazelab.exercises.report import Fault
from mazelab.exercises.running.answers import Answer
from mazelab.exercises.running.case import Case
from mazelab.exercises.running.run import Run
from mazelab.run.registry import GENERATORS

SIDE = 10
ROUNDS = (16, 40, 100)  # More mazes are made only while the verdict is in doubt.
MAX_WORK = 600_000  # A slow function is judged on fewer mazes, and so more leniently.


class Measure(NamedTuple):
    sentence: str  # For the learner's mean and the usual one.
    slack: float  # A difference this small never counts.


MEASURES = [
    Measure("{:.1%} of the cells are dead ends, not {:.1%}", 0.005),
    Measure("{:.0%} of the cells are in straight corridors, not {:.0%}", 0.015),
    Measure(
        "routes from the best starting cell are {:.1f} moves longer than with no walls, not {:.1f}",
        0.3,
    ),
    Measure(
        "{:.0%} of the passages go in the more common direction (across or down), not {:.0%}", 0.03
    ),
    Measure("{:.1f} of the four sides are one unbroken corridor, not {:.1f}", 0.3),
    Measure("{:.0%} have a wall from side to side with only one gap, not {:.0%}", 0.25),
]
PLAIN_TO_SEE = 0.025  # A difference in the share of dead ends.
DEAD_ENDS, GRAIN = 0, 3  # Places in MEASURES.

# These names stand for families, in which a probability or a rule is the author's to choose.
_EXTRA_SLACK = {
    "division": [0.07, 0.2, 3, 0.1, 1, 0],
    "eller": [0.06, 0.12, 3, 0.2, 1, 0.5],
    "growing_tree": [0.03, 0.1, 1, 0, 0.5, 0.2],
    "hunt_and_kill": [0.02, 0.04, 2, 0.02, 0, 0.1],
    "sidewinder": [0.03, 0.08, 1, 0.12, 0, 0.2],
}
# Whose mazes set the range. Wilson's have the same distribution as Aldous-Broder's, sooner.
_MODELS = {"aldous_broder": ["wilson"], "growing_tree": ["growing_tree", "backtracker", "prim"]}


def require_likeness(carver: Answer, like: str, tiles: bool) -> None:
    """Raise a Fault if the mazes are clearly not of the named kind."""
    blank = TileGrid.solid(Maze(SIDE, SIDE)) if tiles else Maze(SIDE, SIDE)

    def sample(seed: int) -> Run:
        case = Case(blank, Random(seed))
        (run,) = require(carver, [case], partial(carving_fault, None, True), SLIPS)
        if run.moves and blank.root not in run.moves[0]:  # It has a root of its own.
            case.ends = run.moves[0][:1]
        return run

    runs = [sample(0)]
    rounds = [size for size in ROUNDS if size * runs[0].work < MAX_WORK] or [6]
    rows: list[list[float]] = []
    slack = np.add([each.slack for each in MEASURES], _EXTRA_SLACK.get(like, 0))
    doubt = np.full(len(MEASURES), 1.5)
    if like in ("prim", "cell_prim"):  # Only a few dead ends tell these two apart.
        doubt[DEAD_ENDS] = 0.5
    for size in rounds:
        runs += map(sample, range(len(runs), size))
        rows += [measure(as_cells(run.maze)) for run in runs[len(rows) :]]
        # A tree grown from the middle has more dead ends, so begin where the learner began.
        firsts = [run.moves[0][0] for run in runs if run.moves and not tiles]
        starts = [firsts] if firsts else [[(0, 0)], [(SIDE // 2, SIDE // 2)]]
        models = [
            np.array([_model(name, roots[n % len(roots)], n) for n in range(max(2 * size, 48))])
            for name in _MODELS.get(like, [like])
            for roots in starts
        ]
        mine, means = _means(np.array(rows)), np.array([_means(each) for each in models])
        nearest = np.clip(mine, means.min(axis=0), means.max(axis=0))
        spread = np.max([each.std(axis=0) for each in (*models, np.array(rows))], axis=0)
        error = spread * np.sqrt(1 / size + 1 / len(models[0])) + 1e-9
        excess = (abs(mine - nearest) - slack) / error  # In standard errors.
        if (excess < doubt).all():
            return
        if excess.max() > (3.5 if size == rounds[-1] else 5):
            # Dead ends are the easiest to see, so they are named if they tell.
            gap = abs(mine - nearest)[DEAD_ENDS]
            worst = DEAD_ENDS if excess[DEAD_ENDS] > 3 and gap > PLAIN_TO_SEE else excess.argmax()
            message = (
                f"The mazes from `{carver.name}` are perfect, but not the kind that mazelab's "
                f"`{like}` makes. On average at {SIDE}×{SIDE}, "
                f"{MEASURES[worst].sentence.format(mine[worst], means[0][worst])}."
            )
            fault = Fault("wrong-kind", message, **evidence(runs[0]))
            raise explained(fault, carver, runs[: ROUNDS[0]], kind_slips(like))


def measure(maze: Maze) -> list[float]:
    """The MEASURES of one perfect maze."""
    across, down = maze.walls[:, :-1] & 2 == 0, maze.walls[:-1] & 4 == 0
    sides = across[0], across[-1], down[:, 0], down[:, -1]
    return [
        float((exit_counts(maze) == 1).mean()),
        float(((maze.walls == 0b0101) | (maze.walls == 0b1010)).mean()),
        _least_detour(maze),
        across.sum() / (across.sum() + down.sum()),
        sum(side.all() for side in sides),
        float(min(across.sum(axis=0).min(), down.sum(axis=1).min()) == 1),
    ]


def _least_detour(maze: Maze) -> float:
    order, place = [(0, 0)], {(0, 0): 0}
    moves = np.zeros((maze.walls.size, maze.walls.size))
    for parent, cell in enumerate(order):  # A leaf is one move further than its parent from all.
        for other in maze.exits(cell):
            if other not in place:
                new = place[other] = len(order)
                moves[new, :new] = moves[:new, new] = moves[parent, :new] + 1
                order.append(other)
    rows, cols = np.transpose(order)
    direct = abs(rows[:, None] - rows) + abs(cols[:, None] - cols)
    return float((moves - direct).mean(axis=1).min())


def _means(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    means = rows.mean(axis=0)
    means[GRAIN] = max(means[GRAIN], 1 - means[GRAIN])
    return means


@lru_cache(maxsize=10_000)
def _model(name: str, root: Cell, seed: int) -> list[float]:
    maze = Maze(SIDE, SIDE)
    maze.root = root
    GENERATORS[name].function(maze, Random(f"model {seed}"))
    return measure(maze)
