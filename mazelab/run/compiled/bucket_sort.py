"""Sorting walls by weight in linear time, which is possible as the weights are spread evenly."""

import math

import numpy as np
from numba.extending import register_jitable

from mazelab.core import Cell

Walls = list[tuple[float, Cell, Cell]]


@register_jitable
def bucket_sort(walls: Walls) -> Walls:
    """What `sorted` gives, but in place. Each weight is from 0 up to 1.

    It deals the walls into buckets twice, as one deal into so many would miss the cache each time.
    """
    count = 2 ** math.ceil(math.log2(len(walls) + 1) / 2)  # A power of two scales a float exactly.
    edges = _deal(walls, 0, len(walls), count, count)
    for bucket in range(count):
        _deal(walls, edges[bucket], edges[bucket + 1], count, count * count)
    for index in range(1, len(walls)):  # Insertion sort, as each is now close to its place.
        wall = walls[index]
        while index > 0 and wall < walls[index - 1]:
            walls[index] = walls[index - 1]
            index -= 1
        walls[index] = wall
    return walls


@register_jitable
def _deal(walls: Walls, first: int, end: int, count: int, scale: int) -> np.ndarray:
    """Put walls[first:end] into `count` buckets, and return the index at which each begins."""
    sizes = np.zeros(count + 1, dtype=np.int64)
    for index in range(first, end):
        sizes[(int(walls[index][0] * scale) & count - 1) + 1] += 1
    edges = first + np.cumsum(sizes)
    free = edges.copy()
    for bucket in range(count):
        while free[bucket] < edges[bucket + 1]:
            for here in range(free[bucket], edges[bucket + 1]):
                home = int(walls[here][0] * scale) & count - 1
                there = free[home]
                walls[here], walls[there] = walls[there], walls[here]
                free[home] += 1
    return edges
