"""The scenes of tiles, and of mazes with thin walls."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.core import HEX, OCTILE, SQUARE, Cell, GridSpace, Maze, Tile, TileGrid
from mazelab.display.scenes.scene import (
    CIRCLE,
    Ints,
    Pair,
    Points,
    Raster,
    Scale,
    Scene,
    directions,
)
from mazelab.display.scenes.theme import DPI, INK, LAYERS, SHADES, TERRAIN, VISITED_TINT, Style
from mazelab.display.scenes.walls import History, Write, wall_spells
from mazelab.run.number_text import number_text
from mazelab.run.terrain import GROUND, MUD, SWAMP

MAX_VECTOR_CELLS = 40_000  # Beyond this, walls are drawn as one image.
MAX_NUMBERED_SIDE = 16  # In a larger maze, distances would be too small to read.
MAX_LETTERED_WIDTH = 45  # Likewise S and G. In a wider one, dots grow so as to stay in sight.
MIN_CELL_PIXELS = 3  # In smaller cells, walls would only muddy the colours of a shaded maze.

# Side n of a cell runs from corner n to corner n + 1.
_SQUARE_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
_HEX_CORNERS = directions(np.radians(np.arange(-120, 241, 60))) / np.sqrt(3)
_FILLS = tuple(
    name for name, style in LAYERS.items() if style.shape == "fill" and "tags" not in name
)


class GridScene(Scene):
    """What the scenes of tiles and of mazes share."""

    space: GridSpace
    per_inch, roomy, shades, writes_inside = 14, 0.36, SHADES, True

    def __init__(self, maze: GridSpace) -> None:
        self.hexagonal = maze.grid is HEX
        self.corners = _HEX_CORNERS if self.hexagonal else _SQUARE_CORNERS
        self.crisp = () if self.hexagonal else ("walls", *_FILLS)
        farthest = [(0, 0), (maze.rows - 1, min(1, maze.cols - 1)), (0, maze.cols - 1)]
        super().__init__(maze, self.outlines(farthest).reshape(-1, 2))
        self.low, self.high = self.low - 0.15, self.high + 0.15
        self.has_letters = self.size[0] < MAX_LETTERED_WIDTH

    @property
    def has_room_for_costs(self) -> bool:
        return max(self.space.shape) <= MAX_NUMBERED_SIDE and self.inches >= 0.2

    def centres(self, cells: Iterable[Cell]) -> Points:
        listed = cells if isinstance(cells, np.ndarray) else list(cells)
        rows, cols = np.array(listed, dtype=float).reshape(-1, 2).T
        if self.hexagonal:
            rows, cols = rows + cols % 2 / 2, cols * np.sqrt(3) / 2
        return np.column_stack([cols, rows])

    def outlines(self, cells: Iterable[Cell], scale: float = 1) -> Points:
        return self.centres(cells)[:, None] + scale * self.corners

    def where(self, flags: NDArray[np.bool_]) -> Iterable[Cell]:
        return np.argwhere(flags)

    def numbers(self, table: Any) -> np.ma.MaskedArray:
        """A table of the space's as an array, which is masked where there is no number."""
        return np.ma.masked_invalid(table)

    def midway(self, a: Cell, b: Cell) -> Points:
        return self.centres([a, b]).mean(axis=0)

    def along(self, a: Cell, b: Cell) -> Points:
        """Where a click means that wall."""
        return self.midway(a, b)[None]

    def line(self, name: str, cells: Sequence[Cell], **changes: Any) -> None:
        centres = self.centres(cells)
        self.draw(name, centres[None], **changes)
        if self.numbered:
            self.draw("cost tags", centres[:, None] + 0.58 * CIRCLE)

    def dots(self, name: str, cells: Iterable[Cell], **changes: Any) -> None:
        size = LAYERS[name].size * max(1, self.size[0] / MAX_LETTERED_WIDTH)
        self.draw(name, self.centres(cells)[:, None] + size * CIRCLE, **changes)

    def join(self, name: str, pairs: Sequence[Pair], **changes: Any) -> None:
        """Join the cells of each pair, with a short line for a wall or between numbers."""
        near, far = (self.centres(pair[end] for pair in pairs) for end in (0, 1))
        shares = (0.3, 0.7) if name == "candidates" or self.numbered else (0, 1)
        self.draw(name, np.stack([near + at * (far - near) for at in shares], axis=1), **changes)

    def between(self, name: str, pairs: Sequence[Pair], **changes: Any) -> None:
        """Draw the wall that parts the cells of each pair."""
        near, far = (
            self.centres(pair[end] for pair in pairs if pair[0] != pair[1]) for end in (0, 1)
        )
        across = (far - near)[:, ::-1] * (1, -1)
        across *= np.linalg.norm(self.corners[1] - self.corners[0]) / np.hypot(*across.T)[:, None]
        self.draw(name, np.stack([near + far - across, near + far + across], axis=1) / 2, **changes)

    def beaten(self, name: str, costs: Sequence[tuple[Cell, str, str]]) -> None:
        """Strike out the old cost, given each place with its old cost and its new."""
        spots = self.centres(cell for cell, _, _ in costs) - (0.3, 0.34)
        self.strike([old for _, old, _ in costs], spots)

    def ends(self, start: Cell | None, goals: Sequence[Cell]) -> None:
        starts = [start] if start else []
        self.dots("start", starts)
        self.dots("goal", [goal for goal in goals if goal != start])
        if self.has_letters:
            letters = dict.fromkeys(goals, "G") | dict.fromkeys(starts, "S")
            self.write("letters", list(letters.items()))

    def shade(self, numbers: np.ma.MaskedArray, scale: Scale) -> None:
        if self.hexagonal:
            super().shade(numbers, scale)
        else:
            self._raster("shade", numbers, scale, margin=0.5)

    def _raster(self, name: str, numbers: np.ma.MaskedArray, scale: Scale, margin: float) -> None:
        rows, cols = self.space.shape
        box = -margin, cols - 1 + margin, rows - 1 + margin, -margin
        self.rasters[name] = Raster(numbers, scale, box, name != "shade")

    def _wall_image(self, name: str, solid: NDArray[np.bool_], margin: float) -> None:
        self._raster(name, np.ma.asarray(solid), Scale(("#ffffff00", INK), 0, 1), margin)

    def _blocks(self, solid: NDArray[np.bool_]) -> None:
        """Walls that are whole tiles, in a thin frame."""
        if self.space.size > MAX_VECTOR_CELLS and not self.hexagonal:
            self._wall_image("blocks", solid, margin=0.5)
        else:
            self.fill("solid", self.where(solid))
            self._frame()

    def _frame(self) -> None:
        if not self.hexagonal:
            frame = (_SQUARE_CORNERS + 0.5) * self.space.shape[::-1] - 0.5
            self.draw("walls", frame[None], size=0.02)

    def _numbered_cells(self, numbers: Ints) -> Any:
        return np.column_stack(np.divmod(numbers, self.space.cols))

    def _fill_while(self, name: str, cells: Ints, lives: Ints) -> None:
        with self.during(lives):
            self.fill(name, self._numbered_cells(cells))


