"""The mazes that a solver is tried on, smallest first."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np

from mazelab.core import Cell, Maze, TileGrid, choose, hall, shuffled, tile_of
from mazelab.core.generators import backtracker, prim
from mazelab.exercises.running.case import Case

# Rows, columns and how many mazes. Smaller sizes are tried with every set of walls.
_SIZES = [(2, 3, 24), (3, 2, 24), (1, 7, 4), (7, 1, 4), (3, 3, 40), (3, 4, 32), (4, 3, 32)]
_SIZES += [(4, 5, 32), (6, 5, 24), (6, 8, 12), (12, 13, 2), (13, 21, 1)]


def open_case(start: Cell, goal: Cell) -> Case:
    """A 5×5 open grid with terrain, where no two ways of ordering cells agree by chance."""
    maze = hall(5, 5)
    maze.terrain = np.resize([1, 4, 2, 1, 9, 1, 3], maze.shape)
    return Case(maze, start, goal)


def telling_first(case: Case) -> tuple[int, bool]:
    """Small cases come first. Among the smallest, a real route shows a fault best."""
    return max(case.maze.size, 4), not case.distances.get(case.goal)


@cache
def maze_cases(shapes: bool = False, tiles: bool = False) -> list[Case]:
    """Cases (maze, start, goal). The ends are not always the maze's own."""
    rng = Random(0)
    cases = [*_tiny_cases(), *_lures(), *_improved_distances(), _snake()]
    cases.append(_random_case(Maze(3, 4), 2, Random(972)))  # Here a missed turn costs moves.
    for rows, cols, number in _SIZES:
        cases += [_random_case(Maze(rows, cols), index, rng) for index in range(number)]
    if shapes:
        for (rows, cols), index in product([(2, 2), (2, 3), (3, 3), (3, 4), (5, 6)], range(8)):
            cases += [_random_case(maze, index, rng) for maze in other_shapes(rows, cols)]
            cases.append(_random_case(Maze(rows, cols, grid="octile"), index, rng))
        cases += [_diagonal_lure(), _random_case(Maze(5, 6, grid="hex"), 0, Random(59))]
    cases.sort(key=telling_first)
    if tiles:
        plain = [case for case in cases if case.maze.terrain is None and case.maze.cols < 10]
        return [_on_tiles(case) for case in plain]
    return cases


def other_shapes(rows: int, cols: int) -> list[Maze]:
    """Hexagons, and a mask with a corner missing and, where it fits, a hole."""
    mask = np.ones((rows, cols), dtype=bool)
    mask[0, 0] = False
    if rows > 2 and cols > 3:
        mask[1, cols - 2] = False
    return [Maze(rows, cols, grid="hex"), Maze(rows, cols, mask=mask)]


def _carved(maze: Maze, passages: list[tuple[Cell, Cell]]) -> Maze:
    maze = maze.copy()
    for a, b in passages:
        maze.carve(a, b)
    return maze


def _tiny_cases() -> Iterator[Case]:
    for shape in (1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2):
        blank = Maze(*shape)
        walls, cells = hall(*shape).passages(), blank.cells()
        for choice in product([True, False], repeat=len(walls)):
            if len(walls) - sum(choice) > 2 or (len(walls) == 4 and sum(choice) == 2):
                continue
            maze = _carved(blank, [wall for wall, gap in zip(walls, choice, strict=True) if gap])
            for start, goal in product(cells, reversed(cells)):
                if start != goal or all(choice):
                    yield Case(maze, start, goal)
    for costs in [[1, 9], [1, 1]], [[1, 1], [9, 1]]:
        maze = hall(2, 2)
        maze.terrain = costs
        yield Case(maze, maze.start, maze.goal)


def _lures() -> Iterator[Case]:
    """The way that heads straight for the goal is just the worse, which fools an overestimate."""
    for cols in 3, 4, 7, 14:
        top, bottom = ([(row, col) for col in range(cols)] for row in (0, 1))
        maze = _carved(Maze(2, cols), list(pairwise([*top, *bottom[::-1], top[0]])))
        maze.terrain = [[1] * (cols - 2) + [4, 1], [1] * cols]
        yield Case(maze, top[0], top[-1])
    for cols in 6, 9, 16:
        top, middle = ([(row, col) for col in range(cols)] for row in (0, 1))
        hook = [(2, cols - 2), (3, cols - 2), (3, cols - 1), (2, cols - 1), middle[-1]]
        maze = _carved(Maze(4, cols), list(pairwise([*middle[:-1], *hook, *top[::-1], middle[0]])))
        yield Case(maze, middle[0], middle[-1])


def _improved_distances() -> Iterator[Case]:
    """A* comes to a cell first from the goal's side, and only then by a cheaper way."""
    maze = hall(2, 4)
    maze.terrain = [[1, 9, 2, 1], [2, 1, 1, 1]]
    yield Case(maze, (0, 3), (0, 0))
    ring = [(0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0), (0, 1)]
    onward = [(1, 1), (2, 1), (2, 2), (2, 3), (1, 3)]
    # No priorities tie, so no tie-break can hide it. The narrow margin catches a weak heuristic.
    for dearer in 2, 1.25:
        maze = _carved(Maze(3, 4), [*pairwise(ring), *pairwise(onward)])
        maze.terrain = np.array([[1, 1, 1, 1], [1, 1, dearer, 1], [1, 1, 1, 1]])
        maze.start, maze.goal = ring[0], onward[-1]
        yield Case(maze, maze.start, maze.goal)


def _snake() -> Case:
    """One route through all 300 cells, for a solver that gives up at some depth."""
    cells = [(row, 19 - col if row % 2 else col) for row in range(15) for col in range(20)]
    return Case(_carved(Maze(15, 20), list(pairwise(cells))), cells[0], cells[-1])


def _diagonal_lure() -> Case:
    """The best way ends on a diagonal, whose length Manhattan distance overestimates."""
    best = [(0, 0), (0, 1), (1, 2), (2, 3), (3, 4), (4, 5)]
    lure = [(0, 0), (1, 1), (2, 2), (3, 3), (4, 3), (4, 4), (4, 5)]
    maze = _carved(Maze(5, 6, grid="octile"), [*pairwise(best), *pairwise(lure)])
    return Case(maze, maze.start, maze.goal)


def _random_case(blank: Maze, index: int, rng: Random) -> Case:
    """Most have cycles, half have terrain, and some are cut in two."""
    tree = blank.copy()
    (prim if index % 3 else backtracker)(tree, rng)
    passages = shuffled(tree.passages(), rng)
    tree.carve_all()
    standing = shuffled(sorted(set(tree.passages()) - set(passages)), rng)
    # Few enough cycles that a search that tries every path still ends in good time.
    cycles = choose([1, 3, 6, 6], rng) if blank.rows * blank.cols < 40 else 4
    maze = _carved(blank, passages + standing[:cycles])
    cells = shuffled(maze.cells(), rng)
    start, goal = (maze.start, maze.goal) if index % 5 == 0 else cells[:2]
    if index % 8 == 7:
        maze = _carved(blank, [wall for wall in maze.passages() if goal not in wall])
    if index % 2:
        costs = [choose([1, 1, 1, 1, 2, 3, 9], rng) for _ in range(maze.rows * maze.cols)]
        maze.terrain = np.reshape(costs, maze.shape)
    return Case(maze, start, goal)


def _on_tiles(case: Case) -> Case:
    return Case(TileGrid.from_maze(case.picture()), tile_of(case.start), tile_of(case.goal))
