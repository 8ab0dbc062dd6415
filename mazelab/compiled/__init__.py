"""Running an algorithm's own source as machine code. numba is imported only when it is needed."""

from collections.abc import Callable
from functools import cache
from typing import Any

from mazelab.maze import Maze

LARGE = 50_000  # Cells. With fewer, plain Python is done in the time that numba takes to load.


@cache
def has_numba() -> bool:
    try:
        import numba  # noqa: F401
    except ImportError:  # Also raised by a numba that is too old for the installed NumPy.
        return False
    return True


def worth_compiling(maze: object) -> bool:
    return isinstance(maze, Maze) and maze.rows * maze.cols >= LARGE and has_numba()


def run_compiled(function: Callable[..., Any], maze: Any, /, *rest: Any, **options: Any) -> Any:
    """Call function(maze, *rest, **options) as machine code."""
    from mazelab.compiled.calling import call

    if not isinstance(maze, Maze):
        raise TypeError("Compiled code needs a Maze, not a graph. Convert tiles with .to_maze().")
    return call(function, maze, rest, options)


def run_fastest(function: Callable[..., Any], maze: Any, *rest: Any) -> Any:
    """Call function(maze, *rest): compiled if the maze is large and numba is installed."""
    return run_compiled(function, maze, *rest) if worth_compiling(maze) else function(maze, *rest)
