"""Bidirectional search: two small searches expand fewer cells than one large search."""

from collections import deque

from mazelab.core.grids import Cell
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import Space


def bidirectional(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find a route with the fewest moves: run BFS from the start and the goal until they meet."""
    if start == goal:
        return [start]
    parent: dict[Cell, Cell | None] = {start: None, goal: None}
    origin = {start: start, goal: goal}
    queue = deque([start, goal])  # With one queue, the searches take turns, one layer each.
    while queue:
        cell = queue.popleft()
        for neighbor in maze.exits(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                origin[neighbor] = origin[cell]
                queue.append(neighbor)
            elif origin[neighbor] != origin[cell]:
                route = route_to(cell, parent) + route_to(neighbor, parent)[::-1]
                if route[0] == goal:
                    route.reverse()
                # A goal in a wall tile can be left, but never entered.
                return route if goal in maze.exits(route[-2]) else None
    return None
