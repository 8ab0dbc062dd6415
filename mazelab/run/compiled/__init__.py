"""Running an algorithm's own source as machine code. numba is imported only when it is needed."""

from collections.abc import Callable
from functools import cache
from typing import Any

from mazelab.core import Maze, Space, Tile, TileGrid, hall
from mazelab.core.inputs import MAX_CELLS
from mazelab.run.compiled.errors import RunsPlainError

LARGE = 50_000  # Cells. With fewer, plain Python is done in the time that numba takes to load.


@cache
def has_numba() -> bool:
    """Whether it is installed, loads, and is not switched off."""
    try:
        import numba
    except Exception:  # A broken one raises all sorts: OSError, if its LLVM library is missing.
        return False
    return not numba.config.DISABLE_JIT  # type: ignore[attr-defined]


def worth_compiling(maze: Space, heuristic: object = None) -> bool:
    """Not if the call brings Python of the user's: a subclass's methods, or a heuristic."""
    if type(maze) not in (Maze, TileGrid) or not isinstance(heuristic, str | None):
        return False
    return LARGE <= maze.size <= MAX_CELLS and has_numba()


def run_compiled(
    function: Callable[..., object], maze: object, /, *rest: object, **options: object
) -> object:
    """Call function(maze, *rest, **options) as machine code."""
    if not has_numba():
        raise RunsPlainError("To compile: pip install numba, and leave NUMBA_DISABLE_JIT unset.")
    from mazelab.run.compiled.calling import call
    from mazelab.run.compiled.compiler import is_ours

    if type(maze) is TileGrid and is_ours(function):  # A search, to which each tile is a cell.
        floor = maze.tiles != Tile.WALL
        floor[maze.cell(rest[0])] = True  # It can leave its start, even if that is a wall.
        maze = hall(*maze.shape, mask=floor)
    if not isinstance(maze, Maze):
        raise TypeError("Compiled code needs a Maze, not a graph. Convert tiles with .to_maze().")
    return call(function, maze, rest, options)


def run_fastest(function: Callable[..., object], maze: Space, *rest: object) -> Any:
    """Call function(maze, *rest): compiled if the maze is large and numba is installed."""
    return run_compiled(function, maze, *rest) if worth_compiling(maze) else function(maze, *rest)
