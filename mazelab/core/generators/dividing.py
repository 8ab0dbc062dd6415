"""Recursive division: the one generator that builds walls instead of opening them."""

from random import Random

from mazelab.core.maze import Maze
from mazelab.core.randomness import random_index


def division(maze: Maze, rng: Random) -> None:
    """Split a room with a wall that has one door, then split both halves in the same way."""
    maze.carve_all()
    stack = [(0, 0, maze.rows, maze.cols)]  # Rooms to split: top, left, height, width.
    while stack:
        top, left, height, width = stack.pop()
        if height == 1 or width == 1:
            continue  # A corridor is finished.
        if height > width or (height == width and rng.random() < 0.5):
            row = top + 1 + random_index(height - 1, rng)
            for col in range(left, left + width):
                maze.build((row - 1, col), (row, col))
            door = left + random_index(width, rng)
            maze.carve((row - 1, door), (row, door))
            stack.append((row, left, top + height - row, width))
            stack.append((top, left, row - top, width))
        else:
            col = left + 1 + random_index(width - 1, rng)
            for row in range(top, top + height):
                maze.build((row, col - 1), (row, col))
            door = top + random_index(height, rng)
            maze.carve((door, col - 1), (door, col))
            stack.append((top, col, height, left + width - col))
            stack.append((top, left, height, col - left))
