"""Minimum spanning trees: give each wall a random weight, and open the lightest that make a tree.

Both algorithms draw the same weights, so one seed gives both the same maze.
"""

from heapq import heapify, heappop, heappush
from random import Random

import numpy as np

from mazelab.core.generators.union_find import union
from mazelab.core.grids import wall_between
from mazelab.core.maze import Maze
from mazelab.core.randomness import weight_table, weighted_walls


def kruskal(maze: Maze, rng: Random) -> None:
    """Go through the walls from lightest to heaviest, and open each that joins two components."""
    leader = list(range(maze.rows * maze.cols))  # Cells are numbered row by row.
    for _, a, b in sorted(weighted_walls(maze, rng)):
        if union(leader, a[0] * maze.cols + a[1], b[0] * maze.cols + b[1]):
            maze.carve(a, b)


def true_prim(maze: Maze, rng: Random) -> None:
    """Grow a tree from the root, always opening the lightest frontier wall."""
    weight = weight_table(maze, rng)
    visited = np.zeros(maze.shape, dtype=np.bool_)
    root = maze.root
    visited[root] = True
    frontier = [(weight[wall_between(root, cell)], root, cell) for cell in maze.neighbors(root)]
    heapify(frontier)
    while frontier:
        _, inside, outside = heappop(frontier)
        if visited[outside]:
            continue  # A lighter wall led here first.
        maze.carve(inside, outside)
        visited[outside] = True
        for neighbor in maze.neighbors(outside):
            if not visited[neighbor]:
                heappush(frontier, (weight[wall_between(outside, neighbor)], outside, neighbor))
