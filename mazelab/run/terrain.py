"""Natural-looking terrain: ponds in the hollows of a random landscape, with mud around them."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from mazelab.core.inputs import number_between, whole_number
from mazelab.core.maze import Maze
from mazelab.core.randomness import checked_seed

GROUND, MUD, SWAMP = 1, 3, 9


def with_terrain(
    maze: Maze, mud: float = 0.25, swamp: float = 0.15, *, patch: int = 4, seed: int | None = None
) -> Maze:
    """Return a copy in which those shares of the cells are mud (cost 3) and swamp (cost 9).

    Patches are about `patch` cells across. The seed defaults to the maze's own.

    >>> import mazelab as ml
    >>> sorted(set(ml.with_terrain(ml.generate(8, 8, seed=1)).terrain.ravel().tolist()))
    [1.0, 3.0, 9.0]
    """
    if not isinstance(maze, Maze):
        raise TypeError(
            f"Terrain needs a Maze, not a {type(maze).__name__}. For tiles, use to_maze() first."
        )
    mud, swamp = number_between("mud", mud, 0, 1), number_between("swamp", swamp, 0, 1)
    if mud + swamp > 1:
        raise ValueError(f"mud and swamp are shares, so {mud:g} + {swamp:g} must be 1 or less.")
    patch = whole_number("patch", patch, least=1)
    seed = checked_seed(maze.seed if seed is None else seed)
    rng = Random(f"terrain {seed}")  # Not the draws that carved the maze.
    heights = _landscape(maze.rows, maze.cols, patch, rng)
    lowest_first = np.flatnonzero(maze.mask)[np.argsort(heights[maze.mask], kind="stable")]
    costs = np.full(maze.shape, GROUND)
    costs.flat[lowest_first[: round((mud + swamp) * len(lowest_first))]] = MUD
    costs.flat[lowest_first[: round(swamp * len(lowest_first))]] = SWAMP
    result = maze.copy()
    result.terrain = costs
    result.options |= {"mud": mud, "swamp": swamp, "patch": patch, "terrain_seed": seed}
    return result


def _landscape(rows: int, cols: int, patch: int, rng: Random) -> NDArray[np.float64]:
    """Random heights every `patch` cells, with slopes between.

    It only adds and multiplies, which round the same way on every machine.
    """
    heights = np.array(
        [[rng.random() for _ in range(cols // patch + 2)] for _ in range(rows // patch + 2)]
    )
    for length in rows, cols:  # Stretch one axis, turn, and stretch the other.
        before, offset = np.divmod(np.arange(length), patch)
        share = (offset / patch)[:, np.newaxis]
        heights = (heights[before] * (1 - share) + heights[before + 1] * share).T
    return heights
