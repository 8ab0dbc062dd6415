"""Braiding: give a maze cycles by opening its dead ends."""

from random import Random

from mazelab.core.maze import Maze
from mazelab.core.randomness import choose, shuffled


def open_dead_ends(maze: Maze, rng: Random, share: float) -> None:
    """Give that share of the dead ends, from 0 to 1, a second exit."""
    dead_ends = shuffled([cell for cell in maze.cells() if len(maze.exits(cell)) == 1], rng)
    for cell in dead_ends[: round(share * len(dead_ends))]:
        exits = maze.exits(cell)
        walled = [other for other in maze.neighbors(cell) if other != exits[0]]
        if len(exits) == 1 and walled:  # A neighbour may have opened it already.
            maze.carve(cell, choose(walled, rng))
