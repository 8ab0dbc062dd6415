"""Relatives of prim and the backtracker, which grow one tree by other rules."""

from random import Random

import numpy as np

from mazelab.core.maze import Maze
from mazelab.core.randomness import choose, pop_random, random_index


def cell_prim(maze: Maze, rng: Random) -> None:
    """Grow a tree from the root, joining one random frontier cell to it at a time."""
    visited = np.zeros(maze.shape, dtype=np.bool_)
    found = np.zeros(maze.shape, dtype=np.bool_)  # In the tree or in the frontier.
    found[maze.root] = True
    frontier = [maze.root]
    while frontier:
        cell = pop_random(frontier, rng)
        in_tree = [other for other in maze.neighbors(cell) if visited[other]]
        if in_tree:  # Only the root has nothing to join.
            maze.carve(choose(in_tree, rng), cell)
        visited[cell] = True
        for neighbor in maze.neighbors(cell):
            if not found[neighbor]:
                found[neighbor] = True
                frontier.append(neighbor)


def growing_tree(maze: Maze, rng: Random, branching: float = 0.5) -> None:
    """Carve from the newest frontier cell or, with chance `branching`, from a random one.

    At 0 this is the backtracker, with its long corridors. At 1 it makes many short branches.
    """
    visited = np.zeros(maze.shape, dtype=np.bool_)
    visited[maze.root] = True
    frontier = [maze.root]
    while frontier:
        index = len(frontier) - 1
        if branching > 0 and rng.random() < branching:
            index = random_index(len(frontier), rng)
        cell = frontier[index]
        unvisited = [other for other in maze.neighbors(cell) if not visited[other]]
        if unvisited:
            neighbor = choose(unvisited, rng)
            maze.carve(cell, neighbor)
            visited[neighbor] = True
            frontier.append(neighbor)
        else:
            frontier.pop(index)  # Not swap-and-pop: the newest cell must stay last.


def hunt_and_kill(maze: Maze, rng: Random) -> None:
    """Walk into unvisited cells until stuck, then hunt row by row for one beside the tree."""
    visited = np.zeros(maze.shape, dtype=np.bool_)
    cell = maze.root
    visited[cell] = True
    cells = maze.cells()
    hunted = -1  # Each hunt continues from where the last one ended.
    for _ in range(len(cells) - 1):
        unvisited = [other for other in maze.neighbors(cell) if not visited[other]]
        if unvisited:
            previous, cell = cell, choose(unvisited, rng)
        else:
            while True:
                hunted = (hunted + 1) % len(cells)
                cell = cells[hunted]
                if not visited[cell]:
                    in_tree = [other for other in maze.neighbors(cell) if visited[other]]
                    if in_tree:
                        break
            previous = choose(in_tree, rng)
        maze.carve(previous, cell)
        visited[cell] = True
