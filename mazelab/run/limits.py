"""Refusing a maze or a graph on which an algorithm would go wrong."""

from mazelab.core import Graph, Maze
from mazelab.core.inputs import named
from mazelab.core.solvers import flood_from
from mazelab.run.algorithm import Algorithm
from mazelab.run.compiled import run_fastest
from mazelab.run.number_text import number_text

DEAREST_CELL = 1e300  # A float holds the sum of these over the largest maze.


def require_suited(algorithm: Algorithm, maze: Maze) -> None:
    if maze.grid.name not in algorithm.grids:
        raise ValueError(
            f"{algorithm.name} does not work on the {maze.grid.name} grid. It works on: "
            f"{', '.join(algorithm.grids)}."
        )
    if not algorithm.negative and maze.terrain is not None and maze.terrain.max() > DEAREST_CELL:
        raise ValueError(
            f"A cell costs more than {DEAREST_CELL:g}, so the cost of a route could overflow. "
            "Divide all of maze.terrain by one number."
        )
    if not algorithm.masks and not maze.mask.all():
        raise ValueError(f"{algorithm.name} needs a whole rectangle. With a mask, try prim.")


def require_suited_graph(algorithm: Algorithm, graph: Graph) -> None:
    if not algorithm.graphs:
        raise ValueError(f'{algorithm.name} needs a grid, and a graph has none. Try "bfs".')
    if not algorithm.one_way and (edge := graph.one_way_edge):
        raise ValueError(
            f"{algorithm.name} needs a way back along every edge, and the one from "
            f'{named(edge[0])} to {named(edge[1])} is one-way. Try "bfs", or directed=False.'
        )
    if not algorithm.negative and graph.doubt:
        raise ValueError(graph.doubt)
    if not algorithm.negative and (edge := graph.negative_edge):
        raise ValueError(
            f"{algorithm.name} can give a wrong answer with a negative weight, and the edge from "
            f"{named(edge[0])} to {named(edge[1])} weighs {number_text(graph.cost(*edge))}. Use "
            "the Bellman-Ford algorithm, which networkx has."
        )


def require_one_piece(maze: Maze) -> None:
    if maze.mask.all():
        return
    room = maze.copy()
    room.carve_all()
    cut_off = maze.mask & (run_fastest(flood_from, room, maze.start) < 0)
    if cut_off.any():
        cell = divmod(int(cut_off.argmax()), maze.cols)
        raise ValueError(
            f"The mask has more than one connected component: nothing connects {maze.start} with "
            f"{cell}. Join the components, or keep only one in the mask."
        )
