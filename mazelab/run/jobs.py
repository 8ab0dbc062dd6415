"""A call of an algorithm, checked and ready to be run or recorded."""

import warnings
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from mazelab.core import OCTILE, Cell, Graph, Maze, Place, Space, TileGrid, as_maze
from mazelab.core.randomness import checked_seed
from mazelab.core.solvers import dijkstra, flood_from
from mazelab.run.algorithm import Algorithm, find_algorithm
from mazelab.run.as_typed import as_typed
from mazelab.run.compiled import run_compiled, run_fastest, worth_compiling
from mazelab.run.compiled.errors import RunsPlainError
from mazelab.run.exact import with_exact_costs
from mazelab.run.limits import require_one_piece, require_suited, require_suited_graph
from mazelab.run.registry import GENERATORS, SOLVERS
from mazelab.run.spaces import as_space

NameOrFunction = str | Callable[..., Any]

LARGE_GRAPH = 20_000  # Exits. With fewer, a route is the one that a search by hand would find.
FROM_BOTH_ENDS = {"bfs": "bidirectional", "dijkstra": "bidirectional_dijkstra"}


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
            compiled = algorithm.compiles and worth_compiling(maze, options.get("heuristic"))
        if compiled:
            try:
                return run_compiled(algorithm.function, maze, *arguments, **options)
            except RunsPlainError as reason:
                warnings.warn(f"Running as plain Python. {reason}", stacklevel=3)
        result = algorithm.run(self.handed, *arguments, **options)
        self.refuse_another_maze(result)
        return result

    def refuse_another_maze(self, result: object) -> None:
        if isinstance(result, Maze) and isinstance(self.maze, Maze) and result != self.maze:
            raise ValueError(
                f"{self.algorithm.name} returned a maze of its own, which is not used. A generator "
                "must carve the maze that it is given."
            )


def generator_job(
    maze: Maze,
    wanted: NameOrFunction,
    seed: int | None,
    root: Cell | None,
    options: dict[str, object],
) -> Job:
    """Prepare to carve `maze`, and note on it how it was made."""
    algorithm = find_algorithm("generator", wanted, GENERATORS)
    options = algorithm.checked_options(["maze", "rng"], options)
    require_suited(algorithm, maze)
    require_one_piece(maze)
    if root is not None:
        maze.root = root
    elif algorithm.default_root:
        maze.root = algorithm.default_root(maze)
    maze.algorithm, maze.seed, maze.options = algorithm.name, checked_seed(seed), dict(options)
    return Job(algorithm, maze, (Random(maze.seed),), options)


def solver_job(
    given: object,
    wanted: NameOrFunction | None,
    start: Place,
    goal: Place,
    options: dict[str, object],
    settled: bool = True,
) -> Job:
    """Prepare to solve a read-only view of a maze. Tiles can hold marks, so they are copied.

    Unless the goal must be `settled` beforehand, `dijkstra` chooses among several as it searches.
    """
    maze = as_space(given)
    if wanted is None:
        wanted = best_solver(maze)
        is_one_pair = not options and (goal is not None or len(maze.goals) == 1)
        if is_one_pair and type(maze) is Graph and maze.exit_count >= LARGE_GRAPH:
            wanted = FROM_BOTH_ENDS[wanted]
    algorithm = find_algorithm("solver", wanted, SOLVERS)
    options = algorithm.checked_options(["maze", "start", "goal"], options)
    start, typed = _end(maze, "start", start), None
    if maze.is_solid(start):
        raise ValueError(f"The start {start} is a WALL tile. Carve it, or start elsewhere.")
    match maze:
        case Maze():
            require_suited(algorithm, maze)
        case Graph():
            require_suited_graph(algorithm, maze)
            if algorithm not in SOLVERS.values():
                typed = as_typed(given, maze)
            elif not algorithm.negative:  # These are the ones that add up costs.
                maze = with_exact_costs(maze)
    if goal is None and len(maze.goals) > 1:
        goal, *others = goals = _nearest_goals(maze, start, algorithm)
        if others and algorithm.function is dijkstra and not settled:
            options |= {"goals": dict.fromkeys(goals)}
        elif others:
            route = run_fastest(dijkstra, maze, start, goal, dict.fromkeys(goals))
            goal = route[-1] if route else goal
    ends = start, _end(maze, "goal", goal)
    # Ours change no graph, and a user's solver gets `typed`. A copy would lose its caches.
    maze = maze if isinstance(maze, Graph) else maze.read_only()
    return Job(algorithm, maze, ends, options, typed)


def best_solver(maze: Space) -> str:
    if isinstance(maze, Graph):
        return "dijkstra" if maze.weighted or maze.doubt else "bfs"
    # `flood` walks back along exits, and a subclass may have doors that open one way.
    fewest_moves = "flood" if type(maze) in (Maze, TileGrid) else "bfs"
    if not maze.weighted:
        return fewest_moves
    cells = as_maze(maze)
    flat = cells.terrain is None or cells.terrain.min() == cells.terrain.max()
    return fewest_moves if flat and cells.grid is not OCTILE else "dijkstra"


def _end(maze: Space, name: str, place: Place) -> Place:
    if place is None and (place := getattr(maze, name)) is None:
        raise ValueError(f"This graph has no {name} of its own. Name a node with {name}=.")
    return maze.cell(place)


def _nearest_goals(maze: Space, start: Place, algorithm: Algorithm) -> list[Place]:
    """The goals within reach, by fewest moves and then as listed. Only one, unless costs decide."""
    moves = run_fastest(flood_from, maze, start)
    goals = sorted((goal for goal in maze.goals if moves[goal] >= 0), key=moves.__getitem__)
    unsafe = isinstance(maze, Graph) and (maze.doubt or maze.negative_edge)
    if not goals or algorithm.counts_moves or unsafe or best_solver(maze) != "dijkstra":
        return goals[:1] or [maze.goal]
    return goals
