"""Judges for counting mazes, and for making each as often as any other."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import combinations, product
from random import Random
from typing import Any

from mazelab.analysis import stats
from mazelab.exercises import Answer, Fault, Report, check_generator, judge, show
from mazelab.exercises.counting import counting_cell_type
from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.shapes import hall

_BATCHES, _BATCH = 15, 100  # One guarded call makes a batch, as each call has a fixed cost.
_CHI_SQUARED_LIMIT = 48  # With 15 mazes, a fair generator passes this about once in 75,000 tries.
_MIDDLE_CHANCE = 0.505688
_CORRIDOR = 30


def _every_maze(rows: int, cols: int) -> list[Maze]:
    mazes = []
    for passages in combinations(hall(rows, cols).passages(), rows * cols - 1):
        maze = Maze(rows, cols)
        for a, b in passages:
            maze.carve(a, b)
        mazes.append(maze)
    return [maze for maze in mazes if stats(maze).perfect]


def _chi_squared(counts: list[int], share: float) -> float:
    return sum((count - share) ** 2 / share for count in counts)


@judge
def unfairness(unfairness: Answer) -> str:
    """unfairness(samples, kinds) is chi-squared, counting the kinds that never came up."""
    for text, kinds in ("abab", 2), ("aaab", 2), ("aaaa", 2), ("abab", 4), ("aabac", 7), ("a", 3):
        seen, share = list(Counter(text).values()), len(text) / kinds
        wanted = _chi_squared(seen + [0] * (kinds - len(seen)), share)
        got = unfairness(list(text), kinds)
        if not math.isclose(got, wanted, abs_tol=1e-9):
            hint = None
            if math.isclose(got, _chi_squared(seen, share)):
                hint = "A maze that never came up is short of its share too."
            elif math.isclose(got, _chi_squared(seen, len(text) / len(seen))):
                hint = "A fair share depends on how many mazes exist, not on how many came up."
            elif len(seen) < kinds:
                hint = "Work out what one maze with a count of 0 should add to the sum."
            message = f"`{unfairness.call}` returned `{show(got)}`, but χ² is {wanted:.4g}."
            raise Fault("wrong-score", message, hint)
    return "Every score was right, even where some mazes never came up."


def _searches(carve: Answer, root: Cell, seed: int) -> bool:
    """Whether a walk down a corridor compares cells far more often than it looks them up."""
    tally: Counter[str] = Counter()
    counted: Any = counting_cell_type(tally)

    class Corridor(Maze):
        def neighbors(self, cell: Cell) -> list[Cell]:
            tally["asked"] += 1
            return [counted(other) for other in super().neighbors(cell)]

    maze = Corridor(1, _CORRIDOR)
    maze.root = root
    carve(maze, Random(seed))
    # A set or dict compares once a look-up. The rest is room for a search once a cell.
    return tally["compared"] > 2 * (tally["hashed"] + tally["asked"]) + _CORRIDOR**2


def _carves_a_path(carve: Answer, seed: int) -> bool:
    """Whether two passages are ever carved with no random step between them."""
    rng, states = Random(seed), []

    class WatchedMaze(Maze):
        def carve(self, a: Cell, b: Cell) -> None:
            states.append(rng.getstate())
            super().carve(a, b)

    carve(WatchedMaze(5, 5), rng)
    return len(set(states)) < len(states)


@judge
def signposts(carve: Answer) -> Report:
    """carve(maze, rng) makes perfect mazes, about equally often, with no search at each step."""
    if not (report := check_generator(carve.function)):
        return report
    rng, blank = Random(1), Maze(2, 3)

    def make_mazes(generator: Callable[[Maze, Random], None]) -> list[Maze]:
        mazes = [blank.copy() for _ in range(_BATCH)]
        for maze in mazes:
            generator(maze, rng)
        return mazes

    batches = [carve.run(make_mazes, carve.function) for _ in range(_BATCHES)]
    tally = Counter(maze.fingerprint for batch in batches for maze in batch)
    kinds = sorted(_every_maze(2, 3), key=lambda maze: tally[maze.fingerprint])
    counts, runs = [tally[maze.fingerprint] for maze in kinds], _BATCHES * _BATCH
    spread = f"In {runs:,} runs, the 15 mazes of 2×3 came up from {counts[0]} to {counts[-1]} times"
    if _chi_squared(counts, runs / len(kinds)) > _CHI_SQUARED_LIMIT:
        message = f"{spread}, which is too uneven to be luck. The commonest is shown."
        hint = (
            "Does every step choose equally among all the neighbours? And do you carve only "
            "the way that the signs lead from the walk's first cell?"
        )
        raise Fault("unfair", message, hint, maze=kinds[-1], ends=False)
    if not any(_carves_a_path(carve, seed) for seed in range(3)):
        message = f"The mazes are fair, but `{carve.name}` carves as it walks, like Aldous-Broder."
        hint = "Carve nothing until the walk meets the tree. Then follow the signs."
        raise Fault("wrong-kind", message, hint, maze=None)
    # With the root at one end the path grows long, and at the other the tree does.
    ends = (0, _CORRIDOR - 1), (0, 0)
    if any(_searches(carve, root, seed) for root, seed in product(ends, range(3))):
        message = (
            f"The mazes are fair, but in a corridor of {_CORRIDOR} cells `{carve.name}` compared "
            "each step with many other cells, so it is still searching."
        )
        hint = "`in` searches a list, but not a set. Keep the tree in a set, and no path at all."
        raise Fault("searches", message, hint, maze=None)
    return Report(
        f"The mazes are perfect. {spread}, as even as luck allows.",
        maze=report.maze,
        ends=False,
        untried=report.untried,
    )


@judge
def chance_open(chance_open: Answer) -> str:
    """chance_open(rows, cols, a, b) is the share of all perfect mazes that join a to b."""
    for rows, cols in (2, 2), (1, 2), (2, 3), (3, 2), (2, 4):
        mazes = _every_maze(rows, cols)
        tally = Counter(passage for maze in mazes for passage in maze.passages())
        for (low, high), opened in tally.items():
            for a, b in (low, high), (high, low):
                got, wanted = chance_open(rows, cols, a, b), opened / len(mazes)
                if math.isclose(got, wanted, abs_tol=1e-6):
                    continue
                hint = "Taking out a wall changes four entries of the table."
                if math.isclose(got, 1 - wanted, abs_tol=1e-6):
                    hint = "That is the chance that the wall stands."
                elif math.isclose(got, opened, abs_tol=1e-6):
                    hint = "That is how many there are. Divide by the number of all mazes."
                elif math.isclose(got, 100 * wanted, abs_tol=1e-4):
                    hint = "That is a percentage. Return a share, from 0 to 1."
                elif rows != cols:
                    hint = "The square maze was right. Check how you turn a cell into its number."
                message = (
                    f"`{chance_open.call}` returned `{show(round(float(got), 4))}`, but that wall "
                    f"is open in {opened} of the {len(mazes)} mazes, which is {wanted:.4g}."
                )
                drawn = {"the wall": [(a, b)]}
                raise Fault(
                    "wrong-chance",
                    message,
                    hint,
                    maze=Maze(rows, cols),
                    wall_marks=drawn,
                    ends=False,
                )
    # Far too many mazes to list. The value is a ratio of two determinants.
    if not math.isclose(got := chance_open(10, 10, (4, 4), (4, 5)), _MIDDLE_CHANCE, abs_tol=1e-5):
        message = f"`{chance_open.call}` returned `{show(got)}`, not {_MIDDLE_CHANCE}."
        raise Fault("wrong-chance", message)
    return "Every chance was right, up to 10×10."
