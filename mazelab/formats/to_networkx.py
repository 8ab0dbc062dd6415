"""A maze or a graph as a networkx graph."""

from typing import TYPE_CHECKING, Any, cast

from mazelab.core import Graph, Place, Space, as_maze
from mazelab.core.garbage import no_collection
from mazelab.run.spaces import as_space

if TYPE_CHECKING:
    import networkx


@no_collection()
def to_networkx(maze: object) -> "networkx.Graph[Any]":
    """A networkx graph of a maze's cells and passages, or of a graph. Costs become `weight`.

    With terrain the graph is directed, as a move costs what the cell entered does.

    >>> import mazelab as ml
    >>> ml.to_networkx(ml.generate(2, 3, seed=1)).number_of_edges()
    5
    """
    import networkx  # Late, so that `import mazelab` is quick.

    space: Space = as_space(maze)
    if isinstance(space, Graph):
        directed, ends = space.directed, {}
    else:
        cells = as_maze(space)
        space = cast(Space, cells)
        directed, ends = cells.terrain is not None, {"start": space.start, "goals": space.goals}
    graph: networkx.Graph[object] = networkx.DiGraph() if directed else networkx.Graph()
    graph.graph.update(ends)
    nodes: list[Place] = space.cells()
    graph.add_nodes_from(nodes)
    for a in nodes:
        for b in space.exits(a):
            if not graph.has_edge(a, b):  # A two-way edge is met twice.
                graph.add_edge(a, b, weight=space.cost(a, b))
    return graph
