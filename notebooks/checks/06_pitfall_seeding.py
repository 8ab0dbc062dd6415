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


def _with_its_seed(function: Any, maze: Maze, now: int) -> Any:
    """A cure: hand over a maze that still holds the answer."""
    maze = maze.copy()
    maze.seed = _seed(maze, now)
    return function(maze, now)


SEARCHING = [
    Slip(
        "reads-the-seed",
        "It relies on the given maze's `seed`, but that is None. "
        "Make a maze from each possible seed, and compare the two mazes with `==`.",
        cure=_with_its_seed,
    ),
    Slip(
        "same-object",
        "`is` asks whether two mazes are the same object. To compare their walls, use `==`.",
        when=lambda run: run.result is None and re.search(r"\bif .* is maze:", run.source),
        problem="missed-seed",
    ),
    Slip(
        "ends-of-minute",
        "It misses this seed by one second. Try both `now - 60` and `now` too.",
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
        'It makes its mazes with "prim", the default generator. The site uses "backtracker".',
        cure=_with_maze("prim"),
    ),
    *(
        Slip(
            "fixed-size",
            f"It does find the seed of a {side}×{side} maze. Each maze that you try must have "
            "the size of the given maze: `maze.rows` by `maze.cols`, in that order.",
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
        moment = "now" if seed == now else f"now - {now - seed}"
        raise Fault("missed-seed", f"but the seed was {seed}, which is `{moment}`")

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
                "zero-is-false",
                "0 counts as false, so `seed or ...` and `if not seed` ignore seed 0.",
            )
        )
        if part := _differing(new_game, seed, games[seed]):
            raise Fault(
                "not-seeded", f"Seed {seed} does not give the same {part} every time.", zero
            )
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
                f"The seed that `new_game()` returned does not give the same {part} again.",
            )
    said = f"In {FRESH_GAMES} games started with no seed,"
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
            "clock", "The seed comes from the clock, which anyone can read. Use `secrets.randbits`."
        )
        message = f"{said} each seed was easy to predict from the one before."
        raise Fault("not-fresh", message, hint if on_time else None)
    if (max(seeds) - min(seeds)) // math.gcd(*steps) < FEW_SEEDS:
        raise Fault(
            "not-fresh",
            f"{said} the seeds came from a range of at most {FEW_SEEDS:,} values. With so few, "
            "two players will get the same game within a few thousand games, or much sooner.",
            Slip(
                "few-seeds",
                "Pick the seed from far more values. Each extra bit doubles the number of seeds.",
            ),
        )


def _require_private_rng(answer: Answer, *arguments: int) -> None:
    def disturbs_shared_rng() -> bool:
        before = random.getstate()
        answer.function(*arguments)
        return random.getstate() != before

    if answer.run(disturbs_shared_rng):
        message = f"`{answer.name}` seeds or uses the rng that the whole program shares."
        raise Fault("shared-rng", f"{message} Every function of the `random` module uses that rng.")


NOT_WHOLE: dict[type, Slip | str] = {
    str: "Seed a `Random` with this text, and get a large whole number from it.",
    float: Slip(
        "float", "That is a float. A `Random` gives a whole number with `getrandbits(48)`."
    ),
}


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
                f"{said} relies on `hash`, which is not a safe way to make a seed.",
                Slip(
                    "hash",
                    "The hash of a text changes whenever Python starts, and -1 and -2 have "
                    "the same hash. `Random(text)` has neither problem.",
                ),
            )
        if seed != run.result:
            message = f"{said} gave two different seeds, so the region would change between visits."
            raise Fault("not-seeded", message, "The seed must depend only on the three arguments.")
        if not isinstance(seed, Integral) or int(seed) < 0:
            message = (
                f"{said} returned `{show(seed)}`, but a seed must be a whole number, 0 or more."
            )
            raise Fault("bad-seed", message, NOT_WHOLE.get(type(seed)))
        if (other := regions.setdefault(seed, region)) != region:
            message = (
                f"{said} and `{region_seed.name}{other}` are both {seed}, so their mazes are equal."
            )
            raise Fault("collision", message, _why_alike(region_seed, np.array([region, other])))
    if (largest := max(regions)) < FEW_SEEDS:
        message = (
            f"No seed was above {largest:,}. With so few seeds, two will probably collide when "
            f"the player has seen about {1.25 * largest**0.5:,.0f} regions."
        )
        raise Fault("collision", message, "Use a far larger range of seeds.")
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
            "Joined with no spaces, their digits are the same. Put a space between the numbers.",
        )
    same_sum = [(17, 34 + step, 51 - step) for step in range(4)]
    if len(seeds(same_sum)) == 1 or all(len(seeds(pair + more)) == 1 for more in (3, 17, 101)):
        return Slip(
            "cancels",
            "In arithmetic, a change in one number can cancel a change in another. "
            "Mix the numbers in a way that keeps them separate.",
        )
    if max(seeds((7**n, 11**n, 13**n) for n in range(10, 30))) < FEW_SEEDS:
        return Slip(
            "few-seeds",
            "Its seeds are small numbers even for huge regions. Use a far larger range.",
        )
    return None
