"""Calling machine code with the same random numbers as plain code, and an ear for Ctrl-C."""

import inspect
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from random import Random
from threading import Thread
from typing import Any

import numpy as np

from mazelab.core import Maze
from mazelab.run.compiled.bare_maze import bare
from mazelab.run.compiled.compiler import is_ours, machine_code
from mazelab.run.compiled.draws import as_draws, as_numpy
from mazelab.run.compiled.errors import RunsPlainError
from mazelab.run.compiled.stand_ins import as_goals, as_guess


def call(
    function: Callable[..., Any], maze: Maze, rest: tuple[object, ...], options: dict[str, object]
) -> Any:
    """Machine code is deaf to Ctrl-C, so it runs in another thread while this one listens."""
    cancelled = np.zeros(1, dtype=np.bool_)
    bound = inspect.signature(function).bind(bare(maze, cancelled), *rest, **options)
    bound.apply_defaults()  # So that one compilation serves, with options or without.
    for name, stand_in in ("heuristic", as_guess), ("goals", as_goals):
        if is_ours(function) and name in bound.arguments:
            bound.arguments[name] = stand_in(maze, bound.arguments[name])
    keep_alive: list[object] = [maze, cancelled]
    # A user's function may call more than `random`.
    as_rng = partial(as_draws, keep_alive=keep_alive) if is_ours(function) else as_numpy
    arguments = [as_rng(v) if isinstance(v, Random) else v for v in bound.arguments.values()]
    compiled = machine_code(function, arguments)
    outcome: Future[Any] = Future()
    # A user's function may give up half way, and then be run again as plain Python.
    arrays = [] if is_ours(function) else [maze.walls, *arguments]
    copies = [(a, a.copy()) for a in arrays if isinstance(a, np.ndarray) and a.flags.writeable]

    def work(*keep_alive: object) -> None:
        try:
            outcome.set_result(compiled(*arguments))
        except BaseException as error:
            outcome.set_exception(error)

    try:
        try:
            Thread(target=work, args=keep_alive, daemon=True).start()
        except RuntimeError:  # No thread is to be had, so Ctrl-C must wait.
            work()
        while not outcome.done():
            wait([outcome], timeout=0.1)  # On Windows, an endless wait is deaf too.
    finally:
        cancelled[0] = True
    if isinstance(outcome.exception(), RunsPlainError):
        for array, copy in copies:
            array[...] = copy
    return outcome.result()
