"""What every reader of drawings produces, and how that becomes a Maze."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazelab.formats.errors import Advice, MazeFileError
from mazelab.formats.reading import Backdrop
from mazelab.grids import Cell, Direction
from mazelab.inputs import checked_cell
from mazelab.maze import Maze
from mazelab.shapes import tile_map
from mazelab.tiles import TileGrid

MAX_BYTES = 256_000_000
MAX_GOALS = 100_000
STARTS, GOALS = "SAP", "EGFB"


class Hints(NamedTuple):
    """What the caller of `load` has said about the file."""

    format: str | None = None
    wall: str | None = None
    start: Cell | None = None
    goal: Cell | None = None


class Mark(NamedTuple):
    """A letter for a start or goal, with its tile and its place in the file."""

    letter: str
    tile: Cell
    line: int = 0
    column: int = 0
    name: str = ""  # As the reading calls it, if not by its letter: "the green mark".

    def error(self, cause: str, advice: Advice | None = None) -> MazeFileError:
        return MazeFileError(cause, self.line, self.column, advice=advice)


@dataclass
class Sketch:
    """Solid tiles and marks. In a `thin` one, the even rows and columns are walls between cells."""

    solid: NDArray[np.bool_]
    marks: list[Mark] = field(default_factory=list)
    thin: bool = False
    how: str = ""  # Completes "read as", as in "a picture with thin black walls".
    remarks: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # What may be an end, but was not used.
    backdrop: Backdrop | None = None
    # These are set for text, which can lose its last lines without a trace.
    format: str = ""
    last_line: int = 0
    stops_short: bool = False  # The last line is short, and has no line break.

    def to_maze(self, hints: Hints) -> Maze:
        """The ends are the marks; else two openings; else the first and last cell."""
        if self.solid.all():
            raise MazeFileError("There is no floor, only wall. The file may be cut short.")
        maze = self._thin_maze() if self.thin else tile_map(~self.solid)
        starts = [mark for mark in self.marks if mark.letter in STARTS]
        goals = [mark for mark in self.marks if mark.letter not in STARTS]
        if len(starts) > 1 and hints.start is None:
            raise starts[1].error(
                f"There are two starts, {starts[0].letter} at {self._cell(starts[0], maze)} and "
                f"{starts[1].letter} here.",
                Advice("Remove one, or choose with {}.", ("start", ...)),
            )
        odd_one = next((mark for mark in goals if mark.letter != goals[0].letter), None)
        if odd_one and hints.goal is None:
            raise odd_one.error(
                f"Both {goals[0].letter} and {odd_one.letter} could mark the goal.",
                Advice("Choose with {}.", ("goal", ...)),
            )
        if self.last_line and hints.format is None:
            self._require_whole(maze, both_marked=bool(starts and goals))

        start = [self._cell(mark, maze) for mark in starts[:1]]
        goal = [self._cell(mark, maze) for mark in goals]
        gaps = self._openings(maze)
        if len(gaps) == 2 or (len(gaps) == 1 and gaps[0] not in start + goal and (start or goal)):
            first, last = gaps[0], gaps[-1]
        else:
            first, last = maze.start, maze.goal
        if start == [last] or goal == [first]:
            first, last = last, first
        maze.start, maze.goals = (start or [first])[0], goal or [last]
        return maze

    def _thin_maze(self) -> Maze:
        rows, cols = self.solid.shape
        if rows % 2 == 0 or cols % 2 == 0 or not self.solid[::2, ::2].all():
            raise MazeFileError(
                "These tiles are not cells with walls between: that takes an odd number of rows "
                "and columns, and a solid tile at every corner.",
                advice=Advice("Leave out {}.", ("cells", True)),
            )
        grid = TileGrid.solid(Maze(rows // 2, cols // 2, mask=~self.solid[1::2, 1::2]))
        grid.tiles[:] = ~self.solid
        return grid.to_maze()

    def _cell(self, mark: Mark, maze: Maze) -> Cell:
        if not self.thin:
            return mark.tile
        # A mark in a gap of the border belongs to the cell beside it.
        row = min(max(mark.tile[0], 1), 2 * maze.rows - 1)
        col = min(max(mark.tile[1], 1), 2 * maze.cols - 1)
        if row % 2 == 0 or col % 2 == 0 or self.solid[mark.tile] or self.solid[row, col]:
            raise mark.error(f"The mark {mark.letter} is in a wall. Move it into a cell.")
        return row // 2, col // 2

    def _openings(self, maze: Maze) -> list[Cell]:
        if self.thin:
            return [edge.cell for edge in maze.openings]
        edge = ~self.solid
        edge[1:-1, 1:-1] = False
        return [(row, col) for row, col in np.argwhere(edge).tolist()]

    def _require_whole(self, maze: Maze, both_marked: bool) -> None:
        half_a_pair = any(mark.letter in "AB" for mark in self.marks)
        if not both_marked and (self.stops_short or half_a_pair or len(self.solid) == 1):
            sign = "The text stops before both ends are marked"
        elif self._lacks_bottom_wall(maze, both_marked):
            sign = "The maze has a wall all round but is open at the bottom"
        else:
            return
        raise MazeFileError(
            f"{sign}, so it looks cut short.",
            self.last_line,
            advice=Advice("If it is whole, pass {}.", ("format", self.format)),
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


def place_ends(maze: Maze, start: Cell | None, goal: Cell | None) -> None:
    """Move the ends to where the caller wants them."""
    for name, wanted in ("start", start), ("goal", goal):
        if wanted is not None:
            cell = checked_cell(wanted, maze.rows, maze.cols)
            if cell not in maze:
                raise MazeFileError(f"The {name} {cell} is in a wall. Choose a floor tile.")
            setattr(maze, name, cell)


def marked_tiles(marked: NDArray[np.bool_]) -> list[Cell]:
    """Where the marks are, unless there are too many to be a maze's ends."""
    if np.count_nonzero(marked) > MAX_GOALS:
        raise MazeFileError(f"There are more than {MAX_GOALS:,} start and goal marks.")
    return [divmod(index, marked.shape[1]) for index in np.flatnonzero(marked).tolist()]


def is_walled(solid: NDArray[np.bool_]) -> bool:
    """Whether a wall runs all round, but for a few gaps."""
    ring = np.concatenate([solid[0], solid[:, -1], solid[-1, ::-1], solid[::-1, 0]])
    return bool(ring.mean() > 0.6 and np.count_nonzero(ring[:-1] & ~ring[1:]) <= 4)
