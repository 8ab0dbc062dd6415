"""Depth-first search: follow one corridor to its end before trying another."""

from mazelab.core.grids import Cell
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import Space


def recursive_dfs(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find a route, not always the shortest, by searching from each new exit in turn."""
    parent: dict[Cell, Cell | None] = {start: None}

    def search_from(cell: Cell) -> bool:
        if cell == goal:
            return True
        for neighbor in maze.exits(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                if search_from(neighbor):
                    return True
        return False

    return route_to(goal, parent) if search_from(start) else None


def dfs(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find the same route as recursive_dfs, with a list as the stack."""
    parent: dict[Cell, Cell | None] = {start: None}
    stack = [start]
    while stack:
        cell = stack[-1]
        if cell == goal:
            return route_to(goal, parent)
        for neighbor in maze.exits(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                stack.append(neighbor)
                break
        else:
            stack.pop()  # Every exit is visited, so backtrack.
    return None
