"""Dead-end filling: remove the dead ends, and see what is left."""

from collections import deque
from types import SimpleNamespace
from typing import cast

from mazelab.core.grids import Cell
from mazelab.core.solvers.breadth_first import bfs
from mazelab.core.solvers.routes import Route
from mazelab.core.space import Space


def dead_end_fill(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Fill in every dead end, and every cell that becomes one, except the start and goal.

    In a perfect maze only the route is left. Cycles are left too, so bfs chooses the route.
    """
    visited: set[Cell] = set()  # The filled cells.

    def unfilled_exits(place: Cell) -> list[Cell]:
        return [other for other in maze.exits(place) if other not in visited]

    queue = deque(place for place in maze.cells() if len(maze.exits(place)) == 1)
    while queue:
        cell = queue.popleft()
        exits = unfilled_exits(cell)
        if len(exits) <= 1 and cell not in (start, goal) and cell not in visited:
            visited.add(cell)
            queue.extend(exits)  # Its neighbour may be a dead end now.
    what_is_left = cast(Space, SimpleNamespace(exits=unfilled_exits))
    return bfs(what_is_left, start, goal)
