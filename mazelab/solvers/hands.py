"""What it means to keep a hand on the wall, on squares, hexagons or tiles."""

from mazelab.grids import SQUARE, Cell
from mazelab.inputs import look_up
from mazelab.maze import Maze
from mazelab.tiles import TileGrid

# From the way you came, the left hand sweeps clockwise and the right hand the other way.
SWEEPS = {"left": 1, "right": -1}


def checked_hand(name: str, hand: str) -> str:
    look_up(name, hand, SWEEPS)
    return hand


def turns(maze: Maze | TileGrid, cell: Cell, behind: Cell, hand: str) -> list[Cell]:
    """The places around a cell, in a hand's order. For the left: left, ahead, right, back."""
    places = _around(maze, cell)[:: SWEEPS[hand]]
    first = places.index(behind) + 1
    return places[first:] + places[:first]


def behind_first_wall(maze: Maze | TileGrid, start: Cell) -> Cell:
    """The place behind the wall to set out along: the outer wall, if the start touches it."""
    exits, neighbors = maze.exits(start), maze.neighbors(start)

    def how_far_in(place: Cell) -> tuple[bool, bool, int]:
        row, col = place
        margin = min(row, col, maze.rows - 1 - row, maze.cols - 1 - col)
        return place in exits, place in neighbors, margin

    return min(_around(maze, start), key=how_far_in)


def _around(maze: Maze | TileGrid, cell: Cell) -> list[Cell]:
    """The places one step away, clockwise from up, even those outside the maze."""
    row, col = cell
    grid = SQUARE if isinstance(maze, TileGrid) else maze.grid
    return [(row + down, col + right) for down, right in grid.offsets[col % 2]]
