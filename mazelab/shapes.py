"""A maze in other forms: as a tile map, with diagonal moves, or as a networkx graph."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from mazelab.graph import Graph, as_space
from mazelab.grids import OCTILE, SQUARE
from mazelab.maze import Maze
from mazelab.tiles import TileGrid, as_maze

if TYPE_CHECKING:
    import networkx


def hall(rows: int, cols: int, **shape: Any) -> Maze:
    """A maze with no inner walls. The keywords are those of `Maze`."""
    maze = Maze(rows, cols, **shape)
    maze.carve_all()
    return maze


def tile_map(floor: NDArray[np.bool_]) -> Maze:
    """The maze whose cells are the floor tiles, with no wall between any two."""
    return hall(*floor.shape, mask=floor)


def is_tile_map(maze: Maze) -> bool:
    """Whether solid tiles are all that stands in the way."""
    if maze.mask.all() or maze.grid not in (SQUARE, OCTILE):
        return False
    plain = tile_map(maze.mask)
    return np.array_equal(
        maze.walls, (with_diagonals(plain) if maze.grid is OCTILE else plain).walls
    )


def with_diagonals(maze: Maze | TileGrid) -> Maze:
    """A copy with 8-way moves, for solving. A diagonal costs √2, and never cuts a wall's corner.

    Openings in the border are left out, as only a square grid has them.

    >>> import mazelab as ml
    >>> ml.solve(ml.with_diagonals(ml.load(["####", "#S.#", "#.E#", "####"])))
    [(1, 1), (2, 2)]
    """
    maze = as_maze(maze)
    if maze.grid is OCTILE:
        return maze.copy()
    maze.require_square("A diagonal move")
    eight = Maze(maze.rows, maze.cols, grid=OCTILE, mask=maze.mask)
    gaps = ~maze.walls
    for side in range(4):
        turn = (side + 1) % 4
        # A diagonal is open when both ways round its corner are: look back from the far cell.
        down, right = OCTILE.offsets[0][2 * side + 1]
        far = np.roll(gaps, (-down, -right), axis=(0, 1))
        back = (far >> SQUARE.opposite(side)) & (far >> SQUARE.opposite(turn))
        straight = (gaps >> side) & 1
        diagonal = straight & (gaps >> turn) & back
        eight.walls ^= (straight << 2 * side) | (diagonal << 2 * side + 1)
    for name in "start", "goals", "root", "terrain", "algorithm", "seed":
        setattr(eight, name, getattr(maze, name))
    eight.options = dict(maze.options)
    return eight


def to_networkx(maze: Any) -> "networkx.Graph[Any]":
    """A networkx graph of a maze's cells and passages, or of a graph. Costs become `weight`.

    With terrain the graph is directed, as a move costs what the cell entered does.

    >>> import mazelab as ml
    >>> ml.to_networkx(ml.generate(2, 3, seed=1)).number_of_edges()
    5
    """
    import networkx  # Late, so that `import mazelab` is quick.

    space: Any = as_space(maze)
    if isinstance(space, Graph):
        directed, ends = space.directed, {}
    else:
        space = as_maze(space)
        directed, ends = space.terrain is not None, {"start": space.start, "goals": space.goals}
    graph: networkx.Graph[Any] = networkx.DiGraph() if directed else networkx.Graph()
    graph.graph.update(ends)
    graph.add_nodes_from(cells := space.cells())
    graph.add_weighted_edges_from((a, b, space.cost(a, b)) for a in cells for b in space.exits(a))
    return graph
