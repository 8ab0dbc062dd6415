"""A maze on an Axes, as named layers that can be redrawn one at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.colors import Colormap, ListedColormap, Normalize
from matplotlib.image import AxesImage
from numpy.typing import NDArray

from mazelab.display.canvas import Canvas
from mazelab.display.geometry import Geometry, solid_cells
from mazelab.display.layers import CIRCLE
from mazelab.display.theme import INK, LAYERS, TERRAIN, Style
from mazelab.grids import SQUARE, Cell
from mazelab.maze import Maze
from mazelab.terrain import GROUND, MUD, SWAMP
from mazelab.tiles import Tile, TileGrid

MAX_VECTOR_CELLS = 40_000  # Beyond this, walls are drawn as one image.
MAX_NUMBERED_SIDE = 16  # In a larger maze, best costs would be too small to read.
MIN_CELL_PIXELS = 3  # In smaller cells, walls would only muddy the colours of a shaded maze.


class Scene(Canvas):
    """Draws on `ax` in the layout of `maze`."""

    geometry: Geometry

    def __init__(self, ax: Axes, maze: Maze | TileGrid) -> None:
        super().__init__(ax, Geometry(maze))
        self.blocks = solid_cells(maze) is not None
        inches = ax.bbox.width / ax.figure.dpi / self.geometry.width
        self.has_room_for_numbers = max(maze.shape) <= MAX_NUMBERED_SIDE and inches >= 0.2
        self.has_letters = self.geometry.width < 45
        self.wall_image: AxesImage | None = None
        self.terrain = maze.terrain if isinstance(maze, Maze) else None
        if isinstance(maze, Maze) and self.terrain is not None:
            self._draw_terrain(np.ma.masked_array(self.terrain, ~maze.mask))

    def fill(self, name: str, cells: Iterable[Cell] | NDArray[Any], **changes: Any) -> None:
        scale = 1 if self.terrain is None or name in ("solid", "fog") else 0.6  # Let terrain show.
        self.draw(name, self.geometry.outlines(cells, scale), **changes)

    def line(self, name: str, cells: Sequence[Cell], **changes: Any) -> None:
        centres = self.geometry.centres(cells)
        self.draw(name, centres[None], **changes)
        if self.numbered:
            self.draw("cost tags", centres[:, None] + 0.58 * CIRCLE)

    def dots(self, name: str, cells: Iterable[Cell], **changes: Any) -> None:
        size = LAYERS[name].size * max(1, self.geometry.width / 45)  # Visible on any maze.
        self.draw(name, self.geometry.centres(cells)[:, None] + size * CIRCLE, **changes)

    def join(self, name: str, pairs: Iterable[tuple[Cell, Cell]], **changes: Any) -> None:
        """Join the cells of each pair, with a short line for a wall or between numbers."""
        flat = np.array([(*a, *b) for a, b in pairs]).reshape(-1, 2)
        near, far = self.geometry.centres(flat).reshape(-1, 2, 2).transpose(1, 0, 2)
        span = (0.3, 0.7) if name == "candidates" or self.numbered else (1, 0)
        self.draw(name, np.stack([near + at * (far - near) for at in span], axis=1), **changes)

    def between(self, name: str, pairs: Iterable[tuple[Cell, Cell]], **changes: Any) -> None:
        walls = [self.geometry.wall_between(a, b) for a, b in pairs if tuple(a) != tuple(b)]
        self.draw(name, np.reshape(walls, (-1, 2, 2)), **changes)

    def notes(self, words: Sequence[tuple[Cell, str]]) -> None:
        self.write("labels", words)

    def beaten(self, costs: Sequence[tuple[Cell, str, str]]) -> None:
        """Strike out the old cost, given each place with its old cost and its new."""
        spots = self.geometry.centres([cell for cell, _, _ in costs]) - (0.3, 0.34)
        self.strike([old for _, old, _ in costs], spots)

    def ends(self, start: Cell | None, goals: Sequence[Cell]) -> None:
        starts = [start] if start else []
        self.dots("start", starts)
        self.dots("goal", [goal for goal in goals if goal != start])
        if self.has_letters:
            letters = dict.fromkeys(goals, "E") | dict.fromkeys(starts, "S")
            self.write("letters", list(letters.items()))

    def end_tiles(self, grid: TileGrid) -> None:
        """Draw only the ends that the tiles hold, not the defaults that stand in for them."""
        self.ends(next(iter(grid.find(Tile.START)), None), grid.find(Tile.END))

    def walls(self, maze: Maze | TileGrid, seen: NDArray[np.bool_] | None = None) -> None:
        """Draw the walls as they now stand, or only those beside the cells in `seen`."""
        large = maze.rows * maze.cols > MAX_VECTOR_CELLS and not self.geometry.hexagonal
        solid = solid_cells(maze) if self.blocks else None
        if solid is not None and large:
            self._wall_image(solid, margin=0.5)
        elif solid is not None:
            self.fill("solid", np.argwhere(solid))
            frame = np.array([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]) * maze.shape[::-1] - 0.5
            if not self.geometry.hexagonal:
                self.draw("walls", frame[None], size=0.02)
        elif isinstance(maze, Maze) and large and maze.grid is SQUARE:
            inside = np.zeros((2 * maze.rows + 1, 2 * maze.cols + 1), dtype=np.bool_)
            for down, right in np.ndindex(3, 3):
                inside[down::2, right::2][: maze.rows, : maze.cols] |= maze.mask
            standing = inside & (TileGrid.from_maze(maze).tiles == Tile.WALL)
            self._wall_image(standing, margin=0.75)
        elif isinstance(maze, Maze):
            both_sides, one_side = self.geometry.walls(maze, seen)
            self.draw("walls", both_sides)
            self.draw("one-way", one_side)

    def shade(self, values: Any, colors: Colormap, scale: Normalize) -> ScalarMappable:
        """Colour each cell by its value in a masked array."""
        if self.geometry.hexagonal:
            outlines = self.geometry.outlines(np.argwhere(~np.ma.getmaskarray(values)))
            cells = PolyCollection(list(outlines), array=values.compressed(), edgecolors="face")
            cells.set(cmap=colors, norm=scale)
            return self.ax.add_collection(cells, autolim=False)
        too_fine = not self.blocks and self.ax.bbox.width < MIN_CELL_PIXELS * self.geometry.width
        if self.wall_image and too_fine:
            self.wall_image.remove()
            self.wall_image = None
        return self._image(values, margin=0.5, cmap=colors, norm=scale, interpolation="nearest")

    def _draw_terrain(self, costs: Any) -> None:
        levels = np.unique(costs.compressed())
        usual = np.isin(levels, (GROUND, MUD, SWAMP)).all()  # Mud looks the same with no swamp.
        scale = Normalize(min(1, levels[0]), SWAMP if usual else max(1.5, levels[-1]))
        self.shade(costs, TERRAIN, scale)
        for cost in levels[np.linspace(0, len(levels) - 1, min(4, len(levels))).astype(int)]:
            swatch = Style("fill", TERRAIN(scale(cost)), 1)
            self.legend[f"cost {cost:.3g}"] = "terrain", swatch

    def _wall_image(self, solid: NDArray[np.bool_], margin: float) -> None:
        if self.wall_image:
            self.wall_image.set_data(solid)
            return
        colors = ListedColormap([(1, 1, 1, 0), INK])
        self.wall_image = self._image(
            solid, margin, cmap=colors, vmin=0, vmax=1, zorder=1, interpolation_stage="rgba"
        )

    def _image(self, values: Any, margin: float, **style: Any) -> AxesImage:
        rows, cols = self.geometry.maze.shape
        extent = (-margin, cols - 1 + margin, rows - 1 + margin, -margin)
        return self.ax.imshow(values, extent=extent, origin="upper", **style)
