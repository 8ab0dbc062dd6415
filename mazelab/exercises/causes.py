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
    LIST_AS_KEY = "A list cannot go in a set or be a dict's key. A tuple can, such as `(row, col)`."
    NONE_VALUE = (
        "A value here is None. A search that finds no route returns None. So do a function with "
        "no `return`, and in-place methods such as `reverse` and `shuffle`."
    )
    NO_TERRAIN = "On level ground `maze.terrain` is None. `maze.cost(a, b)` works on every maze."
    NOT_A_PAIR = "A number stands where a pair was expected."
    SPELLING = "The method is spelt `neighbors`."
    DICT_FOR_SET = "`{}` is an empty dict. An empty set is `set()`."
    NOT_A_DEQUE = "Only a `collections.deque` has `popleft`."
    UNSET_VARIABLE = "The variable is read before this function has given it a value."
    UNKNOWN_NAME = (
        "Nothing has given that name a value. It is misspelt, or the line that defines or "
        "imports it is missing or has not run."
    )
    NOTHING_LEFT = "Something was taken from a list that had nothing left in it."
    EXIT = "`exit` ends the whole program. To leave a function, use `return`."
    PARENT_CYCLE = (
        "The parent pointers run in a circle, so `route_to` never comes to a cell whose parent "
        "is None."
    )

    # Runs that were stopped.
    RECURSION = "For a recursion to end, some call must return without calling again."
    SWELLING = "Items go in faster than they come out."
    EMPTY_QUEUE = (
        "A `Queue` counts as true even when it is empty, and `get` then waits for ever. "
        "Loop `while not queue.empty()`, or use a `collections.deque`."
    )
    SLOW = "Look for work that is done again and again, or for a way to try fewer possibilities."

    # Wrong routes.
    IGNORES_WALLS = "`maze.neighbors` lists cells behind walls too. A solver needs `maze.exits`."
    NEVER_LOOKS = "It never asks `maze.exits(cell)` which ways are open."
    OWN_ENDS = "The maze's own ends may be elsewhere. Use the `start` and `goal` passed in."
    CELL_TWICE = "A route holds each cell once."
    ONE_SIDED = "A route may have to lead away from the goal at first. Try every exit."
    IGNORED_OFFER = (
        "The first way found to a place need not be the cheapest. When a new offer is lower, "
        "replace the cost and the parent, and put the place in the frontier again."
    )
    WRONG_ORDER = (
        "Look at what the frontier is ordered by. It must be the whole cost so far (in A*, plus "
        "a guess that is never too high)."
    )
    STOPS_EARLY = "Its offer may yet be beaten. Test for the goal as it leaves the frontier."
    PRIORITY_AS_BLOCK = (
        "The second is not a priority: it only says whether to wait for room. "
        "Put in one tuple, with the priority first: `put((priority, item))`."
    )

    # Slips in a loop or a condition.
    INNER_CONTINUE = "Test with `in` or `any(...)`, and `continue` in the loop outside it."
    WRONG_WAY_ROUND = "A comparison is the wrong way round."
    REMOVES_IN_LOOP = (
        "The later items then move up, and the loop skips the next one. Loop over a copy, "
        "or build a new list of the items to keep."
    )
    SHARED_LIST = (
        "A deeper call reshuffles it while its callers are partway through, so they skip some "
        "directions. Let each call shuffle a copy of its own."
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
