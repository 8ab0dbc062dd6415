"""Judges for counting mazes, and for making each as often as any other."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from itertools import combinations, product
from numbers import Real
from random import Random
from typing import Any, NamedTuple

import numpy as np

from mazelab.analysis import stats
from mazelab.core import Cell, Maze, count, hall
from mazelab.exercises import Answer, Fault, Report, check_generator, judge, own_work, show
from mazelab.exercises.counting import counting_cell_type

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
    return sum((each - share) ** 2 / share for each in counts)


def _hint_that_fits(
    answer: Answer, cases: list[Any], mistakes: dict[str, list[Callable[..., float]]]
) -> str | None:
    """The hint for a mistake that gives the answer's own result in every case."""
    results = [answer.attempt(*deepcopy(case)).result for case in cases]
    if not all(isinstance(result, Real) for result in results):
        return None
    for hint, versions in mistakes.items():
        if any(np.allclose(results, [version(*case) for case in cases]) for version in versions):
            return hint
    return None


def _score(samples: list[str], kinds: int, each_missing: float | None = None) -> float:
    """Chi-squared, unless something else is to be added for each kind that never came up."""
    seen, share = list(Counter(samples).values()), len(samples) / kinds
    missing = kinds - len(seen)
    return _chi_squared(seen, share) + missing * (share if each_missing is None else each_missing)


_MISTAKEN_SCORES: dict[str, list[Callable[..., float]]] = {
    "A fair share depends on how many mazes exist, not on how many came up.": [
        lambda samples, kinds: _score(samples, len(set(samples))),
        lambda samples, kinds: (
            _score(samples, seen := len(set(samples))) + (kinds - seen) * len(samples) / seen
        ),
    ],
    "It adds nothing for a maze that never came up, though that is short of its share too.": [
        partial(_score, each_missing=0)
    ],
    "It adds 1 for each maze that never came up. Put a count of 0 into the formula.": [
        partial(_score, each_missing=1)
    ],
}


@judge
def unfairness(unfairness: Answer) -> str:
    """unfairness(samples, kinds) is chi-squared, counting the kinds that never came up."""
    texts = ("abab", 2), ("aaab", 2), ("aaaa", 2), ("abab", 4), ("aabac", 7), ("a", 3)
    cases = [(list(text), kinds) for text, kinds in (*texts, ("abcabcaaad", 6))]
    for samples, kinds in cases:
        got, wanted = unfairness(samples.copy(), kinds), _score(samples, kinds)
        if not math.isclose(got, wanted, abs_tol=1e-9):
            message = f"`{unfairness.call}` returned `{show(got)}`, but χ² is {wanted:.4g}."
            hint = _hint_that_fits(unfairness, cases, _MISTAKEN_SCORES)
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


class _Round(NamedTuple):
    """A walk, and then the passages that were carved with no random draw between them."""

    tree: set[Cell]  # As the walk began.
    walk: list[Cell]
    carves: list[tuple[Cell, Cell]]


def _rounds(carve: Answer, seed: int) -> list[_Round]:
    rng, walk, rounds = Random(seed), list[Cell](), dict[Any, _Round]()

    class WatchedMaze(Maze):
        def neighbors(self, cell: Cell) -> list[Cell]:
            walk.append(self.cell(cell))
            return super().neighbors(cell)

        def carve(self, a: Cell, b: Cell) -> None:
            tree = {cell for passage in self.passages() for cell in passage} or {self.root}
            latest = rounds.setdefault(rng.getstate(), _Round(tree, walk.copy(), []))
            latest.carves.append((self.cell(a), self.cell(b)))
            walk.clear()
            super().carve(a, b)

    carve(WatchedMaze(5, 5), rng)
    return list(rounds.values())


def _bias_hint(rounds: list[_Round]) -> str | None:
    blank = Maze(5, 5)
    for _, walk, carves in rounds:
        passages = Counter(cell for pair in carves for cell in pair)
        if len(carves) == len(set(walk)) < 24 and max(passages.values()) > 2:
            return (
                "It carves from every cell of a walk, even those on its loops. Carve only the "
                "way that the signs lead from the walk's first cell."
            )
    beside = [
        index == len(walk) - 1
        for tree, walk, _ in rounds
        for index, cell in enumerate(walk)
        if tree & set(blank.neighbors(cell)) and not tree.issuperset(blank.neighbors(cell))
    ]
    if len(beside) > 20 and all(beside):
        return (
            "Whenever the walk is beside the tree, it steps on to it. Choose equally among all "
            "the neighbours, in the tree or not."
        )
    return None


