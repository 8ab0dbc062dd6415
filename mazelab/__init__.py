"""Make, solve, record and draw mazes. Start with `generate`, `solve` and `plot`."""

from importlib import import_module
from typing import Any

from mazelab.analysis import distances, stats
from mazelab.formats.text import to_text
from mazelab.generators import GENERATORS
from mazelab.generators.braiding import braid
from mazelab.grids import Cell, Direction, Edge, Room
from mazelab.maze import Maze
from mazelab.randomness import choose, pop_random, shuffled
from mazelab.run import generate, solve
from mazelab.solvers import SOLVERS
from mazelab.solvers.routes import route_cost, route_to
from mazelab.tiles import Tile, TileGrid

# These load on first use, so that `import mazelab` does not wait for matplotlib.
_LAZY = {
    "load": "formats.loading",
    "load_mask": "formats.loading",
    "save": "display.saving",
    "with_diagonals": "shapes",
    "to_networkx": "shapes",
    "check": "exercises",
    "check_generator": "exercises",
    "check_solver": "exercises",
    "check_counterexample": "exercises",
    "record_generator": "recording.record",
    "record_solver": "recording.record",
    "plot": "display.plot",
    "gallery": "display.plot",
    "chart": "display.charts",
    "charts": "display.charts",
    "animate": "display.animation",
    "animate_figure": "display.animation",
    "player": "display.player",
    "race": "display.player",
    "explore": "display.sliders",
    "sliders": "display.sliders",
    "walk": "display.walk",
    "compare": "display.comparison",
    "measure": "analysis.measures",
    "with_terrain": "terrain",
    "GaveUpError": "solvers.walkers",
}

__all__ = [
    "GENERATORS",
    "SOLVERS",
    "Cell",
    "Direction",
    "Edge",
    "Maze",
    "Room",
    "Tile",
    "TileGrid",
    "braid",
    "choose",
    "distances",
    "generate",
    "pop_random",
    "route_cost",
    "route_to",
    "shuffled",
    "solve",
    "stats",
    "to_text",
]
__all__ += _LAZY


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'mazelab' has no attribute {name!r}")
    return getattr(import_module(f"mazelab.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
