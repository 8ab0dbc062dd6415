"""Solvers. Each takes (maze, start, goal) and returns a route, or None if there is none."""

from mazelab.core.solvers.best_first import astar, dijkstra, greedy
from mazelab.core.solvers.both_ends import bidirectional, bidirectional_dijkstra
from mazelab.core.solvers.breadth_first import bfs, flood, flood_from
from mazelab.core.solvers.depth_first import dfs, recursive_dfs
from mazelab.core.solvers.filling import dead_end_fill
from mazelab.core.solvers.walkers import tremaux, wall_follower
