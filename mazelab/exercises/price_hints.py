"""Experiments on how a solver uses costs, made by changing what `cost` answers."""

from typing import Any

from mazelab.core import Graph, hall
from mazelab.exercises.answers import Answer
from mazelab.exercises.offers import Cost
from mazelab.exercises.results import as_route
from mazelab.exercises.route_hints import further_cases
from mazelab.exercises.solver_cases import Case
from mazelab.exercises.solver_faults import diagnose


class _Repriced:
    """A maze with other costs, which notes whether each move priced led into the latest look."""

    def __init__(self, case: Case, cost: Cost) -> None:
        self._maze, self._cost, self._latest = case.handed(), cost, None
        self.inwards: list[bool] = []

    def exits(self, cell: Any) -> Any:
        self._latest = cell
        return self._maze.exits(cell)

    def cost(self, a: Any, b: object) -> float:
        self.inwards.append(b == self._latest)
        return self._cost(a, b)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._maze, name)


def swapped_cost(solver: Answer, case: Case, promise: str) -> str | None:
    """Whether it prices every move backwards, and passes once that is undone."""
    for each in case, *further_cases(case):
        maze = _Repriced(each, lambda a, b: each.maze.cost(b, a))  # noqa: B023
        run = solver.attempt(maze, each.start, each.goal)
        if not (maze.inwards and all(maze.inwards)) or diagnose(run, each, promise):
            return None
    return (
        "It asks for the cost of the move back. `cost(a, b)` is for the move from `a` to `b`. "
        "With the two swapped, it passed the small cases."
    )


def accepts_lower_offers(solver: Answer, like: Case) -> bool:
    """Whether it takes a second offer for the goal, when the first is far too high to miss."""
    if like.on_graph:
        graph = Graph([("A", "B", 2), ("A", "C", 900), ("B", "C", 3)])
        run = Case(graph, "A", "C", like.form).tried_by(solver)
        return as_route(run.result, graph) == ["A", "B", "C"]
    start, near, far, goal = (0, 0), (0, 1), (1, 0), (1, 1)
    case = Case(hall(2, 2), start, goal)
    case.maze.terrain = [[1, 1], [2, 1]]
    maze = _Repriced(case, lambda a, b: 900 if {a, b} == {near, goal} else case.maze.cost(a, b))
    return as_route(solver.attempt(maze, start, goal).result) == [start, far, goal]
