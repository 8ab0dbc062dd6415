"""What mazes, tiles and graphs have in common, so that the same code serves all three."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from mazelab.core.grids import SQUARE, Cell, Grid
from mazelab.core.inputs import checked_cell

if TYPE_CHECKING:
    from mazelab.core.maze import Maze

Node = Hashable
Place = Any  # A cell, a tile or a node. None stands for no place, as 0 and "" may be nodes.


class Space(ABC):
    """Places, and the moves between them. A search needs only `exits`, and perhaps `cost`."""

    noun: str  # What a message calls it: "maze" or "graph".
    unit: str  # And one of its places: "cell" or "node".
    link: str  # And what lies between two: "wall" or "edge".
    start: Place
    goals: tuple[Place, ...]

    # What algorithms use.

    @abstractmethod
    def exits(self, place: Place, /) -> list[Place]:
        """The places that one move leads to."""

    @abstractmethod
    def cost(self, a: Place, b: Place, /) -> float:
        """What the move from a to b costs."""

    @abstractmethod
    def cells(self) -> list[Place]:
        """Every cell or node."""

    def entrances(self, place: Place, /) -> list[Place]:
        """The places from which one move leads here: its exits, unless some moves are one-way."""
        return self.exits(place)

    def edges_from(self, a: Place, /) -> Iterable[tuple[Place, float]]:
        """Each exit, with the cost of the move to it."""
        return [(b, self.cost(a, b)) for b in self.exits(a)]

    def edges_into(self, b: Place, /) -> Iterable[tuple[Place, float]]:
        """Each entrance, with the cost of the move from it."""
        return [(a, self.cost(a, b)) for a in self.entrances(b)]

    # What recordings, checks and pictures use.

    @property
    def goal(self) -> Place:
        """The first goal, if there is one. Setting it makes it the only one."""
        return self.goals[0] if self.goals else None

    @goal.setter
    def goal(self, place: Place) -> None:
        self.goals = () if place is None else (place,)

    @abstractmethod
    def cell(self, value: object, /) -> Place:
        """Return `value` as a place that can be entered, or say why it is not one."""

    def __contains__(self, value: object) -> bool:
        try:
            self.cell(value)
        except (TypeError, ValueError):
            return False
        return True

    def places(self) -> Iterable[Place]:
        """Every place that a table has a value for."""
        return self.cells()

    def place(self, value: object) -> Place:
        """Like `cell`, but a solid one will do, as a picture may have to point at it."""
        return self.cell(value)

    def is_place(self, value: object) -> bool:
        """Whether it is meant as one place, and not as a list of them."""
        return value in self

    @abstractmethod
    def is_open(self, a: Place, b: Place) -> bool:
        """Whether b is an exit of a. A recording does not count this as expanding a."""

    def is_solid(self, place: Place, /) -> bool:
        """Whether it is itself part of a wall."""
        return False

    def is_walled(self, a: Place, b: Place) -> bool:
        """Whether only a wall keeps a move from leading from a to b."""
        return False

    @abstractmethod
    def table(self, value: object) -> Any:
        """A new array or dict, with that value for each place."""

    @property
    @abstractmethod
    def weighted(self) -> bool:
        """Whether a move can cost other than 1."""

    @property
    @abstractmethod
    def size(self) -> int:
        """How many places it has room for."""

    @property
    @abstractmethod
    def dimensions(self) -> str:
        """Such as "5×7", or "4 nodes"."""

    @property
    @abstractmethod
    def caption(self) -> str:
        """Such as "Maze 5×7"."""

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """Twelve characters that equal ones share. Use it to count mazes in a set."""

    @abstractmethod
    def copy(self) -> Self:
        """An equal one that can be changed without touching this one."""

    def read_only(self) -> Self:
        """What a solver is handed. Nothing that it does can change this one."""
        return self.copy()


class GridSpace(Space):
    """A space whose places are (row, col) pairs: a Maze or a TileGrid."""

    noun, unit, link = "maze", "cell", "wall"
    rows: int
    cols: int
    shape: tuple[int, int]
    grid: Grid = SQUARE
    root: Cell  # Where growing generators begin.

    @abstractmethod
    def neighbors(self, cell: Cell, /) -> list[Cell]:
        """The cells that a generator could join to this one, clockwise from up."""

    @property
    @abstractmethod
    def storage(self) -> NDArray[np.uint8]:
        """The array that carving changes."""

    @abstractmethod
    def to_maze(self) -> "Maze":
        """It as cells with thin walls."""

    def around(self, cell: Cell) -> list[Cell]:
        """The places one step away, clockwise from up, even those outside the maze."""
        row, col = cell
        return [(row + down, col + right) for down, right in self.grid.offsets[col % 2]]

    def place(self, value: object) -> Cell:
        return checked_cell(value, self.rows, self.cols)

    def is_place(self, value: object) -> bool:
        match value.tolist() if isinstance(value, np.ndarray) else value:
            case [Integral(), Integral()]:
                return True
        return False

    def is_walled(self, a: Cell, b: Cell) -> bool:
        return b in self.around(a) and not self.is_open(a, b)

    def table(self, value: object) -> np.ndarray:
        return np.full(self.shape, value)

    @property
    def size(self) -> int:
        return self.rows * self.cols

    @property
    def dimensions(self) -> str:
        return f"{self.rows}×{self.cols}"


def fingerprint_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
