"""Breadth-first search: reach every cell at one distance before any at the next."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from mazelab.grids import Cell
from mazelab.maze import Maze
from mazelab.solvers.routes import Route, route_to


def bfs(maze: Maze, start: Cell, goal: Cell) -> Route | None:
    """Find a route with the fewest moves, by always taking the oldest cell from a queue."""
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


def flood_from(maze: Maze, source: Cell) -> NDArray[np.int32]:
    """The fewest moves from the source to each cell, or -1 where there is no route."""
    distance = np.full(maze.shape, -1, dtype=np.int32)
    distance[source] = 0
    frontier = [source]
    while frontier:
        next_wave = []
        for cell in frontier:
            for neighbor in maze.exits(cell):
                if distance[neighbor] < 0:
                    distance[neighbor] = distance[cell] + 1
                    next_wave.append(neighbor)
        frontier = next_wave
    return distance


def flood(maze: Maze, start: Cell, goal: Cell) -> Route | None:
    """Find a route with the fewest moves: flood from the start, then walk back downhill."""
    distance = flood_from(maze, start)
    if distance[goal] < 0:
        return None
    cell = goal
    route = [cell]
    while cell != start:
        for neighbor in maze.exits(cell):
            if distance[neighbor] == distance[cell] - 1:
                cell = neighbor
                break
        route.append(cell)
    return route[::-1]