@judge
@own_work("wilson", "aldous_broder")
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
    rounds = [each for seed in range(4) for each in _rounds(carve, seed)]
    if _chi_squared(counts, runs / len(kinds)) > _CHI_SQUARED_LIMIT:
        message = f"{spread}, which is too uneven to be luck. The commonest is shown."
        raise Fault("unfair", message, _bias_hint(rounds), maze=kinds[-1], ends=False)
    if all(len(each.carves) == 1 for each in rounds):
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
        hint = "`in` searches a list item by item. With a set or a dict, it needs no search."
        raise Fault("searches", message, hint, maze=None)
    return Report(
        f"The mazes are perfect. {spread}, as even as luck allows.",
        maze=report.maze,
        ends=False,
        untried=report.untried,
    )


def _trees(
    rows: int, cols: int, a: Cell, b: Cell, lower: tuple[int, int] = (0, 0), clear: int = 0
) -> float:
    """The determinant, with the diagonal entries of a and b lowered, and their two -1s cleared."""
    cells, blank = Maze(rows, cols).cells(), Maze(rows, cols)
    table = -np.array([[y in blank.neighbors(x) for y in cells] for x in cells], dtype=float)
    table -= np.diag(table.sum(axis=1))
    i, j = cells.index(a), cells.index(b)
    table[[i, j], [i, j]] -= lower
    table[[i, j], [j, i]] += clear
    return float(np.linalg.det(table[1:, 1:]))


def _chance(
    rows: int, cols: int, a: Cell, b: Cell, lower: tuple[int, int] = (1, 1), clear: int = 1
) -> float:
    return 1 - _trees(rows, cols, a, b, lower, clear) / _trees(rows, cols, a, b)


_MISTAKEN_CHANCES: dict[str, list[Callable[..., float]]] = {
    "That is the chance that the wall stands.": [lambda *wall: 1 - _chance(*wall)],
    "That is how many there are. Divide by the number of all mazes.": [
        lambda *wall: _chance(*wall) * _trees(*wall)
    ],
    "That is a percentage. Return a share, from 0 to 1.": [lambda *wall: 100 * _chance(*wall)],
    "Both `a` and `b` lose a neighbour, so each of their diagonal entries must fall by 1.": [
        partial(_chance, lower=lower) for lower in ((0, 0), (0, 1), (1, 0))
    ],
    "The two entries of -1 that make `a` and `b` neighbours are still in the table.": [
        partial(_chance, clear=0)
    ],
}


def _walls(*shapes: tuple[int, int]) -> Iterator[tuple[int, int, Cell, Cell]]:
    for rows, cols in shapes:
        for a, b in hall(rows, cols).passages():
            yield from ((rows, cols, a, b), (rows, cols, b, a))


@judge
def chance_open(chance_open: Answer) -> str:
    """chance_open(rows, cols, a, b) is the share of all perfect mazes that join a to b."""
    for wall in _walls((2, 2), (1, 2), (2, 3), (3, 2), (2, 4)):
        got, wanted, total = chance_open(*wall), _chance(*wall), _trees(*wall)
        if math.isclose(got, wanted, abs_tol=1e-6):
            continue
        rows, cols, a, b = wall
        message = (
            f"`{chance_open.call}` returned `{show(round(float(got), 4))}`, but that wall is open "
            f"in {wanted * total:.0f} of {count(round(total), 'maze')}, which is {wanted:.4g}."
        )
        hint = _hint_that_fits(chance_open, list(_walls((2, 3), (3, 2))), _MISTAKEN_CHANCES)
        if _hint_that_fits(chance_open, list(_walls((2, 2), (3, 3))), {"right": [_chance]}):
            message += " It is right on 2×2 and 3×3, which have as many rows as columns."
        drawn = {"the wall": [(a, b)]}
        raise Fault(
            "wrong-chance", message, hint, maze=Maze(rows, cols), wall_marks=drawn, ends=False
        )
    # Far too many mazes to list. The value is a ratio of two determinants.
    if not math.isclose(got := chance_open(10, 10, (4, 4), (4, 5)), _MIDDLE_CHANCE, abs_tol=1e-5):
        message = f"`{chance_open.call}` returned `{show(got)}`, not {_MIDDLE_CHANCE}."
        raise Fault("wrong-chance", message)
    return "Every chance was right, up to 10×10."
