"""`record`, `record_generator` and `record_solver`: run a function, and return a trace of it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from numpy.typing import ArrayLike

from mazelab.core import Cell, Graph, Maze, Node, Space, TileGrid
from mazelab.core.garbage import no_collection
from mazelab.core.inputs import checked_size, described, flag
from mazelab.core.inputs.graphs import is_networkx
from mazelab.recording.guard.saved import Saved, everything_in
from mazelab.recording.reading.places import size_of
from mazelab.recording.reading.roles import Chosen, checked_roles
from mazelab.recording.trace import Trace
from mazelab.recording.tracing import (
    CELLS_OF_ANY_CALL,
    Recording,
    drained,
    steps_for,
    traced,
)
from mazelab.run.algorithm import Algorithm, find_algorithm
from mazelab.run.as_typed import LENT_METHODS, as_typed
from mazelab.run.jobs import Job, NameOrFunction, best_solver, generator_job, solver_job
from mazelab.run.registry import GENERATORS, SOLVERS
from mazelab.run.spaces import as_graph, as_space


@no_collection()
def record(
    function: Callable[..., Any],
    /,
    *arguments: Any,
    on: object = None,
    max_steps: int | None = None,
    roles: Chosen | None = None,
    **options: object,
) -> Trace:
    """Record `function(*arguments)`, as it is written. The arguments are put back afterwards.

    The call's result is `trace.result`, and `trace.error` describes an exception. The picture is
    found from the run, unless a maze or a graph is given as `on`. `trace.roles` names the variables
    that are drawn, and `roles={"frontier": "todo"}` chooses one.

    >>> import mazelab as ml
    >>> def reach(graph, start):
    ...     todo, done = [start], {start}
    ...     while todo:
    ...         node = todo.pop()
    ...         new = [other for other in graph[node] if other not in done]
    ...         done.update(new)
    ...         todo += new
    ...     return len(done)
    >>> trace = ml.record(reach, {"A": ["B", "C"], "B": ["C"], "C": []}, "A")
    >>> trace.result, trace.background, trace.roles["frontier"], trace.roles["visited"]
    (3, 'graph', 'todo', 'done')
    """
    if not callable(function):
        raise TypeError(
            f"record takes the function first, with no quotes or brackets, "
            f"not {described(function)}."
        )
    algorithm = find_algorithm("function", function, GENERATORS | SOLVERS)
    options = algorithm.checked_options(["..."] * len(arguments), options)
    chosen, background = checked_roles(roles), _background(on)
    values = [*arguments, *options.values(), *_bound_to(function)]
    space = next((value for value in values if isinstance(value, Space)), None)
    for each in filter(None, [space, background]):
        _refuse_if_long(algorithm, each)
    saved = Saved(everything_in(values))
    usual = steps_for(size_of(space) if space else CELLS_OF_ANY_CALL + saved.items // 2)
    try:
        call = drained(partial(function, *arguments, **options))
        recording = Recording(algorithm, call, space, max_steps, usual)
        if _wants_graph_methods(recording.exception, arguments):
            saved.restore()
            graph = as_graph(arguments[0])
            _refuse_if_long(algorithm, graph)
            job = Job(algorithm, graph, arguments[1:], options, as_typed(arguments[0], graph))
            trace = traced(job, max_steps, chosen, on=background)
        else:
            trace = recording.trace(chosen, background)
        return replace(trace, result=saved.detached(trace.result))
    finally:
        saved.restore()


def _background(on: object) -> Space | None:
    return None if on is None else as_graph(on) if isinstance(on, list) else as_space(on)


def _bound_to(function: Any) -> list[object]:
    """The arguments that a partial or a method brings with it."""
    if isinstance(function, partial):
        return [*function.args, *function.keywords.values(), *_bound_to(function.func)]
    return [getattr(function, "__self__", function)]


def _wants_graph_methods(crash: object, arguments: tuple[Any, ...]) -> bool:
    """Whether a solver asked a bare dict for a method such as `exits`, which `solve` would lend."""
    is_lent = isinstance(crash, AttributeError) and crash.name in LENT_METHODS
    is_first = is_lent and arguments and crash.obj is arguments[0]  # type: ignore[attr-defined]
    return bool(is_first) and (isinstance(arguments[0], Mapping) or is_networkx(arguments[0]))


def record_generator(
    rows: int,
    cols: int,
    algorithm: NameOrFunction = "prim",
    *,
    seed: int | None = None,
    root: Cell | None = None,
    mask: ArrayLike | None = None,
    grid: str = "square",
    tiles: bool = False,
    max_steps: int | None = None,
    roles: Chosen | None = None,
    **options: object,
) -> Trace:
    """Record what `generate` would do. The maze is the trace's `after`.

    With `tiles`, the function carves a TileGrid, and size and root count tiles. Your own function
    is recorded up to the point where it crashes or passes `max_steps`.

    >>> import mazelab as ml
    >>> ml.record_generator(2, 3, "prim", seed=1).after == ml.generate(2, 3, "prim", seed=1)
    True
    """
    rows, cols = checked_size(rows, cols, least=2 if flag("tiles", tiles) else 1)
    if tiles:
        rows, cols = rows // 2, cols // 2
    found = find_algorithm("generator", algorithm, GENERATORS)
    _refuse_if_long(found, rows * cols)
    if tiles and not found.tiles:
        raise ValueError(f"{found.name} works on cells only. Leave out tiles=True.")
    if tiles and mask is not None:
        raise ValueError("Tiles are carved on a whole rectangle. Leave out mask, or tiles=True.")
    if tiles and root is not None:
        solid = TileGrid(2 * rows, 2 * cols)
        root = solid.cell_at(solid.cell(root))
    job = generator_job(Maze(rows, cols, grid=grid, mask=mask), algorithm, seed, root, options)
    job = job._replace(maze=TileGrid.solid(job.maze)) if tiles else job
    trace = traced(job, max_steps, roles, task="generate")
    job._replace(maze=trace.after).refuse_another_maze(trace.result)
    return trace


def record_solver(
    maze: object,
    algorithm: NameOrFunction | None = None,
    *,
    start: Node | None = None,
    goal: Node | None = None,
    max_steps: int | None = None,
    roles: Chosen | None = None,
    **options: object,
) -> Trace:
    """Record what `solve` would do. The route is the trace's `route`.

    The default solver is "dijkstra" where moves differ in cost, and otherwise "bfs".
    Your own function is recorded up to the point where it crashes or passes `max_steps`.

    >>> import mazelab as ml
    >>> ml.record_solver(ml.generate(2, 3, seed=1), "dfs").route
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    space = as_space(maze)
    if algorithm is None:
        algorithm = "dijkstra" if best_solver(space) == "dijkstra" else "bfs"
    _refuse_if_long(find_algorithm("solver", algorithm, SOLVERS), space)
    return traced(solver_job(maze, algorithm, start, goal, options), max_steps, roles, task="solve")


def _refuse_if_long(algorithm: Algorithm, size: Space | int) -> None:
    limit, cells = algorithm.max_recorded_cells, size if isinstance(size, int) else size_of(size)
    if isinstance(size, Graph) and cells > limit:
        raise ValueError(
            f"A recording on {size!r} would be too long to play. The limit is {limit:,}, where a "
            "node counts 1 and each exit a quarter. Record a part of the graph."
        )
    if cells > limit:
        raise ValueError(
            f"A recording of {algorithm.name} on {cells:,} cells would be too long to play; "
            f"the limit is {limit:,}. Record a smaller maze, or plot the finished one."
        )
