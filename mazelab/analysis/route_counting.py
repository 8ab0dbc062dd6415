"""Counting the routes between two cells. There can be astronomically many, so it has limits."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Cell, Maze, Route, route_to

Graph = dict[Cell, list[Cell]]

MAX_JUNCTION_VISITS = 2_000_000


def count_routes(maze: Maze, goal: Cell, via: NDArray[np.int32], limit: int) -> tuple[int, bool]:
    """How many routes with no cell twice lead from the start to a goal, and whether that is all.

    `via` is the length of the shortest walk by way of each cell, and negative out of reach.
    """
    ends, reached = (maze.start, goal), via >= 0
    # In a large maze, the tenth of the cells nearest the best route often holds enough routes.
    near = reached & (via <= np.quantile(via[reached], 0.1))
    found, exact = _count(_junctions(maze, near, ends), *ends, limit)
    return _count(_junctions(maze, reached, ends), *ends, limit) if exact else (found, False)


def _count(graph: Graph, start: Cell, goal: Cell, limit: int) -> tuple[int, bool]:
    """Count routes by where they turn off an earlier one.

    Only turnings that can still reach the goal are followed, so no pass over the graph is wasted.
    """
    beginnings = deque([[start]])
    found, visits = 1, 0
    while beginnings:
        if visits > MAX_JUNCTION_VISITS:
            return found, False
        beginning = beginnings.popleft()
        route = _finish(graph, beginning, goal)
        used = set(route)
        leads_to_goal: dict[Cell, Cell | None] = {}
        for index in reversed(range(len(beginning), len(route))):  # Take back one move at a time.
            _spread(graph, route[index], used, leads_to_goal)
            for turning in graph[route[index - 1]]:
                if turning in leads_to_goal and turning != route[index]:
                    if found == limit:
                        return found, False
                    found += 1
                    beginnings.append([*route[:index], turning])
        visits += len(route) + len(leads_to_goal)
    return found, True


def _finish(graph: Graph, beginning: Route, goal: Cell) -> Route:
    """Some route to the goal that begins this way."""
    parent: dict[Cell, Cell | None] = {}
    _spread(graph, beginning[-1], set(beginning), parent, goal)
    return beginning[:-1] + route_to(goal, parent)


def _spread(
    graph: Graph,
    source: Cell,
    avoid: set[Cell],
    parent: dict[Cell, Cell | None],
    until: Cell | None = None,
) -> None:
    """Add to `parent` all that can be reached from the source, or stop on coming to `until`."""
    parent[source] = None
    queue = [source]
    for cell in queue:
        if cell == until:
            return
        for other in graph[cell]:
            if other not in parent and other not in avoid:
                parent[other] = cell
                queue.append(other)


def _junctions(maze: Maze, among: NDArray[np.bool_], ends: tuple[Cell, Cell]) -> Graph:
    """A small graph with as many routes: dead ends are filled, and corridors shrunk to a step."""
    rows, cols = np.nonzero(among)
    cells = zip(rows.tolist(), cols.tolist(), strict=True)
    graph = {cell: list(filter(among.item, maze.exits(cell))) for cell in cells}
    waiting = list(graph)
    while waiting:
        cell = waiting.pop()
        if cell in ends:
            continue
        match graph.get(cell):
            case [only]:
                del graph[cell]
                graph[only].remove(cell)
                waiting.append(only)
            case [a, b] if b not in graph[a]:  # Or two parallel corridors would become one.
                del graph[cell]
                graph[a][graph[a].index(cell)] = b
                graph[b][graph[b].index(cell)] = a
    return graph
