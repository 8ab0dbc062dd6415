"""Judges for counting mazes, and for making each as often as any other."""

from collections import Counter
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any

import numpy as np

from mazelab import Cell, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Slip,
    check_generator,
    judge,
    own_work,
    require_same,
    samples,
)

BATCHES, BATCH = 15, 100  # One guarded call makes a batch, as each call has a fixed cost.
KINDS = 15  # Perfect mazes of 2×3.
CHI_SQUARED_LIMIT = 48  # With 15 mazes, a fair generator passes this about once in 75,000 tries.
CORRIDOR = 30


def _score(samples: list[str], kinds: int, each_missing: float | None = None) -> float:
    """Chi-squared, unless something else is to be added for each kind that never appeared."""
    seen, share = Counter(samples).values(), len(samples) / kinds
    missing = (kinds - len(seen)) * (share if each_missing is None else each_missing)
    return sum((each - share) ** 2 / share for each in seen) + missing


def _rounded(number: float) -> float:
    return round(number + 1e-9, 5)  # The nudge keeps an exact half from going either way.


def _score_with_wrong_share(samples: list[str], kinds: int) -> float:
    """Every kind is counted, but the expected count comes from the kinds that appeared."""
    appeared = len(set(samples))
    return _score(samples, appeared) + (kinds - appeared) * len(samples) / appeared


WRONG_SHARE = (
    "The expected count, `share`, depends on how many mazes are possible. "
    "It does not depend on how many different mazes appeared."
)
SCORING = [
    Slip("wrong-share", WRONG_SHARE, lambda samples, kinds: _score(samples, len(set(samples)))),
    Slip("wrong-share", WRONG_SHARE, _score_with_wrong_share),
    Slip(
        "skips-missing",
        "It adds nothing for a maze that never appeared. "
        "But a count of 0 also differs from the expected count.",
        partial(_score, each_missing=0),
    ),
    Slip(
        "one-for-missing",
        "It adds 1 for each maze that never appeared. Use the formula with a count of 0 instead.",
        partial(_score, each_missing=1),
    ),
]


@judge
def unfairness(unfairness: Answer) -> str:
    """unfairness(samples, kinds) is chi-squared, counting the kinds that never appeared."""
    texts = {"abab": 2, "aaab": 2, "aaaa": 2, "baba": 4, "aabac": 7, "a": 3, "abcabcaaad": 6}
    cases = [Case(list(text), kinds) for text, kinds in texts.items()]
    require_same(
        unfairness,
        cases,
        lambda *given: _rounded(_score(*given)),
        "wrong-score",
        SCORING,
        key=_rounded,
    )
    return "Every score was right, even when some mazes never appeared."


class WatchedMaze(Maze):
    """It keeps each walk, with the passages that were then carved with no draw between them."""

    def __init__(self, rows: int, cols: int, rng: Random) -> None:
        super().__init__(rows, cols)
        self.rng, self.tally = rng, Counter[str]()
        self.walk: list[Cell] = []
        self.rounds: dict[Any, Any] = {}

    def neighbors(self, cell: Cell) -> list[Cell]:
        self.walk.append(self.cell(cell))
        self.tally["asked"] += 1
        return samples.counted(super().neighbors(cell), self.tally)

    def carve(self, a: Cell, b: Cell) -> None:
        tree = {cell for passage in self.passages() for cell in passage} or {self.root}
        _, _, carves = self.rounds.setdefault(self.rng.getstate(), (tree, self.walk, []))
        carves += a, b
        self.walk = []
        super().carve(a, b)


def _watched(carve: Answer, rows: int, cols: int, seed: int, root: Cell = (0, 0)) -> WatchedMaze:
    maze = WatchedMaze(rows, cols, Random(seed))
    maze.root = root
    carve(maze, maze.rng)
    return maze


def _why_unfair(rounds: list[Any]) -> Slip | None:
    if any(
        len(ends) == 2 * len(set(walk)) < 48 and max(Counter(ends).values()) > 2
        for _, walk, ends in rounds
    ):
        return Slip(
            "carves-the-cycles",
            "It carves from every cell that has a sign, even a cell on a cycle of the walk. Start "
            "at the walk's first cell, and carve only where the signs lead.",
        )
    around = Maze(5, 5).neighbors
    # For each step that might lead on to the tree or off it, whether it ended the walk.
    beside = [
        step == len(walk)
        for tree, walk, _ in rounds
        for step, cell in enumerate(walk, start=1)
        if len({other in tree for other in around(cell)}) == 2
    ]
    if len(beside) > 20 and all(beside):
        return Slip(
            "hasty-step",
            "Whenever the walk is beside the tree, its next step enters the tree. Give every "
            "neighbour the same chance, whether it is in the tree or not.",
        )
    return None


