"""The other way to store a maze: walls are tiles too, as thick as the paths."""

import copy
from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mazelab.core.grids import Cell, Direction, Edge, Named
from mazelab.core.inputs import MAX_CELLS, checked_cell, checked_size, not_a_maze
from mazelab.core.maze import Maze
from mazelab.core.space import GridSpace, Place, fingerprint_of
from mazelab.core.tile_arrays import as_characters, as_tiles, beside_cells


class Tile(Named):
    WALL = 0
    PATH = 1
    START = 2
    END = 3
    VISITED = 4


class TileGrid(GridSpace):
    """A rectangle of tiles, all WALL at first. An even size is rounded up to odd.

    Cell (row, col) of a maze is tile (2 * row + 1, 2 * col + 1), and the tiles between are its
    walls. The methods match those of Maze, so the same algorithms run here.
    """

    def __init__(self, rows: int, cols: int) -> None:
        rows, cols = checked_size(rows, cols, least=2, most=9 * MAX_CELLS)
        # What tiles cannot show, such as terrain and the seed, waits here for to_maze.
        self._cells = Maze(rows // 2, cols // 2)
        self.rows, self.cols = self.shape = rows | 1, cols | 1
        self.tiles = np.full(self.shape, Tile.WALL, dtype=np.uint8)

    def __getitem__(self, tile: Cell) -> Tile:
        return Tile(self.tiles.item(self.cell(tile)))

    def __setitem__(self, tile: Cell, kind: Tile) -> None:
        self.tiles[self.cell(tile)] = Tile(kind)

    def cell(self, tile: object) -> Cell:
        """Return `tile` as a tuple of plain ints, or say why it is not in this grid."""
        return checked_cell(tile, self.rows, self.cols)

    def cells(self) -> list[Cell]:
        """The tiles that stand for cells: odd row, odd column."""
        return [tile_of(cell) for cell in self._cells.cells()]

    def places(self) -> Iterable[Place]:
        return np.ndindex(self.shape)

    def neighbors(self, tile: Cell) -> list[Cell]:
        """The tiles two steps away and inside the border, clockwise from up."""
        row, col = self.cell(tile)
        around = [(row + 2 * down, col + 2 * right) for down, right in self.grid.offsets[0]]
        return [(r, c) for r, c in around if 0 < r < self.rows - 1 and 0 < c < self.cols - 1]

    def exits(self, tile: Cell) -> list[Cell]:
        """The tiles one step away that are not WALL, clockwise from up."""
        inside = [
            (r, c)
            for r, c in self.around(self.cell(tile))
            if 0 <= r < self.rows and 0 <= c < self.cols
        ]
        return [other for other in inside if self.tiles.item(other) != Tile.WALL]

    def entrances(self, tile: Cell) -> list[Cell]:
        return [] if self.is_solid(tile) else self.exits(tile)

    def carve(self, a: Cell, b: Cell) -> None:
        """Turn two neighbours and the tile between them from WALL into PATH."""
        a, b = self.cell(a), self.cell(b)
        if b not in self.neighbors(a):
            raise ValueError(
                f"Cannot carve from {a} to {b}: each carve moves two tiles, inside the border. The "
                f"neighbours of {a} are {self.neighbors(a)}."
            )
        for tile in a, ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2), b:
            if self[tile] is Tile.WALL:
                self[tile] = Tile.PATH

    def cost(self, a: Cell, b: Cell) -> float:
        """Every move costs 1."""
        return 1

    def is_solid(self, tile: Cell) -> bool:
        return self[tile] is Tile.WALL

    def is_open(self, a: Cell, b: Cell) -> bool:
        return b in self.around(a) and b in self and not self.is_solid(b)

    def find(self, kind: Tile) -> list[Cell]:
        """Every tile of one kind, row by row."""
        rows, cols = np.nonzero(self.tiles == Tile(kind))
        return list(zip(rows.tolist(), cols.tolist(), strict=True))

    @property
    def root(self) -> Cell:  # type: ignore[override]
        return tile_of(self._cells.root)

    @property
    def start(self) -> Cell:
        """The START tile, or else the first cell."""
        return (self.find(Tile.START) or [tile_of(self._cells.start)])[0]

    @property
    def goals(self) -> tuple[Cell, ...]:  # type: ignore[override]
        """The END tiles, or else the last cell."""
        known, ends = [tile_of(goal) for goal in self._cells.goals], self.find(Tile.END)
        # The known ones keep their order, and include a goal that START covers.
        return tuple(known if set(ends) in (set(), set(known) - {self.start}) else ends)

    @property
    def weighted(self) -> bool:
        return False

    @property
    def caption(self) -> str:
        return f"Tiles {self.dimensions}"

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.tiles.tobytes())

    @property
    def storage(self) -> NDArray[np.uint8]:
        return self.tiles

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tiles = self.tiles.copy()
        return twin

    @classmethod
    def solid(cls, maze: Maze) -> "TileGrid":
        """All WALL, with the size, root and settings of a maze."""
        if not isinstance(maze, Maze):
            raise not_a_maze(maze)
        maze.require_square("A TileGrid")
        grid = cls(2 * maze.rows + 1, 2 * maze.cols + 1)
        grid._cells = maze.copy()
        return grid

    @classmethod
    def from_maze(cls, maze: Maze) -> "TileGrid":
        """The same maze as tiles. `to_maze` gives it back whole."""
        grid = cls.solid(maze)
        grid.tiles = as_tiles(maze.mask, maze.walls, maze.openings)
        for goal in maze.goals:
            grid[tile_of(goal)] = Tile.END
        grid[tile_of(maze.start)] = Tile.START
        return grid

    def to_maze(self) -> Maze:
        """The same maze as cells and walls. A gap in the border becomes an opening."""
        maze = self._cells.copy()
        maze.walls[:] = maze.grid.all_sides
        openings = []
        for side in Direction:
            gap = maze.mask & (beside_cells(self.tiles, side) != Tile.WALL)
            inner = (maze.adjacent & (1 << side)) != 0
            maze.walls[gap & inner] ^= np.uint8(1 << side)
            openings += [Edge(cell, side) for cell in map(tuple, np.argwhere(gap & ~inner))]
        maze.openings = openings
        maze.start = self.cell_at(self.start)
        maze.goals = [self.cell_at(goal) for goal in self.goals]
        return maze

    def cell_at(self, tile: Cell) -> Cell:
        """The cell that a tile stands for. One in the border belongs to the cell beside it."""
        tile = self.cell(tile)
        row, col = min(max(tile[0], 1), self.rows - 2), min(max(tile[1], 1), self.cols - 2)
        if row % 2 == 0 or col % 2 == 0:
            raise ValueError(f"Tile {tile} is between cells. Choose an odd row and column.")
        return row // 2, col // 2

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TileGrid) and np.array_equal(self.tiles, other.tiles)

    def __repr__(self) -> str:
        return f"<TileGrid {self.dimensions}, {np.count_nonzero(self.tiles)} open tiles>"

    def __str__(self) -> str:
        return as_characters(self.tiles, "plain")


def tile_of(cell: Cell) -> Cell:
    """The tile that stands for a cell."""
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def require_maze(value: object) -> GridSpace:
    """Refuse anything but a Maze or a TileGrid."""
    if not isinstance(value, GridSpace):
        raise not_a_maze(value)
    return value


def as_maze(value: object) -> Maze:
    """A Maze as it is, or a TileGrid as cells and walls. Anything else is refused."""
    return require_maze(value).to_maze()
