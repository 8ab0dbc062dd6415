"""Generators. Each takes (maze, rng) and carves a perfect maze in a grid with every wall."""

from mazelab.core.generators.depth_first import backtracker, recursive_backtracker
from mazelab.core.generators.dividing import division
from mazelab.core.generators.growing import cell_prim, growing_tree, hunt_and_kill
from mazelab.core.generators.prims import prim
from mazelab.core.generators.row_by_row import binary_tree, eller, sidewinder
from mazelab.core.generators.spanning import kruskal, true_prim
from mazelab.core.generators.uniform import aldous_broder, wilson
