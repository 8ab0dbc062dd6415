"""The character of a maze, in numbers. Lengths count moves, whatever the terrain."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazelab.analysis.components import leaders, passages_among
from mazelab.analysis.route_counting import count_routes
from mazelab.analysis.structure import distances, exit_counts
from mazelab.core import Maze, TileGrid, as_maze, hall
from mazelab.core.inputs import whole_number


@dataclass(frozen=True, repr=False)
class Measures:
    """What `measure` finds. A value that is not exact is a lower bound."""

    cells: int
    dead_ends: int  # Cells with one exit.
    junctions: int  # Cells with three or more.
    branching: float  # The mean number of ways on at a junction, not counting the way back.
    corridors: dict[int, int]  # How many there are of each length, between dead ends or junctions.
    mean_distance: float  # From the start, over the cells that it can reach.
    route_length: int | None  # The fewest moves to the nearest goal, if there is a route.
    longest_route: int  # Between any two cells that the start can reach.
    longest_route_exact: bool
    routes: int  # From the start to the nearest goal, with no cell twice.
    routes_exact: bool
    difficulty: int | None  # Cells that seem to promise a short cut, but are on no shortest route.

    @property
    def dead_end_share(self) -> float:
        return self.dead_ends / self.cells

    @property
    def mean_corridor(self) -> float:
        moves = sum(length * count for length, count in self.corridors.items())
        return moves / max(1, sum(self.corridors.values()))

    @property
    def longest_corridor(self) -> int:
        return max(self.corridors, default=0)

    def __repr__(self) -> str:
        def bound(value: int, exact: bool) -> str:
            return f"{value:,}" if exact else f"at least {value:,}"

        lines = {
            "cells": f"{self.cells:,}",
            "dead_ends": f"{self.dead_ends:,} ({self.dead_end_share:.1%})",
            "junctions": f"{self.junctions:,}",
            "branching": f"{self.branching:.2f}",
            "mean_corridor": f"{self.mean_corridor:.2f}",
            "longest_corridor": f"{self.longest_corridor:,}",
            "mean_distance": f"{self.mean_distance:,.1f}",
            "route_length": "no route" if self.route_length is None else f"{self.route_length:,}",
            "longest_route": bound(self.longest_route, self.longest_route_exact),
            "routes": bound(self.routes, self.routes_exact),
            "difficulty": "no route" if self.difficulty is None else f"{self.difficulty:,}",
        }
        return "\n".join(f"{name:<18}{value}" for name, value in lines.items())


def measure(maze: Maze | TileGrid, *, max_routes: int = 1000) -> Measures:
    """Measure a maze's branching, corridors, routes and difficulty. Tiles are counted as cells.

    Routes are counted up to `max_routes`. With cycles, the longest route is a lower bound.

    >>> import mazelab as ml
    >>> found = ml.measure(ml.generate(5, 5, seed=1))
    >>> found.routes, found.route_length
    (1, 10)
    """
    maze = as_maze(maze)
    max_routes = whole_number("max_routes", max_routes, least=1)
    exits = exit_counts(maze)
    ways_on = exits[exits >= 3] - 1
    distance = distances(maze)
    reached = distance >= 0
    is_tree = int(exits[reached].sum()) // 2 == int(reached.sum()) - 1
    # With no cycles, the cell furthest from anywhere is one end of a longest route.
    furthest = divmod(int(distance.argmax()), maze.cols)
    goal = min(filter(reached.item, maze.goals), key=distance.item, default=None)
    routes, routes_exact, difficulty = 0, True, None
    if goal is not None:
        via = distance + distances(maze, goal)
        routes, routes_exact = (1, True) if is_tree else count_routes(maze, goal, via, max_routes)
        hoped = distance + distances(hall(*maze.shape, grid=maze.grid), goal)  # With no walls.
        difficulty = int(((hoped < distance[goal]) & (via > distance[goal])).sum())
    return Measures(
        cells=int(maze.mask.sum()),
        dead_ends=int((exits == 1).sum()),
        junctions=len(ways_on),
        branching=int(ways_on.sum()) / max(1, len(ways_on)),
        corridors=_corridors(maze, exits),
        mean_distance=int(distance[reached].sum(dtype=np.int64)) / int(reached.sum()),
        route_length=None if goal is None else distance.item(goal),
        longest_route=int(distances(maze, furthest).max()),
        longest_route_exact=is_tree,
        routes=routes,
        routes_exact=routes_exact,
        difficulty=difficulty,
    )


def _corridors(maze: Maze, exits: NDArray[np.uint8]) -> dict[int, int]:
    """Count corridors by length. A ring with no junction on it is one corridor."""
    a, b = passages_among(maze, exits == 2)
    leader = leaders(exits.size, a, b)
    cells = np.bincount(leader[exits.ravel() == 2], minlength=exits.size)
    # Each cell has two passages, and those inside a corridor belong to two of its cells.
    moves = 2 * cells - np.bincount(leader[a], minlength=exits.size) // 2
    lengths = Counter(moves[cells > 0].tolist())
    lengths[1] += int(exits.sum() // 2 - moves.sum())  # Every other passage joins two ends.
    return dict(sorted((+lengths).items()))
