"""Bidirectional search: two small searches expand fewer cells than one large search."""

from collections import deque
from heapq import heappop, heappush
from math import inf

from mazelab.core.grids import Cell
from mazelab.core.solvers.heuristics import tie_breaker
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import Space

FORWARD, BACKWARD = 0, 1  # The search from the start, and the search from the goal.


def bidirectional(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find a route with the fewest moves: run BFS from the start and the goal until they meet."""
    if start == goal:
        return [start]
    parent: dict[Cell, Cell | None] = {start: None, goal: None}
    side = {start: FORWARD, goal: BACKWARD}
    queue = deque([start, goal])  # With one queue, the searches take turns, one layer each.
    while queue:
        cell = queue.popleft()
        is_forward = side[cell] == FORWARD
        for neighbor in maze.exits(cell) if is_forward else maze.entrances(cell):
            if neighbor not in parent:
                parent[neighbor] = cell
                side[neighbor] = side[cell]
                queue.append(neighbor)
            elif side[neighbor] != side[cell]:
                route = route_to(cell, parent) + route_to(neighbor, parent)[::-1]
                return route if is_forward else route[::-1]
    return None


def bidirectional_dijkstra(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Find the cheapest route: run Dijkstra forward from the start and backward from the goal.

    The first cell at which they meet may not be on the cheapest route, so they go on for a while.
    """
    tie = tie_breaker(maze)
    parent: list[dict[Cell, Cell | None]] = [{start: None}, {goal: None}]  # One for each side.
    best = [{start: 0.0}, {goal: 0.0}]
    forward, backward = frontier = [(0.0, 0, start)], [(0.0, 0, goal)]
    visited = set()  # The loop ends before both sides expand one cell.
    cheapest, meeting = (0, start) if start == goal else (inf, None)
    # A route that is still unknown costs at least as much as the two lowest distances together.
    while forward and backward and forward[0][0] + backward[0][0] < cheapest:
        side = FORWARD if len(forward) <= len(backward) else BACKWARD
        mine, theirs = best[side], best[1 - side]
        distance, _, cell = heappop(frontier[side])
        if cell in visited:
            continue  # Stale: a cheaper route here was found later.
        visited.add(cell)
        edges = maze.edges_from(cell) if side == FORWARD else maze.edges_into(cell)
        for neighbor, cost in edges:
            new_distance = distance + cost
            if new_distance < mine.get(neighbor, inf):  # Relax the edge.
                mine[neighbor] = new_distance
                parent[side][neighbor] = cell
                heappush(frontier[side], (new_distance, tie(neighbor), neighbor))
                if neighbor in theirs and new_distance + theirs[neighbor] < cheapest:
                    cheapest, meeting = new_distance + theirs[neighbor], neighbor
    if meeting is None:
        return None
    return route_to(meeting, parent[FORWARD])[:-1] + route_to(meeting, parent[BACKWARD])[::-1]
