"""What compiled code gets in place of a `random.Random`. It gives the same numbers."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from mazelab.run.compiled.methods import floats_at, ints_at, method_of

BATCH = 32


def as_numpy(rng: Random) -> np.random.Generator:
    """A generator whose `random()` gives what this one's would. Both are Mersenne Twisters."""
    *key, position = rng.getstate()[1]
    twister = np.random.MT19937(0)
    twister.state = {
        "bit_generator": "MT19937",
        "state": {"key": np.array(key, dtype=np.uint32), "pos": position},
    }
    return np.random.Generator(twister)


class Draws(NamedTuple):
    """It draws a batch ahead, so that an algorithm's next step need not wait for its number.

    Like a BareMaze it holds addresses, so what they point at must outlive it.
    """

    next_double: Callable[[int], float]  # NumPy's function in C, which takes `state_at`.
    state_at: int
    batch_at: int
    used_at: int  # How many of the batch are gone.


def as_draws(rng: Random, keep_alive: list[object]) -> Draws:
    twister = as_numpy(rng).bit_generator
    batch, used = np.empty(BATCH), np.array([BATCH], dtype=np.int64)
    keep_alive += twister, batch, used
    addresses = twister.ctypes.state_address, batch.ctypes.data, used.ctypes.data
    return Draws(twister.ctypes.next_double, *addresses)


@method_of(Draws)
def random(draws: Draws) -> float:
    batch, used = floats_at(draws.batch_at), ints_at(draws.used_at)
    if used[0] >= BATCH:
        for index in range(BATCH):
            batch[index] = draws.next_double(draws.state_at)
        used[0] = 0
    used[0] += 1
    return batch[used[0] - 1]
