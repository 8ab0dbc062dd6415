"""Slips that any answer may have, and the changes that test for them."""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from mazelab.core.maze import Maze
from mazelab.exercises.causes import Cause
from mazelab.exercises.kit.slips import Change, Slip, Trials

_NEVER_CARVES = Slip(
    "never-carves",
    "It never reaches a call of `maze.carve(a, b)`, in any of the cases.",
    when=lambda run: isinstance(run.maze, Maze) and run.maze == run.before and not run.carves,
    problem="unreachable",
)


def patching(methods: Callable[..., dict[str, Any]]) -> Change:
    """A change in which the maze has other methods: those of `methods(maze, *arguments)`."""

    def change(function: Callable[..., Any], maze: Any, *arguments: Any) -> Any:
        patches = methods(maze, *arguments)
        vars(maze).update(patches)
        try:
            return function(maze, *arguments)
        finally:
            for name in patches:
                del vars(maze)[name]

    return change


def _without(position: int, function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments[:position], None, *arguments[position + 1 :])


def common_slips(trials: Trials) -> Iterator[Slip]:
    case = trials.run.case
    hint = (
        "The function contains `yield`, so a call does not run its code. The call only returns an "
        "iterator."
    )
    yield Slip("yields", hint, when=lambda run: inspect.isgenerator(run.result))
    if case.carves:
        hint = (
            "`maze.exits` lists only the neighbours that already have a passage. When the check "
            "used `maze.neighbors` instead, your code passed the small cases."
        )
        cure = patching(lambda maze, *_: {"exits": maze.neighbors})
        yield Slip("exits-for-neighbors", hint, cure=cure)
        yield _NEVER_CARVES
        return
    if case.has_maze:
        yield Slip(Cause.IGNORES_WALLS, cure=patching(lambda maze, *_: {"neighbors": maze.exits}))
        # A table for every node has no use for the goal.
        result = trials.run.result
        parts = result if isinstance(result, tuple) else [result]
        has_table = any(isinstance(part, dict) for part in parts)
        for at, name in enumerate(inspect.signature(trials.answer.function).parameters):
            if not has_table and any(each in case.maze for each in case.arguments[at : at + 1]):
                hint = (
                    f"Its result does not change when `{name}` changes. Use the parameter `{name}`."
                )
                yield Slip("ignores-an-end", hint, ignores=partial(_without, at))
    hint = (
        "It returns None in every case. Check that a line has `return` with the result, and that "
        "the code reaches that line. Printing a value does not return it."
    )
    # Some answers work in place, and have nothing to return.
    if trials.key and all(run.result is None and not run.error for run in trials.runs()):
        yield Slip("returns-nothing", hint)
