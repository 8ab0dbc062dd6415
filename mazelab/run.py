"""`generate` and `solve`: check the input, then call the algorithm."""

import warnings
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from mazelab.algorithm import Algorithm, find_algorithm
from mazelab.as_typed import as_typed
from mazelab.compiled import run_compiled, run_fastest, worth_compiling
from mazelab.compiled.errors import RunsPlainError
from mazelab.generators import GENERATORS
from mazelab.graph import Graph, as_space
from mazelab.graph_inputs import Node, named
from mazelab.grids import OCTILE, Cell
from mazelab.maze import Maze
from mazelab.randomness import checked_seed
from mazelab.solvers import SOLVERS
from mazelab.solvers.best_first import dijkstra
from mazelab.solvers.breadth_first import flood_from
from mazelab.solvers.goals import AnyNode, AnyOf, any_of
from mazelab.tiles import Tile, TileGrid

NameOrFunction = str | Callable[..., Any]

DEAREST_CELL = 1e300  # A float holds the sum of these over the largest maze.


class Job(NamedTuple):
    """A checked call, ready to be run or recorded: function(maze, *arguments, **options)."""

    algorithm: Algorithm
    maze: Any
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    typed: Any = None  # The graph as it was typed, if the function is to see that instead.

    @property
    def handed(self) -> Any:
        return self.maze if self.typed is None else self.typed

    def run(self, compiled: bool | None = None) -> Any:
        algorithm, maze, arguments, options, _ = self
        if compiled is None:
            compiled = algorithm.compiles and worth_compiling(maze, *options.values())
        if compiled:
            try:
                return run_compiled(algorithm.function, maze, *arguments, **options)
            except RunsPlainError as reason:
                warnings.warn(f"Running as plain Python. {reason}", stacklevel=3)
        result = algorithm.run(self.handed, *arguments, **options)
        self.refuse_another_maze(result)
        return result

    def refuse_another_maze(self, result: Any) -> None:
        if isinstance(result, Maze) and isinstance(self.maze, Maze) and result != self.maze:
            raise ValueError(
                f"{self.algorithm.name} returned a maze of its own, which is not used. "
                "A generator must carve the maze that it is handed."
            )


def generate(
    rows: int,
    cols: int,
    algorithm: NameOrFunction = "prim",
    *,
    seed: int | None = None,
    root: Cell | None = None,
    mask: ArrayLike | None = None,
    grid: str = "square",
    compiled: bool | None = None,
    **options: Any,
) -> Maze:
    """Make a maze with a named generator, or with any function (maze, rng).

    With no seed, a fresh one is drawn and kept as `maze.seed`. Other keywords go to the algorithm.
    Built-in generators are compiled for large mazes. `compiled` turns that on or off for any
    function, and the maze is the same either way.

    >>> import mazelab as ml
    >>> print(ml.generate(2, 3, "backtracker", seed=1))
    +--+--+--+
    |     |  |
    +--+  +  +
    |        |
    +--+--+--+
    """
    job = generator_job(Maze(rows, cols, grid=grid, mask=mask), algorithm, seed, root, options)
    job.run(compiled)
    return job.maze


def solve(
    maze: Any,
    algorithm: NameOrFunction | None = None,
    *,
    start: Node | None = None,
    goal: Node | None = None,
    compiled: bool | None = None,
    **options: Any,
) -> list[Any] | None:
    """Return a route to the nearest goal, ends included, or None if there is none.

    `maze` may also be tiles, a Graph, a dict of neighbours or a networkx graph.
    The solver is a name or any function (maze, start, goal); the default finds the best route.
    Nearest means cheapest, or fewest moves away for the solvers that count moves, such as "bfs".
    Other keywords go to the algorithm. The maze is never changed. `compiled` is as in `generate`.

    >>> import mazelab as ml
    >>> ml.solve(ml.generate(2, 3, seed=1), "bfs")
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    >>> ml.solve({"A": [("B", 4), ("C", 1)], "C": [("B", 2)]}, start="A", goal="B")
    ['A', 'C', 'B']
    """
    return solver_job(maze, algorithm, start, goal, options, settled=False).run(compiled)


def generator_job(
    maze: Maze, wanted: NameOrFunction, seed: int | None, root: Cell | None, options: dict[str, Any]
) -> Job:
    """Prepare to carve `maze`, and note on it how it was made."""
    algorithm = find_algorithm("generator", wanted, GENERATORS)
    options = algorithm.checked_options(["maze", "rng"], options)
    _require_suited(algorithm, maze)
    _require_one_piece(maze)
    if root is not None:
        maze.root = root
    elif algorithm.default_root:
        maze.root = algorithm.default_root(maze)
    maze.algorithm, maze.seed, maze.options = algorithm.name, checked_seed(seed), dict(options)
    return Job(algorithm, maze, (Random(maze.seed),), options)


