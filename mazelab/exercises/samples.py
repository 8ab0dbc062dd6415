"""Cases for judges, and the mazes to make more from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from mazelab.core import Cell, Maze
from mazelab.core import hall as hall
from mazelab.exercises.running.case import Case
from mazelab.exercises.solvers.graph_cases import edges as edges
from mazelab.exercises.solvers.graph_cases import graph_cases as graph_cases
from mazelab.exercises.solvers.maze_cases import maze_cases as maze_cases
from mazelab.exercises.solvers.maze_cases import open_case as open_case
from mazelab.recording.table import Table
from mazelab.run import generate


def blanks(shapes: Iterable[tuple[int, int]], seeds: int = 4) -> list[Case]:
    """Cases (maze, rng) with every wall standing, and a root that moves with the seed."""
    cases = []
    for rows, cols in shapes:
        for seed in range(seeds):
            maze = Maze(rows, cols)
            maze.root = maze.cells()[int(Random(f"root {seed}").random() * rows * cols)]
            cases.append(Case(maze, Random(seed)))
    return cases


def perfect(
    shapes: Iterable[tuple[int, int]], algorithm: str = "prim", seeds: int = 1
) -> list[Maze]:
    """A perfect maze of each shape, from each seed."""
    return [generate(*shape, algorithm, seed=n) for shape in shapes for n in range(1, seeds + 1)]


def table(name: str, rows: Sequence[Sequence[object]]) -> Table:
    """A list of strings or of lists, for a report to draw as its `maze`."""
    drawn = Table(name, (len(rows), len(rows[0])))
    drawn.texts[...] = [list(map(str, row)) for row in rows]
    return drawn


def counted(cells: Iterable[Cell], tally: Counter[str]) -> list[Any]:
    """Cells that add to the tally when "compared" or "hashed", as by `in`, where no line runs."""

    class CountingCell(tuple[int, int]):
        def __eq__(self, other: object) -> bool:
            tally["compared"] += 1
            return super().__eq__(other)

        def __hash__(self) -> int:
            tally["hashed"] += 1
            return super().__hash__()

    return list(map(CountingCell, cells))
