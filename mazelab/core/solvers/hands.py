"""What it means to keep a hand on the wall, on squares, hexagons or tiles."""

from mazelab.core.grids import Cell
from mazelab.core.space import GridSpace

# From the way you came, the left hand sweeps clockwise and the right hand the other way.
SWEEPS = {"left": 1, "right": -1}


def turns(maze: GridSpace, cell: Cell, behind: Cell, hand: str) -> list[Cell]:
    """The places around a cell, in a hand's order. For the left: left, ahead, right, back."""
    places = maze.around(cell)[:: SWEEPS[hand]]
    first = places.index(behind) + 1
    return places[first:] + places[:first]


def behind_first_wall(maze: GridSpace, start: Cell) -> Cell:
    """The place behind the wall to follow first: the outer wall, if the start touches it."""
    exits, neighbors = maze.exits(start), maze.neighbors(start)

    def how_far_in(place: Cell) -> tuple[bool, bool, int]:
        row, col = place
        margin = min(row, col, maze.rows - 1 - row, maze.cols - 1 - col)
        return place in exits, place in neighbors, margin

    return min(maze.around(start), key=how_far_in)