def solver_job(
    given: Any,
    wanted: NameOrFunction | None,
    start: Any,
    goal: Any,
    options: dict[str, Any],
    settled: bool = True,
) -> Job:
    """Prepare to solve a read-only view of a maze. Tiles can hold marks, so they are copied.

    Unless the goal must be `settled` beforehand, `dijkstra` chooses among several as it searches.
    """
    maze = as_space(given)
    algorithm = find_algorithm("solver", best_solver(maze) if wanted is None else wanted, SOLVERS)
    options = algorithm.checked_options(["maze", "start", "goal"], options)
    if isinstance(maze, Graph):
        _require_suited_graph(algorithm, maze)
        start = _graph_end(maze, "start", start)
        if goal is None and len(maze.goals) > 1:
            goal = _nearest_node(maze, start, algorithm)
        ends = start, _graph_end(maze, "goal", goal)
        if algorithm not in SOLVERS.values():
            return Job(algorithm, maze, ends, options, as_typed(given, maze))
        if not algorithm.negative and maze.outgrows_floats:  # These are the ones that add up costs.
            maze = maze.with_exact_costs()
        return Job(algorithm, maze, ends, options)
    start = maze.start if start is None else maze.cell(start)
    goal = _nearest_goal(maze, start, algorithm, settled) if goal is None else maze.cell(goal)
    if isinstance(maze, TileGrid):
        if maze[start] is Tile.WALL:
            raise ValueError(f"The start {start} is a WALL tile. Carve it, or start elsewhere.")
        return Job(algorithm, maze.copy(), (start, goal), options)
    _require_suited(algorithm, maze)
    return Job(algorithm, maze.read_only(), (start, goal), options)


def _require_suited(algorithm: Algorithm, maze: Maze) -> None:
    if maze.grid.name not in algorithm.grids:
        raise ValueError(
            f"{algorithm.name} does not suit the {maze.grid.name} grid. "
            f"It works on: {', '.join(algorithm.grids)}."
        )
    if not algorithm.negative and maze.terrain is not None and maze.terrain.max() > DEAREST_CELL:
        raise ValueError(
            f"A cell costs more than {DEAREST_CELL:g}, so the cost of a route could overflow. "
            "Divide all of maze.terrain by one number."
        )
    if not algorithm.masks and not maze.mask.all():
        raise ValueError(f"{algorithm.name} needs a whole rectangle. With a mask, try prim.")


def _require_suited_graph(algorithm: Algorithm, graph: Graph) -> None:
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
            f"{algorithm.name} cannot be trusted with a negative weight, and the edge from "
            f"{named(edge[0])} to {named(edge[1])} weighs {graph.cost(*edge):g}. "
            "That calls for the Bellman-Ford algorithm, which networkx has."
        )


def _graph_end(graph: Graph, name: str, node: Node | None) -> Node:
    if node is None and (node := getattr(graph, name)) is None:
        raise ValueError(f"This graph has no {name} of its own. Name a node with {name}=.")
    return graph.cell(node)


def _nearest_node(graph: Graph, start: Node, algorithm: Algorithm) -> Node:
    """Of a graph's goals, as `_nearest_goal` chooses among a maze's."""
    search: Any = dijkstra
    costs = Graph(graph, weight=None) if algorithm.counts_moves or graph.negative_edge else graph
    route = search(costs, start, AnyNode(graph.goals))
    return route[-1] if route else graph.goal


def _require_one_piece(maze: Maze) -> None:
    if maze.mask.all():
        return
    room = maze.copy()
    room.carve_all()
    cut_off = maze.mask & (run_fastest(flood_from, room, maze.start) < 0)
    if cut_off.any():
        cell = divmod(int(cut_off.argmax()), maze.cols)
        raise ValueError(
            f"The mask is in several pieces: nothing connects {maze.start} with {cell}. "
            "Join the pieces, or mask out all but one."
        )


def best_solver(maze: Maze | TileGrid | Graph) -> str:
    if isinstance(maze, Graph):
        return "dijkstra" if maze.weighted or maze.doubt else "bfs"
    if isinstance(maze, TileGrid):
        return "flood"
    flat = maze.terrain is None or maze.terrain.min() == maze.terrain.max()
    return "flood" if flat and maze.grid is not OCTILE else "dijkstra"


def _nearest_goal(maze: Any, start: Cell, algorithm: Algorithm, settled: bool) -> Cell | AnyOf:
    """The cheapest to reach, unless the solver counts moves. Then fewest moves, then the first."""
    if len(maze.goals) == 1:
        return maze.goal
    moves = run_fastest(flood_from, maze, start)
    goals = sorted((goal for goal in maze.goals if moves[goal] >= 0), key=moves.item)
    if len(goals) < 2 or algorithm.counts_moves or best_solver(maze) == "flood":
        return goals[0] if goals else maze.goal
    if algorithm.function is dijkstra and not settled:
        return any_of(goals, maze.shape)
    route = run_fastest(dijkstra, maze, start, any_of(goals, maze.shape))
    return route[-1] if route else goals[0]  # None if every cost is too large for a float.
