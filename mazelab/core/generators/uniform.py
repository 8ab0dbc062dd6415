"""Random walks that make every possible maze equally likely."""

from random import Random

import numpy as np

from mazelab.core.grids import Cell
from mazelab.core.maze import Maze
from mazelab.core.randomness import choose


def aldous_broder(maze: Maze, rng: Random) -> None:
    """Walk at random, and open the wall behind you whenever you enter a cell that is new."""
    visited = np.zeros(maze.shape, dtype=np.bool_)
    cell = maze.root
    visited[cell] = True
    remaining = len(maze.cells()) - 1
    while remaining:
        previous, cell = cell, choose(maze.neighbors(cell), rng)
        if not visited[cell]:
            maze.carve(previous, cell)
            visited[cell] = True
            remaining -= 1


def wilson(maze: Maze, rng: Random) -> None:
    """From each cell, walk at random to the tree, erasing cycles. Then carve what is left.

    The tree begins as the root, which `generate` puts in the centre unless it is given one.
    """
    visited = np.zeros(maze.shape, dtype=np.bool_)
    visited[maze.root] = True
    on_stack = np.zeros(maze.shape, dtype=np.bool_)
    stack: list[Cell] = []  # The walk so far, without its cycles.
    for cell in maze.cells():
        while not visited[cell]:
            while on_stack[cell]:  # The walk has met itself, so erase the cycle.
                on_stack[stack.pop()] = False
            stack.append(cell)
            on_stack[cell] = True
            cell = choose(maze.neighbors(cell), rng)
        while stack:
            previous, cell = cell, stack.pop()
            maze.carve(previous, cell)
            visited[cell] = True
