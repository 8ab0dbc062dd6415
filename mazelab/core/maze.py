"""The maze: which cells exist, which walls stand, and where the start and goal are."""

import math
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazelab.core.grids import GRIDS, OCTILE, SQUARE, Cell, Direction, Edge, Grid, Room
from mazelab.core.inputs import as_table, checked_cell, checked_size, look_up, wrong
from mazelab.core.space import GridSpace, fingerprint_of
from mazelab.core.tile_arrays import as_characters, as_tiles


class ReadOnlyError(ValueError):
    """A solver tried to change the maze that it was solving."""


class Maze(GridSpace):
    """A rectangle of cells, with every wall standing until it is carved.

    `grid` is "square", "hex" or "octile" (squares with diagonal moves). `mask` is an array that is
    True where a cell exists. Bit `side` of `walls[row, col]` is set where that wall stands, and the
    same bit of `adjacent[row, col]` where there is a cell behind it.
    """

    _locked = False
    reading: Any = None  # After `load`, one line on how the file was read.

    def __init__(
        self, rows: int, cols: int, *, grid: str | Grid = "square", mask: ArrayLike | None = None
    ) -> None:
        self.rows, self.cols = self.shape = checked_size(rows, cols)
        self.grid = grid if isinstance(grid, Grid) else look_up("grid", grid, GRIDS)
        self.mask = _checked_mask(mask, self.shape)
        self.adjacent = _adjacent_sides(self.mask, self.grid)
        self.walls = np.full(self.shape, self.grid.all_sides, dtype=np.uint8)
        exists = self.mask.tobytes()
        self.start = self.root = divmod(exists.index(True), self.cols)
        self.goal = divmod(exists.rindex(True), self.cols)
        self.terrain = None
        self.openings = ()
        self.algorithm: str | None = None
        self.seed: int | None = None
        self.options: dict[str, Any] = {}

    # What algorithms use.

    def cells(self) -> list[Cell]:
        """Every cell, row by row."""
        rows, cols = np.nonzero(self.mask)
        return list(zip(rows.tolist(), cols.tolist(), strict=True))

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that touch this one, wall or not, clockwise from up."""
        row, col = checked_cell(cell, self.rows, self.cols)
        neighbors = []
        for down, right in self.grid.moves[col & 1][self.adjacent.item(row, col)]:
            neighbors.append((row + down, col + right))
        return neighbors

    def exits(self, cell: Cell) -> list[Cell]:
        """The neighbours with no wall between, clockwise from up."""
        row, col = checked_cell(cell, self.rows, self.cols)
        moves = self.grid.moves[col & 1][self.grid.all_sides ^ self.walls.item(row, col)]
        exits = []
        for down, right in moves:  # Solvers live here, and a comprehension is slower before 3.12.
            exits.append((row + down, col + right))
        return exits

    def carve(self, a: Cell, b: Cell) -> None:
        """Open the wall between two neighbours, from both sides."""
        a, b, bit_in_a, bit_in_b = self._wall_to_change(a, b, "carve")
        self.walls[a] = self.walls.item(a) & ~bit_in_a
        self.walls[b] = self.walls.item(b) & ~bit_in_b

    def carve_all(self) -> None:
        """Open every inner wall, which leaves an open grid."""
        self._refuse_if_locked("carve a wall")
        self.walls[:] = self.adjacent ^ self.grid.all_sides

    def build(self, a: Cell, b: Cell) -> None:
        """Put back the wall between two neighbours, on both sides."""
        a, b, bit_in_a, bit_in_b = self._wall_to_change(a, b, "build")
        self.walls[a] = self.walls.item(a) | bit_in_a
        self.walls[b] = self.walls.item(b) | bit_in_b

    def _wall_to_change(self, a: Cell, b: Cell, verb: str) -> tuple[Cell, Cell, int, int]:
        """Both cells as plain ints, and the bit that their wall has in each."""
        if self._locked:
            self._refuse_if_locked(f"{verb} a wall")
        a, b = checked_cell(a, self.rows, self.cols), checked_cell(b, self.rows, self.cols)
        bit_in_a, bit_in_b = self.grid.bits[a[1] & 1].get((b[0] - a[0], b[1] - a[1]), (0, 0))
        if self.adjacent.item(a) & bit_in_a:
            return a, b, bit_in_a, bit_in_b
        raise ValueError(
            f"Cannot {verb} from {self.cell(a)} to {self.cell(b)}: they do not touch. "
            f"The neighbours of {a} are {self.neighbors(a)}."
        )

    def cost(self, a: Cell, b: Cell) -> float:
        """The cost of a move from a to b: b's terrain, times √2 if the move is diagonal."""
        cost = 1 if self._terrain is None else self._terrain.item(self.cell(b))
        if self.grid is OCTILE and a[0] != b[0] and a[1] != b[1]:
            return cost * math.sqrt(2)
        return cost

    # Other ways to read it.

    def cell(self, cell: object) -> Cell:
        """Return `cell` as a tuple of plain ints, or say why it is not in this maze."""
        cell = checked_cell(cell, self.rows, self.cols)
        if not self.mask.item(cell):
            raise ValueError(f"{cell} is solid (masked out). Choose one of maze.cells().")
        return cell

    def is_open(self, a: Cell, b: Cell) -> bool:
        open_sides = self.grid.all_sides ^ self.walls.item(a)
        return (b[0] - a[0], b[1] - a[1]) in self.grid.moves[a[1] & 1][open_sides]

    @property
    def weighted(self) -> bool:
        return self.terrain is not None or self.grid is OCTILE

    @property
    def caption(self) -> str:
        return f"Maze {self.dimensions}"

    @property
    def storage(self) -> NDArray[np.uint8]:
        return self.walls

    def to_maze(self) -> "Maze":
        return self

    def room(self, cell: Cell) -> Room:
        """The four walls of a square cell."""
        self.require_square("A Room")
        bits = self.walls.item(self.cell(cell))
        return Room(*(bool(bits >> side & 1) for side in Direction))

    def passages(self) -> list[tuple[Cell, Cell]]:
        """Every pair of cells with no wall between, once."""
        return [(a, b) for a in self.cells() for b in self.exits(a) if a < b]

    def require_square(self, subject: str) -> None:
        """Refuse, in the name of `subject`, any grid but the square one."""
        if self.grid is not SQUARE:
            raise ValueError(f"{subject} needs a square grid, and this one is {self.grid.name}.")

    # Settings, checked as they are set.

    @property
    def start(self) -> Cell:
        return self._start

    @start.setter
    def start(self, cell: Cell) -> None:
        self._start = self.cell(cell)

    @property
    def root(self) -> Cell:
        return self._root

    @root.setter
    def root(self, cell: Cell) -> None:
        self._root = self.cell(cell)

    @property
    def goals(self) -> tuple[Cell, ...]:
        return self._goals

    @goals.setter
    def goals(self, cells: Iterable[Cell]) -> None:
        if not isinstance(cells, Iterable):
            raise wrong("goals", "a list of cells", cells)
        goals = tuple(dict.fromkeys(self.cell(cell) for cell in cells))
        if not goals:
            raise ValueError("A maze needs at least one goal.")
        self._goals = goals

    @property
    def terrain(self) -> NDArray[np.float64] | None:
        """The cost of entering each cell, or None if all cost 1. Assign a whole array to set it."""
        return self._terrain

    @terrain.setter
    def terrain(self, costs: ArrayLike | None) -> None:
        self._terrain = None if costs is None else _checked_terrain(costs, self.shape)

    @property
    def openings(self) -> tuple[Edge, ...]:
        """Gaps in the border. They are drawn and saved, but are never exits."""
        return self._openings

    @openings.setter
    def openings(self, edges: Iterable[tuple[Cell, Direction]]) -> None:
        if not isinstance(edges, Iterable):
            raise wrong("openings", "a list of Edges, which may be empty", edges)
        openings = {Edge(self.cell(cell), Direction(side)) for cell, side in edges}
        for edge in openings:
            self.require_square("An opening")
            if edge.target in self:
                raise ValueError(f"{edge} is not in the border. Use carve for an inner wall.")
        self._openings = tuple(sorted(openings))

    def open_border(self) -> None:
        """Make an entrance beside the start and an exit beside the goal."""
        openings = list(self.openings)
        up, right, down, left = Direction
        preferred = (self.start, (up, left, down, right)), (self.goal, (down, right, up, left))
        for cell, sides in preferred:
            edges = (Edge(cell, side) for side in sides)
            outward = [edge for edge in edges if edge.target not in self]
            if not outward:
                raise ValueError(f"{cell} is not on the border. Move the start and goal there.")
            openings.append(outward[0])
        self.openings = openings

    # Copies and comparison.

    def copy(self) -> Self:
        own = {"_locked": False, "walls": self.walls.copy(), "options": dict(self.options)}
        twin = object.__new__(type(self))
        for name, value in (vars(self) | own).items():  # copy.copy would slow every later access.
            setattr(twin, name, value)
        return twin

    def read_only(self) -> Self:
        """A copy that refuses every change. This is what a solver is given."""
        view = self.copy()
        view.walls.flags.writeable = False
        view._locked = True
        return view

    def _refuse_if_locked(self, action: str) -> None:
        if self._locked:
            raise ReadOnlyError(
                f"A solver may not {action}: the maze is read-only. "
                "Keep marks in a set of your own, or work on maze.copy()."
            )

    def __setattr__(self, name: str, value: object) -> None:
        self._refuse_if_locked(f"set maze.{name}")
        super().__setattr__(name, value)

    def _contents(self) -> tuple[Any, ...]:
        terrain = b"" if self.terrain is None else self.terrain.astype("<f8").tobytes()
        arrays = self.walls.tobytes() + self.mask.tobytes() + terrain
        return self.shape, self.grid.name, self.start, self.goals, self.openings, arrays

    def __eq__(self, other: object) -> bool:
        """Mazes are equal when they look the same, however they were made."""
        return isinstance(other, Maze) and self._contents() == other._contents()

    @property
    def fingerprint(self) -> str:
        *settings, arrays = self._contents()
        return fingerprint_of(repr(settings).encode() + arrays)

    def __repr__(self) -> str:
        made = f", {self.algorithm}, seed {self.seed}" if self.algorithm else ""
        return f"<{self.caption}{made}, fingerprint {self.fingerprint}>"

    def __str__(self) -> str:
        if self.grid is not SQUARE:
            return repr(self)
        return as_characters(as_tiles(self.mask, self.walls, self.openings), "lines")


