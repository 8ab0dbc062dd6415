"""What `neighbors` and `exits` return in compiled code: a list of cells that allocates nothing.

It is a cell and one integer, into which the offsets are packed. It supports `for`, `len`, `if`
and indexing. Most of this file is how numba is taught a new type.
"""

import operator
from collections.abc import Sized
from typing import Any

from llvmlite.ir import IRBuilder, Value
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.imputils import RefType, iternext_impl
from numba.core.types import Type
from numba.core.typing import Signature
from numba.extending import (
    intrinsic,
    lower_builtin,
    make_attribute_wrapper,
    models,
    overload,
    register_jitable,
    register_model,
)

from mazelab.core import Cell
from mazelab.core.grids import Offset
from mazelab.run.compiled.methods import INLINE

CELL = types.UniTuple(types.int64, 2)


def pack(offsets: list[Offset]) -> int:
    """The count in the lowest four bits, then each offset in the next four."""
    digits = [len(offsets), *(4 * (down + 1) + right + 1 for down, right in offsets)]
    return sum(digit << 4 * place for place, digit in enumerate(digits))


@register_jitable(**INLINE)
def _unpack(cells: Any, index: int) -> Cell:
    digit = cells.packed >> 4 * (index + 1)
    row, col = cells.row + (digit >> 2 & 3) - 1, cells.col + (digit & 3) - 1
    # The masks change nothing, but show the compiler that `table[cell]` has no negative index.
    return row & 0x7FFFFFFF, col & 0x7FFFFFFF


class NearbyType(types.SimpleIterableType):
    pass


class NearbyIteratorType(types.SimpleIteratorType):
    pass


NEARBY = NearbyType("Nearby", NearbyIteratorType("NearbyIterator", CELL))
_FIELDS = ("row", "col", "packed")


@register_model(NearbyType)
class _NearbyModel(models.StructModel):
    def __init__(self, manager: object, kind: Type) -> None:
        super().__init__(manager, kind, [(name, types.int64) for name in _FIELDS])


@register_model(NearbyIteratorType)
class _IteratorModel(models.StructModel):
    def __init__(self, manager: object, kind: Type) -> None:
        index = types.EphemeralPointer(types.int64)
        super().__init__(manager, kind, [("cells", NEARBY), ("index", index)])


for _name in _FIELDS:
    make_attribute_wrapper(NearbyType, _name, _name)


@intrinsic
def nearby(typing: object, row: object, col: object, packed: object) -> Any:
    """The cells at the packed offsets from (row, col)."""

    def build(
        context: BaseContext, builder: IRBuilder, signature: Signature, values: list[Value]
    ) -> object:
        return cgutils.pack_struct(builder, values)

    return NEARBY(types.int64, types.int64, types.int64), build


@overload(len, jit_options=INLINE, strict=False)
def _len(cells: Type) -> object:
    return (lambda cells: cells.packed & 15) if cells == NEARBY else None


@overload(bool, jit_options=INLINE, strict=False)
def _bool(cells: Type) -> object:
    return (lambda cells: len(cells) > 0) if cells == NEARBY else None


@overload(operator.getitem, jit_options=INLINE, strict=False)
def _getitem(cells: Type, index: Type) -> object:
    def item(cells: Sized, index: int) -> Cell:
        if not -len(cells) <= index < len(cells):
            raise IndexError("list index out of range")
        return _unpack(cells, index + len(cells) if index < 0 else index)

    return item if cells == NEARBY and isinstance(index, types.Integer) else None


@lower_builtin("getiter", NearbyType)
def _iter(
    context: BaseContext, builder: IRBuilder, signature: Signature, arguments: list[Value]
) -> Any:
    iterator = context.make_helper(builder, signature.return_type)
    iterator.cells = arguments[0]
    iterator.index = cgutils.alloca_once_value(builder, context.get_constant(types.int64, 0))
    return iterator._getvalue()


@lower_builtin("iternext", NearbyIteratorType)
@iternext_impl(RefType.UNTRACKED)
def _next(
    context: BaseContext,
    builder: IRBuilder,
    signature: Signature,
    arguments: list[Value],
    result: Any,
) -> Any:
    def advance(cells: Sized, index: int) -> object:
        return index < len(cells), _unpack(cells, index), index + 1

    iterator = context.make_helper(builder, signature.args[0], arguments[0])
    step = context.compile_internal(
        builder,
        advance,
        types.Tuple([types.boolean, CELL, types.int64])(NEARBY, types.int64),
        [iterator.cells, builder.load(iterator.index)],
    )
    valid, cell, index = cgutils.unpack_tuple(builder, step)
    result.set_valid(valid)
    result.yield_(cell)
    builder.store(index, iterator.index)