@judge
@own_work("wilson", "aldous_broder")
def signposts(carve: Answer) -> Report:
    """carve(maze, rng) makes perfect mazes, about equally often, with no search at each step."""
    if not (report := check_generator(carve.function)):
        return report
    rng, blank, mazes = Random(1), Maze(2, 3), list[Any]()

    def make_mazes() -> None:
        for _ in range(BATCH):
            carve.function(maze := blank.copy(), rng)
            mazes.append(maze.fingerprint)

    for _ in range(BATCHES):
        carve.run(make_mazes)
    counts = sorted([0] * KINDS + [*Counter(mazes).values()])[-KINDS:]
    spread = (
        f"In {len(mazes):,} runs, each of the 15 perfect 2×3 mazes appeared between "
        f"{counts[0]} and {counts[-1]} times"
    )
    rounds = [each for seed in range(4) for each in _watched(carve, 5, 5, seed).rounds.values()]
    if _score(mazes, KINDS) > CHI_SQUARED_LIMIT:
        raise Fault(
            "unfair", f"{spread}. That is too uneven to be luck.", _why_unfair(rounds), maze=None
        )
    if all(len(ends) == 2 for _, _, ends in rounds):
        message = f"The mazes are fair, but `{carve.name}` carves as it walks, like Aldous-Broder."
        hint = "Carve nothing until the walk reaches the tree. Then follow the signs."
        raise Fault("wrong-kind", message, hint, maze=None)
    # With the root at one end the path grows long, and at the other the tree does.
    for col, seed in product((CORRIDOR - 1, 0), range(3)):
        tally = _watched(carve, 1, CORRIDOR, seed, (0, col)).tally
        # A set or dict compares once a look-up. The rest is room for a search once a cell.
        if tally["compared"] > 2 * (tally["hashed"] + tally["asked"]) + CORRIDOR**2:
            message = (
                f"The mazes are fair, but in a corridor of {CORRIDOR} cells `{carve.name}` "
                "compared each new cell with many other cells. So it is still searching."
            )
            hint = "`in` searches a list item by item. With a set or a dict, it needs no search."
            raise Fault("searches", message, hint, maze=None)
    return Report(
        f"The mazes are perfect. {spread}. Luck can explain that difference.",
        untried=report.untried,
    )


def _trees(rows: int, cols: int, a: Cell, b: Cell, *, lower: Any = 0, clear: Any = 0) -> float:
    """The determinant, with the diagonal entries of a and b lowered, and their two -1s cleared."""
    blank = Maze(rows, cols)
    cells = blank.cells()
    table = -np.array([[y in blank.neighbors(x) for y in cells] for x in cells], dtype=float)
    table -= np.diag(table.sum(axis=1))
    i, j = cells.index(a), cells.index(b)
    table[[i, j], [i, j]] -= lower
    table[[i, j], [j, i]] += clear
    return float(np.linalg.det(table[1:, 1:]))


def _chance(*wall: Any, lower: Any = 1, clear: Any = 1) -> float:
    return 1 - _trees(*wall, lower=lower, clear=clear) / _trees(*wall)


DIAGONAL = "Both `a` and `b` lose a neighbour, so each of their diagonal entries must fall by 1."
CHANCES = [
    Slip(
        "wall-stands",
        "That is the chance that the wall is closed, not open.",
        lambda *wall: 1 - _chance(*wall),
    ),
    Slip(
        "count",
        "That is the number of mazes with this wall open. Divide it by the number of all mazes.",
        lambda *wall: _chance(*wall) * _trees(*wall),
    ),
    Slip(
        "percentage",
        "That is a percentage. Return a probability, from 0 to 1.",
        lambda *wall: 100 * _chance(*wall),
    ),
    *(Slip("diagonal", DIAGONAL, partial(_chance, lower=lower)) for lower in (0, (0, 1), (1, 0))),
    Slip(
        "still-neighbors",
        "The table still has the two entries of -1 which say that `a` and `b` are neighbours.",
        partial(_chance, clear=0),
    ),
    Slip(
        "one-entry-left",
        "Two entries of -1 say that `a` and `b` are neighbours, and only one of them became 0. "
        "Change both `table[i, j]` and `table[j, i]`.",
        partial(_chance, clear=(1, 0)),
    ),
    Slip(
        "square-only",
        "It returns a wrong number only when `rows` and `cols` differ. Check each place that uses "
        "them. For example, the cell `(row, col)` has the number `row * cols + col`.",
        when=lambda run: run.case.maze.rows != run.case.maze.cols,
        problem="wrong-chance",
    ),
]


@judge
def chance_open(chance_open: Answer) -> str:
    """chance_open(rows, cols, a, b) is the share of all perfect mazes that join a to b."""
    cases = [
        Case(*shape, *ends, maze=Maze(*shape))
        for shape in [(2, 2), (1, 2), (2, 3), (3, 2), (2, 4)]
        for wall in samples.hall(*shape).passages()
        for ends in permutations(wall)
    ]
    cases.append(Case(10, 10, (4, 4), (4, 5), maze=Maze(10, 10)))  # Far too many mazes to list.
    require_same(
        chance_open,
        cases,
        lambda *wall: _rounded(_chance(*wall)),
        "wrong-chance",
        CHANCES,
        key=_rounded,
        drawn=lambda *wall: {"wall_marks": {"the wall": [wall[2:]]}},
    )
    return "Every probability was right, on grids up to 10×10."
