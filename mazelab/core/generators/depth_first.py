"""Depth-first carving: carve forward until a dead end, then backtrack."""

from random import Random

import numpy as np

from mazelab.core.grids import Cell
from mazelab.core.maze import Maze
from mazelab.core.randomness import choose, shuffled


def backtracker(maze: Maze, rng: Random) -> None:
    """Carve into a random unvisited neighbour; where there is none, step back along the stack."""
    visited = np.zeros(maze.shape, dtype=np.bool_)
    visited[maze.root] = True
    stack = [maze.root]
    while stack:
        cell = stack[-1]
        unvisited = [other for other in maze.neighbors(cell) if not visited[other]]
        if unvisited:
            neighbor = choose(unvisited, rng)
            maze.carve(cell, neighbor)
            visited[neighbor] = True
            stack.append(neighbor)
        else:
            stack.pop()


def recursive_backtracker(maze: Maze, rng: Random) -> None:
    """Carve into each unvisited neighbour in random order, and continue from there."""
    visited = np.zeros(maze.shape, dtype=np.bool_)

    def carve_from(cell: Cell) -> None:
        visited[cell] = True
        for neighbor in shuffled(maze.neighbors(cell), rng):
            if not visited[neighbor]:
                maze.carve(cell, neighbor)
                carve_from(neighbor)

    carve_from(maze.root)
