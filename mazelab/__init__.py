"""Make, solve, record and draw mazes. Start with `generate`, `solve` and `plot`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mazelab.analysis import distances, stats
from mazelab.formats.text import to_text
from mazelab.generators import GENERATORS
from mazelab.generators.braiding import braid
from mazelab.graph import Graph
from mazelab.grids import Cell, Direction, Edge, Room
from mazelab.maze import Maze
from mazelab.randomness import choose, pop_random, shuffled
from mazelab.run import generate, solve
from mazelab.solvers import SOLVERS
from mazelab.solvers.routes import route_cost, route_to
from mazelab.tiles import Tile, TileGrid

# These load on first use, so that `import mazelab` does not wait for matplotlib.
# Editors and type checkers read the imports, and Python reads the table.
if TYPE_CHECKING:
    from mazelab.analysis.measures import measure
    from mazelab.display.animation import animate, animate_figure
    from mazelab.display.charts import chart, charts
    from mazelab.display.comparison import compare
    from mazelab.display.overlay import plot_reading
    from mazelab.display.player import player, race
    from mazelab.display.plot import gallery, plot
    from mazelab.display.saving import save
    from mazelab.display.sliders import explore, sliders
    from mazelab.display.walk import walk
    from mazelab.exercises import check, check_counterexample, check_generator, check_solver
    from mazelab.formats.loading import load, load_mask
    from mazelab.recording.record import record, record_generator, record_solver
    from mazelab.shapes import to_networkx, with_diagonals
    from mazelab.solvers.walkers import GaveUpError
    from mazelab.terrain import with_terrain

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
    "record": "recording.record",
    "record_generator": "recording.record",
    "record_solver": "recording.record",
    "plot": "display.plot",
    "plot_reading": "display.overlay",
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
    "GaveUpError",
    "Graph",
    "Maze",
    "Room",
    "Tile",
    "TileGrid",
    "animate",
    "animate_figure",
    "braid",
    "chart",
    "charts",
    "check",
    "check_counterexample",
    "check_generator",
    "check_solver",
    "choose",
    "compare",
    "distances",
    "explore",
    "gallery",
    "generate",
    "load",
    "load_mask",
    "measure",
    "player",
    "plot",
    "plot_reading",
    "pop_random",
    "race",
    "record",
    "record_generator",
    "record_solver",
    "route_cost",
    "route_to",
    "save",
    "shuffled",
    "sliders",
    "solve",
    "stats",
    "to_networkx",
    "to_text",
    "walk",
    "with_diagonals",
    "with_terrain",
]


def _load(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'mazelab' has no attribute {name!r}")
    return getattr(import_module(f"mazelab.{_LAZY[name]}"), name)


if not TYPE_CHECKING:  # Or a type checker would accept any misspelt name.
    __getattr__ = _load


def __dir__() -> list[str]:
    return sorted(__all__)
