"""The models and the algorithms that the course teaches. Nothing here imports the rest of mazelab.

A good order in which to read it:

1. space.py: the few methods that every algorithm asks of a maze or a graph.
2. solvers/breadth_first.py, then the other solvers.
3. generators/prims.py, then the other generators.
4. maze.py, tiles.py and graph.py: three ways to store what they work on.

inputs/ only checks what users pass in, and can be skipped.
"""

from mazelab.core import generators, solvers
from mazelab.core.graph import Graph
from mazelab.core.grids import HEX, OCTILE, SQUARE, Cell, Direction, Edge, Room
from mazelab.core.maze import Maze, ReadOnlyError
from mazelab.core.plurals import count
from mazelab.core.randomness import choose, pop_random, shuffled
from mazelab.core.shapes import hall, with_diagonals
from mazelab.core.solvers.routes import Route, route_to
from mazelab.core.solvers.walkers import GaveUpError
from mazelab.core.space import GridSpace, Node, Place, Space
from mazelab.core.tiles import Tile, TileGrid, as_maze, require_maze, tile_of
