"""Where cells and walls lie on the page. Neighbouring centres are one unit apart; y runs down."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.grids import HEX, OCTILE, Cell
from mazelab.maze import Maze
from mazelab.tiles import Tile, TileGrid

Points = NDArray[np.float64]

# Side n of a cell runs from corner n to corner n + 1.
_SQUARE_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
_ANGLES = np.radians(np.arange(-120, 241, 60))
_HEX_CORNERS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1) / np.sqrt(3)


class Geometry:
    """The layout of one maze. It depends on size, grid and mask, but not on what is carved."""

    per_inch = 14  # A picture grows beyond its usual size, to hold no more units than this.
    roomy = 0.36  # The inches that a unit gets where there is room.

    def __init__(self, maze: Maze | TileGrid) -> None:
        self.maze = maze
        self.hexagonal = isinstance(maze, Maze) and maze.grid is HEX
        self.square = not self.hexagonal  # Whether its lines can be snapped to pixels.
        self.corners = _HEX_CORNERS if self.hexagonal else _SQUARE_CORNERS
        far = self.centres([(0, 0), (maze.rows - 1, min(1, maze.cols - 1)), (0, maze.cols - 1)])
        self.low = self.corners.min(axis=0) - 0.15
        self.high = far.max(axis=0) + self.corners.max(axis=0) + 0.15
        self.width, self.height = (self.high - self.low).tolist()

    def centres(self, cells: Iterable[Cell] | NDArray[Any]) -> Points:
        """The (x, y) of each cell's centre."""
        cells = cells if isinstance(cells, np.ndarray) else list(cells)
        rows, cols = np.array(cells, dtype=np.float64).reshape(-1, 2).T
        if self.hexagonal:
            rows, cols = rows + cols % 2 / 2, cols * np.sqrt(3) / 2
        return np.stack([cols, rows], axis=1)

    def outlines(self, cells: Iterable[Cell] | NDArray[Any], scale: float = 1) -> Points:
        """A closed polygon for each cell."""
        return self.centres(cells)[:, None] + scale * self.corners

    def between(self, a: Cell, b: Cell) -> Points:
        return self.centres([a, b]).mean(axis=0)

    def wall_between(self, a: Cell, b: Cell) -> Points:
        """The two ends of the wall that parts two cells."""
        near, far = self.centres([a, b])
        x, y = (far - near) / np.hypot(*(far - near)) * np.hypot(*np.diff(self.corners[:2].T)) / 2
        return (near + far) / 2 + np.array([(-y, x), (y, -x)])

    def walls(self, maze: Maze, seen: NDArray[np.bool_] | None = None) -> tuple[Points, Points]:
        """Segments for the walls that stand on both sides, and for those on one side only."""
        near, far, near_bit, far_bit, segments = self._wall_places
        walls = maze.walls.ravel()
        here, there = walls[near] & near_bit != 0, walls[far] & far_bit != 0
        shown = True if seen is None else seen.ravel()[near] | seen.ravel()[far]
        return segments[here & there & shown], segments[(here ^ there) & shown]

    def walls_of(self, maze: Maze, cell: Cell) -> list[tuple[int, int]]:
        """A cell's share of `wall_segments`: each one's index, and on how many sides it stands."""
        here, walls = maze.walls.item(cell), self._walls_by_cell[cell[0] * maze.cols + cell[1]]
        return [
            (index, bool(here & near_bit) + bool(maze.walls.item(far) & far_bit))
            for index, far, near_bit, far_bit in walls
        ]

    @property
    def wall_segments(self) -> Points:
        return self._wall_places[-1]

    @cached_property
    def _walls_by_cell(self) -> list[list[tuple[int, ...]]]:
        by_cell: list[list[tuple[int, ...]]] = [[] for _ in range(self.maze.rows * self.maze.cols)]
        for index, (near, *rest) in enumerate(np.column_stack(self._wall_places[:4]).tolist()):
            by_cell[near].append((index, *rest))
        return by_cell

    @cached_property
    def _wall_places(self) -> list[NDArray[Any]]:
        """For each wall, once: the cells on its two sides, its bit in each, and its segment."""
        maze = self.maze
        assert isinstance(maze, Maze)
        places = []
        for corner in range(len(self.corners) - 1):
            side = 2 * corner if maze.grid is OCTILE else corner
            opposite = maze.grid.opposite(side)
            inner = maze.adjacent & (1 << side) != 0
            wanted = maze.mask & ~inner if side > opposite else maze.mask.copy()
            for cell, direction in maze.openings:
                wanted[cell] &= direction != side
            cells, inner = np.argwhere(wanted), inner[wanted]
            offsets = np.array([table[side] for table in maze.grid.offsets])[cells[:, 1] % 2]
            flat = np.array([maze.cols, 1])
            places.append(
                (
                    cells @ flat,
                    (cells + offsets * inner[:, None]) @ flat,  # A border wall has one cell.
                    np.full(len(cells), 1 << side),
                    1 << np.where(inner, opposite, side),
                    self.centres(cells)[:, None] + self.corners[corner : corner + 2],
                )
            )
        return [np.concatenate(column) for column in zip(*places, strict=True)]


def solid_cells(maze: Maze | TileGrid) -> NDArray[np.bool_] | None:
    """The blocks of a maze whose only walls are whole tiles. None if it has thin walls."""
    if isinstance(maze, TileGrid):
        return maze.tiles == Tile.WALL
    straight = 0b01010101 if maze.grid is OCTILE else maze.grid.all_sides
    thin_walls = (maze.walls & maze.adjacent & straight).any()
    return None if thin_walls or maze.mask.all() else ~maze.mask
