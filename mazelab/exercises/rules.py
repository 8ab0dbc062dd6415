"""Rules of order. Given a turn, each returns the edges by which an algorithm may go on.

An edge that comes twice is twice as likely in a fair pick.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from mazelab.core import Place
from mazelab.exercises.running.case import Case

Edges = list[tuple[Place, Place]]
SHARES = 12  # It divides evenly among one to four walls.
TIE = 1e-9


class Turn(NamedTuple):
    """A run, just before one of its moves."""

    case: Case
    move: Place  # The wall that a generator opens, or the place that a search comes to.
    done: list[Place]  # The earlier moves.
    frontier: Edges  # From places that are reached to those that are not, oldest first.

    def takes(self, edges: Edges) -> bool:
        if self.case.carves:
            return self.move in edges or self.move[::-1] in edges
        return any(place == self.move for _, place in edges)


Rule = Callable[[Turn], Edges]


def growing(turn: Turn) -> Edges:
    """Prim's: any edge out of the tree."""
    return turn.frontier


def by_cells(turn: Turn) -> Edges:
    """The same edges, with an equal chance for each cell that they lead to."""
    ways = Counter(b for _, b in turn.frontier)
    return [(a, b) for a, b in turn.frontier for _ in range(SHARES // ways[b])]


def where(test: Callable[[Turn, Place, Place], object]) -> Rule:
    """The edges (a, b) of which `test(turn, a, b)` is true."""
    return lambda turn: [edge for edge in turn.frontier if test(turn, *edge)]


newest = where(lambda turn, a, b: a == turn.frontier[-1][0])  # Depth first.
oldest = where(lambda turn, a, b: a == turn.frontier[0][0])  # Breadth first.


def first_found(turn: Turn) -> Edges:
    """Only the first edge to have reached each place, as when a place is marked while it waits."""
    first: dict[Place, Place] = {}
    return [(a, b) for a, b in turn.frontier if first.setdefault(b, a) == a]


def newest_first_found(turn: Turn) -> Edges:
    """A stack on which places are marked as they are pushed."""
    return newest(turn._replace(frontier=first_found(turn)))


def all_at_once(turn: Turn) -> Edges:
    """Every wall of one cell, before any wall of another."""
    last = turn.done[-1] if turn.done else ()
    older = [a for a in last if any(a in wall for wall in turn.done[:-1])]
    return [(a, b) for a, b in turn.frontier if a in older] or turn.frontier


def shared(turn: Turn) -> Edges:
    """Those that lead to the same place as another."""
    ways = Counter(b for _, b in turn.frontier)
    return [(a, b) for a, b in turn.frontier if ways[b] > 1]


def best_first(priority: Callable[[Case, Place], float], may_go_on: bool = True) -> Rule:
    """BFS, Dijkstra's algorithm and A*: the least priority comes first.

    With `may_go_on`, any move will do once the goal is due, as textbooks often settle every node.
    """

    def rule(turn: Turn) -> Edges:
        case, edges = turn.case, [*turn.frontier, (None, turn.case.goal)]
        least = min(priority(case, b) for _, b in edges) + TIE
        if may_go_on and priority(case, case.goal) <= least:
            return [(None, turn.move)]
        return [(a, b) for a, b in edges if priority(case, b) <= least]

    return rule


# What may be so of a carve, in a test of whether a tree grows by a fair pick.
TRAITS: dict[str, Rule] = {
    "came from the newest cell that had a wall on the frontier": newest,
    "came from the oldest cell that had a wall on the frontier": oldest,
    "opened the oldest frontier wall that led to the new cell": first_found,
    "led to a cell that another frontier wall also led to": shared,
    "opened the last frontier wall of its cell": where(
        lambda turn, a, b: all(edge == (a, b) for edge in turn.frontier if edge[0] == a)
    ),
    "led up or down": where(lambda turn, a, b: a[1] == b[1]),
    "led down or to the right": where(lambda turn, a, b: a < b),
}
