"""Breadth-first search: reach every cell at one distance before any at the next."""

from collections import deque
from typing import Any

import numpy as np

from mazelab.core.grids import Cell
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import Space


def bfs(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find a route with the fewest moves, by always expanding the oldest cell in a queue."""
    parent: dict[Cell, Cell | None] = {start: None}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return route_to(goal, parent)
        for neighbor in maze.exits(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                queue.append(neighbor)
    return None


def flood_from(maze: Space, source: Cell) -> Any:
    """The fewest moves from the source to each cell, or -1 where there is no route."""
    distance = maze.table(np.int32(-1))  # An array for a maze, and a dict for a graph.
    distance[source] = 0
    frontier = deque([source])
    while frontier:
        cell = frontier.popleft()
        for neighbor in maze.exits(cell):
            if distance[neighbor] < 0:
                distance[neighbor] = distance[cell] + 1
                frontier.append(neighbor)
    return distance


def flood(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find a route with the fewest moves: find every distance, then walk back from the goal."""
    distance = flood_from(maze, start)
    if distance[goal] < 0:
        return None
    cell = goal
    route = [cell]
    while cell != start:
        for neighbor in maze.entrances(cell):
            if distance[neighbor] == distance[cell] - 1:
                cell = neighbor
                break
        else:
            raise ValueError('A wall is open from one side only. Carve it again, or use "bfs".')
        route.append(cell)
    return route[::-1]
