"""Running several algorithms over many seeds, for `compare`."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import Any

from mazelab.analysis.trials import MAZE_MEASURES, SOLVER_MEASURES, maze_results, solver_results
from mazelab.core import Maze, count
from mazelab.core.inputs import checked_size, look_up, whole_number
from mazelab.run import generate
from mazelab.run.algorithm import Algorithm, checked_function
from mazelab.run.braiding import braid
from mazelab.run.jobs import NameOrFunction
from mazelab.run.registry import GENERATORS, SOLVERS

Values = dict[str, dict[str, list[float | None]]]  # By label and measure, a number for each seed.

MAX_SEEDS = 100_000


def run_trials(
    algorithms: object,
    rows: int,
    cols: int,
    seeds: int,
    mazes: Callable[[int], Maze] | None,
    progress: Callable[[int], Any],
) -> tuple[str, dict[str, str], Values]:
    """Return a caption, how each measure is written, and the values. `progress` makes a bar."""
    entrants = _labelled(algorithms)
    rows, cols = checked_size(rows, cols)
    if whole_number("seeds", seeds, least=1) > MAX_SEEDS:
        raise ValueError(f"seeds is how many to try, and the limit is {MAX_SEEDS:,}.")
    kinds = {_is_solver(algorithm) for algorithm, _ in entrants.values()}
    if len(kinds) > 1:
        raise ValueError("Generators and solvers have different measures. Compare them separately.")
    solving = kinds.pop()
    if mazes is not None:
        if not (solving and callable(mazes)):
            raise TypeError(
                "mazes is for comparing solvers: a function from a seed to a maze, "
                "such as lambda seed: ml.generate(9, 9, seed=seed)."
            )
        checked_function("mazes", mazes, "seed")

    formats = SOLVER_MEASURES if solving else MAZE_MEASURES
    values: Values = {label: {measure: [] for measure in formats} for label in entrants}
    with progress(int(seeds) * len(entrants)) as bar:
        for seed in range(seeds):
            if solving:
                maze = mazes(seed) if mazes else braid(generate(rows, cols, seed=seed), 0.5)
            for label, (algorithm, options) in entrants.items():
                if solving:
                    results = solver_results(maze, algorithm, options)
                else:
                    results = maze_results(generate(rows, cols, algorithm, seed=seed, **options))
                for measure, value in results.items():
                    values[label][measure].append(value)
                bar.update()
    size = "" if mazes else f" of {rows}×{cols} cells"
    return f"Means over {count(seeds, 'maze')}{size}", formats, values


def _labelled(algorithms: object) -> dict[str, tuple[NameOrFunction, dict[str, Any]]]:
    if isinstance(algorithms, str) or not isinstance(algorithms, Iterable):
        raise TypeError('Give a list of algorithms to compare, such as ["prim", "kruskal"].')
    if algorithms is GENERATORS or algorithms is SOLVERS:
        algorithms = list(algorithms)
    pairs = algorithms.items() if isinstance(algorithms, Mapping) else product([None], algorithms)
    entrants = {}
    for label, entrant in pairs:
        match entrant:
            case [algorithm, dict(options)] if all(isinstance(name, str) for name in options):
                pass
            case _:
                algorithm, options = entrant, {}
        if label is None:
            name = algorithm if isinstance(algorithm, str) else Algorithm(algorithm).name
            label = ", ".join(
                [name, *(f"{k}={getattr(v, '__name__', v)}" for k, v in options.items())]
            )
        if str(label) in entrants:
            raise ValueError(f"Two algorithms are called {label}. Pass a dict to label them.")
        entrants[str(label)] = algorithm, options
    if not entrants:
        raise ValueError("There is nothing to compare. Pass at least one algorithm.")
    return entrants


def _is_solver(algorithm: NameOrFunction) -> bool:
    """A function is a solver if it needs (maze, start, goal), and not just (maze, rng)."""
    if not callable(algorithm):
        look_up("algorithm", algorithm, GENERATORS | SOLVERS)
        return algorithm in SOLVERS
    parameters = inspect.signature(algorithm).parameters.values()
    needed = [
        p.name for p in parameters if p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD
    ]
    return len(needed) >= 3 and needed[1] != "rng"
