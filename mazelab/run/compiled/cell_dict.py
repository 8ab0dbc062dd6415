"""A dict from cells to costs or to parents, kept in arrays: five times as quick as numba's own."""

import operator
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core.types import Type
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from mazelab.core import Cell
from mazelab.run.compiled.bare_maze import BareMaze, index_of
from mazelab.run.compiled.methods import INLINE, is_a, method_of


class CellDict(NamedTuple):
    """Only the package's own searches get one, so a key is taken to be a cell of the maze."""

    cols: int
    present: NDArray[np.bool_]
    values: np.ndarray  # Costs, or the numbers of cells, with -1 for None.


def cell_dict(maze: BareMaze, cell: Cell, value: float | None) -> CellDict:
    """What `{cell: value}` becomes. It holds parents if the value is None, and otherwise costs."""
    raise NotImplementedError("It exists only in compiled code.")


@overload(cell_dict, strict=False)
def _cell_dict(maze: Type, cell: Type, value: Type) -> object:
    dtype = np.int32 if value == types.none else np.float64

    def make(maze: BareMaze, cell: Cell, value: float | None) -> CellDict:
        index_of(maze, cell)  # It refuses a start outside the maze. Later keys are exits.
        size = maze.rows * maze.cols
        table: Any = CellDict(maze.cols, np.zeros(size, np.bool_), np.empty(size, dtype))
        table[cell] = -1 if value is None else value
        return table

    return make


@register_jitable(**INLINE)
def _number(table: CellDict, cell: Cell) -> np.uint64:
    return np.uint64(cell[0] * table.cols + cell[1])  # Unsigned, so no test for a negative index.


@overload(operator.setitem, jit_options=INLINE, strict=False)
def _setitem(table: Type, cell: Type, value: Type) -> Any:
    def put(table: CellDict, cell: Cell, value: float) -> None:
        table.present[_number(table, cell)] = True
        table.values[_number(table, cell)] = value

    def put_cell(table: Any, cell: Cell, value: Cell) -> None:
        table[cell] = _number(table, value)

    if is_a(table, CellDict):
        return put_cell if isinstance(value, types.BaseTuple) else put
    return None


@overload(operator.getitem, jit_options=INLINE, strict=False)
def _getitem(table: Type, cell: Type) -> object:
    return (
        (lambda table, cell: table.values[_number(table, cell)]) if is_a(table, CellDict) else None
    )


@overload(operator.contains, jit_options=INLINE, strict=False)
def _contains(table: Type, cell: Type) -> object:
    return (
        (lambda table, cell: table.present[_number(table, cell)]) if is_a(table, CellDict) else None
    )


@method_of(CellDict)
def get(table: Any, cell: Cell, default: float) -> float:
    return table[cell] if table.present[_number(table, cell)] else default


@register_jitable
def route_to(goal: Cell, parent: Any) -> list[Cell]:
    route = [goal]
    while parent[route[-1]] >= 0:
        route.append(divmod(np.int64(parent[route[-1]]), parent.cols))
    return route[::-1]
