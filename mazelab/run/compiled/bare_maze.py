"""The maze as compiled code sees it: a few numbers, with the methods that algorithms use."""

# numba's stubs misdescribe intrinsics.
# mypy: disable-error-code="call-arg"

import math
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from mazelab.core import Cell, Maze, ReadOnlyError
from mazelab.core.grids import GRIDS
from mazelab.run.compiled.methods import INLINE, bytes_at, floats_at, method_of
from mazelab.run.compiled.nearby import nearby, pack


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
    terrain_at: int  # 0 if there is none.


def bare(maze: Maze, cancelled: NDArray[np.bool_]) -> BareMaze:
    """Once the one flag in `cancelled` is set, the next method call raises."""
    tables = maze.walls, maze.adjacent, maze.mask
    if not all(t.shape == maze.shape and t.itemsize == 1 and t.flags.c_contiguous for t in tables):
        raise ValueError("An array of this maze was replaced. Assign to maze.walls[:] instead.")
    settings = maze.rows, maze.cols, maze.shape, maze.root, maze.start, maze.goal, maze.grid.sides
    addresses = (array.ctypes.data for array in (*tables, cancelled))
    terrain_at = 0 if maze.terrain is None else maze.terrain.ctypes.data
    return BareMaze(*settings, maze.walls.flags.writeable, *addresses, terrain_at)


def _grid_tables() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    moves = np.zeros((9, 2, 256), dtype=np.int64)
    bits = np.zeros((9, 2, 3, 3), dtype=np.int64)
    for grid in GRIDS.values():
        for parity, walls in enumerate(grid.bits):
            moves[grid.sides, parity, : grid.all_sides + 1] = list(map(pack, grid.moves[parity]))
            for (down, right), (near, far) in walls.items():
                bits[grid.sides, parity, down + 1, right + 1] = near | far << 8
    return moves, bits


# Indexed by [sides, col % 2], then by wall bits or by offset. _BITS has a byte for each face.
_MOVES, _BITS = _grid_tables()


@register_jitable(**INLINE)
def index_of(maze: BareMaze, cell: Cell) -> int:
    """Where the cell is in each array. All methods pass here, so this is where runs are stopped."""
    if bytes_at(maze.cancelled_at)[0]:
        raise InterruptedError
    if np.uint64(cell[0]) >= np.uint64(maze.rows) or np.uint64(cell[1]) >= np.uint64(maze.cols):
        raise ValueError("A cell is outside the maze. Run with compiled=False to see which.")
    return cell[0] * maze.cols + cell[1]


@register_jitable(**INLINE)
def _walls_to_change(maze: BareMaze) -> Any:
    if not maze.writable:
        raise ReadOnlyError("A solver may not change a wall: the maze is read-only.")
    return bytes_at(maze.walls_at)


@register_jitable(**INLINE)
def _wall(maze: BareMaze, a: Cell, b: Cell) -> tuple[int, int, int, int]:
    """The wall between two cells: the index of a and the wall's bit there, then the same for b."""
    here, down, right = index_of(maze, a), b[0] - a[0], b[1] - a[1]
    row, col = np.uint64(down + 1), np.uint64(right + 1)
    if row < 3 and col < 3:
        bits = _BITS[np.uint64(maze.sides), a[1] & 1, row, col]
        if bytes_at(maze.adjacent_at)[here] & bits:
            return here, bits & 255, here + down * maze.cols + right, bits >> 8
    raise ValueError("Two cells do not touch. Run with compiled=False to see which.")


@method_of(BareMaze, {"_nrt": True})  # It allocates a list.
def cells(maze: BareMaze) -> list[Cell]:
    mask, rows, cols = bytes_at(maze.mask_at), range(maze.rows), range(maze.cols)
    return [(row, col) for row in rows for col in cols if mask[index_of(maze, (row, col))]]


@method_of(BareMaze, {"_nrt": True})
def table(maze: BareMaze, value: object) -> object:
    return np.full(maze.shape, value)


@method_of(BareMaze)
def neighbors(maze: BareMaze, cell: Cell) -> Any:
    bits = bytes_at(maze.adjacent_at)[index_of(maze, cell)]
    return nearby(cell[0], cell[1], _MOVES[np.uint64(maze.sides), cell[1] & 1, bits])


@method_of(BareMaze)
def exits(maze: BareMaze, cell: Cell) -> Any:
    index = index_of(maze, cell)
    bits = bytes_at(maze.adjacent_at)[index] & ~bytes_at(maze.walls_at)[index]
    return nearby(cell[0], cell[1], _MOVES[np.uint64(maze.sides), cell[1] & 1, bits])


@method_of(BareMaze)
def entrances(maze: Any, cell: Cell) -> Any:
    return maze.exits(cell)


@method_of(BareMaze)
def cost(maze: BareMaze, a: Cell, b: Cell) -> float:
    price = floats_at(maze.terrain_at)[index_of(maze, b)] if maze.terrain_at else 1.0
    return price * math.sqrt(2) if maze.sides == 8 and a[0] != b[0] and a[1] != b[1] else price


@method_of(BareMaze)
def carve(maze: BareMaze, a: Cell, b: Cell) -> None:
    walls, (here, near, there, far) = _walls_to_change(maze), _wall(maze, a, b)
    walls[here] &= ~near
    walls[there] &= ~far


@method_of(BareMaze)
def build(maze: BareMaze, a: Cell, b: Cell) -> None:
    walls, (here, near, there, far) = _walls_to_change(maze), _wall(maze, a, b)
    walls[here] |= near
    walls[there] |= far


@method_of(BareMaze)
def carve_all(maze: BareMaze) -> None:
    walls, adjacent = _walls_to_change(maze), bytes_at(maze.adjacent_at)
    for index in range(maze.rows * maze.cols):
        walls[index] = adjacent[index] ^ (2**maze.sides - 1)
