"""Random choices that a seed repeats on every Python.

They draw only through `rng.random()`, the one method whose sequence Python promises to keep.
"""

import secrets
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazelab.core.grids import Cell, wall_between
from mazelab.core.inputs import whole_number, wrong
from mazelab.core.maze import Maze

T = TypeVar("T")


class EmptyListError(ValueError):
    """There is no item to pick."""


def checked_seed(seed: int | None) -> int:
    """Return the seed, or a fresh one for None. Python would treat -7 as 7, so it is refused."""
    return secrets.randbits(48) if seed is None else whole_number("seed", seed, least=0)


def random_index(count: int, rng: Random) -> int:
    """A number from 0 to count - 1."""
    return int(rng.random() * count)


def require_list_and_rng(items: object, rng: object) -> None:
    if type(items) is not list and not hasattr(items, "__getitem__"):
        raise wrong("items", "a list", items, "A set has no order: pass sorted(items).")
    if not hasattr(rng, "random"):
        raise wrong("rng", "a random.Random, such as the one that a generator is given", rng)


def _random_slot(items: list[T], rng: Random) -> int:
    require_list_and_rng(items, rng)
    if len(items) == 0:
        raise EmptyListError("The list is empty, so there is no item to pick. Test for that first.")
    return random_index(len(items), rng)


def choose(items: list[T], rng: Random) -> T:
    """One of the items.

    >>> import mazelab as ml
    >>> from random import Random
    >>> ml.choose(["north", "east", "south"], Random(1))
    'north'
    """
    return items[_random_slot(items, rng)]


def swap_pop(items: list[T], index: int) -> T:
    """Remove and return an item in constant time, by moving the last one into its place."""
    item = items[index]
    items[index] = items[-1]
    items.pop()
    return item


def pop_random(items: list[T], rng: Random) -> T:
    """Remove and return a random item. The rest may change order.

    >>> import mazelab as ml
    >>> from random import Random
    >>> items = [1, 2, 3]
    >>> ml.pop_random(items, Random(1)), items
    (1, [3, 2])
    """
    return swap_pop(items, _random_slot(items, rng))


def shuffled(items: list[T], rng: Random) -> list[T]:
    """A new list of the items, in random order.

    >>> import mazelab as ml
    >>> from random import Random
    >>> ml.shuffled([1, 2, 3], Random(0))
    [3, 2, 1]
    """
    left = list(items)
    return [pop_random(left, rng) for _ in items]


def weighted_walls(maze: Maze, rng: Random) -> list[tuple[float, Cell, Cell]]:
    """Every inner wall once, as (weight, a, b), with a random weight from 0 to 1."""
    return [(rng.random(), a, b) for a in maze.cells() for b in maze.neighbors(a) if a < b]


def weight_table(maze: Maze, rng: Random) -> NDArray[np.float64]:
    """The weights that weighted_walls would draw, each at `wall_between(a, b)`."""
    weight = np.zeros((2 * maze.rows, 2 * maze.cols))
    for a in maze.cells():
        for b in maze.neighbors(a):
            if a < b:
                weight[wall_between(a, b)] = rng.random()
    return weight


def pop_wall(walls: list[tuple[Cell, Cell]], rng: Random, bias: float) -> tuple[Cell, Cell]:
    """Like pop_random, but a vertical step is 100 ** bias times as likely as any other."""
    while True:
        index = random_index(len(walls), rng)
        if bias == 0:
            return swap_pop(walls, index)
        inside, outside = walls[index]
        favoured = (inside[1] == outside[1]) == (bias > 0)
        if favoured or rng.random() < 100 ** -abs(bias):
            return swap_pop(walls, index)
