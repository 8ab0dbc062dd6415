"""Solvers. Each takes (maze, start, goal) and returns a route, or None if there is none."""

from functools import partial

from mazelab.algorithm import Algorithm
from mazelab.inputs import number_between
from mazelab.solvers.best_first import astar, dijkstra, greedy
from mazelab.solvers.both_ends import bidirectional
from mazelab.solvers.breadth_first import bfs, flood
from mazelab.solvers.depth_first import dfs, recursive_dfs
from mazelab.solvers.filling import dead_end_fill
from mazelab.solvers.hands import checked_hand
from mazelab.solvers.heuristics import checked_heuristic
from mazelab.solvers.walkers import tremaux, wall_follower

SOLVERS = {
    algorithm.name: algorithm
    for algorithm in [
        Algorithm(recursive_dfs, iterative="dfs"),
        Algorithm(dfs),
        Algorithm(bfs, counts_moves=True),
        Algorithm(flood, compiles=True, graphs=False, counts_moves=True),
        Algorithm(dijkstra, compiles=True, negative=False),
        Algorithm(
            astar,
            options={"heuristic": checked_heuristic, "weight": partial(number_between, low=0)},
            compiles=True,
            negative=False,
            roles={"visited": "parent"},
        ),
        Algorithm(greedy, options={"heuristic": checked_heuristic}),
        Algorithm(bidirectional, one_way=False, counts_moves=True),
        # Diagonal passages cross, which leaves no wall to follow.
        Algorithm(wall_follower, ("square", "hex"), options={"hand": checked_hand}, graphs=False),
        Algorithm(tremaux),
        Algorithm(dead_end_fill, one_way=False, counts_moves=True),
    ]
}
