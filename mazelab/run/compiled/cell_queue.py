"""A queue of cells, kept in an array. numba has no deque."""

from typing import Any, NamedTuple

import numpy as np
from llvmlite.ir import IRBuilder, Value
from numba import types
from numba.core.base import BaseContext
from numba.core.typing import Signature
from numba.extending import lower_builtin, register_jitable
from numpy.typing import NDArray

from mazelab.core import Cell
from mazelab.run.compiled.bare_maze import BareMaze
from mazelab.run.compiled.methods import is_a, method_of

HEAD, TAIL = 0, 1
SLACK = 10_000  # Cells. A short queue is not moved more often than this.


class CellQueue(NamedTuple):
    """Only the package's own searches get one, and they add each cell at most once."""

    cells: NDArray[np.int32]
    ends: NDArray[np.int64]  # Where the next cell is removed, and where the next is added.


@register_jitable
def cell_queue(maze: BareMaze, cells: list[Cell]) -> CellQueue:
    """What `deque(cells)` becomes."""
    queue: Any = CellQueue(np.empty((maze.rows * maze.cols, 2), np.int32), np.zeros(2, np.int64))
    for cell in cells:
        queue.append(cell)
    return queue


@method_of(CellQueue)
def append(queue: CellQueue, cell: Cell) -> None:
    tail = np.uint64(queue.ends[TAIL])  # Unsigned, so no test for a negative index.
    queue.cells[tail, 0], queue.cells[tail, 1] = cell
    queue.ends[TAIL] += 1


@method_of(CellQueue)
def popleft(queue: CellQueue) -> Any:
    removed, waiting = queue.ends[HEAD], queue.ends[TAIL] - queue.ends[HEAD]
    if removed > waiting + SLACK:  # Move them to the front, so most of the array is never touched.
        for index in range(waiting):
            for axis in 0, 1:
                queue.cells[index, axis] = queue.cells[removed + index, axis]
        queue.ends[HEAD], queue.ends[TAIL] = 0, waiting
    head = np.uint64(queue.ends[HEAD])
    queue.ends[HEAD] += 1
    return np.int64(queue.cells[head, 0]), np.int64(queue.cells[head, 1])


@lower_builtin(bool, types.NamedTuple)
def _bool(
    context: BaseContext, builder: IRBuilder, signature: Signature, arguments: list[Value]
) -> Any:
    """numba's own test would find a queue true for having fields, even when it has no cell."""

    def has_cells(queue: CellQueue) -> bool:
        return queue.ends[HEAD] < queue.ends[TAIL]

    test = has_cells if is_a(signature.args[0], CellQueue) else lambda fields: len(fields) > 0
    return context.compile_internal(builder, test, signature, arguments)
