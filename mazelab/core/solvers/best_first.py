"""Best-first search: always go on from the most promising cell."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import inf

from mazelab.core.grids import Cell
from mazelab.core.solvers.heuristics import Guess, heuristic_for, tie_breaker
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import Space


def dijkstra(maze: Space, start: Cell, goal: Cell, goals: Collection[Cell] = ()) -> Route | None:
    """Find the cheapest route, by always taking the cell that is cheapest to reach.

    If there are more `goals`, the route ends at the cheapest of them all.
    """
    tie = tie_breaker(maze, goals)
    parent: dict[Cell, Cell | None] = {start: None}
    best = {start: 0.0}
    frontier = [(0.0, 0, start)]
    while frontier:
        cost, _, cell = heappop(frontier)
        if cost > best[cell]:
            continue  # A cheaper way here was found later.
        if cell == goal or cell in goals:
            return route_to(cell, parent)
        for neighbor in maze.exits(cell):
            new_cost = cost + maze.cost(cell, neighbor)
            if new_cost < best.get(neighbor, inf):
                best[neighbor] = new_cost
                parent[neighbor] = cell
                heappush(frontier, (new_cost, tie(neighbor), neighbor))
    return None


def astar(
    maze: Space, start: Cell, goal: Cell, heuristic: Guess = None, weight: float = 1
) -> Route | None:
    """Like dijkstra, but rank each cell by its cost so far plus a guess at the rest.

    The route is the cheapest if the guess is never too high. A `weight` above 1 trusts the guess
    more, and the route may then cost up to that many times the cheapest.
    """
    guess, tie = heuristic_for(maze, heuristic), tie_breaker(maze)
    parent: dict[Cell, Cell | None] = {start: None}
    best = {start: 0.0}
    done: set[Cell] = set()
    left = guess(start, goal)
    frontier = [(weight * left, left, 0.0, 0, start)]  # A tie goes to the cell with least left.
    while frontier:
        _, _, cost, _, cell = heappop(frontier)
        if cost > best[cell]:
            continue  # A cheaper way here was found later.
        if weight > 1:  # That asks for speed, so no cell is searched twice.
            if cell in done:
                continue
            done.add(cell)
        if cell == goal:
            return route_to(goal, parent)
        for neighbor in maze.exits(cell):
            known = best.get(neighbor, inf)
            if known <= cost:
                continue  # No move costs less than 0, so this one cannot help.
            new_cost = cost + maze.cost(cell, neighbor)
            if new_cost < known:
                best[neighbor] = new_cost
                parent[neighbor] = cell
                left = guess(neighbor, goal)
                total = new_cost + weight * left
                heappush(frontier, (total, left, new_cost, tie(neighbor), neighbor))
    return None


def greedy(maze: Space, start: Cell, goal: Cell, heuristic: Guess = None) -> Route | None:
    """Find a route, not always a good one, by taking the cell that looks nearest the goal."""
    guess, tie = heuristic_for(maze, heuristic), tie_breaker(maze)
    parent: dict[Cell, Cell | None] = {start: None}
    frontier = [(guess(start, goal), 0, start)]
    while frontier:
        _, _, cell = heappop(frontier)
        if cell == goal:
            return route_to(goal, parent)
        for neighbor in maze.exits(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                heappush(frontier, (guess(neighbor, goal), tie(neighbor), neighbor))
    return None
