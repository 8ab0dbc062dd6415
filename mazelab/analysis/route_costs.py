"""What a route costs, once it is known to be one."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from mazelab.core import Place, Space
from mazelab.core.inputs import named
from mazelab.run.spaces import as_space


def route_cost(maze: object, route: Sequence[Place]) -> float:
    """The sum of the costs of a route's moves, in a maze or a graph.

    A route that jumps, crosses a wall or runs against a one-way edge raises a ValueError.

    >>> import mazelab as ml
    >>> maze = ml.generate(2, 3, seed=1)
    >>> maze.terrain = [[1, 3, 1], [1, 1, 1]]
    >>> ml.route_cost(maze, [(0, 0), (0, 1), (0, 2)])
    4.0
    """
    if not hasattr(maze, "cost"):
        maze = as_space(maze)
    if route is None:
        raise TypeError(
            "The route is None, which means that the solver found no route. Test for None before "
            "you ask for the cost."
        )
    if not isinstance(route, Iterable):
        raise TypeError(f"A route is a list of cells or nodes, as from solve, not {named(route)}.")
    if not isinstance(maze, Space):  # A user's own class, with a `cost` method.
        return sum(maze.cost(a, b) for a, b in pairwise(route))
    moves = list(pairwise(map(maze.cell, route)))
    cost = sum(maze.cost(a, b) for a, b in moves)
    for a, b in moves:
        if not maze.is_open(a, b) and b not in maze.exits(a):  # A subclass may add exits.
            fault = (
                "stands still" if a == b else "crosses a wall" if maze.is_walled(a, b) else "jumps"
            )
            raise ValueError(
                f"The route {fault} from {a} to {b}. Each move must be to an exit, "
                f"and those of {a} are {maze.exits(a)}."
            )
    return cost
