"""Judges for how a maze is stored: neighbours, one-way walls, and what makes a tree."""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from typing import Any

import numpy as np

import mazelab as ml
from mazelab import Cell, Direction, Edge, Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Report,
    Run,
    Slip,
    count,
    judge,
    require_items,
    show,
)

BELOW_ZERO = "Check for numbers below 0 too. As an index, -1 means the last row or column."
ZERO_IS_INSIDE = "One of your bounds checks is too strict. Row 0 and column 0 are inside the maze."


def _touching(cell: Cell) -> list[Cell]:
    return [Edge(cell, side).target for side in Direction]


def _why_not_neighbor(other: Cell, cell: Cell, rows: int, cols: int) -> tuple[str, str]:
    if other in Maze(rows, cols):
        return "not-adjacent", f"shares no wall with {cell}"
    return "outside", f"is outside the {rows}×{cols} maze"


def _wrong_only(test: Callable[..., Any]) -> Callable[[Run], Any]:
    """Whether each cell that is extra or missing touches the given one, and passes the test."""

    def when(run: Run) -> bool:
        cell, *shape = run.arguments
        wrong = set(map(tuple, run.result)) ^ set(Maze(*shape).neighbors(cell))
        return bool(wrong) and all(each in _touching(cell) and test(each, *shape) for each in wrong)

    return when


def _has_no_lower_bound(run: Run) -> bool:
    cell, *shape = run.arguments
    below = {each for each in _touching(cell) if min(each) == -1 and max(each) < min(shape)}
    return below <= set(run.result) <= set(_touching(cell))


BOUNDS = [
    Slip("below-zero", BELOW_ZERO, when=_has_no_lower_bound, problem="outside"),
    Slip(
        "no-bounds",
        "A row must be from 0 to `rows - 1`, and a column must be from 0 to `cols - 1`.",
        when=_wrong_only(lambda *_: True),
        cure=lambda f, cell, *shape: filter(Maze(*shape).__contains__, f(cell, *shape)),
    ),
    Slip(
        "mixes-rows-and-columns",
        "Compare the row with `rows`, and the column with `cols`.",
        when=_wrong_only(lambda cell, rows, cols: rows != cols),
    ),
    Slip("zero-is-inside", ZERO_IS_INSIDE, when=_wrong_only(lambda cell, *_: min(cell) == 0)),
]


@judge
def neighbors(neighbors: Answer) -> str:
    """neighbors(cell, rows, cols) lists the cells that share a wall with `cell`, in any order."""
    mazes = [
        Maze(*shape) for shape in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 6)]
    ]
    cases = [Case(cell, *maze.shape, maze=maze) for maze in mazes for cell in maze.cells()]
    require_items(
        neighbors,
        cases,
        lambda cell, *shape: Maze(*shape).neighbors(cell),
        _why_not_neighbor,
        BOUNDS,
    )
    return "It gave the right cells in corners, along the borders and in the middle."


def _wall(grid: Any, cell: Cell, side: int) -> Any:
    return grid[cell[0]][cell[1]]["walls"][side]


def _open_sides(grid: Any, least: int = 0) -> list[Edge]:
    """Those that lead to a cell whose row and column are `least` or more."""
    rows, cols = len(grid), len(grid[0])
    edges = (Edge(cell, side) for cell in np.ndindex(rows, cols) for side in Direction)
    inner = (e for e in edges if least <= e.target[0] < rows and least <= e.target[1] < cols)
    return [edge for edge in inner if not _wall(grid, *edge)]


def _one_way(grid: Any, least: int = 0) -> list[Edge]:
    return [e for e in _open_sides(grid, least) if _wall(grid, e.target, e.direction.opposite)]


def _closed_sides(grid: Any) -> list[Edge]:
    return [Edge(edge.target, edge.direction.opposite) for edge in _one_way(grid)]


ONE_WAY = [
    Slip(
        "below-zero",
        BELOW_ZERO,
        when=lambda run: (
            set(_one_way(run.arguments[0])) < set(run.result) <= set(_one_way(run.arguments[0], -1))
        ),
    ),
    Slip(
        "zero-is-inside",
        ZERO_IS_INSIDE,
        when=lambda run: (
            set(_one_way(run.arguments[0], 1)) <= set(run.result) < set(_one_way(run.arguments[0]))
        ),
    ),
    Slip(
        "same-direction",
        "The next cell stores the same wall under the opposite direction. Use `opposite`.",
        lambda grid: [e for e in _open_sides(grid) if _wall(grid, e.target, e.direction)],
    ),
    Slip(
        "both-sides",
        "It reports the closed side too. Report only the open side.",
        lambda grid: _one_way(grid) + _closed_sides(grid),
    ),
    Slip(
        "closed-side",
        "It reports the closed side, not the open side. A flag is True where there is a wall.",
        _closed_sides,
    ),
    Slip(
        "far-cell",
        "It reports the cell beyond the wall. Report the cell that the walker leaves.",
        lambda grid: [(e.target, e.direction) for e in _one_way(grid)],
    ),
    Slip(
        "two-sides",
        "Unlike `show`, your function must test all four sides of every cell.",
        lambda grid: [e for e in _one_way(grid) if e.target > e.cell],
    ),
    Slip(
        "first-only",
        "It reports only one wall, even if there are many. Continue after you find the first.",
        lambda grid: _one_way(grid)[:1],
    ),
]


