"""What the package's algorithms get in compiled code, where numba lacks what their source uses.

numba has no closures or deque, its sort is slow, and so are its dicts, which cannot hold None. So
those are swapped for others with the same results, and the algorithms stay as a textbook has them.
"""

import ast
import inspect
import operator
from collections.abc import Collection
from types import CodeType
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core.types import Type
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from mazelab.core import Cell, Maze
from mazelab.core.randomness import require_list_and_rng
from mazelab.core.solvers.heuristics import (
    HEURISTICS,
    euclidean,
    hexagonal,
    manhattan,
    named_heuristic,
    octile,
)
from mazelab.run.compiled.bucket_sort import bucket_sort
from mazelab.run.compiled.cell_dict import cell_dict, route_to
from mazelab.run.compiled.cell_queue import cell_queue
from mazelab.run.compiled.methods import INLINE, is_a

for _distance in manhattan, euclidean, octile, hexagonal:
    register_jitable(**INLINE)(_distance)
_MANHATTAN, _EUCLIDEAN, _OCTILE, _HEX, _ZERO = range(len(HEURISTICS))


class Guess(NamedTuple):
    """A named heuristic. It is told by number, so that one compilation serves them all."""

    number: int
    cheapest: float

    def __call__(self, cell: Cell, goal: Cell) -> float:
        if self.number == _MANHATTAN:
            return self.cheapest * manhattan(cell, goal)
        if self.number == _EUCLIDEAN:
            return self.cheapest * euclidean(cell, goal)
        if self.number == _OCTILE:
            return self.cheapest * octile(cell, goal)
        if self.number == _HEX:
            return self.cheapest * hexagonal(cell, goal)
        return 0.0


def as_guess(maze: Maze, heuristic: object) -> Guess:
    if not isinstance(heuristic, str | None):
        raise TypeError("Only a named heuristic can be compiled. Leave out compiled=True.")
    name, cheapest = named_heuristic(maze, heuristic)
    return Guess(list(HEURISTICS).index(name), cheapest)


@register_jitable(**INLINE)
def heuristic_for(maze: object, guess: Guess) -> Guess:
    return guess  # `as_guess` made it before the call.


class Goals(NamedTuple):
    """Several goals, as a table that is below 0 at each. Of two that tie, the lowest wins."""

    ranks: NDArray[np.int32]
    unlike: int = 0  # With fields of two types, numba will not search it item by item for `in`.


def as_goals(maze: Maze, goals: Collection[Cell]) -> Goals | None:
    if not goals:
        return None
    ranks = np.zeros(maze.shape, dtype=np.int32)
    ranks[tuple(np.transpose(list(goals)))] = range(-len(goals), 0)
    return Goals(ranks)


class Tie(NamedTuple):
    goals: Goals | None

    def __call__(self, cell: Cell) -> int:
        return _rank(self.goals, cell)


@register_jitable
def tie_breaker(maze: object, goals: Goals | None = None) -> Tie:
    return Tie(goals)


def _rank(goals: Goals | None, cell: Cell) -> int:
    raise NotImplementedError("It exists only in compiled code.")


@overload(_rank, jit_options=INLINE, strict=False)
def _rank_among(goals: Type, cell: Type) -> object:
    if is_a(goals, Goals):
        return lambda goals, cell: types.int64(goals.ranks[cell])
    return lambda goals, cell: 0


@overload(operator.contains, jit_options=INLINE, strict=False)
def _is_among(goals: Type, cell: Type) -> object:
    if is_a(goals, Goals) or goals == types.none:
        return lambda goals, cell: _rank(goals, cell) < 0
    return None


@overload(require_list_and_rng, jit_options=INLINE, strict=False)
def _checked_by_their_types(items: object, rng: object) -> Any:
    return lambda items, rng: None


STAND_INS = {
    each.__name__: each for each in (cell_dict, cell_queue, heuristic_for, route_to, tie_breaker)
} | {"sorted": bucket_sort}


class _CellContainers(ast.NodeTransformer):
    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        if len(node.keys) != 1:
            return node
        key, value = (ast.unparse(part) for part in (*node.keys, *node.values) if part)
        return ast.parse(f"cell_dict(maze, {key}, {value})", mode="eval").body

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func) != "deque":
            return self.generic_visit(node)
        return ast.parse(f"cell_queue(maze, {ast.unparse(node.args[0])})", mode="eval").body


def with_cell_containers(code: CodeType) -> CodeType:
    """A function's code, with a CellDict for each `{key: value}`, and a CellQueue for a deque."""
    tree = _CellContainers().visit(ast.parse(inspect.getsource(code)))
    module = compile(ast.increment_lineno(tree, code.co_firstlineno - 1), code.co_filename, "exec")
    # By name, because from Python 3.14 its annotations are code too.
    return next(each for each in module.co_consts if getattr(each, "co_name", "") == code.co_name)
