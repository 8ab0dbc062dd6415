"""A route is a list of cells from start to goal, both included."""

from collections.abc import Mapping

from mazelab.core.grids import Cell

Route = list[Cell]


class ParentCycleError(ValueError):
    """Parent pointers that form a cycle, and so never lead back to the start."""

    def __init__(self, cycle: list[Cell]) -> None:
        super().__init__(cycle)
        self.cycle = cycle

    def __str__(self) -> str:
        shown = self.cycle if len(self.cycle) <= 8 else [*self.cycle[:8], "…"]
        cells = [*shown, self.cycle[0]]
        return (
            f"The parent pointers form a cycle, {' → '.join(map(str, cells))}, and never reach a "
            "start whose parent is None."
        )


class NoParentError(KeyError, ValueError):
    """A cell with no parent pointer: a KeyError as from any dict, and a ValueError as bad input."""

    def __str__(self) -> str:
        return (
            f"{self.args[0]!r} has no parent. Call route_to only after the goal is reached, and "
            "give the start the parent None."
        )


def route_to(goal: Cell, parent: Mapping[Cell, Cell | None]) -> Route:
    """Follow parent pointers from the goal back to the start, whose parent is None.

    Pointers that form a cycle raise a ValueError that names it.

    >>> import mazelab as ml
    >>> ml.route_to((0, 2), {(0, 0): None, (0, 1): (0, 0), (0, 2): (0, 1)})
    [(0, 0), (0, 1), (0, 2)]
    """
    if isinstance(goal, Mapping):
        raise TypeError("The goal comes first, as in route_to(goal, parent).")
    place: dict[Cell, int] = {}  # Of each cell in the route, counted from the goal.
    cell: Cell | None = goal
    while cell is not None:
        if cell in place:
            raise ParentCycleError(list(place)[place[cell] :])
        place[cell] = len(place)
        try:
            cell = parent[cell]
        except KeyError:
            raise NoParentError(cell) from None
    return list(place)[::-1]
