"""Why an answer failed, as data. Judges choose hints by these, and never by reading a message."""

from collections import deque
from collections.abc import Callable
from enum import Enum
from random import Random

import numpy as np

from mazelab.core import ReadOnlyError
from mazelab.core.randomness import EmptyListError
from mazelab.core.solvers.routes import ParentCycleError


class Cause(Enum):
    """A mistake for which there is evidence. Its value is its usual hint."""

    # Crashes.
    LIST_AS_KEY = (
        "A list cannot be in a set, or be a key of a dict. Use a tuple, such as `(row, col)`."
    )
    NONE_VALUE = (
        "A value here is None. A search returns None when it finds no route. A function with no "
        "`return` also returns None, and so do methods that change a list in place, such as "
        "`reverse` and `shuffle`."
    )
    NO_TERRAIN = (
        "If a maze has no terrain, `maze.terrain` is None. `maze.cost(a, b)` works on every maze."
    )
    NOT_A_PAIR = "The code expects a pair here, but it got a number."
    SPELLING = "The method is spelt `neighbors`."
    DICT_FOR_SET = "`{}` is an empty dict. An empty set is `set()`."
    NOT_A_DEQUE = "Only a `collections.deque` has `popleft`."
    UNSET_VARIABLE = "The variable is read before this function has given it a value."
    UNKNOWN_NAME = (
        "That name has no value. Check its spelling. Then check that the line that defines or "
        "imports it exists, and that you have run that line."
    )
    NOTHING_LEFT = "The code tried to get an item from an empty list."
    EXIT = "`exit` ends the whole program. To leave a function, use `return`."
    PARENT_CYCLE = (
        "The parent pointers form a cycle, so `route_to` never reaches a cell whose parent is "
        "None. Set a parent only when you first reach a cell, or find a cheaper route to it."
    )

    # Runs that were stopped.
    RECURSION = (
        "A recursion needs a base case: a call that returns without calling the function again."
    )
    SWELLING = "Check the test that should end the loop, or that should stop it adding an item."
    EMPTY_QUEUE = (
        "A `Queue` counts as true even when it is empty, and `get` then waits for ever. Write "
        "`while not queue.empty()`, or use a `collections.deque`."
    )
    SLOW = "Look for work that is repeated many times, or for a way to try fewer possibilities."

    # Wrong routes.
    IGNORES_WALLS = "`maze.neighbors` lists cells behind walls too. To move, use `maze.exits`."
    NEVER_LOOKS = "It never calls `maze.exits(cell)` to find out which moves are possible."
    OWN_ENDS = (
        "The maze's own start and goal may be other cells. Use the parameters `start` and `goal`."
    )
    CELL_TWICE = "A route contains each cell only once."
    ONE_SIDED = "A route may have to move away from the goal at first. Try every exit."
    IGNORED_OFFER = (
        "The first route that you find to a cell or node may not be the cheapest. So relax the "
        "edge: if the new distance is lower, replace the distance and the parent, and add that "
        "cell or node to the frontier again."
    )
    WRONG_ORDER = (
        "Check how the frontier is ordered. The priority must be the whole distance so far. In A*, "
        "add a heuristic that is never too high to the priority, but not to the stored distance."
    )
    STOPS_EARLY = (
        "A cheaper route to the goal may still be found. Test for the goal when you remove it from "
        "the frontier."
    )
    PRIORITY_AS_BLOCK = (
        "The second argument is not a priority: it only says whether to wait when the queue is "
        "full. Pass one tuple, with the priority first: `put((priority, item))`."
    )

    # Slips in a loop or a condition.
    INNER_CONTINUE = "Test with `in` or `any(...)`, and put the `continue` in the outer loop."
    WRONG_WAY_ROUND = "A comparison points in the wrong direction."
    REMOVES_IN_LOOP = (
        "Each removal moves the later items one place to the left, so the loop skips the next "
        "item. Loop over a copy, or build a new list of the items to keep."
    )
    SHARED_LIST = (
        "A deeper call shuffles that list again while the earlier calls are still looping over it, "
        "so they skip some directions. Let each call shuffle its own copy."
    )


def _error_from(mistake: Callable[[], object]) -> Exception:
    try:
        mistake()
    except Exception as error:
        return error
    raise AssertionError("That was meant to fail.")


def _unpack_a_number() -> None:
    _row, _col = 0  # type: ignore[misc]


# Python's errors hold no data on these, so each mistake is made once, to see what it raises.
_EXAMPLES = [
    (Cause.LIST_AS_KEY, _error_from(lambda: hash([]))),
    (Cause.NOT_A_PAIR, _error_from(_unpack_a_number)),
    (Cause.NOTHING_LEFT, _error_from(list[int]().pop)),
    (Cause.NOTHING_LEFT, _error_from(deque[int]().pop)),
    (Cause.NOTHING_LEFT, _error_from(lambda: Random(0).choice([]))),
]
_FROZEN = np.frombuffer(b"0", np.uint8)
_WRITES = [_error_from(lambda: _FROZEN.fill(0)), _error_from(lambda: _FROZEN.__iadd__(1))]

_BY_TYPE = [
    (ParentCycleError, Cause.PARENT_CYCLE),
    (EmptyListError, Cause.NOTHING_LEFT),
    (UnboundLocalError, Cause.UNSET_VARIABLE),
    (NameError, Cause.UNKNOWN_NAME),
    (SystemExit, Cause.EXIT),
]


def cause_of(error: BaseException | None) -> Cause | None:
    """The familiar mistake behind an exception, if there is one."""
    if isinstance(error, AttributeError) and error.name:
        if error.obj is None:
            return Cause.NONE_VALUE
        if error.name == "add" and isinstance(error.obj, dict):
            return Cause.DICT_FOR_SET
        return {"neighbours": Cause.SPELLING, "popleft": Cause.NOT_A_DEQUE}.get(error.name)
    if isinstance(error, TypeError) and type(None).__name__ in str(error):
        return Cause.NONE_VALUE
    causes = [cause for kind, cause in _BY_TYPE if isinstance(error, kind)]
    causes += [cause for cause, example in _EXAMPLES if _resembles(error, example)]
    return causes[0] if causes else None


def is_refused_write(error: BaseException) -> bool:
    """Whether it comes of writing to a read-only maze, or to one of its arrays."""
    return isinstance(error, ReadOnlyError) or any(_resembles(error, each) for each in _WRITES)


def _resembles(error: object, example: Exception) -> bool:
    return isinstance(error, type(example)) and str(example) in str(error)
