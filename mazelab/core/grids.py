"""Cells, directions, and the tables of offsets that say which cells touch."""

from enum import IntEnum
from typing import NamedTuple, NoReturn

Cell = tuple[int, int]  # (row, col), counted from the top left.
Offset = tuple[int, int]  # What a step adds to a cell.


class Grid:
    """A way of tiling the plane: the offsets to a cell's neighbours, clockwise from up.

    There is a table for even columns and one for odd, as hexagons in odd columns sit lower.
    """

    def __init__(self, name: str, even: list[Offset], odd: list[Offset] | None = None) -> None:
        self.name = name
        self.offsets = (even, odd or even)
        self.sides = len(even)
        self.all_sides = 2**self.sides - 1
        # moves[col % 2][bits] lists the offsets of the sides whose bits are set.
        self.moves = [
            [
                [offset for side, offset in enumerate(table) if bits >> side & 1]
                for bits in range(self.all_sides + 1)
            ]
            for table in self.offsets
        ]
        # bits[col % 2][offset] gives the bit of the wall that way, in this cell and in the next.
        self.bits = [
            {offset: (1 << side, 1 << self.opposite(side)) for side, offset in enumerate(table)}
            for table in self.offsets
        ]

    def opposite(self, side: int) -> int:
        """The same wall, as the cell behind it numbers it."""
        return (side + self.sides // 2) % self.sides

    def __repr__(self) -> str:
        return f"<{self.name} grid>"

    def __reduce__(self) -> str:
        return self.name.upper()  # Copies and pickles refer to the one grid below.


SQUARE = Grid("square", [(-1, 0), (0, 1), (1, 0), (0, -1)])
HEX = Grid(
    "hex",
    even=[(-1, 0), (-1, 1), (0, 1), (1, 0), (0, -1), (-1, -1)],
    odd=[(-1, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)],
)
OCTILE = Grid("octile", [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)])
GRIDS = {grid.name: grid for grid in (SQUARE, HEX, OCTILE)}


def wall_between(a: Cell, b: Cell) -> tuple[int, int]:
    """A wall's own place in an array of twice the rows and columns, for squares or hexagons."""
    return a[0] + b[0], a[1] + b[1]


class Named(IntEnum):
    """Numbers that print as they are typed, such as Direction.UP."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        kind, (*names, last) = cls.__name__, cls.__members__
        raise ValueError(f"{value!r} is not a {kind}. Use {kind}.{', '.join(names)} or {last}.")

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    __str__ = __repr__


class Direction(Named):
    """A side of a square cell. Rows count downward, so up is row - 1."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @property
    def offset(self) -> Offset:
        """What a step this way adds to (row, col)."""
        return SQUARE.offsets[0][self]

    @property
    def opposite(self) -> "Direction":
        return Direction(SQUARE.opposite(self))


class Edge(NamedTuple):
    """One wall of a square cell, named by the cell and a direction."""

    cell: Cell
    direction: Direction

    @property
    def target(self) -> Cell:
        """The cell behind the wall, which may lie outside the maze."""
        down, right = Direction(self.direction).offset
        try:
            row, col = self.cell
            return row + down, col + right
        except (TypeError, ValueError) as error:
            raise type(error)(f"An Edge's cell is a (row, col) pair, not {self.cell!r}.") from None


class Room(NamedTuple):
    """The four walls of a square cell: True where one stands. A Direction indexes it."""

    up: bool
    right: bool
    down: bool
    left: bool
