"""`braid`: check the input, then open dead ends, plain or compiled."""

from random import Random

from mazelab.core import Maze
from mazelab.core.generators.braiding import open_dead_ends
from mazelab.core.inputs import number_between
from mazelab.core.randomness import checked_seed
from mazelab.run.compiled import run_fastest


def braid(maze: Maze, share: float = 1.0, *, seed: int | None = None) -> Maze:
    """Return a copy in which that share of the dead ends, from 0 to 1, gets a second exit.

    The seed defaults to the maze's own. With one seed, a larger share only opens more walls.

    >>> import mazelab as ml
    >>> ml.stats(ml.braid(ml.generate(5, 5, seed=1))).dead_ends
    0
    """
    if not isinstance(maze, Maze):
        raise TypeError(f"braid needs a Maze, not a {type(maze).__name__}. Tiles have to_maze().")
    share = number_between("share", share, 0, 1)
    seed = checked_seed(maze.seed if seed is None else seed)
    rng = Random(f"braid {seed}")  # Not the draws that carved the maze.
    braided = maze.copy()
    if share:
        run_fastest(open_dead_ends, braided, rng, share)
        braided.options |= {"braid": share, "braid_seed": seed}
    return braided
