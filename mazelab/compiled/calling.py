"""Calling machine code with the same random numbers as plain code, and an ear for Ctrl-C."""

import inspect
from collections.abc import Callable
from concurrent.futures import Future, wait
from random import Random
from threading import Thread
from typing import Any

import numpy as np

from mazelab.compiled.bare_maze import bare
from mazelab.compiled.bare_random import BareRandom, arrays_of
from mazelab.compiled.compiler import is_ours, machine_code
from mazelab.compiled.stand_ins import as_guess
from mazelab.maze import Maze


def call(
    function: Callable[..., Any], maze: Maze, rest: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    """Machine code is deaf to Ctrl-C, so it runs in another thread while this one listens."""
    cancelled = np.zeros(1, dtype=np.bool_)
    bound = inspect.signature(function).bind(bare(maze, cancelled), *rest, **options)
    bound.apply_defaults()  # So that one compilation serves, with options or without.
    if is_ours(function) and "heuristic" in bound.arguments:
        bound.arguments["heuristic"] = as_guess(maze, bound.arguments["heuristic"])
    draws = {name: arrays_of(v) for name, v in bound.arguments.items() if isinstance(v, Random)}
    for name, (state, numbers) in draws.items():
        bound.arguments[name] = BareRandom(state.ctypes.data, numbers.ctypes.data)
    arguments = list(bound.arguments.values())
    compiled = machine_code(function, arguments)
    outcome: Future[Any] = Future()

    def work(*keep_alive: object) -> None:
        try:
            outcome.set_result(compiled(*arguments))
        except BaseException as error:
            outcome.set_exception(error)

    try:
        try:
            Thread(target=work, args=(maze, cancelled, draws), daemon=True).start()
        except RuntimeError:  # No thread is to be had, so Ctrl-C must wait.
            work()
        while not outcome.done():
            wait([outcome], timeout=0.1)  # On Windows, an endless wait is deaf too.
    finally:
        cancelled[0] = True
    return outcome.result()
