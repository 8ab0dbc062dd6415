"""A maze on an Axes, as named layers that can be redrawn one at a time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.colors import Colormap, ListedColormap, Normalize
from matplotlib.image import AxesImage
from numpy.typing import NDArray

from mazelab.display.geometry import Geometry, Points, solid_cells
from mazelab.display.layers import CIRCLE, Layer, legend_key
from mazelab.display.theme import INK, LAYERS, TERRAIN, Style
from mazelab.grids import SQUARE, Cell
from mazelab.maze import Maze
from mazelab.terrain import GROUND, MUD, SWAMP
from mazelab.tiles import Tile, TileGrid

MAX_VECTOR_CELLS = 40_000  # Beyond this, walls are drawn as one image.
MIN_CELL_PIXELS = 3  # In smaller cells, walls would only muddy the colours of a shaded maze.


class Scene:
    """Draws on `ax` in the layout of `maze`, and collects a legend of what it has drawn."""

    def __init__(self, ax: Axes, maze: Maze | TileGrid) -> None:
        self.ax, self.geometry = ax, Geometry(maze)
        self.blocks = solid_cells(maze) is not None
        self.layers: dict[tuple[str, Style], Layer] = {}
        self.legend: dict[str, Artist] = {}
        self._fine_walls: Artist | None = None
        (left, top), (right, bottom) = self.geometry.low, self.geometry.high
        ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
        ax.set_axis_off()
        self.terrain = maze.terrain if isinstance(maze, Maze) else None
        if isinstance(maze, Maze) and self.terrain is not None:
            self._draw_terrain(np.ma.masked_array(self.terrain, ~maze.mask))

    def layer(self, name: str, listed: bool = True, **changes: Any) -> Layer:
        """The layer of that name in the theme, with any changes to its style."""
        style = LAYERS[name]._replace(**changes)
        if (name, style) not in self.layers:
            square = not self.geometry.hexagonal and (style.shape == "fill" or name == "walls")
            layer = self.layers[name, style] = Layer(
                style, 2 + list(LAYERS).index(name) / 100, square
            )
            self.ax.add_artist(layer)
        if listed and style.label and style.label not in self.legend:
            self.legend[style.label] = legend_key(name, style)
        return self.layers[name, style]

    def draw(self, name: str, shapes: Points, **changes: Any) -> None:
        self.layer(name, listed=shapes.size > 0, **changes).set_shapes(shapes)

    def fill(self, name: str, cells: Iterable[Cell] | NDArray[Any], **changes: Any) -> None:
        scale = 1 if self.terrain is None or name in ("solid", "fog") else 0.6  # Let terrain show.
        self.draw(name, self.geometry.outlines(cells, scale), **changes)

    def line(self, name: str, cells: Sequence[Cell], **changes: Any) -> None:
        self.draw(name, self.geometry.centres(cells)[None], **changes)

    def dots(self, name: str, cells: Iterable[Cell], **changes: Any) -> None:
        size = LAYERS[name].size * max(1, self.geometry.width / 45)  # Visible on any maze.
        self.draw(name, self.geometry.centres(cells)[:, None] + size * CIRCLE, **changes)

    def write(self, name: str, words: Mapping[Cell, object], **changes: Any) -> None:
        texts = {
            cell: text for cell, word in words.items() if (text := " ".join(str(word).split()))
        }
        self.layer(name, **changes).set_words(list(texts.values()), self.geometry.centres(texts))

    def ends(self, start: Cell | None, goals: Sequence[Cell]) -> None:
        starts = [start] if start else []
        self.dots("start", starts)
        self.dots("goal", [goal for goal in goals if goal != start])
        if self.geometry.width < 45:
            self.write("letters", dict.fromkeys(goals, "E") | dict.fromkeys(starts, "S"))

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
            self._fine_walls = self._wall_image(standing, margin=0.75)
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
        if self._fine_walls and self.ax.bbox.width < MIN_CELL_PIXELS * self.geometry.width:
            self._fine_walls.remove()
            self._fine_walls = None
        return self._image(values, margin=0.5, cmap=colors, norm=scale, interpolation="nearest")

    def _draw_terrain(self, costs: Any) -> None:
        levels = np.unique(costs.compressed())
        usual = np.isin(levels, (GROUND, MUD, SWAMP)).all()  # Mud looks the same with no swamp.
        scale = Normalize(min(1, levels[0]), SWAMP if usual else max(1.5, levels[-1]))
        self.shade(costs, TERRAIN, scale)
        for cost in levels[np.linspace(0, len(levels) - 1, min(4, len(levels))).astype(int)]:
            swatch = Style("fill", TERRAIN(scale(cost)), 1)
            self.legend[f"cost {cost:.3g}"] = legend_key("terrain", swatch)

    def _wall_image(self, solid: NDArray[np.bool_], margin: float) -> AxesImage:
        colors = ListedColormap([(1, 1, 1, 0), INK])
        return self._image(
            solid, margin, cmap=colors, vmin=0, vmax=1, zorder=1, interpolation_stage="rgba"
        )

    def _image(self, values: Any, margin: float, **style: Any) -> AxesImage:
        rows, cols = self.geometry.maze.shape
        extent = (-margin, cols - 1 + margin, rows - 1 + margin, -margin)
        return self.ax.imshow(values, extent=extent, origin="upper", **style)


def joint_legend(scenes: Sequence[Scene]) -> dict[str, Artist]:
    """One legend for several scenes. Stacks, queues and frontiers share a colour, and so a key."""
    keys = {label: key for scene in scenes for label, key in scene.legend.items()}
    waiting = {s.label for scene in scenes for name, s in scene.layers if name == "frontier"}
    joint = " or ".join(label for label in keys if label in waiting)
    return {joint if label in waiting else label: key for label, key in keys.items()}
