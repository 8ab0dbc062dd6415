"""Judges for seeding: finding a seed, keeping one, and making many from one."""

import math
import random
import re
import time
from collections.abc import Callable
from itertools import pairwise, product
from numbers import Integral
from typing import Any

import numpy as np

import mazelab as ml
from mazelab import Maze
from mazelab.exercises import (
    Answer,
    Case,
    Fault,
    Run,
    Slip,
    judge,
    require_valid,
    show,
)

NOW = 1_800_000_000
FEW_SEEDS = 2**24  # Among n seeds, the first repeat comes after about 1.25 √n draws.
FRESH_GAMES = 300  # Enough for 1,024 seeds to repeat about 40 times, and 2**24 hardly ever.


def _with_maze(generator: str, *shape: int) -> Callable[..., Any]:
    """A cure: hand over another maze that is made from the same seed."""

    def cure(function: Any, maze: Maze, now: int) -> Any:
        rows, cols = shape or maze.shape
        return function(ml.generate(rows, cols, generator, seed=SEEDS[now]), now)

    return cure


AGES = 23, 7, 0, 60, 61, -1
SEEDS = {NOW + 100 * age: NOW + 99 * age for age in AGES}  # By the time at which each is sought.


def _seed(maze: Maze, now: int) -> int | None:
    return SEEDS[now] if now - 60 <= SEEDS[now] <= now else None


SEARCHING = [
    Slip(
        "ends-of-minute",
        "It misses this seed by one second. Both ends of the minute count.",
        when=lambda run: run.arguments[1] - SEEDS[run.arguments[1]] in (0, 60),
        problem="missed-seed",
    ),
    Slip(
        "returns-maze",
        "Return the seed, and not the maze that it makes.",
        when=lambda run: isinstance(run.result, Maze),
    ),
    Slip(
        "returns-age",
        "That is how many seconds ago it was made. Return the seed itself.",
        when=lambda run: run.result == run.arguments[1] - SEEDS[run.arguments[1]],
    ),
    Slip(
        "default-generator",
        'Its trials use "prim", the default generator. The site uses "backtracker".',
        cure=_with_maze("prim"),
    ),
    *(
        Slip(
            "fixed-size",
            f"It does find the seed of a {side}×{side} maze. Each trial must be the size of this "
            "maze: `maze.rows` by `maze.cols`, in that order.",
            cure=_with_maze("backtracker", side, side),
        )
        for side in (5, 8, 10)
    ),
]


@judge
def find_seed(find_seed: Answer) -> str:
    """find_seed(maze, now) is the backtracker's seed, from now - 60 to now, or else None."""

    def verify(run: Run, maze: Maze, now: int) -> None:
        if run.result == (seed := _seed(maze, now)):
            return
        if seed is None:
            raise Fault(
                "false-seed",
                "but no seed from `now - 60` to `now` makes this maze. It should return None",
            )
        raise Fault("missed-seed", f"but the seed was {seed}, which is `now - {now - seed}`")

    cases = []
    for (now, seed), cols in zip(SEEDS.items(), [5, 7] * 3, strict=True):
        maze = ml.generate(5, cols, "backtracker", seed=seed)
        maze.seed = None
        cases.append(Case(maze, now))
    require_valid(find_seed, cases, verify, SEARCHING)
    return "It recovered every seed from its maze. A seed from the clock is easy to find."


@judge
def new_game(new_game: Answer) -> str:
    """new_game(seed=None) is (seed, maze, treasure), which that seed replays, in private."""
    games = [_game(new_game, seed) for seed in range(12)]
    fresh = [_game(new_game) for _ in range(FRESH_GAMES)]
    for seed in 1, 2, 0:
        # Seed 0 comes last, so a fault there is one that other seeds do not have.
        zero = (
            None
            if seed
            else Slip(
                "zero-is-false", "0 counts as false, so `seed or ...` and `if not seed` discard it."
            )
        )
        if part := _differing(new_game, seed, games[seed]):
            raise Fault("not-seeded", f"Seed {seed} does not repeat its {part}.", zero)
        if games[seed][0] != seed:
            raise Fault("seed-lost", f"`{new_game.call}` does not return {seed} as its seed.")
    for index, name in (1, "maze"), (2, "treasure"):
        if all(game[index] == games[0][index] for game in games):
            raise Fault("not-random", f"Every seed gives the same {name}.")
    # Fresh seeds differ from run to run, so no message quotes one.
    for game in fresh[:5]:
        if game[0] is None:
            message = "`new_game()` returned None as its seed, so that game cannot be played again."
            raise Fault("seed-lost", message)
        if part := _differing(new_game, game[0], game):
            raise Fault(
                "seed-lost",
                f"The seed that `new_game()` returned does not bring the same {part} back.",
            )
    said = f"In {FRESH_GAMES} games begun with no seed,"
    if all(isinstance(game[0], Integral) for game in fresh):
        _require_many_seeds([int(game[0]) for game in fresh], said)
    if len({game[1].fingerprint for game in fresh}) < FRESH_GAMES - 2:
        raise Fault("not-fresh", f"{said} several got a maze that had been played already.")
    _require_private_rng(new_game, 1)
    _require_private_rng(new_game)
    return "Every game can be replayed from its seed, and the shared rng is not disturbed."


def _game(new_game: Answer, *seed: int) -> Any:
    game = new_game(*seed)
    if not (isinstance(game, tuple | list) and len(game) == 3 and isinstance(game[1], Maze)):
        raise Fault("wrong-type", f"`{new_game.call}` must return `seed, maze, treasure`.")
    if (maze := game[1]).shape != (6, 9):
        raise Fault("wrong-size", f"`{new_game.call}` made a maze of {maze.dimensions}, not 6×9.")
    if game[2] not in maze:
        message = f"`{new_game.call}` put the treasure at `{show(game[2])}`, which is not a cell."
        raise Fault("wrong-type", message)
    return game


