"""What every reader of drawings produces, and how that becomes a Maze."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazelab.core import Cell, Direction, Maze, TileGrid, tile_of
from mazelab.core.inputs import checked_cell
from mazelab.formats.errors import MazeFileError
from mazelab.formats.reading import Backdrop
from mazelab.formats.tile_maps import tile_map

MAX_BYTES = 256_000_000
MAX_GOALS = 100_000
STARTS, GOALS = "SAP", "EGFB"
MOST_GAPS = 4  # In a border that is still a wall.
MOSTLY, NEARLY_ALL = 0.6, 0.85  # Shares of a border that are solid.

Flags = NDArray[np.bool_]
CORNERS = np.s_[..., [0, 0, -1, -1], [0, -1, 0, -1]]


class Mark(NamedTuple):
    """A letter for a start or goal, with its tile and its place in the file."""

    letter: str
    tile: Cell
    line: int = 0
    column: int = 0
    name: str = ""  # As the reading calls it, such as "the green mark".

    @property
    def end(self) -> str:
        return "start" if self.letter in STARTS else "goal"

    @property
    def called(self) -> str:
        return self.name or f"the mark {self.letter!r}"

    def error(self, cause: str, advice: str = "", **keywords: object) -> MazeFileError:
        return MazeFileError(cause, self.line, self.column, advice, **keywords)


class Hints(NamedTuple):
    """What the caller of `load` has said about the file."""

    format: str | None = None
    wall: str | None = None
    start: Cell | None = None
    goal: Cell | None = None
    cells: bool = False

    def tiles_given(self, shape: tuple[int, ...]) -> list[Cell]:
        """The tiles of a tile map on which the caller has put the ends."""
        rows, cols = (size // 2 if self.cells else size for size in shape)
        ends = [checked_cell(end, rows, cols) for end in (self.start, self.goal) if end is not None]
        return [tile_of(end) if self.cells else end for end in ends]

    def ends_missing(self, marks: Sequence[Mark] = ()) -> list[str]:
        """Which of "start" and "goal" neither the caller nor a mark gives."""
        marked = {mark.end for mark in marks}
        return [
            end for end in ("start", "goal") if getattr(self, end) is None and end not in marked
        ]


@dataclass
class Sketch:
    """Solid tiles and marks. In a `thin` one, the even rows and columns are walls between cells."""

    solid: Flags
    marks: list[Mark] = field(default_factory=list)
    thin: bool = False
    how: str = ""  # Completes "read as", as in "a picture with thin black walls".
    remarks: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # What may have been misread, or was not used.
    if_no_route: str = ""  # A further doubt, should this reading part the start from the goals.
    backdrop: Backdrop | None = None
    backwards: bool = False  # Whether its format runs from the last cell to the first.
    # These are set for text, which can lose its last lines without a trace.
    format: str = ""
    lines: Sequence[int] = ()  # The indices of the lines that are its rows.
    stops_short: bool = False  # The last line is short, and has no line break.

    def to_maze(self) -> Maze:
        """The walls and openings. The ends are yet to be placed."""
        if self.solid.all():
            raise MazeFileError("There is no floor, only wall. The file may be cut short.")
        if not self.thin:
            return tile_map(~self.solid)
        rows, cols = self.solid.shape
        if rows % 2 == 0 or cols % 2 == 0 or not self.solid[::2, ::2].all():
            raise MazeFileError(
                "These tiles are not cells with walls between: that needs an odd number of rows "
                "and columns, and a solid tile at every corner.",
                advice="Leave out {}.",
                cells=True,
            )
        grid = TileGrid.solid(Maze(rows // 2, cols // 2, mask=~self.solid[1::2, 1::2]))
        grid.tiles[:] = ~self.solid
        return grid.to_maze()

    def cell_of(self, mark: Mark) -> Cell:
        if not self.thin:
            return mark.tile
        # A mark in a gap of the border belongs to the cell beside it.
        row = min(max(mark.tile[0], 1), self.solid.shape[0] - 2)
        col = min(max(mark.tile[1], 1), self.solid.shape[1] - 2)
        if row % 2 == 0 or col % 2 == 0 or self.solid[mark.tile] or self.solid[row, col]:
            raise mark.error(f"The mark {mark.letter} is in a wall. Move it into a cell.")
        return row // 2, col // 2

    def openings(self, maze: Maze) -> list[Cell]:
        if self.thin:
            return [edge.cell for edge in maze.openings]
        return gaps_in_border(self.solid)

    def require_whole(self, maze: Maze, hints: Hints) -> None:
        """Refuse a text that looks cut short, unless the caller has named its format."""
        if not self.lines or hints.format is not None:
            return
        both_marked = len({mark.end for mark in self.marks}) == 2
        half_a_pair = hints.ends_missing(self.marks) and any(m.letter in "AB" for m in self.marks)
        if not both_marked and (self.stops_short or half_a_pair or len(self.solid) == 1):
            sign = "The text stops before the start and the goal are both marked"
        elif self._lacks_bottom_wall(maze, both_marked):
            sign = "The maze has a wall all round but is open at the bottom"
        else:
            return
        raise MazeFileError(
            f"{sign}, so it looks cut short.",
            self.lines[-1] + 1,
            advice="If it is whole, pass {}.",
            format=self.format,
        )

    def _lacks_bottom_wall(self, maze: Maze, both_marked: bool) -> bool:
        """Whether the last row has more gaps than an entrance or an exit accounts for."""
        floor, bottom = ~self.solid, len(self.solid) - 1
        if self.thin:
            elsewhere = sum(
                (cell[0], side) != (maze.rows - 1, Direction.DOWN) for cell, side in maze.openings
            )
        else:
            sides = np.concatenate([floor[0, 1:-1], floor[:-1, 0], floor[:-1, -1]])
            elsewhere = int(sides.sum())
            if (
                not bottom
                or floor[0, [0, -1]].any()
                or elsewhere > min(2, len(sides) // 4)
                or (both_marked and floor[-1, 0])
            ):
                return False  # It has no wall all round.
            if self.stops_short:
                return True
        beside_marks = {mark.tile[1] for mark in self.marks if mark.tile[0] >= bottom - 1}
        gaps = set(np.flatnonzero(floor[-1]).tolist()) - beside_marks
        under_last_cell = set(np.flatnonzero(floor[-2])[-1:].tolist())
        return len(gaps) > 1 or not (elsewhere or gaps <= under_last_cell)


def marked_tiles(marked: Flags) -> list[Cell]:
    """Where the marks are, unless there are too many to be a maze's ends."""
    if np.count_nonzero(marked) > MAX_GOALS:
        raise MazeFileError(f"There are more than {MAX_GOALS:,} start and goal marks.")
    return [divmod(index, marked.shape[1]) for index in np.flatnonzero(marked).tolist()]


def ring(tiles: Flags) -> Flags:
    """The outermost tiles, clockwise."""
    return np.concatenate([tiles[0], tiles[1:-1, -1], tiles[-1, ::-1], tiles[-2:0:-1, 0]])


def gaps_in_border(solid: Flags) -> list[Cell]:
    gaps = ~solid
    gaps[1:-1, 1:-1] = False
    return [(row, col) for row, col in np.argwhere(gaps).tolist()]


def surrounds(solid: Flags) -> bool:
    """Whether these tiles run all round, but for an entrance and an exit."""
    edge = ring(solid)
    return min(solid.shape) > 2 and bool(np.count_nonzero(~edge) <= 2 or edge.mean() > NEARLY_ALL)


def is_walled(solid: Flags) -> bool:
    """Whether a wall runs all round, but for a few gaps."""
    edge = ring(solid)
    share = np.mean([*edge, *solid[CORNERS]])  # A corner is a part of two sides.
    return bool(share > MOSTLY and np.count_nonzero(edge & ~np.roll(edge, -1)) <= MOST_GAPS)
