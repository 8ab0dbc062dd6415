"""Prim's algorithm: grow one tree outward through its frontier."""

from random import Random

import numpy as np

from mazelab.core.maze import Maze
from mazelab.core.randomness import pop_wall


def prim(maze: Maze, rng: Random, bias: float = 0.0) -> None:
    """Grow a tree from the root, opening one random frontier wall at a time.

    `bias` runs from -1 (horizontal corridors) to 1 (vertical ones).
    """
    visited = np.zeros(maze.shape, dtype=np.bool_)
    visited[maze.root] = True
    frontier = [(maze.root, cell) for cell in maze.neighbors(maze.root)]
    while frontier:
        inside, outside = pop_wall(frontier, rng, bias)
        if visited[outside]:
            continue  # Another wall led here first.
        maze.carve(inside, outside)
        visited[outside] = True
        for neighbor in maze.neighbors(outside):
            if not visited[neighbor]:
                frontier.append((outside, neighbor))