def _differing(new_game: Answer, seed: int, game: Any) -> str | None:
    """The part of a game that its seed does not bring back. A treasure may do so by luck."""
    for _, maze, treasure in (_game(new_game, seed) for _ in range(4)):
        if maze != game[1] or treasure != game[2]:
            return "treasure" if maze == game[1] else "maze"
    return None


def _require_many_seeds(seeds: list[int], said: str) -> None:
    """Judge by the order and range of the seeds, as waiting for a repeat would depend on luck."""
    steps = [b - a for a, b in pairwise(seeds)]
    if sum(step < 0 for step in steps) < len(steps) / 10:
        on_time = any(abs(seeds[-1] // 10**digits - int(time.time())) < 600 for digits in range(10))
        hint = Slip(
            "clock", "It reads the clock, which anyone can do. Ask `secrets` for plenty of bits."
        )
        message = f"{said} each seed was easy to guess from the one before."
        raise Fault("not-fresh", message, hint if on_time else None)
    if (max(seeds) - min(seeds)) // math.gcd(*steps) < FEW_SEEDS:
        raise Fault(
            "not-fresh",
            f"{said} the seeds came from a range of at most {FEW_SEEDS:,} values. With so few, "
            "two players will get the same game within a few thousand games, or much sooner.",
            Slip(
                "few-seeds",
                "Draw the seed from far more values. Each extra bit doubles their number.",
            ),
        )


def _require_private_rng(answer: Answer, *arguments: int) -> None:
    def disturbs_shared_rng() -> bool:
        before = random.getstate()
        answer.function(*arguments)
        return random.getstate() != before

    if answer.run(disturbs_shared_rng):
        message = f"`{answer.name}` seeds or draws from the rng that the whole program shares."
        raise Fault("shared-rng", f"{message} Every function of the `random` module uses that one.")


@judge
def region_seed(region_seed: Answer) -> str:
    """region_seed(world, row, col) is a whole number from 0 up, and different for each region."""
    near = [(world, *place) for world in (1, 2, 0) for place in product((0, 1, -1, -2), repeat=2)]
    far = [(1, 1, 11), (1, 11, 1), (11, 1, 1)]
    for stride in *(2**power for power in range(1, 33)), *(10**power for power in range(1, 10)):
        far += [(1, 0, stride), (1, stride, 0), (1 + stride, 0, 0)]
    regions: dict[Any, tuple[int, ...]] = {}
    for region in near + far:
        run = region_seed.afresh(Case(*region))  # Another day remembers nothing.
        seed, said = region_seed(*region), f"`{run.call}`"
        if re.search(r"(?<![\w.])hash\(", run.source):
            raise Fault(
                "not-seeded",
                f"{said} relies on `hash`, which does not promise the same number on every run.",
                Slip(
                    "hash",
                    "The hash of a text changes whenever Python starts, and -1 and -2 have one "
                    "hash. "
                    "`Random(text)` has neither fault.",
                ),
            )
        if seed != run.result:
            message = f"{said} gave two different seeds, so the region would change between visits."
            raise Fault("not-seeded", message, "It depends on more than the three arguments.")
        if not isinstance(seed, Integral) or int(seed) < 0:
            message = f"{said} returned `{show(seed)}`, but a seed is a whole number from 0 up."
            hint = "Seed a `Random` with this text, and draw a large number from it."
            raise Fault("bad-seed", message, hint if isinstance(seed, str) else None)
        if (other := regions.setdefault(seed, region)) != region:
            message = f"{said} and `{region_seed.name}{other}` are both {seed}: one maze twice."
            raise Fault("collision", message, _why_alike(region_seed, np.array([region, other])))
    if (largest := max(regions)) < FEW_SEEDS:
        message = (
            f"No seed was above {largest:,}. With so few to choose from, expect two alike once "
            f"the player has seen about {1.25 * largest**0.5:,.0f} regions."
        )
        raise Fault("collision", message, "Draw from far more values than this.")
    _require_private_rng(region_seed, 1, 0, 0)
    return "Every region has a seed of its own, whenever it is visited."


def _why_alike(region_seed: Answer, pair: Any) -> Slip | None:
    """One collision may be luck, so try others that the same mistake would cause."""

    def seeds(regions: Any) -> set[Any]:
        return {region_seed.attempt(*map(int, region)).result for region in regions}

    for name, axis in zip(["world", "row", "col"], np.eye(3), strict=True):
        if len(seeds(np.outer([2, 9, 40, 1001], axis) + 3)) == 1:
            return Slip(f"ignores-{name}", f"`{name}` makes no difference to the seed.")
    if len(seeds([(17, 34, 51), (17, -34, -51)])) == 1:
        return Slip(
            "no-signs", "The signs have been lost, by `abs` or because `Random` ignores them."
        )
    if len(seeds([(1, 23, 456), (1, 234, 56), (1, 2, 3456)])) == 1:
        return Slip(
            "digits-run-together",
            "Run together, their digits are the same. Put something between the numbers.",
        )
    if all(len(seeds(pair + more)) == 1 for more in (3, 17, 101)):
        return Slip(
            "cancels",
            "Arithmetic lets a change in one number cancel a change in another. Keep them apart.",
        )
    if max(seeds((7**n, 11**n, 13**n) for n in range(10, 30))) < FEW_SEEDS:
        return Slip(
            "few-seeds",
            "Its seeds are small numbers even for huge regions. Draw from far more values.",
        )
    return None
