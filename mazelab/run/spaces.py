"""Whatever a user passes as a maze or a graph, as a Space."""

from collections.abc import Mapping

from mazelab.core import Graph, Space
from mazelab.core.inputs import not_a_maze
from mazelab.core.inputs.graphs import UnnamedWeightError, is_networkx, is_networkx_view


def as_space(value: object) -> Space:
    """A maze, tiles or a Graph as it is, and a bare dict or networkx graph as a Graph."""
    if isinstance(value, Space):
        return value
    if isinstance(value, Mapping) or is_networkx(value) or is_networkx_view(value):
        return as_graph(value)
    raise not_a_maze(value, "a maze, as from generate, or a graph")


def as_graph(edges: object) -> Graph:
    """If it is not clear what weighs its edges, it serves until one is asked for its cost."""
    try:
        return Graph(edges)
    except UnnamedWeightError as error:
        graph = Graph(edges, weight=None)
        graph.doubt = str(error)
        return graph
