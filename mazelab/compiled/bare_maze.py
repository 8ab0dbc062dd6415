"""The maze as compiled code sees it: a few numbers, with the methods that algorithms use."""

# numba's stubs misdescribe intrinsics and overload_method.
# mypy: disable-error-code="call-arg, var-annotated"

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from mazelab.compiled.nearby import INLINE, nearby, pack
from mazelab.grids import GRIDS, Cell
from mazelab.maze import Maze, ReadOnlyError


class BareMaze(NamedTuple):
    """It holds the addresses of a Maze's arrays, so the Maze must outlive it.

    Given the arrays themselves, numba would count references to each on every method call, and
    spend longer on that than on some algorithms.
    """

    rows: int
    cols: int
    shape: tuple[int, int]
    root: Cell
    start: Cell
    goal: Cell
    sides: int
    writable: bool
    walls_at: int
    adjacent_at: int
    mask_at: int
    cancelled_at: int


def bare(maze: Maze, cancelled: NDArray[np.bool_]) -> BareMaze:
    """Once the one flag in `cancelled` is set, the next method call raises."""
    tables = maze.walls, maze.adjacent, maze.mask
    if not all(t.shape == maze.shape and t.itemsize == 1 and t.flags.c_contiguous for t in tables):
        raise ValueError("An array of this maze was replaced. Assign to maze.walls[:] instead.")
    settings = maze.rows, maze.cols, maze.shape, maze.root, maze.start, maze.goal, maze.grid.sides
    addresses = (array.ctypes.data for array in (*tables, cancelled))
    return BareMaze(*settings, maze.walls.flags.writeable, *addresses)


def _grid_tables() -> tuple[NDArray[np.int64], NDArray[np.int8]]:
    moves = np.zeros((9, 2, 256), dtype=np.int64)
    side_toward = np.full((9, 2, 3, 3), 8, dtype=np.int8)
    for grid in GRIDS.values():
        for parity, offsets in enumerate(grid.offsets):
            moves[grid.sides, parity, : grid.all_sides + 1] = list(map(pack, grid.moves[parity]))
            for side, (down, right) in enumerate(offsets):
                side_toward[grid.sides, parity, down + 1, right + 1] = side
    return moves, side_toward


# Indexed by [sides, col % 2], then by wall bits or by offset. No cell has a side number 8.
_MOVES, _SIDE_TOWARD = _grid_tables()


@intrinsic
def _bytes_at(typing: Any, address: Any) -> Any:
    def cast(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], context.get_value_type(signature.return_type))

    return types.CPointer(types.uint8)(address), cast


@register_jitable(**INLINE)
def _index(maze: BareMaze, cell: Cell) -> int:
    """Where the cell is in each array. All methods pass here, so this is where runs are stopped."""
    if _bytes_at(maze.cancelled_at)[0]:
        raise InterruptedError
    if not (0 <= cell[0] < maze.rows and 0 <= cell[1] < maze.cols):
        raise ValueError("A cell is outside the maze. Run with compiled=False to see which.")
    return cell[0] * maze.cols + cell[1]


@register_jitable(**INLINE)
def _walls_to_change(maze: BareMaze) -> Any:
    if not maze.writable:
        raise ReadOnlyError("A solver may not change a wall: the maze is read-only.")
    return _bytes_at(maze.walls_at)


@register_jitable(**INLINE)
def _wall_bits(maze: BareMaze, a: Cell, b: Cell) -> tuple[int, int]:
    """The bit that stands for the wall between two cells, in each of them."""
    adjacent = _bytes_at(maze.adjacent_at)[_index(maze, a)]
    down, right = b[0] - a[0], b[1] - a[1]
    if abs(down) <= 1 and abs(right) <= 1:
        side = _SIDE_TOWARD[maze.sides, a[1] & 1, down + 1, right + 1]
        if adjacent >> side & 1:
            return 1 << side, 1 << _SIDE_TOWARD[maze.sides, b[1] & 1, 1 - down, 1 - right]
    raise ValueError("Two cells do not touch. Run with compiled=False to see which.")


def _method(options: dict[str, bool]) -> Callable[[Callable[..., Any]], None]:
    """Make a function a method of BareMaze in compiled code."""

    def register(function: Callable[..., Any]) -> None:
        @overload_method(types.BaseNamedTuple, function.__name__, jit_options=options)
        @wraps(function)
        def if_bare(maze: Any, *arguments: Any) -> Any:
            return function if maze.instance_class is BareMaze else None

    return register


@_method({"_nrt": True})  # It allocates a list.
def cells(maze: BareMaze) -> list[Cell]:
    mask, rows, cols = _bytes_at(maze.mask_at), range(maze.rows), range(maze.cols)
    return [(row, col) for row in rows for col in cols if mask[_index(maze, (row, col))]]


@_method(INLINE)
def neighbors(maze: BareMaze, cell: Cell) -> Any:
    bits = _bytes_at(maze.adjacent_at)[_index(maze, cell)]
    return nearby(cell[0], cell[1], _MOVES[maze.sides, cell[1] & 1, bits])


@_method(INLINE)
def exits(maze: BareMaze, cell: Cell) -> Any:
    index = _index(maze, cell)
    bits = _bytes_at(maze.adjacent_at)[index] & ~_bytes_at(maze.walls_at)[index]
    return nearby(cell[0], cell[1], _MOVES[maze.sides, cell[1] & 1, bits])


@_method(INLINE)
def carve(maze: BareMaze, a: Cell, b: Cell) -> None:
    walls, (near, far) = _walls_to_change(maze), _wall_bits(maze, a, b)
    walls[_index(maze, a)] &= ~near
    walls[_index(maze, b)] &= ~far


@_method(INLINE)
def build(maze: BareMaze, a: Cell, b: Cell) -> None:
    walls, (near, far) = _walls_to_change(maze), _wall_bits(maze, a, b)
    walls[_index(maze, a)] |= near
    walls[_index(maze, b)] |= far


@_method(INLINE)
def carve_all(maze: BareMaze) -> None:
    walls, adjacent = _walls_to_change(maze), _bytes_at(maze.adjacent_at)
    for index in range(maze.rows * maze.cols):
        walls[index] = adjacent[index] ^ (2**maze.sides - 1)
