"""The built-in algorithms by name, each with its limits and a check for each option."""

from functools import partial

from mazelab.core import generators, solvers
from mazelab.core.inputs import number_between
from mazelab.run.algorithm import Algorithm
from mazelab.run.options import centre, checked_hand, checked_heuristic

_ANY_SHAPE = ("square", "hex")
_SQUARE = ("square",)
_SHARE = partial(number_between, low=0, high=1)
_compiled = partial(Algorithm, compiles=True)

GENERATORS = {
    algorithm.name: algorithm
    for algorithm in [
        _compiled(
            generators.prim, _ANY_SHAPE, options={"bias": partial(number_between, low=-1, high=1)}
        ),
        _compiled(generators.backtracker, _ANY_SHAPE),
        Algorithm(generators.recursive_backtracker, _ANY_SHAPE, iterative="backtracker"),
        _compiled(generators.cell_prim, _ANY_SHAPE),
        _compiled(generators.true_prim, _ANY_SHAPE),
        _compiled(generators.kruskal, _ANY_SHAPE),
        _compiled(generators.division, _SQUARE, masks=False, tiles=False),
        _compiled(generators.wilson, _ANY_SHAPE, default_root=centre, max_recorded_cells=2_500),
        _compiled(generators.aldous_broder, _ANY_SHAPE, max_recorded_cells=1_600),
        _compiled(generators.hunt_and_kill, _ANY_SHAPE),
        _compiled(generators.growing_tree, _ANY_SHAPE, options={"branching": _SHARE}),
        _compiled(generators.binary_tree, _SQUARE, masks=False),
        _compiled(generators.sidewinder, _SQUARE, masks=False, tiles=False),
        _compiled(generators.eller, _SQUARE, masks=False, tiles=False),
    ]
}

SOLVERS = {
    algorithm.name: algorithm
    for algorithm in [
        Algorithm(solvers.recursive_dfs, iterative="dfs"),
        _compiled(solvers.dfs),
        _compiled(solvers.bfs, counts_moves=True),
        _compiled(solvers.flood, graphs=False, counts_moves=True),
        _compiled(solvers.dijkstra, negative=False),
        _compiled(
            solvers.astar,
            options={"heuristic": checked_heuristic, "weight": partial(number_between, low=0)},
            negative=False,
            roles={"visited": "parent"},
        ),
        _compiled(solvers.greedy, options={"heuristic": checked_heuristic}),
        Algorithm(solvers.bidirectional, counts_moves=True),
        Algorithm(
            solvers.bidirectional_dijkstra,
            negative=False,
            roles={"frontier": "forward", "visited": "visited"},
        ),
        # Diagonal passages cross, which leaves no wall to follow.
        Algorithm(
            solvers.wall_follower, ("square", "hex"), options={"hand": checked_hand}, graphs=False
        ),
        Algorithm(solvers.tremaux),
        Algorithm(solvers.dead_end_fill, one_way=False, counts_moves=True),
    ]
}
