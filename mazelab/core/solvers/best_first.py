"""Best-first search: always expand the cell with the lowest priority."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import inf

from mazelab.core.grids import Cell
from mazelab.core.solvers.heuristics import HeuristicChoice, heuristic_for, tie_breaker
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import Space


def dijkstra(maze: Space, start: Cell, goal: Cell, goals: Collection[Cell] = ()) -> Route | None:
    """Find the cheapest route, by always expanding the cell with the lowest distance so far.

    If there are more `goals`, the route ends at the cheapest of them all.
    """
    tie = tie_breaker(maze, goals)
    parent: dict[Cell, Cell | None] = {start: None}
    best = {start: 0.0}
    frontier = [(0.0, 0, start)]
    while frontier:
        distance, _, cell = heappop(frontier)
        if distance > best[cell]:
            continue  # Stale: a cheaper route here was found later.
        if cell == goal or cell in goals:
            return route_to(cell, parent)
        for neighbor in maze.exits(cell):
            new_distance = distance + maze.cost(cell, neighbor)
            if new_distance < best.get(neighbor, inf):  # Relax the edge.
                best[neighbor] = new_distance
                parent[neighbor] = cell
                heappush(frontier, (new_distance, tie(neighbor), neighbor))
    return None


def astar(
    maze: Space, start: Cell, goal: Cell, heuristic: HeuristicChoice = None, weight: float = 1
) -> Route | None:
    """Like dijkstra, but a cell's priority is f = g + h: its distance so far plus the heuristic.

    The route is the cheapest if the heuristic is admissible (never too high). A `weight` above 1
    multiplies h, and the route may then cost up to that many times the cheapest.
    """
    estimate, tie = heuristic_for(maze, heuristic), tie_breaker(maze)
    parent: dict[Cell, Cell | None] = {start: None}
    best = {start: 0.0}
    done: set[Cell] = set()
    h = estimate(start, goal)
    frontier = [(weight * h, h, 0.0, 0, start)]  # If priorities tie, the lower h comes first.
    while frontier:
        _, _, distance, _, cell = heappop(frontier)
        if distance > best[cell]:
            continue  # Stale: a cheaper route here was found later.
        if weight > 1:  # To save time, weighted A* expands no cell twice.
            if cell in done:
                continue
            done.add(cell)
        if cell == goal:
            return route_to(goal, parent)
        for neighbor in maze.exits(cell):
            known = best.get(neighbor, inf)
            if known <= distance:
                continue  # No move costs less than 0, so this one cannot help.
            new_distance = distance + maze.cost(cell, neighbor)
            if new_distance < known:  # Relax the edge.
                best[neighbor] = new_distance
                parent[neighbor] = cell
                h = estimate(neighbor, goal)
                priority = new_distance + weight * h  # f = g + h
                heappush(frontier, (priority, h, new_distance, tie(neighbor), neighbor))
    return None


def greedy(maze: Space, start: Cell, goal: Cell, heuristic: HeuristicChoice = None) -> Route | None:
    """Find a route, not always a good one, by expanding the cell with the lowest heuristic."""
    estimate, tie = heuristic_for(maze, heuristic), tie_breaker(maze)
    parent: dict[Cell, Cell | None] = {start: None}
    frontier = [(estimate(start, goal), 0, start)]
    while frontier:
        _, _, cell = heappop(frontier)
        if cell == goal:
            return route_to(goal, parent)
        for neighbor in maze.exits(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                heappush(frontier, (estimate(neighbor, goal), tie(neighbor), neighbor))
    return None
