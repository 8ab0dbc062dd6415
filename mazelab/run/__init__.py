"""`generate` and `solve`: check the input, then call the algorithm, plain or compiled."""

from collections.abc import Callable
from typing import Any

from numpy.typing import ArrayLike

from mazelab.core import Cell, Maze, Node, Place
from mazelab.run.jobs import NameOrFunction, generator_job, solver_job


def generate(
    rows: int,
    cols: int,
    algorithm: NameOrFunction = "prim",
    *,
    seed: int | None = None,
    root: Cell | None = None,
    mask: ArrayLike | None = None,
    grid: str = "square",
    compiled: bool | None = None,
    **options: object,
) -> Maze:
    """Make a maze with a named generator, or with any function (maze, rng).

    With no seed, a fresh one is drawn and kept as `maze.seed`. Other keywords go to the algorithm.
    Built-in generators are compiled for large mazes. `compiled` turns that on or off for any
    function, and the maze is the same either way.

    >>> import mazelab as ml
    >>> print(ml.generate(2, 3, "backtracker", seed=1))
    +--+--+--+
    |     |  |
    +--+  +  +
    |        |
    +--+--+--+
    """
    job = generator_job(Maze(rows, cols, grid=grid, mask=mask), algorithm, seed, root, options)
    job.run(compiled)
    return job.maze


def solve(
    maze: object,
    algorithm: NameOrFunction | None = None,
    *,
    start: Node | None = None,
    goal: Node | None = None,
    compiled: bool | None = None,
    **options: object,
) -> list[Place] | None:
    """Return a route from the start to the nearest goal, including both, or None if there is none.

    `maze` may also be tiles, a Graph, a dict of neighbours or a networkx graph.
    The solver is a name or any function (maze, start, goal); the default finds the best route.
    Nearest means cheapest, or fewest moves away for the solvers that count moves, such as "bfs".
    Other keywords go to the algorithm. The maze is never changed. `compiled` is as in `generate`.

    >>> import mazelab as ml
    >>> ml.solve(ml.generate(2, 3, seed=1), "bfs")
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    >>> ml.solve({"A": [("B", 4), ("C", 1)], "C": [("B", 2)]}, start="A", goal="B")
    ['A', 'C', 'B']
    """
    return solver_job(maze, algorithm, start, goal, options, settled=False).run(compiled)