class TileScene(GridScene):
    space: TileGrid

    @property
    def title(self) -> str:
        return f"{self.space.dimensions} tiles"

    def standing(self, ends: bool) -> None:
        """Draw only the ends that the tiles hold, not the defaults that stand in for them."""
        grid = self.space
        self.walls(grid)
        self.fill("visited", grid.find(Tile.VISITED))
        if ends:
            self.ends(next(iter(grid.find(Tile.START)), None), grid.find(Tile.END))

    def walls(self, grid: TileGrid, writes: Sequence[Write] = (), *_: bool) -> None:
        if writes:
            self._fill_while("solid", *History(grid, writes).holding(Tile.WALL))
            self._frame()
        else:
            self._blocks(grid.tiles == Tile.WALL)

    def unreached(self, flags: NDArray[np.bool_]) -> None:
        """Walls are among them, and are drawn already."""


class MazeScene(GridScene):
    space: Maze

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.seen = maze.mask  # The cells whose walls are drawn.
        if maze.terrain is not None:
            self._draw_terrain(self.numbers(maze.terrain))

    @property
    def title(self) -> str:
        seed = "" if self.space.seed is None else f", seed {self.space.seed}"
        return f"{self.space.dimensions} cells{seed}"

    def numbers(self, table: object) -> np.ma.MaskedArray:
        return np.ma.masked_where(~self.space.mask, super().numbers(table))

    def fill(self, name: str, places: Iterable[Cell], **changes: Any) -> None:
        """Terrain shows through what is visited, and round the edge of a mark."""
        on_terrain = self.space.terrain is not None
        if on_terrain and name == "visited":
            changes["color"] = VISITED_TINT
        scale = 0.6 if on_terrain and name == "marks" else 1
        self.draw(name, self.outlines(places, scale), **changes)

    def standing(self, ends: bool) -> None:
        self.walls(self.space)
        if ends:
            self.ends(self.space.start, self.space.goals)

    def walls(
        self, maze: Maze, writes: Sequence[Write] = (), thin: bool = False, rock: bool = False
    ) -> None:
        """Draw the walls as they stand at first, and as they change. Rock has yet to be carved."""
        if rock:
            cells, lives = History(maze, writes).holding(maze.grid.all_sides)
            exists = maze.mask.flat[cells]
            self._fill_while("rock", cells[exists], lives[exists])
        straight = 0b01010101 if maze.grid is OCTILE else maze.grid.all_sides
        has_thin_walls = thin or (maze.walls & maze.adjacent & straight).any()
        if not has_thin_walls and not maze.mask.all():
            self._blocks(~maze.mask)
        elif maze.size > MAX_VECTOR_CELLS and maze.grid is SQUARE and not writes:
            inside = np.zeros((2 * maze.rows + 1, 2 * maze.cols + 1), dtype=bool)
            for down, right in np.ndindex(3, 3):
                inside[down::2, right::2][: maze.rows, : maze.cols] |= maze.mask
            is_wall = TileGrid.from_maze(maze).tiles == Tile.WALL
            self._wall_image("walls", inside & is_wall, margin=0.75)
        else:
            self.thin_walls(maze, writes)

    def thin_walls(self, maze: Maze, writes: Sequence[Write] = (), **changes: Any) -> None:
        cells, corners, faces, lives = wall_spells(maze, History(maze, writes), self.seen)
        sides = np.stack([self.corners[:-1], self.corners[1:]], axis=1)
        for name, chosen in ("walls", faces == 2), ("one-way", faces == 1):
            centres = self.centres(self._numbered_cells(cells[chosen]))
            with self.during(lives[chosen]):
                self.draw(name, centres[:, None] + sides[corners[chosen]], **changes)

    def shade(self, numbers: np.ma.MaskedArray, scale: Scale) -> None:
        super().shade(numbers, scale)
        if self.inches * DPI < MIN_CELL_PIXELS:
            self.rasters.pop("walls", None)

    def _draw_terrain(self, costs: np.ma.MaskedArray) -> None:
        levels = np.unique(costs.compressed())
        usual = np.isin(levels, (GROUND, MUD, SWAMP)).all()  # Mud looks the same with no swamp.
        scale = Scale(TERRAIN, min(1, levels[0]), SWAMP if usual else max(1.5, levels[-1]))
        self.shade(costs, scale)
        for cost in levels[np.linspace(0, len(levels) - 1, min(4, len(levels))).astype(int)]:
            swatch = Style("fill", TERRAIN[scale.levels(cost)], 1)
            self.legend[f"cost {number_text(cost)}"] = "terrain", swatch
