"""Solvers for someone inside the maze, who sees one cell and moves one step at a time."""

from collections import Counter

from mazelab.core.grids import Cell
from mazelab.core.solvers.breadth_first import bfs
from mazelab.core.solvers.hands import behind_first_wall, turns
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.space import GridSpace, Space


class GaveUpError(RuntimeError):
    """A solver stopped without a route, although there is one."""


def wall_follower(maze: GridSpace, start: Cell, goal: Cell, hand: str = "left") -> Route | None:
    """Keep one hand on the wall. Return the walk without its detours.

    Raises GaveUpError if there is a route, but the wall never passes the goal.
    """
    parent: dict[Cell, Cell | None] = {start: None}
    walked = set()
    behind, cell = behind_first_wall(maze, start), start
    while cell != goal:
        exits = maze.exits(cell)
        ways = [place for place in turns(maze, cell, behind, hand) if place in exits]
        if not ways or (cell, ways[0]) in walked:
            break  # From here on, the walk would repeat for ever.
        behind, cell = cell, ways[0]
        walked.add((behind, cell))
        if cell not in parent:
            parent[cell] = behind
    if cell == goal:
        return route_to(goal, parent)
    # The walker cannot know whether a route exists. A search of the whole map can.
    if bfs(maze.copy(), start, goal) is None:
        return None
    raise GaveUpError(
        "The wall follower gave up: it is walking in a circle, because the wall that it follows "
        f'never passes {goal}. There is a route, and "tremaux" will find one.'
    )


def tremaux(maze: Space, start: Cell, goal: Cell) -> Route | None:
    """Mark a passage each time you walk it, and never walk one that has two marks."""
    marks: Counter[frozenset[Cell]] = Counter()
    visited = set()
    stack = [start]  # The passages with one mark always lead back to the start.
    cell, closed_a_cycle = start, False
    while cell != goal:
        visited.add(cell)
        unmarked = [other for other in maze.exits(cell) if not marks[frozenset((cell, other))]]
        if unmarked and not closed_a_cycle:
            next_cell = unmarked[0]
            closed_a_cycle = next_cell in visited  # If so, turn back at the next step.
            stack.append(next_cell)
        elif len(stack) > 1:
            stack.pop()
            next_cell, closed_a_cycle = stack[-1], False
        else:
            return None  # Back at the start, with two marks on every passage.
        marks[frozenset((cell, next_cell))] += 1
        cell = next_cell
    return stack
