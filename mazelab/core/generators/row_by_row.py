"""Generators that finish one row before they begin the next. They need a whole rectangle."""

from random import Random

from mazelab.core.generators.union_find import find, union
from mazelab.core.maze import Maze
from mazelab.core.randomness import choose, random_index, shuffled


def binary_tree(maze: Maze, rng: Random) -> None:
    """Join each cell to the one above it or the one on its left, chosen at random."""
    for cell in maze.cells():
        up_or_left = [other for other in maze.neighbors(cell) if other < cell]
        if up_or_left:
            maze.carve(choose(up_or_left, rng), cell)


def sidewinder(maze: Maze, rng: Random) -> None:
    """Cut each row into runs of random length, and give each run one door to the row above."""
    for col in range(maze.cols - 1):  # The top row has nothing above it, so it is one run.
        maze.carve((0, col), (0, col + 1))
    for row in range(1, maze.rows):
        run_start = 0
        for col in range(maze.cols):
            if col < maze.cols - 1 and rng.random() < 0.5:
                maze.carve((row, col), (row, col + 1))
            else:
                door = run_start + random_index(col + 1 - run_start, rng)
                maze.carve((row - 1, door), (row, door))
                run_start = col + 1


def eller(maze: Maze, rng: Random) -> None:
    """Join some cells of a row, then carve down from every connected component at least once.

    It remembers only which cells of the present row are connected.
    """
    columns = list(range(maze.cols))
    leader = columns.copy()
    for row in range(maze.rows):
        last_row = row == maze.rows - 1  # The last chance to join the components.
        for col in range(maze.cols - 1):
            if (last_row or rng.random() < 0.5) and union(leader, col, col + 1):
                maze.carve((row, col), (row, col + 1))
        if last_row:
            break
        first_door: dict[int, int] = {}  # The column in which each component first went down.
        below = columns.copy()
        for col in shuffled(columns, rng):
            component = find(leader, col)
            if component not in first_door:
                first_door[component] = col
            if first_door[component] == col or rng.random() < 0.5:
                maze.carve((row, col), (row + 1, col))
                below[col] = first_door[component]
        leader = below
