"""`rng` as compiled code sees it: Python's Mersenne Twister, which gives the same numbers.

NumPy has one too, but a call to it for each number makes `prim` a sixth slower than a batch does.
"""

from copy import copy
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.extending import register_jitable
from numpy.typing import NDArray

from mazelab.compiled.methods import INLINE, method_of, pointer_to

SIZE, SHIFT = 624, 397  # The twister's state is that many words. Two words make a number.
_words_at, _floats_at = pointer_to(types.uint32), pointer_to(types.float64)


class BareRandom(NamedTuple):
    """It holds the addresses of two arrays, which must outlive it."""

    state_at: int  # The words, and then how many of the numbers have been drawn.
    numbers_at: int


def arrays_of(rng: Random) -> tuple[NDArray[np.uint32], NDArray[np.float64]]:
    """The words that come next, and the numbers that they make."""
    ahead = copy(rng)
    numbers = [ahead.random() for _ in range(SIZE // 2)]
    *words, used = rng.getstate()[1]
    return np.array([*words[used:], *ahead.getstate()[1][:used], 0], np.uint32), np.array(numbers)


@register_jitable(**INLINE)
def _twisted(word: int, following: int, distant: int) -> int:
    joined = word & 0x80000000 | following & 0x7FFFFFFF
    return distant ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF


@register_jitable(**INLINE)
def _tempered(word: int) -> int:
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18


@register_jitable(_nrt=False)
def _refill(rng: BareRandom) -> None:
    state, numbers = _words_at(rng.state_at), _floats_at(rng.numbers_at)
    for i in range(SIZE - SHIFT):
        state[i] = _twisted(state[i], state[i + 1], state[i + SHIFT])
    for i in range(SIZE - SHIFT, SIZE - 1):
        state[i] = _twisted(state[i], state[i + 1], state[i + SHIFT - SIZE])
    state[SIZE - 1] = _twisted(state[SIZE - 1], state[0], state[SHIFT - 1])
    for i in range(SIZE // 2):
        high, low = _tempered(state[2 * i]) >> 5, _tempered(state[2 * i + 1]) >> 6
        numbers[i] = (np.int32(high) * 2.0**26 + np.int32(low)) / 2.0**53
    state[SIZE] = 0


@method_of(BareRandom)
def random(rng: BareRandom) -> float:
    state = _words_at(rng.state_at)
    if state[SIZE] == SIZE // 2:
        _refill(rng)
    state[SIZE] += 1
    return _floats_at(rng.numbers_at)[state[SIZE] - 1]


@method_of(BareRandom)
def uniform(rng: Any, a: float, b: float) -> float:
    return a + (b - a) * rng.random()