class Grid(list[Any]):
    def __repr__(self) -> str:
        return "grid"  # Its picture says more than its dicts would.


class LessonEdge(Edge):
    def __repr__(self) -> str:
        return f"({self.cell}, {self.direction.name})"  # As the task writes it.


def _edge(item: Any) -> Edge:
    if np.shape(item[0]) != (2,):
        raise TypeError("each item must be a pair, such as `((0, 0), RIGHT)`")
    if isinstance(item[1], str):
        raise TypeError("a direction must be a number, such as `RIGHT`, and not a string")
    return LessonEdge(tuple(item[0]), Direction(item[1]))


def _damaged(rows: int, cols: int, opened: Callable[[Edge], bool]) -> Case:
    """A grid in which each flag is set by itself, whatever that on the wall's other side is."""
    maze = Maze(rows, cols)
    grid = [[{"walls": [True] * 4, "visited": False} for _ in range(cols)] for _ in range(rows)]
    for cell, side in product(maze.cells(), Direction):
        if opened(edge := Edge(cell, side)):
            grid[cell[0]][cell[1]]["walls"][side] = False  # type: ignore[index]
            if edge.target in maze:
                maze.walls[cell] ^= 1 << side
    return Case(Grid(grid), maze=maze)


@judge
def one_way_walls(one_way_walls: Answer) -> str:
    """one_way_walls(grid) lists each (cell, direction) by which you can leave but not return.

    `grid[row][col]["walls"]` is a list of four flags, clockwise from up.
    """
    cases, rng = [_damaged(1, 2, lambda edge: edge.target in Maze(1, 2))], Random(1)
    for shape in (1, 2), (2, 1), (2, 3):
        cases += [_damaged(*shape, edge.__eq__) for edge in product(np.ndindex(shape), Direction)]
    for shape in (2, 2), (4, 3), (3, 5), (6, 9):
        cases.append(_damaged(*shape, lambda _: rng.random() < 0.5))
    require_items(
        one_way_walls,
        cases,
        _one_way,
        lambda *_: ("false-alarm", "is not the open side of a one-way wall"),
        ONE_WAY,
        item=_edge,
        unchanged=True,
    )
    return "It found every one-way wall, and did not report gaps in the border."


@judge
def impostor(build: Answer) -> Report:
    """build() is not perfect, yet has cells - 1 passages, a route, and an exit from every cell."""
    maze = build()
    if not isinstance(maze, Maze):
        message = f"`{build.call}` returned `{show(maze)}`, not a maze from `ml.Maze(rows, cols)`."
        hint = "End the function by returning the maze." if maze is None else None
        raise Fault("not-a-maze", message, hint)
    counts, fault = ml.stats(maze), partial(Fault, maze=maze)
    if counts.passages != counts.cells - 1:
        message = f"It has {count(counts.cells, 'cell')} and {count(counts.passages, 'passage')}, "
        raise fault(
            "wrong-count",
            f"{message}but the inspector expects {count(counts.cells - 1, 'passage')}.",
        )
    if counts.perfect:
        hint = "Use one passage to make a cycle. Then too few are left to join all the cells."
        raise fault("perfect", "This maze really is perfect.", hint)
    if sealed := [cell for cell in maze.cells() if not maze.exits(cell)]:
        hint = "The component that cannot be reached needs at least two cells, joined by a passage."
        message = f"The inspector notices that {sealed[0]} has no exit."
        raise fault("sealed-cell", message, hint, marks={"no exit": sealed})
    lost = {"cannot be reached": [cell for cell in maze.cells() if not ml.solve(maze, goal=cell)]}
    if (route := ml.solve(maze)) is None:
        hint = "Keep the start and the goal in one component. Separate some other cells from them."
        raise fault("no-route", "The inspector finds no route from S to G.", hint, marks=lost)
    message = f"The inspector is fooled: only {counts.reachable} of {counts.cells} cells can be "
    return Report(
        f"{message}reached. A flood fill would have shown that.",
        maze=maze,
        route=route,
        marks=lost,
    )