def _as_array(name: str, values: ArrayLike, shape: tuple[int, int]) -> np.ndarray:
    array = as_table(name, values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be a table of numbers or booleans, one for each cell.")
    if array.shape != shape:
        raise ValueError(f"{name} has shape {array.shape}, but the maze has shape {shape}.")
    return array


def _checked_mask(mask: ArrayLike | None, shape: tuple[int, int]) -> NDArray[np.bool_]:
    cells = np.ones(shape, np.bool_) if mask is None else _as_array("mask", mask, shape) != 0
    if not cells.any():
        raise ValueError("mask leaves no cell. Make it True where the maze should be.")
    cells.flags.writeable = False
    return cells


def _checked_terrain(costs: ArrayLike, shape: tuple[int, int]) -> NDArray[np.float64]:
    terrain = _as_array("terrain", costs, shape).astype(np.float64)
    bad = np.argwhere(~(np.isfinite(terrain) & (terrain > 0)))
    if len(bad):
        cell = tuple(bad[0].tolist())
        raise ValueError(f"Costs must be positive and finite, but {cell} costs {terrain[cell]}.")
    terrain.flags.writeable = False
    return terrain


def _adjacent_sides(mask: NDArray[np.bool_], grid: Grid) -> NDArray[np.uint8]:
    rows, cols = mask.shape
    padded = np.zeros((rows + 2, cols + 2), dtype=np.uint8)
    padded[1:-1, 1:-1] = mask
    sides = np.zeros(mask.shape, dtype=np.uint8)
    columns = [slice(None)] if grid.offsets[0] is grid.offsets[1] else [np.s_[::2], np.s_[1::2]]
    for these, offsets in zip(columns, grid.offsets, strict=False):
        for side, (down, right) in enumerate(offsets):
            behind = padded[1 + down : 1 + down + rows, 1 + right : 1 + right + cols]
            sides[:, these] |= behind[:, these] * np.uint8(1 << side)
    sides *= mask
    sides.flags.writeable = False
    return sides
